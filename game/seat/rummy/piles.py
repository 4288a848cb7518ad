"""A rummy's cards in a description: the stock and the discards, melds, and the groups in the hand."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.core.cards import Card, Cards, label_cards
from game.rummy.captions import FACE_DOWN_NOTE, CardGroup, parts_after, stand_in_labels
from game.rummy.melds import Meld
from game.rummy.moves import Call, LayDown
from game.rummy.rules import RoundRules
from game.rummy.swaps import swaps_in
from game.rummy.view import RummyView
from game.seat.actions import Actions
from game.seat.description import BACK, ITSELF, Button, Mark, Pile, ShownCard
from game.seat.rummy.arranging import Arranging
from game.seat.rummy.hand import Group, Hand
from game.seat.rummy.turn import RummyTurn, offer_house_rule
from game.seat.spoken import titled
from game.text.messages import Text, joined, msg
from game.text.numbers import points

_MOST_NAMED = 2


def shown_card(
    card: Card, rules: RoundRules, stands_for: Text | None = None, key: str = "", mark: Mark = ""
) -> ShownCard:
    """`stands_for` is None outside a meld, and empty for a card of a meld that is itself."""
    is_wild, name = rules.is_wild(card), card.name
    if is_wild and stands_for == "":
        return ShownCard(str(card), msg("{card}, standing for itself", card=name), key, False, ITSELF, mark)
    if stands_for:
        name = msg("{card}, standing for {other}", card=name, other=stands_for)
    elif is_wild:
        name = msg("{card}, wild", card=name)
    return ShownCard(str(card), name, key, is_wild, stands_for or "", mark)


def shown_cards(cards: Cards, rules: RoundRules, meld: Meld | None = None) -> list[ShownCard]:
    tags = stand_in_labels(meld, rules) if meld else [None] * len(cards)
    return [shown_card(card, rules, tag) for card, tag in zip(cards, tags, strict=True)]


def laid_out(groups: Sequence[CardGroup], rules: RoundRules) -> list[Pile]:
    """Cards to be read, and not played."""
    return [
        Pile(
            group.caption,
            shown_cards(group.cards, rules, group.meld),
            look="meld" if group.meld else "objection" if group.costly else "",
            label_is_optional=group.meld is not None,
        )
        for group in groups
    ]


def after_move(view: RummyView, move: Call | LayDown) -> list[Pile]:
    """The hand as that move would leave it. A wild that is laid off says what it would stand for."""
    rules = view.round_rules
    piles = laid_out(parts_after(view, move), rules)
    added: list[ShownCard] = []
    for lay_off in move.lay_offs:
        meld = lay_off.added_to(view.open_melds[lay_off.onto])
        shown = shown_cards(meld.cards, rules, meld)
        added += shown[: len(lay_off.below)] + shown[len(shown) - len(lay_off.above) :]
    if added:
        piles[len(move.melds)] = replace(piles[len(move.melds)], cards=added)
    return piles


def table_melds(actions: Actions, view: RummyView, turn: RummyTurn | None, hand: Hand | None) -> list[Pile]:
    """With any cards that `hand` has laid off or swapped in, and can still take back."""
    if view.face_down:
        return [Pile(FACE_DOWN_NOTE, [BACK] * view.face_down)]
    piles = []
    for onto, meld in enumerate(view.middle_melds):
        if turn and hand and onto < len(view.open_melds):
            piles.append(_open_meld(actions, turn, hand, onto))
        else:
            piles.append(
                Pile(meld.label, shown_cards(meld.cards, view.round_rules, meld), label_is_optional=True)
            )
    return piles


def _open_meld(actions: Actions, turn: RummyTurn, hand: Hand, onto: int) -> Pile:
    cards, rules, meld = turn.cards, hand.rules, hand.on_table(onto, turn.view.open_melds[onto])
    shown = shown_cards(meld.cards, rules, meld)
    for place, number in hand.staged_places(onto, meld):
        key = actions.offer(f"card {number}", partial(turn.press_laid_off, onto, number))
        shown[place] = replace(shown[place], key=key, mark="laid-off")
    key = actions.offer(f"meld {onto}", partial(turn.lay_off, onto, cards.chosen))
    fitting = cards.fitting(onto)
    label = msg("Fits your {cards}", cards=label_cards(fitting[:_MOST_NAMED])) if fitting else meld.label
    naturals = [swap.natural for swap in swaps_in(cards.open_meld(onto), onto) if swap.natural in fitting]
    if naturals and rules.house.swap_wilds:
        label = msg("Swap your {cards}", cards=label_cards(tuple(naturals[:_MOST_NAMED])))
    takes_chosen = turn.helps and cards.chosen and cards.goes_on(onto, cards.chosen)
    return Pile(
        label,
        shown,
        key,
        look="inviting" if takes_chosen else "fits" if fitting else "",
        label_is_optional=True,
        spoken=joined(". ", [titled(meld.label, [card.name for card in shown]), label if fitting else ""]),
    )


def hand_groups(actions: Actions, cards: Arranging, hand: Hand) -> list[Pile]:
    """`hand` is that of `cards`, or what it would be if a drag ended now."""
    advice = cards.advice
    marked: dict[Mark, Sequence[int | None]] = {
        "hinted": [cards.hinted],
        "selected": [*cards.selected],
        "mentioned": cards.numbers_of(advice.lit) if advice else (),
        "new": [cards.newest],
    }
    piles = []
    for index, group in enumerate(hand.groups):
        stand_ins, shown = hand.stand_ins(group), []
        for number in group.numbers:
            key = actions.offer(f"card {number}", partial(cards.toggle, number))
            mark: Mark = next((mark for mark, numbers in marked.items() if number in numbers), "")
            shown.append(shown_card(hand.cards[number], hand.rules, stand_ins.get(number), key, mark))
        key = actions.offer(f"group {index}", partial(cards.press_group, index))
        piles.append(_group(actions, cards, hand, group, Pile("", shown, key)))
    return piles


def _group(actions: Actions, cards: Arranging, hand: Hand, group: Group, bare: Pile) -> Pile:
    is_alone, shown, key = len(group.numbers) == 1, bare.cards, bare.key
    accepts: Text = ""
    if cards.selected - set(group.numbers) and not cards.is_suggested:
        accepts = msg("Here") if is_alone else msg("Move here")
    if group.meld:
        detail = msg("Tap to change") if len(hand.readings(group)) > 1 else ""
        return Pile(group.meld.label, shown, key, detail, "meld", accepts=accepts)
    if objection := group.objection:
        allow = None
        if objection.changes and cards.snapshot.allows_changes:
            allow = Button(f"allow {key}", msg("We allow that"))
            actions.button(allow, partial(offer_house_rule, cards, objection))
        return Pile(objection.reason, shown, key, look="objection", accepts=accepts, button=allow)
    cost = hand.rules.cost(hand.faces(group.numbers))
    return Pile(points(cost), shown, key, accepts=accepts)
