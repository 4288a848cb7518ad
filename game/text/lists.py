"""Lists, as each language joins them."""

from collections.abc import Sequence

from game.text.messages import Text, context_msg, joined


def listed(things: Sequence[Text]) -> Text:
    """Such as "Ada, Bo and Cy"."""
    if len(things) < 2:
        return joined("", things)
    return context_msg("list", "{others} and {last}", others=joined(", ", things[:-1]), last=things[-1])


def any_of(things: Sequence[Text]) -> Text:
    """Such as "Ada, Bo or Cy"."""
    if len(things) < 2:
        return joined("", things)
    return context_msg("list", "{others} or {last}", others=joined(", ", things[:-1]), last=things[-1])
