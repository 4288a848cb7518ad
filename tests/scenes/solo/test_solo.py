from contextlib import closing
from datetime import date

import pygame
import pytest
from msgspec.structs import replace

from game.analysis.arena import play_out
from game.catalog import new_match
from game.core.cards import write_cards
from game.players.sitting import Player
from game.solo import daily, ladder
from game.solo.tiers import TIERS
from game.storage.data_folder import DataFolder
from game.storage.progress import Progress
from game.storage.record import record_of
from scenes.match.launch import standings
from scenes.selftest.match import play_until
from scenes.selftest.solo import NAME, enter, follow_the_answer, play_daily, play_ladder, play_marathon, solve
from scenes.solo.day_result import DayResult
from scenes.solo.puzzles import practise
from scenes.widgets.panels import page_area
from tests.scenes.looks import faint_text, misplaced_text, out_of_reach
from tests.scenes.tables import hosted, key
from tests.scenes.visits import CROWD, go, label, screen
from tools.fuzz import samples
from tools.sample_matches import played, start

DAY = date(2026, 12, 26)


def on(driver, day=DAY):
    driver.app.today = lambda: day
    driver.app.change_settings(speed="instant", reduced_motion=True)
    return driver


def to_puzzle(driver, number):
    enter(on(driver), "puzzles")
    driver.press("number")
    driver.type(number)
    driver.press("use this number")
    driver.wait_until(lambda: driver.has("answer"))
    driver.settle()
    return driver.app.scene


@pytest.mark.parametrize("mode", ["daily", "ladder", "puzzles"])
def test_each_page_is_legible_at_the_largest_text_and_in_reach_of_every_device(hands, mode, monkeypatch):
    on(hands).app.change_settings(text_size="largest", lineup=(CROWD[0],))
    enter(hands, mode)
    assert CROWD[0].name.split()[0] in hands.words()
    assert not misplaced_text(hands.app)
    assert not (faint_text(hands, monkeypatch) if hands.device == "mouse" else out_of_reach(hands))


def test_a_daily_deal_is_played_compared_copied_and_kept_on_the_calendar(driver):
    assert play_daily(on(driver), lambda _: None)
    result = driver.app.scene
    ours, experts = result.totals
    assert f"You scored {ours}" in driver.words() and not misplaced_text(driver.app)
    assert str(daily.place_message(driver.app.data.matches().challenges[0].places)) in driver.words()
    driver.press("copy")
    assert pygame.scrap.get_text().startswith("Pay Me daily deal, 26 Dec 2026")
    number, difference = next(
        (at, each.difference) for at, each in enumerate(result.rounds) if each.difference
    )
    driver.press(f"look {number}")
    assert driver.app.scene.playback.position.view(0) == difference.view
    go(driver, "back", "open")
    driver.wait_until(lambda: "You gave away" in driver.words())
    go(driver, "done", "again")
    play_until(driver, lambda: screen(driver) == "DayResult")
    driver.wait_until(lambda: "In practice" in driver.words())
    assert not driver.has("copy")
    driver.press("back")
    assert str(driver.target("play").label) == "See the result" and "1 in a row" in driver.words()
    assert driver.app.scene.results.first[DAY].par == experts


def test_a_day_that_was_left_is_carried_on_from_the_calendar_and_play_still_deals_in_one_press(driver):
    enter(on(driver), "daily")
    go(driver, "previous month", "day 2026-11-03", "play")
    table = driver.app.scene
    driver.wait_until(lambda: table.my_turn)
    go(driver, "stock")
    hand = table.view.hand
    assert not driver.has("hint") and not driver.has("undo")
    driver.press("menu")
    assert not any(map(driver.has, ("players", "finish", "change rules")))
    driver.press("leave")
    assert str(driver.target("play").label) == "Play"
    enter(driver, "daily")
    assert not driver.has("day 2026-12-27") and not driver.has("next month")
    go(driver, "previous month", "day 2026-11-03", "play")
    assert driver.app.scene.view.hand == hand


