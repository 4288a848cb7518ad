"""A rummy played with real cards: a match whose moves are the entries on its score pad."""
