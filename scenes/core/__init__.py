"""What every scene is built on: the stack of scenes, and one frame of one."""
