"""`payme replay FILE`: check a record move by move, and print the match. FILE is only ever read."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from game.analysis.report import Report, luck_against_average, luck_headline, report_on
from game.catalog import game_of
from game.core.cards import Card
from game.core.coins import coins_phrase, who_pays_whom
from game.core.interface import Rules
from game.core.match import AnyMatch
from game.players.sitting import Sitting
from game.rummy.rules import RummyRules
from game.storage import document, record
from game.storage.text import printable
from game.text.messages import Message
from payme.output import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="a match, as the game or the arena saved it")
    parser.add_argument("--json", action="store_true", help="print every event as JSON, hidden cards and all")
    parser.add_argument("--review", action="store_true", help="add the match report for every seat")


def run(arguments: argparse.Namespace) -> int:
    with document.naming(arguments.file):
        match, sitting = record.read(document.read_bytes(arguments.file))
    report = report_on(match, sitting) if arguments.review else None
    if arguments.json:
        print(json.dumps(_plain(_whole(match, sitting) | (_review(match, report) if report else {}))))
    else:
        lines = [*_story(match, sitting), *(_reviewed(report, match.rules, sitting) if report else ())]
        print("\n".join(map(printable, lines)))
    return 0


def _review(match: AnyMatch, report: Report[Any]) -> dict[str, object]:
    every = (each for seat in report.analysis.seats for each in report.choices(seat))
    choices, mistakes = [], []
    for decision, verdict in sorted(every, key=lambda each: each.decision.number):
        made = {"move": len(decision.before.entries()), "seat": decision.seat, "played": str(decision.move)}
        best, cost = str(verdict.better), verdict.cost
        choices.append(made | {"best": best, "cost": cost, "grade": verdict.grade})
        if verdict.grade == "mistake" and isinstance(match.rules, RummyRules):
            mistakes.append(made | {"better": best, "cost": cost, "reason": str(verdict.reason)})
    return {"review": mistakes, "choices": choices}


def _reviewed(report: Report[Any], rules: Rules, sitting: Sitting) -> Iterator[str]:
    if not report.analysis.seats:
        yield from ("", "Only a match that the game deals has a match report.")
    for seat in report.analysis.seats:
        luck, choices = report.luck[seat], counted(len(report.choices(seat)), "choice")
        grade = found.title if (found := report.grade(seat)) else "No grade"
        cost = rules.amount(report.given_away(seat))
        yield from ("", f"{sitting.names[seat]}: {grade}, giving away {cost!s} in {choices}")
        deals, draws = luck_against_average(luck.deals, rules), luck_against_average(luck.draws, rules)
        drawn = f", draws {draws}" if isinstance(rules, RummyRules) else ""
        yield f"  {luck_headline(luck)!s}: deals {deals}{drawn}."
        for decision, verdict in report.costliest(seat):
            when = f"{rules.round_word.capitalize()} {decision.view.round}"
            yield f"  {when}: “{decision.move}” gave away {rules.amount(verdict.cost)!s}."
            yield f"    {verdict.reason}"


def _whole(match: AnyMatch, sitting: Sitting) -> dict[str, object]:
    public = match.public
    return {
        "game": game_of(match.rules).name,
        "title": sitting.title,
        "rules": match.rules,
        "seed": None if sitting.real_cards else match.seed,
        "real_cards": sitting.real_cards,
        "players": sitting.players,
        "finished": public.finished,
        "ended_early": public.ended_early,
        "scores": public.scores,
        "places": public.places,
        "sheet": public.sheet,
        "coins": public.coins or (0,) * public.seats,
        "events": [event for step in match.steps() for event in step.events],
    }


def _plain(value: object) -> object:
    """`value` as JSON's own types, with cards in their notation and each struct's tag first."""
    if isinstance(value, Card | Message):
        return str(value)
    if isinstance(value, msgspec.Struct):
        config = value.__struct_config__
        tag = {config.tag_field: config.tag} if config.tag_field else {}
        fields = msgspec.structs.asdict(value)
        if config.omit_defaults:
            fields = {name: each for name, each in fields.items() if each is not None}
        return _plain({**tag, **fields})
    if isinstance(value, dict):
        return {str(key): _plain(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [_plain(each) for each in value]
    return value


def _story(match: AnyMatch, sitting: Sitting) -> Iterator[str]:
    names, public = [player.name for player in sitting.players], match.public
    word = public.rules.round_word
    yield f"{sitting.title}, " + ("with real cards" if sitting.real_cards else f"deal number {match.seed}")
    yield ", ".join(f"{player.name} ({player.level})" for player in sitting.players)
    for step in match.steps():
        if step.previous and step.previous.public.round != step.public.round and not sitting.real_cards:
            yield from ("", f"{word.capitalize()} {step.public.round}")
        yield from (f"  {event.tell(names)!s}" for event in step.events)
        if step.previous and step.previous.public.ends_after != step.public.ends_after:
            agreed = f"finish after this {word}" if step.public.ends_after else "play on"
            yield f"  The table agreed to {agreed}."
    if public.ended_early:
        yield from ("", "Ended early, so it is nobody’s win.")
    yield from ("", "Final scores" if public.finished else f"Unfinished, in {word} {max(public.round, 1)}")
    for place, seat in sorted((place, seat) for seat, place in enumerate(public.places)):
        yield f"  {place}. {names[seat]}: {public.scores[seat]}"
    for payer, payee, coins in who_pays_whom(public.coins):
        yield f"  {names[payer]} pays {names[payee]} {coins_phrase(coins, public.coin_worth)!s}"
