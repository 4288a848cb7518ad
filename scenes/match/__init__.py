"""An ordinary match: sitting down, its menu, and its standings."""
