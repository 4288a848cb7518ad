"""Review: finished rounds played back with every hand face up, and each choice graded."""
