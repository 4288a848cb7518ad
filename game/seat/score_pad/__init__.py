"""What the score pad shows and what its presses do, for the window and the phones alike."""
