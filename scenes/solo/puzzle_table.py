"""One puzzle, at the real table."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.core.cards import write_cards
from game.core.interface import Move, View
from game.hosting.host import Host
from game.players.sitting import Player, Sitting
from game.rummy.moves import Call, Discard, LayDown
from game.seat.rummy.hand import Hand
from game.solo.marathon import MISSES, Marathon, Miss
from game.solo.puzzle import TASKS, Puzzle
from game.solo.tiers import TO_RISE, is_number, tier_of, tier_reached
from game.storage.progress import Progress
from game.text.messages import Text, context_msg, msg, plural_msg, sentences
from scenes import theme
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.paint.easing import LONG_AGO
from scenes.rummy.table import RummyTable
from scenes.table.buttons import GAP, button_width, icon_if_room
from scenes.table.confetti import draw_confetti
from scenes.table.table_mode import OneDecisionMode
from scenes.widgets.buttons import button
from scenes.widgets.text_layout import Column

_STEP_SECONDS = 0.8  # for each meld of an answer
_TALLY = 26  # the height of the stars or the misses


class PuzzleIntro(NamedTuple):
    """How a puzzle is presented."""

    heading: Text
    note: Text
    players: tuple[Player, ...]


class PuzzleMode(OneDecisionMode):
    keeps_score = False

    def __init__(
        self, app: App, puzzle: Puzzle, intro: PuzzleIntro, person_id: str, go_on: Callable[[], object]
    ) -> None:
        super().__init__(app, puzzle.mode(), msg("Puzzles"))
        self.puzzle, self.intro, self._person_id, self._then = puzzle, intro, person_id, go_on
        self.prompt = TASKS[puzzle.kind].prompt
        self._has_slipped = False
        self._progress = app.data.progress(person_id)
        self._steps: list[Callable[[], object]] = []  # of the answer, as it is played out
        self._due, self._won_at = 0.0, LONG_AGO
        view = self.mode.start.view(seat := puzzle.seat)
        # In one row, so that no meld is made for the player.
        hand = Hand(view.round_rules).holding(view.hand, view.round_rules)
        row = write_cards(hand.in_sorted_order(by_suit=False).loose)
        self.host = Host(
            self.mode, Sitting("Pay Me", intro.players, hands=(*[()] * seat, (row,))), app.worker
        )
        self.table = RummyTable(app, self.host, self)

    def heading(self, view: View) -> Text:
        return self.intro.heading

    def update(self) -> None:
        super().update()
        if self._steps:
            self.app.refresh()
            if self.app.now >= self._due and not self.table.drag:
                self._due = self.app.now + _STEP_SECONDS * self.app.pace
                self.table.do(self._steps.pop(0))
                if self.is_over:
                    self.table.focus = "next"

    def tally(self) -> list[tuple[str, bool]]:
        """The icons under the note, and whether each has been earned."""
        if not is_number(self.puzzle.key):
            return []
        stars = tier_of(self.puzzle.key).count_in(self._progress.first_time)
        return [("star", star < stars) for star in range(TO_RISE)]

    def draw(self, ui: Ui) -> None:
        """The note may grow down the side, unless someone is sitting there."""
        slip, title = self.table.layout.corner, (TASKS[self.puzzle.kind].title, theme.SECTION.sized(15))
        note, width, tally = (self.intro.note, theme.CAPTION), slip.width - 8, self.tally()
        foot = _TALLY if tally else 0
        if self.puzzle.seats == 2:
            tall = sum(ui.paragraph_height(text, width, style) for text, style in (title, note)) + 12
            slip = slip.move_to(height=max(slip.height, tall + foot))
        ui.slip(slip)
        with ui.on_paper():
            column = Column(ui, slip.inflate(-8, -8), "centre")
            x, y = column.take_last(foot).center
            for at, (icon, earned) in enumerate(tally):
                size, colour = (21, theme.IVORY) if earned else (15, theme.BUFF)
                ui.icon(icon, (x + 24 * (at - len(tally) // 2), y), size, colour)
            column.centre(title, note)
            column.write(*title)
            column.write_if_room(*note)
        if self.is_over:
            for target in ui.targets:
                target.default = target.key == "next"
        draw_confetti(ui, self._won_at)

    def draw_buttons(self, ui: Ui, ledge: FRect) -> FRect:
        if self.is_over:
            label = self._onward()
            place = ledge.move_to(width=min(ledge.width, max(180, button_width(ui, label, "right"))))
            place = place.move_to(centerx=ledge.centerx)
            button(ui, place, label, self._then, "primary", key="next", icon="right", keys=("n",))
            return FRect()
        label, icon = msg("Show answer"), icon_if_room(ui, "bulb")
        answer = ledge.move_to(width=button_width(ui, label, icon=icon))
        button(ui, answer, label, self._give_up, key="answer", icon=icon, keys=("h",))
        right = self._draw_skip(ui, ledge)
        return FRect(answer.right + GAP, ledge.top, right - answer.right - 2 * GAP, ledge.height)

    def judge(self, move: Move) -> None:
        cards, self._steps = self.table.cards, []
        melds_the_rest = cards and isinstance(move, Discard) and cards.hand.loose == (move.card,)
        has_found_the_call = melds_the_rest and isinstance(self.puzzle.answer.move, Call)
        fault = None if has_found_the_call else self.puzzle.fault(self.table.view, move)
        if self.is_over:
            self.table.announcer.advise(fault or self.puzzle.explanation)
        elif fault:
            self._miss(fault)
        else:
            self._solve(move)

    def _onward(self) -> Text:
        return msg("Next puzzle")

    def _draw_skip(self, ui: Ui, ledge: FRect) -> float:
        """Returns where it begins."""
        place = ledge.move_to(width=100).move_to(right=ledge.right)
        button(ui, place, msg("Skip"), self._skip, key="skip", icon=icon_if_room(ui, "right"), keys=("n",))
        return place.left

    def _store(self, more: Progress) -> None:
        self.app.data.add_progress(more)
        self._progress = self._progress.plus(more)

    def _slip(self) -> None:
        """A star that has been earned cannot be lost."""
        self._has_slipped = True
        if self.puzzle.key not in self._progress.solved:
            self._store(Progress(self._person_id, missed=(self.puzzle.key,)))

    def _miss(self, fault: Text) -> None:
        self._slip()
        self.table.refuse(sentences(fault, msg("Try again.")))

    def _solve(self, move: Move) -> None:
        key, before = (self.puzzle.key,), self._progress
        is_put_right = self.puzzle.key in before.missed and not self._has_slipped
        self._store(Progress(self._person_id, solved=key, put_right=key if is_put_right else ()))
        self.is_over, self.table.focus = True, "next"
        self.prompt = sentences(context_msg("puzzle", "Solved!"), self.puzzle.explanation)
        if cards := self.table.cards:
            if isinstance(move, Call | LayDown):
                cards.lay_out(move)
            cards.selected.clear()
        self.table.announcer.clear_remark()
        self.app.play_sound("chime" if self._has_slipped else "win")
        if self._has_slipped:
            self.table.announcer.cheer(msg("That’s it"), msg("It will come back for another try."))
        else:
            self._won_at = self.app.now
            self.table.announcer.cheer(context_msg("puzzle", "Solved!"), self._praise(before))

    def _praise(self, before: Progress) -> Text:
        if (reached := tier_reached(self._progress)) != tier_reached(before):
            return msg("Five stars! On to {tier}.", tier=reached.name)
        return msg("You have put it right.") if self.puzzle.key in before.missed else msg("At the first try.")

    def _skip(self) -> None:
        self._slip()
        self._then()

    def _give_up(self) -> None:
        self._slip()
        self._play_out()

    def _play_out(self) -> None:
        """A meld at a time, and then the lay-offs. The last move is left for the player to make."""
        plan, cards = self.puzzle.answer.move, self.table.cards
        self._steps, self._due = [self.host.show_answer], self.app.now
        self.table.announcer.clear_remark()
        if cards and isinstance(plan, Call | LayDown):
            parts = range(len(plan.melds) + len(plan.lay_offs) + 1)
            laid = (
                cards.hand.laid_as(plan.melds[:n], plan.lay_offs[: max(0, n - len(plan.melds))], plan.swaps)
                for n in parts
            )
            self._steps[:0] = [partial(cards.change, hand) for hand in laid]


class MarathonMode(PuzzleMode):
    """A puzzle of a marathon, which has one try."""

    def __init__(
        self,
        app: App,
        puzzle: Puzzle,
        intro: PuzzleIntro,
        person_id: str,
        go_on: Callable[[], object],
        marathon: Marathon,
    ) -> None:
        self.marathon = marathon
        super().__init__(app, puzzle, intro, person_id, go_on)

    def heading(self, view: View) -> Text:
        return plural_msg("Marathon: {count} solved", "Marathon: {count} solved", self.marathon.solved)

    def tally(self) -> list[tuple[str, bool]]:
        return [("cross", miss < len(self.marathon.misses)) for miss in range(MISSES)]

    def _onward(self) -> Text:
        return msg("See the result") if self.marathon.is_over else super()._onward()

    def _draw_skip(self, ui: Ui, ledge: FRect) -> float:
        return ledge.right

    def _give_up(self) -> None:
        self._miss(msg("You asked for the answer."))

    def _miss(self, fault: Text) -> None:
        self._slip()
        self.marathon.misses.append(Miss(self.puzzle.key, fault))
        self.is_over, self.prompt, self.table.focus = True, fault, "next"
        answer = self.puzzle.answer
        if fault != self.puzzle.explanation:
            self.mode.answer = replace(answer, reason=sentences(fault, answer.reason))
        self.app.play_sound("refuse")
        self._play_out()

    def _solve(self, move: Move) -> None:
        self.marathon.solved += 1
        self._store(Progress(self._person_id, marathon=self.marathon.solved))
        super()._solve(move)

    def _praise(self, before: Progress) -> Text:
        if self.marathon.solved > self.marathon.to_beat > 0:
            return msg("Your best marathon yet.")
        return plural_msg("{count} solved", "{count} solved", self.marathon.solved)
