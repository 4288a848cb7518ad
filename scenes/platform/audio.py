"""Sound effects. With no audio device, or one that goes away, the game is simply silent."""

import io
from collections import Counter

import pygame

from assets.sounds import takes

_SOONEST_REPEAT = 0.045
_CHANNELS = 16


class Audio:
    def __init__(self) -> None:
        self._working = False
        self._loaded: dict[str, list[pygame.mixer.Sound]] = {}
        self._plays: Counter[str] = Counter()
        self._last_played: dict[str, float] = {}

    def start(self) -> None:
        try:
            pygame.mixer.init(buffer=1024)
            pygame.mixer.set_num_channels(_CHANNELS)
        except (pygame.error, NotImplementedError):
            return
        self._working = True

    def play(self, name: str, volume: float, now: float) -> None:
        if not self._working or not volume or now - self._last_played.get(name, -1) < _SOONEST_REPEAT:
            return
        self._last_played[name] = now
        self._plays[name] += 1
        try:
            if name not in self._loaded:
                self._loaded[name] = [pygame.mixer.Sound(file=io.BytesIO(take)) for take in takes(name)]
            sound = self._loaded[name][self._plays[name] % len(self._loaded[name])]
            sound.set_volume(volume**2)  # nearer to how loudness is heard
            sound.play()
        except pygame.error:
            self._working = False
