"""A seat at a chip game."""
