"""A family's own house rules under a name. Each is one file, which is also what --rules takes."""

from pathlib import Path

from msgspec import Struct

from game.core.errors import BadInput, BadSetup
from game.storage import document
from game.storage.document import AnyRules
from game.text.messages import msg, sentences

LONGEST_TITLE = 60


class RuleSet(Struct, frozen=True):
    name: str
    rules: AnyRules


def decode(data: bytes) -> RuleSet:
    """Raises GameError unless this is a rule set that some number of people can play."""
    rule_set = document.decode(data, RuleSet)
    if not rule_set.name.strip() or len(rule_set.name) > LONGEST_TITLE:
        raise BadInput(msg("A rule set needs a name of 1 to {most} characters.", most=LONGEST_TITLE))
    try:
        rule_set.rules.check(rule_set.rules.fewest_seats)
    except BadSetup as error:
        raise BadInput(sentences(msg("These rules cannot be played."), error.message)) from None
    return rule_set


def load_rule_set(path: Path) -> RuleSet:
    """Read a file that the player named, and leave it as it is. Raises GameError or OSError."""
    with document.naming(path):
        return decode(document.read_bytes(path))
