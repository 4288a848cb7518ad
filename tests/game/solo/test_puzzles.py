import shutil
from collections import Counter
from functools import cache

import pytest

from game.ai.rummy.memory import Memory
from game.analysis.arena import play_out
from game.analysis.report import report_on
from game.core.cards import without, write_cards
from game.core.errors import BadInput
from game.rummy.moves import Call, Discard, LayDown, read_move
from game.rummy.solver import solve_with_discard
from game.solo import proofs, supply
from game.solo.grading import graded
from game.solo.marathon import Marathon
from game.solo.puzzle import of_mistake
from game.solo.tiers import TIERS, read_puzzle_number, tier_of, tier_reached
from game.storage import record
from game.storage.data_folder import DataFolder
from game.storage.progress import Progress
from tests.game.careless import close_call
from tests.game.rummy.rigged import dealt
from tools.sample_matches import start

PINNED = {
    "101": ("call", "JK 8S 6H 7S 7H 3H 9S 6D", ""),
    "102": ("nothing", "JK AC TC 5D JC KC 2S", "set A: AS AH 6H; run JH: JH QH KH"),
    "103": ("least", "JK AH QS AD KD 7D 3H", "set Q: QC QD 2D; run 8H: 8H 9H TH"),
    "104": ("ways", "3D TS 4H 2D 2C TC 5S 5H", ""),
    "105": ("call", "7C 7S 8H 7D KC 5H 3H KH", ""),
    "109": ("call", "4D 8S 6D 7H JH 6H 9H", ""),
    "113": ("call", "2H 4C 8S 6C 5H 2S 7C", ""),
    "201": ("call", "TS JH 9C 6H 6C JD 9D TC 7D 6S", ""),
    "204": ("ways", "QS 9S TD 2H TS 3D 6H 4C QD TH", ""),
    "303": ("least", "5S 3H 9D KD 4S AC 4D KC 6S JD", "run JH: JH JK KH; run 5D: 5D 6D 2S 8D 9H TD"),
    "308": ("ways", "3C JK 8C 6H 2C 3D 8H AS 6D 3S 8D TH", ""),
    "401": ("call", "5D 7C 9C 8D JD JH 4H JS JK TD 9D JK 3D", ""),
    "407": (
        "least",
        "JK 3C QH 9C 8C TH TS AD 5D 9D 8S 4D 9H KD",
        "set J: JS JC JD; set 5: 5C 5H 2D; set Q: QC QD 2H; run 7D: 7D 8D KH TD",
    ),
    "505": ("call", "JK AH 6S JH AC 6C 9D 8H TD AD 3C TH JD 6H", ""),
}


@cache
def posed(key):
    puzzle = supply.numbered(key)
    return puzzle, puzzle.mode().start.view(puzzle.seat)


@pytest.mark.parametrize("key", PINNED)
def test_a_number_is_the_same_cards_in_every_release(key):
    puzzle, view = posed(key)
    assert (puzzle.kind, write_cards(view.hand), "; ".join(map(str, view.melds))) == PINNED[key]


@pytest.mark.parametrize("key", PINNED)
def test_a_puzzle_is_of_its_tier_and_its_answer_is_legal_and_solves_it(key):
    (puzzle, view), tier = posed(key), tier_of(key)
    assert view.hand_size in tier.deals and proofs.false_starts(view) in tier.false_starts
    puzzle.mode().start.play(puzzle.answer.move)
    assert puzzle.fault(view, puzzle.answer.move) is None


@pytest.mark.parametrize("key", [key for key, (kind, *_) in PINNED.items() if kind == "ways"])
def test_a_best_discard_beats_every_other_when_every_unseen_card_is_tried(key):
    puzzle, view = posed(key)
    unseen, counts = Memory(view).unseen, Counter()
    for card in view.discards():
        rest = without(view.hand, [card])
        counts[card] = sum(
            n
            for drawn, n in unseen.items()
            if not solve_with_discard((*rest, drawn), view.round_rules).points
        )
        if card != puzzle.answer.move.card:
            assert f"{counts[card] or 'no'} card" in str(puzzle.fault(view, Discard(card)))
    (best, most), (_, next_most) = counts.most_common(2)
    assert Discard(best) == puzzle.answer.move and most == len(puzzle.answer.outs) >= next_most + 2


def test_can_you_call_is_sometimes_yes_and_sometimes_no():
    calls = [posed(key) for key, (kind, *_) in PINNED.items() if kind == "call"]
    assert {isinstance(puzzle.answer.move, Call) for puzzle, _ in calls} == {True, False}
    for puzzle, view in calls:
        assert bool(puzzle.fault(view, Discard(view.hand[0]))) == bool(view.best_call())


def test_a_lay_down_that_leaves_more_than_it_need_is_told_what_it_leaves():
    puzzle, view = posed("103")
    careless = LayDown((), (), view.hand[0])
    assert str(puzzle.fault(view, careless)).startswith(f"That leaves {view.cost_of(careless)} points")


def test_a_false_start_is_a_meld_that_no_best_answer_has():
    def count(hand, drawn):
        state = dealt(hand, "AC AD 3C 4D JH QD", stock=drawn).apply(read_move("draw"))[0]
        return proofs.false_starts(state.view(0))

    assert count("7H 8H 9H KC KD KS", "4S") == 0
    assert count("7H 8H 9H KC 9D 9S", "4S") == 1  # the run, which would strand two nines


