"""A game's settings in a player's words, as data, so that one editor and one summary serve every game."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.core.cards import Card, Cards
from game.text.messages import Message, Text

R = TypeVar("R", bound=Struct)


class SettingOption(NamedTuple):
    value: object
    label: Text


class Example(NamedTuple):
    """Cards to look at. `allowed` is whether the rules take them as a meld, or None if that is not asked."""

    cards: tuple[Card | None, ...]  # None is face down
    wilds: Cards = ()
    allowed: bool | None = None
    chips: int = 0  # shown in stacks, in place of cards
    coins: int = 0  # shown on the cards


class Setting(Struct, frozen=True):
    field: str
    title: Text
    note: Text
    options: tuple[SettingOption, ...]
    examples: Callable[[Any], tuple[Example, ...]] | None = None  # given the rules
    needs: tuple[str, Message] | None = None  # a field without which this one does nothing, and how to say so
    place: int | None = None  # which item this is, of a field that holds several
    says: Callable[[Any], Text] | None = None  # the label, where that depends on the other rules
    stride: int = 1  # the arrows stop only at its multiples

    @property
    def key(self) -> str:
        return self.field if self.place is None else f"{self.field} {self.place}"

    @property
    def numbers(self) -> list[int]:
        """The options that can be typed."""
        return [value for value, _ in self.options if type(value) is int]

    def value(self, rules: Struct) -> object:
        value = getattr(rules, self.field)
        return value if self.place is None else value[self.place]

    def label(self, rules: Struct) -> Text:
        if self.says:
            return self.says(rules)
        value = self.value(rules)
        unlisted = " ".join(map(str, value)) if isinstance(value, tuple) else str(value)
        return next((option.label for option in self.options if option.value == value), unlisted)

    def applies(self, rules: Struct) -> bool:
        return not self.needs or getattr(rules, self.needs[0]) not in (False, None, "none")

    def set_to(self, rules: R, value: object) -> R:
        if self.place is not None:
            items = getattr(rules, self.field)
            value = (*items[: self.place], value, *items[self.place + 1 :])
        return replace(rules, **{self.field: value})


class Reply(NamedTuple):
    """A common way to play, as the settings that it takes."""

    settings: dict[str, object]
    label: Text
    example: Example
    detail: Text = ""

    def holds(self, rules: Struct) -> bool:
        return self.taken(rules) == rules

    def taken(self, rules: R) -> R:
        return replace(rules, **self.settings)


class Chapter(NamedTuple):
    title: Text
    settings: tuple[Setting, ...]
    prices: bool = False  # whether its settings with a card for a picture are those cards' prices


class QuizQuestion(NamedTuple):
    topic: Text
    text: Text
    replies: tuple[Reply, ...]


class Tip(NamedTuple):
    """Advice, and perhaps rules that follow it, with the label of the button that takes them."""

    text: Text
    offer: tuple[Message, Any] | None = None


class RuleSchema(Struct, frozen=True, kw_only=True):
    cover: str  # a few written cards that stand for the game
    chapters: tuple[Chapter, ...]
    chips: bool = False  # whether it is pictured with chips
    quiz: tuple[QuizQuestion, ...] = ()  # the points on which families most often differ
    tip: Callable[[Any, int], Tip] | None = None  # advice at setup, given the rules and the seats

    @property
    def settings(self) -> list[Setting]:
        """One for each field of the rules."""
        return [setting for chapter in self.chapters for setting in chapter.settings if setting.place is None]

    def setting(self, field: str) -> Setting:
        return next(setting for setting in self.settings if setting.field == field)

    def differences(self, rules: Struct, usual: Struct) -> list[Setting]:
        return [s for s in self.settings if s.applies(rules) and s.value(rules) != s.value(usual)]


def either(no: Text, yes: Text) -> tuple[SettingOption, ...]:
    return SettingOption(False, no), SettingOption(True, yes)


def counted(numbers: Iterable[int], amount: Callable[[int], Message]) -> tuple[SettingOption, ...]:
    return tuple(SettingOption(n, amount(n)) for n in numbers)
