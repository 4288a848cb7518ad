"""Good files, with something in every field."""

from datetime import date

from msgspec.structs import replace

from game.catalog import GAMES, new_match
from game.core.cards import write_cards
from game.core.match import AnyMatch
from game.players.people import Person
from game.players.rivals import RIVALS
from game.players.sitting import Absence, Arrival, PhoneSeat, Player, Sitting, rival_player
from game.rummy.rules import RummyRules
from game.solo import daily, ladder
from game.storage.people_file import PeopleList
from game.storage.progress import Progress
from game.storage.record import Losses, Record, record_of
from game.storage.rule_sets import RuleSet
from game.storage.settings import Settings
from tools.sample_matches import played

TODAY = date(2026, 3, 28)
PERSON = Player("Ada", "fox")
FAMILY = (PERSON, Player("Bo", "owl"), rival_player("pip"))
ENGINES = tuple({game.engine.rules_type: game for game in GAMES[::-1]}.values())  # a game on each
HOUSE = RummyRules(last_hand=4, showdown=True, dealt_call=True, double_from=2, ends_at=300, stake="point")
PROGRESS = Progress(PERSON.name, ("101", "102", "0123456789abcdef0123:7"), ("102", "201"))
PEOPLE = PeopleList(
    (
        Person(id="ada", name="Ada", emblem="fox", help="all", sort_by_suit=True, changed=(("help", 1),)),
        Person(id="bob", name="Bo", earlier_names=("Bob",), emblem="owl"),
        Person(id="bo", name="Boo", emblem="cat", merged_into="bob"),
        Person(id="cy", name="Cy", emblem="bee", hidden=True),
    )
)
SETTINGS = Settings(
    speed="instant",
    reduced_motion=True,
    window=(960, 600),
    window_corner=(10, 10),
    lineup=FAMILY[::2],
    other_lineup=FAMILY,
    game=RuleSet("Ours", HOUSE),
    other_games=(RuleSet(GAMES[-1].stored_title, GAMES[-1].rules),),
    seen=("welcome",),
)


def daily_deal(moves: int | None = None) -> Record:
    """Each is after that many moves, or at its end."""
    return _filed(played(new_match(daily.RULES, 3, 1), moves), daily.sitting_for(TODAY, PERSON))


def ladder_match(moves: int | None = None) -> Record:
    return _filed(played(new_match(ladder.RULES, 2, 1), moves), ladder.sitting_for(RIVALS["pip"], PERSON))


def family_match(moves: int | None = None) -> Record:
    sitting = Sitting(
        "Ours",
        FAMILY,
        assists=("hint",),
        absences=(Absence(0, 1, 3),),
        arrivals=(Arrival(1, 2),),
        phones=(PhoneSeat("Bo", "0" * 64),),
    )
    return _filed(played(new_match(HOUSE, len(FAMILY), 1), moves), sitting)


def score_pad(moves: int | None = None) -> Record:
    entries = (
        *("seat 2 leaves", "deal", "round 1 seat 1 deals", "round 1 seat 0 calls"),
        *("round 1 seat 1 adjust 50 for Peeked", "round 1 seat 1 scores 15 cards 2", "seat 2 joins with 65"),
        *("round 2 seat 0 scores 5", "round 2 seat 0 blank", "round 2 seat 0 scores 10"),
        *("round 2 seat 1 calls", "round 2 seat 2 scores 0", "finish"),
    )
    people = (*FAMILY[:2], Player("Cy", "bee"))
    match = new_match(HOUSE, len(people), 1, real_cards=True).enter_all(entries[:moves])
    return record_of(match, Sitting("Ours", people, real_cards=True, played_on=TODAY))


def _filed(match: AnyMatch, sitting: Sitting) -> Record:
    record = record_of(
        match, replace(sitting, hands=tuple((write_cards(each),) for each in match.state.hands))
    )
    if not match.public.finished:
        return record
    losses = (Losses(0, "discard", 50, 2.5, 1.0),)
    par = 40 if sitting.daily else None
    about = replace(
        record.about, given_away=(0.5,) * record.seats, mistakes=((0, 2),), losses=losses, par=par
    )
    return replace(record, about=about)
