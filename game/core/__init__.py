"""What every game shares: cards, chance, errors, the interface and the match."""
