"""What differs from one computer to another: SDL, the window, sound, screen readers and sleep."""
