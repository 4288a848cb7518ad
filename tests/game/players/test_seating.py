import pytest

from assets.emblems import EMBLEMS
from game.core.errors import IllegalMove
from game.players.people import People
from game.players.seating import no_two_alike, seat_person
from game.players.sitting import Player, rival_player

NAN, JO = Player("Nan", "cat"), Player("Jo", "bee")
PEOPLE = People().seated([NAN, JO])
BO = Player("Bo", "owl", "regular")


def seat(players, name, **more):
    return seat_person(players, name, PEOPLE, EMBLEMS, **more)


def test_a_known_person_takes_a_placeholders_seat_with_their_own_name_and_face():
    assert seat((JO, Player("Player 2", "owl")), "NAN") == ((JO, NAN), 1)


def test_a_placeholder_who_is_on_a_phone_keeps_their_seat():
    assert seat((Player("Player 1", "fox"), BO), "Nan", occupied=[0])[1] == 2


def test_whoever_wears_that_face_moves_to_one_that_is_nobodys():
    (other, _, nan), _ = seat((Player("Al", "cat"), BO), "Nan")
    assert (other, nan) == (Player("Al", "fox"), NAN)


@pytest.mark.parametrize(("computer", "renamed"), [(BO, "Bo 2"), (rival_player("pip"), "Page Pip 2")])
def test_a_computer_player_of_that_name_is_renamed_and_stays(computer, renamed):
    players, at = seat((Player("Player 1", "fox"), computer), computer.name)
    assert [(each.name, each.bot) for each in players] == [(computer.name, None), (renamed, computer.bot)]
    assert at == 0


def test_at_a_full_table_another_computer_player_gives_way_before_the_namesake():
    players, at = seat((JO, BO, rival_player("pip")), "Bo", most_seats=3)
    assert ([each.name for each in players], at) == (["Jo", "Bo 2", "Bo"], 2)


@pytest.mark.parametrize(("name", "reason"), [("Al", "full"), ("jo", "already has that name")])
def test_a_refusal_names_its_cause(name, reason):
    with pytest.raises(IllegalMove, match=reason):
        seat((NAN, JO), name, most_seats=2)


def test_a_numbered_name_is_no_longer_than_any_other():
    name = "W" * 20
    assert no_two_alike([Player(name, "owl", "casual"), Player(name, "fox")])[0].name == "W" * 18 + " 2"
