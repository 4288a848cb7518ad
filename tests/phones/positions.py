"""Positions that crowd a phone, and a real page that is shown one."""

from contextlib import closing, contextmanager

from game.catalog import GAMES, new_match
from game.chips.rules import MichiganRules, PlayOrPayRules
from game.core.chance import Chance
from game.hosting.host import choose
from game.rummy.rules import RummyRules
from phones.files import page_files
from phones.room import Room
from phones.server import Server
from tests.phones.browsing import NAME, Handset
from tests.phones.rooms import room_for
from tools.checks import force, match_of

NAMES = ("Nan", "Grandpa Bartholomew", "Jo", "Marguerite", "Will", "Aunt Philippa", "Sam", "Christopher")
_FAN_TAN = next(game.rules for game in GAMES if game.name == "fan-tan")


def _my_turn(view):
    return view.turn == 0


def _drawn(view):
    return view.turn == 0 and view.has_drawn


def _last_to_lay_off(view):
    return _drawn(view) and view.is_last_turn and sum(map(bool, view.shown)) >= view.seats - 2


def _many_played(view):
    return _my_turn(view) and len(view.played) > 14


def _counted(view):
    return view.turn is None and view.round > 0


# The rules, the number of seats, and when to stop playing.
POSITIONS = {
    "three cards": (RummyRules(), 3, lambda view: view.turn == 0 and not view.is_last_turn),
    "waiting": (
        RummyRules(first_hand=7, stake="point", coin_worth=25),
        4,
        lambda view: view.round == 3 and view.turns > 4 and view.turn == 2,
    ),
    "fifteen cards": (RummyRules(first_hand=14), 8, lambda view: _drawn(view) and view.turns > 8),
    "swap": (RummyRules(first_hand=15, swap_wilds=True), 3, lambda view: _drawn(view) and view.is_last_turn),
    "last turn": (RummyRules(first_hand=9), 4, lambda view: _drawn(view) and view.is_last_turn),
    "lay off on any": (RummyRules(first_hand=14, lay_offs="any"), 8, _last_to_lay_off),
    "small count": (RummyRules(first_hand=6), 3, _counted),
    "count": (RummyRules(first_hand=14, lay_offs="any", stake="point", coin_worth=25), 8, _counted),
    "michigan": (MichiganRules(), 8, _many_played),
    "play or pay": (PlayOrPayRules(), 3, _my_turn),
    "fan tan": (_FAN_TAN, 4, _many_played),
}


def play_until(host, reached):
    chance = Chance("positions")
    while not reached(host.public):
        turn = host.public.turn
        if turn is None:
            host.deal()
        else:
            force(host, choose("casual", match_of(host).view(turn), chance))
    host.look(0)


def phone_at(browser, home, position, size=(390, 750)):
    rules, seats, reached = POSITIONS[position]
    return phone_in(browser, home, new_match(rules, seats, 3), NAMES[:seats], reached, size)


@contextmanager
def phone_in(browser, home, match, names, reached=_my_turn, size=(390, 750)):
    """Nan's phone, and the host."""
    host = room_for(home, match, *names).host
    with closing(Room(host, Server("127.0.0.1", 0, page_files("classic", ""), NAME), home)) as room:
        phone = Handset(browser, room.server.link, room.update, size, still=True)
        with closing(phone.page.context):
            phone.sit("Nan")
            play_until(host, reached)
            phone.until(
                f"document.getElementById('table').dataset.position === '{host.snapshot(0).position}'"
            )
            yield phone, host
            assert not phone.errors
