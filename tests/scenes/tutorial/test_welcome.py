import pytest

from payme.main import main
from scenes.runtime.loop import Loop
from scenes.selftest.rig import driven_game
from tests.scenes.visits import go, screen

TIPS = {"mouse": "double-click a card", "keyboard": "D draws", "gamepad": "X draws"}


@pytest.fixture(params=TIPS)
def newcomer(request, tmp_path):
    with driven_game(tmp_path, device=request.param, welcomes=True) as driver:
        driver.app.change_settings(reduced_motion=True, text_size="largest")
        yield driver


def test_someone_who_does_not_know_the_game_is_taught_it(newcomer):
    assert "Do you know Pay Me?" in newcomer.words()
    newcomer.press("learn")
    newcomer.wait_until(lambda: "Your aim is" in newcomer.words())
    newcomer.press("skip tutorial")
    assert screen(newcomer) == "Title"


def test_someone_who_knows_it_is_asked_how_the_family_plays_and_given_three_tips(newcomer):
    go(newcomer, "known", *["reply 1"] * 9, "done")
    assert newcomer.app.settings.game.rules.ace_high
    assert TIPS[newcomer.device] in newcomer.words()
    assert "…" not in newcomer.words()
    newcomer.press("got it")
    assert screen(newcomer) == "Title"


def test_the_question_is_asked_at_each_launch_until_it_is_answered(tmp_path):
    screens = []
    for answers in (False, True, False):
        with driven_game(tmp_path, welcomes=True) as driver:
            screens.append(screen(driver))
            if answers:
                driver.stroke("back")
    assert screens == ["WelcomeDialog", "WelcomeDialog", "Title"]


def test_the_first_frame_does_not_wait_for_the_question(driver):
    app = driver.app
    app.scenes[:] = [type(app.scene)(app, welcomes=True)]
    app.step(0, [])
    assert screen(driver) == "Title"
    driver.frame()
    assert screen(driver) == "WelcomeDialog"


@pytest.mark.parametrize(("words", "shown"), [([], "WelcomeDialog"), (["--game", "pay-me"], "Title")])
def test_naming_a_game_on_the_command_line_skips_the_question(tmp_path, monkeypatch, words, shown):
    screens = []

    def leave_any_table(app):
        app.switch(None)
        app.step(1 / 60, [])
        screens.append(type(app.scene).__name__)

    for name, value in (("PAYME_HOME", tmp_path), ("SDL_VIDEODRIVER", "dummy"), ("SDL_AUDIODRIVER", "dummy")):
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(Loop, "run", leave_any_table)
    assert main(words) == 0
    assert screens == [shown]
