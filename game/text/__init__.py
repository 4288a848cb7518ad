"""What a player reads: messages, and the languages that put them into words."""
