"""Every screen, in a language that has no Latin letter: whatever shows one cannot be translated.

The same walk finds any target that has no name or value for a screen reader.
"""

import importlib
import pkgutil
from datetime import date

import pytest
from msgspec.structs import replace

import scenes
from assets.emblems import EMBLEMS
from game.catalog import GAMES, families, game_named
from game.players.sitting import Player, Sitting, placeholder_name, rival_player
from game.rummy.rules import RummyRules
from game.storage.rule_sets import RuleSet
from game.text.messages import msg
from scenes.core.app import Scene
from scenes.match.launch import start_match
from scenes.menus.family_quiz import FamilyQuiz
from scenes.selftest.match import play_until
from scenes.selftest.rig import driven_game
from scenes.selftest.solo import enter, follow_the_answer
from scenes.widgets.on_screen_keyboard import OnScreenKeyboard
from tests.game.careless import careless
from tests.phones.rooms import Caller, seated
from tests.scenes.review.test_review import review
from tests.scenes.table.test_phones import servers  # noqa: F401
from tests.scenes.tutorial.learner import begin, follow
from tests.scenes.unmarked import Proofreader
from tests.scenes.visits import go, reviewed, screen, store

NAMES = ("Ζωή", "Иван", "Νίκος", "Ольга")
PEOPLE = tuple(Player(name, emblem) for name, emblem in zip(NAMES, EMBLEMS, strict=False))
ALONE = (PEOPLE[0], replace(PEOPLE[1], level="casual"), rival_player("otto"))
UNNAMED = replace(PEOPLE[1], name=placeholder_name(2))
TOGETHER = (PEOPLE[0], UNNAMED, replace(PEOPLE[2], level="regular"))
OURS = RuleSet("Наши правила", RummyRules(jokers=False))
RUMMY = RummyRules(first_hand=4, last_hand=5, stake="point", double_from=2)
SCREENS = set()  # all that the tests below must reach


def reaches(*screens):
    SCREENS.update(screens)
    return pytest.mark.parametrize("screens", [set(screens)], ids=[""])


@pytest.fixture
def driver(tmp_path):
    with driven_game(tmp_path / "home") as driver:
        driver.app.today = lambda: date(2026, 12, 26)
        driver.app.change_settings(speed="instant", reduced_motion=True, lineup=ALONE)
        driver.app.data.change_people(lambda people: people.seated(PEOPLE))
        driver.proofreader = Proofreader(driver)
        yield driver


def proofread(driver, screens):
    english = [f"{place}: {text}" for text, place in driver.proofreader.english.items()]
    assert not english, "\n".join(english)
    assert not driver.proofreader.unnamed, "\n".join(sorted(driver.proofreader.unnamed))
    assert screens <= driver.proofreader.screens


def press(driver, *route):
    """Without the mouse's journey, which only costs frames here."""
    for key in route:
        driver.app.current_ui()
        driver.target(key).press()
        driver.app.refresh()
        driver.frame()


def keys(driver, start=""):
    return [each.key for each in driver.app.current_ui().targets if each.press and each.key.startswith(start)]


def press_each(driver, start):
    press(driver, *keys(driver, start))


def return_to(driver, scene):
    while driver.app.scene is not scene:
        driver.app.scene.back()
        driver.frame()


def glance(driver, *wanted):
    """Open each of those that is there, and come back."""
    here = driver.app.scene
    for key in filter(driver.has, wanted):
        press(driver, key)
        return_to(driver, here)


def scroll_through(driver):
    for _ in range(3):
        driver.stroke("pagedown")


def sit(driver, rules, players, title=OURS.name, **sitting):
    start_match(driver.app, rules, Sitting(title, players, **sitting), None)
    driver.frame()


def test_the_check_finds_text_that_is_unmarked_frozen_or_not_extracted(tmp_path):
    texts = ["Unmarked", str(msg("Paused")), msg("Not in the catalogue"), msg("Paused"), "K♥", NAMES[0]]

    class Careless(Scene):
        def draw(self, ui):
            for text in texts:
                ui.text(text, ui.area.center, scenes.theme.BODY)

    with driven_game(tmp_path) as driver:
        proofreader = Proofreader(driver)
        driver.app.push(Careless(driver.app))
        driver.app.say("A notice")
        driver.frame()
    assert set(proofreader.english) == {"Unmarked", "Paused", "Not in the catalogue", "A notice"}


