"""The targets in the middle, the buttons on the ledge, and the Auto switch."""

from pygame import FRect

from game.chips.moves import PAY
from game.core.interface import NOT_YOUR_TURN
from scenes import theme
from scenes.chips.frame import Frame
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.table.curtain import LOOK_FIRST
from scenes.table.layout import Layout
from scenes.widgets.buttons import ENTRY_WIDTH, button
from scenes.widgets.captions import round_title
from scenes.widgets.choices import clicking, toggle
from scenes.widgets.focus import keys_for

_PLAY, _PAY = 150, 110
_MOVE_KEYS, _AUTO_KEYS = ("p", "pad x"), ("a", "pad y")


def draw_invitations(ui: Ui, frame: Frame) -> None:
    """Light the places that this person's cards could go to."""
    drag, places = frame.drag, frame.places
    for suit, area in places.put_by.items():
        ui.add(
            Target(f"suit {suit}", area, frame.hurry if frame.turn is None else lambda: None, repeats=True)
        )
    if frame.dealing:
        return
    card = drag.card if drag else frame.chosen
    for pose in {places.place(each) for each in frame.playable if card in (None, each)}:
        aimed = drag.over_middle if drag else ui.hovered("place")
        hinted = frame.hinted is not None and places.place(frame.hinted) == pose
        _draw_rim(ui, pose.area, 5, theme.SKY if hinted else theme.GOLD, aimed)
    if frame.chosen:
        # The middle is where people click to hurry, so only the card's very place plays it.
        area = places.place(frame.chosen).area.inflate(12, 4)
        ui.add(Target("place", area, frame.press_play, focusable=False))


def draw_pot(ui: Ui, frame: Frame) -> None:
    turn, area = frame.turn, frame.places.pot
    radius = area.height / 2
    default, hurries = frame.first_key == "pot", turn is None
    ui.add(Target("pot", area, frame.press_pot, default=default, repeats=hurries, ring=radius))
    if frame.forced == PAY and not frame.dealing:
        colour = theme.SKY if frame.snapshot.advice else theme.GOLD
        _draw_rim(ui, area, radius, colour, ui.hovered("pot"))


def _draw_rim(ui: Ui, area: FRect, radius: float, colour: str, aimed: bool) -> None:
    ui.box(
        area.inflate(4, 4), theme.GOLD_WASH if aimed else theme.CLEAR, radius + 2, colour, 4.5 if aimed else 3
    )


def draw_buttons(ui: Ui, frame: Frame, layout: Layout) -> None:
    area, turn = layout.buttons, frame.turn
    waiting = LOOK_FIRST if frame.curtained else NOT_YOUR_TURN
    refusal, paying = None if turn else waiting, frame.forced == PAY
    play = FRect(area.right - _PLAY, area.top, _PLAY, area.height)
    pay = FRect(play.left - 6 - _PAY, area.top, _PAY, area.height)
    if frame.view.has_pot:
        no_pay = turn.why_not_pay() if turn else refusal
        button(ui, pay, "Pay 1", frame.press_pot, "primary", key="pay", refusal=no_pay)
    label = f"Play the {frame.chosen.label}" if frame.chosen else "Play"
    if turn and paying:
        refusal = "You hold no card that can be played."
    button(
        ui, play, label, frame.press_play, "primary" if frame.chosen else "plain", key="play", refusal=refusal
    )
    ui.shortcut(
        _MOVE_KEYS,
        "Play the card, or pay" if frame.view.has_pot else "Play the card",
        frame.press_play,
        key="play",
    )
    if turn:
        _add_cap(ui, _MOVE_KEYS, pay if paying else play)
    # Where the focus rests between turns, so that one press too many only hurries.
    if turn is None and not frame.curtained:
        ui.add(Target("wait", layout.prompt, frame.hurry, default=True, repeats=True, ring=None))


def draw_bar(ui: Ui, frame: Frame, bar: FRect, has_auto: bool) -> None:
    """The game's name, and the Auto switch."""
    on = ui.app.settings.auto_forced
    area = FRect(bar.right - 3 * ENTRY_WIDTH - 126, bar.top, 116, bar.height)
    if frame.view.round:
        x = bar.left + ui.text_width(round_title(frame.view), theme.HEADING) + 22
        ui.text(
            frame.snapshot.sitting.title, (x, bar.centery), theme.PRINTED.sized(18), width=area.left - x - 12
        )
    if not has_auto:
        return
    switch = frame.switch_auto
    toggle(ui, "auto", area, "Auto", on, switch)
    ui.shortcut(_AUTO_KEYS, "Auto: make forced moves for me", clicking(ui, lambda: switch(not on)))
    _add_cap(ui, _AUTO_KEYS, area)


def _add_cap(ui: Ui, keys: tuple[str, ...], area: FRect) -> None:
    ui.key_caps += [(cap, (area.right - 8, area.top - 1)) for cap in keys_for(ui.device, keys)]
