"""The command line's output is always in English."""


def counted(number: int, noun: str) -> str:
    """Such as "1 coin" or "3 coins"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