def test_every_screen_is_reached_by_a_test_here():
    for module in pkgutil.walk_packages(scenes.__path__, "scenes."):
        importlib.import_module(module.name)

    def leaves(kind):
        children = [each for each in kind.__subclasses__() if each.__module__.startswith("scenes.")]
        return {name for child in children for name in leaves(child)} or {kind.__name__}

    assert leaves(Scene) - SCREENS == set()


@reaches("Title", "WelcomeDialog", "Tutorials", "Tips", "SettingsDialog", "AboutDialog", "ShortcutList")
@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
def test_the_title_screen_and_its_dialogs(driver, screens, device):
    driver.device = driver.app.device = device
    driver.app.push(scenes.title.Title(driver.app, welcomes=True))
    driver.wait(0.2)
    press(driver, "skip", "learn", "tips on the controls", "got it", "close")
    press(
        driver,
        "settings",
        "about",
        "close",
        "tab:1",
        "tab:0",
        "muted",
        "keys",
        "close",
        "alone",
        "game:pay-me",
    )
    proofread(driver, screens)


@reaches(
    "PlayTogether", "PlayAlone", "Setup", "RuleSets", "SeatDialog", "NewPerson", "DealNumber", "FamilyQuiz"
)
def test_setting_up(driver, screens):
    press(driver, "together")
    for game in families():
        glance(driver, f"game:{game.name}")
    press(driver, "back")
    press(driver, "alone", "game:pay-me", "seat 1")
    press_each(driver, "opponent:")
    press(driver, "rename", "done", "add person", "done")
    press_each(driver, "sharing:")
    press(driver, "rule sets", "rules:full-cycle")
    press(driver, *["add computer"] * 4, "deal number")
    driver.settle()
    driver.type("1;")
    press(driver, "use this number", "without")
    driver.app.push(FamilyQuiz(driver.app, lambda _: None))
    while driver.has("reply 1"):
        press(driver, "reply 1")
    press(driver, "done")
    proofread(driver, screens)


@reaches("HouseRules", "KeepRules", "Question")
@pytest.mark.parametrize("game", families(), ids=lambda game: game.name)
def test_house_rules(driver, screens, game):
    driver.app.change_settings(lineup=TOGETHER)
    press(driver, "alone", f"game:{game.name}", "house rules")
    editor = driver.app.scene
    press(driver, *filter(driver.has, ["more rules"]))
    for number, chapter in enumerate(editor.schema.chapters):
        press(driver, *filter(driver.has, [f"tab:{number}"]))
        for row, setting in enumerate(chapter.settings):
            editor.scroll.reveal(row)
            for option in (*setting.options[:3], *setting.options[-2:]):
                editor.rules = setting.set_to(game.rules, option.value)
                driver.app.refresh()
                driver.frame()
    press(driver, *filter(driver.has, ["reset"]), "keep these rules", "keep")
    glance(driver, "rename", "delete")
    press(driver, "done")
    proofread(driver, screens)


@reaches("Rulebooks", "Rulebook")
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_rule_books(driver, screens, game):
    press(driver, "learn", "rules", f"book:{game.name}")
    press(driver, *["next page"] * len(driver.app.scene.pages))
    proofread(driver, screens)


def try_everything(driver):
    """At a turn: whatever is refused, the dialogs and the hints."""
    table = driver.app.scene
    for target in driver.app.current_ui().targets:
        if target.press and not target.enabled:
            target.press()
            driver.frame()
    for _ in range(4):  # the first is asked about, and each one after it says more
        press(driver, *filter(driver.has, ["hint"]))
        driver.wait(0.2)
    return_to(driver, table)
    glance(driver, "log", "scores", "help")


