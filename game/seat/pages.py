"""What a phone shows over its table when asked: the menu, reactions, scores, log, rules and language."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.catalog import nearest_game
from game.core.log import story
from game.hosting.host import AnyHost
from game.hosting.reactions import REACTIONS
from game.hosting.snapshot import Snapshot
from game.seat import together
from game.seat.actions import Actions
from game.seat.description import Button, Description, Entry, PadRow, Page
from game.storage.data_folder import DataFolder
from game.text.languages import language_choices
from game.text.messages import Text, joined, msg
from game.text.numbers import figure

_LATEST_MOVES = 2
_TITLES = {
    "scores": msg("Scores"),
    "log": msg("Log"),
    "rules": msg("Rules in force"),
    "react": msg("Say to the table"),
    "language": msg("Language"),
}


class Pages:
    """One is open until the next press. It follows the match meanwhile."""

    def __init__(self, host: AnyHost, seat: int, data: DataFolder) -> None:
        self.host, self.seat, self.data = host, seat, data
        self.open = ""

    def added_to(self, table: Description, snapshot: Snapshot[Any], actions: Actions) -> Description:
        for key in ("menu", *_TITLES):
            actions.offer(key, partial(setattr, self, "open", key))
        makers: dict[str, Callable[[], Page]] = {
            "menu": partial(_menu, table),
            "react": partial(self._reactions, actions),
            "language": partial(self._languages, actions),
            "scores": partial(_scores, table, snapshot),
            "log": partial(_log, table, snapshot),
            "rules": partial(_rules, snapshot),
        }
        page = makers[self.open]() if self.open else None
        return replace(table, page=page, latest_moves=_latest_moves(snapshot, self.seat))

    def _reactions(self, actions: Actions) -> Page:
        buttons = [
            actions.button(Button(f"react {key}", words), partial(self.host.react, self.seat, key))
            for key, words in REACTIONS.items()
        ]
        return Page("react", _TITLES["react"], buttons=buttons)

    def _languages(self, actions: Actions) -> Page:
        player = self.host.sitting.players[self.seat]
        chosen = self.data.people.of(player).language
        buttons = [
            actions.button(
                Button(f"language {tag or 'automatic'}", name, on=tag == chosen),
                partial(self.data.change_person, player, language=tag),
            )
            for tag, name in language_choices()
        ]
        return Page("language", _TITLES["language"], buttons=buttons)


def _menu(table: Description) -> Page:
    buttons = [Button(key, title) for key, title in _TITLES.items()]
    return Page("menu", table.title, table.subtitle, [*buttons, *filter(None, [table.help])])


def _latest_moves(snapshot: Snapshot[Any], seat: int) -> Sequence[Text]:
    """The others' moves in a round that is being played, oldest first."""
    if snapshot.view.turn is None:
        return ()
    lines = [line for line in story(snapshot.view.history, snapshot.names) if line.seat not in (None, seat)]
    return [line.text for line in lines[-_LATEST_MOVES:]]


def _log(table: Description, snapshot: Snapshot[Any]) -> Page:
    view, players = snapshot.view, snapshot.sitting.players
    if snapshot.waiting.uncounted:  # it ends with what the count is about to tell
        return Page("log", _TITLES["log"], together.WATCH_THE_COUNT)
    events = view.history if snapshot.sitting.real_cards else view.history or (view.cut,)
    entries = [
        Entry(line.text, emblem="" if line.seat is None else players[line.seat].emblem)
        for line in reversed(story(events, snapshot.names))
    ]
    title = msg("Log: {round}", round=table.title) if view.round else _TITLES["log"]
    return Page("log", title, msg("The latest move comes first."), entries=entries)


def _scores(table: Description, snapshot: Snapshot[Any]) -> Page:
    """As far as the count has got."""
    view, lowest_wins = snapshot.view, snapshot.view.rules.lowest_wins

    def row(number: int, points: Sequence[int]) -> PadRow:
        untold = set(view.blanks_in(number))
        if number == len(view.sheet):
            untold |= snapshot.waiting.uncounted
        cells: list[Text] = [
            "" if seat in untold else figure(each, signed=not lowest_wins) for seat, each in enumerate(points)
        ]
        return PadRow(joined(" ", [figure(number), "×2" if view.counts_double(number) else None]), cells)

    ranked = sorted(range(view.seats), key=snapshot.scores.__getitem__, reverse=not lowest_wins)
    ranked.sort(key=lambda seat: seat not in view.stayed)
    entries = [
        Entry(person.name, person.coins, person.score, person.emblem, marked=seat == table.seat)
        for seat, person in ((seat, table.people[seat]) for seat in ranked)
    ]
    heading = msg("Hand") if view.rules.round_word == "hand" else msg("Round")
    rounds = [row(number, points) for number, points in enumerate(view.sheet, 1)]
    pad = [PadRow(heading, snapshot.names), *rounds] if rounds else []
    aim = msg("Lowest wins") if lowest_wins else msg("Highest wins")
    return Page("scores", _TITLES["scores"], aim, entries=entries, pad=pad)


def _rules(snapshot: Snapshot[Any]) -> Page:
    """Those that differ from the nearest preset come first."""
    rules = snapshot.view.rules
    usual = nearest_game(rules)
    schema = usual.engine.schema
    changed = schema.differences(rules, usual.rules)
    entries = [
        Entry(
            each.title,
            msg("House rule. Usually: {value}", value=each.label(usual.rules)),
            each.label(rules),
            marked=True,
        )
        for each in changed
    ]
    entries += [
        Entry(each.title, each.note, each.label(rules))
        for each in schema.settings
        if each.applies(rules) and each not in changed
    ]
    return Page("rules", _TITLES["rules"], usual.title, entries=entries)
