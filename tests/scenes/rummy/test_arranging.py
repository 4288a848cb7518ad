import pygame
import pytest
from msgspec.structs import replace

from game.core.cards import DECK, read_card, read_cards
from game.rummy.moves import Discard
from game.rummy.rules import RummyRules
from game.seat.rummy.hand import Hand
from scenes.core.app import Scene
from scenes.rummy.cloth import draw_helpful_cards
from scenes.rummy.hand_row import HandRow
from tests.game.rummy.rigged import dealt
from tests.scenes.tables import drag, group, groups, key, moves, rigged
from tests.scenes.visits import label

MINE, THEIRS = "8H 9C 5H 9D JK 6H KS", "AC 3D 4S 8C TD QS KH"


@pytest.fixture
def table(driver):
    return rigged(driver, MINE, THEIRS, stock="9S")


def test_cards_part_for_a_dragged_card_and_it_lands_between_them(driver, table):
    before = driver.target(key(table, "9C")).area.x
    driver.drag(driver.spot(key(table, "KS")), driver.target(key(table, "9C")).area.center, release=False)
    assert driver.target(key(table, "9C")).area.x > before
    driver.mouse(pygame.MOUSEBUTTONUP, driver.app.pointer.at)
    assert groups(table) == ["8H KS 9C 5H 9D JK 6H"]


def test_the_empty_slot_starts_a_group(driver, table):
    drag(driver, "9C", "group")
    assert groups(table) == ["8H 5H 9D JK 6H KS", "9C"]


def test_a_group_that_melds_in_another_order_is_put_in_it_and_shows_what_the_wild_is(hands):
    table = rigged(hands, MINE, THEIRS)
    group(hands, "8H 5H JK 6H")
    assert groups(table)[-1] == "5H 6H JK 8H"
    assert "Run 5–8" in hands.words()
    assert "7♥" in hands.words()
    assert "30 points loose" in hands.words()


def test_a_run_laid_from_high_to_low_stays_so(driver):
    table = rigged(driver, "9H 8H JK KS KD 4C 3D", THEIRS)
    group(driver, "9H 8H JK")
    assert groups(table)[-1] == "9H 8H JK"
    assert "Run 7–9" in driver.words()


def test_a_label_steps_through_the_readings(driver):
    rigged(driver, "7C 7D 2H 2S KD 4C 9D", THEIRS)
    group(driver, "7C 7D 2H 2S")
    seen = set()
    for _ in range(3):
        seen |= {text for text, _ in driver.app.ui.words if text.startswith("Set of")}
        driver.press("group 1")
    assert seen == {"Set of 7s (change)", "Set of 2s (change)"}


def test_a_group_is_dragged_by_its_label(driver, table):
    group(driver, "9C 9D")
    driver.drag(driver.spot("group 2"), (60, driver.spot("group 2")[1]))
    assert groups(table) == ["9C 9D", "5H 6H JK 8H", "KS"]


def test_two_presses_move_a_card_into_a_group(hands):
    table = rigged(hands, MINE, THEIRS)
    group(hands, "9C 9D")
    hands.press(key(table, "JK"))
    hands.press("group 2")
    assert groups(table)[-1] == "9C 9D JK"


@pytest.mark.parametrize("right", ["shift+right", "pad rb"])
def test_a_key_moves_a_card_along_and_out_of_its_group(driver, table, right):
    driver.device = "keyboard"
    driver.focus(key(table, "6H"))
    driver.stroke(right)
    assert groups(table) == ["8H 9C 5H 9D JK KS 6H"]
    for _ in range(3):
        driver.stroke(right)
    assert groups(table) == ["8H 9C 5H 9D JK KS", "6H"]


def test_arrange_and_sort_can_be_undone(driver, table):
    assert label(driver, "sort") == "Sort by rank"
    driver.press("sort")
    assert groups(table) == ["5H 6H 8H 9C 9D KS JK"]
    assert label(driver, "sort") == "Sort by suit"
    driver.press("sort")
    assert groups(table) == ["KS 5H 6H 8H", "9C 9D JK"]
    driver.press("arrange")
    assert "Run" in driver.words() or "Set of 9s" in driver.words()
    for _ in range(3):
        driver.press("undo")
    assert groups(table) == [MINE]


