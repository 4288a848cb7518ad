"""The wordmark and the application's icon."""

import pygame

from assets.fonts import font
from assets.inks import GOLD, GREEN
from assets.suits import pip_at
from assets.vector import path, render, rounded


def logo(width: int) -> pygame.Surface:
    surface = pygame.Surface((width, round(width / 2.6)), pygame.SRCALPHA)
    words = font("serif-bold", width // 4).render("Pay Me", True, GOLD)
    surface.blit(words, words.get_rect(center=surface.get_rect().center))
    return surface


def app_icon(size: int) -> pygame.Surface:
    return render(
        path(rounded(4, 4, 92, 92, 20), GREEN) + pip_at("S", 50, 50, 60, GOLD), (size, size), (100, 100)
    )