def play_twice(driver, rules, players, title):
    """Once to the end, and once as far as a turn at which to try everything."""
    app = driver.app
    sit(driver, rules, players, title)
    play_until(driver, at=lambda name: name.endswith("summary") and glance(driver, "scores", "review"))
    driver.wait_until(lambda: app.scene.study.analysis.done)
    press(driver, "place 1")
    driver.wait_until(lambda: app.scene.study.report.done)
    glance(driver, "round 0")
    sit(driver, rules, players, title)
    table = app.scene
    play_until(driver, lambda: table.snapshot.moves_made > 6 and table.view.turn == 0)
    driver.settle()
    if app.current_ui().target("lift"):
        driver.lift_curtain()
    try_everything(driver)


SEATINGS = pytest.mark.parametrize("players", [ALONE, TOGETHER], ids=["alone", "with the curtain"])


@reaches("RummyTable", "_SeatQuestion", "Log", "ScoreSheet", "HelpDialog", "Standings")
@SEATINGS
def test_a_rummy(driver, screens, players):
    play_twice(driver, RUMMY, players, OURS.name)
    proofread(driver, screens)


@reaches("ChipTable", "Introduction")
@SEATINGS
@pytest.mark.parametrize("name", ["play-or-pay", "fan-tan", "michigan"])
def test_a_chip_game(driver, screens, name, players):
    game = game_named(name)
    play_twice(driver, replace(game.rules, hands=1), players, game.stored_title)
    proofread(driver, screens)


@reaches("Pause", "RulesInForce", "Players", "StandIn", "Latecomer", "WhoAsks", "Vote")
def test_the_pause_menu(driver, screens):
    sit(driver, replace(RUMMY, last_hand=7), TOGETHER)
    play_until(driver, lambda: driver.app.scene.view.turn is not None)
    press(driver, "menu", "in force")
    scroll_through(driver)
    press(driver, "close", "finish", "finish", "players", "latecomer 2")
    glance(driver, "sharing:open", "seat 0")
    press(driver, "close", "resume")
    play_until(driver, lambda: driver.has("next"))
    press(driver, "menu")
    glance(driver, "finish")
    press(driver, "players")
    glance(driver, "latecomer 2")
    press(driver, "close", "change rules", "question 6", "reply 1", "done", "asker 0")
    driver.wait_until(lambda: screen(driver) == "Vote")
    driver.wait(1)
    press(driver, "agree 1")
    driver.settle()
    proofread(driver, screens)


@reaches("Lobby", "_SeatRequest", "_BeforeTheDeal")
@pytest.mark.usefixtures("servers")
def test_the_phones_lobby(driver, screens):
    sit(driver, RUMMY, TOGETHER, phones=())
    press(driver, "listen")
    driver.wait(21)
    room = driver.app.scene.phones.room
    seated(room, NAMES[0])
    press(driver, "deal", "deal")
    driver.wait(1)
    Caller(room).say(do="sit", name=UNNAMED.name)
    driver.wait_until(lambda: driver.has("agree"))
    proofread(driver, screens)


@reaches()
@pytest.mark.parametrize("device", ["mouse", "keyboard", "gamepad"])
@pytest.mark.parametrize("game", [game.name for game in GAMES if game.course])
def test_a_tutorial(driver, screens, game, device):
    driver.device = device
    table = begin(driver, game)
    glance(driver, "menu")
    follow(driver, table)
    proofread(driver, screens)


def open_review(driver, game, seats):
    match, sitting = careless(game, seats)
    names = (UNNAMED.name, *NAMES)
    players = tuple(replace(each, name=name) for each, name in zip(sitting.players, names, strict=False))
    return review(driver, match, replace(sitting, players=players, title=OURS.name), 1)


@reaches("Review")
@pytest.mark.parametrize("game", ["quick-pay-me", "fan-tan", "michigan"])
def test_every_move_of_a_round_in_review(driver, screens, game):
    open_review(driver, game, 3)
    press(driver, "to the deal")
    while driver.has("next move"):
        press(driver, "next move")
    proofread(driver, screens)


