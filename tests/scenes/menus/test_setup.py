import pytest

from assets.courts.portraits import PORTRAITS
from game.catalog import game_named
from game.chips.rules import PlayOrPayRules
from game.players.levels import LEVELS
from game.players.rivals import OPPONENTS, RIVALS
from game.players.sitting import Player
from game.rummy.rules import RummyRules
from game.storage.rule_sets import RuleSet
from scenes.options.lineup import players_for
from scenes.selftest.rig import driven_game
from tests.scenes.visits import CROWD, go, label, screen, step
from tools.checks import match_of


def name(driver, seat, text):
    driver.press(f"seat {seat}")
    driver.type(text)
    driver.press("done")


def test_any_mix_of_players_is_seated_without_typing(hands, dealt):
    go(hands, "alone", "game:pay-me", "remove 1", "seat 1", "opponent:master", "done")
    assert not hands.has("sharing:open")
    go(
        hands,
        "add person",
        "done",
        "add computer",
        "sharing:open",
        "rule sets",
        "rules:three-thirteen",
        "deal",
    )
    sitting = dealt[0].sitting
    assert [(player.name, player.bot) for player in sitting.players] == [
        ("Player 1", None),
        ("King Aldo", "master"),
        ("Player 2", None),
        ("Queen Vera", "vera"),
    ]
    assert (sitting.sharing, sitting.title) == ("open", "Three Thirteen")
    assert match_of(dealt[0]).rules == game_named("three-thirteen").rules


def test_seats_stop_at_what_the_game_allows(driver):
    go(driver, "alone", "game:fan-tan")
    assert not driver.has("remove 0")
    go(driver, *["add computer"] * 5)
    assert "8 players, 8 hands" in driver.words()
    assert not driver.has("add computer")


def test_the_game_and_the_players_are_remembered_for_next_time(tmp_path, dealt):
    with driven_game(tmp_path) as driver:
        go(driver, "alone", "game:pay-me", "rule sets", "rules:quick-pay-me")
        name(driver, 0, "Зоя")
        driver.press("deal")
    with driven_game(tmp_path) as driver:
        assert "Quick Pay Me: Зоя against Dame Hazel and Sir Robin" in driver.words()


def test_a_known_person_is_seated_in_one_press(hands, dealt):
    known = [Player(name, "bee") for name in ("Ines", "Jo", "Kit", "Lev", "Mo")]
    hands.app.data.change_people(lambda people: people.seated(known))
    go(hands, "alone", "game:pay-me", "seat 1", "person:True", "more people", "known:Mo", "deal")
    assert dealt[0].sitting.players[1] == known[-1] == hands.app.data.people.known[0].player


def test_no_two_seats_share_an_emblem(driver, dealt):
    go(driver, "together", "game:pay-me", "seat 0", "emblem:owl", "done", "deal")
    assert [player.emblem for player in dealt[0].sitting.players] == ["owl", "fox"]


def test_a_name_that_is_taken_is_refused_however_it_is_typed(driver, dealt):
    go(driver, "together", "game:pay-me")
    name(driver, 0, "Zoë")
    name(driver, 1, " ZOE\u0308 ")
    assert screen(driver) == "SeatDialog"
    assert "already has that name" in driver.words()
    driver.stroke("back")
    driver.press("deal")
    assert dealt[0].sitting.names == ["Zoë", "Player 2"]


def test_a_computer_player_gives_up_its_name_to_a_person(driver, dealt):
    go(driver, "alone", "game:pay-me")
    name(driver, 0, "sir robin")
    driver.press("deal")
    assert dealt[0].sitting.names == ["sir robin", "Dame Hazel", "Sir Robin 2"]


def test_the_row_of_faces_goes_up_through_every_level(driver):
    go(driver, "alone", "game:pay-me", "seat 1")
    faces = [each for each in driver.app.current_ui().targets if each.key.startswith("opponent:")]
    bots = [each.key.removeprefix("opponent:") for each in sorted(faces, key=lambda each: each.area.left)]
    assert [bot for bot in bots if bot in LEVELS] == list(LEVELS)
    assert [bot for bot in bots if bot in RIVALS] == list(RIVALS)
    assert [OPPONENTS[bot].level for bot in bots] == sorted(
        (each.level for each in OPPONENTS.values()), key=LEVELS.index
    )


@pytest.mark.parametrize("level", LEVELS)
def test_eight_of_one_level_are_told_apart(level):
    players = players_for([level] * 8)
    assert {player.bot for player in players} == {level}
    assert len({player.name for player in players}) == len({player.emblem for player in players}) == 8
    assert players[0].emblem in PORTRAITS


def test_a_stored_computer_player_keeps_its_name_and_can_be_given_another(driver, dealt):
    driver.app.change_settings(lineup=(Player("Nan", "fox"), Player("Ada", "owl", "expert")))
    go(
        driver,
        "alone",
        "game:pay-me",
        "seat 1",
        "opponent:expert",
        "done",
        "deal",
        "seat 1",
        "rename",
        "name",
    )
    driver.stroke("ctrl+a")
    driver.type("Hal")
    go(driver, "emblem:cat", "done", "deal")
    assert [host.sitting.players[1] for host in dealt] == [
        Player("Ada", "owl", "expert"),
        Player("Hal", "cat", "expert"),
    ]


def test_a_seat_goes_from_the_computer_to_a_person_and_back(driver):
    go(driver, "alone", "game:pay-me", "seat 0", "person:False", "person:True", "done")
    go(driver, "seat 1", "person:True", "done")
    assert names(driver) == ["Player 1", "Player 2", "Sir Robin"]


