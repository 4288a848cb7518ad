"""The list of people, where one is renamed, merged with another, parted again or hidden."""

from collections import Counter
from functools import partial

from pygame import FRect

from assets.emblems import EMBLEMS
from game.players.people import Person
from game.players.seating import seats_by_person
from game.players.sitting import Player
from game.seat.spoken import titled
from game.text.lists import listed
from game.text.messages import Text, context_msg, joined, msg, plural_msg
from scenes import theme
from scenes.controls.targets import Do
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.help import OPTIONS as HELP_OPTIONS
from scenes.options.person_dialogs import ChooseSamePerson, Rename, has_played, list_everyone
from scenes.widgets.buttons import Entry, button
from scenes.widgets.captions import EMBLEM_NAMES
from scenes.widgets.choices import columns, segmented, tile
from scenes.widgets.panels import page
from scenes.widgets.scroll import Scroll
from scenes.widgets.text_layout import Column, line_height

_LIST_WIDTH, _BUTTON_WIDTH = 290, 200


class PeopleScreen(Scene):
    def __init__(self, app: App, first: Player | None = None, on_close: Do | None = None) -> None:
        super().__init__(app)
        self._on_close = on_close
        self._scroll, self._merged_scroll = Scroll("people"), Scroll("merged", pages=False)
        self._matches = list_everyone(app)
        self._chosen_id = first.person_id if first else ""
        self.uncovered()

    @property
    def chosen(self) -> Person:
        kept = self.app.data.people.get(self._chosen_id).id
        return next((each for each in self.listed if each.id == kept), self.listed[0])

    def uncovered(self) -> None:
        people = self.app.data.people
        self.listed = [
            people.of(Player(each.name, each.emblem or self._last_face(each), person=each.id))
            for each in sorted(people.everyone, key=lambda each: each.hidden)
            if each.is_named or has_played(self.app, each, self._matches)
        ]
        self._played = Counter(
            person_id
            for match in self._matches
            if match.finished
            for person_id in seats_by_person(match.players, people)
        )
        if self.listed:
            self._scroll.reveal(self.listed.index(self.chosen))

    def close(self) -> None:
        if self._on_close:
            self._on_close()

    def _last_face(self, placeholder: Person) -> str:
        players = (player for match in self._matches for player in match.players)
        return next((each.emblem for each in players if each.person_id == placeholder.id), EMBLEMS[0])

    def draw(self, ui: Ui) -> None:
        room = page(ui, msg("People"))
        if not self.listed:
            ui.text(msg("Everyone who plays will be listed here."), room.center, theme.BODY, "centre")
            return
        names = FRect(room.left, room.top + 6, _LIST_WIDTH, room.height - 6)
        tall = 24 + line_height(ui, theme.CAPTION)
        tall += max(
            ui.paragraph_height(each.player.shown_name, _LIST_WIDTH - 88, theme.STRONG)
            for each in self.listed
        )
        self._scroll.draw(ui, names, len(self.listed), tall, partial(self._draw_row, ui))
        panel = FRect(names.right + 14, names.top, room.right - names.right - 14, names.height - 6)
        ui.box(panel, theme.PANEL, theme.PANEL_RADIUS, theme.OUTLINE, 1.5)
        self._draw_person(ui, self.chosen, panel.inflate(-36, -28))

    def _draw_row(self, ui: Ui, row: int, area: FRect) -> None:
        person, area = self.listed[row], area.move_to(height=area.height - 6)
        chosen = person.id == self.chosen.id
        tile(ui, f"person:{person.id}", area, partial(self._choose, person), chosen, default=chosen)
        with ui.faded(0.4 if person.hidden else 1):
            ui.emblem(person.emblem, (area.left + 28, area.centery), 40)
        hidden = context_msg("person", "Hidden") if person.hidden else None
        facts = joined(" · ", [hidden, self._matches_phrase(person)])
        words = Column(ui, area.inflate(-64, 0).move(24, 0))
        words.write_in_middle((person.player.shown_name, theme.STRONG), (facts, theme.CAPTION))

    def _matches_phrase(self, person: Person) -> Text:
        return plural_msg("{count} match", "{count} matches", self._played[person.id])

    def _draw_person(self, ui: Ui, person: Person, area: FRect) -> None:
        ui.emblem(person.emblem, (area.left + 32, area.top + 32), 64, "glad")
        column, earlier = Column(ui, area), [Player(name, "").shown_name for name in person.earlier_names]
        note = msg("Has also played as {names}.", names=listed(earlier)) if earlier else ""
        words = Column(ui, column.take(68, 6).inflate(-78, 0).move(39, 0))
        words.centre((person.player.shown_name, theme.HEADING), (note, theme.NOTE))
        words.write(person.player.shown_name, theme.HEADING)
        words.write_if_room(note, theme.NOTE)
        tall = max(44, line_height(ui, theme.NOTE, theme.NOTE) + 1)
        for action in self._actions(person):
            place = _explained(ui, column.take(tall, 4), action.detail)
            button(ui, place, action.label, action.press, key=action.key, icon=action.icon)
        change = partial(self._change, person)
        place = _explained(ui, column.take(tall, 8), msg("How much help they get at the table."))
        segmented(
            ui,
            "help",
            place,
            HELP_OPTIONS,
            person.help,
            lambda to: change(help=to),
            about=context_msg("heading", "Help"),
        )
        if person.is_named:
            for emblem, place in zip(EMBLEMS, columns(column.take(46, 8), len(EMBLEMS), 3), strict=True):
                choose, name = partial(change, emblem=emblem), titled(msg("Emblem"), [EMBLEM_NAMES[emblem]])
                tile(ui, f"emblem:{emblem}", place, choose, emblem == person.emblem, label=name)
                ui.emblem(emblem, place.center, 36)
        merged = self.app.data.people.merged_with(person.id)
        self._merged_scroll.draw(
            ui,
            column.rest,
            len(merged),
            tall,
            lambda row, place: self._draw_merged(ui, person, merged[row], place),
        )

    def _actions(self, person: Person) -> list[Entry]:
        rename = msg("Rename") if person.is_named else msg("Give a name")
        return [
            Entry(
                "rename",
                rename,
                self.app.opens(Rename, person.player),
                "pencil",
                detail=msg("Their matches and progress stay theirs."),
            ),
            Entry(
                "merge",
                context_msg("person", "Merge"),
                self._merge,
                "person",
                detail=msg("For someone who is in this list twice."),
            ),
            Entry(
                "hide",
                msg("Show again") if person.hidden else context_msg("person", "Hide"),
                partial(self._change, person, hidden=not person.hidden),
                "eye",
                detail=msg("Puts them back in the lists of players.")
                if person.hidden
                else msg("Leaves them out of the lists. Nothing is lost."),
            ),
        ]

    def _draw_merged(self, ui: Ui, person: Person, other: Person, area: FRect) -> None:
        note = msg("{other} counts as {name}.", other=other.player.shown_name, name=person.player.shown_name)
        place, part = _explained(ui, area, note), partial(self._part, other)
        button(ui, place, msg("Separate again"), part, key=f"part:{other.id}", icon="undo")

    def _choose(self, person: Person) -> None:
        self._chosen_id = person.id
        if self.app.device != "mouse":
            self.focus = "rename"

    def _change(self, person: Person, **changes: object) -> None:
        self._chosen_id = person.id
        self.app.data.change_person(person.player, **changes)
        self.uncovered()

    def _merge(self) -> None:
        person = self.chosen
        self._chosen_id = person.id
        if others := [each.player for each in self.listed if each.id != person.id]:
            self.app.push(ChooseSamePerson(self.app, person.player, others))
        else:
            self.refuse(msg("There is nobody else in the list."))

    def _part(self, other: Person) -> None:
        self.app.data.change_people(lambda people: people.parted(other.id))
        self._matches, self.focus = list_everyone(self.app), "merge"
        self.uncovered()


def _explained(ui: Ui, line: FRect, note: Text) -> FRect:
    """Writes the note, and returns the place at its left for what it explains."""
    place = FRect(0, 0, _BUTTON_WIDTH + 80 * (ui.pen.text_scale - 1), 42).move_to(midleft=line.midleft)
    words = FRect(place.right + 14, line.top, line.right - place.right - 14, line.height)
    ui.paragraph(note, words, theme.NOTE, middle=True)
    return place
