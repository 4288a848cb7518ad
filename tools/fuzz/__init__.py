"""Feeds damaged copies of good input to every reader of it. Only GameError may come out."""
