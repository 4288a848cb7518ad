"""Messages: whole sentences with named values, which are put into words only where they are shown.

The first arguments of `msg`, `plural_msg` and `context_msg` are literal English, from which the catalogue
is extracted.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from gettext import NullTranslations
from typing import Any, TypeAlias

from game.text.agreement import Agreement


class Message:
    """Immutable, and equal to any other made from the same parts. `str` gives it in English."""

    __slots__ = ("_hash", "parts")

    def __init__(self, *parts: Hashable) -> None:
        self.parts: tuple[Any, ...] = parts
        self._hash = hash(parts)

    def word(self, language: "Language") -> str:
        raise NotImplementedError

    def __str__(self) -> str:
        return ENGLISH.word(self)

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and isinstance(other, Message) and other.parts == self.parts

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.parts


Text: TypeAlias = Message | str
"""A plain string is the same in every language: a name, something typed, or a card's index."""

Value: TypeAlias = Text | float


class Language:
    def __init__(self, catalogue: NullTranslations) -> None:
        self.catalogue, header = catalogue, catalogue.info()
        self.tag, self.name = header.get("language", "en"), header.get("x-language-name", "English")
        self.agreement = Agreement(header.get("x-agreement", ""))
        self._worded = lru_cache(maxsize=2048)(lambda message: message.word(self))  # frames repeat themselves

    def word(self, value: Value) -> str:
        if isinstance(value, str):
            return value
        if isinstance(value, Message):
            return str(self._worded(value))
        # A true minus sign cannot be mistaken for a dash.
        return f"{value:z.10g}".replace("-", "−").replace(".", self.word(_DECIMAL_MARK))


class _Marked(Message):
    __slots__ = ()

    def word(self, language: Language) -> str:
        context, text, plural, values = self.parts
        catalogue = language.catalogue
        if plural:
            count = abs(dict(values)["count"])
            if count != int(count):  # 1.5 takes the form that 0 does: plural in English, singular in French
                count = 0 if count < 2 else 2
            template = catalogue.ngettext(text, plural, int(count))
        else:
            template = catalogue.pgettext(context, text) if context else catalogue.gettext(text)
        return language.agreement.fill(template, {name: language.word(value) for name, value in values})


class _Joined(Message):
    __slots__ = ()

    def word(self, language: Language) -> str:
        separator, *texts = map(language.word, self.parts)
        return separator.join(texts)


class _Capitalized(Message):
    __slots__ = ()

    def word(self, language: Language) -> str:
        words = language.word(self.parts[0])
        return words[:1].upper() + words[1:]


class _Lowercased(Message):
    __slots__ = ()

    def word(self, language: Language) -> str:
        words = language.word(self.parts[0])
        return words[:1].lower() + words[1:]


def msg(text: str, /, **values: Value) -> Message:
    return _Marked("", text, "", tuple(values.items()))


def plural_msg(one: str, several: str, count: float, /, **values: Value) -> Message:
    """Either form may name `{count}`."""
    return _Marked("", one, several, (("count", count), *values.items()))


def context_msg(context: str, text: str, /, **values: Value) -> Message:
    """For a short text that a translator could not place, or that English uses in two senses."""
    return _Marked(context, text, "", tuple(values.items()))


def with_values(text: Text, **values: Value) -> Text:
    """The same sentence with other values, for one that is written before they are known."""
    if not isinstance(text, _Marked):
        return text
    *template, old = text.parts
    return _Marked(*template, tuple((name, values.get(name, value)) for name, value in old))


def joined(separator: str, texts: Iterable[Text | None]) -> Text:
    """Whole sentences, lines or cards, one after another. Empty ones are left out."""
    present = [text for text in texts if text]
    return _Joined(separator, *present) if len(present) > 1 else next(iter(present), "")


def sentences(*texts: Text | None) -> Text:
    return joined(" ", texts)


def capitalized(text: Text) -> Message:
    """For a message that starts with a value, such as a rank's name."""
    return _Capitalized(text)


def lowercased(text: Text) -> Message:
    """For a label that is quoted after a colon."""
    return _Lowercased(text)


_DECIMAL_MARK = context_msg("decimal mark", ".")
ENGLISH = Language(NullTranslations())
