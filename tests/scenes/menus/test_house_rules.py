import pygame

from game.rummy.rules import RummyRules
from game.storage.rule_sets import RuleSet
from scenes.menus.family_quiz import FamilyQuiz
from tests.scenes.visits import go, screen, step
from tools.checks import match_of

OURS = RuleSet("Ours", RummyRules(ace_high=True))


def open_ours(driver):
    driver.app.data.keep_rule_set(OURS)
    driver.app.change_settings(game=OURS)
    go(driver, "alone", "game:pay-me", "house rules", "more rules")


def test_changed_rules_are_dealt_as_house_rules(hands, dealt):
    go(hands, "alone", "game:pay-me", "house rules", "more rules")
    step(hands, "first_hand", 2)
    go(hands, "tab:2", "ace_high:True", "tab:6")
    step(hands, "caller_points", -2)
    go(hands, "tab:5", "rank_points 12")
    step(hands, "price", 3)
    go(hands, "back", "back", "deal")
    points = (*RummyRules().rank_points[:12], 13)
    assert match_of(dealt[0]).rules == RummyRules(
        first_hand=5, ace_high=True, caller_points=-2, rank_points=points
    )
    assert dealt[0].sitting.title == "Pay Me, house rules"


def test_rules_changed_into_a_preset_take_its_name(driver, dealt):
    go(driver, "alone", "game:pay-me", "house rules", "more rules")
    step(driver, "last_hand", -6)
    go(driver, "done", "deal")
    assert dealt[0].sitting.title == "Quick Pay Me"


def test_rules_that_cannot_be_dealt_are_refused_with_the_reason(driver):
    go(driver, "alone", "game:pay-me", "add computer", "house rules", "more rules")
    step(driver, "decks", 2)
    step(driver, "last_hand", 1)
    driver.press("done")
    assert screen(driver) == "HouseRules"
    assert "Dealing 14 cards to 4 players takes 58 cards" in driver.words()
    go(driver, "reset", "done")
    assert screen(driver) == "Setup"


def test_rules_are_kept_without_typing_and_listed_in_setup(hands, dealt):
    go(
        hands,
        "alone",
        "game:pay-me",
        "house rules",
        "more rules",
        "tab:1",
        "jokers:False",
        "keep these rules",
        "keep",
        "done",
        "deal",
    )
    assert hands.app.data.rule_sets() == [RuleSet("Our family's rules", RummyRules(jokers=False))]
    assert dealt[0].sitting.title == "Our family's rules"


def test_a_kept_set_changes_only_when_it_is_kept_again(driver):
    open_ours(driver)
    go(driver, "tab:1", "jokers:False")
    assert driver.app.data.rule_sets() == [OURS]
    go(driver, "keep these rules", "keep")
    changed = RuleSet("Ours", RummyRules(ace_high=True, jokers=False))
    assert driver.app.data.rule_sets() == [changed] == [driver.app.settings.game]


def test_leaving_a_kept_set_changed_asks_whether_to_keep_the_changes(hands, dealt):
    changed = RummyRules(ace_high=True, jokers=False)
    open_ours(hands)
    go(hands, "tab:1", "jokers:False", "done", "keep", "deal")
    assert hands.app.data.rule_sets() == [RuleSet("Ours", changed)]
    assert (match_of(dealt[0]).rules, dealt[0].sitting.title) == (changed, "Ours")


def test_a_kept_set_can_be_changed_for_one_match(driver, dealt):
    open_ours(driver)
    go(driver, "tab:1", "jokers:False", "back", "back", "use", "deal")
    assert driver.app.data.rule_sets() == [OURS]
    assert not match_of(dealt[0]).rules.jokers


def test_renaming_never_writes_over_another_set_and_play_follows_it(driver):
    theirs = RuleSet("Theirs", RummyRules(jokers=False))
    driver.app.data.keep_rule_set(theirs)
    open_ours(driver)
    driver.press("rename")
    driver.type("THEIRS")
    driver.press("keep")
    assert "Another set of rules has that name" in driver.words()
    driver.press("name")
    driver.stroke("ctrl+a")
    driver.type("Gran's / way")
    driver.press("keep")
    assert driver.app.data.rule_sets() == [RuleSet("Gran's / way", OURS.rules), theirs]
    assert driver.app.settings.game.name == "Gran's / way"


