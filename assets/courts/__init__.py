"""The kings, queens and jacks, and the jester."""
