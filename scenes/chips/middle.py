"""The middle of the table: the suits, and the pot or the boodle cards. Drawn from a view alone."""

from collections.abc import Sequence

from pygame import FRect

from game.chips.events import Played, WonBoodle
from game.chips.view import ChipView
from game.core.card_names import SUIT_NAMES
from game.core.cards import SUIT_SIGNS, Card, rank_label
from game.players.sitting import Player
from game.text.messages import Text, context_msg, msg, plural_msg
from game.text.numbers import chips, figure
from scenes import theme
from scenes.chips.layout import SIGN, Places
from scenes.chips.stacks import draw_heap, draw_stack
from scenes.core.ui import Ui
from scenes.paint.canvas import Point
from scenes.paint.reuse import reused
from scenes.table.close_up import CloseUpCards
from scenes.table.slots import SMALL_CARD, Pose, Slot
from scenes.widgets.panels import draw_note
from scenes.widgets.text_layout import display_size, first_to_fit

_TALLEST_STAKE, _DEAD_SHOWN, _BURIED_SHOWN, _WIDEST_NOTE = 12, 4, 3, 68
_LARGE_GHOST = 120
_NOTE = theme.SMALL.tinted(theme.CREAM)
_STOP, _STOP_WORDS = "#47161b", theme.Style("semibold", 12)


def card_slots(places: Places, view: ChipView) -> list[Slot]:
    """The cards that have been played."""
    # A buried card's shadow would still show, so only the last few slide to their pile.
    hidden = places.buried.difference(
        [card for card in view.played if card in places.buried][-_BURIED_SHOWN:]
    )
    return [
        Slot("row", card, pose, large_index=pose.height < SMALL_CARD, buried=card in places.buried)
        for card, pose in places.cards.items()
        if card not in hidden
    ]


def draw_dead_hand(ui: Ui, corner: FRect, count: int) -> list[Slot]:
    pose = Pose(corner.left + 26, corner.centery - 4, 58)
    left, line = pose.area.right + 10, ui.type_size(theme.PRINTED) * theme.LINE_SPACING
    ui.text(msg("DEAD HAND"), (left, pose.area.top + line / 2), theme.PRINTED)
    words = FRect(left, pose.area.top + line, corner.right - left, 58 - line)
    text = plural_msg("{count} card that nobody holds", "{count} cards that nobody holds", count)
    if ui.paragraph_height(text, words.width, _NOTE) > words.height:
        text = plural_msg("{count} card", "{count} cards", count)
    ui.paragraph(text, words, _NOTE)
    return [Slot(("dead", n), None, pose._replace(x=pose.x + 2 * n - 3), order=n) for n in range(_DEAD_SHOWN)]


def close_ups(places: Places, view: ChipView) -> dict[str, CloseUpCards]:
    """The suits that have been set aside."""
    room = places.area.inflate(0, -places.area.height / 2).move_to(bottom=places.area.bottom + 24)
    return {
        f"suit {row.suit}": CloseUpCards(
            msg("The {suit} played so far", suit=SUIT_NAMES[row.suit]),
            view.runs(view.in_order(row.played)),
            room.inflate(0, 24),
        )
        for row in view.rows
        if row.suit in places.set_aside
    }


def stake_at(pose: Pose) -> Point:
    """Where chips stand on a boodle card."""
    return pose.x + pose.height * 0.1, pose.y + pose.height * 0.2


def draw_stakes(ui: Ui, places: Places, view: ChipView, players: Sequence[Player]) -> None:
    takers = {event.source: event.target for event in view.history if isinstance(event, WonBoodle)}
    if view.has_pot:
        _draw_pot(ui, places.pot, view.pot)
    else:
        _draw_tray(ui, places.pot, 16)
    for pose, stake in zip(places.boodle, view.boodle, strict=True):
        taken = not stake.chips and stake.card in view.played
        ui.card(stake.card, pose.centre, pose.height, dim=taken)
        draw_stack(ui, stake_at(pose), pose.height * 0.42, min(_TALLEST_STAKE, stake.chips))
        note: Text = chips(stake.chips)
        note = note if ui.text_width(note, theme.SMALL) <= _WIDEST_NOTE - 6 else figure(stake.chips)
        if taken and isinstance(seat := takers.get(stake.card), int):
            ui.emblem(players[seat].emblem, stake_at(pose), pose.height * 0.3, "glad")
            named = msg("{name} won", name=players[seat].shown_name)
            note = named if ui.text_width(named, theme.SMALL) <= _WIDEST_NOTE - 6 else msg("Won")
        draw_note(ui, (pose.x, pose.area.bottom + 3), note, _WIDEST_NOTE)
    laid = [pose.area for pose in (*places.cards.values(), *places.ghosts.values())]
    for suit, lane in places.lanes.items():
        ui.box(lane, theme.WELL, 6, theme.CLEAR if suit in places.set_aside else theme.PRINT_LINE)
        sign = FRect(lane.topleft, (SIGN - 3, lane.height)).move(1.5, 0)
        if suit in places.set_aside or sign.collidelist(laid) < 0:  # a large two stands where its sign would
            ui.text(SUIT_SIGNS[suit], sign.center, theme.PRINTED.sized(20), "centre")
    for text, at in places.captions:
        ui.text(text, at, theme.PRINTED, "centre")


