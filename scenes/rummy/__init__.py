"""The table for Pay Me and the other rummies."""
