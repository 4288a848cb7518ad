"""How the piles, the caller's melds and the last move share the middle of the table."""

from pygame import FRect

from game.rummy.view import RummyView
from scenes.table.layout import Layout
from scenes.table.spread import Spread

_BESIDE, _ABOVE = 0.36, 0.36  # the piles' share of the width or of the height, once there are melds
_USUAL, _OVER_FOOTNOTE = 0.66, 0.87  # their share of the height until then
_LAST_MOVE = 0.44  # of the width


def shared_out(layout: Layout, view: RummyView, is_television: bool, has_hint: bool) -> Layout:
    """With a hint, the piles leave room under them for its cards."""
    middle = layout.middle
    if view.caller is not None:
        return _around_melds(layout, view)
    if layout.television and not view.round:  # the cut is above
        return layout.with_middle(middle.move_to(height=middle.height / 2).move_to(bottom=middle.bottom), 1)
    if is_television:
        last_move = middle.move_to(width=middle.width * _LAST_MOVE).move_to(right=middle.right)
        left = middle.move_to(width=middle.width - last_move.width - 10)
        return layout.with_middle(left, _OVER_FOOTNOTE)._replace(last_move=last_move)
    return layout if has_hint else layout.with_middle(middle, _USUAL)


def _around_melds(layout: Layout, view: RummyView) -> Layout:
    """Whichever makes them larger. That goes by the size of the hand, so that no lay-off moves a pile."""
    middle = layout.middle
    piles = middle.move_to(width=min(300, middle.width * _BESIDE))
    melds = FRect(piles.right + 8, middle.top, middle.right - piles.right - 8, middle.height)
    threes, spare = divmod(view.hand_size, 3)
    sizes = [4] * (threes - 1) + [4 + spare]  # with a lay-off on each
    ways = (layout._replace(piles=piles, melds=melds), layout.with_middle(middle, _ABOVE))
    return max(ways, key=lambda way: Spread.fitting(sizes, way.melds.width, way.melds.height - 24).height)