@pytest.mark.parametrize(("typed", "key"), [(" #301 ", "301"), ("１０１", "101"), ("5 1,234", "51234")])
def test_a_number_is_read_as_people_type_it(typed, key):
    assert read_puzzle_number(typed) == key


@pytest.mark.parametrize("typed", ["", "7", "100", "601", "1000", "3o1", "9" * 24])
def test_a_number_that_names_no_puzzle_is_refused(typed):
    with pytest.raises(BadInput, match="The tiers begin at 101"):
        read_puzzle_number(typed)


def test_five_at_the_first_try_lead_up_a_tier():
    five = tuple(map(TIERS[0].puzzle, range(1, 6)))
    assert tier_reached(Progress("Zoë", five, missed=("103",))) is TIERS[0]
    assert tier_reached(Progress("Zoë", five)) is TIERS[1]


def test_a_tier_offers_what_has_not_been_tried_and_then_comes_round_again():
    first, second, *rest = offered = TIERS[4].offered()
    assert TIERS[4].next_for(Progress("Zoë", missed=(first,))) == second
    assert TIERS[4].next_for(Progress("Zoë", tuple(offered)), seen=[second, first, *rest]) == second


@pytest.mark.parametrize("tier", TIERS, ids=lambda tier: str(tier.name))
def test_a_tier_offers_only_numbers_that_deserve_it(tier):
    assert {graded(key).grade for key in tier.offered()[: len(tier.kinds)]} == {tier.number}


def test_the_numbers_that_fall_to_sorting_or_a_second_look_are_not_offered_as_fiendish():
    assert all(key not in TIERS[4].offered() for key in ("501", "502"))
    assert [graded(key).grade for key in ("501", "502")] == [2, 4]


def test_a_marathon_rises_a_tier_every_third_solve_and_deals_nothing_twice_or_tried():
    tried = TIERS[0].offered()[:5]
    marathon, dealt = Marathon(1, Progress("Zoë", tuple(tried))), []
    for marathon.solved in range(17):
        dealt.append(marathon.deal())
    assert "".join(key[0] for key in dealt) == "11122233344455555" and len({*dealt, *tried}) == 22


def test_the_better_marathon_is_kept():
    assert Progress("Zoë", marathon=7).plus(Progress("Zoë", marathon=4)).marathon == 7


def test_every_mistake_that_is_filed_can_be_set_and_the_move_that_was_made_is_wrong(tmp_path):
    match, sitting = start("quick-pay-me", 2, 4)
    match = play_out(match, [match.engine.computer_players().bots[name] for name in ("random", "greedy")])
    (path := tmp_path / "match.json").write_bytes(record.encode(match, sitting))
    filed = [move for seat, move in report_on(match, sitting).analysis.puzzles() if seat == 0]
    assert len(filed) == 3
    for move in filed:
        puzzle = supply.from_record("key", path, move)
        view = puzzle.mode().start.view(0)
        assert puzzle.fault(view, match.steps()[move + 1].move) and not puzzle.fault(view, puzzle.answer.move)
    assert supply.from_record("key", path, 0) is supply.from_record("key", tmp_path / "gone", 3) is None


def test_an_inaccuracy_does_not_solve_a_puzzle_of_ones_own_mistake():
    match = close_call()[0].steps()[40]
    fault = str(of_mistake("key", match).fault(match.view(0), read_move("discard JC")))
    assert fault == "By Expert’s reckoning, throwing the J♣ gives away 2.4 points."


def test_progress_adds_up_across_two_copies_of_the_game_and_a_synced_file(tmp_path):
    one, other = DataFolder(tmp_path), DataFolder(tmp_path)
    one.add_progress(Progress("Zoë", solved=("101",)))
    one.flush()
    (path,) = (tmp_path / "puzzles").iterdir()
    shutil.copy(path, path.with_name("conflicted copy of the puzzles.json"))
    path.unlink()
    other.add_progress(Progress("ZOË", missed=("102",)))
    one.add_progress(Progress("Bo", solved=("201",)))
    one.close(), other.close()
    assert DataFolder(tmp_path).progress("zoë").tried == {"101", "102"}


def test_a_damaged_list_is_set_aside_and_a_newer_one_is_left_alone(tmp_path):
    data = DataFolder(tmp_path)
    data.add_progress(Progress("Zoë", solved=("101",)))
    data.close()
    (path,) = (tmp_path / "puzzles").iterdir()
    path.write_text(newer := '{"format": 99}')
    path.with_name("other.json").write_text('{"format": 1, "name": "Bo", "solved": 7}')
    data = DataFolder(tmp_path)
    data.add_progress(Progress("Zoë", solved=("102",)))
    data.close()
    assert path.read_text() == newer and len(list((tmp_path / "set-aside").iterdir())) == 1
    assert '"solved" should be a list' in " ".join(map(str, data.notices()))
    assert DataFolder(tmp_path).progress("Zoë").solved == ("102",)


@pytest.mark.parametrize(
    ("key", "hand"),
    [
        ("5018", "3D 5C 5D 5H 6C 6D 6H 6S 7C 7H 8C 8D 8H 8S"),
        ("50439", "5C 6C 7C 7D 7S 8C 8D 9C 9D 9H 9S TD TH TS"),
        ("1002", "2D 3H 4S 9C TC QD KS"),
    ],
)
def test_a_number_of_the_second_series_keeps_its_cards_too(key, hand):
    puzzle, view = posed(key)
    assert write_cards(sorted(view.hand)) == hand
    puzzle.mode().start.play(puzzle.answer.move)
    assert puzzle.fault(view, puzzle.answer.move) is None
