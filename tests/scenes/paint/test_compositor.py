import pygame
from pygame import Surface

from game.core.chance import Chance
from scenes.paint.compositor import Compositor, Picture


def test_any_change_to_a_frame_leaves_the_pixels_of_drawing_it_whole():
    chance, compositor, window = Chance("compositor"), Compositor(), Surface((60, 60))
    ground = Picture(Surface((60, 60)), (0, 0, 60, 60))

    def any_picture():
        image = Surface((14, 14), pygame.SRCALPHA)
        image.fill([chance.below(256) for _ in range(4)])
        return Picture(image, (chance.below(50), chance.below(50), 14, 14))

    pictures = [any_picture() for _ in range(12)]
    for _ in range(1500):
        taken = pictures.pop(chance.below(len(pictures)))
        restacked, replaced, doubled, gone = [taken], [any_picture()], [taken, taken], []
        for picture in (restacked, restacked, replaced, doubled if len(pictures) < 12 else gone)[
            chance.below(4)
        ]:
            pictures.insert(chance.below(len(pictures) + 1), picture)
        compositor.show(window, [ground, *pictures])
        whole = Surface((60, 60))
        whole.blits([(picture.image, picture.area) for picture in pictures])
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(whole, "RGB")
