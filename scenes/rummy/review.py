"""The rummies in Review: every hand face up in its best melds."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from assets.deck import ASPECT
from game.analysis.review import Position
from game.core.cards import Card, Cards, without
from game.core.interface import Move
from game.rummy import captions
from game.rummy.captions import CardGroup, parts_of
from game.rummy.events import Drew, Melded, Took
from game.rummy.moves import DRAW, TAKE, Call, Discard, LayDown, card_to_throw, missed_by
from game.rummy.rules import RoundRules
from game.rummy.solver import solve
from game.rummy.view import RummyView
from game.seat.rummy.hand import Hand
from game.text.messages import Message, Text, context_msg, msg
from game.text.numbers import points
from scenes import theme
from scenes.core.ui import Ui
from scenes.paint.easing import LONG_AGO
from scenes.rummy.laid_out_hand import group_slots
from scenes.table.board import GAP, Board, Highlight, MoveSummary, draw_seat, draw_tags
from scenes.table.laid_hand import card_height, group_poses
from scenes.table.layout import grid
from scenes.table.slots import Mark, Pose, Slot
from scenes.table.spread import STRIP, area_of
from scenes.table.stock import draw_stock
from scenes.widgets.panels import printed_box

_UNDERLINE, _LEAST_CAPTIONED = 3, 76
_TALLEST_OWN, _TALLEST_OTHER = 170, 112
_COLUMNS = {2: 2, 3: 3, 4: 2, 5: 3, 6: 3, 7: 4, 8: 4}  # of the piles and the other hands, for so many seats


class RummyBoard(Board[RummyView]):
    def subtitle(self, position: Position[RummyView]) -> Text:
        return captions.wilds_heading(position.public)

    def move_summary(self, view: RummyView, move: Move) -> MoveSummary:
        card = _card_of(view, move)
        if card is None and move != DRAW:
            card = view.hand[0]
        brief = captions.move_in_brief(view, move, as_caption=True)
        return MoveSummary(brief, card, card is not None and view.round_rules.is_wild(card))

    def hand_layout(self, view: RummyView, move: Move) -> tuple[str, ...]:
        hand = Hand(view.round_rules).holding(view.hand, view.round_rules)
        if isinstance(move, Call | LayDown):
            return hand.laid_as(move.melds, move.lay_offs, move.swaps).written()
        kept = without(view.hand, [move.card] if isinstance(move, Discard) else [])
        return hand.laid_as(solve(kept, view.round_rules).melds).in_sorted_order(by_suit=False).written()

    def draw(
        self, ui: Ui, area: FRect, position: Position[RummyView], highlight: Highlight[RummyView] | None
    ) -> None:
        view, (first, *others) = position.public, self.seats_from(highlight)
        own = area.move_to(height=area.height * (0.5 if view.seats == 2 else 0.42)).move_to(
            bottom=area.bottom
        )
        columns = _COLUMNS[view.seats]
        piles, *cells = grid(area.move_to(height=own.top - GAP - area.top), view.seats, columns, GAP)
        slots, stock = _draw_piles(ui, view, piles)
        lit = highlight.decision.seat if highlight else position.mover
        for seat, place in zip((first, *others), (own, *cells), strict=True):
            parts, note = _holding(position.view(seat), seat)
            room = draw_seat(ui, place, self.sitting.players[seat], note, seat == lit)
            if seat == view.caller and view.is_blind:
                ui.paragraph(captions.FACE_DOWN_NOTE, room, theme.BODY, "centre", middle=True)
            slots += _lay_out(ui, room, seat, parts, view, _TALLEST_OWN if seat == first else _TALLEST_OTHER)
        if highlight and highlight.verdict:
            self._draw_answer(ui, slots, stock, highlight, highlight.verdict.better)
            return
        for event in position.events:
            if isinstance(event, Drew | Took):
                _mark(slots, event.seat, event.card, "new")
        self.sprites.draw(ui, slots, stock)

    def _draw_answer(
        self, ui: Ui, slots: list[Slot], stock: Pose, highlight: Highlight[RummyView], better: Move
    ) -> None:
        """Tags the card of each move at its foot."""
        decision, marked = highlight.decision, highlight.marked_moves()
        view = decision.view
        tags: list[tuple[float, float, Text, str]] = []
        if isinstance(decision.move, LayDown) and isinstance(better, LayDown):
            missed = [
                _mark(slots, decision.seat, card, "hinted") for card in missed_by(decision.move, better)
            ]
            if poses := list(filter(None, missed)):
                first = min(poses, key=lambda pose: pose.x).area
                tags = [(first.centerx, first.bottom - 2, context_msg("move", "Missed"), theme.BLUE_PAPER)]
                marked = []
        if marked[1:] and _card_of(view, decision.move) == _card_of(view, better):  # only the melds differ
            marked = []
        for move, mark, text, colour in marked:
            owner = None if move == TAKE else decision.seat
            pose = stock if move == DRAW else _mark(slots, owner, _card_of(view, move), mark)
            if pose:
                x = pose.x if move in (DRAW, TAKE) else pose.area.left + pose.area.width * STRIP / 2
                tags.append((x, pose.area.bottom - 2, text, colour))
        self.sprites.draw(ui, slots, stock)
        draw_tags(ui, tags)


def turn_title(view: RummyView) -> Message:
    return (
        msg("Last turn") if view.is_last_turn else msg("Turn {number}", number=view.turns // view.seats + 1)
    )


def _card_of(view: RummyView, move: Move) -> Card | None:
    """The card that a move takes from the pile or throws on it."""
    return view.pile[-1] if move == TAKE else card_to_throw(move)


def _mark(slots: list[Slot], owner: int | None, card: Card | None, mark: Mark) -> Pose | None:
    """Mark and raise a card: of two alike the later, which is the loose one. With no `owner`, on the pile."""
    for index, slot in reversed(list(enumerate(slots))):
        on_pile = isinstance(slot.key, tuple) and slot.key[0] == "pile"
        if (slot.owner, slot.card) == (owner, card) and (owner is not None or on_pile):
            lift = round(slot.pose.height / 32)
            pose = slot.pose if slot.mark or on_pile else slot.pose._replace(y=slot.pose.y - lift)
            slots[index] = slot._replace(mark=mark, pose=pose)
            return pose
    return None


def _loose(cards: Cards) -> CardGroup:
    return CardGroup(tuple(sorted(cards)), context_msg("cards", "Loose"))


def _melds_of(view: RummyView, seat: int) -> list[CardGroup]:
    """The melds that a seat laid down, with what has been laid off on them."""
    owners = [event.seat for event in view.history if isinstance(event, Melded)]
    return parts_of([meld for meld, owner in zip(view.melds, owners, strict=True) if owner == seat])


def _holding(view: RummyView, seat: int) -> tuple[Sequence[CardGroup], Text]:
    """What lies in front of a seat, and a note of what it costs."""
    if shown := view.shown[seat]:
        note = msg("Pay Me!") if seat == view.caller else msg("Scored {points}", points=points(shown.points))
        return [*_melds_of(view, seat), *parts_of((), _loose(shown.left))], note
    return _at_its_best(tuple(sorted(view.hand)), view.round_rules)


@lru_cache(maxsize=256)
def _at_its_best(hand: Cards, rules: RoundRules) -> tuple[Sequence[CardGroup], Text]:
    best = solve(hand, rules)
    return parts_of(best.melds, _loose(best.left)), captions.loose_note(best.points)


def _draw_piles(ui: Ui, view: RummyView, area: FRect) -> tuple[list[Slot], Pose]:
    """Returns the discards, and where the stock is."""
    line = ui.type_size(theme.SMALL) + 12
    height = round(min(_TALLEST_OTHER, area.height - line - 8, (area.width / 2 - 14) / ASPECT))
    apart = min(area.width / 4, 62)
    stock, pile = (Pose(area.centerx + side * apart, area.centery - line / 2, height) for side in (-1, 1))
    for pose, caption in ((stock, msg("Stock")), (pile, context_msg("pile", "Discards"))):
        printed_box(ui, pose.area.inflate(6, 6))
        ui.text(caption, (pose.x, pose.area.bottom + line / 2 + 4), theme.SMALL, "centre", 2 * apart - 2)
    draw_stock(ui, stock, view.stock, LONG_AGO)
    top = len(view.pile) - 1
    return [
        Slot(("pile", depth), card, pile, None, 99, view.round_rules.is_wild(card), buried=depth < top)
        for depth, card in list(enumerate(view.pile))[-2:]
    ], stock


def _lay_out(
    ui: Ui, room: FRect, seat: int, parts: Sequence[CardGroup], view: RummyView, tallest: float
) -> list[Slot]:
    if not parts:
        return []
    # Sized for the round's fullest likely hand, so that cards do not grow and shrink with every draw.
    threes, spare = divmod(view.hand_size + 1, 3)
    fullest, line = [3] * (threes - 1) + [3 + spare], ui.type_size(theme.SMALL) + 6
    captioned = card_height(fullest, room, tallest, line) >= _LEAST_CAPTIONED
    foot = line if captioned else _UNDERLINE
    groups = group_poses(
        [len(part.cards) for part in parts], room, card_height(fullest, room, tallest, foot), foot
    )
    for part, poses in zip(parts, groups, strict=True):
        area, style = area_of(poses), theme.SMALL.tinted(theme.GOOD if part.meld else theme.MUTED)
        if captioned and ui.text_width(part.caption, style) <= area.width + 8:
            ui.text(part.caption, (area.centerx, area.bottom + line / 2 + 2), style, "centre")
        elif part.meld:
            ui.box(FRect(area.left + 1, area.bottom + 2, area.width - 2, 2.5), theme.GOOD, 1)
    return group_slots(seat, parts, groups, view.round_rules)
