"""What a scene draws on. It takes units, not pixels, and only lists pictures for the compositor."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from math import floor
from typing import Literal, NamedTuple

from pygame import FRect, Surface

from assets import backs, deck, emblems, icons
from game.core.cards import Card
from game.core.interface import Mood
from game.storage.settings import Settings
from game.text.messages import ENGLISH, Language, Text
from scenes import theme
from scenes.paint import cards, lettering, shapes
from scenes.paint.cache import FACES, cached
from scenes.paint.compositor import Picture
from scenes.theme import Finish, Style

Point = tuple[float, float]
Align = Literal["left", "centre", "right"]

_SHARE_LEFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_icon = cached(icons.icon)
_emblem = FACES.cached(emblems.emblem)


def scale_for(window: tuple[int, int]) -> float:
    """Pixels to a unit."""
    return min(window[0] / theme.SMALLEST[0], window[1] / theme.SMALLEST[1])


def around(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def card_area(centre: Point, height: float) -> FRect:
    return around(centre, height * deck.ASPECT, height)


class Pen(NamedTuple):
    """All that a drawing depends on, besides what it is of."""

    scale: float
    look: cards.Look
    text_scale: float
    language: Language
    opacity: float = 1
    drop: float = 0
    on_paper: bool = False


class Passage(NamedTuple):
    """A whole text, however it was wrapped or cut short, for a screen reader."""

    words: str
    area: FRect
    unspoken: bool = False  # except as the name of a target that it is written on


class Drawing(NamedTuple):
    pen: Pen
    pictures: list[Picture]
    words: list[tuple[str, FRect]]
    faces: list[Card]
    passages: list[Passage]


class Canvas:
    def __init__(
        self,
        window: tuple[int, int],
        settings: Settings,
        last: "Canvas | None" = None,
        language: Language = ENGLISH,
    ) -> None:
        self.scale = scale_for(window)
        self.area = FRect(0, 0, window[0] / self.scale, window[1] / self.scale)
        self.look = cards.Look(
            next((name for name in deck.DECKS if name == settings.deck), deck.DECKS[0]),
            settings.back if settings.back in backs.BACKS else backs.BACKS[0],
        )
        self.pictures: list[Picture] = []
        # What the frame says and shows, for tests and the self-test to read as a player would.
        self.words: list[tuple[str, FRect]] = []
        self.faces: list[Card] = []
        self.passages: list[Passage] = []
        self.pen = Pen(self.scale, self.look, theme.TEXT_SCALES[settings.text_size], language)
        self.word = language.word
        self.parts: dict[Hashable, Drawing] = {}  # for `reused`
        self.last_parts: dict[Hashable, Drawing] = last.parts if last else {}

    def retire(self) -> None:
        """Let go of the pictures, now that the next frame has been made."""
        self.pictures, self.words, self.parts, self.last_parts = [], [], {}, {}

    def record(self, draw: Callable[[], None]) -> Drawing:
        pictures, words, faces = len(self.pictures), len(self.words), len(self.faces)
        passages = len(self.passages)
        draw()
        return Drawing(
            self.pen,
            self.pictures[pictures:],
            self.words[words:],
            self.faces[faces:],
            self.passages[passages:],
        )

    def repeat(self, part: Drawing) -> bool:
        """Draw a part of an earlier frame again, unless the scale, the look or the fading has changed."""
        pen, pictures, words, faces, passages = part
        if pen != self.pen:
            return False
        self.pictures += pictures
        self.words += words
        self.faces += faces
        self.passages += passages
        return True

    def px(self, units: float) -> int:
        return int(units * self.scale + 0.5) or 1

    @contextmanager
    def faded(self, opacity: float, drop: float = 0.0) -> Iterator[None]:
        """Draw see-through, and `drop` units lower."""
        pen = self.pen
        self.pen = pen._replace(opacity=pen.opacity * opacity, drop=pen.drop + drop)
        yield
        self.pen = pen

    @contextmanager
    def on_paper(self, is_on: bool = True) -> Iterator[None]:
        """Draw in ink whatever would be light on the cloth."""
        pen, self.pen = self.pen, self.pen._replace(on_paper=is_on)
        yield
        self.pen = pen

    @contextmanager
    def unspoken(self) -> Iterator[None]:
        """What is written meanwhile is not read out: it would mean nothing, or `speak` has put it better."""
        first = len(self.passages)
        yield
        self.passages[first:] = [Passage(words, area, bool(area)) for words, area, _ in self.passages[first:]]

    def speak(self, *texts: Text) -> None:
        """Plain text that only a screen reader gets. Like any other, it is read out when it first appears."""
        self.passages += [Passage(self.word(text), FRect()) for text in texts if text]

    def ink(self, colour: str) -> str:
        return theme.ON_PAPER.get(colour, colour) if self.pen.on_paper else colour

    def image(self, image: Surface, centre: Point) -> None:
        """An image that was made at this scale. Make it with `cached`, or it is redrawn every frame."""
        if self.pen.opacity > 0:
            w, h = image.size
            x, y = centre[0] * self.scale - w / 2, (centre[1] + self.pen.drop) * self.scale - h / 2
            area = (floor(x + 0.51), floor(y + 0.51), w, h)
            self.pictures.append(Picture(image, area, int(255 * self.pen.opacity)))

    def darken(self, light: int) -> None:
        self.pictures.append(Picture(None, (0, 0, *self._size(self.area)), light))

    def box(
        self, area: FRect, fill: str, radius: float = theme.RADIUS, edge: str = theme.CLEAR, width: float = 1
    ) -> None:
        fill, edge = self.ink(fill), self.ink(edge)
        edge_width = 0 if edge == theme.CLEAR else self.px(width)
        corner = round(radius * self.scale)
        style = (corner, fill, edge, edge_width)
        self._stack(shapes.bands(shapes.box, self._size(area), max(corner, edge_width) + 1, *style), area)

    def dashed_box(self, area: FRect, colour: str, radius: float = theme.RADIUS, width: float = 1.4) -> None:
        self.image(
            shapes.dashed_box(self._size(area), self.px(radius), self.ink(colour), self.px(width)),
            area.center,
        )

    def glow(self, area: FRect, colour: str, spread: float = 12, radius: float = theme.RADIUS) -> None:
        style = (self.px(radius), self.px(spread), colour)
        self._stack(shapes.bands(shapes.soft_box, self._size(area), self.px(radius) + 1, *style), area)

    def _stack(self, bands: list[Surface], area: FRect) -> None:
        top = floor(area.centery * self.scale - sum(band.height for band in bands) / 2 + 0.51)
        for band in bands:
            self.image(band, (area.centerx, (top + band.height / 2) / self.scale))
            top += band.height

    def button_face(self, area: FRect, finish: Finish, radius: float = theme.RADIUS) -> None:
        finish = theme.FINISHES_ON_PAPER.get(finish, finish) if self.pen.on_paper else finish
        self.image(shapes.button_face(self._size(area), self.px(radius), finish, self.px(1)), area.center)

    def drape(self, area: FRect) -> None:
        cloth = shapes.drape(self._size(area), self.px(theme.PANEL_RADIUS), theme.VELVET, self.px(44))
        self.image(cloth, area.center)

    def slip(self, area: FRect, colour: str = theme.PAPER, edge: str = theme.PAPER_EDGE) -> None:
        """A small piece of paper, lying on the table."""
        self.glow(area.move(0, 1.5), theme.CARD_SHADOW, 3, 3)
        self.box(area, colour, 3, edge)

    def wood(self, area: FRect, radius: float = 0) -> None:
        self.image(shapes.wood(self._size(area), round(radius * self.scale), self.px(1.2)), area.center)

    def lamplight(self, area: FRect) -> None:
        self.image(shapes.pool(self._size(area), theme.LAMP), area.center)

    def rule(self, left: float, right: float, y: float, colour: str = theme.LINE) -> None:
        self.box(FRect(left, y, right - left, 1), colour, 0)

    def polyline(self, points: Sequence[Point], colour: str, width: float = 2) -> None:
        pixels = [(round(x * self.scale), round(y * self.scale)) for x, y in points]
        area = shapes.bounds(pixels, self.px(width))
        inside = tuple((x - area.x, y - area.y) for x, y in pixels)
        centre = ((area.x + area.w / 2) / self.scale, (area.y + area.h / 2) / self.scale)
        self.image(shapes.polyline(area.size, inside, self.ink(colour), width * self.scale), centre)

    def icon(self, name: str, centre: Point, size: float = 18, colour: str = theme.CREAM) -> None:
        self.image(_icon(name, self.px(size), self.ink(colour)), centre)

    def emblem(self, name: str, centre: Point, size: float, mood: Mood = "calm") -> None:
        self.image(_emblem(emblems.known_emblem(name), self.px(size), mood), centre)

    def card(
        self,
        card: Card | None,
        centre: Point,
        height: float,
        wild: bool = False,
        angle: float = 0,
        dim: bool = False,
        look: cards.Look | None = None,
    ) -> None:
        """A card at rest: its face, or with None its back. `angle` is in degrees, clockwise."""
        design = cards.Design(card, self.px(height), look or self.look, wild)
        if self.pen.opacity < 1 and not (cards.painter.order(design) and self.pen.opacity):  # it is fading in
            self.faces += [card] if card else []
        elif degrees := round(angle):
            self.card_image(card, cards.turned(design, degrees, dim), centre)
        else:
            self.card_image(card, cards.dimmed(design) if dim else cards.painter.picture(design), centre)

    def card_image(self, card: Card | None, image: Surface, centre: Point) -> None:
        if card is not None:
            self.faces.append(card)
        self.image(image, centre)

    def text(self, text: Text, at: Point, style: Style, align: Align = "left", width: float = 0) -> FRect:
        """One line, centred on `at` from top to bottom. Given a `width`, it is made to fit."""
        whole = shown = self.word(text)
        pixels = self._type_size(style)
        if width:
            shown, pixels = lettering.fitted(whole, style.face, pixels, self.px(width), self.px(style.size))
        area = self._line(shown, at, style, align, pixels)
        self.passages.append(Passage(whole, area))
        return area

    def paragraph(
        self, text: Text, area: FRect, style: Style, align: Align = "left", middle: bool = False
    ) -> FRect:
        """Wrapped text, made to fit `area`, from its top or about its middle. Returns the room used."""
        text, size = self.word(text), self._size(area)
        lines, pixels = lettering.fitted_lines(
            text, style.face, self._type_size(style), size, self.px(style.size)
        )
        if align == "centre" and len(lines) == 2 and "\n" not in text:
            lines = lettering.evened(lines, style.face, pixels)
        step = pixels * theme.LINE_SPACING / self.scale
        top = area.centery - step * len(lines) / 2 if middle else area.top
        x = area.left + area.width * _SHARE_LEFT[align]
        for number, words in enumerate(lines):
            cut, squeezed = lettering.fitted(words, style.face, pixels, size[0], self.px(style.size))
            self._line(cut, (x, top + step * (number + 0.5)), style, align, squeezed)
        used = FRect(area.left, top, area.width, step * len(lines))
        self.passages.append(Passage(text, used))
        return used

    def text_width(self, text: Text, style: Style) -> float:
        return lettering.width_of(self.word(text), style.face, self._type_size(style)) / self.scale

    def caret_offset(self, text: str, place: int, style: Style) -> float:
        return lettering.caret_at(text, place, style.face, self._type_size(style)) / self.scale

    def fits(self, text: Text, style: Style, width: float) -> bool:
        """Whether one line of that width can hold all of `text`."""
        return lettering.width_of(self.word(text), style.face, self.px(style.size)) <= self.px(width)

    def wrap(self, text: Text, width: float, style: Style) -> tuple[str, ...]:
        return lettering.wrapped(self.word(text), style.face, self._type_size(style), self.px(width))

    def paragraph_height(self, text: Text, width: float, style: Style) -> float:
        pixels = self._type_size(style)
        lines = lettering.wrapped(self.word(text), style.face, pixels, self.px(width))
        return len(lines) * pixels * theme.LINE_SPACING / self.scale

    def _line(self, text: str, at: Point, style: Style, align: Align, pixels: int) -> FRect:
        image = lettering.line(text, style.face, pixels, self.ink(style.colour))
        width, height = image.width / self.scale, pixels / self.scale
        area = FRect(at[0] - width * _SHARE_LEFT[align], at[1] - height / 2, width, height)
        self.image(image, area.center)
        self.words.append((text, area))
        return area

    def type_size(self, style: Style) -> float:
        """In units, at the player's size of text."""
        return theme.scaled(style.size, self.pen.text_scale)

    def _type_size(self, style: Style) -> int:
        return self.px(self.type_size(style))

    def _size(self, area: FRect) -> tuple[int, int]:
        return self.px(area.width), self.px(area.height)
