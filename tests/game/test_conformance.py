"""One suite for every game in the catalog, at every number of seats."""

from functools import cache

import pytest
from msgspec.structs import asdict, replace

from game.catalog import GAMES, game_named, new_match
from game.chips.moves import PAY, Play
from game.core.cards import DECK, JOKER
from game.core.chance import Chance
from game.core.errors import BadSetup, IllegalMove
from game.core.interface import DEAL, MOST_SEATS, State
from game.rummy.moves import DRAW, TAKE, Call, Discard
from tools.checks import any_house_rules, check_replays, next_move, play_checked, seat_counts

QUICK_BOTS = ("greedy", "casual", "regular", "greedy", "random")
EVERY_CARD = (*DECK, JOKER)
# Each is legal only where it is listed. Lay-downs are left out: a game lists the best and accepts others.
PLAIN_MOVES = [DEAL, PAY, DRAW, TAKE, Call((), None), *map(Play, EVERY_CARD), *map(Discard, EVERY_CARD)]

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
every_table = pytest.mark.parametrize(
    ("name", "seats"), [(game.name, seats) for game in GAMES for seats in seat_counts(game.rules)]
)


def quick_bots(seats):
    return (QUICK_BOTS * 2)[:seats]


@cache
def short_match(name, seats):
    """Two rounds, with cards and chips counted after every move."""
    seed = Chance(name, seats).below(1_000_000)
    return play_checked(game_named(name).rules, quick_bots(seats), seed, most_rounds=2)[0]


def moments(match, count):
    """Some steps from all through a match at which a seat is in turn."""
    steps = [step for step in match.steps() if step.public.turn is not None]
    return Chance(match.seed, "moments").shuffled(steps)[:count]


def hidden_piles(state):
    """Whatever a game's state holds besides the hands, such as a stock or a dead hand."""
    return {
        name: pile
        for name, pile in asdict(state).items()
        if name not in (*State.__struct_fields__, "unshown")
    }


def with_unseen_cards_shuffled(state, seat, chance):
    piles = hidden_piles(state)
    others = [hand for holder, hand in enumerate(state.hands) if holder != seat]
    unseen = iter(chance.shuffled(card for place in (*others, *piles.values()) for card in place))

    def refilled(place):
        return tuple(next(unseen) for _ in place)

    hands = tuple(hand if holder == seat else refilled(hand) for holder, hand in enumerate(state.hands))
    return replace(state, seed=state.seed + 1, hands=hands, **{k: refilled(v) for k, v in piles.items()})


@every_table
def test_a_match_keeps_every_card_and_chip_and_its_record_replays(name, seats):
    match = short_match(name, seats)
    check_replays(match, quick_bots(seats))
    assert match.public.finished
    assert [len(row) for row in match.public.sheet] == [seats, seats]
    assert match.public.winners


@every_game
def test_a_whole_match_ends_after_the_rounds_its_rules_promise(game):
    seats = game.rules.fewest_seats
    match, _ = play_checked(game.rules, ["greedy"] * seats, seed=5)
    assert len(match.public.sheet) == game.rules.rounds(seats)
    assert match.legal_moves() == []
    with pytest.raises(IllegalMove, match="The match is over"):
        match.play(DEAL)


@every_game
@pytest.mark.parametrize("seats", [3, MOST_SEATS])
def test_any_house_rules_can_be_played_and_replayed(game, seats):
    rules = any_house_rules(type(game.rules), seats, Chance(game.name, seats))
    match, _ = play_checked(rules, quick_bots(seats), seed=7, most_rounds=1)
    check_replays(match, quick_bots(seats))
    assert match.public.finished


@every_game
def test_too_few_or_too_many_players_are_refused(game):
    for seats in (game.rules.fewest_seats - 1, MOST_SEATS + 1):
        with pytest.raises(BadSetup, match=f"not {seats}"):
            new_match(game.rules, seats, 1)


@every_table
def test_listed_moves_apply_and_others_are_refused_without_effect(name, seats):
    match = short_match(name, seats)
    for step in [match.steps()[0], *moments(match, 8)]:
        listed, before = step.legal_moves(), repr(step.state)
        assert listed
        for move in listed:
            assert step.enter(str(move)).state == step.play(move).state != step.state
        for move in (move for move in PLAIN_MOVES if move not in listed):
            with pytest.raises(IllegalMove, match=r"^[A-Z].*\.$"):
                step.play(move)
        assert repr(step.state) == before


@every_table
def test_only_the_seat_in_turn_has_moves(name, seats):
    for step in moments(short_match(name, seats), 8):
        movers = [seat for seat in (None, *range(seats)) if step.view(seat).legal_moves()]
        assert movers == [step.public.turn]


@every_table
def test_every_event_can_be_told(name, seats):
    names = [f"Player {seat}" for seat in range(seats)]
    for step in short_match(name, seats).steps():
        for event in (*step.events, *step.public.history[-1:]):
            assert str(event.tell(names)).endswith((".", "!", "!”", '!"'))


@every_table
def test_shuffling_unseen_cards_changes_neither_a_view_nor_a_move(name, seats):
    bots = game_named(name).engine.computer_players().bots
    choices = [step for step in moments(short_match(name, seats), 200) if len(step.legal_moves()) > 1]
    for at, step in enumerate(choices[:3]):
        seat = step.public.turn
        twin = with_unseen_cards_shuffled(step.state, seat, Chance(at))
        assert twin.view(seat) == step.view(seat)
        assert twin.view(None) == step.view(None)
        for level in {bot: level for level, bot in bots.items()}.values() if at == 0 else QUICK_BOTS:
            move = bots[level](twin.view(seat), step.chance())
            assert move == next_move(step, [level] * seats)
            step.play(move)


@every_table
def test_a_deal_tells_a_seat_nothing_of_the_cards_it_was_not_shown(name, seats):
    cut, dealt = short_match(name, seats).steps()[:2]
    pack = Chance(name).shuffled(dealt.state.all_cards())
    state, _ = cut.state.deal_from(tuple(pack))
    face_up = getattr(state.public, "pile", ())
    for seat in range(seats):
        seen = {*state.hands[seat], *face_up}
        unseen = iter(Chance(seat).shuffled(card for card in pack if card not in seen))
        twin, _ = cut.state.deal_from(tuple(card if card in seen else next(unseen) for card in pack))
        assert twin.hands != state.hands
        assert twin.view(seat) == state.view(seat)


@every_game
def test_advice_is_experts_move_with_a_reason(game):
    for step in moments(short_match(game.name, 3), 2):
        advice = game.engine.computer_players().advise(step.view(step.public.turn), step.chance())
        assert advice.move == next_move(step, ["expert"] * 3)
        assert str(advice.reason).endswith((".", "!"))
