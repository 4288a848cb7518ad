import pytest
from msgspec.structs import replace

from game.ai.rummy import BOTS
from game.analysis.arena import play_out
from game.catalog import game_named, new_match
from game.players.lines import LINES
from game.players.rivals import RIVALS
from game.players.sitting import Player, Sitting, rival_player
from game.solo.voices import Voices
from scenes.match.launch import start_match

GREETING = "Can I play? I know the rules!"


def sitting_of(seats):
    return Sitting("Pay Me", (Player("Nan", "fox"), *map(rival_player, list(RIVALS)[: seats - 1])))


def dealt_with(driver, seats, game="pay-me"):
    driver.app.mark_seen(game)
    start_match(driver.app, game_named(game).rules, sitting_of(seats))
    table = driver.app.scene
    driver.wait_until(lambda: table.view.round and not (table.dealing or table.announcer.has_banner))
    driver.wait(0.3)
    return table


def test_every_rival_has_lines_of_its_own():
    lines = [str(line) for key in RIVALS for some in LINES[key].values() for line in some]
    assert len(set(lines)) == len(lines) == 7 * len(RIVALS)


def test_no_line_comes_twice_in_a_match_and_hearing_it_move_by_move_is_the_same_as_catching_up():
    rules, sitting = replace(game_named("pay-me").rules, last_hand=9), sitting_of(3)
    match, voices, said = play_out(new_match(rules, 3, 2), [BOTS["greedy"]] * 3), Voices(), []
    for step in match.steps()[1:]:
        start = len(step.public.history) - len(step.events)
        said += filter(None, [voices.hear(step.public, sitting, start)])
    assert len(said) == len({str(line) for _, line in said}) > 7 and 0 not in dict(said)
    late = Voices()
    for view in match.round_ends():
        late.hear(view, sitting)
    assert late._said == voices._said


@pytest.mark.parametrize(("seats", "size"), [(2, "normal"), (2, "largest"), (4, "large")])
def test_a_rival_greets_the_table_for_a_moment_and_covers_no_words(driver, seats, size):
    driver.app.change_settings(text_size=size)
    dealt_with(driver, seats)
    words = driver.app.current_ui().words
    spoken = [area for text, area in words if len(text) > 5 and text in GREETING]
    assert GREETING in driver.words()
    assert all(len(area.inflate(0, -6).collidelistall([at for _, at in words])) == 1 for area in spoken)
    driver.wait(4.5)
    assert GREETING not in driver.words()


def test_the_switch_keeps_them_quiet(driver):
    driver.app.change_settings(rivals_speak=False)
    dealt_with(driver, 2)
    assert GREETING not in driver.words()