def test_looking_away_as_an_earlier_release_stored_it_is_the_curtain(driver):
    driver.app.change_settings(sharing="look-away")
    go(driver, "together", "game:pay-me")
    assert "Tap V to show yours, or hold it to peek." in driver.words()


def test_an_empty_name_becomes_the_default(driver, dealt):
    go(driver, "alone", "game:pay-me")
    name(driver, 0, "Zoë")
    name(driver, 0, "   ")
    driver.press("deal")
    assert dealt[0].sitting.names[0] == "Player 1"


def test_a_deal_number_is_entered_on_the_keypad_and_counts_as_assisted(hands, dealt):
    go(hands, "alone", "game:pay-me", "deal number", "4", "0", "9", "erase", "7", "use this number")
    assert "Deal 407" in hands.words()
    hands.press("deal")
    assert (match_of(dealt[0]).seed, dealt[0].sitting.assists) == (407, ("deal-number",))


@pytest.mark.parametrize("typed", ["#1 234 567", "1,234,567"])
def test_a_deal_number_reads_as_people_type_it_and_nonsense_is_explained(driver, dealt, typed):
    go(driver, "alone", "game:pay-me", "deal number")
    driver.type("lucky")
    driver.stroke("press")
    assert "is not a deal number" in driver.words()
    driver.stroke("ctrl+a")
    driver.type(typed)
    driver.stroke("press")
    driver.press("deal")
    assert match_of(dealt[0]).seed == 1_234_567


def test_a_setup_that_cannot_be_dealt_is_refused_with_the_reason(hands, dealt):
    hands.app.change_settings(game=RuleSet("One deck", RummyRules(decks=1)), lineup=CROWD[:5])
    go(hands, "together", "game:pay-me", "deal")
    assert not dealt
    assert "Dealing 13 cards to 5 players takes 67 cards" in hands.words()
    go(hands, "remove 4", "deal")
    assert len(dealt[0].sitting.players) == 4


def test_enough_chips_for_the_whole_match_are_one_press_away(hands, dealt):
    go(hands, "alone", "game:play-or-pay")
    assert label(hands, "take tip") == "Change to 60 chips"
    go(hands, "take tip", "deal")
    assert dealt[0].public.rules == PlayOrPayRules(chips=60)


def test_every_chip_setting_is_under_house_rules(hands, dealt):
    go(hands, "alone", "game:play-or-pay", "house rules")
    step(hands, "chips", 3)
    step(hands, "hands", -1)
    go(hands, "short_hand_ante:False", "pay_per_card:True", "done", "deal")
    rules = PlayOrPayRules(chips=23, hands="until-broke", short_hand_ante=False, pay_per_card=True)
    assert (match_of(dealt[0]).rules, dealt[0].sitting.title) == (rules, "Play or Pay, house rules")


def test_a_kept_set_of_chip_rules_is_offered_only_for_its_game(hands, dealt):
    hands.app.data.keep_rule_set(RuleSet("Deep pockets", PlayOrPayRules(chips=200)))
    go(hands, "alone", "game:fan-tan")
    assert not hands.has("rule sets")
    go(hands, "back", "game:play-or-pay", "rule sets", "rules:1", "deal")
    assert (dealt[0].sitting.title, match_of(dealt[0]).rules.chips) == ("Deep pockets", 200)


def test_enter_finishes_a_seat_after_the_mouse_has_chosen_its_emblem(driver):
    go(driver, "alone", "game:pay-me", "seat 0", "emblem:bee")
    driver.stroke("press")
    assert screen(driver) == "Setup"


def test_holding_enter_in_a_name_does_not_go_on_to_deal(driver, dealt):
    go(driver, "alone", "game:pay-me", "seat 0")
    driver.hold("press", True)
    driver.hold("press", True)
    assert (screen(driver), dealt) == ("Setup", [])


def test_house_rules_outlast_a_chip_game(driver, dealt):
    go(
        driver,
        "alone",
        "game:pay-me",
        "rule sets",
        "rules:quick-pay-me",
        "house rules",
        "question 6",
        "reply 1",
    )
    go(driver, "done", "deal", "back", "game:fan-tan", "deal", "back", "game:pay-me", "deal")
    rules = dealt[-1].public.rules
    assert (rules.last_hand, rules.ace_high) == (7, True)


def names(driver):
    return [player.name for player in driver.app.scene.players]


def test_seats_are_ordered_by_drag_and_by_keys(driver):
    go(driver, "alone", "game:pay-me")
    driver.drag(driver.spot("seat 0"), driver.spot("seat 2"))
    assert names(driver) == ["Sir Robin", "Dame Hazel", "Player 1"]
    driver.device = "keyboard"
    driver.focus("seat 1")
    driver.stroke("shift+right")
    assert names(driver) == ["Sir Robin", "Player 1", "Dame Hazel"]


def test_esc_cancels_adding_a_person(driver):
    go(driver, "alone", "game:pay-me", "add person")
    driver.type("Ada")
    driver.stroke("back")
    assert names(driver) == ["Player 1", "Dame Hazel", "Sir Robin"]


def test_a_solo_match_does_not_forget_the_familys_seating(driver, dealt):
    go(driver, "alone", "game:pay-me", "add person")
    driver.type("Jo")
    go(
        driver,
        "help:none",
        "done",
        "deal",
        "remove 3",
        "deal",
        "deal",
        "back",
        "back",
        "together",
        "game:pay-me",
    )
    assert names(driver) == ["Player 1", "Dame Hazel", "Sir Robin", "Jo"]
    assert driver.app.data.people.called("Jo").help == "none"
