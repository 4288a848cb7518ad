"""A language in which every marked text is in capitals, so that any English left over shows."""

import re
from gettext import NullTranslations

from game.text.messages import Language


class _Capitals(NullTranslations):
    def gettext(self, message):
        return re.sub(
            r"\{\w+\}|[^{]+", lambda part: part[0] if part[0][0] == "{" else part[0].upper(), message
        )

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)

    def pgettext(self, context, message):
        return self.gettext(message)


SHOUTING = Language(_Capitals())
