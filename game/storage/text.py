"""Text as editors and mail programs leave it."""

import unicodedata

from charset_normalizer import from_bytes

from game.core.errors import BadInput
from game.text.messages import Language, Message, msg

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252", "latin_1"]


def decode(data: bytes) -> str:
    """With or without a byte-order mark, as text whose lines end in \\n. Raises BadInput."""
    # Only the plain opening of the JSON is weighed, since an unusual name can look like a wrong encoding.
    found = from_bytes(
        data, steps=1, chunk_size=12, threshold=1, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if found is None:
        raise BadInput(msg("It is not text in UTF-8, UTF-16 or Windows-1252."))
    # A power cut can leave zeros at the end of a file.
    return str(found).lstrip("\ufeff").rstrip("\0").replace("\r\n", "\n").replace("\r", "\n")


def printable(text: str) -> str:
    """`text` as one line that cannot steer a terminal."""
    return "".join(" " if unicodedata.category(sign) in ("Cc", "Cs", "Zl", "Zp") else sign for sign in text)


class Printable(Message):
    """Words a text that may quote a file, and then makes it `printable`."""

    __slots__ = ()

    def word(self, language: Language) -> str:
        return printable(language.word(self.parts[0]))
