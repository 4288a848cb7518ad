"""Every game, through random mixes of phones, curtain seats and computers, with everyone trying to cheat."""

from collections import Counter, defaultdict

import pytest
from msgspec.structs import replace

from game.catalog import GAMES, new_match
from game.core.chance import Chance
from game.core.errors import IllegalMove
from game.hosting.host import choose
from game.rummy.moves import Discard
from game.rummy.rules import RummyRules
from tests.phones.rooms import room_for, seated, settle
from tools.checks import match_of

MIXES = 4
STEPS = 90


class Evening:
    """Keeps its own account of which moves stand, from what the people have done and been shown."""

    def __init__(self, home, rules, chance):
        self.chance = chance
        kinds = chance.shuffled(["phone", chance.choice(["phone", "curtain"]), "curtain", "casual"])
        self.kinds = kinds[: chance.choice([3, 4])]
        names = [kind if kind == "casual" else f"Seat {seat}" for seat, kind in enumerate(self.kinds)]
        self.room = room_for(home, new_match(rules, len(names), int(chance.random() * 1000)), *names)
        self.host = self.room.host
        self.phones = {
            seat: seated(self.room, name) for seat, name in enumerate(names) if self.kinds[seat] == "phone"
        }
        self.people = self.host.sitting.people
        self.open_moves = []  # the seats of the latest moves, which do not stand yet
        self.tried = Counter()
        self.behaviours = defaultdict(set)  # by all that was public about a move

    @property
    def public(self):
        return self.host.snapshot(None)

    def notice_what_is_shown(self):
        settle(self.room)
        shown = [seat for seat, phone in self.phones.items() if phone.shown["your_turn"]]
        for seat in shown + ([self.public.view.turn] if self.public.offer else []):
            self.seen_by(seat)

    def seen_by(self, seat):
        if set(self.open_moves) - {seat}:
            self.open_moves.clear()

    def move(self):
        seat, before = self.public.view.turn, match_of(self.host)
        if self.public.turn_is_held_back or seat not in self.people:
            self.host.update()
            if match_of(self.host) is not before:
                self.open_moves.clear()
            return
        opened = self.public.offer is not None
        if seat not in self.phones and not opened:
            self.host.look(seat)
        view = self.host.snapshot(seat).view
        move = choose("casual", view, self.chance)
        self.host.move(seat, move, self.public.position)
        self.seen_by(seat)
        self.open_moves.append(seat)
        after = self.public
        if isinstance(move, Discard) and not view.is_final_turn:
            assert after.undo and after.undo.seat == seat, "a slip could not be taken back"
        if after.view.turn is not None:
            told = (type(move), bool(getattr(view, "wanted", ())), len(view.hand) == 1)
            if seat not in self.phones:
                self.behaviours["curtain", *told].add(opened)
            if not any(event.reveals for event in match_of(self.host).events):
                heir = "same" if after.view.turn == seat else self.kinds[after.view.turn]
                self.behaviours["undo", *told, heir].add((bool(after.undo), after.turn_is_held_back))

    def try_undo(self):
        for seat in self.people:
            undo, made = self.public.undo, self.public.moves_made
            if undo and undo.seat == seat:
                assert self.open_moves[-1:] == [seat], "a move that stands could be taken back"
                if self.chance.random() < 0.7:
                    continue
            if seat in self.phones and self.public.view.turn is not None:
                self.phones[seat].act({"do": "press", "key": "undo"})
            elif undo and undo.seat == seat:
                self.host.undo(seat, self.public.position)
            else:
                with pytest.raises(IllegalMove):
                    self.host.undo(seat, self.public.position)
            if self.public.moves_made < made:
                assert (self.open_moves.pop(), self.public.moves_made) == (seat, made - 1)
                self.tried["undo"] += 1
            self.notice_what_is_shown()

    def check_that_play_waits(self, why):
        before = match_of(self.host)
        self.host.update()
        seat = self.public.view.turn
        with pytest.raises(IllegalMove):
            if seat is None:
                self.host.deal()
            else:
                self.host.move(seat, before.legal_moves()[0], self.public.position)
        settle(self.room)
        assert match_of(self.host) is before
        for phone in self.phones.values():
            assert not phone.shown["your_turn"] and why in phone.shown["prompt"]

    def try_a_look(self):
        at_screen = [seat for seat in self.people if seat not in self.phones]
        if at_screen and self.public.view.turn is not None:
            seat = self.chance.choice(at_screen)
            self.host.wait_for_look(seat)
            self.host.look(seat)
            self.seen_by(seat)
            self.check_that_play_waits(f"Waiting for Seat {seat} to have a look")
            self.host.wait_for_look(None)

    def try_a_rule(self):
        old, asker = self.public.view.rules, self.chance.choice(self.people)
        if isinstance(old, RummyRules):
            new = replace(old, ace_high=not old.ace_high)
        else:
            new = replace(old, hands=9 if old.hands == 8 else 8)
        try:
            self.host.propose(asker, new)
        except IllegalMove:
            assert self.public.view.rules == old
            return
        for seat in self.chance.shuffled([seat for seat in self.people if seat != asker]):
            self.check_that_play_waits("to answer about the rules")
            assert self.public.view.rules == old
            agrees = self.chance.random() < 0.6
            if phone := self.phones.get(seat):
                assert phone.shown["question"]["title"] == f"Seat {asker} asks to change the rules"
                phone.press("answer agree" if agrees else "answer keep")
            else:
                self.host.answer(seat, agrees)
            if not agrees:
                assert (self.public.view.rules, self.public.waiting.proposal) == (old, None)
                self.tried["refused"] += 1
                return
        assert self.public.view.rules == new and match_of(self.host).entry.endswith(f"asked by {asker}")
        self.tried["agreed"] += 1

    def end_the_round(self):
        self.open_moves.clear()
        dealt = self.public.view.round
        for phone in self.phones.values():
            phone.press("next")
        assert self.public.view.round == dealt, "a phone cut the count short"
        self.host.count(())
        self.try_a_rule()
        self.host.deal()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_nobody_rewinds_a_move_that_stands_changes_a_rule_unasked_or_learns_from_how_the_table_behaves(
    home, game
):
    tried, behaviours = Counter(), defaultdict(set)
    for mix in range(MIXES):
        evening = Evening(home, game.rules, Chance("fairness", game.name, mix))
        evening.tried, evening.behaviours = tried, behaviours
        evening.try_a_rule()
        evening.host.deal()
        for _ in range(STEPS):
            evening.notice_what_is_shown()
            if evening.public.view.finished:
                break
            if evening.public.view.turn is None:
                evening.end_the_round()
                continue
            evening.move()
            evening.notice_what_is_shown()
            evening.try_undo()
            if not evening.public.view.finished:
                evening.try_a_rule()
            if evening.chance.random() < 0.1:
                evening.try_a_look()
    assert set(tried) == {"undo", "agreed", "refused"}
    assert {told: ways for told, ways in behaviours.items() if len(ways) > 1} == {}
