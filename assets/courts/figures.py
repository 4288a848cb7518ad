"""The twelve court figures: who wears what, and the niche each stands in."""

from collections.abc import Callable
from typing import NamedTuple

from assets.card import HEIGHT, WIDTH
from assets.courts import hats, heads, props, robes
from assets.courts.pen import OUTLINE, Palette
from assets.inks import BLUE, DEEP_GOLD, GREEN, INK, NAVY, PAPER, RED, WHITE, WINE
from assets.suits import Deck
from assets.vector import at, flipped, line, path

_LIVERIES = {
    "S": Palette(BLUE, NAVY, RED, "#dfe7ee"),
    "H": Palette(RED, WINE, NAVY, "#f8e0d6"),
    "D": Palette("#d9542b", "#92261f", "#17697c", "#faebc4"),
    "C": Palette(GREEN, "#143f3c", RED, "#e1ebd5"),
}
# Where each suit has a colour of its own, its court wears that colour.
_FOUR_COLOUR_LIVERIES = _LIVERIES | {
    "S": Palette("#484b61", "#24253a", RED, "#e6e4e2"),
    "D": Palette(BLUE, NAVY, "#d9542b", "#dbe8f5"),
}
_FAIR, _PEACH, _OLIVE, _BROWN = "#fde6cf", "#f9d4b0", "#ebbd8f", "#cf9668"
_SILVER, _BLOND, _GINGER, _CHESTNUT, _RAVEN = "#eceef2", "#f0c65e", "#cf6a2c", "#8a4f2b", "#33303f"


class CourtCard(NamedTuple):
    skin: str
    head: str
    hat: Callable[[Palette], str]
    prop: Callable[[Palette], str]
    looks_right: bool


def court(rank: int, suit: str, deck: Deck) -> str:
    """The top half of a jack (11), queen or king, with the corner left clear for the index."""
    palette = (_FOUR_COLOUR_LIVERIES if deck == "four-colour" else _LIVERIES)[suit]
    cast, robe = {11: (_jack, robes.doublet), 12: (_queen, robes.gown), 13: (_king, robes.mantle)}[rank]
    figure = cast(suit, palette)
    head = figure.head + figure.hat(palette)
    return (
        at(WIDTH / 2, HEIGHT / 2, robe(suit, palette) + robes.clasp(palette))
        + _niche(palette)
        + (_large_corner() if deck == "large-index" else "")
        + at(WIDTH / 2, 84, flipped(head) if figure.looks_right else head, 1.08)
        + at(205, 146, figure.prop(palette) + props.fist(figure.skin, palette))
    )


def _niche(palette: Palette) -> str:
    """The wall behind the figure, and bare paper beside it. Both trim the robe to its shoulders."""
    left, right = "M14 176C14 152 40 138 70 129", "L102 119H148L180 129C210 138 236 152 236 176"
    rule = "M70 129V21q0-8 8-8H228q8 0 8 8V176"
    paper = path(f"{left}V104H9V176Z", PAPER) + path("M236 104h5V176h-5Z", PAPER)
    wall = path(f"M70 129{right}V21q0-8-8-8H78q-8 0-8 8Z", palette.wall)
    return paper + wall + line(rule, DEEP_GOLD, 1.4) + line(left + right, INK, OUTLINE)


def _large_corner() -> str:
    return path("M9 9H78V176H9Z", PAPER) + line("M78 13V167q0 8-8 8H14", DEEP_GOLD, 1.4)


def _king(suit: str, palette: Palette) -> CourtCard:
    if suit == "S":
        head = heads.rolled_hair(_SILVER) + heads.man(_PEACH) + heads.forked_beard(_SILVER)
        return CourtCard(_PEACH, head, hats.spired_crown, props.sword, looks_right=True)
    if suit == "H":
        head = heads.curly_hair(_BLOND) + heads.man(_FAIR) + heads.curly_beard(_BLOND)
        return CourtCard(_FAIR, head, hats.arched_crown, props.sceptre, looks_right=False)
    if suit == "D":
        head = heads.profile(_BROWN) + heads.side_beard(_SILVER) + heads.side_hair(_SILVER)
        return CourtCard(_BROWN, head, hats.battlement_crown, props.axe, looks_right=True)
    head = heads.wavy_hair(_CHESTNUT) + heads.man(_OLIVE) + heads.pointed_beard(_CHESTNUT)
    return CourtCard(_OLIVE, head, hats.trefoil_crown, props.orb, looks_right=False)


def _queen(suit: str, palette: Palette) -> CourtCard:
    def head(behind: str, skin: str, hair: str) -> str:
        return behind + robes.neckline(skin, palette) + heads.woman(skin) + heads.parting(hair)

    if suit == "S":
        return CourtCard(_FAIR, head(heads.veil(WHITE), _FAIR, _RAVEN), hats.gable_crown, props.tulip, False)
    if suit == "H":
        return CourtCard(
            _PEACH, head(heads.wavy_hair(_GINGER), _PEACH, _GINGER), hats.heart_tiara, props.rose, True
        )
    if suit == "D":
        return CourtCard(_FAIR, head(heads.plaits(_BLOND), _FAIR, _BLOND), hats.sun_tiara, props.mirror, True)
    return CourtCard(
        _BROWN, head(heads.netted_hair(_RAVEN), _BROWN, _RAVEN), hats.petal_crown, props.daisy, False
    )


def _jack(suit: str, palette: Palette) -> CourtCard:
    if suit == "S":
        head = (
            heads.neck(_OLIVE)
            + robes.pointed_collar(palette)
            + heads.profile(_OLIVE)
            + heads.side_hair(_RAVEN)
        )
        return CourtCard(_OLIVE, head, hats.helmet, props.spear, looks_right=True)
    if suit == "H":
        head = heads.neck(_FAIR) + robes.ruff() + heads.profile(_FAIR) + heads.side_hair(_BLOND)
        return CourtCard(_FAIR, head, hats.beret, props.lute, looks_right=False)
    if suit == "D":
        behind = heads.curly_hair(_CHESTNUT) + heads.neck(_PEACH) + robes.ruff()
        head = behind + heads.man(_PEACH) + heads.moustache(_CHESTNUT)
        return CourtCard(_PEACH, head, hats.tall_cap, props.banner, looks_right=False)
    behind = heads.rolled_hair(_GINGER) + heads.neck(_FAIR) + robes.pointed_collar(palette)
    head = behind + heads.man(_FAIR) + heads.fringe(_GINGER)
    return CourtCard(_FAIR, head, hats.hunting_cap, props.arrow, looks_right=True)
