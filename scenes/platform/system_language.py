"""The language that this computer is set to."""

import os

import pygame

from game.text.languages import first_known

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES")  # which SDL overlooks, or puts after LANG


def system_language() -> str:
    asked = next(filter(None, map(os.environ.get, _VARIABLES)), "").split(":")
    preferred = [str(each["language"]) for each in pygame.system.get_pref_locales()]
    return first_known(asked if any(asked) else preferred)
