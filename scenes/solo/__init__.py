"""The screens of the daily deal, the ladder and the puzzles."""
