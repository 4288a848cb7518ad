"""Whole matches through the host, with no window and every seat's snapshot open at once."""

import shutil

import pytest
from msgspec.structs import replace

from game.ai.worker import Worker
from game.catalog import GAMES
from game.core.cards import read_card
from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN
from game.hosting.host import CUTS_SHORT, MOVED_ON, choose, host_new, host_saved
from game.hosting.undo import Undo
from game.players.sitting import Player, Sitting
from game.rummy.legality import check
from game.rummy.moves import DRAW, TAKE, Discard
from game.rummy.rules import RummyRules
from game.seat.rummy.arranging import Arranging
from game.seat.rummy.drag import DraggedCards, DropTarget
from game.seat.rummy.turn import RummyTurn
from tests.game.storage.files import FORMAT_1
from tools.checks import match_of
from tools.onlooker import cards_in

NO_WORKER = Worker(use_worker=False)


def hosted(home, levels, rules=None):
    players = tuple(Player(f"Seat {seat}", "", level) for seat, level in enumerate(levels))
    host = host_new(rules or RummyRules(), Sitting("Test", players), 7, home, NO_WORKER)
    host.deal()
    return host


def go_on(host):
    """One deal or move, made as a screen would."""
    snapshots = [host.snapshot(seat) for seat in range(host.public.seats)]
    known = set(cards_in(host.public))
    for seat, snapshot in enumerate(snapshots):
        offered = snapshot.offer.hand if snapshot.offer else ()
        assert set(cards_in(snapshot)) <= known | {*match_of(host).state.hands[seat], *offered}
    if host.public.turn is None:
        host.deal()
    elif mine := next((each for each in snapshots if each.my_turn), None):
        host.move(mine.view.seat, choose("casual", mine.view, Chance(mine.moves_made)), mine.position)
    else:
        host.update()


def until(host, reached):
    while not reached():
        go_on(host)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_a_whole_match_with_an_undo_a_stand_in_a_rule_change_and_a_resume(launch, game):
    home = launch()
    host = hosted(home, ["human", "casual", "casual"], game.rules)
    until(host, lambda: host.snapshot(0).my_turn)
    before = host.snapshot(0)
    go_on(host)
    host.undo(0, host.snapshot(0).position)
    assert host.snapshot(0).view == before.view
    for setting in sorted(game.rules.negotiable)[:1]:
        host.propose(0, replace(game.rules, **{setting: True}))
    host.hand_over(0, "casual")
    until(host, lambda: host.public.turn is None)
    host.hand_over(0, None)
    go_on(host)
    left_at = host.snapshot(0)
    home.close()

    home = launch()
    host = host_saved(home.unfinished()[0].id, home, NO_WORKER)
    assert (host.snapshot(0).view, host.sitting) == (left_at.view, left_at.sitting)
    until(host, lambda: host.public.finished)
    [listed] = home.matches().finished
    assert (listed.scores, listed.assists[-1], host.ending().seed) == (host.public.scores, "stand-in", 7)


def test_a_move_from_the_wrong_seat_or_for_a_position_that_has_passed_is_refused(home):
    host = hosted(home, ["human", "human"])
    turn, first = host.public.turn, host.snapshot(None).position
    with pytest.raises(IllegalMove, match=str(NOT_YOUR_TURN)):
        host.move(1 - turn, DRAW, first)
    host.move(turn, TAKE, first)
    with pytest.raises(IllegalMove, match="nothing to take back"):
        host.undo(1 - turn, host.snapshot(None).position)
    host.undo(turn, host.snapshot(None).position)
    with pytest.raises(IllegalMove, match=str(MOVED_ON)):
        host.move(turn, TAKE, first)
    host.hand_over(turn, "casual")
    with pytest.raises(IllegalMove, match=str(NOT_YOUR_TURN)):
        host.move(turn, DRAW, host.snapshot(None).position)
    assert match_of(host).entries() == ["deal"]