def test_a_month_earns_its_medal_with_its_last_day(driver):
    enter(on(driver), "daily")
    done = samples.daily_deal()
    (folder := driver.app.data.folder / "history").mkdir(parents=True)
    (folder / "a.json").write_bytes(done.encoded())
    (day,) = driver.app.data.matches().challenges
    for days, said in ((29, "to earn its medal"), (30, "you played every day")):
        month = [replace(day, daily=date(2026, 11, number + 1)) for number in range(days)]
        driver.app.scene.results = daily.DailyResults(month, day.players[0].person_id)
        go(driver, "previous month", "medal")
        driver.wait_until(lambda said=said: said in driver.words(), 10)
        driver.press("next month")


@pytest.mark.parametrize(
    ("places", "said"),
    [
        ((1, 2, 3), "first at"),
        ((1, 1, 3), "shared first"),
        ((2, 2, 1), "shared second"),
        ((3, 1, 1), "third"),
    ],
)
def test_a_days_place_allows_for_ties(places, said):
    assert said in str(daily.place_message(places))


def test_a_clock_that_cannot_be_right_is_named_and_a_deal_can_still_be_played(driver):
    enter(on(driver, date(1970, 1, 1)), "daily")
    assert "clock says 1 Jan 1970" in driver.words() and not misplaced_text(driver.app)
    driver.press("play")
    assert driver.app.scene.host.sitting.daily == date(2026, 1, 1)


def test_the_calendar_turns_over_at_midnight(driver):
    enter(on(driver), "daily")
    on(driver, date(2026, 12, 27)).frame()
    driver.press("play")
    assert driver.app.scene.host.sitting.daily == date(2026, 12, 27)


def test_a_ladder_win_opens_the_next_rung_for_that_person_alone(driver):
    family = (Player("Nan", "cat"), Player("Jo", "bee"))
    driver.app.change_settings(lineup=family)
    driver.app.data.change_people(lambda people: people.seated(family))
    assert play_ladder(on(driver), lambda _: None)
    driver.wait(1)
    driver.press("climb")
    assert "Won 1, lost 0" in driver.words() and "Hoards the riches" in driver.words()
    go(driver, "rung 2", "play")
    assert "Beat Baron Otto first." in driver.words() and screen(driver) == "Ladder"
    go(driver, "person", "done")
    assert "1 of 7 beaten" in driver.words()
    go(driver, "person", "known:Jo")
    assert "0 of 7 beaten" in driver.words() and driver.app.settings.lineup == family


def test_a_mistake_in_a_finished_match_comes_back_as_a_puzzle_until_it_is_put_right(driver):
    match, sitting = start("quick-pay-me", 2, 4)
    match = play_out(match, [match.engine.computer_players().bots[name] for name in ("random", "greedy")])
    sitting = replace(sitting, players=(Player(NAME, "fox"), sitting.players[1]))
    host = hosted(driver.app, match, sitting, driver.app.data.new_save())
    driver.app.push(standings(driver.app, host))
    driver.wait_until(lambda: driver.app.scene.study.analysis.done)
    driver.press("back")
    enter(on(driver), "puzzles")
    assert label(driver, "mistakes") == "Your own mistakes (3)"
    driver.press("mistakes")
    assert "From your match of" in driver.words() and not misplaced_text(driver.app)
    follow_the_answer(driver)
    driver.press("leave")
    assert label(driver, "mistakes") == "Your own mistakes (3)"
    driver.press("mistakes")
    solve(driver)
    driver.press("leave")
    assert driver.has("mistakes") and label(driver, "mistakes") == "Your own mistakes (2)"


