from game.players.sitting import Player, Sitting


def test_a_seat_minded_by_a_computer_player_is_not_a_persons_until_it_is_handed_back():
    players = (Player("Ada", "fox"), Player("Bo", "owl", "expert"), Player("Cy", "cat", stand_in="casual"))
    assert [player.bot for player in players] == [None, "expert", "casual"]
    assert Sitting("Pay Me", players).people == (0,)
