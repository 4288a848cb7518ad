"""Expert's evaluation, put in a player's words. Every figure in a sentence comes from the evaluation."""

from game.ai.rummy.appraisal import Appraisal, Option
from game.ai.rummy.calling import Caller
from game.ai.rummy.expert import Piles
from game.cards import Card, without
from game.phrases import points
from game.rummy.moves import DRAW, Call, LayDown, placed_by
from game.rummy.solver import solve
from game.rummy.view import RummyView

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FEW_HELPERS = 4
_CALL_IS_NEAR = 0.35
_CLEARLY_SAFER = 0.1  # in the chance that the next player takes the card
_CLEARLY_FEWER_OPENINGS = 0.2  # points


def for_discard(appraisal: Appraisal, options: list[Option]) -> str:
    """Why the first of `options` is the best."""
    best = options[0]
    cheapest = min(options, key=lambda option: option.points)
    why = _why_wild_or_whole(appraisal, best)
    if not why and cheapest.points < best.points:
        why = _why_not(appraisal, best, cheapest)
    return f"Throw the {best.discard.label}: {why or _why_this_card(appraisal, best)}."


def for_piles(view: RummyView, piles: Piles) -> str:
    card, appraisal, then = view.pile[-1], piles.appraisal, piles.then
    if appraisal is None:
        return _for_last_draw(card, piles)
    staying = appraisal.staying(card)
    if piles.move == DRAW:
        return f"Draw from the stock: the {card.label} {_why_leave(appraisal, staying, then)}."
    return f"Take the {card.label}: {_why_take(appraisal, staying, then)}."


def for_only_pile(view: RummyView) -> str:
    if not view.can_draw:
        return f"Take the {view.pile[-1].label}: the stock has run out."
    return f"Draw from the stock: the discard pile is {'frozen' if view.pile_is_frozen else 'empty'}."


def for_call(caller: Caller, best: Call, other: Call) -> str:
    opening = f"Throw the {best.discard.label} and call Pay Me" if best.discard else "Call Pay Me"
    if caller.gives_away(other) - caller.gives_away(best) > _CLEARLY_FEWER_OPENINGS:
        return f"{opening}: laid this way, your cards give the others least help."
    return f"{opening}: every card {'you keep ' if best.discard else ''}is in a meld."


def for_standing(view: RummyView) -> str:
    return f"Stand: {'there is nothing left to draw' if view.nothing_to_draw else 'every card is in a meld'}."


def for_last_discard(view: RummyView, card: Card) -> str:
    rest = solve(without(view.hand, [card]), view.round_rules)
    if not rest.left:
        return f"Throw the {card.label}: the rest all meld."
    hope = ", before any lay-offs" * (view.rules.lay_offs != "none")
    return f"Throw the {card.label}: the rest leave {points(rest.points)}{hope}."


def for_lay_down(view: RummyView, move: LayDown) -> str:
    laid_off = sum(len(lay_off.cards) for lay_off in move.lay_offs)
    done = [f"{_NUMBERS[len(move.melds)]} meld{'s' * (len(move.melds) > 1)} made"] * bool(move.melds)
    done += [f"{_cards(laid_off)} laid off"] * bool(laid_off)
    text = f"throw the {move.discard.label}" if move.discard else "lay down"
    text = f"with {' and '.join(done)}, {text}" if done else text
    result = (
        f"{points(view.cost_of(move))} is your best"
        if without(view.hand, placed_by(move))
        else "nothing is left"
    )
    return f"{text[0].upper()}{text[1:]}: {result}."


def _why_wild_or_whole(appraisal: Appraisal, best: Option) -> str | None:
    if not best.points:
        return "the rest all meld, ready for when you may call"
    if appraisal.rules.is_wild(best.discard):
        return "your hand has more wilds than it can use"
    return None


