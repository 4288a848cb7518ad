from datetime import UTC, datetime

from game.analysis.family import GroupHistory, groups
from game.analysis.leaders import forms, leaders
from game.analysis.statistics import tallies
from game.players.sitting import Player
from game.rummy.rules import RummyRules
from game.storage.summary import Summary


def match(names, *scores, **rest):
    players = tuple(Player(name, "fox", "regular" if name == "Bot" else "human") for name in names.split())
    places = tuple(1 + sum(other < score for other in scores) for score in scores)
    fixed = {"id": "", "identity": "", "title": "Pay Me", "game": "pay-me", "round_word": "round", "seed": 1}
    fixed["rules"] = RummyRules()
    when = {"round": 2, "rounds": 2, "finished": True, "saved": datetime(2026, 1, 1, tzinfo=UTC)}
    return Summary(players=players, scores=scores, places=places, calls=places, **fixed, **when, **rest)


HISTORY = [  # newest first
    match("Nan Jo Bot", 20, 30, 5),
    match("nan Jo", 10, 10),
    match("Nan Jo", 50, 0, ended_early=True),
    match("Nan Jo", 50, 0, assists=("hint",)),
    match("Nan Jo Wil", 40, 30, 0, latecomers=(2,)),
    match("Nan Bot", 0, 30),
]
NAN_AND_JO, EVERYONE = groups(HISTORY)


def standings(story):
    return [(each.person.name, *each[1:]) for each in story.standings()]


def test_who_leads_counts_whole_unaided_matches_among_the_people():
    story = GroupHistory(HISTORY, EVERYONE, assisted=False)
    assert standings(story) == [("Jo", 3, 2, 0, 2), ("Nan", 3, 2, 2, 2)]
    assert [(pair.ahead, pair.ties) for pair in story.pairs()] == [((1, 1), 1)]


def test_assisted_matches_and_latecomers_count_when_asked_for():
    story = GroupHistory(HISTORY, EVERYONE, assisted=True)
    assert standings(story) == [("Jo", 4, 2, 0, 2), ("Nan", 4, 2, 2, 2), ("Wil", 1, 1, 1, 1)]
    (leader, other), ahead, _ = story.pairs()[0]
    assert (leader.name, other.name, ahead) == ("Jo", "Nan", (2, 1))
    assert "Wil" not in str(standings(GroupHistory(HISTORY, NAN_AND_JO, assisted=True)))


def test_a_latecomer_has_not_earned_the_whole_match_but_the_others_have():
    assert {each.name: each.assisted for each in tallies(HISTORY[4:5])} == {
        "Jo": False,
        "Nan": False,
        "Wil": True,
    }


def test_the_best_round_cost_the_others_most_and_the_worst_cost_its_player_most():
    sheets = [((0, 25, 5), (20, 5, 0)), ((0, 10), (10, 0))]
    ((best, worst),) = GroupHistory(HISTORY, NAN_AND_JO, assisted=False).best_and_worst(sheets)
    assert (best[1:], worst[1:]) == ((0, 1, 0, 30), (1, 1, 25, 5))


def test_once_people_have_met_their_places_are_among_themselves():
    everyone = forms([match("Bea Bot", 0, 30), *HISTORY])
    assert [(each.player.name, each.places) for each in everyone] == [
        ("Jo", [2, 1, 1, 2]),
        ("Nan", [1, 1, 2, 3]),
        ("Wil", [1]),
        ("Bea", [1]),
    ]
    assert [each.player.name for each in leaders(everyone)] == ["Jo", "Nan"]


def test_someone_who_plays_alone_is_set_beside_their_last_opponents():
    everyone = forms(
        [match("Nan Bot", 30, 0), match("Nan Bot", 0, 9, ended_early=True), match("Nan Bot", 9, 0)]
    )
    assert [(each.player.name, each.places) for each in everyone] == [("Bot", [1, 1]), ("Nan", [2, 2])]
