"""Numbers that stand by themselves, and amounts."""

from game.text.messages import Message, context_msg, plural_msg


def figure(number: float, signed: bool = False) -> Message:
    """`signed` gives a gain its plus."""
    if signed and number > 0:
        return context_msg("gain", "+{number}", number=number)
    return context_msg("number", "{number}", number=number)


def points(count: float) -> Message:
    return plural_msg("{count} point", "{count} points", count)


def chips(count: float) -> Message:
    return plural_msg("{count} chip", "{count} chips", count)


def coins(count: float) -> Message:
    return plural_msg("{count} coin", "{count} coins", count)
