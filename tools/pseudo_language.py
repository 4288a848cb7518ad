"""A made-up language for finding text that cannot be translated, or has no room to grow.

It is made from the extracted catalogue and has no plain Latin letter, so whatever still reads as English
was either not marked, or marked in a way that cannot be extracted.
"""

import re
import string
from functools import cache
from itertools import count

from game.text.languages import compiled
from game.text.messages import Language
from tools.catalogue import extract, new_catalogue, updated

LOOK_ALIKES = "áḃçďéḟĝĥíĵķĺṁñóṗþŕšţúṽŵẋýž"  # each is in all the game's fonts
_SWAPS = str.maketrans(string.ascii_letters, LOOK_ALIKES + LOOK_ALIKES.upper())
_PLACEHOLDER_KEY_OR_LETTER = re.compile(r"\{.*?\}|<.*?>|([A-Za-z])")


def disguised(text: str) -> str:
    """Every third letter is doubled, which is about how much longer French is."""
    letters = count(1)

    def swap(found: re.Match[str]) -> str:
        if not found[1]:
            return found[0]
        letter = found[1].translate(_SWAPS)
        return letter if next(letters) % 3 else letter + letter.lower()

    return _PLACEHOLDER_KEY_OR_LETTER.sub(swap, text)


@cache
def pseudo_language() -> Language:
    catalogue = updated(new_catalogue("en"), extract())
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: disguised(entry.msgid), 1: disguised(entry.msgid_plural)}
        else:
            entry.msgstr = disguised(entry.msgid)
    return compiled(str(catalogue))
