"""Ways of looking at a picture."""

import pygame


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def greys(surface):
    # pygame misreads the rows of a subsurface here, so it is given a copy.
    return pixels(pygame.transform.grayscale(surface.copy()))[::4]


def difference(first, second):
    """The share of two pictures' pixels that differ plainly for someone who sees no colour."""
    pairs = list(zip(greys(first), greys(second), strict=True))
    return sum(abs(a - b) > 60 for a, b in pairs) / len(pairs)


def luminance(colour):
    channels = [value / 255 for value in pygame.Color(colour)[:3]]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(first, second):
    dark, light = sorted((luminance(first), luminance(second)))
    return (light + 0.05) / (dark + 0.05)
