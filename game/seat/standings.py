"""The end of a match as a seat shows it: who won, by how much, who pays whom, and what to play next."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from msgspec import Struct

from game.catalog.titles import match_title, shown_title
from game.core.coins import coins_phrase, who_pays_whom
from game.core.interface import View
from game.hosting.next_match import NextMatch
from game.hosting.snapshot import Snapshot
from game.seat.actions import Actions
from game.seat.description import Button
from game.text.lists import listed
from game.text.messages import Message, Text, context_msg, msg, plural_msg, sentences
from game.text.numbers import figure

PLACES = (
    context_msg("place", "1st"),
    context_msg("place", "2nd"),
    context_msg("place", "3rd"),
    context_msg("place", "4th"),
    context_msg("place", "5th"),
    context_msg("place", "6th"),
    context_msg("place", "7th"),
    context_msg("place", "8th"),
)
ENDED_EARLY = msg("Ended early, so it is nobody’s win.")


class Placing(Struct, frozen=True):
    place: Text
    name: Text
    emblem: str
    score: Text
    is_you: bool


class StandingsDescription(Struct, frozen=True, kw_only=True):
    position: int
    title: Text
    headline: Text
    margin: Text
    placings: Sequence[Placing]
    debts: Sequence[Text]
    prompt: Text
    buttons: Sequence[Button]
    games: Sequence[Button]  # once another game has been asked for


def headline(snapshot: Snapshot[Any]) -> Message:
    """Three names would not fit, so those are counted."""
    view = snapshot.view
    count, names = len(view.winners), listed([snapshot.names[seat] for seat in view.winners])
    if count == 1:
        return msg("{name} is ahead", name=names) if view.ended_early else msg("{name} wins!", name=names)
    if count == 2 and view.ended_early:
        return msg("{names} are level", names=names)
    if count == 2:
        return msg("{names} share the win!", names=names)
    if view.ended_early:
        return plural_msg("{count} player is ahead", "{count} players are level", count)
    return plural_msg("{count} player wins!", "{count} players share the win!", count)


def margin(view: View) -> Message | None:
    """From the best score to the next, unless all are level."""
    best = view.scores[view.winners[0]]
    behind = [(view.places[seat], view.scores[seat]) for seat in view.stayed if view.places[seat] > 1]
    gap = abs(min(behind)[1] - best) if behind else 0
    if not gap:
        return None
    return msg("The margin is {amount}.", amount=view.rules.amount(gap))


def next_label(next_match: NextMatch) -> Message:
    if next_match.is_rematch:
        return msg("Rematch")
    return msg("Play {game}", game=shown_title(next_match.game.name))


def next_prompt(next_match: NextMatch, names: Sequence[Text]) -> Text:
    """Who wants what, and who has yet to say."""
    if next_match.suggested_by is None:
        return ""
    name, game = names[next_match.suggested_by], shown_title(next_match.game.name)
    wants = msg("{name} suggests {game}.", name=name, game=game)
    if next_match.is_rematch:
        wants = msg("{name} wants a rematch.", name=name)
    others = listed([names[seat] for seat in next_match.not_ready])
    return sentences(wants, msg("Waiting for {names}.", names=others) if others else None)


class StandingsSeat:
    def __init__(self, next_match: NextMatch, number: int) -> None:
        self.next_match, self.number = next_match, number
        self._lists_games = False

    def describe(self) -> StandingsDescription:
        return self._describe(Actions())

    def press(self, key: str) -> None:
        """Raises IllegalMove."""
        self._describe(actions := Actions())
        actions[key].do()

    def _describe(self, actions: Actions) -> StandingsDescription:
        snapshot = self.next_match.host.snapshot(None)
        view, names, players = snapshot.view, snapshot.names, snapshot.sitting.players
        placings = [
            Placing(
                PLACES[view.places[seat] - 1],
                names[seat],
                players[seat].emblem,
                figure(view.scores[seat]),
                seat == self.number,
            )
            for seat in sorted(range(view.seats), key=view.places.__getitem__)
        ]
        debts = [
            msg(
                "{payer} pays {payee} {coins}.",
                coins=coins_phrase(coins, view.coin_worth),
                payer=names[payer],
                payee=names[payee],
            )
            for payer, payee, coins in who_pays_whom(view.coins)
        ]
        games = [self._choice(actions, at) for at in range(len(self.next_match.games))]
        return StandingsDescription(
            position=snapshot.position,
            title=match_title(snapshot.sitting),
            headline=headline(snapshot),
            margin=sentences(margin(view), ENDED_EARLY if view.ended_early else None),
            placings=placings,
            debts=debts,
            prompt=next_prompt(self.next_match, names),
            buttons=self._buttons(actions),
            games=games if self._lists_games else [],
        )

    def _buttons(self, actions: Actions) -> list[Button]:
        next_match = self.next_match
        label = msg("Back to the standings") if self._lists_games else msg("Another game")
        switch = actions.button(
            Button("games", label), partial(setattr, self, "_lists_games", not self._lists_games)
        )
        if self._lists_games:
            return [switch]
        key, is_ready = f"game {next_match.games.index(next_match.game)}", self.number in next_match.ready
        return [switch, Button(key, msg("Ready") if is_ready else next_label(next_match), main=not is_ready)]

    def _choice(self, actions: Actions, at: int) -> Button:
        """Its key names the game, so that a late tap cannot agree to a different one."""
        game = self.next_match.games[at]

        def choose() -> None:
            self._lists_games = False
            self.next_match.choose(self.number, game)

        return actions.button(Button(f"game {at}", shown_title(game.name) if at else msg("Rematch")), choose)
