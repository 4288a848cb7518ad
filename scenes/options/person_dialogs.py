"""Renaming a person, and saying that two people are one."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.errors import BadInput
from game.players.names import LONGEST_NAME, name_key
from game.players.people import People, Person
from game.players.seating import seats_by_person
from game.players.sitting import Player
from game.seat.question import Answer
from game.storage.summary import Summary
from game.text.messages import Text, msg, sentences
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.widgets.buttons import button, row
from scenes.widgets.choices import tile
from scenes.widgets.on_screen_keyboard import OnScreenKeyboard
from scenes.widgets.panels import dialog
from scenes.widgets.question import Question
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_field import TextField, draw_remark

_ROW, _MOST_ROWS = 54, 7


def list_everyone(app: App) -> list[Summary]:
    """Adds to the list of people any who are only in records or remembered seats. Returns every match."""
    matches = list({each.id: each for kind in app.data.matches() for each in kind}.values())
    players = dict.fromkeys(
        [*app.settings.players, *(player for match in matches for player in match.players)]
    )
    app.data.change_people(lambda people: people.including(players))
    return matches


def has_played(app: App, person: Person, matches: Sequence[Summary]) -> bool:
    people = app.data.people
    in_a_match = any(person.id in seats_by_person(match.players, people) for match in matches)
    return in_a_match or bool(app.data.progress(person.id).tried)


def _have_met(app: App, one: Person, other: Person, matches: Sequence[Summary]) -> bool:
    people = app.data.people
    return any({one.id, other.id} <= seats_by_person(match.players, people).keys() for match in matches)


def change_seat_name(app: App, sitter: Player, name: str, then: Do) -> None:
    """Another name was typed over a person's. It is a correction or someone else, so ask if that matters."""
    was_known = app.data.people.of(sitter) in app.data.people.known
    matches = list_everyone(app)
    before, after = app.data.people.of(sitter), app.data.people.called(name)

    def corrected(people: People) -> People:
        holder = people.called(name)
        is_another = holder in people.everyone and holder.id != people.of(sitter).id
        return people.merged(sitter, holder.player) if is_another else people.renamed(sitter, name)

    def correct() -> None:
        app.data.change_people(corrected)
        then()

    if before.id == after.id:
        correct()
    elif (was_known or has_played(app, before, matches)) and not _have_met(app, before, after, matches):
        text = msg(
            "If {name} has been playing as {before}, those matches and that progress stay with them.",
            name=after.name,
            before=sitter.shown_name,
        )
        same = Answer("same person", msg("The same person"), correct)
        other = Answer("someone else", msg("Someone else"), then)
        # Enter must not give one person another's past: Jan is not Dan, though Nan is surely Nna.
        is_jumbled = sorted(name_key(name)) == sorted(name_key(sitter.name))
        is_new = after not in app.data.people.everyone
        answers = [other, same] if is_new and (is_jumbled or sitter.has_placeholder_name) else [same, other]
        app.push(Question(app, msg("The same person, or someone else?"), text, answers))
    else:
        then()


def _ask_to_merge(app: App, one: Player, other: Player, names: Sequence[Player]) -> None:
    """Over the dialog that chose them, which closes if they are merged. `names` are those that may stay."""

    def merge(kept: Player) -> None:
        app.data.change_people(lambda people: people.merged(other if kept is one else one, kept))
        app.pop()

    met = _have_met(app, app.data.people.of(one), app.data.people.of(other), list_everyone(app))
    text = sentences(
        msg(
            "The matches and progress of {one} and {other} will count together.",
            one=one.shown_name,
            other=other.shown_name,
        ),
        msg("They have played in the same match, where only the seat of the name that stays will count.")
        if met
        else None,
        msg("You can separate them again."),
    )
    answers = [
        Answer(f"keep:{each.person_id}", msg("Yes, as {name}", name=each.shown_name), partial(merge, each))
        for each in names
    ]
    app.push(Question(app, msg("Are they one person?"), text, [Answer("cancel", msg("Cancel")), *answers]))


class Rename(Scene):
    overlay = True

    def __init__(self, app: App, player: Player) -> None:
        super().__init__(app)
        self.player = player
        self.field = TextField("name", "" if player.has_placeholder_name else player.name, LONGEST_NAME)
        self._refused: tuple[str, Text] = ("", "")  # the name, and why

    def draw(self, ui: Ui) -> None:
        room = dialog(
            ui, msg("A new name for {name}", name=self.player.shown_name), 620, 92 + theme.BUTTON_HEIGHT
        )
        self.field.draw(
            ui, room.move_to(height=44), self._rename, self.app.opens(OnScreenKeyboard, self.field)
        )
        name, reason = self._refused
        remark = reason if reason and name == self.field.value else self.field.remark
        draw_remark(ui, FRect(room.left, room.top + 46, room.width, 42), remark)
        cancel, rename = row(room.centerx, room.bottom - theme.BUTTON_HEIGHT, [160, 160])
        button(ui, cancel, msg("Cancel"), self.back, key="cancel")
        button(ui, rename, msg("Rename"), self._rename, "primary", key="done", keys=("pad start",))

    def _rename(self) -> None:
        name, people = self.field.value, self.app.data.people
        holder = people.called(name)
        if holder.is_named and holder in people.everyone and holder.id != people.of(self.player).id:
            _ask_to_merge(self.app, self.player, other := holder.player, [other])
            return
        try:
            if problem := self.field.problem:
                raise BadInput(problem)
            self.app.data.change_people(lambda people: people.renamed(self.player, name))
        except BadInput as error:
            self._refused = name, error.message
            self.app.play_sound("refuse")
        else:
            self.app.pop()


class ChooseSamePerson(Scene):
    overlay = True

    def __init__(self, app: App, player: Player, others: Sequence[Player]) -> None:
        super().__init__(app)
        self.player, self.others, self._scroll = player, others, Scroll("others")

    def draw(self, ui: Ui) -> None:
        title = msg("Who else is {name}?", name=self.player.shown_name)
        room = dialog(ui, title, 580, _ROW * min(_MOST_ROWS, len(self.others)))
        self._scroll.draw(ui, room, len(self.others), _ROW, partial(self._draw_other, ui))

    def _draw_other(self, ui: Ui, number: int, area: FRect) -> None:
        other, area = self.others[number], area.move_to(height=area.height - 6)
        names = [each for each in (self.player, other) if not each.has_placeholder_name] or [other]
        ask = partial(_ask_to_merge, self.app, self.player, other, names)
        tile(ui, f"other:{other.person_id}", area, ask, default=number == self._scroll.first)
        ui.emblem(other.emblem, (area.left + 28, area.centery), 36)
        ui.text(other.shown_name, (area.left + 56, area.centery), theme.STRONG, width=area.width - 68)
