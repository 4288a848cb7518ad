"""The scene loop and everything seen, heard or pressed. It holds no rule of any game."""
