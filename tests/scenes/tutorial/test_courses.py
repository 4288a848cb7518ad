from contextlib import suppress
from functools import partial
from itertools import combinations

import pytest

from game.catalog import GAMES
from game.core.chance import Chance
from game.core.interface import DEAL
from game.core.tutorial import LEARNER
from game.players.sitting import Player
from scenes.selftest.driver import Stuck
from scenes.tutorial.coach import NEXT, SKIP, arrow_room
from tests.scenes.tables import counted
from tests.scenes.tutorial.learner import begin, follow, obey, wait_for_the_coach
from tests.scenes.visits import go, screen
from tools.checks import match_of

SCORES = {"pay-me": (5, 45), "play-or-pay": (22, 18)}
each_course = pytest.mark.parametrize("game", [game.name for game in GAMES if game.course])


def quickly(driver, game, **settings):
    driver.app.change_settings(speed="instant", **settings)
    return begin(driver, game)


def go_as_far_as(driver, table, what):
    wait_for_the_coach(driver, table)
    while driver.app.scene is not table or counted(driver) or table.mode.step.what != what:
        obey(driver, table)
        wait_for_the_coach(driver, table)


def graduated(driver, table):
    return (
        f"Now you know {table.mode.game.title}" in driver.words()
        and table.view.scores == SCORES[table.mode.game.name]
    )


@each_course
@pytest.mark.parametrize("text_size", ["normal", "largest"])
def test_doing_as_the_coach_says_finishes_the_course_and_leads_to_a_match(hands, game, text_size):
    table, seen = quickly(hands, game, text_size=text_size), set()

    def read_the_card():
        assert f"Lesson {table.view.round} of {len(table.mode.lessons.course.lessons)}" in hands.words()
        if hands.app.scene is table:
            seen.add(table.mode.step)
            assert str(table.mode.lessons.worded(table.mode.step.say)) in hands.words()
            assert str(table.mode.cue.how) in hands.words()
            assert ("Click" in str(table.mode.cue.how)) == (
                hands.device == "mouse" and table.mode.step.task != "read"
            )
            words, coach = hands.app.current_ui().words, hands.target("coach").area
            on_the_card = [area for _, area in words if coach.contains(area)]
            assert not any(one.colliderect(other) for one, other in combinations(on_the_card, 2))
            assert not any(coach.colliderect(place.name) for place in table.layout.seats.values())
            assert not [text for text, area in words if coach.colliderect(area) and not coach.contains(area)]
            if table.mode.cue.key and not table.mode.aim:  # no room, so the focus or the words must do
                assert table.focus == table.mode.cue.key or table.mode.step.task == "read"
            elif table.mode.cue.key:
                arrow = arrow_room(*table.mode.aim)
                assert not arrow.colliderect(coach)
                assert not [text for text, area in words if area.colliderect(arrow)]
                assert not hands.target("coach").area.colliderect(hands.target(table.mode.cue.key).area)

    follow(hands, table, read_the_card)
    assert graduated(hands, table)
    assert seen == {step for lesson in table.mode.lessons.course.lessons for step in lesson.steps}
    assert not hands.app.data.unfinished()
    hands.press("play")
    assert hands.app.scene.host._save
    assert hands.app.scene.view.rules == table.mode.game.rules


@each_course
def test_every_other_move_at_every_step_gets_a_reason_and_changes_nothing(driver, game):
    table, refused = quickly(driver, game), []

    def try_everything_else():
        if driver.app.scene is not table:
            return
        step, match = table.mode.step, match_of(table.host)
        wanted = step.task == "move" and table.mode.game.engine.read_move(step.what)
        for move in (*match.view(LEARNER).legal_moves(), DEAL):
            if not (wanted and move.amounts_to(wanted)):
                table.do(partial(table.host.move, LEARNER, move, table.snapshot.position))
                assert match_of(table.host) is match
                reason = refused[-1]
                assert str(reason).endswith(".")
                driver.app.refresh()
                assert str(reason) in driver.words()

    refuse = table.refuse
    table.refuse = lambda reason: (refused.append(reason), refuse(reason))
    follow(driver, table, try_everything_else)
    assert graduated(driver, table)


