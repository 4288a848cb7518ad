"""Review: finished rounds played back with every hand face up, and a coach for the rummies."""
