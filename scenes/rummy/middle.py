"""The middle of the table: the stock, the discard pile and, after a call, the melds."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from assets.deck import ASPECT
from game.rummy.moves import DRAW, TAKE
from game.seat.description import Pile
from game.seat.rummy.drag import DropTarget
from game.seat.spoken import pile_name
from game.text.messages import Text, msg, plural_msg
from scenes import theme
from scenes.controls.targets import Drag, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Align, Point
from scenes.paint.reuse import reused
from scenes.rummy.frame import Frame
from scenes.rummy.table_melds import TableMelds, draw_drop_glow
from scenes.table.close_up import CloseUpCards
from scenes.table.slots import Pose, Slot
from scenes.table.stock import draw_stock
from scenes.widgets.focus import draw_key_cap, keys_for
from scenes.widgets.panels import printed_box

_PILE_SHOWN = 3
_TALLEST = 176
_DETAIL = theme.Style("italic", 15)
_FANNED = 0.2  # of a card's height, between one of the last few discards and the next
_SHORTCUTS = {
    "stock": (("d", "pad x"), msg("Draw from the stock")),
    "pile": (("t", "pad y"), msg("Take the discard")),
}


class Middle:
    """Remembers where things were last drawn, which is what a drag aims at."""

    frame: Frame

    def __init__(self) -> None:
        self.stock = self.pile = Pose(0, 0, 1)
        self.melds = TableMelds()
        self.captions_below = False

    @property
    def places(self) -> dict[DropTarget, FRect]:
        pile = self.pile.area
        return {DropTarget("pile"): pile.union(pile.move(-2 * _FANNED * pile.height, 0))} | {
            DropTarget("meld", onto=n): area for n, area in self.melds.areas.items()
        }

    def draw(self, ui: Ui, frame: Frame) -> list[Slot]:
        """Returns the face-up cards' slots, and draws the rest."""
        self.frame, area = frame, frame.layout.piles
        self.captions_below = area.width < 2 * area.height
        foot = 2 * _line(ui) + 14 if self.captions_below else 0
        height = round(
            min(_TALLEST, (area.height - foot) * 0.87, (area.width - 42) / (2 * ASPECT + 2 * _FANNED))
        )
        y = area.centery - foot / 2 if foot or height == _TALLEST else area.bottom - 4 - height / 2
        apart = height * ASPECT / 2 + 12
        self.stock = Pose(area.centerx - apart - height * _FANNED, y, height)
        self.pile = Pose(area.centerx + apart + height * _FANNED, y, height)
        self._offer_stock(ui)
        slots = self._draw_pile(ui)
        self._draw_stock(ui)  # last, since a shuffle spreads over the pile's place
        return slots + self.melds.slots(ui, frame)

    def close_ups(self) -> dict[str, CloseUpCards]:
        """The whole pile, under it, where it covers nothing that the next press is for."""
        pile, layout = self.frame.view.pile, self.frame.layout
        room = FRect(0, self.pile.area.bottom + 8, layout.hand.width - 60, 0).move_to(
            centerx=layout.hand.centerx
        )
        room.height = layout.hand.top - room.top - 2
        caption = plural_msg("{count} discard", "{count} discards, the latest at the right", len(pile))
        return {"pile": CloseUpCards(caption, [pile], room)} if len(pile) > _PILE_SHOWN else {}

    def _offer_stock(self, ui: Ui) -> None:
        frame, view = self.frame, self.frame.view
        if view.turn is None:
            return
        shown = frame.description.place("stock")
        self._draw_place(ui, shown, self.stock, is_lit=not frame.drag)
        discarding = frame.my_turn and view.has_drawn
        self._add_target(ui, shown, self.stock.area, not discarding and not frame.curtained)

    def _draw_stock(self, ui: Ui) -> None:
        frame, view = self.frame, self.frame.view
        if view.turn is not None:
            shown = frame.description.place("stock")
            self._draw_caption(ui, self.stock.area, shown)
        draw_stock(ui, self.stock, max(view.stock, 24) if frame.dealing else view.stock, frame.shuffled_at)

    def _draw_pile(self, ui: Ui) -> list[Slot]:
        frame, drag = self.frame, self.frame.drag
        if frame.view.turn is None:
            return self._pile_slots(dim=False)
        shown = frame.description.place("pile")
        if drag:
            shown = replace(shown, look="inviting" if drag.fits(DropTarget("pile")) else "")
        self._draw_place(ui, shown, self.pile)
        self._draw_caption(ui, self.places[DropTarget("pile")], shown)
        self._add_target(ui, shown, self.places[DropTarget("pile")])
        return self._pile_slots(dim=frame.description.place("pile").look == "frozen")

    def _draw_caption(self, ui: Ui, cards: FRect, shown: Pile) -> None:
        room, tall = self.frame.layout.piles, 3 * _line(ui)
        if self.captions_below:
            area = FRect(0, cards.bottom + 11, cards.width + 26, tall).move_to(centerx=cards.centerx)
            if ui.text_width(shown.detail, _DETAIL) > area.width:  # it takes the name's line too
                ui.paragraph(shown.detail, area, _DETAIL, "centre")
            else:
                _draw_caption(ui, area, "centre", shown.label, shown.detail)
            return
        top = cards.centery - _line(ui) * (1 if shown.detail else 0.5)
        if shown.key == "stock":
            area = FRect(room.left, top, cards.left - 22 - room.left, tall)
        else:
            area = FRect(cards.right + 16, top, room.right - cards.right - 36, tall)  # clear of a seat's face
        _draw_caption(ui, area, "right" if shown.key == "stock" else "left", shown.label, shown.detail)

    def _pile_slots(self, dim: bool) -> list[Slot]:
        """The top of the pile, and any card that is being dragged from it or from the stock."""
        view, drag = self.frame.view, self.frame.drag
        slots = []
        for depth, card in list(enumerate(view.pile))[-_PILE_SHOWN:]:
            top = depth == len(view.pile) - 1
            under = len(view.pile) - 1 - depth
            pose = self.pile._replace(x=self.pile.x - under * self.pile.height * _FANNED, angle=-under)
            slot = Slot(("pile", depth), card, pose, None, 99, view.round_rules.is_wild(card), buried=not top)
            if top and drag and drag.drawing == TAKE:
                slot = slot._replace(pose=Pose(*drag.centre, pose.height), held=True)
            slots.append(slot._replace(dim=dim or not top))
        if drag and drag.drawing == DRAW:
            slots.append(Slot("drawing", None, Pose(*drag.centre, self.stock.height), held=True))
        return slots

    def _add_target(self, ui: Ui, shown: Pile, area: FRect, default: bool = False) -> None:
        frame, key = self.frame, shown.key
        press, pick_up = partial(frame.press_pile, key, False), partial(self._pick_up, key)
        hurries = not frame.my_turn or frame.hurrying
        ui.add(Target(key, area, press, pick_up, default=default, repeats=hurries, label=pile_name(shown)))

    def _draw_place(self, ui: Ui, shown: Pile, pose: Pose, is_lit: bool = True) -> None:
        frame, key, area = self.frame, shown.key, pose.area.inflate(12, 12)
        area.union_ip(area.move(-_FANNED * pose.height * len(shown.cards[:-1]), 0))  # round them all
        drag, hinted = frame.drag, shown.look == "hinted"
        if shown.look in ("inviting", "hinted") and is_lit and not frame.dealing:
            aimed = ui.hovered(key) or bool(drag and drag.target and drag.target.place == key)
            draw_drop_glow(ui, area, aimed or hinted, theme.SKY if hinted else theme.GOLD)
        else:
            printed_box(ui, area)
        side = -1 if key == "stock" else 1
        if hinted:
            ui.icon("bulb", (area.centerx + side * (area.width / 2 + 16), area.bottom - 10), 24, theme.SKY)
        if shown.draggable:
            keys, label = _SHORTCUTS[key]
            ui.shortcut(keys, label, partial(frame.press_pile, key, True), key=key)
            for cap in keys_for(ui.device, keys):
                draw_key_cap(ui, cap, (area.centerx + side * (area.width / 2 + 14), area.top + 8))

    def _pick_up(self, key: str, at: Point) -> Drag | None:
        """Out of turn a press hurries the others, and a hand that shakes has still pressed."""
        pose = self.stock if key == "stock" else self.pile
        return self.frame.pick_up(key, (pose.x - at[0], pose.y - at[1])) if self.frame.my_turn else None


def _line(ui: Ui) -> float:
    return ui.type_size(_DETAIL) * theme.LINE_SPACING


@reused
def _draw_caption(ui: Ui, area: FRect, align: Align, name: Text, detail: Text) -> None:
    """Printed beside a pile, or under it."""
    ui.paragraph(ui.word(name).upper(), area.move_to(height=_line(ui)), theme.PRINTED, align)
    if detail:
        ui.paragraph(detail, area.move(0, _line(ui)).move_to(height=2 * _line(ui)), _DETAIL, align)
