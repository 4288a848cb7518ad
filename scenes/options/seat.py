"""Who sits in one seat: a person or a computer player, with a name and an emblem."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from assets.emblems import EMBLEMS
from game.players.levels import Level
from game.players.names import LONGEST_NAME, name_key
from game.players.people import Person
from game.players.rivals import RIVALS, Rival
from game.players.seating import (
    COMPUTER_NAMES,
    NAME_TAKEN,
    identified,
    no_two_alike,
    spare_emblem,
    up_to_date,
)
from game.players.sitting import HUMAN, Help, Player, is_placeholder
from game.text.messages import Text, context_msg, joined, msg, sentences
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.help import OPTIONS as HELP_OPTIONS
from scenes.options.lineup import free_rivals, next_player, unnamed_person
from scenes.options.people import PeopleScreen
from scenes.options.person_dialogs import change_seat_name
from scenes.widgets.buttons import button, row
from scenes.widgets.captions import level_title
from scenes.widgets.choices import columns, segmented, tile
from scenes.widgets.on_screen_keyboard import OnScreenKeyboard
from scenes.widgets.panels import dialog
from scenes.widgets.text_field import TextField, draw_remark

_RIVAL = "rival"
_LEVELS = {
    HUMAN: msg("Plays at this screen."),
    Level.CASUAL: msg("Easy-going, and misses chances."),
    Level.REGULAR: msg("Plays the game soundly."),
    Level.EXPERT: msg("Counts cards and thinks ahead."),
    Level.MASTER: msg("Thinks longest, in the rummies."),
    _RIVAL: msg("Has a face and a style to learn."),
}
_WIDTH, _KNOWN_SHOWN = 840, 4


class SeatDialog(Scene):
    """Changes `players[seat]` as it goes. The name is taken when the dialog closes, unless it clashes."""

    overlay = True
    offers_levels, offers_people, can_cancel = True, True, False

    def __init__(self, app: App, players: list[Player], seat: int) -> None:
        super().__init__(app)
        self.players, self.seat, self.title = players, seat, msg("Seat {number}", number=seat + 1)
        self.field = TextField("name", self._name_to_edit, LONGEST_NAME)
        self._first_known = 0
        self.help: Help | None = None  # once it has been chosen here
        self._emblem_chosen = False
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
    def default_player(self) -> Player:
        """Whose name this seat has if it is given none."""
        return identified([next_player(self.player.level, self.others)], self.app.data.people)[0]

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
        for seat, other in enumerate(self.players):
            if seat != self.seat and self.player.level != HUMAN and name_key(other.name) == name_key(name):
                self.players[seat] = replace(other, name=next_player(other.level, self.players).name)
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
        """A computer player gives up its name to a person, and to anyone if it was never given one."""
        return player.level != HUMAN and (self.player.level == HUMAN or player.name in COMPUTER_NAMES)

    def draw(self, ui: Ui) -> None:
        known, levels = 86 if self.known else 0, 102 if self.offers_levels else 0
        room = dialog(ui, self.title, _WIDTH, known + levels + 254)
        if self.known:
            self._draw_known(ui, FRect(room.left, room.top, room.width, 74))
        if self.offers_levels:
            self._draw_levels(ui, FRect(room.left, room.top + known, _WIDTH, 92))
        if rival := self.player.rival:
            self._draw_rivals(ui, FRect(room.left, room.top + known + levels, _WIDTH, 196), rival)
        else:
            self._draw_naming(ui, room, room.top + known + levels)
        *cancel, done = row(room.centerx, room.bottom - 44, [180, 180] if self.can_cancel else [180], 44)
        for place in cancel:
            button(ui, place, msg("Cancel"), self.back, key="cancel")
        if self.offers_people and self.player.level == HUMAN:
            place = FRect(room.left, room.bottom - 44, 170, 44)
            button(ui, place, msg("Edit people"), self._open_people, key="people", icon="pencil")
        keys, is_rival = ("pad start",), bool(self.player.rival)
        button(
            ui,
            done,
            context_msg("button", "Done"),
            self._done,
            "primary",
            key="done",
            keys=keys,
            refusal=self.problem,
            default=is_rival,
        )

    def _draw_rivals(self, ui: Ui, area: FRect, chosen: Rival) -> None:
        free = free_rivals(self.others)
        for rival, place in zip(RIVALS.values(), columns(area.move(0, 4), len(RIVALS), 8), strict=True):
            place.height = 108
            taken = partial(self.refuse, msg("{name} is already at this table.", name=rival.name))
            press = partial(self._set_rival, rival.key) if rival.key in free else taken
            tile(ui, f"rival:{rival.key}", place, press, rival == chosen)
            with ui.faded(1 if rival.key in free else 0.35):
                ui.emblem(
                    rival.key, (place.centerx, place.top + 44), 74, "glad" if rival == chosen else "calm"
                )
            ui.text(rival.name, (place.centerx, place.bottom - 15), theme.LABEL, "centre", place.width - 6)
        ui.text(
            joined(" · ", [chosen.name, chosen.style]),
            (area.centerx, area.top + 134),
            theme.SECTION,
            "centre",
        )
        ui.text(chosen.habit, (area.centerx, area.top + 160), theme.BODY, "centre", area.width)
        note = msg(
            "The weakest is at the left. In a chip game, this one is {level}.",
            level=level_title(chosen.level),
        )
        ui.text(note, (area.centerx, area.top + 184), theme.CAPTION, "centre", area.width)

    def _draw_naming(self, ui: Ui, room: FRect, top: float) -> None:
        is_person = self.player.level == HUMAN
        ui.text(context_msg("heading", "Name"), (room.left, top + 14), theme.SECTION)
        self.field.hint, width = self.default_player.shown_name, _WIDTH - 270 if is_person else _WIDTH
        self.field.draw(
            ui,
            FRect(room.left, top + 30, width, 44),
            self._done,
            self.app.opens(OnScreenKeyboard, self.field),
        )
        draw_remark(ui, FRect(room.left + 90, top + 78, _WIDTH - 90, 24), self.problem or self.field.remark)
        if is_person:
            place = FRect(room.right - 250, top + 30, 250, 44)
            ui.text(context_msg("heading", "Help"), (place.left, top + 14), theme.SECTION)
            chosen = self.help or self.app.data.people.called(self._typed_name).help
            segmented(ui, "help", place, HELP_OPTIONS, chosen, partial(setattr, self, "help"))
        ui.text(msg("Emblem"), (room.left, top + 106), theme.SECTION)
        places = columns(FRect(room.left, top + 124, _WIDTH, 58), len(EMBLEMS), 4)
        for emblem, place in zip(self.emblems(), places, strict=False):
            tile(
                ui,
                f"emblem:{emblem}",
                place,
                partial(self._choose_emblem, emblem),
                emblem == self.player.emblem,
            )
            ui.emblem(emblem, place.center, 44)

    def emblems(self) -> list[str]:
        return list(EMBLEMS)

    def _draw_levels(self, ui: Ui, area: FRect) -> None:
        chosen = _RIVAL if self.player.rival else self.player.level
        for (level, about), place in zip(_LEVELS.items(), columns(area, len(_LEVELS)), strict=True):
            tile(ui, f"level:{level}", place, partial(self._set_level, level), level == chosen)
            ui.icon(
                "person" if level == HUMAN else "computer", (place.left + 22, place.top + 24), 20, theme.IVORY
            )
            title = context_msg("level", "Rival") if level == _RIVAL else level_title(level)
            ui.text(title, (place.left + 40, place.top + 24), theme.PROMPT, width=place.width - 44)
            ui.paragraph(about, FRect(place.left + 12, place.top + 43, place.width - 20, 42), theme.CAPTION)

    def _draw_known(self, ui: Ui, area: FRect) -> None:
        ui.text(msg("Played here before"), (area.left, area.top + 6), theme.SECTION)
        more = len(self.known) > _KNOWN_SHOWN
        strip = FRect(area.left, area.top + 24, area.width - 54 if more else area.width, 48)
        for person, place in zip(self.known[self._first_known :], columns(strip, _KNOWN_SHOWN), strict=False):
            tile(ui, f"known:{person.name}", place, partial(self._seat, person))
            ui.emblem(person.emblem, (place.left + 24, place.centery), 34)
            name = FRect(place.left + 48, place.top + 4, place.width - 54, place.height - 8)
            ui.paragraph(person.name, name, theme.STRONG, middle=True)
        if more:
            place = FRect(area.right - 44, strip.top, 44, strip.height)
            button(ui, place, "", self._show_more, key="more people", icon="right", repeats=True)

    def _show_more(self) -> None:
        following = self._first_known + _KNOWN_SHOWN
        self._first_known = following if following < len(self.known) else 0

    def _change(self, **changes: object) -> None:
        self.players[self.seat] = replace(self.player, **changes)

    def _set_rival(self, key: str) -> None:
        self.players[self.seat] = next_player(key, self.others)
        self.field.reset(self._name_to_edit)

    def _set_level(self, level: str) -> None:
        if level == _RIVAL:
            if not (free := free_rivals(self.others)):
                self.refuse(msg("Every rival is already at this table."))
            elif not self.player.rival:
                self._set_rival(free[0])
            return
        if self.player.rival:
            self.players[self.seat] = next_player(Level.REGULAR, self.others)
            self.field.reset(self._name_to_edit)
        changes_kind = (level == HUMAN) != (self.player.level == HUMAN)
        unnamed = self._typed_name == self.player.name and (
            level != HUMAN or self.player.name in COMPUTER_NAMES
        )
        self._change(level=level)
        if changes_kind and unnamed:
            self.players[self.seat] = replace(self.default_player, emblem=self.player.emblem)
            self.field.reset(self._name_to_edit)
            self.focus = self.field.key if level == HUMAN else self.focus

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
        self._set_level(HUMAN)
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

    offers_levels = offers_people = False

    def __init__(
        self, app: App, players: list[Player], seat: int, then: Callable[[list[Player]], object]
    ) -> None:
        super().__init__(app, players, seat, then)
        self.title = msg("Who takes {name}’s seat?", name=players[seat].shown_name)

    def can_be_renamed(self, player: Player) -> bool:
        return False

    def emblems(self) -> list[str]:
        return [emblem for emblem in EMBLEMS if all(other.emblem != emblem for other in self.others)]
