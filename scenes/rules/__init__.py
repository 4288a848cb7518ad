"""The rules in pictures."""
