"""The middle of the table: the stock, the discard pile and, after a call, the melds."""

from functools import partial

from pygame import FRect

from assets.deck import ASPECT
from game.rummy.moves import DRAW, TAKE, Draw, Take
from game.seat.rummy.drag import DraggedCards, DropTarget
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Align, Point
from scenes.paint.reuse import reused
from scenes.rummy.drag import CardDrag
from scenes.rummy.frame import Frame
from scenes.rummy.table_melds import TableMelds, draw_invitation
from scenes.table.close_up import CloseUpCards
from scenes.table.slots import Pose, Slot
from scenes.table.stock import draw_stock
from scenes.widgets.focus import draw_key_cap, keys_for
from scenes.widgets.panels import printed_box

_PILE_SHOWN = 3
_TALLEST, _CAPTION = 170, 112
_FANNED = 0.2  # of a card's height, between one of the last few discards and the next
_KEYS = {"stock": ("d", "pad x"), "pile": ("t", "pad y")}


class Middle:
    """Remembers where things were last drawn, which is what a drag aims at."""

    frame: Frame

    def __init__(self) -> None:
        self.stock = self.pile = Pose(0, 0, 1)
        self.melds = TableMelds()

    @property
    def places(self) -> dict[DropTarget, FRect]:
        pile = self.pile.area
        return {DropTarget("pile"): pile.union(pile.move(-2 * _FANNED * pile.height, 0))} | {
            DropTarget("meld", onto=n): area for n, area in self.melds.areas.items()
        }

    def draw(self, ui: Ui, frame: Frame, cleared: bool) -> list[Slot]:
        """Returns the face-up cards' slots, and draws the rest. The piles are `cleared` for the count."""
        self.frame, area = frame, frame.layout.piles
        height = round(min(_TALLEST, area.height * 0.87))
        y = area.bottom - 4 - height / 2 if height < _TALLEST else area.centery  # clear of the far seats
        apart = height * ASPECT / 2 + 12
        self.stock = Pose(area.centerx - apart - height * _FANNED, y, height)
        self.pile = Pose(area.centerx + apart + height * _FANNED, y, height)
        slots = []
        if not cleared:
            self._offer_stock(ui)
            slots = self._draw_pile(ui)
            self._draw_stock(ui)  # last, since a shuffle spreads over the pile's place
        return slots + self.melds.slots(ui, frame, cleared)

    def exhibits(self) -> dict[str, CloseUpCards]:
        """The whole pile, under it, where it covers nothing that the next press is for."""
        pile, layout = self.frame.view.pile, self.frame.layout
        room = FRect(0, self.pile.area.bottom + 8, layout.hand.width - 60, 0).move_to(
            centerx=layout.hand.centerx
        )
        room.height = layout.hand.top - room.top - 2
        caption = f"{len(pile)} discards, the latest at the right"
        return {"pile": CloseUpCards(caption, [pile], room)} if len(pile) > _PILE_SHOWN else {}

    def _offer_stock(self, ui: Ui) -> None:
        frame, view = self.frame, self.frame.view
        inviting = view.can_draw and frame.invites(DRAW) and not frame.drag
        self._draw_place(ui, "stock", self.stock, DRAW, inviting)
        discarding = frame.my_turn and view.has_drawn
        self._add_target(ui, "stock", self.stock, DRAW, not discarding and not frame.curtained)

    def _draw_stock(self, ui: Ui) -> None:
        frame, view = self.frame, self.frame.view
        if view.round:
            left = f"{view.stock} left" if view.stock else "Reshuffle"
            _draw_caption(ui, self.stock.area.inflate(44, 0).midleft, "right", "Stock", left)
        draw_stock(ui, self.stock, max(view.stock, 24) if frame.dealing else view.stock, frame.shuffled_at)

    def _draw_pile(self, ui: Ui) -> list[Slot]:
        frame, view, drag = self.frame, self.frame.view, self.frame.drag
        if not view.round:
            return []
        discarding = frame.my_turn and view.has_drawn
        if drag:
            inviting = drag.fits(DropTarget("pile"))
        elif frame.turn and view.has_drawn:  # gold is for the call, when there is one to make
            inviting = view.lays_down or not frame.turn.can_finish(ui.app.settings.call_glow)
        else:
            inviting = view.can_take and frame.invites(TAKE)
        self._draw_place(ui, "pile", self.pile, TAKE, inviting)
        frozen = view.pile_is_frozen and view.turn is not None
        detail = "Discard here" * inviting if discarding else "Frozen: no taking" * frozen
        _draw_caption(ui, self.pile.area.inflate(44, 0).midright, "left", "Discards", detail)
        self._add_target(ui, "pile", self.pile, TAKE)
        return self._pile_slots(dim=frozen and not discarding)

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

    def _add_target(self, ui: Ui, key: str, pose: Pose, move: Draw | Take, default: bool = False) -> None:
        press, pick_up = partial(self.frame.press_pile, move, False), partial(self._pick_up, move)
        hurries = not self.frame.my_turn or self.frame.hurrying
        ui.add(
            Target(
                key,
                self.places[DropTarget("pile")] if move == TAKE else pose.area,
                press,
                pick_up,
                default=default,
                repeats=hurries,
            )
        )

    def _draw_place(self, ui: Ui, key: str, pose: Pose, move: Draw | Take, inviting: bool) -> None:
        frame, area = self.frame, pose.area.inflate(12, 12)
        if move == TAKE:  # round the earlier discards too
            area.union_ip(area.move(-_FANNED * pose.height * len(frame.view.pile[-_PILE_SHOWN:-1]), 0))
        advice, drag = frame.advice, frame.drag
        hinted = advice is not None and advice.move == move
        if inviting and not frame.dealing:
            aimed = ui.hovered(key) or bool(drag and drag.aim and drag.aim.place == key)
            draw_invitation(ui, area, aimed or hinted, theme.SKY if hinted else theme.GOLD)
        else:
            printed_box(ui, area)
        side = -1 if move == DRAW else 1
        if hinted:
            ui.icon("bulb", (area.centerx + side * (area.width / 2 + 30), area.bottom - 16), 26, theme.SKY)
        if frame.my_turn and not frame.view.has_drawn and (move == DRAW or frame.view.can_take):
            label = "Draw from the stock" if move == DRAW else "Take the discard"
            ui.shortcut(_KEYS[key], label, partial(frame.press_pile, move, True), key=key)
            for cap in keys_for(ui.device, _KEYS[key]):
                draw_key_cap(ui, cap, (area.centerx + side * (area.width / 2 + 14), area.top + 8))

    def _pick_up(self, move: Draw | Take, at: Point) -> CardDrag | None:
        frame, view = self.frame, self.frame.view
        if frame.turn is None or not (view.can_draw if move == DRAW else view.can_take):
            return None
        cards, pose = frame.turn.cards, self.stock if move == DRAW else self.pile
        grip = (pose.x - at[0], pose.y - at[1])
        return frame.pick_up(DraggedCards(cards, cards.hand, (cards.hand.next_number,), drawing=move), grip)


@reused
def _draw_caption(ui: Ui, at: Point, align: Align, name: str, detail: str) -> None:
    """Printed beside a pile."""
    x, y = at
    ui.text(name.upper(), (x, y - 10 * bool(detail)), theme.PRINTED, align, _CAPTION)
    if detail:
        ui.text(detail, (x, y + 10), theme.Style("italic", 15), align, _CAPTION)
