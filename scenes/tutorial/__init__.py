"""The tutorials, and the welcome on the first launch."""
