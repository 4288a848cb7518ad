"""What differs from one computer to another: SDL, the window, sound and sleep."""
