"""The ladder of rivals."""

from functools import partial

from pygame import FRect

from game.core.interface import Mood
from game.hosting.host import AnyHost
from game.seat.question import Answer
from game.solo import ladder
from game.solo.ladder import Rung
from game.storage.data_folder import Matches
from game.text.messages import Message, context_msg, msg, sentences
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App
from scenes.core.ui import Ui
from scenes.match.standings import Standings
from scenes.paint.canvas import around
from scenes.solo.page import Challenging, SoloPage
from scenes.widgets.buttons import button
from scenes.widgets.choices import badge, clicking, columns
from scenes.widgets.panels import paper

_CARD, _FACE, _STEP = 196, 92, 62


class Ladder(SoloPage):
    title = msg("The ladder")

    def __init__(self, app: App) -> None:
        self._chosen: int | None = None  # until then, the rung to play next
        super().__init__(app)

    @property
    def chosen(self) -> int:
        waiting = (at for at, rung in enumerate(self.rungs) if rung.waiting)
        highest = max(at for at, rung in enumerate(self.rungs) if rung.is_reached)
        return next(waiting, highest) if self._chosen is None else self._chosen

    def follow(self, matches: Matches) -> None:
        self.rungs = ladder.rungs(matches.challenges, self.person.person_id)

    def draw_body(self, ui: Ui, room: FRect) -> None:
        card = FRect(room.left, room.bottom - _CARD, room.width, _CARD)
        stairs = FRect(room.left, room.top + 4, room.width, card.top - room.top - 16)
        beaten = sum(bool(rung.won) for rung in self.rungs)
        top = beaten == len(self.rungs)
        heading = (
            msg("You have beaten them all")
            if top
            else msg("{number} of {total} beaten", number=beaten, total=len(self.rungs))
        )
        ui.text(heading, (stairs.left + 4, stairs.top + 18), theme.HEADING)
        ui.text(
            msg("Five rounds, head to head. A win opens the next rung."),
            (stairs.left + 4, stairs.top + 44),
            theme.NOTE,
        )
        rise = (stairs.height - _FACE - _STEP - 6) / (len(self.rungs) - 1)
        for at, place in enumerate(columns(stairs, len(self.rungs), 4)):
            tall = _STEP + rise * at
            self._draw_rung(ui, FRect(place.left, place.bottom - tall, place.width, tall), at)
        with paper(ui, card):
            self._draw_rival(ui, card.inflate(-40, -28), self.chosen)

    def _draw_rung(self, ui: Ui, step: FRect, at: int) -> None:
        rung, key, face = self.rungs[at], f"rung {at}", (step.centerx, step.top - _FACE / 2 - 2)
        if ui.focused(key) and self.chosen != at:
            self._chosen = at
            ui.again()
        ui.add(Target(key, step.union(around(face, _FACE, _FACE)), clicking(ui, partial(self._choose, at))))
        if at == self.chosen:
            ui.lamplight(around(face, 200, 200))
        ui.wood(step, 5)
        label = FRect(step.left + 6, step.top + 8, step.width - 12, 46)
        ui.slip(
            label,
            theme.IVORY if at == self.chosen else theme.BUFF,
            theme.GOLD if ui.lit(key) else theme.PAPER_EDGE,
        )
        with ui.on_paper():
            ui.text(rung.rival.name, (label.centerx, label.top + 14), theme.STRONG, "centre", label.width - 4)
            ui.text(_record(rung), (label.centerx, label.top + 33), theme.SMALL, "centre", label.width - 4)
        with ui.faded(1 if rung.is_reached else 0.5):
            ui.emblem(rung.rival.key, face, _FACE, _mood(rung))
        if rung.won or not rung.is_reached:
            icon, colour = ("check", theme.GREEN_PAPER) if rung.won else ("lock", theme.BUFF)
            badge(ui, (face[0] + 34, face[1] + 32), icon, colour, 26)

    def _draw_rival(self, ui: Ui, area: FRect, at: int) -> None:
        rung = self.rungs[at]
        rival, words = rung.rival, FRect(area.left + 176, area.top, area.width - 176 - 236, 44)
        ui.emblem(rival.key, (area.left + 78, area.centery), 156, _mood(rung))
        ui.text(rival.name, (words.left, area.top + 18), theme.TITLE)
        ui.text(rival.style, (words.left, area.top + 50), theme.Style("italic", 19))
        ui.paragraph(rival.habit, words.move(0, 68), theme.BODY, middle=True)
        ui.icon("bulb", (words.left + 9, area.top + 140), 18, theme.SKY)
        tip = FRect(words.left + 26, area.top + 116, words.width - 26, 48)
        ui.paragraph(rival.tip, tip, theme.STRONG.tinted(theme.SKY), middle=True)
        place = FRect(area.right - 212, area.top + 30, 212, 52)
        refusal = None if rung.is_reached else msg("Beat {name} first.", name=self.rungs[at - 1].rival.name)
        label = (
            msg("Carry on")
            if rung.waiting
            else msg("Play again")
            if rung.won
            else context_msg("ladder", "Challenge")
        )
        press = partial(self._play, rung)
        button(
            ui, place, label, press, "primary", key="play", refusal=refusal, default=True, style=theme.HEADING
        )
        note = sentences(
            refusal,
            msg("Any rival can be seated in an ordinary match.")
            if refusal
            else msg("No hints, and Undo only for a slip."),
            msg("Tied: {number}.", number=rung.tied) if rung.tied else None,
        )
        ui.paragraph(note, FRect(place.left, place.bottom + 10, place.width, 66), theme.NOTE, "centre")

    def _choose(self, at: int) -> None:
        self._chosen, self.focus = at, "play" if self.app.device != "mouse" else self.focus

    def _play(self, rung: Rung) -> None:
        app = self.app
        if host := self.open(
            partial(ladder.match_against, rung.rival, self.person, app.new_seed(), app.data)
        ):
            self._chosen, self.focus = None, "play"
            app.push(Challenging(app, host, partial(self._standings, rung)).table)

    def _standings(self, rung: Rung, host: AnyHost) -> Standings:
        def rematch(*_: object) -> None:
            self.app.pop()
            self._play(rung)

        label = msg("The ladder") if rung.won or rung.rival == self.rungs[-1].rival else msg("Climb a rung")
        onward = Answer("climb", label) if host.public.winners == (0,) else None
        return Standings(self.app, host, rematch, fresh=True, onward=onward)


def _record(rung: Rung) -> Message:
    return (
        msg("Won {won}, lost {lost}", won=rung.won, lost=rung.lost)
        if rung.won or rung.lost or rung.tied
        else msg("Not met yet")
    )


def _mood(rung: Rung) -> Mood:
    return "glum" if rung.won > rung.lost else "sly" if rung.lost > rung.won else "calm"
