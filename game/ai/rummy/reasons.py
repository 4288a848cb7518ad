"""Finds the facts that bear on Expert's move. The figures come from the solver, never from its estimates."""

from collections.abc import Iterator
from functools import cached_property
from itertools import combinations

from msgspec.structs import replace

from game.ai.rummy import facts
from game.ai.rummy.appraisal import Appraisal, DiscardOption
from game.ai.rummy.expert import Piles
from game.ai.rummy.facts import CLOSE_CALL, Fact, Outs
from game.ai.rummy.memory import Memory
from game.core.cards import ACE, HIGH_ACE, JOKER, Card, Cards, without
from game.rummy.find_melds import possible_melds
from game.rummy.moves import DRAW, TAKE, Discard, LayDown, left_by, missed_by
from game.rummy.solver import solve, solve_with_discard, weight_after_each_discard
from game.rummy.view import RummyView
from game.text.messages import msg

_CLEARLY_SAFER = 0.1  # in the chance that the next player takes the card
_CLEARLY_MORE = 1.1  # times as many unseen cards
_NEAR = 2  # ranks


class Reasons:
    def __init__(self, view: RummyView) -> None:
        self.view, self.rules = view, view.round_rules

    def for_discard(self, appraisal: Appraisal, options: list[DiscardOption]) -> list[Fact]:
        """Why the first of `options` is the best."""
        card = options[0].discard
        leaves = self.leaves(card)
        if leaves.all_meld:
            return [leaves]
        outs = self._outs(without(self.view.hand, [card]), options[0])
        against = [*filter(None, [self._could_meld(card)])]
        other, least = self._cheapest(self.view.hand, self.view.must_keep)
        if least < leaves.cost:
            return [*against, self._why_not(other, appraisal, card, outs)]
        if outs.go_out:
            return [*against, replace(outs, after_discard=True)]
        return [*against, leaves] if against else [self._on_its_own(card) or leaves]

    def leaves(self, discard: Card) -> facts.Leaves:
        rest = solve(without(self.view.hand, [discard]), self.rules)
        least = solve_with_discard(self.view.hand, self.rules, keep=self.view.must_keep).points
        return facts.Leaves(discard, rest.points, not rest.left, rest.points <= least)

    def for_piles(self, piles: Piles) -> list[Fact]:
        view, card, draws = self.view, self.view.pile[-1], piles.move == DRAW
        if piles.appraisal is None:
            return [facts.LastDraw(card, int(piles.take), round(piles.draw, 1))]
        if piles.calls:
            return [facts.Situation(msg("It lets you call Pay Me."))]
        advantage = facts.Advantage(round(abs(piles.take - piles.draw), 1), TAKE if draws else DRAW)
        if piles.then is None:  # it could only be thrown back
            return [advantage]
        thrown = self._cheapest((*view.hand, card), card)[0] if draws else piles.then.discard
        after = solve(without((*view.hand, card), [thrown]), self.rules).points
        cuts = facts.CutsPoints(card, solve(view.hand, self.rules).points, after, thrown, not draws)
        if draws:
            outs = self._outs(view.hand, piles.appraisal.staying(card))
            return [cuts, outs if outs.cards and advantage.by >= CLOSE_CALL else advantage]
        if cuts.after < cuts.before:
            return [cuts]
        then = self._outs(without((*view.hand, card), [piles.then.discard]), piles.then)
        return [self._more_outs(card, then, view.hand) or advantage]

    def for_lay_down(self, plan: LayDown) -> list[Fact]:
        laid_out = facts.LaidOut(plan, self.view.cost_of(plan), not left_by(plan, self.view.hand))
        return [facts.Swaps(plan.swaps), laid_out] if plan.swaps else [laid_out]

    def missed(self, played: LayDown, best: LayDown) -> list[Fact]:
        unused = set(missed_by(played, best))
        parts = [part for part in best.melds + best.lay_offs if unused.intersection(part.cards)]
        swaps = tuple(swap for swap in best.swaps if swap not in played.swaps)
        return [*([facts.Swaps(swaps)] if swaps else []), *map(facts.Missed, parts)]

    @cached_property
    def _unseen(self) -> Cards:
        return tuple(sorted(Memory(self.view).unseen.elements()))

    def _cheapest(self, hand: Cards, keep: Card | None) -> tuple[Card, int]:
        """The discard that a person would think of first, which is never a wild, and what it leaves."""
        weights = weight_after_each_discard(hand, self.rules)
        cards = sorted(set(hand) - {keep}) or hand
        card = min(cards, key=lambda each: (self.rules.is_wild(each), weights[each]))
        return card, solve(without(hand, [card]), self.rules).points

    def _outs(self, hand: Cards, option: DiscardOption) -> Outs:
        if option.route.distance > 1 or (self.view.too_early_to_call and not self.view.has_drawn):
            return self._melding(hand)
        going_out = self._going_out(hand)
        return going_out if going_out.cards else self._melding(hand)

    def _going_out(self, hand: Cards) -> Outs:
        def goes_out(cards: Cards) -> bool:
            if not (self.view.rules.caller_discards or solve(cards, self.rules).left):
                return True
            return not solve_with_discard(cards, self.rules).left

        kinds = {card for card in set(self._unseen) if goes_out((*hand, card))}
        return Outs(hand, tuple(card for card in self._unseen if card in kinds), len(self._unseen), True)

    def _melding(self, hand: Cards) -> Outs:
        def weight(cards: Cards) -> float:
            return sum(map(self.rules.weight, solve(cards, self.rules).left))

        now = weight(hand)
        kinds = {
            card for card in set(self._unseen) if weight((*hand, card)) < now + self.rules.weight(card) - 1e-9
        }
        return Outs(hand, tuple(card for card in self._unseen if card in kinds), len(self._unseen), False)

    def _more_outs(self, card: Card, with_it: Outs, other_hand: Cards) -> Fact | None:
        otherwise = (self._going_out if with_it.go_out else self._melding)(other_hand)
        is_clear = len(with_it.cards) > _CLEARLY_MORE * len(otherwise.cards)
        return facts.MoreOuts(card, with_it, otherwise) if is_clear else None

    def _why_not(self, other: Card, appraisal: Appraisal, card: Card, outs: Outs) -> Fact:
        if more := self._more_outs(other, outs, without(self.view.hand, [other])):
            return more
        is_safer = appraisal.wanted(other) - appraisal.wanted(card) > _CLEARLY_SAFER
        if is_safer and (taken := appraisal.wants.is_collecting(other)):
            return facts.Wanted(other, taken)
        advantage = appraisal.option(other).outlook - appraisal.option(card).outlook
        return facts.Advantage(round(advantage, 1), Discard(other)) if advantage >= 0 else self.leaves(card)

    def _could_meld(self, card: Card) -> Fact | None:
        pairs = combinations(sorted(without(self.view.hand, [card]), key=self.rules.is_wild), 2)
        for pair in () if self.rules.is_wild(card) else pairs:
            for meld in possible_melds((card, *pair), self.rules):
                return facts.CouldMeld(card, pair, meld.kind)
        return None

    def _on_its_own(self, card: Card) -> Fact | None:
        """For a card that is in no meld of three."""
        rules, rest = self.rules, without(self.view.hand, [card])
        if rules.is_wild(card):
            return None
        if card in rest:
            return facts.Duplicate(card)
        partners = tuple(dict.fromkeys(each for each in rest if self._is_near(card, each)))
        if not partners:
            return facts.Alone(card, rules.points(card))
        if sum(map(rules.is_wild, rest)) > 1 or not any(
            possible_melds((card, x, JOKER), rules) for x in partners
        ):
            return None  # a longer meld might take it
        plain = (each for each in set(self._unseen) if not rules.is_wild(each))
        kinds = {
            each for each in plain if any(possible_melds((card, each, held), rules) for held in set(rest))
        }
        return facts.Needs(card, rules.points(card), partners, tuple(x for x in self._unseen if x in kinds))

    def _is_near(self, card: Card, other: Card) -> bool:
        def places(each: Card) -> Iterator[int]:
            yield each.rank
            if each.rank == ACE and self.view.rules.ace_high:
                yield HIGH_ACE

        close = any(abs(here - there) <= _NEAR for here in places(card) for there in places(other))
        return card.rank == other.rank or (card.suit == other.suit and close)
