"""What runs the scenes: the frame loop, and the routing of input."""
