"""What every game's table shares: seats, moving cards, the curtain, the log and the scores."""