@each_course
def test_pressing_anything_at_all_never_strands_the_learner(hands, game):
    app, chance = hands.app, Chance("fidget", hands.device)
    hands.app.data.change_person(Player("Player 1", "fox"), help="all")
    table, fidgeted = quickly(hands, game, call_glow=False), set()

    def fidget():
        if app.scene is not table or table.mode.step in fidgeted:
            return
        fidgeted.add(table.mode.step)
        for _ in range(6):
            keys = [each.key for each in app.current_ui().targets if each.focusable and each.key != SKIP]
            with suppress(Stuck):
                hands.press(chance.choice(keys))
            if counted(hands):
                break
            if app.scene is not table:
                hands.stroke("back")
        wait_for_the_coach(hands, table)

    follow(hands, table, fidget)
    assert graduated(hands, table)


def test_the_wrong_pile_gets_the_coachs_reason_and_so_does_hint(hands):
    table = quickly(hands, "pay-me")
    go_as_far_as(hands, table, "draw")
    hands.press("pile")
    assert "The J♦ goes with nothing you hold" in hands.words()
    hands.wait(5)
    assert "The J♦ goes with nothing you hold" not in hands.words()
    hands.press("hint")
    assert "The J♦ goes with nothing you hold" in hands.words()
    assert not table.view.has_drawn


def test_the_coach_points_out_a_wild_that_stands_for_itself(driver):
    table = quickly(driver, "pay-me")
    go_as_far_as(driver, table, "meld 0")
    assert "that 5♣ stands for itself" in driver.words()
    assert "itself" in [text for text, _ in driver.app.current_ui().words]


def test_a_discard_and_a_lay_off_can_be_dragged(driver):
    table = quickly(driver, "pay-me")
    for what, place in (("discard KS", "pile"), ("3C", "meld 0")):
        go_as_far_as(driver, table, what)
        driver.drag(driver.spot(table.mode.cue.key), driver.spot(place))
        wait_for_the_coach(driver, table)
        assert table.mode.step.what != what


def test_auto_makes_only_the_moves_that_teach_nothing(driver):
    table, seen = quickly(driver, "play-or-pay", auto_forced=True), []
    follow(driver, table, lambda: seen.append(table.mode.step))
    assert [step for step in table.mode.lessons.lesson.steps if step not in seen] == list(
        table.mode.lessons.lesson.steps[6:8]
    )


@each_course
@pytest.mark.parametrize("way_out", [(SKIP,), ("menu", "leave")])
def test_a_tutorial_can_be_skipped_even_during_the_deal(hands, game, way_out):
    begin(hands, game)
    go(hands, *way_out)
    assert screen(hands) == "Title"


@each_course
def test_the_arrow_comes_to_rest_and_then_nothing_is_drawn(driver, game):
    table = begin(driver, game)
    wait_for_the_coach(driver, table)
    driver.press(NEXT)
    assert driver.app.ui.moving
    driver.wait(5)
    assert not driver.app.step(1 / 60, [])


@each_course
def test_a_lesson_can_be_reviewed_from_its_scores(driver, game):
    table = quickly(driver, game)
    wait_for_the_coach(driver, table)
    while not counted(driver):
        obey(driver, table)
        wait_for_the_coach(driver, table)
    assert str(table.mode.lessons.worded(table.mode.lessons.lesson.moral)) in driver.words()
    driver.press("review")
    driver.wait(1)
    assert screen(driver) == "Review"
    driver.stroke("back")
    follow(driver, table)
    assert graduated(driver, table)


def test_only_the_pile_that_the_coach_asks_for_glows(driver, monkeypatch):
    glowing, checked = [], set()
    monkeypatch.setattr("scenes.rummy.middle.draw_drop_glow", lambda ui, area, *_: glowing.append(area))
    table = quickly(driver, "pay-me")

    def look_at_the_piles():
        if driver.app.scene is table and not table.view.has_drawn:
            glowing.clear()
            driver.app.refresh()
            piles = [key for key in ("stock", "pile") if driver.target(key).area.collidelist(glowing) >= 0]
            asked = table.mode.step.task == "move"
            assert piles == ([table.mode.cue.key] if asked else [])
            checked.add(asked)

    follow(driver, table, look_at_the_piles)
    assert checked == {True, False}
