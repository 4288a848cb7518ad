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
from scenes.solo.page import ChallengeMode, SoloPage
from scenes.widgets.buttons import button
from scenes.widgets.choices import badge, clicking, columns
from scenes.widgets.panels import paper
from scenes.widgets.text_layout import Column, line_height

_CARD, _FACE, _PORTRAIT, _BUTTON = 196, 92, 156, 212
_NAME = theme.STRONG.sized(13)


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
        tall = _CARD + 70 * (ui.pen.text_scale - 1)
        card = FRect(room.left, room.bottom - tall, room.width, tall)
        stairs = FRect(room.left, room.top + 4, room.width, card.top - room.top - 16)
        beaten = sum(bool(rung.won) for rung in self.rungs)
        top = beaten == len(self.rungs)
        heading = (
            msg("You have beaten them all")
            if top
            else msg("{number} of {total} beaten", number=beaten, total=len(self.rungs))
        )
        words = Column(ui, stairs.move_to(width=stairs.width * 0.5))
        words.write(heading, theme.HEADING)
        words.write(msg("A match is five rounds. Win it to climb."), theme.NOTE)
        lowest = _label_height(ui) + 16
        rise = (stairs.height - _FACE - lowest - 6) / (len(self.rungs) - 1)
        for at, place in enumerate(columns(stairs, len(self.rungs), 4)):
            tall = lowest + rise * at
            self._draw_rung(ui, FRect(place.left, place.bottom - tall, place.width, tall), at)
        with paper(ui, card):
            self._draw_rival(ui, card.inflate(-32, -16), self.chosen)

    def _draw_rung(self, ui: Ui, step: FRect, at: int) -> None:
        rung, key, face = self.rungs[at], f"rung {at}", (step.centerx, step.top - _FACE / 2 - 2)
        if ui.focused(key) and self.chosen != at:
            self._chosen = at
            ui.again()
        ui.add(Target(key, step.union(around(face, _FACE, _FACE)), clicking(ui, partial(self._choose, at))))
        if at == self.chosen:
            ui.lamplight(around(face, 200, 200))
        ui.wood(step, 5)
        label = FRect(step.left + 3, step.top + 8, step.width - 6, _label_height(ui))
        ui.slip(
            label,
            theme.IVORY if at == self.chosen else theme.BUFF,
            theme.GOLD if ui.lit(key) else theme.PAPER_EDGE,
        )
        with ui.on_paper():
            words = Column(ui, label.inflate(0, -8), "centre")
            words.write(rung.rival.name, theme.STRONG if _shows_records(ui) else _NAME)
            words.write(_record(rung) if _shows_records(ui) else "", theme.SMALL)
        with ui.faded(1 if rung.is_reached else 0.5):
            ui.emblem(rung.rival.key, face, _FACE, _mood(rung))
        if rung.won or not rung.is_reached:
            icon, colour = ("check", theme.GREEN_PAPER) if rung.won else ("lock", theme.BUFF)
            badge(ui, (face[0] + 34, face[1] + 32), icon, colour, 26)

    def _draw_rival(self, ui: Ui, area: FRect, at: int) -> None:
        rung = self.rungs[at]
        rival, left = rung.rival, area.left + _PORTRAIT + 12
        ui.emblem(rival.key, (area.left + _PORTRAIT / 2 - 6, area.centery), _PORTRAIT, _mood(rung))
        words = Column(ui, FRect(left, area.top, area.right - _BUTTON - 14 - left, area.height))
        style, size = (rival.style, 18) if _shows_records(ui) else (_record(rung), 15)
        pieces = (
            (rival.name, theme.TITLE),
            (style, theme.Style("italic", size)),
            (rival.habit, theme.BODY.sized(size)),
            (rival.tip, theme.STRONG.sized(size).tinted(theme.SKY)),
        )
        words.write_in_middle(*pieces)
        side = Column(ui, FRect(area.right - _BUTTON, area.top + 16, _BUTTON, area.height - 16), "centre")
        place = side.take(52, 10)
        refusal = None if rung.is_reached else msg("Beat {name} first.", name=self.rungs[at - 1].rival.name)
        label = msg("Play again") if rung.won else context_msg("ladder", "Challenge")
        if rung.waiting:
            label = msg("Carry on")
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
        side.write(note, theme.NOTE)

    def _choose(self, at: int) -> None:
        self._chosen = at
        if self.app.device != "mouse":
            self.focus = "play"

    def _play(self, rung: Rung) -> None:
        app = self.app
        if host := self.open(
            partial(ladder.match_against, rung.rival, self.person, app.new_seed(), app.data)
        ):
            self._chosen, self.focus = None, "play"
            app.push(ChallengeMode(app, host, partial(self._standings, rung)).table)

    def _standings(self, rung: Rung, host: AnyHost) -> Standings:
        def rematch(*_: object) -> None:
            self.app.pop()
            self._play(rung)

        label = msg("The ladder") if rung.won or rung.rival == self.rungs[-1].rival else msg("Climb a rung")
        onward = Answer("climb", label) if host.public.winners == (0,) else None
        return Standings(self.app, host, rematch, fresh=True, onward=onward)


def _shows_records(ui: Ui) -> bool:
    """In large print a rung has room for the name alone, and the record is on the card."""
    return ui.pen.text_scale == 1


def _label_height(ui: Ui) -> float:
    return 8 + (line_height(ui, theme.STRONG, theme.SMALL) if _shows_records(ui) else line_height(ui, _NAME))


def _record(rung: Rung) -> Message:
    return (
        msg("Won {won}, lost {lost}", won=rung.won, lost=rung.lost)
        if rung.won or rung.lost or rung.tied
        else msg("Not met yet")
    )


def _mood(rung: Rung) -> Mood:
    if rung.won == rung.lost:
        return "calm"
    return "glum" if rung.won > rung.lost else "sly"
