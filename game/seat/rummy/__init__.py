"""A seat at a rummy."""
