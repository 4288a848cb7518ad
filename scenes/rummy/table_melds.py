"""Melds on the table: in the middle after a call, with staged lay-offs."""

from functools import partial

from pygame import FRect

from game.rummy.captions import FACE_DOWN_NOTE, laid_off_by
from game.rummy.melds import Meld
from game.seat.description import Pile, ShownCard
from game.seat.rummy.drag import DropTarget
from game.seat.rummy.hand import Hand
from game.seat.rummy.seat import PILES
from game.seat.spoken import card_name, pile_name
from game.text.messages import Text, msg
from scenes import theme
from scenes.controls.targets import Drag, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.easing import mix
from scenes.rummy.frame import Frame
from scenes.rummy.reports import KINDS
from scenes.table import bands
from scenes.table.slots import SMALL_CARD, Pose, Slot
from scenes.table.spread import Spread, area_of
from scenes.widgets.buttons import button

_SMALLEST_MELD, _TALLEST_MELD = 58, 240
_ARROW = 40  # the room at each end for turning the page


class TableMelds:
    """Remembers where each meld was last drawn, which is what a drag aims at."""

    frame: Frame

    def __init__(self) -> None:
        self.areas: dict[int, FRect] = {}
        self.page = 0
        self._credits: list[tuple[Pose, int]] = []  # where a laid-off card lies, and whose it was
        self._bands: list[tuple[FRect, Text, Text, str]] = []  # what `draw_foot` takes

    def slots(self, ui: Ui, frame: Frame) -> list[Slot]:
        """Draws what is under the cards."""
        self.frame, area = frame, frame.layout.melds
        self.areas, self._bands, self._credits = {}, [], []
        if frame.view.face_down:
            return self._face_down(ui, area, frame.view.face_down)
        piles = [pile for pile in frame.description.places if pile.key not in PILES]
        hand = frame.hand or Hand(frame.view.round_rules)
        melds = [hand.staged_on(n).lay_off.added_to(meld) for n, meld in enumerate(frame.view.middle_melds)]
        pages = _pages([len(meld.cards) for meld in melds], area.width - 2 * _ARROW)
        self.page = min(self.page, len(pages) - 1)
        if len(pages) > 1:
            self._draw_paging(ui, area, len(pages))
        shown = pages[self.page]
        sizes = [len(melds[onto].cards) for onto in shown]
        spread = _spread(ui, sizes, area, 2 * _ARROW if pages[1:] else 8)
        heaped = ui.before(frame.called_at, theme.SLAP)  # slapped down in one heap, and then spread
        slots = []
        for onto, poses in zip(shown, spread, strict=True):
            self.areas[onto] = area_of(poses)
            if heaped:
                poses = [pose._replace(x=mix(area.centerx, pose.x, 0.06)) for pose in poses]
            else:
                self._draw_place(ui, onto, piles[onto], KINDS[melds[onto].kind])
            laid, staged = self._slots(onto, melds[onto], piles[onto], poses), hand.staged_on(onto)
            below = len(staged.lay_off.below)
            self._credits += [(poses[below + at], by) for at, by in laid_off_by(frame.view, onto)]
            for place, number in hand.staged_places(onto, melds[onto]):
                laid[place] = self._staged_slot(ui, number, piles[onto].cards[place], laid[place])
            slots += laid
        return slots

    def draw_labels(self, ui: Ui) -> None:
        with ui.faded(
            ui.progress(self.frame.called_at + (theme.SLAP + theme.SLIDE) * ui.app.motion, theme.QUICK)
        ):
            for band in self._bands:
                bands.draw_foot(ui, *band)
            for pose, seat in self._credits:
                bands.draw_credit(ui, pose, self.frame.snapshot.sitting.players[seat])

    def _face_down(self, ui: Ui, area: FRect, count: int) -> list[Slot]:
        (poses,) = _spread(ui, [count], area, 0)
        cards = area_of(poses)
        wide = cards.inflate(max(0, 200 * ui.pen.text_scale - cards.width), 0)
        self._bands.append((wide, FACE_DOWN_NOTE, "", theme.BUFF))
        return [Slot(("face down", place), None, pose, None, place) for place, pose in enumerate(poses)]

    def _slots(self, onto: int, meld: Meld, shown: Pile, poses: list[Pose]) -> list[Slot]:
        # A run's cards are known by rank, so that they keep their keys when it grows at the low end.
        first = meld.rank if meld.kind == "run" else 0
        return [
            Slot(
                ("meld", onto, first + place),
                card.card,
                pose,
                order=place,
                wild=card.wild,
                stands_for=card.stands_for,
                large_index=pose.height < SMALL_CARD,
            )
            for place, (card, pose) in enumerate(zip(shown.cards, poses, strict=True))
        ]

    def _staged_slot(self, ui: Ui, number: int, shown: ShownCard, slot: Slot) -> Slot:
        """A card that lies on a meld, but is still its player's to take back."""
        seat, pose = self.frame.view.seat, slot.pose._replace(y=slot.pose.y - 6)
        press, pick_up = partial(self.frame.press, shown.key), partial(self._pick_up, shown.key, pose)
        ui.add(Target(shown.key, pose.area, press, pick_up, label=card_name(shown)))
        return slot._replace(key=("hand", seat, number), pose=pose, owner=seat, private=True, mark="laid-off")

    def _draw_place(self, ui: Ui, onto: int, shown: Pile, brief: Text) -> None:
        area, colour = self.areas[onto], theme.PALE_GOLD if shown.look else theme.GREEN_PAPER
        if shown.key:
            self._offer_lay_off(ui, onto, shown)
        self._bands.append((area, shown.label, msg("Fits") if shown.look == "fits" else brief, colour))

    def _offer_lay_off(self, ui: Ui, onto: int, shown: Pile) -> None:
        drag, area, key = self.frame.drag, self.areas[onto], shown.key
        here, rim = DropTarget("meld", onto=onto), area.inflate(10, 10)
        if drag:
            if drag.fits(here) and self.frame.helps:
                draw_drop_glow(ui, rim, ui.hovered(key) or drag.target == here, theme.GOLD)
        elif shown.look == "inviting":
            draw_drop_glow(ui, rim, ui.hovered(key), theme.GOLD)
        elif shown.look == "fits":
            ui.dashed_box(rim, theme.GOLD)
        ui.add(Target(key, area, partial(self.frame.press, key), label=pile_name(shown)))

    def _draw_paging(self, ui: Ui, area: FRect, pages: int) -> None:
        for x, step, icon, name in (
            (area.left + 14, -1, "left", msg("Previous page")),
            (area.right - 16, 1, "right", msg("Next page")),
        ):
            place, press = around((x, area.centery), 30, 48), partial(self._turn_page, step, pages)
            button(ui, place, "", press, key=f"melds {icon}", icon=icon, repeats=True, name=name)

    def _turn_page(self, step: int, pages: int) -> None:
        self.page = (self.page + step) % pages

    def _pick_up(self, key: str, pose: Pose, at: Point) -> Drag:
        return self.frame.pick_up(key, (pose.x - at[0], pose.y - at[1]))


def draw_drop_glow(ui: Ui, area: FRect, aimed: bool, colour: str) -> None:
    ui.glow(area, colour + ("d0" if aimed else "80"), 12)
    ui.box(area, theme.WELL, edge=colour, width=4 if aimed else 2)


def _spread(ui: Ui, sizes: list[int], area: FRect, margins: float) -> list[list[Pose]]:
    foot = bands.height(ui) + 4
    spread = Spread.fitting(sizes, area.width - margins, min(_TALLEST_MELD, area.height - foot), 0.5)
    return spread.poses(sizes, area.centerx, area.centery - (foot + spread.height) / 2)


def _pages(sizes: list[int], width: float) -> list[list[int]]:
    """The melds' numbers, in as few rows as keep them readable."""
    pages: list[list[int]] = [[]]
    for onto in range(len(sizes)):
        row = [sizes[each] for each in (*pages[-1], onto)]
        if pages[-1] and Spread.fitting(row, width, _SMALLEST_MELD).height < _SMALLEST_MELD:
            pages.append([])
        pages[-1].append(onto)
    return pages
