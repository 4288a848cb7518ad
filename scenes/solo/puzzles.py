"""Choosing a puzzle, and going from one to the next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.worker import Job
from game.players.rivals import RIVALS
from game.players.seating import no_two_alike
from game.players.sitting import rival_player
from game.seat.question import Answer
from game.solo import supply
from game.solo.puzzle import TASKS, Puzzle
from game.solo.tiers import (
    TIERS,
    TO_RISE,
    Mistake,
    Tier,
    mistakes_of,
    read_puzzle_number,
    tier_of,
    tier_reached,
)
from game.storage.data_folder import Matches
from game.text.dates import day_phrase
from game.text.messages import joined, msg, plural_msg
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.solo.page import SoloPage
from scenes.solo.puzzle_table import PuzzleIntro, Solving
from scenes.widgets import pictures
from scenes.widgets.buttons import button, row
from scenes.widgets.choices import columns, tile
from scenes.widgets.keypad import Keypad
from scenes.widgets.panels import paper
from scenes.widgets.text_layout import Column

_MISTAKE_EVERY = 5
_STARS = msg("A star is a puzzle solved at the first try. Earn {number} to go up a step.", number=TO_RISE)
_NO_MISTAKES = msg("None is waiting. A clear mistake in a match that you finish comes back here.")


class _Pending(NamedTuple):
    key: str
    job: Job[Puzzle] | Job[Puzzle | None]
    intro: PuzzleIntro


class PuzzleNumber(Keypad):
    title = msg("Puzzle number")
    about = msg("A number is the same cards for everyone, so you can set a friend the one that beat you.")

    def __init__(self, app: App, then: Callable[[str], object]) -> None:
        super().__init__(app, "", msg("Such as 301"))
        self._then = then

    def use(self, text: str) -> None:
        key = read_puzzle_number(text)
        self.app.pop()
        self._then(key)


class Puzzles(SoloPage):
    title = msg("Puzzles")

    def __init__(self, app: App) -> None:
        self._tier: Tier | None = None  # until one is chosen, the one that has been reached
        self._opening: _Pending | None = None
        self._ahead: _Pending | None = None  # found while the one before it is being solved
        self._in_a_row = 0
        self._only_mistakes = False
        self._mistakes: list[Mistake] = []
        self._offered: set[str] = set()  # mistakes, on this visit
        super().__init__(app)

    @property
    def tier(self) -> Tier:
        return self._tier or tier_reached(self.progress)

    @property
    def mistakes(self) -> list[Mistake]:
        """Those still to be put right. One that has been skipped goes to the back."""
        waiting = [each for each in self._mistakes if not each.is_among(self.progress.solved)]
        return sorted(waiting, key=lambda each: each.is_among(self.progress.missed))

    def uncovered(self) -> None:
        super().uncovered()
        self.progress = self.app.data.progress(self.person.person_id)

    def follow(self, matches: Matches) -> None:
        self._mistakes = mistakes_of(self.person.person_id, [*matches.finished, *matches.challenges])

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._open_if_ready()

    def back(self) -> None:
        if self._opening:
            self._opening = None
        else:
            super().back()

    def draw(self, ui: Ui) -> None:
        if self._opening:
            pictures.fan(ui, [None] * 5, (ui.area.centerx, ui.area.centery - 40), 130)
            ui.text(msg("Dealing…"), (ui.area.centerx, ui.area.centery + 80), theme.HEADING, "centre")
        else:
            super().draw(ui)

    def draw_body(self, ui: Ui, room: FRect) -> None:
        kinds = joined("  ·  ", dict.fromkeys(task.title for task in TASKS.values()))
        ui.text(kinds, (room.centerx, room.top + 14), theme.Style("italic", 18), "centre")
        tiers = around((room.centerx, room.centery - 20), room.width, 370)
        with paper(ui, tiers):
            inside = FRect(tiers.left + 14, tiers.top + 14, tiers.width - 28, tiers.height - 56)
            for tier, place in zip(TIERS, columns(inside, len(TIERS)), strict=True):
                self._draw_tier(ui, place, tier)
            ui.text(_STARS, (tiers.centerx, tiers.bottom - 21), theme.NOTE, "centre")
        mistakes, play, number = row(room.centerx, tiers.bottom + 20, [300, 270, 300], 54)
        label, waiting = (
            msg("Play puzzle {number}", number=self.tier.next_for(self.progress)),
            len(self.mistakes),
        )
        button(ui, play, label, self._start, "primary", key="play", default=True, style=theme.HEADING)
        label = msg("Your own mistakes ({number})", number=waiting) if waiting else msg("Your own mistakes")
        refusal = None if waiting else _NO_MISTAKES
        press = partial(self._start, only_mistakes=True)
        button(ui, mistakes.inflate(0, -12), label, press, key="mistakes", refusal=refusal)
        press = partial(self.app.push, PuzzleNumber(self.app, self._start_at))
        button(ui, number.inflate(0, -12), msg("Go to a number"), press, key="number")

    def _draw_tier(self, ui: Ui, area: FRect, tier: Tier) -> None:
        x, key, column = area.centerx, f"tier {tier.number}", Column(ui, area.inflate(-4, -28), "centre")
        tile(ui, key, area, partial(self._choose, tier), tier == self.tier)
        y = column.take(118).centery - 4 * ui.glide(key, ui.lit(key))
        pictures.fan(ui, [None] * (tier.number + 1), (x, y), 70)
        column.write(tier.name, theme.TITLE.sized(26), 4)
        column.write(msg("{fewest} to {most} cards", fewest=tier.deals[0], most=tier.deals[-1]), theme.NOTE)
        solved = plural_msg("{count} solved", "{count} solved", tier.count_in(self.progress.solved))
        clean = tier.count_in(self.progress.first_time)
        column.write_last(msg("{number} at the first try", number=clean), theme.CAPTION)
        column.write_last(solved, theme.STRONG)
        y = column.rest.centery
        for star in range(TO_RISE):
            size, colour = (24, theme.IVORY) if star < clean else (16, theme.BUFF)
            ui.icon("star", (x + 26 * (star - TO_RISE // 2), y), size, colour)

    def _choose(self, tier: Tier) -> None:
        self._tier, self.focus = tier, "play" if self.app.device != "mouse" else self.focus

    def _start(self, only_mistakes: bool = False) -> None:
        self._only_mistakes, self._in_a_row, self._tier = only_mistakes, 0, self.tier
        self._offered.clear()
        self._next()

    def _start_at(self, key: str) -> None:
        self._only_mistakes, self._tier = False, tier_of(key)
        self._opening = self._numbered(key)

    def _next(self) -> None:
        self._in_a_row += 1
        mistake = next((each for each in self.mistakes if each.key not in self._offered), None)
        if mistake and (self._only_mistakes or not self._in_a_row % _MISTAKE_EVERY):
            self._offered.add(mistake.key)
            match, path = mistake.match, self.app.data.path_of(mistake.match.id)
            intro = PuzzleIntro(
                msg("Your own mistake"),
                msg("From your match of {day}", day=day_phrase(match.saved)),
                match.players,
            )
            job = self.app.worker.think(supply.from_record, mistake.key, path, mistake.move)
            self._opening = _Pending(mistake.key, job, intro)
        elif not self._only_mistakes:
            self._opening = self._numbered(self.tier.next_for(self.progress))
        self._open_if_ready()

    def _numbered(self, key: str) -> _Pending:
        if self._ahead and self._ahead.key == key:
            return self._ahead
        tier = tier_of(key)
        note = (
            msg("{tier}. Drag cards together to meld them.", tier=tier.name)
            if tier is TIERS[0]
            else tier.name
        )
        intro = PuzzleIntro(msg("Puzzle {number}", number=key), note, ())
        return _Pending(key, self.app.worker.think(supply.numbered, key), intro)

    def _open_if_ready(self) -> None:
        if not (self._opening and self._opening.job.ready):
            return
        (key, job, intro), self._opening = self._opening, None
        if (puzzle := job.answer()) is None:
            self.refuse(msg("That match can no longer be read."))
            return
        if not intro.players:
            other = rival_player(list(RIVALS)[int(key) % len(RIVALS)])
            intro = intro._replace(
                players=no_two_alike((other, self.person) if puzzle.seat else (self.person, other))
            )
            self._ahead = self._numbered(self.tier.next_for(self.progress, but=key))
        was_reached = tier_reached(self.progress)
        answers = partial(self._next_steps, was_reached)
        self.app.push(Solving(self.app, puzzle, intro, self.person.person_id, self._go_on, answers).table)

    def _next_steps(self, was_reached: Tier) -> list[Answer]:
        reached = tier_reached(self.app.data.progress(self.person.person_id))
        ways = [Answer("stay", msg("Look again")), Answer("next", msg("Next puzzle"), self._go_on)]
        if reached != was_reached:
            ways.append(
                Answer("rise", msg("Go up to {tier}", tier=reached.name), partial(self._go_on, reached))
            )
        return ways

    def _go_on(self, tier: Tier | None = None) -> None:
        self._tier = tier or self._tier
        self.app.pop()
        self._next()
