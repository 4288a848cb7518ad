"""Computer players for the chip games."""
