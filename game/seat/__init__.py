"""What one seat shows and what its presses do, for the window and the phones alike."""
