"""The tutorial at the rummy table."""

from pygame import FRect

from game.core.cards import Card, Cards, read_cards, the_card
from game.core.interface import Move
from game.core.tutorial import LessonStep
from game.rummy.moves import DRAW, TAKE, Call, Discard, read_move
from game.seat.rummy.arranging import Arranging
from game.text.messages import context_msg, msg
from scenes.core.ui import Ui
from scenes.rummy.table import RummyTable
from scenes.table.guide import Cue, Guide, Side, choose, cue_by_device, on_the_card, press

_SIDES: dict[str, Side] = {
    "stock": "below",
    "pile": "below",
    "wilds": "right",
    "meld 0": "right",
    "group 0": "left",
}


class RummyGuide(Guide):
    def __init__(self, table: RummyTable) -> None:
        self.table = table

    def aim(self, key: str, area: FRect) -> tuple[FRect, Side]:
        if key.startswith("card "):
            return on_the_card(area)
        if key in ("stock", "pile") and self.table.middle.captions_below:
            return area, "above"
        return area, _SIDES.get(key, "above")

    def prepare(self, step: LessonStep) -> None:
        if self.table.cards and step.laid_out:
            self.table.app.pointer.cancel()
            hand = self.table.cards.hand
            for staged in hand.staged:
                hand = hand.pulled_back(staged.lay_off.onto)
            self.table.cards.change(hand.regrouped(map(read_cards, step.laid_out)), undoable=False)

    def is_done(self, step: LessonStep) -> bool:
        if not self.table.cards or step.task in ("read", "move"):
            return False
        hand = self.table.cards.hand
        made = [each.numbers for each in hand.staged] if step.task == "lay off" else hand.shape
        return any(sorted(hand.faces(numbers)) == sorted(read_cards(step.what)) for numbers in made)

    def cue_for(self, ui: Ui, step: LessonStep) -> Cue:
        assert self.table.cards
        match step.task:
            case "arrange":
                return press(ui, "arrange", lambda key: msg("Press {key} to arrange.", key=key))
            case "group":
                then = press(ui, "group", lambda key: msg("Press {key} to group them.", key=key))
                return _choosing(ui, self.table.cards, read_cards(step.what)) or then
            case "lay off":
                then = choose(ui, "meld 0", context_msg("thing to press", "the run"))
                return _choosing(ui, self.table.cards, read_cards(step.what)) or then
        return _making(ui, self.table.cards, read_move(step.what))


def _making(ui: Ui, cards: Arranging, move: Move) -> Cue:
    if move == DRAW:
        return press(
            ui,
            "stock",
            lambda key: msg("Press {key} to draw from the stock.", key=key),
            context_msg("thing to press", "the stock"),
        )
    if move == TAKE:
        return press(
            ui,
            "pile",
            lambda key: msg("Press {key} to take the discard.", key=key),
            context_msg("thing to press", "the discard pile"),
        )
    if isinstance(move, Discard):
        return _choosing(ui, cards, (move.card,)) or press(
            ui, "discard", lambda key: msg("Press {key} to discard it.", key=key)
        )
    if isinstance(move, Call):
        return press(ui, "call", lambda key: msg("Press {key} to call.", key=key))
    return press(ui, "best", lambda key: msg("Press {key} to lay down.", key=key))


def _choosing(ui: Ui, cards: Arranging, wanted: Cards) -> Cue | None:
    """The next card to choose or let go of, until exactly those `wanted` are chosen."""
    hand = cards.hand
    held = [(number, hand.cards[number]) for number in hand.in_order(hand.cards)]
    for number, card in held:
        if number in cards.selected and card not in wanted:
            return _putting_back(ui, f"card {number}", card)
    for number, card in held:
        if number not in cards.selected and card in wanted:
            return choose(ui, f"card {number}", the_card(card))
    return None


def _putting_back(ui: Ui, key: str, card: Card) -> Cue:
    return cue_by_device(
        ui,
        key,
        msg("Click {card} to put it back.", card=the_card(card)),
        msg("Go to {card} with the arrow keys, and press <enter> to put it back.", card=the_card(card)),
        msg("Go to {card} with the d-pad, and press <pad a> to put it back.", card=the_card(card)),
    )
