"""The rules, the computer players, and what is kept on disk. Nothing here imports pygame."""

__version__ = "1.1.0"
