"""A small vocabulary for writing SVG, and its rendering at an exact size.

pygame's renderer has no `use`, text, clip paths or filters, so shapes are repeated and cut to fit by hand.
"""

import io
import math

import pygame

Point = tuple[float, float]


def render(drawing: str, size: tuple[int, int], box: Point) -> pygame.Surface:
    """Draw what lies between (0, 0) and `box` on a new surface of exactly `size`, with straight alpha."""
    width, height = max(1, size[0]), max(1, size[1])
    fitted = group(drawing, f"scale({width / box[0]:.6f} {height / box[1]:.6f})")
    svg = (
        f'<svg width="{width}" height="{height}">'
        f'<g stroke-linejoin="round" stroke-linecap="round">{fitted}</g></svg>'
    )
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), (width, height))
    # The loader's channel order is not the screen's, and blits between the two take a slow path.
    return pygame.image.frombytes(pygame.image.tobytes(drawn, "BGRA"), drawn.get_size(), "BGRA")


def document(drawing: str, box: Point) -> str:
    """The same drawing as a file for a browser."""
    style = 'stroke-linejoin="round" stroke-linecap="round"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {box[0]} {box[1]}" {style}>{drawing}</svg>'


def _paint(fill: str, stroke: str, width: float, opacity: float) -> str:
    paint = f'fill="{fill or "none"}"'
    if stroke:
        paint += f' stroke="{stroke}" stroke-width="{width:.2f}"'
    return paint if opacity == 1 else f'{paint} opacity="{opacity:.3f}"'


def path(outline: str, fill: str, stroke: str = "", width: float = 1, opacity: float = 1) -> str:
    """A filled shape. Where its outline winds twice round a place, there is a hole."""
    return f'<path d="{outline}" fill-rule="evenodd" {_paint(fill, stroke, width, opacity)}/>'


def line(course: str, colour: str, width: float, opacity: float = 1) -> str:
    return path(course, "", colour, width, opacity)


def circle(
    x: float, y: float, radius: float, fill: str, stroke: str = "", width: float = 1, opacity: float = 1
) -> str:
    return f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" {_paint(fill, stroke, width, opacity)}/>'


def group(drawing: str, transform: str) -> str:
    return f'<g transform="{transform}">{drawing}</g>'


def at(x: float, y: float, drawing: str, scale: float = 1, turn: float = 0) -> str:
    """The drawing scaled and turned (degrees, clockwise) about its origin, which is then put at (x, y)."""
    return group(drawing, f"translate({x:.2f} {y:.2f}) rotate({turn:.2f}) scale({scale:.4f})")


def flipped(drawing: str) -> str:
    return group(drawing, "scale(-1 1)")


def mirrored(drawing: str) -> str:
    """The drawing and its reflection in the line x = 0."""
    return drawing + flipped(drawing)


def around(drawing: str, count: int) -> str:
    """Copies of the drawing, evenly turned about the origin."""
    return "".join(group(drawing, f"rotate({360 * step / count:.2f})") for step in range(count))


def polygon(points: list[Point]) -> str:
    return "M" + " ".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def polar(radius: float, degrees: float) -> Point:
    """The point at a bearing from the origin: 0 is up, 90 is right."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def star(outer: float, inner: float, points: int = 5) -> str:
    """The outline of a star about the origin, with a point upwards."""
    return polygon([polar(inner if step % 2 else outer, 180 * step / points) for step in range(2 * points)])


def oval(x: float, y: float, across: float, down: float) -> str:
    """The outline of an ellipse, from its centre and two radii."""
    arc = f"a{across:.2f} {down:.2f} 0 1 0"
    return f"M{x - across:.2f} {y:.2f}{arc} {2 * across:.2f} 0{arc} {-2 * across:.2f} 0Z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The outline of a rectangle with round corners."""
    r, across, down = radius, width - 2 * radius, height - 2 * radius
    arc = f"a{r:.2f} {r:.2f} 0 0 1"
    return (
        f"M{x + r:.2f} {y:.2f}h{across:.2f}{arc} {r:.2f} {r:.2f}v{down:.2f}{arc} {-r:.2f} {r:.2f}"
        f"h{-across:.2f}{arc} {-r:.2f} {-r:.2f}v{-down:.2f}{arc} {r:.2f} {-r:.2f}Z"
    )


def gradient(name: str, start: Point, end: Point, *colours: str) -> str:
    """Define evenly spaced colours from `start` to `end`, to be painted as `url(#name)`."""
    stops = "".join(
        f'<stop offset="{step / (len(colours) - 1):.3f}" stop-color="{colour}"/>'
        for step, colour in enumerate(colours)
    )
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]}" y1="{start[1]}" '
        f'x2="{end[0]}" y2="{end[1]}">{stops}</linearGradient>'
    )


def mix(colour: str, other: str, amount: float) -> str:
    """The colour `amount` (0 to 1) of the way to the other."""
    red, green, blue, _ = pygame.Color(colour).lerp(other, amount)
    return f"#{red:02x}{green:02x}{blue:02x}"
