"""The readers of files, and of what is typed at a screen."""

from contextlib import closing
from functools import partial
from pathlib import Path

import msgspec

from game.core.cards import read_cards, read_rank, write_cards
from game.core.chance import read_seed
from game.core.match import AnyMatch
from game.players.seating import up_to_date
from game.score_pad.counting import read_signed, read_sum
from game.score_pad.dates import read_day
from game.seat.rummy.hand import Hand
from game.solo.tiers import read_puzzle_number, tier_of, tier_reached
from game.storage import (
    document,
    journal,
    people_file,
    progress_files,
    record,
    rule_sets,
    settings_file,
)
from game.storage.data_folder import DataFolder
from game.storage.rule_sets import RuleSet
from game.storage.summary import Summary
from tools.checks import Fault
from tools.fuzz import samples
from tools.fuzz.damage import Target, typed
from tools.sample_matches import played, start


def targets(home: Path) -> dict[str, list[Target]]:
    """For each reader, good input that it accepts."""
    starts = [start(game.name) for game in samples.ENGINES]
    records = [record.encode(played(match, 25), sitting) for match, sitting in starts]
    challenges = [each.encoded() for each in (samples.daily_deal(12), samples.ladder_match(12))]
    ours = [RuleSet(game.stored_title, game.rules) for game in samples.ENGINES] + [
        RuleSet("Ours", samples.HOUSE)
    ]
    steps = [step for match, _ in starts for step in _one_of_each_move(played(match))]
    view = played(start()[0], 1).view(0)
    layout = f"{write_cards(view.hand[:2])}\nset 7: {write_cards(view.hand[2:])}"
    lines = journal.WholeRecord(first := record.decode(records[0])), journal.NewMoves(first.about, ("draw",))
    return {
        "record": [Target(record.read, each) for each in records],
        "daily or ladder record": [Target(record.read, each) for each in challenges],
        "score pad": [Target(record.read, samples.score_pad(moves).encoded()) for moves in (8, None)],
        "score": [typed(read_sum, "2x10 + 5 = 25"), typed(read_signed, "−10")],
        "date": [
            typed(lambda text: read_day(text, samples.TODAY), day) for day in ("2025-12-26", "Dec 26, 2025")
        ],
        "record cut short": [Target(record.decode_start, each[:-30]) for each in records + challenges],
        "journal": [Target(partial(_read_journal, home), b"\n".join(map(msgspec.json.encode, lines)))],
        "History's index": [_index_target(home / "indexed")],
        "settings": [Target(settings_file.decode, document.encode(samples.SETTINGS))],
        "people": [
            Target(
                lambda data: up_to_date(samples.FAMILY, people_file.decode(data)),
                document.encode(samples.PEOPLE),
            )
        ],
        "rule set": [Target(rule_sets.decode, document.encode(each)) for each in ours],
        "puzzle progress": [
            Target(lambda data: tier_reached(progress_files.decode(data)), document.encode(samples.PROGRESS))
        ],
        "move": [typed(step.previous.enter, step.entry) for step in steps if step.previous],
        "saved layout": [typed(lambda text: Hand.read(text.split("\n"), view), layout)],
        "cards": [typed(read_cards, "10h, Q♠ joker 2C"), typed(read_rank, "sevens")],
        "deal number": [typed(read_seed, "#1,234,567")],
        "puzzle number": [typed(lambda text: tier_of(read_puzzle_number(text)), "#3,102")],
    }


def _index_target(folder: Path) -> Target:
    """Whatever is in it, History must list what the records hold."""
    (folder / "history").mkdir(parents=True)
    (folder / "history" / "a.json").write_bytes(samples.family_match().encoded())
    index = folder / "history.index"

    def listed() -> list[Summary]:
        with closing(DataFolder(folder)) as data:
            return data.matches().finished

    def read(damaged: bytes) -> None:
        index.write_bytes(damaged)
        if listed() != truth:
            raise Fault("A damaged index changed History.")

    truth = listed()
    return Target(read, index.read_bytes())


def _read_journal(home: Path, data: bytes) -> None:
    (path := home / "damaged.journal").write_bytes(data)
    journal.last_record(path)


def _one_of_each_move(match: AnyMatch) -> list[AnyMatch]:
    steps = match.steps()[1:]
    for setting in match.rules.negotiable:
        steps.append(steps[0].change_rule(setting, getattr(match.rules, setting)))
    return list({(step.entry[:4], "onto" in step.entry): step for step in sorted(steps, key=_size)}.values())


def _size(step: AnyMatch) -> tuple[int, str]:
    return len(step.entry), step.entry
