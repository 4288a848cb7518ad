from itertools import combinations

import pytest
from msgspec.structs import replace

from game.analysis.review import Analysis
from game.chips.moves import Play
from game.core.cards import DECK
from game.rummy.moves import DRAW, TAKE, Discard, LayDown
from game.text.numbers import points
from scenes.match.launch import open_table
from scenes.review.screen import Review
from scenes.review.study import Study
from tests.game.careless import careless, close_call
from tests.scenes.tables import counted, hosted
from tests.scenes.visits import CROWD, go, screen
from tools.checks import match_of


def review(driver, match, sitting, number=0):
    """The Review screen, once its analysis is done."""
    scene = Review(Study(driver.app, hosted(driver.app, match, sitting)), number)
    driver.app.push(scene)
    driver.wait_until(lambda: scene.study.analysis.done)
    driver.settle()
    return scene


def at_the_summary(driver, match, sitting):
    host = hosted(driver.app, match, sitting, driver.app.data.new_save())
    open_table(driver.app, host)
    driver.wait_until(lambda: counted(driver))
    driver.settle()
    return host


def at_a_mistake(driver, kinds, **how):
    """Review, standing before a marked move of one of those kinds."""
    scene = review(driver, *careless(**how))
    for number in range(len(scene.playback.rounds)):
        for each in scene.study.analysis.choices(number, 0):
            if each.verdict.is_clearly_worse and isinstance(each.decision.move, kinds):
                scene.playback.open_round(number)
                scene.playback.go(each.decision.place)
                driver.app.refresh()
                driver.settle()
                return each
    raise AssertionError("This match has no such mistake.")


def faces(driver):
    return driver.app.current_ui().faces


def test_the_summary_opens_its_own_round_and_the_earlier_ones(hands):
    at_the_summary(hands, *careless())
    hands.press("review")
    assert "Round 2 of 5" in hands.words()
    assert not hands.has("next round")
    hands.press("previous round")
    assert "dealt round 1" in hands.words()
    hands.stroke("back")
    assert counted(hands)


@pytest.mark.parametrize("game", ["quick-pay-me", "three-thirteen", "play-or-pay", "fan-tan", "michigan"])
def test_every_moment_shows_every_hand_and_says_what_happened(driver, game):
    driver.app.change_settings(reduced_motion=True)
    scene = review(driver, *careless(game, 4, 1))
    for place, moment in enumerate(scene.playback.rounds[0]):
        assert scene.playback.place == place
        assert {card for seat in range(4) for card in moment.view(seat).hand} <= set(faces(driver))
        assert str(moment.events[0].tell(scene.board.names))[:-1] in driver.words() or not place
        driver.stroke(".")
    assert not driver.has("next move")


def test_michigans_dead_hand_is_face_up_too(driver):
    review(driver, *careless("michigan", 3, 1))
    assert set(faces(driver)) == set(DECK)


def test_each_device_steps_plays_and_pauses(hands):
    playback = review(hands, *careless()).playback
    go(hands, "next move", "next move", "previous move")
    assert "Move 1 of" in hands.words()
    hands.press("play or pause")
    hands.wait_until(lambda: playback.place == 3)
    hands.press("play or pause")
    hands.wait(3)
    assert playback.place == 3
    hands.press("play or pause")
    hands.wait_until(lambda: not playback.playing)
    assert playback.place == playback.last


def test_the_scrubber_follows_a_drag_and_the_arrows(driver):
    playback = review(driver, *careless()).playback
    track = driver.target("track").area
    driver.drag(track.center, (track.right + 5, track.centery))
    assert playback.place == playback.last
    driver.focus("scrubber")
    driver.stroke("left")
    assert playback.place == playback.last - 1