def _why_not(appraisal: Appraisal, best: Option, other: Option) -> str | None:
    """What makes `best` better than a discard that would leave fewer points."""
    odds, kept = appraisal.memory.odds, other.discard.label
    if appraisal.rules.is_wild(other.discard):
        return "a spare wild is better kept than handed to the next player"
    if best.route.distance < other.route.distance:
        return f"keeping the {kept} leaves you {_cards(best.route.distance)} from going out"
    is_safer = appraisal.wanted(other.discard) - appraisal.wanted(best.discard) > _CLEARLY_SAFER
    if is_safer and (held := appraisal.appetite.is_collecting(other.discard)):
        return f"the next player took the {held.label} and may want your {kept}"
    ours, theirs = odds.count(best.route.outs), odds.count(other.route.outs)
    if best.route.distance == other.route.distance and ours > theirs:
        does = "let you go out" if best.route.distance == 1 else "bring you closer"
        return f"with the {kept} kept, {ours} unseen cards {does} instead of {theirs}" if ours > 1 else None
    if is_safer:
        return f"the next player is less likely to want it than the {kept}"
    if best.next_draw.points < other.next_draw.points:
        return f"the {kept} costs more, but your next draw could meld it"
    return None


def _why_this_card(appraisal: Appraisal, best: Option) -> str:
    card, odds, outs = best.discard, appraisal.memory.odds, _outs(appraisal, best.discard)
    cost, helpers = appraisal.rules.points(card), odds.count(outs & ~odds.wild)
    if appraisal.view.hand.count(card) > 1:
        return f"it costs {cost} and you hold another"
    if appraisal.prospects.points_with_every_card() - best.points < cost:
        return f"the rest leave you {_cards(best.route.distance)} from going out"
    if not outs:
        return f"it costs {cost} and fits none of your other cards"
    if not helpers:
        return f"it costs {cost} and only a wild could help it now"
    if helpers <= _FEW_HELPERS:
        helps = "cards help" if helpers > 1 else "card helps"
        return f"it costs {cost} and only {_NUMBERS[helpers]} unseen {helps} it"
    if appraisal.call_soon > _CALL_IS_NEAR:
        return f"it costs {cost} and someone may call soon"
    return f"it costs {cost} and the rest leave you {_cards(best.route.distance)} from going out"


def _outs(appraisal: Appraisal, card: Card) -> int:
    """The cards that would put `card` in a meld without spending a wild already held, as a mask."""
    prospects, outs = appraisal.prospects, 0
    for part in prospects.parts:
        if part.holes == 1 and not part.wilds and card in prospects.holding.cards_in(part.fields):
            outs |= part.outs
    return outs


def _why_leave(appraisal: Appraisal, staying: Option, then: Option | None) -> str:
    plain = [card for card in appraisal.view.hand if not appraisal.rules.is_wild(card)]
    saved = int(staying.points) - int(min(map(appraisal.prospects.points, plain), default=staying.points))
    if saved > 0:
        return f"saves {points(saved)}, but a new card promises more"
    if then and then.route.distance < staying.route.distance:
        return "helps a little, but a new card promises more"
    if appraisal.rules.is_wild(staying.discard):
        return "is a wild that your hand has no place for"
    return "would not cut your points or bring you closer"


def _why_take(appraisal: Appraisal, staying: Option, then: Option | None) -> str:
    if then is None:
        return "it lets you call Pay Me"
    if appraisal.rules.is_wild(staying.discard):
        return f"it is wild, and leaves you {_cards(then.route.distance)} from going out"
    before, after = int(staying.points), int(then.points)
    cuts = f"cuts your points from {before} to {after}"
    if after < before and staying.discard not in appraisal.prospects.loose_cards(then.discard):
        return f"it goes into a meld and {cuts}"
    if then.route.distance < staying.route.distance:
        return f"it brings you to {_cards(then.route.distance)} from going out"
    if before - after > appraisal.unit / 2:
        return f"it {cuts}"
    return f"it suits your hand better than the {then.discard.label} does"


def _for_last_draw(card: Card, piles: Piles) -> str:
    taking, drawing = points(round(piles.take)), f"{piles.draw:.1f}"
    if piles.move == DRAW:
        return f"Draw from the stock: it leaves {drawing} on average, and the {card.label} leaves {taking}."
    return f"Take the {card.label}: it leaves {taking}, and the stock {drawing} on average."


def _cards(number: int) -> str:
    return f"{_NUMBERS[number] if number < len(_NUMBERS) else number} card{'s' * (number != 1)}"
