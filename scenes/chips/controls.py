"""The targets in the middle, the buttons under the hand, and the Auto switch."""

from functools import partial

from pygame import FRect

from game.core.card_names import SUIT_NAMES
from game.seat.spoken import pile_name, titled
from game.text.messages import context_msg, msg
from scenes import theme
from scenes.chips.frame import Frame
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.table.buttons import HURRY, button_width, draw_described
from scenes.table.layout import Layout
from scenes.widgets.choices import clicking, toggle
from scenes.widgets.focus import keys_for

_PLAY, _PAY, _SWITCH = 150, 100, 58
_MOVE_KEYS, _AUTO_KEYS = ("p", "pad x"), ("a", "pad y")
_RIMS = {"inviting": theme.GOLD, "hinted": theme.SKY}


def draw_invitations(ui: Ui, frame: Frame) -> None:
    """Light the places that this person's cards could go to."""
    drag, places, row = frame.drag, frame.places, frame.description.place("row")
    for suit, area in places.set_aside.items():
        label = titled(SUIT_NAMES[suit], [card.name for card in frame.view.played if card.suit == suit])
        press = (lambda: None) if frame.may_move else frame.hurry
        ui.add(Target(f"suit {suit}", area, press, repeats=True, label=label))
    if frame.dealing:
        return
    card = drag.card if drag else frame.chosen
    hinted = [
        places.place(each.card) for each in frame.description.cards() if each.card and each.mark == "hinted"
    ]
    for pose in {places.place(each) for each in frame.playable if row.look and card in (None, each)}:
        aimed = drag.over_middle if drag else ui.hovered("row")
        _draw_rim(ui, pose.area, 5, theme.SKY if pose in hinted else theme.GOLD, aimed)
    if frame.chosen:
        # The middle is where people click to hurry, so only the card's very place plays it.
        area = places.place(frame.chosen).area.inflate(12, 4)
        ui.add(Target("row", area, partial(frame.press_move, "row"), focusable=False, label=row.label))


def draw_pot(ui: Ui, frame: Frame) -> None:
    pot, area = frame.description.place("pot"), frame.places.pot
    radius, press, default = area.height / 2, partial(frame.press_move, "pot"), frame.first_key == "pot"
    ui.add(
        Target(
            "pot", area, press, default=default, repeats=not frame.may_move, ring=radius, label=pile_name(pot)
        )
    )
    if pot.look and not frame.dealing:
        _draw_rim(ui, area, radius, _RIMS[pot.look], ui.hovered("pot"))


def _draw_rim(ui: Ui, area: FRect, radius: float, colour: str, aimed: bool) -> None:
    ui.box(
        area.inflate(4, 4), theme.GOLD_WASH if aimed else theme.CLEAR, radius + 2, colour, 4.5 if aimed else 3
    )


def draw_buttons(ui: Ui, frame: Frame, layout: Layout) -> float:
    """Returns where they begin."""
    area, pays = layout.buttons, frame.may_move and not frame.playable
    widest = button_width(ui, context_msg("button", "Play the {card}", card="10♣"))
    play = area.move_to(width=max(_PLAY, widest)).move_to(right=area.right)
    pay = FRect(play.left - 6 - _PAY, area.top, _PAY, area.height)
    for shown in frame.description.buttons:
        draw_described(ui, pay if shown.key == "pay" else play, shown, frame.press_move)
    label = msg("Play the card, or pay") if frame.view.has_pot else msg("Play the card")
    ui.shortcut(_MOVE_KEYS, label, partial(frame.press_move, "pay" if pays else "play"), key="play")
    if frame.may_move:
        _add_cap(ui, _MOVE_KEYS, pay if pays else play)
    elif not frame.curtained:  # where the focus rests between turns, so that one press too many only hurries
        ui.add(Target("wait", layout.prompt, frame.hurry, default=True, repeats=True, ring=None, label=HURRY))
    return pay.left if frame.view.has_pot else play.left


def draw_auto(ui: Ui, frame: Frame, row: FRect, is_offered: bool) -> float:
    """The switch, at the left of `row`. Returns where it ends."""
    if not (auto := frame.description.button("auto")):
        return row.left
    area, switch = row.move_to(width=button_width(ui, auto.label) + _SWITCH), partial(frame.press, "auto")
    if is_offered:
        ui.box(area, theme.GOLD_WASH, edge=theme.GOLD, width=3)
    toggle(ui, "auto", area, auto.label, bool(auto.on), lambda _: switch())
    ui.shortcut(_AUTO_KEYS, msg("Auto: make forced moves for me"), clicking(ui, switch))
    _add_cap(ui, _AUTO_KEYS, area)
    return area.right


def _add_cap(ui: Ui, keys: tuple[str, ...], area: FRect) -> None:
    ui.key_caps += [(cap, (area.right - 8, area.top - 1)) for cap in keys_for(ui.device, keys)]