def test_every_choice_has_a_grade_and_a_cost_and_experts_move_waits_until_it_is_asked_for(hands):
    scene = review(hands, *careless())
    assert {"good", "inaccuracy", "mistake"} == {each.verdict.grade for each in scene.choices.listed[2:6]}
    for row, (_, verdict) in enumerate(scene.choices.listed[2:6], 2):
        hands.press(f"choice {row}")
        cost = f"Gives away {points(verdict.cost)}" if verdict.cost else "Gives nothing away"
        assert f"{verdict.grade.title()} {cost}" in hands.words() and hands.has("try it again")
        assert "You played" not in hands.words()
        hands.press("show the answer")
        assert "You played" in hands.words() and str(verdict.reason) in hands.words()
        hands.press("show the answer")


def test_one_button_leads_round_every_inaccuracy_and_mistake_of_the_match(driver):
    scene = review(driver, *careless())
    every = [each for number in (0, 1) for each in scene.study.analysis.choices(number, 0)]
    worse = [each for each in every if each.verdict.is_clearly_worse]
    for each in (*worse, worse[0]):
        driver.stroke("n")
        assert scene.choices.here is each


def test_a_match_without_a_mistake_has_nothing_pinned(driver):
    review(driver, *careless(level="expert"))
    assert driver.has("choice 0") and not driver.has("pin 1") and not driver.has("onward")


def test_a_card_in_a_chip_game_can_be_tried_again(driver):
    _, verdict = at_a_mistake(driver, Play, game="fan-tan", seats=3, rounds=1)
    go(driver, "show the answer", "try it again")
    driver.settle()
    assert "Hand 1 again" in driver.words()
    table = driver.app.scene
    table.host.move(0, verdict.better, table.snapshot.position)
    driver.wait_until(lambda: "That’s the move!" in driver.words())
    assert f"Gives away {verdict.cost:g} chip" in driver.words()


def test_an_inaccuracy_is_named_and_making_it_again_is_not_praised(driver):
    scene = review(driver, *close_call(), 2)
    go(driver, "pin 1")
    assert "Inaccuracy Gives away 2.4 points" in driver.words()
    played = scene.choices.here.decision.move
    driver.press("try it again")
    driver.settle()
    go(driver, f"card {driver.app.scene.cards.number_of(played.card)}", "discard")
    driver.settle()
    assert "The same as before" in driver.words()


def test_a_second_try_shows_only_what_that_seat_saw_even_with_open_hands(driver):
    match, sitting = careless(seats=3, people=3)
    scene = review(driver, match, replace(sitting, sharing="open"))
    go(driver, "coach 0", "pin 1")
    view, seen = scene.choices.here.decision.view, set()
    driver.target("try it again").press()
    driver.after_frame = lambda: seen.update(faces(driver))
    driver.wait(3)
    assert set(view.hand) <= seen <= {*view.hand, *view.pile}
    assert not driver.has("hint")


def test_a_second_try_is_set_beside_the_move_made_and_the_better_one(hands):
    decision, verdict = at_a_mistake(hands, Discard, rounds=5)
    hands.press("try it again")
    table = hands.app.scene
    for move, title in ((decision.move, "The same as before"), (verdict.better, "That’s the move!")):
        hands.settle()
        if table.cards.selected:
            hands.stroke("back")
        go(hands, f"card {table.cards.number_of(move.card)}", "discard")
        hands.settle()
        assert title in hands.words()
        assert f"Gives away {points(verdict.cost)}" in hands.words()
        hands.press("try another" if move == decision.move else "back to review")
    assert screen(hands) == "Review"
    assert str(verdict.reason) in hands.words()


def test_a_draw_can_be_tried_again_by_dragging(driver):
    _, verdict = at_a_mistake(driver, (type(DRAW), type(TAKE)), rounds=5)
    driver.press("try it again")
    driver.wait(2)
    driver.drag(
        driver.spot("stock" if verdict.better == DRAW else "pile"), driver.app.scene.layout.hand.center
    )
    driver.settle()
    assert "That’s the move!" in driver.words()


