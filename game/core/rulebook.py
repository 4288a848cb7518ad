"""A game's rules in pictures, as data, so that one reader serves every game."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.core.rule_schema import Example


class Point(NamedTuple):
    """A sentence or two. A ruling settles something on which tables differ."""

    text: str
    fields: tuple[str, ...] = ()  # the settings that it describes
    kind: Literal["rule", "ruling", "tip"] = "rule"


class Figure(NamedTuple):
    """Groups of cards or chips over a caption.

    `claim` names what the groups show, in the game's own terms, so that its engine can be asked.
    """

    caption: str
    groups: tuple[Example, ...]
    allowed: bool | None = None
    claim: str = ""
    wild_rank: int = 0
    labels: tuple[str, ...] = ()  # over the groups

    def labelled(self, *labels: str) -> "Figure":
        return self._replace(labels=labels)


class Page(NamedTuple):
    title: str
    figures: tuple[Figure, ...]
    points: tuple[Point, ...]
    note: str = ""  # what the figures take for granted


def page(title: str, figures: Iterable[Figure | None], *points: Point | None) -> Page:
    """A page without the figures and points that the rules in force leave out."""
    return Page(title, tuple(filter(None, figures)), tuple(filter(None, points)))


def rule(text: str, *fields: str) -> Point:
    return Point(text, fields)


def ruling(text: str, *fields: str) -> Point:
    return Point(text, fields, "ruling")


def tip(text: str) -> Point:
    return Point(text, kind="tip")