def test_a_snapshot_has_only_its_own_layout_and_hint_and_no_deal_number_before_the_end(home):
    host = hosted(home, ["human", "human"])
    turn = host.public.turn
    cards = Arranging(host, turn, "all")
    cards.toggle(0)
    cards.group_chosen()
    host.ask_for_hint(turn, host.snapshot(turn).position)
    host.update()
    assert host.snapshot(turn).layout and host.snapshot(turn).advice
    for other in (host.snapshot(1 - turn), host.snapshot(None)):
        assert (other.layout, other.advice, other.sitting.hands, other.open_hands) == ((), None, (), ())
    with pytest.raises(IllegalMove):
        host.ending()


def test_a_discard_stands_once_the_next_person_has_looked(home):
    host = hosted(home, ["human", "human"])
    turn = host.public.turn
    cards = Arranging(host, turn, "some")
    cards.move(DRAW)
    cards.move(Discard(cards.view.hand[0]))
    assert host.snapshot(None).undo == Undo(turn, is_free=True)
    host.look(1 - turn)
    assert host.snapshot(None).undo is None


def test_a_stand_ins_move_cannot_be_taken_back_to_hide_that_it_was_made(home):
    host = hosted(home, ["human", "human"])
    turn = host.public.turn
    host.move(turn, DRAW, host.snapshot(None).position)
    host.hand_over(turn, "casual")
    host.update()
    host.hand_over(turn, None)
    assert (host.snapshot(None).undo, host.sitting.assisted_by) == (None, ("stand-in",))


def test_a_name_given_at_the_shared_screen_does_not_stand_for_its_owners_agreement(home):
    host, rules = hosted(home, ["human", "casual", "human"]), RummyRules(ace_high=True)
    host.propose(0, rules, in_person=False)
    host.answer(2, True)
    assert host.public.rules != rules
    host.answer(0, True)
    assert match_of(host).entries() == ["deal", "rule ace_high true asked by 0"]
    home.close()
    [told] = host_saved(home.unfinished()[0].id, home, NO_WORKER).public.history[-1:]
    assert str(told.tell(host.sitting.names)).startswith("New house rule, which Seat 0 asked for.")


@pytest.mark.parametrize(("last_hand", "warned"), [(5, True), (14, False)])
def test_people_are_told_when_a_change_would_cut_the_match_short(home, last_hand, warned):
    host = hosted(home, ["human", "human"])
    until(host, lambda: host.public.turn is None)
    host.propose(0, RummyRules(last_hand=last_hand))
    assert (CUTS_SHORT in host.snapshot(1).waiting.proposal.changes) == warned


def test_a_lay_off_that_is_not_yet_confirmed_survives_a_resume(launch):
    home = launch()
    (home.folder / "matches").mkdir()
    shutil.copy(FORMAT_1 / "lay-off-lost-on-resume.json", home.folder / "matches")
    cards = Arranging(host_saved(home.unfinished()[0].id, home, NO_WORKER), 1, "some")
    DraggedCards(cards, cards.hand, (cards.number_of(read_card("6H")),)).drop(DropTarget("meld", onto=2))
    home.close()
    home = launch()
    resumed = Arranging(host_saved(home.unfinished()[0].id, home, NO_WORKER), 1, "some").hand
    assert [str(each.lay_off) for each in resumed.staged] == ["onto 2: * 6H"]
    assert replace(resumed, staged=()).written() == replace(cards.hand, staged=()).written()


@pytest.mark.parametrize("caller_discards", [True, False])
def test_every_call_that_is_offered_is_legal_whichever_card_is_chosen(home, caller_discards):
    host, offered = hosted(home, ["human", "human"], RummyRules(caller_discards=caller_discards)), 0
    while not host.public.finished:
        seat = host.public.turn
        if seat is not None and host.snapshot(seat).view.best_call():
            cards = Arranging(host, seat, "some")
            cards.hand = cards.arranged()
            for number in cards.hand.cards:
                cards.selected = {number}
                check(cards.view, RummyTurn(cards).call().shows)
                offered += 1
        go_on(host)
    assert offered > 50


def test_the_save_which_holds_the_seed_is_handed_out_only_once_the_match_is_over(home):
    host = hosted(home, ["human", "casual"], RummyRules(last_hand=3))
    assert host.has_save and host.finished_save is None
    until(host, lambda: host.public.finished)
    assert host.finished_save.record.seed == 7
