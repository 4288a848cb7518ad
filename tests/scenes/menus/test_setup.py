import pytest

from game.catalog import game_named
from game.chips.rules import PlayOrPayRules
from game.players.sitting import Player
from game.rummy.rules import RummyRules
from game.storage.rule_sets import RuleSet
from scenes.selftest.rig import driven_game
from tests.scenes.visits import CROWD, go, label, screen, step
from tools.checks import match_of


@pytest.fixture(autouse=True)
def two_regulars_at_first(monkeypatch):
    """In place of the rivals, whose names and portraits cannot be changed."""
    monkeypatch.setattr("scenes.options.lineup._FIRST_LINEUP", ("human", "regular", "regular"))


def name(driver, seat, text):
    driver.press(f"seat {seat}")
    driver.type(text)
    driver.press("done")


def test_any_mix_of_players_is_seated_without_typing(hands, dealt):
    go(hands, "alone", "game:pay-me", "remove 1", "seat 1", "level:expert", "emblem:cat", "done")
    assert not hands.has("sharing:look-away")
    go(hands, "add person", "done", "add computer", "sharing:look-away", "rules:three-thirteen", "deal")
    sitting = dealt[0].sitting
    assert [(player.name, player.level) for player in sitting.players] == [
        ("Player 1", "human"),
        ("Bo", "expert"),
        ("Player 2", "human"),
        ("Ada", "expert"),
    ]
    assert (sitting.players[1].emblem, sitting.sharing, sitting.title) == (
        "cat",
        "look-away",
        "Three Thirteen",
    )
    assert match_of(dealt[0]).rules == game_named("three-thirteen").rules


def test_seats_stop_at_what_the_game_allows(driver):
    go(driver, "alone", "game:fan-tan")
    assert not driver.has("remove 0")
    go(driver, *["add computer"] * 5)
    assert "8 players, 8 hands" in driver.words()
    assert not driver.has("add computer")


def test_the_game_and_the_players_are_remembered_for_next_time(tmp_path, dealt):
    with driven_game(tmp_path) as driver:
        go(driver, "alone", "game:pay-me", "rules:quick-pay-me")
        name(driver, 0, "Зоя")
        driver.press("deal")
    with driven_game(tmp_path) as driver:
        assert "Quick Pay Me: Зоя against two Regulars" in driver.words()


def test_a_known_person_is_seated_in_one_press(hands, dealt):
    known = [Player(name, "bee") for name in ("Ines", "Jo", "Kit", "Lev", "Mo")]
    hands.app.data.change_people(lambda people: people.seated(known))
    go(hands, "alone", "game:pay-me", "seat 1", "more people", "known:Mo", "deal")
    assert dealt[0].sitting.players[1] == known[-1] == hands.app.data.people.known[0].player


def test_no_two_seats_share_an_emblem(driver, dealt):
    go(driver, "alone", "game:pay-me", "seat 0", "emblem:owl", "done", "deal")
    assert [player.emblem for player in dealt[0].sitting.players] == ["owl", "fox", "anchor"]


def test_a_name_that_is_taken_is_refused_however_it_is_typed(driver, dealt):
    go(driver, "alone", "game:pay-me")
    name(driver, 0, "Zoë")
    name(driver, 1, " ZOE\u0308 ")
    assert screen(driver) == "SeatDialog"
    assert "already has that name" in driver.words()
    driver.stroke("back")
    driver.press("deal")
    assert dealt[0].sitting.names == ["Zoë", "Ada", "Bo"]


def test_a_computer_player_gives_up_its_stock_name_to_a_person(driver, dealt):
    go(driver, "alone", "game:pay-me")
    name(driver, 0, "ada")
    driver.press("deal")
    assert dealt[0].sitting.names == ["ada", "Cy", "Bo"]


def test_an_empty_name_becomes_the_default(driver, dealt):
    go(driver, "alone", "game:pay-me")
    name(driver, 0, "Zoë")
    name(driver, 0, "   ")
    driver.press("deal")
    assert dealt[0].sitting.names[0] == "Player 1"


def test_a_deal_number_is_entered_on_the_keypad_and_counts_as_assisted(hands, dealt):
    go(hands, "alone", "game:pay-me", "deal number", "4", "0", "9", "erase", "7", "use this number")
    assert "counted as assisted" in hands.words()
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
    assert label(hands, "take tip") == "Start with 60 chips"
    go(hands, "take tip", "deal")
    assert dealt[0].public.rules == PlayOrPayRules(chips=60)


def test_every_chip_setting_is_on_the_setup_screen(hands, dealt):
    go(hands, "alone", "game:play-or-pay")
    step(hands, "chips", 3)
    step(hands, "hands", -1)
    go(hands, "short_hand_ante:False", "pay_per_card:True", "deal")
    rules = PlayOrPayRules(chips=23, hands="until-broke", short_hand_ante=False, pay_per_card=True)
    assert (match_of(dealt[0]).rules, dealt[0].sitting.title) == (rules, "Play or Pay, house rules")


def test_a_kept_set_of_chip_rules_is_offered_only_for_its_game(hands, dealt):
    hands.app.data.keep_rule_set(RuleSet("Deep pockets", PlayOrPayRules(chips=200)))
    go(hands, "alone", "game:fan-tan")
    assert not hands.has("rule set")
    go(hands, "back", "game:play-or-pay", "rule set", "deal")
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


def test_the_family_quiz_keeps_the_chosen_length_and_its_rules_outlast_a_chip_game(driver, dealt):
    go(driver, "alone", "game:pay-me", "rules:quick-pay-me", "family quiz")
    driver.stroke("press")  # the answer that the rules already give
    go(driver, *["reply 1"] * 6)
    go(driver, "keep these rules", "back", "game:fan-tan", "deal", "back", "game:pay-me", "deal")
    rules = dealt[-1].public.rules
    assert (rules.last_hand, rules.ace_high) == (7, True)


def names(driver):
    return [player.name for player in driver.app.scene.players]


def test_seats_are_ordered_by_drag_and_by_keys(driver):
    go(driver, "alone", "game:pay-me")
    driver.drag(driver.spot("seat 0"), driver.spot("seat 2"))
    assert names(driver) == ["Bo", "Ada", "Player 1"]
    driver.device = "keyboard"
    driver.focus("seat 1")
    driver.stroke("shift+right")
    assert names(driver) == ["Bo", "Player 1", "Ada"]


def test_esc_cancels_adding_a_person(driver):
    go(driver, "alone", "game:pay-me", "add person")
    driver.type("Ada")
    driver.stroke("back")
    assert names(driver) == ["Player 1", "Ada", "Bo"]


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
    assert names(driver) == ["Player 1", "Ada", "Bo", "Jo"]
    assert driver.app.data.people.called("Jo").help == "none"
