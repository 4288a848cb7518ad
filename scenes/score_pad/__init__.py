"""The score pad, for nights with real cards."""
