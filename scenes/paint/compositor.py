"""Puts a frame's pictures on the window, touching only the pixels that differ from the last frame."""

from collections import Counter
from itertools import accumulate, compress, count
from operator import ne
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

_PATCH_COST = 8000  # the pixels that could be drawn in the time that one more patch takes


class Picture(NamedTuple):
    """One image at one place. With no image it darkens its area, leaving `alpha` of 255 of the light."""

    image: Surface | None
    area: tuple[int, int, int, int]
    alpha: int = 255

    def moved(self, across: int) -> "Picture":
        x, y, width, height = self.area
        return Picture(self.image, (x + across, y, width, height), self.alpha)


class Compositor:
    def __init__(self) -> None:
        self._shown: list[Picture] = []

    def forget(self) -> None:
        """Make the next frame draw everything, as it must after the window's pixels were lost."""
        self._shown = []

    def show(self, window: Surface, pictures: list[Picture]) -> bool:
        """Draw `pictures`, bottom first. Returns whether anything changed."""
        if pictures == self._shown:
            return False
        areas = [picture.area for picture in pictures]
        for patch in _merged(_differences(self._shown, pictures)):
            window.set_clip(patch)
            for index in patch.collidelistall(areas):
                _draw(window, pictures[index])
        window.set_clip(None)
        self._shown = pictures
        return True


def _draw(window: Surface, picture: Picture) -> None:
    image, area, alpha = picture
    if image is None:
        window.fill((alpha, alpha, alpha), area, pygame.BLEND_RGB_MULT)
    elif alpha == 255:
        window.blit(image, area)
    else:
        image.set_alpha(alpha)
        window.blit(image, area)
        image.set_alpha(255)


def _differences(before: list[Picture], after: list[Picture]) -> list[Rect]:
    before, after = _without_common_ends(before, after)
    changed = set(before) ^ set(after)
    kept_before = [picture for picture in before if picture not in changed]
    kept_after = [picture for picture in after if picture not in changed]
    if kept_before != kept_after:
        changed.update(_restacked(kept_before, kept_after))
    return [Rect(picture.area) for picture in changed]


def _without_common_ends(before: list[Picture], after: list[Picture]) -> tuple[list[Picture], list[Picture]]:
    """Both lists without the pictures that they start and end with alike, which are most of them."""
    shorter = min(len(before), len(after))
    start = next(compress(count(), map(ne, before, after)), shorter)
    end = min(shorter - start, next(compress(count(), map(ne, reversed(before), reversed(after))), shorter))
    return before[start : len(before) - end], after[start : len(after) - end]


def _restacked(before: list[Picture], after: list[Picture]) -> list[Picture]:
    """Enough pictures to cover every place where the order of two has changed."""
    depth = {picture: index for index, picture in enumerate(before)}
    if not len(depth) == len(before) == len(after):
        twins = {each for each, times in (Counter(before) | Counter(after)).items() if times > 1}
        singles = ([each for each in pictures if each not in twins] for pictures in (before, after))
        return [*twins, *_restacked(*singles)]
    # Either those that rose or those that sank will do, and one card sinks past a great many.
    depths = [depth[picture] for picture in after]
    highest, lowest = accumulate(depths, max), reversed([*accumulate(reversed(depths), min)])
    risen = [before[here] for here, most in zip(depths, highest, strict=True) if here < most]
    sunk = [before[here] for here, least in zip(depths, lowest, strict=True) if here > least]
    return min(risen, sunk, key=lambda pictures: sum(each.area[2] * each.area[3] for each in pictures))


def _merged(patches: list[Rect]) -> list[Rect]:
    """Two become one where that is no more pixels. An overlap that is left is only drawn twice."""
    merged: list[Rect] = []
    for patch in sorted(patches, key=_pixels, reverse=True):
        while joined := [
            index
            for index in patch.collidelistall(merged)
            if _pixels(patch.union(merged[index])) <= _pixels(patch) + _pixels(merged[index]) + _PATCH_COST
        ]:
            patch = patch.union(merged.pop(joined[0]))
        merged.append(patch)
    return merged


def _pixels(area: Rect) -> int:
    return area.width * area.height
