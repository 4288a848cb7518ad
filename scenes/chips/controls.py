"""The targets in the middle, the buttons under the hand, and the Auto switch."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game.cards import SUITS
from game.chips.moves import PAY
from game.interface import NOT_YOUR_TURN
from scenes import theme
from scenes.chips.middle import draw_ghost
from scenes.controls.targets import Target
from scenes.table.bar import ENTRY_WIDTH
from scenes.table.layout import Layout
from scenes.table.privacy import LOOK_FIRST
from scenes.ui import Ui
from scenes.widgets.buttons import button
from scenes.widgets.choices import clicking, toggle
from scenes.widgets.focus import keys_for
from scenes.words import round_title

if TYPE_CHECKING:
    from scenes.chips.table import Table

_PLAY, _PAY = 150, 110
_MOVE_KEYS, _AUTO_KEYS = ("p", "pad x"), ("a", "pad y")


def draw_rows(ui: Ui, table: "Table") -> None:
    """Light the places that this person's cards could go to."""
    turn, drag, middle = table.turn, table.drag, table.middle
    card = drag.card if drag else turn.chosen
    for number, suit in enumerate(SUITS):
        # The rows are where people click to hurry, so a card that was not picked needs its very place.
        area = middle.row(number)
        if card and not turn.selected:
            area = middle.place(table.view, card).area.inflate(12, 4) if card.suit == suit else FRect()
        press = partial(turn.press_row, suit)
        ui.add(Target(f"row {suit}", area, press, focusable=False, repeats=turn.view is None))
    if ui.app.now < table.sprites.dealt_by:
        return
    poses = {each: middle.place(table.view, each) for each in turn.playable if card in (None, each)}
    sharing = Counter(poses.values())
    for pose, each in {pose: each for each, pose in poses.items()}.items():
        aimed = drag.over_rows if drag else each == card and ui.hovered(f"row {each.suit}")
        colour = theme.SKY if table.hinted in poses and poses[table.hinted] == pose else theme.GOLD
        ui.glow(pose.area, colour + ("f0" if aimed else "a0"), 12, 4)
        draw_ghost(ui, pose, each.label if sharing[pose] == 1 else "Any", dashed=False)
        _draw_rim(ui, pose.area, 4, colour, aimed)


def draw_pot(ui: Ui, table: "Table") -> None:
    turn, area = table.turn, table.middle.pot
    radius = area.width / 2
    default, hurries = turn.first_key == "pot", turn.view is None
    ui.add(Target("pot", area, turn.press_pot, default=default, repeats=hurries, ring=radius))
    if turn.forced == PAY:
        colour = theme.SKY if table.assists.advice else theme.GOLD
        _draw_rim(ui, area, radius, colour, ui.hovered("pot"))
        ui.icon("pointer", (area.centerx, area.top - 14), 22, colour)


def _draw_rim(ui: Ui, area: FRect, radius: float, colour: str, aimed: bool) -> None:
    ui.box(
        area.inflate(4, 4), theme.GOLD_WASH if aimed else theme.CLEAR, radius + 2, colour, 4.5 if aimed else 3
    )


def draw_buttons(ui: Ui, table: "Table", layout: Layout) -> None:
    area, turn = layout.buttons, table.turn
    table.draw_assists(ui, area.left, area.top)
    waiting = LOOK_FIRST if table.privacy.waiting_for is not None else NOT_YOUR_TURN
    refusal, paying = None if turn.view else waiting, turn.forced == PAY
    play = FRect(area.right - _PLAY, area.top, _PLAY, area.height)
    pay = FRect(play.left - 6 - _PAY, area.top, _PAY, area.height)
    if table.view.has_pot:
        no_pay = refusal or turn.why_not_pay()
        button(ui, pay, "Pay 1", turn.press_pot, "primary", key="Pay", refusal=no_pay)
    label = f"Play the {turn.chosen.label}" if turn.chosen else "Play"
    if turn.view and paying:
        refusal = "You hold no card that can be played."
    button(
        ui, play, label, turn.press_play, "primary" if turn.chosen else "plain", key="Play", refusal=refusal
    )
    ui.shortcut(
        _MOVE_KEYS, "Play the card, or pay" if table.view.has_pot else "Play the card", turn.press_play
    )
    if turn.view:
        _add_cap(ui, _MOVE_KEYS, pay if paying else play)
    # Where the focus rests between turns, so that one press too many only hurries.
    if turn.view is None and table.privacy.waiting_for is None:
        ui.add(Target("wait", layout.prompt, table.hurry, default=True, repeats=True, ring=None))


def draw_bar(ui: Ui, table: "Table", bar: FRect) -> None:
    """The game's name, and the Auto switch."""
    on = ui.app.settings.auto_forced
    area = FRect(bar.right - 3 * ENTRY_WIDTH - 126, bar.top, 116, bar.height)
    if table.view.round:
        x = bar.left + ui.text_width(round_title(table.view), theme.HEADING) + 22
        ui.text(table.play.sitting.title, (x, bar.centery), theme.SECTION, width=area.left - x - 12)

    def switch(to: bool) -> None:
        ui.app.change_settings(auto_forced=to)

    toggle(ui, "Auto", area, "Auto", on, switch)
    ui.shortcut(_AUTO_KEYS, "Auto: make forced moves for me", clicking(ui, lambda: switch(not on)))
    _add_cap(ui, _AUTO_KEYS, area)


def _add_cap(ui: Ui, keys: tuple[str, ...], area: FRect) -> None:
    ui.key_caps += [(cap, (area.right - 8, area.top - 1)) for cap in keys_for(ui.device, keys)]
