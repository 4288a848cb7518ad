"""One input layer: mouse, keyboard and gamepad act on the same targets and the same focus."""