def test_a_puzzle_makes_no_meld_for_the_player_and_a_wrong_try_can_be_tried_again(driver):
    table = to_puzzle(driver, "101")
    assert not table.cards.hand.melds and not driver.app.ui.target("arrange")
    assert not misplaced_text(driver.app) and "Sort by suit" in driver.words()
    go(driver, key(table, "9S"), "discard")
    assert "You could have called" in driver.words() and len(table.view.hand) == 8
    follow_the_answer(driver)
    assert "Every card that you keep is in a meld." in driver.words()
    assert driver.app.data.progress(NAME) == Progress(NAME.lower(), ("101",), ("101",))
    driver.stroke("press")
    assert "Puzzle 105" in driver.words()


def test_the_answer_is_played_out_a_step_at_a_time(driver):
    table = to_puzzle(driver, "303")
    driver.app.change_settings(speed="normal")
    driver.stroke("h")
    laid = []
    while not table.snapshot.advice:
        driver.frame(0.1)
        laid.append(len(table.cards.hand.melds) + len(table.cards.hand.staged))
    assert list(dict.fromkeys(laid)) == list(range(len(table.snapshot.advice.move.parts) + 1))
    assert write_cards(table.cards.hand.faces(table.cards.chosen)) == "AC"


def test_a_solve_is_cheered_on_the_table_and_the_fifth_star_leads_to_the_next_tier(driver):
    driver.app.data.add_progress(Progress(NAME, ("102", "103", "104", "105")))
    table = to_puzzle(driver, "101")
    driver.app.change_settings(speed="normal")
    solve(driver)
    assert driver.app.scene is table and "Solved! Five stars! On to Easy." in driver.words()
    driver.press("next")
    assert f"Puzzle {TIERS[1].offered()[0]}" in driver.words()


def test_a_missed_puzzle_comes_back_until_it_is_solved_with_no_slip(driver):
    to_puzzle(driver, "103")
    follow_the_answer(driver)
    go(driver, "leave", "mistakes")
    assert "Puzzle 103" in driver.words()
    solve(driver)
    driver.press("next")
    assert screen(driver) == "Puzzles" and not driver.has("mistakes")


@pytest.mark.parametrize(
    ("kind", "title"),
    [
        ("draw", "Take or draw?"),
        ("discard", "Best discard"),
        ("call", "Can you call?"),
        ("lay-down", "Leave "),
    ],
)
def test_another_screen_opens_puzzles_of_one_kind(driver, kind, title):
    on(driver).app.mark_seen("who plays alone")
    practise(driver.app, kind)
    for _ in range(2):
        driver.settle()
        assert title in driver.words()
        solve(driver)
        driver.press("next")


def test_a_marathon_ends_at_the_third_miss_names_each_and_keeps_the_best(driver):
    assert play_marathon(on(driver), lambda _: None)
    missed = driver.app.data.progress(NAME).missed
    assert [key[0] for key in missed] == ["2"] * 3 and not misplaced_text(driver.app)
    assert all(f"Puzzle {key}: You asked for the answer." in driver.words() for key in missed)
    driver.press("leave")
    assert "Your best: 5" in driver.words() and "Your own mistakes (3)" in driver.words()


def test_any_rival_can_be_seated_once_in_any_game_and_the_levels_stay(hands):
    go(hands, "alone", "game:michigan", "seat 1", "opponent:robin")
    assert "Sir Robin is already at this table." in hands.words()
    go(hands, "opponent:vera", "done", "seat 2", "opponent:expert", "done", "add computer", "deal")
    players = hands.app.scenes[1].host.sitting.players
    assert [(each.name, each.bot) for each in players[1:]] == [
        ("Queen Vera", "vera"),
        ("Duke Hugo", "expert"),
        ("Old Silas", "silas"),
    ]


def with_a_played_day(driver, record):
    (folder := driver.app.data.folder / "history").mkdir(parents=True)
    (folder / "a.json").write_bytes(record.encoded())
    on(driver, samples.TODAY).app.change_settings(lineup=(samples.PERSON,))
    enter(driver, "daily")
    driver.press("play")


