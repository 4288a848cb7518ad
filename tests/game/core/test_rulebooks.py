"""Every picture in the rules is played out on the engine, under any mix of settings."""

import pytest
from msgspec.structs import replace

from game.catalog import GAMES, engine_for, families, game_named
from game.chips.moves import Play
from game.core.cards import DECK, label_cards, read_cards, without, write_cards
from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.rummy.find_melds import possible_melds, ways_to_lay_off
from game.rummy.rules import RummyRules
from game.rummy.solver import solve
from game.rummy.state import RummyState
from tests.game.chips.tables import before_deal, table
from tests.game.rummy.rigged import after, dealt

FAMILIES = families()


def any_rules(game, seed):
    chance, rules = Chance("rulebook", seed), game.rules
    for chapter in game.engine.schema.chapters:
        for setting in chapter.settings:
            if setting.place is None or seed % 2:
                rules = setting.set_to(rules, chance.choice(setting.options).value)
    return rules


def diagrams(rules):
    return [diagram for page in engine_for(rules).rulebook(rules) for diagram in page.diagrams]


def text(rules):
    return " ".join(
        str(paragraph.text) for page in engine_for(rules).rulebook(rules) for paragraph in page.paragraphs
    )


def is_a_meld(rules, diagram):
    return bool(possible_melds(diagram.groups[0].cards, rules.for_hand_size(diagram.wild_rank)))


def lays_off(rules, diagram):
    in_round, (meld, cards) = rules.for_hand_size(diagram.wild_rank), diagram.groups
    return bool(ways_to_lay_off(cards.cards, 0, possible_melds(meld.cards, in_round)[0], in_round))


def can_call(rules, diagram):
    hand = tuple(card for group in diagram.groups for card in group.cards)
    assert len(hand) == diagram.wild_rank + 1
    rules = replace(rules, first_hand=diagram.wild_rank, decks=2, first_turn_call=True)
    state, _ = RummyState.start(rules, 2, 1).deal()
    seat = state.public.turn
    return state.holding(seat, hand).with_public(phase="discard").view(seat).best_call() is not None


def costs_that(rules, diagram):
    points = solve(diagram.groups[0].cards[:2], rules.for_hand_size(diagram.wild_rank)).points
    points += solve(diagram.groups[0].cards[2:], rules.for_hand_size(diagram.wild_rank)).points
    assert str(diagram.caption).split()[-2] == str(points)


def plays(rules, played, hand, card):
    """Whether seat 0 may play `card`, having played the cards before it, when nobody else can."""
    others = [each for each in DECK if each.rank == 2 and each not in (*played, *hand)]
    state = table(rules, write_cards((*played, *hand, card)), str(others[0]), str(others[1]))
    for each in played:
        state = state.apply(Play(each))[0].with_public(turn=0)
    try:
        state.apply(Play(card))
    except IllegalMove:
        return False
    return True


def swaps(rules, diagram):
    run, card = (group.cards for group in diagram.groups)
    in_round = rules.for_hand_size(diagram.wild_rank)
    kings = read_cards("KH KD")  # which only a freed wild can meld
    return not solve(card + kings, in_round, (possible_melds(run, in_round)[0],)).left


def follows(rules, diagram):
    played, card = diagram.groups
    return plays(rules, played.cards, (), card.cards[0])


def leads(rules, diagram):
    *stop, hand, card = diagram.groups
    return plays(rules, stop[0].cards if stop else (), hand.cards, card.cards[0])


def pays_for_cards_left(rules, diagram):
    before = table(rules, "7D", write_cards(diagram.groups[0].cards), "2S")
    paid = before.public.piles[1] - before.apply(Play(before.hands[0][0]))[0].public.piles[1]
    assert paid == sum(group.chips for group in diagram.groups)
    assert str(diagram.caption).endswith(f"{paid} chips" if paid else "nothing")


def is_the_pile(rules, diagram):
    assert before_deal(rules, 3).public.piles[0] == diagram.groups[0].chips


