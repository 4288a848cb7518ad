"""The computer players of a chip game, and Expert's advice, made from that game's ways to choose."""

from collections.abc import Callable, Iterable
from itertools import islice, takewhile
from math import sqrt
from statistics import fmean, pstdev
from typing import Any, TypeVar

from msgspec import Struct

from game.ai.chips.search import Outlook
from game.chips.moves import Play
from game.chips.view import ChipView
from game.core.advice import INACCURACY, MISTAKE, Advice, Alternative, Grade, Verdict
from game.core.cards import DECK, Card, Cards, the_card
from game.core.chance import Chance
from game.core.engine import Bot
from game.core.interface import Move
from game.players.levels import Level
from game.players.rivals import RIVALS
from game.text.messages import Message, Text, msg, sentences
from game.text.numbers import chips

T = TypeVar("T")
Choose = Callable[[Any, Chance], Card]

_NEARLY_OUT, _MOST_RANKED = 2, 4
_CHIPS_IN_A_LOSS = 4  # so an inaccuracy costs half a chip, and a mistake 1.6. See tools/bench_costs.py


class Strategy(Struct, frozen=True):
    """How one game's cards are chosen. Each is asked only when there is a choice."""

    greedy: Choose
    regular: Choose
    weigh: Callable[[Any, Chance], list[Outlook]]

    def bots(self) -> dict[str, Bot[ChipView]]:
        ways: dict[str, Choose] = {
            Level.RANDOM: _any_card,
            Level.GREEDY: self.greedy,
            Level.CASUAL: self._casual,
            Level.REGULAR: self.regular,
            Level.EXPERT: self._expert,
            Level.MASTER: self._expert,  # which already plays its choices out
        }
        ways |= {key: ways[rival.level] for key, rival in RIVALS.items()}
        return {name: _Player(choose) for name, choose in ways.items()}

    def advise(self, view: ChipView, chance: Chance) -> Advice:
        """The move that Expert makes on the same stream of chance, and why."""
        match view.forced:
            case None:
                best, *others = self.weigh(view, chance)
                ranked = (Alternative(the_card(each.card), round(_extra(best, each), 1)) for each in others)
                plainly, figures = _advantage(best, others[0], _extra(best, others[0]))
                return Advice(
                    Play(best.card),
                    sentences(_opening(view, best.card), _boodle_won(view, best.card) or plainly),
                    others=tuple(sorted(islice(ranked, _MOST_RANKED), key=lambda choice: choice.cost)),
                    unit="chips",
                    figures=figures,
                )
            case Play(card) as move:
                why = _boodle_won(view, card) or msg("It is the only card you may play.")
                return Advice(move, sentences(msg("Play the {card}.", card=card.label), why))
            case move:
                return Advice(move, msg("Pay 1. You hold no card that can be played."))

    def judge(self, view: ChipView, move: Move, chance: Chance) -> Verdict | None:
        """The verdict on a legal `move` made from `view`, or None if there was no choice."""
        if view.turn is None or view.forced or not isinstance(move, Play):
            return None
        if len(view.played) + sum(view.counts) + view.dead < len(DECK):  # a lesson's short pack
            return None
        outlooks = self.weigh(view, chance)
        best, played = outlooks[0], next(each for each in outlooks if each.card == move.card)
        cost = round(_sure_extra(best, played), 1)
        loss = cost / _CHIPS_IN_A_LOSS
        reason = _reason(view, best, played, cost) if loss >= INACCURACY else ""
        return Verdict(Play(best.card), cost, reason, _grade(loss), loss)

    def _casual(self, view: ChipView, chance: Chance) -> Card:
        return (self.regular if chance.random() < 0.3 else _any_card)(view, chance)

    def _expert(self, view: ChipView, chance: Chance) -> Card:
        return self.weigh(view, chance)[0].card


class _Player(Struct, frozen=True):
    choose: Choose

    def __call__(self, view: ChipView, chance: Chance) -> Move:
        return view.forced or Play(self.choose(view, chance))


def _any_card(view: ChipView, chance: Chance) -> Card:
    return chance.choice(view.playable)


