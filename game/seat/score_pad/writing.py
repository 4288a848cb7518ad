"""A score on its way to the pad, and what is asked before a doubtful one is written."""

from collections.abc import Callable
from functools import partial

from game.core.cards import Card
from game.core.errors import BadInput
from game.hosting.host import Host
from game.rummy.rules import RoundRules
from game.score_pad.counting import LONGEST_SUM, at_face_value, card_counts, dearest_hand, read_sum
from game.score_pad.entries import Call, Entry, Score
from game.score_pad.state import MOST_POINTS
from game.score_pad.view import PadView
from game.seat.question import Answer, Ask
from game.text.messages import Text, msg, plural_msg
from game.text.numbers import figure, points

Then = Callable[[], object]

_MOST_COUNTS = 6  # that are offered at once


class Draft:
    """A number or a sum, typed or tapped in. It is kept until it has been written."""

    def __init__(self) -> None:
        self.text = ""
        self.cards: list[Card] = []  # as long as nothing else has been put in

    def type(self, text: str) -> None:
        after_card = "+" if self.cards and text[:1].isdecimal() else ""
        self.text, self.cards = (self.text + after_card + text).lstrip()[: LONGEST_SUM + 1], []

    def tap(self, card: Card, rules: RoundRules) -> None:
        cards = [*self.cards, card] if self.cards or not self.text else []
        terms = [self.text.rstrip("+ "), str(at_face_value(rules).points(card))]
        self.text, self.cards = "+".join(filter(None, terms))[: LONGEST_SUM + 1], cards

    def erase(self) -> None:
        self.text = self.text.rpartition("+")[0] if self.cards else self.text[:-1]
        del self.cards[-1:]

    def clear(self) -> None:
        self.text, self.cards = "", []

    @property
    def total(self) -> int | None:
        try:
            return sum(read_sum(self.text))
        except BadInput:
            return None


class Writer:
    """For one cell. `then` is called once something has been written there. Its methods raise GameError."""

    def __init__(self, host: Host[PadView], number: int, seat: int, then: Then) -> None:
        self.host, self.number, self.seat, self._then = host, number, seat, then
        self.pad, self.names = host.public, host.sitting.shown_names
        self.row, self.size = self.pad.rows[number - 1], self.pad.rules.schedule[number - 1].size

    def call(self) -> Ask | None:
        write, other = partial(self._write, Call(self.seat, self.number)), self.row.caller
        if other is None or other == self.seat:
            return write()
        name, first = self.names[self.seat], self.names[other]
        text = msg(
            "{first} is down as the caller of round {round}. If it was {name}, {first} will need a score.",
            first=first,
            name=name,
            round=self.number,
        )
        answers = [
            Answer("instead", msg("It was {name}", name=name), write),
            Answer("keep", msg("It was {name}", name=first)),
        ]
        return Ask(msg("Only one person calls"), text, answers, outlasts_moves=True)

    def score(self, draft: Draft) -> Ask | None:
        terms = read_sum(draft.text)
        if (total := sum(terms)) > MOST_POINTS:
            raise BadInput(
                msg("Choose from {low} to {high}, not {typed}.", low=0, high=MOST_POINTS, typed=total)
            )
        if self.row.caller == self.seat and not total:
            return self.call()
        counts = card_counts(total, self.row.rules, self.pad.seats, self.size)
        if len(draft.cards) > self.size:
            doubt: Text = plural_msg(
                "That is {count} card, and a hand has only {size} in round {round}.",
                "That is {count} cards, and a hand has only {size} in round {round}.",
                len(draft.cards),
                size=self.size,
                round=self.number,
            )
        else:
            doubt = self._doubt(total, counts)
        prices = set(map(at_face_value(self.row.rules).points, self.row.rules.house.pack(self.pad.seats)))
        if draft.cards or (terms[1:] and prices.issuperset(terms)):
            counts = [min(len(terms), self.size)]
        write = partial(self._count_cards, total, counts or list(range(1, self.size + 1)))
        if not doubt:
            return write()
        answers = [Answer("anyway", msg("Write it anyway"), write), Answer("change", msg("Change it"))]
        title = msg("{points} for {name}?", points=points(total), name=self.names[self.seat])
        return Ask(title, doubt, answers, outlasts_moves=True)

    def _doubt(self, total: int, counts: list[int]) -> Text:
        most = dearest_hand(self.row.rules, self.pad.seats, self.size)
        if total > most:
            return msg("A hand of {size} cards costs {most} at most.", size=self.size, most=points(most))
        if not counts:
            return msg("No hand of {size} cards or fewer costs that in this round.", size=self.size)
        if self.row.caller == self.seat:
            return msg(
                "{name} is down as the caller. A score takes the call away.", name=self.names[self.seat]
            )
        return ""

    def _count_cards(self, total: int, counts: list[int]) -> Ask | None:
        """Only a stake for each card needs their number."""
        score = partial(Score, self.seat, self.number, total)
        if self.row.rules.house.stake != "card":
            return self._write(score())
        if len(counts) == 1:
            return self._write(score(counts[0]))
        answers = [Answer(f"cards {n}", figure(n), partial(self._write, score(n))) for n in counts]
        if len(answers) > _MOST_COUNTS:
            more = partial(self._count_cards, total, counts[_MOST_COUNTS - 1 :])
            answers[_MOST_COUNTS - 1 :] = [Answer("more", msg("More"), more)]
        text = msg("{name} pays the caller a coin for each.", name=self.names[self.seat])
        answers.append(Answer("back", msg("Cancel")))
        return Ask(msg("How many cards were left?"), text, answers, outlasts_moves=True)

    def _write(self, entry: Entry) -> Ask | None:
        self.host.write(entry)
        self._then()
        return None
