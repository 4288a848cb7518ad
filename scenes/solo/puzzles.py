"""Choosing a puzzle, and going from one to the next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.worker import Job
from game.core.advice import ChoiceKind
from game.players.rivals import RIVALS
from game.players.seating import no_two_alike
from game.players.sitting import rival_player
from game.seat.question import Answer
from game.solo import supply
from game.solo.grading import graded
from game.solo.marathon import Marathon
from game.solo.puzzle import Puzzle
from game.solo.tiers import (
    TIERS,
    TO_RISE,
    Mistake,
    Tier,
    missed_numbers,
    mistakes_of,
    read_puzzle_number,
    tier_of,
    tier_reached,
)
from game.storage.data_folder import Matches
from game.text.dates import day_phrase
from game.text.messages import Message, context_msg, joined, msg, plural_msg
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.easing import clamp
from scenes.solo.page import SoloPage
from scenes.solo.puzzle_table import MarathonMode, PuzzleIntro, PuzzleMode
from scenes.widgets import pictures
from scenes.widgets.buttons import button, row
from scenes.widgets.choices import columns, lift, segmented, tile
from scenes.widgets.keypad import Keypad
from scenes.widgets.panels import paper
from scenes.widgets.question import Question
from scenes.widgets.text_layout import Column

_MISTAKE_EVERY = 5
_PICTURE, _TIER_NAME = 104, theme.TITLE.sized(26)
_BUTTON_SHARES = (25, 19, 19, 25)  # of the paper's width
_STARS = msg("A star is a puzzle solved at the first try. Earn {number} to go up a step.", number=TO_RISE)
_METHODS = msg("The usual methods are sorting, taking the longest meld first, and laying off first.")
_NO_MISTAKES = msg("None is waiting. Missed puzzles, and clear mistakes in your matches, come back here.")
_NONE_OF_THAT_KIND = msg("None of this kind.")
_KINDS: dict[ChoiceKind | None, Message] = {
    None: context_msg("kind of puzzle", "Every kind"),
    "draw": context_msg("kind of puzzle", "Drawing"),
    "discard": context_msg("kind of puzzle", "Discarding"),
    "call": context_msg("kind of puzzle", "Calling"),
    "lay-down": context_msg("kind of puzzle", "Laying down"),
}


class _Pending(NamedTuple):
    key: str
    job: Job[Puzzle] | Job[Puzzle | None]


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


def practise(app: App, kind: ChoiceKind) -> None:
    """Opens a puzzle of that kind of choice, for whoever plays alone."""
    app.push(page := Puzzles(app, kind if kind in _KINDS else None))
    page.start()


class Puzzles(SoloPage):
    title = msg("Puzzles")

    def __init__(self, app: App, kind: ChoiceKind | None = None) -> None:
        self._kind = kind
        self._tier: Tier | None = None  # until one is chosen, the one that has been reached
        self._opening: _Pending | None = None
        self._ahead: _Pending | None = None  # found while the one before it is being solved
        self._only_mistakes = False
        self._marathon: Marathon | None = None
        self._mistakes: dict[str, Mistake] = {}
        self._seen: list[str] = []  # since the last press of a button here
        super().__init__(app)

    @property
    def tier(self) -> Tier:
        """Or the nearest below it that has the chosen kind."""
        wanted = self._tier or tier_reached(self.progress)
        return next(tier for tier in TIERS[wanted.number - 1 :: -1] if tier.sets(self._kind))

    @property
    def waiting(self) -> list[str]:
        """Mistakes in matches, and missed puzzles. A mistake that is missed here too goes to the back."""
        missed, done = self.progress.missed, self.progress.first_time | set(self.progress.put_right)
        mistakes = [each for each in self._mistakes.values() if not (self._kind or each.is_among(done))]
        new = [each.key for each in mistakes if not each.is_among(missed)]
        again = [each.key for each in mistakes if each.is_among(missed)]
        return new + missed_numbers(self.progress, self._kind) + again

    def uncovered(self) -> None:
        super().uncovered()
        self.progress = self.app.data.progress(self.person.person_id)

    def follow(self, matches: Matches) -> None:
        found = mistakes_of(self.person.person_id, [*matches.finished, *matches.challenges])
        self._mistakes = {each.key: each for each in found}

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
        sheet = around((room.centerx, room.centery - 34), room.width, 424)
        with paper(ui, sheet):
            column = Column(ui, sheet.inflate(-28, -24), "centre")
            segmented(ui, "kind", column.take(40, 12), list(_KINDS.items()), self._kind, self._choose_kind)
            column.write_last(_STARS, theme.NOTE)
            column.write_last(_METHODS, theme.NOTE, 8)
            for tier, place in zip(TIERS, columns(column.rest, len(TIERS)), strict=True):
                self._draw_tier(ui, place, tier)
        unit = (sheet.width - 3 * theme.GAP) / sum(_BUTTON_SHARES)
        widths = [unit * share for share in _BUTTON_SHARES]
        mistakes, number, marathon, play = row(room.centerx, sheet.bottom + 14, widths, 54)
        waiting, best = len(self.waiting), self.progress.marathon
        label = msg("Your own mistakes ({number})", number=waiting) if waiting else msg("Your own mistakes")
        press = partial(self.start, only_mistakes=True)
        button(ui, mistakes, label, press, key="mistakes", refusal=None if waiting else _NO_MISTAKES)
        ask = self.app.opens(PuzzleNumber, self._start_at)
        button(ui, number, msg("Go to a number"), ask, key="number")
        detail = msg("Your best: {number}", number=best) if best else msg("Until your third miss")
        button(ui, marathon, msg("Marathon"), self._run, key="marathon", detail=detail)
        label = msg("Play puzzle {number}", number=self.tier.next_for(self.progress, self._kind))
        button(ui, play, label, self.start, "primary", key="play", default=True, style=theme.HEADING)

    def _draw_tier(self, ui: Ui, area: FRect, tier: Tier) -> None:
        x, key, column = area.centerx, f"tier {tier.number}", Column(ui, area.inflate(-12, -24), "centre")
        tile(ui, key, area, partial(self._choose, tier), tier == self.tier)
        solved = plural_msg("{count} solved", "{count} solved", tier.count_in(self.progress.solved))
        foot = column.take_last(column.height_of(solved, theme.STRONG), 4)
        y, clean = column.take_last(30).centery, tier.count_in(self.progress.first_time)
        for star in range(TO_RISE):
            size, colour = (24, theme.IVORY) if star < clean else (16, theme.BUFF)
            ui.icon("star", (x + 26 * (star - TO_RISE // 2), y), size, colour)
        words = column.height_of(tier.name, _TIER_NAME) + 4
        words += max(column.height_of(each.about, theme.NOTE) for each in TIERS)
        picture = column.take(clamp(column.rest.height - words, 30, _PICTURE))  # less in large text
        centre = x, picture.centery - lift(ui, key, 4)
        pictures.fan(ui, [None] * (tier.number + 1), centre, round(70 * picture.height / _PICTURE))
        column.write(tier.name, _TIER_NAME, 4)
        column.write(tier.about if tier.sets(self._kind) else _NONE_OF_THAT_KIND, theme.NOTE)
        ui.paragraph(solved, foot, theme.STRONG, "centre")

    def _choose_kind(self, kind: ChoiceKind | None) -> None:
        self._kind = kind

    def _choose(self, tier: Tier) -> None:
        self._kind = self._kind if tier.sets(self._kind) else None
        self._tier = tier
        if self.app.device != "mouse":
            self.focus = "play"

    def start(self, only_mistakes: bool = False) -> None:
        self._only_mistakes, self._marathon, self._seen = only_mistakes, None, []
        self._next()

    def _start_at(self, key: str) -> None:
        self._only_mistakes, self._marathon, self._seen = False, None, []
        self._tier, self._opening = tier_of(key), self._find(key)

    def _run(self) -> None:
        self._marathon = Marathon(self.app.new_seed(), self.progress)
        self._next()

    def _next(self) -> None:
        again = next((key for key in self.waiting if key not in self._seen), None)
        if self._marathon and self._marathon.is_over:
            self._show_result(self._marathon)
        elif self._marathon:
            self._opening = self._find(self._marathon.deal())
        elif again and (self._only_mistakes or (len(self._seen) + 1) % _MISTAKE_EVERY == 0):
            self._opening = self._find(again)
        elif not self._only_mistakes:
            self._opening = self._find(self.tier.next_for(self.progress, self._kind, self._seen))
        self._open_if_ready()

    def _find(self, key: str) -> _Pending:
        if self._ahead and self._ahead.key == key:
            return self._ahead
        if mistake := self._mistakes.get(key):
            path = self.app.data.path_of(mistake.match.id)
            return _Pending(key, self.app.worker.think(supply.from_record, key, path, mistake.move))
        return _Pending(key, self.app.worker.think(graded, key))

    def _open_if_ready(self) -> None:
        if not (self._opening and self._opening.job.ready):
            return
        (key, job), self._opening = self._opening, None
        if (puzzle := job.answer()) is None:
            self.refuse(msg("That match can no longer be read."))
            return
        self._seen.append(key)
        go_on = partial(self._go_on, tier_reached(self.progress))
        details = self.app, puzzle, self._intro(puzzle), self.person.person_id, go_on
        self.app.push(
            (MarathonMode(*details, self._marathon) if self._marathon else PuzzleMode(*details)).table
        )
        if self._marathon:
            self._ahead = self._find(self._marathon.puzzle_after(self._marathon.solved + 1))
        elif not self._only_mistakes:
            self._ahead = self._find(self.tier.next_for(self.progress, self._kind, self._seen))

    def _intro(self, puzzle: Puzzle) -> PuzzleIntro:
        if mistake := self._mistakes.get(puzzle.key):
            note = msg("From your match of {day}", day=day_phrase(mistake.match.saved))
            return PuzzleIntro(msg("Your own mistake"), note, mistake.match.players)
        note = TIERS[puzzle.grade - 1].name
        if tier_of(puzzle.key) is TIERS[0] and puzzle.kind != "draw":
            note = msg("{tier}. Drag cards together to meld them.", tier=note)
        other = rival_player(list(RIVALS)[int(puzzle.key) % len(RIVALS)])
        players = no_two_alike((other, self.person) if puzzle.seat else (self.person, other))
        return PuzzleIntro(msg("Puzzle {number}", number=puzzle.key), note, players)

    def _go_on(self, was_reached: Tier) -> None:
        self.app.pop()
        if tier_reached(self.progress) != was_reached:
            self._tier = None
        self._next()

    def _show_result(self, marathon: Marathon) -> None:
        title = plural_msg("Marathon: {count} solved", "Marathon: {count} solved", marathon.solved)
        best = msg("Your best: {number}", number=marathon.to_beat)
        lines = [msg("Puzzle {number}: {fault}", number=key, fault=fault) for key, fault in marathon.misses]
        if marathon.solved or marathon.to_beat:
            lines.insert(0, msg("Your best marathon yet.") if marathon.solved > marathon.to_beat else best)
        answers = [Answer("leave", msg("Puzzles")), Answer("again", msg("Another marathon"), self._run)]
        self.app.push(Question(self.app, title, joined("\n", lines), answers))