def test_a_kept_set_is_deleted_only_once_that_is_confirmed(hands):
    open_ours(hands)
    go(hands, "delete", "keep")
    assert hands.app.data.rule_sets() == [OURS]
    go(hands, "delete", "delete")
    assert (hands.app.data.rule_sets(), hands.app.settings.game) == ([], None)
    assert screen(hands) == "Setup"
    assert "Ours" not in hands.words()


def test_the_pictured_questions_come_first_and_show_their_answers(hands, dealt):
    go(hands, "together", "game:pay-me", "house rules")
    assert "Size of a set 3 or 4" in hands.words() and "Coins No coins" in hands.words()
    go(hands, "question 4", "reply 1", "question 8", "reply 1", "question 0", "back")
    assert "Size of a set 3 or more" in hands.words() and "Coins A coin a card" in hands.words()
    go(hands, "done", "deal")
    assert match_of(dealt[0]).rules == RummyRules(big_sets=True, stake="card")


def test_the_questions_own_up_to_what_was_changed_behind_them(driver):
    go(driver, "alone", "game:pay-me", "house rules", "more rules")
    step(driver, "last_hand", -1)
    go(driver, "tab:4", "showdown:True", "back")
    assert "Rounds Your own way" in driver.words()
    assert "1 more rule is changed." in driver.words()


def test_the_first_launch_asks_each_question_and_ends_in_the_rules_that_play_uses(hands, dealt):
    hands.app.push(FamilyQuiz(hands.app, lambda _: None))
    go(hands, "reply 0", "reply 0", "reply 2", "reply 1")
    hands.stroke("back")
    go(hands, "reply 0", *["reply 1"] * 5, "done", "play")
    rules = RummyRules(
        wild_limit="one-natural",
        big_sets=True,
        repeated_suits=True,
        ace_high=True,
        twos_wild=False,
        stake="card",
    )
    assert hands.app.data.rule_sets() == [RuleSet("Our family's rules", rules)]
    assert (match_of(dealt[0]).rules, dealt[0].sitting.title) == (rules, "Our family's rules")


def test_card_values_take_a_press_for_a_table_and_a_drag_and_a_number_for_a_range(driver):
    go(
        driver,
        "alone",
        "game:pay-me",
        "house rules",
        "more rules",
        "back",
        "question 1",
        "reply 1",
        "more rules",
        "tab:5",
    )
    editor = driver.app.scene
    assert (editor.rules.rank_points, editor.rules.joker_points) == ((15, *[5] * 8, *[10] * 4), 25)
    driver.drag(driver.spot("rank_points 12"), driver.spot("rank_points 10"))
    driver.type("20")
    go(driver, "wild_two_points", "joker_points")
    driver.type("0")
    assert (editor.rules.rank_points[9:], editor.rules.round_wild_points) == ((10, 20, 20, 20), 0)
    driver.wait(2)
    for digit in "150":
        driver.type(digit)
    assert editor.rules.joker_points == 0 and "0 to 100, not 150" in driver.words()


def test_a_number_is_typed_at_the_rule_that_is_pointed_at_and_says_what_it_means(driver):
    go(driver, "alone", "game:pay-me", "house rules", "more rules", "last_hand")
    driver.type("14")
    assert "14 cards: aces are wild" in driver.words()
    driver.press("tab:6")
    for rule, typed in (("double_from", "10"), ("ends_at", "333"), ("caller_points", "5")):
        driver.mouse(pygame.MOUSEMOTION, driver.spot(rule))
        driver.type(typed)
    assert driver.app.scene.rules == RummyRules(last_hand=14, double_from=10, ends_at=333, caller_points=-5)
    assert "Round 10: queens wild" in driver.words()