def test_a_lay_down_can_be_tried_again(driver):
    match, sitting = careless(rounds=5)
    while not isinstance(match.move, LayDown) or match.previous.public.turn != 0:
        match = match.previous
    view = match.previous.view(0)
    cheapest = min(view.discards(), key=view.round_rules.points)
    review(driver, match.previous.play(LayDown((), (), cheapest)), sitting, view.round - 1)
    last = len(driver.app.scene.choices.marked)
    go(driver, f"pin {last}", "try it again")
    driver.settle()
    driver.app.scene.cards.lay_out(view.best_lay_down())
    driver.app.refresh()
    driver.press("discard")
    assert "That’s the move!" in driver.words()
    assert "Lay down for" in driver.words()


def test_nothing_in_review_changes_the_match_or_its_save(driver):
    app = driver.app
    host = at_the_summary(driver, *careless())
    match, sitting, before = match_of(host), host.sitting, app.data.unfinished()
    go(driver, "review", "previous round")
    driver.wait_until(lambda: driver.has("pin 1"))
    go(driver, "pin 1", "try it again")
    driver.settle()
    go(driver, "sort")
    app.scene.cards.move(app.scene.view.legal_moves()[0])
    driver.settle()
    go(driver, "back to review", "back")
    assert counted(driver)
    assert (match_of(host), host.sitting, app.data.unfinished()) == (match, sitting, before)


def test_closing_review_in_mid_match_stops_its_analysis(driver, monkeypatch):
    scene = Review(Study(driver.app, hosted(driver.app, *careless(rounds=5))))
    driver.app.push(scene)
    driver.frame()
    assert "Analysing" in driver.words()
    driver.stroke("back")
    asked = []
    monkeypatch.setattr(driver.app.worker, "think", lambda *job: asked.append(job))
    driver.wait(1)
    assert not asked and not scene.study.analysis.done


def test_the_analysis_finishes_and_is_saved_after_the_player_has_left(driver):
    app = driver.app
    match, sitting = careless(rounds=5)
    at_the_summary(driver, match, sitting)
    driver.target("next").press()
    driver.wait_until(lambda: screen(driver) == "Standings")
    driver.stroke("back")
    assert screen(driver) == "Title" and app.data.matches().finished[0].losses is None
    driver.wait_until(lambda: not app.chores)
    analysis = Analysis(match, careless()[1], app.worker)
    while not analysis.done:
        analysis.update()
    [summary] = app.data.matches().finished
    assert summary.losses == analysis.losses() != ()
    assert summary.assists == ()


@pytest.mark.parametrize(
    ("game", "rules"), [("full-cycle", {"first_hand": 14}), ("michigan", {}), ("fan-tan", {})]
)
def test_eight_long_names_fit_in_the_largest_text_and_then_nothing_is_drawn(driver, game, rules):
    app = driver.app
    app.change_settings(text_size="largest")
    match, sitting = careless(game, 8, 1, 8, "greedy", **rules)
    scene = review(driver, match, replace(sitting, players=CROWD))
    keys = ["next move", "to the end", *(_ask_for_an_answer(scene) if scene.choices else [])]
    for key in keys:
        driver.press(key)
        driver.settle()
        # The tags on wild cards and on the answer's cards are meant to lie over things.
        said = [(text, area) for text, area in app.ui.words if len(text) > len("Played")]
        assert all(app.ui.area.inflate(-20, -20).contains(area) for _, area in said)
        assert not [
            (a, b) for (a, one), (b, two) in combinations(said, 2) if one.inflate(0, -1).colliderect(two)
        ]
        assert not app.step(1 / 60, [])


def _ask_for_an_answer(scene):
    seat = next(
        each.decision.seat for each in scene.study.analysis.judged(0) if each.verdict.is_clearly_worse
    )
    return [f"coach {seat}", "pin 1", "show the answer"]


def test_among_people_no_mistake_is_listed_until_that_person_asks(hands):
    scene = review(hands, *careless(seats=3, people=3))
    assert not hands.has("choice 0") and not hands.has("pin 1")
    hands.press("coach 0")
    assert {each.decision.seat for each in scene.choices.marked} == {0}
    hands.press("someone else")
    assert not hands.has("choice 0") and not hands.has("pin 1")
