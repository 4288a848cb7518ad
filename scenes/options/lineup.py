"""The game and players that the menus remember from one evening to the next."""

from collections.abc import Sequence

from msgspec.structs import replace

from assets.emblems import EMBLEMS
from game.catalog import GAMES, engine_for, nearest_game
from game.catalog.titles import house_rules_title
from game.core.engine import Game
from game.core.errors import BadSetup
from game.core.interface import MOST_SEATS, Rules
from game.players.levels import Level
from game.players.names import name_key, numbered
from game.players.people import People
from game.players.rivals import OPPONENTS
from game.players.seating import identified, no_two_alike, seats_by_person, up_to_date
from game.players.sitting import HUMAN, Player, Sitting, placeholder_name, rival_player
from game.storage.rule_sets import RuleSet
from game.storage.settings import Settings
from game.text.messages import Message, Text, plural_msg
from scenes.core.app import App

_FIRST_LINEUP = (HUMAN, "hazel", "robin")


def next_player(bot: str, seated: Sequence[Player]) -> Player:
    """With a name and an emblem that nobody seated has. `bot` is a level, a rival's key, or HUMAN."""
    names, worn = [player.name for player in seated], {player.emblem for player in seated}
    spare = next(emblem for emblem in EMBLEMS if emblem not in worn)
    if bot == HUMAN:
        unused = (placeholder_name(number + 1) for number in range(len(seated) + 1))
        return Player(next(name for name in unused if name_key(name) not in map(name_key, names)), spare)
    portrait, name, level, _ = OPPONENTS[bot]
    return Player(numbered(name, names), spare if portrait in worn else portrait, level)


def another_computer(seated: Sequence[Player]) -> Player:
    """Of those who are not at the table, the nearest in strength to the last."""
    order, bots = list(OPPONENTS), [each.bot for each in seated if each.bot in OPPONENTS]
    last = order.index(next(filter(None, reversed(bots)), Level.REGULAR))
    free = (bot for bot in order if bot not in bots)
    return next_player(min(free, key=lambda bot: abs(order.index(bot) - last)), seated)


def players_for(levels: Sequence[str]) -> tuple[Player, ...]:
    players: list[Player] = []
    for level in levels:
        players.append(next_player(level, players))
    return tuple(players)


def last_game(settings: Settings) -> RuleSet:
    return settings.game or RuleSet(GAMES[0].stored_title, GAMES[0].rules)


def last_like(settings: Settings, game: Game) -> RuleSet:
    """The rules last played on `game`'s engine, or else its own."""
    played = (last_game(settings), *settings.other_games)
    return next(
        (each for each in played if engine_for(each.rules) is game.engine),
        RuleSet(game.stored_title, game.rules),
    )


def remember_game(app: App, game: RuleSet) -> None:
    played = (last_game(app.settings), *app.settings.other_games)
    others = tuple(each for each in played if engine_for(each.rules) is not engine_for(game.rules))
    app.change_settings(game=game, other_games=others)


def last_lineup(app: App, rules: Rules) -> list[Player]:
    return enough_for(rules, remembered_lineups(app)[0] or _first_lineup(app))


def remembered_lineups(app: App) -> list[Sequence[Player]]:
    """The last seats and the other ones, as their people are known now. Either may be empty."""
    return [
        _without_hidden(each, app.data.people) for each in (app.settings.lineup, app.settings.other_lineup)
    ]


def _without_hidden(lineup: Sequence[Player], people: People) -> Sequence[Player]:
    kept = [seat for key, seat in seats_by_person(lineup, people).items() if not people.get(key).hidden]
    players = [each for seat, each in enumerate(lineup) if each.level != HUMAN or seat in kept]
    if len(players) < len(lineup) and not kept:
        players.insert(0, unnamed_person(players, people))
    return up_to_date([rival_player(each.emblem) if each.rival else each for each in players], people)


def unnamed_person(seated: Sequence[Player], people: People) -> Player:
    return identified([next_player(HUMAN, seated)], people)[0]


def _first_lineup(app: App) -> Sequence[Player]:
    """Its person is whoever first played with no name, even if they have been given one since."""
    return _without_hidden(players_for(_FIRST_LINEUP), app.data.people)


def enough_for(rules: Rules, lineup: Sequence[Player]) -> list[Player]:
    """With computer players added, if `rules` need more seats."""
    players = [replace(player, stand_in=None) for player in lineup[:MOST_SEATS]]
    while len(players) < rules.fewest_seats:
        players.append(another_computer(players))
    return players


def as_rule_set(rules: Rules, kept: Sequence[RuleSet]) -> RuleSet:
    """`rules` under the name of the game or kept rule set that they match, or else as house rules."""
    game = nearest_game(rules)
    if not game.engine.schema.differences(rules, game.rules):
        return RuleSet(game.stored_title, game.rules)
    return next((each for each in kept if each.rules == rules), RuleSet(house_rules_title(game), rules))


def remember_lineup(app: App, players: Sequence[Player]) -> None:
    """People who gave a name come first among the known, so that they can be seated in one press."""
    app.data.change_people(lambda people: people.seated(players))
    last, other = app.settings.lineup, app.settings.other_lineup
    app.change_settings(
        lineup=tuple(players),
        other_lineup=other if is_family(last) == is_family(players) else last,
    )


def is_family(players: Sequence[Player]) -> bool:
    return sum(player.level == HUMAN for player in players) > 1


def lineup_alone(app: App) -> Sequence[Player]:
    """The last seats that were one person's."""
    lineups = (*remembered_lineups(app), _first_lineup(app))
    return next(each for each in lineups if sum(player.level == HUMAN for player in each) == 1)


def lineup_together(app: App) -> Sequence[Player]:
    """The last seats that were a family's, or else whoever plays alone and one more person."""
    people = [player for player in lineup_alone(app) if player.level == HUMAN]
    pair = [*people, unnamed_person(people, app.data.people)]
    return next(filter(is_family, remembered_lineups(app)), pair)


def remember_person(app: App, person: Player) -> None:
    """As whoever plays alone. If the family played last, Play is still theirs."""
    last, players = app.settings.lineup, list(lineup_alone(app))
    players = [person if each.level == HUMAN else each for each in players]
    for seat, each in enumerate(players):
        if each is not person and each.emblem == person.emblem:
            players[seat] = replace(each, emblem=next_player(HUMAN, players).emblem)
    remember_lineup(app, no_two_alike(players))
    if is_family(last):
        app.change_settings(lineup=last, other_lineup=app.settings.lineup)


def refusal(rules: Rules, seats: int) -> Text | None:
    """Why a match cannot be dealt, or None if it can."""
    try:
        rules.check(seats)
    except BadSetup as error:
        return error.message
    return None


def length_phrase(rules: Rules, seats: int) -> Message:
    """Such as "3 players, 11 rounds"."""
    players, rounds = plural_msg("{count} player", "{count} players", seats), rules.rounds(seats)
    if not rounds:
        return players
    if rules.round_word == "hand":
        return plural_msg("{players}, {count} hand", "{players}, {count} hands", rounds, players=players)
    return plural_msg("{players}, {count} round", "{players}, {count} rounds", rounds, players=players)


def uses_phones(settings: Settings, players: Sequence[Player]) -> bool:
    """A family's choice, which a solo match does not inherit."""
    return settings.phones and is_family(players)


def with_phones(sitting: Sitting, wanted: bool) -> Sitting:
    return replace(sitting, phones=(), sharing="pass") if wanted else sitting
