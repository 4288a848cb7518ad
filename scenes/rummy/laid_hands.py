"""What is written on the hands that have been laid down, as each is counted."""

from collections.abc import Sequence

from game.cards import Cards, label_cards
from game.phrases import amount
from game.rummy.melds import Meld
from game.rummy.words import laid_off_by
from scenes import theme
from scenes.paint.canvas import around
from scenes.rummy import bands
from scenes.rummy.table_melds import draw_credit
from scenes.table.seating import Seating
from scenes.table.seats import draw_note
from scenes.ui import Ui

_MOST_NAMED = 2


def label_laid_hand(ui: Ui, seating: Seating, seat: int, melds: Sequence[Meld], opened_out: bool) -> None:
    laid, areas, place = seating.seats[seat], seating.group_areas(seat), seating.place(seat)
    roomy = seating.has_room(seat)
    labels = [(f"{laid.tally} points", laid.tally, "", theme.PINK_PAPER)] * bool(laid.left)
    if melds and roomy:
        labels[:0] = [(meld.label, meld.kind.capitalize(), "", theme.GREEN_PAPER) for meld in melds]
        if seat == seating.winner:
            _draw_credits(ui, seating, seat, melds)
    elif not laid.left and seat in seating.layout.seats:
        name, room = place
        at = (room.left + 60, name.centery) if place.in_a_row else (name.centerx, room.top + 16)
        labels, areas = [("Nothing loose", "0", "check", theme.GREEN_PAPER)], [around(at, 124, bands.HEIGHT)]
    lower = 15 if opened_out else 6 * (roomy or place.in_a_row)  # as far off the cards as there is room
    for cards, label in zip(areas, labels, strict=True):
        bands.draw_foot(ui, cards.move(0, lower), *label)
    if opened_out and (shown := seating.snapshot.view.shown[seat]) and shown.laid_off:
        _note_lay_offs(ui, seating, seat, shown.laid_off)


def _note_lay_offs(ui: Ui, seating: Seating, seat: int, cards: Cards) -> None:
    """They lie on the caller's melds, so the hand would otherwise look short."""
    name, room = seating.place(seat)
    told = "Laid off " + (label_cards(cards) if len(cards) <= _MOST_NAMED else amount(len(cards), "card"))
    if seat in seating.layout.seats:
        draw_note(ui, (name.right - 50, name.top - 8), told, name.width)
    elif seating.winner is not None:
        told += f" on {seating.snapshot.names[seating.winner]}’s melds"
        draw_note(ui, (room.centerx, room.top - 14), told, seating.layout.open_pad.width)


def _draw_credits(ui: Ui, seating: Seating, caller: int, melds: Sequence[Meld]) -> None:
    poses, snapshot = seating.poses(caller), seating.snapshot
    for onto, meld in enumerate(melds):
        for number, by in laid_off_by(snapshot.view, onto):
            draw_credit(ui, poses[number], snapshot.sitting.players[by])
        poses = poses[len(meld.cards) :]
