"""Who sits in one seat: a person or a computer player, with a name and an emblem."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from assets.emblems import EMBLEMS
from game.players.levels import Level
from game.players.names import LONGEST_NAME, name_key
from game.players.people import Person
from game.players.rivals import OPPONENTS
from game.players.seating import (
    NAME_TAKEN,
    identified,
    no_two_alike,
    spare_emblem,
    up_to_date,
)
from game.players.sitting import HUMAN, Help, Player, is_placeholder
from game.seat.spoken import titled
from game.text.messages import Text, context_msg, msg, sentences
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.help import OPTIONS as HELP_OPTIONS
from scenes.options.lineup import another_computer, next_player, unnamed_person
from scenes.options.opponents import FACES_HEIGHT, opponent_choice
from scenes.options.people import PeopleScreen
from scenes.options.person_dialogs import change_seat_name
from scenes.widgets.buttons import button, row
from scenes.widgets.captions import EMBLEM_NAMES
from scenes.widgets.choices import columns, segmented, tile
from scenes.widgets.on_screen_keyboard import OnScreenKeyboard
from scenes.widgets.panels import dialog
from scenes.widgets.text_field import TextField, draw_remark

_KINDS = ((True, msg("A person")), (False, msg("The computer")))
_WIDTH, _KNOWN_SHOWN = 872, 4
_KIND, _KNOWN, _NAMING, _FOOT = 60, 112, 196, 56


class SeatDialog(Scene):
    """Changes `players[seat]` as it goes. The name is taken when the dialog closes, unless it clashes."""

    overlay = True
    offers_computer = offers_people = offers_help = True
    can_cancel = False

    def __init__(self, app: App, players: list[Player], seat: int) -> None:
        super().__init__(app)
        self.players, self.seat, self.title = players, seat, msg("Who sits here?")
        self.field = TextField("name", self._name_to_edit, LONGEST_NAME)
        self._first_known = 0
        self.help: Help | None = None  # once it has been chosen here
        self._emblem_chosen = self._naming_computer = False
        self._other_kind: Player | None = None
        self.sitter = self.player if self.player.level == HUMAN else None  # whose name may be put right

    @property
    def known(self) -> list[Player]:
        seated = {name_key(each.name) for each in self.players if not self.can_be_renamed(each)}
        return [each.player for each in self.app.data.people.known if name_key(each.name) not in seated]

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def others(self) -> list[Player]:
        return [player for seat, player in enumerate(self.players) if seat != self.seat]

    @property
    def _bot(self) -> str:
        """The nearest choice to one of the arena's players, whom a settings file may name, is Casual."""
        bot = self.player.bot or HUMAN
        return bot if bot == HUMAN or bot in OPPONENTS else Level.CASUAL

    @property
    def default_player(self) -> Player:
        """Whose name this seat has if it is given none."""
        return identified([next_player(self._bot, self.others)], self.app.data.people)[0]

    @property
    def _name_to_edit(self) -> str:
        return self.app.language.word(self.player.shown_name)

    @property
    def _typed_name(self) -> str:
        """As it would be stored. A placeholder that was left alone is stored the same in every language."""
        return self.player.name if self.field.value == self._name_to_edit else self.field.value

    @property
    def problem(self) -> Text | None:
        taken = {name_key(other.name) for other in self.others if not self.can_be_renamed(other)}
        return NAME_TAKEN if name_key(self._typed_name) in taken else self.field.problem

    def back(self) -> None:
        self._keep()

    def _keep(self) -> None:
        if self.problem:
            self.app.say(
                sentences(self.problem, msg("This seat is still {name}.", name=self.player.shown_name))
            )
            self._sit(self.player.name)
            return
        name, sitter = self._typed_name or self.default_player.name, self.sitter
        if sitter is None or self.player.level != HUMAN or is_placeholder(name) or name == sitter.name:
            self._sit(name)
        else:
            self.field.reset(self._name_to_edit)  # so that going back from a question changes nothing
            change_seat_name(self.app, sitter, name, partial(self._sit, name))

    def _sit(self, name: str) -> None:
        if self.player.level != HUMAN:
            self._change(name=name, person="")
        elif self.sitter and name == self.sitter.name:
            self._change(name=name, person=self.sitter.person)
        else:
            self._become(self.app.data.people.called(name))
        self.players[:] = no_two_alike(self.players)
        if self.player.level == HUMAN and self.help:
            self.app.data.change_person(self.player, help=self.help)
        if self.player.level == HUMAN and self._emblem_chosen and not self.player.has_placeholder_name:
            self.app.data.change_person(self.player, emblem=self.player.emblem)
        self.app.pop()
        self.seated()

    def _become(self, person: Person) -> None:
        """Unless a face was chosen here, a known person wears their own, and a new one nobody else's."""
        people = self.app.data.people
        self._change(name=person.name, person=person.player.person)
        if self._emblem_chosen:
            return
        if person.emblem in self.emblems():
            self._set_emblem(person.emblem)
        elif person.is_named and any(each.emblem == self.player.emblem for each in people.known):
            self._change(emblem=spare_emblem(self.others, people, EMBLEMS))

    def seated(self) -> None:
        """The dialog has closed, with someone in the seat."""

    def _open_people(self) -> None:
        self.app.push(PeopleScreen(self.app, self.sitter, self.follow_people))

    def follow_people(self) -> None:
        """After a visit to the list of people, where anyone here may have been renamed."""
        people, untouched = self.app.data.people, self.field.value == self._name_to_edit
        self.players[:] = up_to_date(self.players, people)
        self.sitter = self.sitter and up_to_date([self.sitter], people)[0]
        self._first_known = 0
        if untouched:
            self.field.reset(self._name_to_edit)

    def can_be_renamed(self, player: Player) -> bool:
        """A computer player gives up its name to a person."""
        return player.level != HUMAN and self.player.level == HUMAN

    def draw(self, ui: Ui) -> None:
        is_person = self.player.level == HUMAN
        kind, known = _KIND if self.offers_computer else 0, _KNOWN if is_person and self.known else 0
        shows_faces = not (is_person or self._naming_computer)
        room = dialog(
            ui, self.title, _WIDTH, kind + known + (FACES_HEIGHT if shows_faces else _NAMING) + _FOOT
        )
        if kind:
            place = FRect(room.centerx - 220, room.top, 440, 46)
            segmented(ui, "person", place, _KINDS, is_person, self._set_kind, theme.STRONG)
        if known:
            self._draw_known(ui, FRect(room.left, room.top + kind, room.width, _KNOWN))
        if shows_faces:
            rivals = [each.emblem for each in self.others if each.rival]
            place = FRect(room.left, room.top + kind, room.width, FACES_HEIGHT)
            opponent_choice(ui, place, list(OPPONENTS), self._bot, self._set_computer, rivals)
        else:
            self._draw_naming(ui, room, room.top + kind + known)
        *cancel, done = row(room.centerx, room.bottom - 44, [180, 180] if self.can_cancel else [180], 44)
        for place in cancel:
            button(ui, place, msg("Cancel"), self.back, key="cancel")
        aside = FRect(room.left, room.bottom - 44, 220, 44)
        if is_person and self.offers_people:
            button(ui, aside, msg("Edit people"), self._open_people, "quiet", key="people", icon="pencil")
        elif shows_faces and not self.player.rival:
            rename = partial(setattr, self, "_naming_computer", True)
            button(ui, aside, msg("Rename"), rename, "quiet", key="rename", icon="pencil")
        label, keys = context_msg("button", "Done"), ("pad start",)
        button(ui, done, label, self._done, "primary", key="done", keys=keys, refusal=self.problem)

    def _draw_naming(self, ui: Ui, room: FRect, top: float) -> None:
        shows_help = self.offers_help and self.player.level == HUMAN
        ui.text(context_msg("heading", "Name"), (room.left, top + 11), theme.SECTION)
        helps = max(280, sum(ui.text_width(label, theme.LABEL) + 16 for _, label in HELP_OPTIONS))
        self.field.hint = self.default_player.shown_name
        width = _WIDTH - helps - 20 if shows_help else _WIDTH
        self.field.draw(
            ui,
            FRect(room.left, top + 30, width, 44),
            self._done,
            self.app.opens(OnScreenKeyboard, self.field),
        )
        draw_remark(ui, FRect(room.left + 130, top + 80, _WIDTH - 130, 32), self.problem or self.field.remark)
        if shows_help:
            place = FRect(room.right - helps, top + 30, helps, 44)
            ui.text(context_msg("heading", "Help"), (place.left, top + 11), theme.SECTION)
            chosen = self.help or self.app.data.people.called(self._typed_name).help
            segmented(
                ui,
                "help",
                place,
                HELP_OPTIONS,
                chosen,
                partial(setattr, self, "help"),
                about=context_msg("heading", "Help"),
            )
        ui.text(msg("Emblem"), (room.left, top + 106), theme.SECTION)
        places = columns(FRect(room.left, top + 126, _WIDTH, 58), len(EMBLEMS), 4)
        for emblem, place in zip(self.emblems(), places, strict=False):
            tile(
                ui,
                f"emblem:{emblem}",
                place,
                partial(self._choose_emblem, emblem),
                emblem == self.player.emblem,
                label=titled(msg("Emblem"), [EMBLEM_NAMES[emblem]]),
            )
            ui.emblem(emblem, place.center, 44)

    def emblems(self) -> list[str]:
        """A computer player takes nobody's."""
        return list(EMBLEMS) if self.player.level == HUMAN else self.free_emblems()

    def free_emblems(self) -> list[str]:
        return [emblem for emblem in EMBLEMS if all(other.emblem != emblem for other in self.others)]

    def _draw_known(self, ui: Ui, area: FRect) -> None:
        ui.text(msg("Played here before"), (area.left, area.top + 10), theme.SECTION)
        more = len(self.known) > _KNOWN_SHOWN
        strip = FRect(area.left, area.top + 30, area.width - 54 if more else area.width, 70)
        for person, place in zip(self.known[self._first_known :], columns(strip, _KNOWN_SHOWN), strict=False):
            tile(ui, f"known:{person.name}", place, partial(self._seat, person))
            ui.emblem(person.emblem, (place.left + 29, place.centery), 46)
            name = FRect(place.left + 58, place.top + 2, place.width - 62, place.height - 4)
            ui.paragraph(person.name, name, theme.STRONG, middle=True)
        if more:
            place = FRect(area.right - 44, strip.top, 44, strip.height)
            button(
                ui,
                place,
                "",
                self._show_more,
                key="more people",
                icon="right",
                repeats=True,
                name=msg("Next page"),
            )

    def _show_more(self) -> None:
        following = self._first_known + _KNOWN_SHOWN
        self._first_known = following if following < len(self.known) else 0

    def _change(self, **changes: object) -> None:
        self.players[self.seat] = replace(self.player, **changes)

    def _set_computer(self, bot: str) -> None:
        if bot != self.player.bot:
            self.players[self.seat] = next_player(bot, self.others)
            self.field.reset(self._name_to_edit)

    def _set_kind(self, is_person: bool) -> None:
        """Whoever was here comes back if the choice is changed back."""
        self._naming_computer = False
        if is_person == (self.player.level == HUMAN):
            return
        fresh = (
            unnamed_person(self.others, self.app.data.people) if is_person else another_computer(self.others)
        )
        self.players[self.seat], self._other_kind = self._other_kind or fresh, self.player
        self.field.reset(self._name_to_edit)
        self.focus = self.field.key if is_person else self.focus

    def _choose_emblem(self, emblem: str) -> None:
        self._emblem_chosen = True
        self._set_emblem(emblem)

    def _set_emblem(self, emblem: str) -> None:
        """Whoever had it gets this seat's in exchange."""
        for seat, other in enumerate(self.players):
            if other.emblem == emblem:
                self.players[seat] = replace(other, emblem=self.player.emblem)
        self._change(emblem=emblem)

    def _seat(self, person: Player) -> None:
        self._emblem_chosen = False
        self._sit(person.name)

    def _done(self) -> None:
        if self.problem:
            self.refuse(self.problem)
        else:
            self._keep()


