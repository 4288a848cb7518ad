"""Little words that change with the value after them, as French "de Ada" becomes "d’Ada".

A catalogue's `X-Agreement` header lists them, such as `de + [aeiou] = d’; le + dame|Q = la`: the word, a
regular expression for how the value starts, and the word to use. Values themselves are never changed.
"""

import re
from collections.abc import Mapping
from string import Formatter

_RULE = re.compile(r"\s*(.+?) \+ (.+?) = (.+?)\s*(?:;|$)")


class Agreement:
    def __init__(self, header: str) -> None:
        self._rules = [
            (re.compile(rf"\b{re.escape(word)} $", re.IGNORECASE), re.compile(start, re.IGNORECASE), instead)
            for word, start, instead in _RULE.findall(header)
        ]

    def fill(self, template: str, values: Mapping[str, str]) -> str:
        if not self._rules:
            return template.format_map(values)
        return "".join(
            self._before(words, values[name]) + values[name] if name else words
            for words, name, _, _ in Formatter().parse(template)
        )

    def _before(self, words: str, value: str) -> str:
        for word, start, instead in self._rules:
            if start.match(value) and (found := word.search(words)):
                cased = instead.capitalize() if found[0][0].isupper() else instead
                return words[: found.start()] + (cased if cased.endswith("’") else f"{cased} ")
        return words