def is_the_boodle(rules, diagram):
    assert tuple(stake.card for stake in before_deal(rules, 3).public.boodle) == diagram.groups[0].cards


CLAIMS = {
    "meld": is_a_meld,
    "lay-off": lays_off,
    "swap": swaps,
    "call": can_call,
    "cost": costs_that,
    "follow": follows,
    "lead": leads,
    "left": pays_for_cards_left,
    "pile": is_the_pile,
    "boodle": is_the_boodle,
    "": lambda rules, diagram: None,  # so a picture that claims nothing may bear no tick or cross
}


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_engine_agrees_with_every_picture(game):
    mixes = 300 if game is GAMES[0] else 20
    for rules in (game.rules, *(any_rules(game, seed) for seed in range(mixes))):
        for diagram in diagrams(rules):
            assert diagram.caption
            assert CLAIMS[diagram.claim](rules, diagram) == diagram.allowed, (diagram, rules)


def test_the_pictures_hold_only_cards_in_play_and_mark_exactly_the_wilds():
    for seed in range(100):
        rules = any_rules(GAMES[0], seed)
        for diagram in diagrams(rules):
            in_round = rules.for_hand_size(diagram.wild_rank)
            for group in diagram.groups:
                cards = [card for card in group.cards if card]
                assert not without(set(cards), rules.pack(2)), label_cards(cards)
                assert list(group.wilds) == list(filter(in_round.is_wild, cards))


@pytest.mark.parametrize("game", FAMILIES, ids=lambda game: game.name)
def test_changing_any_setting_changes_a_sentence_that_names_it(game):
    def said(rules, field):
        pages = game.engine.rulebook(rules)
        return tuple(
            str(paragraph.text)
            for page in pages
            for paragraph in page.paragraphs
            if field in paragraph.fields
        )

    for chapter in game.engine.schema.chapters:
        for setting in chapter.settings:
            base = game.rules
            if not setting.applies(base):
                needed = game.engine.schema.setting(setting.needs[0])
                base = next(filter(setting.applies, (needed.set_to(base, v) for v, _ in needed.options)))
            versions = {said(setting.set_to(base, each.value), setting.field) for each in setting.options}
            assert len(versions) == len(setting.options), setting.key


@pytest.mark.parametrize(
    ("name", "sentence"),
    [
        ("pay-me", "A match is 11 rounds. Hands grow from 3 cards to 13."),
        ("pay-me", "A second deck joins at 4 players, and a third at 7."),
        ("pay-me", "A loose card costs 5 for ace to seven, 10 for eight to king."),
        ("full-cycle", "A match is 23 rounds. Hands grow from 3 cards to 14 and go back to 3."),
        ("full-cycle-22", "from 3 cards to 13, deal 13 again, and go back to 3."),
        ("three-thirteen", "A second deck joins at 3 players, and a third at 5. A deck has no jokers."),
        ("three-thirteen", "There are no lay-offs."),
    ],
)
def test_the_presets_are_described_as_they_are_played(name, sentence):
    assert sentence in text(game_named(name).rules)


@pytest.mark.parametrize("house", [{}, {"big_sets": True}, {"caller_discards": False}])
def test_the_five_card_warning_is_given_only_where_it_holds(house):
    holds = after(dealt("4C 6D 8H TS QC", "3C 3D 3H 3S KC", **house), "draw").public.only_a_run_goes_out
    assert ("only a run goes out" in text(RummyRules(**house))) == holds


@pytest.mark.parametrize("twins", [False, True])
def test_the_ruling_on_a_second_copy_of_a_wild_is_the_engines(twins):
    rules = RummyRules(repeated_suits=twins)
    copies = dealt("7C 7C 7D", "4C 5D 6H").hands[0]
    in_round = rules.for_hand_size(7)
    sevens = next(meld for meld in possible_melds(copies, in_round) if meld.kind == "set" and meld.rank == 7)
    assert ("same card does count as a wild" in text(rules)) == any(sevens.stand_ins(in_round)) != twins
