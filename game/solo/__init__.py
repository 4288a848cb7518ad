"""Reasons to play Pay Me alone: the daily deal, the ladder of rivals, and puzzles."""
