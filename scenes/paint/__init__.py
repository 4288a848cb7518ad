"""Turning shapes, words and cards into pixels, and redrawing only what changed."""