def test_a_drawn_card_is_marked_and_spoils_no_meld(driver, table):
    group(driver, "8H 5H JK 6H")
    driver.press("stock")
    assert groups(table) == ["9C 9D KS", "5H 6H JK 8H", "9S"]
    assert "NEW" in driver.words()


def test_the_setting_arranges_after_each_draw(driver, table):
    driver.app.data.change_person(table.host.sitting.players[0], help="all")
    driver.press("stock")
    assert "10 points loose" in driver.words()


def test_cards_can_be_arranged_while_another_plays(driver):
    driver.app.change_settings(speed="relaxed")
    table = rigged(driver, MINE, THEIRS, moves=["take", "discard KD"])
    table.delay.wait = 10
    drag(driver, "9C", "group")
    assert table.view.turn == 1
    assert groups(table)[-1] == "9C"


def test_a_refused_meld_names_its_house_rule_which_the_family_can_change(hands):
    table = rigged(hands, "5H JK 2C 8H KD 4C 9D", THEIRS)
    group(hands, "5H JK 2C 8H")
    assert "Two wilds can't sit side by side." in hands.words()
    hands.press("allow group 1")
    hands.press("allow")
    assert "Run 5–8" in hands.words()
    assert moves(table) == ["rule wilds_side_by_side true"]


SEVENS = replace(dealt(MINE, THEIRS).view(0), hand=read_cards("7C 7D 2H 2S"))


def test_a_chosen_reading_is_saved_with_the_order():
    cards, rules = read_cards("7C 7D 2H 2S"), RummyRules().for_hand_size(7)
    hand = Hand(rules).holding(cards, rules).next_reading(0)
    assert Hand.read(hand.written(), SEVENS).melds == hand.melds


@pytest.mark.parametrize("written", [("not cards",), ("AS KS QS",), ("run 99: 7C",), ("7C " * 500,)])
def test_a_saved_order_that_is_not_of_this_hand_is_ignored(written):
    assert Hand.read(written, SEVENS) is None


def test_a_hinted_card_is_taken_out_of_its_meld_and_the_rest_arranged_without_it(driver):
    table = rigged(driver, "JS QS 2D QD 3H 3C 9C", THEIRS)
    group(driver, "JS QS 2D")
    table.cards.lay_out(Discard(read_card("JS")))
    assert groups(table)[-1] == "JS"
    assert [str(meld.label) for meld in table.cards.hand.melds] == ["Set of queens"]
    assert table.cards.hand.faces(table.cards.selected) == read_cards("JS")


def test_no_band_hides_a_card_of_a_long_hand(driver):
    table = rigged(driver, "AS 3S 4S 5S 7H 8H 9H JC JD JH QD 6C 8C", "AC 3D 4D 8D TD QS 4H 5C 6D 7S 9S TS QC")
    driver.press("stock")
    driver.press("arrange")
    driver.settle()
    shape = table.cards.hand.shape
    poses = HandRow.fitting(table.layout.hand, shape).poses(shape)
    for index, numbers in enumerate(shape):
        band = driver.target(f"group {index}").area
        assert (
            max(poses[number].area.bottom for number in numbers)
            <= band.top
            <= table.layout.button_bar.top - 20
        )


@pytest.mark.parametrize(("kinds", "noted"), [(6, 6), (36, 0)])
def test_unseen_cards_say_their_copies_only_where_the_notes_lie_apart(driver, kinds, noted):
    rules = RummyRules().for_hand_size(13)
    cards = tuple(card for card in DECK if not rules.is_wild(card))[:kinds] * 2

    class Hopes(Scene):
        def draw(self, ui):
            draw_helpful_cards(ui, pygame.FRect(180, 200, 590, 95), cards, rules)

    driver.app.push(Hopes(driver.app))
    driver.settle()
    assert driver.words().count("×2") == noted