def draw_ghosts(ui: Ui, places: Places) -> None:
    """Where the next cards go."""
    for card, pose in places.ghosts.items():
        draw_ghost(ui, pose, card)


def draw_stops(ui: Ui, places: Places) -> None:
    for card, pose in places.stops.items():
        _draw_stop(ui, pose, card.label)


@reused
def _draw_stop(ui: Ui, pose: Pose, missing: Text) -> None:
    """A marker at the end of a run, in place of the card that nobody holds."""
    ui.box(pose.area, _STOP, 4, theme.BAD)
    longest = _stop_lines(ui, "10♣")
    roomy = all(ui.text_width(line, _STOP_WORDS) <= pose.area.width - 3 for line in longest)
    lines = (
        _stop_lines(ui, missing)
        if roomy
        else [ui.word(missing), ui.word(context_msg("end of a run", "Stop"))]
    )
    if ui.text_width(lines[-1], _STOP_WORDS) > pose.area.width + 4:
        lines = [lines[0], "×"]
    for number, text in enumerate(lines):
        down = 15 * ui.pen.text_scale * (number - (len(lines) - 1) / 2)
        ui.text(text, (pose.x, pose.y + down), _STOP_WORDS, "centre", pose.area.width if roomy else 0)


def _stop_lines(ui: Ui, missing: Text) -> list[str]:
    return ui.word(msg("Stop:\nnobody\nhas {card}", card=missing)).splitlines()


def draw_last_player(ui: Ui, places: Places, view: ChipView, players: Sequence[Player]) -> None:
    """The latest card wears its player's face, for whoever has just looked up."""
    last = next((event for event in reversed(view.history) if isinstance(event, Played)), None)
    if last and (pose := places.cards.get(last.card)):
        ui.emblem(
            players[last.seat].emblem,
            pose.point(0.24, 0.86),
            round(max(pose.height * 0.22, min(24, pose.height * 0.34))),
        )


@reused
def draw_ghost(ui: Ui, pose: Pose, card: Card | None) -> None:
    """The outline of a card that could go here, or with None, of any lead."""
    label, is_card = card.label if card else msg("Lead"), card is not None
    if pose.height > _LARGE_GHOST:
        ui.box(pose.area, theme.WELL, 10)
        ui.dashed_box(pose.area, theme.PRINT, 10, 2)
        style = theme.Style("bold", round(pose.height * (0.34 if is_card else 0.22)), theme.IVORY)
    else:
        ui.dashed_box(pose.area, theme.PRINT_LINE, 5)
        style = theme.Style(
            "serif", max(17 if is_card else 13, round(pose.height * (0.26 if is_card else 0.2))), theme.PRINT
        )
    room = pose.area.width - 2
    if card:
        label = first_to_fit(ui, (label, rank_label(card.rank)), style, room)  # its row gives the suit
    else:
        style = display_size(ui, label, style, room - 8)
        label = first_to_fit(ui, (label, ""), style, room)
    ui.text(label, pose.centre, style, "centre", room)


@reused
def _draw_tray(ui: Ui, area: FRect, radius: float) -> None:
    ui.box(area, theme.WELL, radius, theme.PRINT_LINE, 2)
    ui.box(area.inflate(-10, -10), theme.CLEAR, radius - 5, theme.PRINT_LINE)


@reused
def _draw_pot(ui: Ui, area: FRect, worth: int) -> None:
    _draw_tray(ui, area, area.height / 2)
    if wide := area.width > area.height:
        heap, words = (area.centerx - area.width * 0.17, area.centery + area.height * 0.13), area.width * 0.25
        x, y = area.centerx + words, area.centery
        ui.text(msg("POT"), (x, y - 7 - ui.type_size(theme.PRINTED) / 2), theme.PRINTED, "centre")
        ui.text(str(worth), (x, y + 12), theme.TITLE, "centre")
    else:
        heap = (area.centerx, area.centery + area.height * 0.08)
        ui.text(
            msg("POT"),
            (area.centerx, area.top - 6 - ui.type_size(theme.PRINTED) / 2),
            theme.PRINTED,
            "centre",
        )
        ui.text(str(worth), (area.centerx, area.bottom + 18), theme.TITLE, "centre")
    draw_heap(
        ui, heap, round(min(area.height * 0.28, area.width * 0.17) if wide else area.height * 0.28), worth
    )
