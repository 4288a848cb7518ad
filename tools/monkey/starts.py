"""Where a visit begins."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from game.catalog import GAMES
from game.core.chance import Chance
from game.players.rivals import RIVALS
from game.players.sitting import HUMAN, Sharing, Sitting
from game.rummy.rules import RummyRules
from scenes.match.launch import start_match
from scenes.match.lobby import EXPLAINED
from scenes.options.lineup import players_for, with_phones
from scenes.selftest.driver import Driver
from scenes.selftest.solo import enter
from scenes.solo.calendar import Calendar
from scenes.table.scene import TableScene
from tools.checks import any_house_rules, jump_to, match_of, seat_counts
from tools.sample_matches import onward

_SHARINGS: tuple[Sharing, ...] = ("pass", "pass", "pass", "open")
_MOST_SKIPPED, _MOST_LEFT = 400, 12  # moves


def _title(driver: Driver, chance: Chance) -> None:
    driver.frame()


def _match(driver: Driver, chance: Chance, rivals: bool = False, phones: bool = False) -> None:
    game = chance.choice(GAMES)
    seats = chance.choice(seat_counts(game.rules))
    rules = any_house_rules(type(game.rules), seats, chance) if chance.below(2) else game.rules
    levels = list(chance.shuffled(list(RIVALS)))[: seats - 1] if rivals else ["casual"] * (seats - 1)
    if phones or chance.below(2):
        levels = [level if chance.below(2) else HUMAN for level in levels]
    sitting = Sitting(
        game.stored_title, players_for(chance.shuffled([HUMAN, *levels])), chance.choice(_SHARINGS)
    )
    if phones:
        driver.app.mark_seen(EXPLAINED)
    start_match(driver.app, rules, with_phones(sitting, phones))
    driver.frame()


def _score_pad(driver: Driver, chance: Chance, phones: bool = False) -> None:
    game = chance.choice([each for each in GAMES if isinstance(each.rules, RummyRules)])
    seats = chance.choice(seat_counts(game.rules))
    rules = any_house_rules(RummyRules, seats, chance) if chance.below(2) else game.rules
    sitting = Sitting(game.stored_title, players_for([HUMAN] * seats), real_cards=True)
    driver.app.mark_seen(EXPLAINED)
    start_match(driver.app, rules, with_phones(sitting, phones))
    driver.frame()


def _solo(mode: str, driver: Driver, chance: Chance) -> None:
    enter(driver, mode)
    if mode == "puzzles":
        driver.press(f"tier {1 + chance.below(3)}")
    elif isinstance(page := driver.app.scene, Calendar):
        driver.press(f"day {page.today.replace(day=1 + chance.below(page.today.day))}")
    driver.press("play")
    driver.wait_until(lambda: isinstance(driver.app.scene, TableScene))


STARTS: dict[str, Callable[[Driver, Chance], None]] = {
    "title": _title,
    "match": _match,
    "rivals": partial(_match, rivals=True),
    "phones": partial(_match, phones=True),
    **{mode: partial(_solo, mode) for mode in ("daily", "puzzles", "ladder")},
    "score-pad": _score_pad,
    "score-pad-phones": partial(_score_pad, phones=True),
}
WITH_PHONES = ("phones", "score-pad-phones")
IN_TURN = (*STARTS, "phones", "match")  # those two have the most in them


def skip_ahead(driver: Driver, chance: Chance) -> None:
    """To a few moves before the end, or far into a long match, as few visits would get there by play."""
    table = driver.app.scene
    if isinstance(table, TableScene) and table.host.has_save:
        now = match_of(table.host)
        later = [now, *islice(onward(now), _MOST_SKIPPED)]
        jump_to(table.host, chance.choice(later[-_MOST_LEFT:]))
        driver.frame()
