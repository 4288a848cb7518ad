"""Computer players. Each works from one seat's view alone."""