def test_a_played_day_whose_moves_are_damaged_is_carried_on_and_not_scored(driver):
    record = samples.daily_deal()
    with_a_played_day(driver, replace(record, moves=record.moves[:-3]))
    assert screen(driver) == "Calendar" and "stops before the end" in driver.words()
    driver.wait_until(lambda: driver.has("play"))
    assert str(driver.target("play").label) == "Carry on"


def test_another_game_filed_as_a_daily_deal_leaves_the_day_to_be_played(driver):
    match = played(new_match(samples.HOUSE, 3, 1))
    with_a_played_day(driver, record_of(match, samples.daily_deal(0).about.sitting))
    host = driver.app.scene.host
    assert (host.public.rules, host.sitting.daily, host.sitting.assists) == (daily.RULES, samples.TODAY, ())


def with_ladder_matches(driver, *records):
    (folder := driver.app.data.folder / "history").mkdir(parents=True)
    for number, record in enumerate(records):
        (folder / f"{number}.json").write_bytes(record.encoded())
    driver.press("history")


def test_a_ladder_matchs_cards_are_played_again_as_practice_apart_from_the_rung(driver):
    with_ladder_matches(driver, samples.ladder_match())
    go(driver, "match 0", "play these cards again")
    driver.wait_until(lambda: driver.app.scene.view.round)
    go(driver, "menu", "leave")
    matches = driver.app.data.matches()
    assert [(each.title, each.assists) for each in matches.unfinished] == [
        ("Ladder practice", ("deal-number",))
    ]
    assert ladder.rungs(matches.challenges, samples.PERSON.name)[0].waiting is None


def test_a_rematch_from_history_carries_on_the_match_that_waits_on_that_rung(driver, dealt):
    waiting = samples.ladder_match(9)
    with_ladder_matches(driver, samples.ladder_match(), waiting)
    go(driver, "match 0", "open", "rematch")
    assert dealt[0]._save.record.identity == waiting.identity


def test_a_rematch_says_so_if_the_waiting_match_is_open_in_another_window(driver):
    with_ladder_matches(driver, samples.ladder_match(), samples.ladder_match(9))
    with closing(DataFolder(driver.app.data.folder)) as other:
        other.open("matches/1.json")
        go(driver, "match 0", "open", "rematch")
        assert screen(driver) == "Standings" and "open in another Pay Me window" in driver.words()


def test_a_press_too_many_does_not_skip_the_days_result(driver, monkeypatch):
    driver.device = "keyboard"
    enter(on(driver), "daily")
    driver.press("play")
    with monkeypatch.context() as slow:
        slow.setattr(DayResult, "update", lambda *_: None)
        play_until(driver, lambda: screen(driver) == "DayResult")
        driver.wait(1)
        driver.stroke("press")
        assert "Expert is playing your cards." in driver.words()
    driver.wait_until(lambda: driver.has("copy"))
    assert driver.app.scene.focus == "copy"


def test_the_buttons_under_the_puzzles_are_as_wide_as_their_paper(driver):
    enter(driver, "puzzles")
    buttons = driver.target("mistakes").area.union(driver.target("play").area)
    assert buttons.width == pytest.approx(page_area(driver.app.ui).width, abs=0.1)


def test_a_tiers_words_stay_above_its_stars_in_large_french(driver):
    enter(driver, "puzzles")
    driver.app.choose_language("fr")
    driver.app.change_settings(text_size="largest")
    tier = driver.target("tier 1").area
    *_, about, solved = (area for _, area in driver.app.current_ui().words if tier.contains(area))
    assert solved.top - about.bottom >= 30


def test_the_title_screen_says_that_a_daily_deal_is_waiting(driver):
    assert "is waiting" not in driver.words()
    enter(on(driver), "daily")
    driver.press("play")
    driver.wait_until(lambda: driver.app.scene.view.round)
    driver.app.switch(None)
    driver.frame()
    assert "A daily deal is waiting" in driver.words()
