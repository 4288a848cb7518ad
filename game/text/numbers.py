"""Numbers that stand by themselves, and amounts."""

from game.text.messages import Message, context_msg, msg, plural_msg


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


def money(hundredths: int) -> Message:
    """With two decimals, and no currency."""
    whole, part = divmod(abs(hundredths), 100)
    amount = context_msg("money", "{whole}.{hundredths}", whole=whole, hundredths=f"{part:02}")
    return context_msg("money owed", "−{amount}", amount=amount) if hundredths < 0 else amount


def round_phrase(round_word: str, number: int, rounds: int | None) -> Message:
    """Such as "Round 3 of 11", or "Hand 3" in a match of no fixed length."""
    if round_word == "hand":
        if rounds:
            return msg("Hand {number} of {total}", number=number, total=rounds)
        return msg("Hand {number}", number=number)
    if rounds:
        return msg("Round {number} of {total}", number=number, total=rounds)
    return msg("Round {number}", number=number)