class NewPerson(SeatDialog):
    """Going back adds nobody. `then` is given everyone's seats."""

    can_cancel = True

    def __init__(
        self,
        app: App,
        players: list[Player],
        seat: int,
        then: Callable[[list[Player]], object],
        person: Player | None = None,
    ) -> None:
        before, after = players[:seat], players[seat + 1 :]
        super().__init__(
            app, [*before, person or unnamed_person(before + after, app.data.people), *after], seat
        )
        self.sitter, self._table, self._then = person, players, then

    def back(self) -> None:
        self.app.pop()

    def seated(self) -> None:
        self._then(self.players)

    def follow_people(self) -> None:
        super().follow_people()
        self._table[:] = up_to_date(self._table, self.app.data.people)


class Latecomer(NewPerson):
    """The match has begun, so the others keep their names and emblems."""

    offers_computer = offers_people = False

    def __init__(
        self, app: App, players: list[Player], seat: int, then: Callable[[list[Player]], object]
    ) -> None:
        super().__init__(app, players, seat, then)
        self.title = (
            msg("Who takes {name}’s seat?", name=players[seat].shown_name)
            if players[seat:]
            else msg("Who is joining?")
        )

    def can_be_renamed(self, player: Player) -> bool:
        return False

    def emblems(self) -> list[str]:
        return self.free_emblems()
