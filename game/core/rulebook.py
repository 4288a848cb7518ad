"""A game's rules in pictures, as data, so that one reader serves every game."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.core.rule_schema import Example
from game.text.messages import Text


class Paragraph(NamedTuple):
    """A sentence or two. A ruling settles something on which tables differ."""

    text: Text
    fields: tuple[str, ...] = ()  # the settings that it describes
    kind: Literal["rule", "ruling", "tip"] = "rule"


class Diagram(NamedTuple):
    """Groups of cards or chips over a caption.

    `claim` names what the groups show, in the game's own terms, so that its engine can be asked.
    """

    caption: Text
    groups: tuple[Example, ...]
    allowed: bool | None = None
    claim: str = ""
    wild_rank: int = 0
    labels: tuple[Text, ...] = ()  # over the groups

    def labelled(self, *labels: Text) -> "Diagram":
        return self._replace(labels=labels)


class Page(NamedTuple):
    title: Text
    diagrams: tuple[Diagram, ...]
    paragraphs: tuple[Paragraph, ...]
    note: Text = ""  # what the diagrams take for granted


def page(title: Text, diagrams: Iterable[Diagram | None], *paragraphs: Paragraph | None) -> Page:
    """A page without the diagrams and paragraphs that the rules in force leave out."""
    return Page(title, tuple(filter(None, diagrams)), tuple(filter(None, paragraphs)))


def rule(text: Text, *fields: str) -> Paragraph:
    return Paragraph(text, fields)


def ruling(text: Text, *fields: str) -> Paragraph:
    return Paragraph(text, fields, "ruling")


def tip(text: Text) -> Paragraph:
    return Paragraph(text, kind="tip")