@reaches("Comparison")
def test_the_mistakes_in_review(driver, screens):
    open_review(driver, "quick-pay-me", 2)
    for key in keys(driver, "choice "):
        press(driver, key, "show the answer", "show the answer")
    press(driver, "pin 1", "try it again")
    driver.settle()
    table = driver.app.scene
    table.host.move(0, table.view.legal_moves()[0], table.snapshot.position)
    driver.wait_until(lambda: screen(driver) == "Comparison")
    proofread(driver, screens)


@reaches("History", "PastMatch", "PlayerStatistics", "HeadToHead", "Unfinished")
def test_history_and_saved_matches(driver, screens):
    app = driver.app
    glance(driver, "history")
    for game, moves in (("quick-pay-me", None), ("fan-tan", None), ("quick-pay-me", 3), ("fan-tan", 3)):
        for players, assists in ((ALONE, ("hint", "take-back")), (TOGETHER, ("hint",)), (ALONE, ())):
            match_id = store(app, game, moves=moves, players=players, assists=assists)
            if moves is None:
                reviewed(app, match_id)
            driver.frame()
    press(driver, "unfinished")
    glance(driver, "give up 0")
    press(driver, "close", "history")
    driver.settle()
    glance(driver, *keys(driver, "match "))
    for person in keys(driver, "person:"):
        press(driver, person)
        press(driver, *keys(driver, "rating"), "back")
    press(driver, "head to head")
    driver.wait(1)
    press_each(driver, "tab:")
    press(driver, "with help")
    proofread(driver, screens)


@reaches("PeopleScreen", "Rename", "ChooseSamePerson", "OnScreenKeyboard")
def test_the_people(driver, screens):
    store(driver.app, players=TOGETHER)
    press(driver, "history", "people")
    press_each(driver, "person:")
    glance(driver, "rename")
    press(driver, "hide", "merge", f"other:{PEOPLE[0].person_id}", f"keep:{PEOPLE[0].person_id}", "rename")
    driver.app.push(OnScreenKeyboard(driver.app, driver.app.scene.field))
    press(driver, "shift", "accents")
    proofread(driver, screens)


@reaches("Calendar", "DayResult", "WhoPlays")
def test_the_daily_deal(driver, screens):
    enter(driver, "daily")
    glance(driver, "person")
    press(driver, "play")
    play_until(driver, lambda: screen(driver) == "DayResult")
    driver.wait_until(lambda: driver.has("copy"))
    press(driver, "copy", "back", "previous month")
    proofread(driver, screens)


@reaches(
    "PadSetup",
    "KeepingScore",
    "WhoCalled",
    "ScoreEntry",
    "Adjustments",
    "SettleIt",
    "PadMenu",
    "PlayedOn",
    "PadPeople",
    "WhereTheySit",
    "CatchUp",
    "FinishedPad",
)
def test_the_score_pad(driver, screens):
    driver.app.change_settings(lineup=PEOPLE[:2], game=RuleSet(OURS.name, RUMMY))
    press(driver, "keep score", "start", "enter", "caller 0", "write", "adjust", "adjustment false call")
    press(driver, "settle", "card 7H", "group 1", "card 4H", "card 5H", "card 6H", "back")
    press(driver, "key 7", "write", "anyway", "menu", "date", "close", "players", "join", "done", "after 0")
    press(driver, "use this number", "close", "enter", "caller 0", "key 5", "write", "key 5", "write")
    press(driver, "enter", "scores")
    proofread(driver, screens)


@reaches("Ladder")
def test_the_ladder(driver, screens):
    enter(driver, "ladder")
    press_each(driver, "rung ")
    press(driver, "play", "rung 0", "play")
    play_until(driver)
    driver.wait(1)
    press(driver, "climb")
    proofread(driver, screens)


@reaches("Puzzles", "PuzzleNumber")
def test_puzzles(driver, screens):
    enter(driver, "puzzles")
    glance(driver, "number")
    press(driver, "play")
    for _ in range(5):  # one of each kind
        driver.wait_until(lambda: driver.has("answer"))
        follow_the_answer(driver)
        go(driver, "next")
    proofread(driver, screens)
