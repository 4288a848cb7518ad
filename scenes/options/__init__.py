"""Choices that are made both in the menus and at a table."""