def best_of(options: Iterable[T], merit: Callable[[T], float], chance: Chance) -> T:
    """The option with the most merit, ties at random."""
    merits = {option: merit(option) for option in options}
    most = max(merits.values())
    return chance.choice([option for option in merits if merits[option] == most])


def suit_length(view: ChipView, suit: str) -> int:
    return sum(card.suit == suit for card in view.hand)


def rival_is_nearly_out(view: ChipView) -> bool:
    return any(count <= _NEARLY_OUT for seat, count in enumerate(view.counts) if seat != view.seat)


def _per_cent(share: float) -> int:
    """Never 100: a sample of deals cannot promise that."""
    return min(99, round(100 * share))


def _run_to_boodle(view: ChipView, card: Card) -> Cards:
    """The unbroken run in the hand from `card` up to a boodle card that has chips on it, if there is one."""
    staked = {stake.card for stake in view.boodle if stake.chips}
    above = (Card(rank, card.suit) for rank in view.ranks[view.ranks.index(card.rank) :])
    run = tuple(takewhile(view.hand.__contains__, above))
    return next((run[: place + 1] for place, each in enumerate(run) if each in staked), ())


def _boodle_won(view: ChipView, card: Card) -> Message | None:
    if not (run := _run_to_boodle(view, card)):
        return None
    won = next(chips(stake.chips) for stake in view.boodle if stake.card == run[-1])
    if run[1:]:
        return msg(
            "You hold every card from it up to the {card}, which wins the {chips} on its boodle card.",
            card=run[-1].label,
            chips=won,
        )
    return msg("It wins the {chips} on its boodle card.", chips=won)


def _extra(best: Outlook, other: Outlook) -> float:
    """In chips, on the deals that both were tried on. It can be below 0, as Expert plays for the match."""
    return fmean(ours - theirs for ours, theirs in zip(best.chips, other.chips, strict=False))


def _sure_extra(best: Outlook, other: Outlook) -> float:
    """Less its standard error, since the best card was picked on these same deals, which flatters it."""
    gaps = [ours - theirs for ours, theirs in zip(best.chips, other.chips, strict=False)]
    return max(0.0, fmean(gaps) - pstdev(gaps) / sqrt(len(gaps)))


def _grade(loss: float) -> Grade:
    if loss >= INACCURACY:
        return "mistake" if loss >= MISTAKE else "inaccuracy"
    return "good" if loss else "best"


def _opening(view: ChipView, card: Card) -> Message:
    label = card.label
    return msg("Play the {card}.", card=label) if view.wanted else msg("Lead the {card}.", card=label)


def _reason(view: ChipView, best: Outlook, second: Outlook, extra: float) -> Text:
    why = _boodle_won(view, best.card) or _advantage(best, second, extra)[1]
    return sentences(_opening(view, best.card), why)


def _advantage(best: Outlook, second: Outlook, extra: float) -> tuple[Message, Message]:
    """What set the best card above the next, on the deals that both had: plainly, and in figures."""
    deals, other = min(len(best.chips), len(second.chips)), second.card.label
    out, otherwise = (_per_cent(fmean(each.went_out[:deals])) for each in (best, second))
    if out - otherwise >= 3:
        return msg("You are more likely to go out first than with the {card}.", card=other), msg(
            "You go out first about {share}% of the time, against {other_share}% with the {card}.",
            share=out,
            other_share=otherwise,
            card=other,
        )
    if extra >= 0.25:
        return msg("It is likely to leave you more chips than the {card}.", card=other), msg(
            "On average it leaves you {chips} better off than the {card} does.",
            chips=chips(round(extra, 1)),
            card=other,
        )
    if fmean(best.worth[:deals]) - fmean(second.worth[:deals]) >= 0.01:
        return msg("It is a better bet for the match than the {card}.", card=other), msg(
            "As the piles stand, it gives a better chance of the match than the {card}.", card=other
        )
    return msg("The {card} is about as good.", card=other), msg(
        "You go out first about {share}% of the time, and the {card} is about as good.", share=out, card=other
    )
