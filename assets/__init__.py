"""Card art, icons, fonts and sounds, and the code that loads them."""
