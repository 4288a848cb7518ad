"""The middle of the table: the stock, the discard pile and, after a call, the melds."""

from functools import partial

from pygame import FRect

from assets.deck import ASPECT
from game.hands.lifted import Aim, Lifted
from game.rummy.moves import DRAW, TAKE, Draw, Take
from scenes import theme
from scenes.controls.targets import Target
from scenes.paint.canvas import Point
from scenes.rummy.dragging import CardDrag
from scenes.rummy.frame import Frame
from scenes.rummy.table_melds import CAPTION, TableMelds, draw_invitation
from scenes.table.slots import Pose, Slot
from scenes.table.stock import draw_stock
from scenes.ui import Ui
from scenes.widgets.focus import draw_key_cap, keys_for

_PILE_SHOWN = 3
_PILE_ANGLES = (-5, 4, -2, 6, -4, 3)
_KEYS = {"stock": ("d", "pad x"), "pile": ("t", "pad y")}


class Middle:
    """Remembers where things were last drawn, which is what a drag aims at."""

    frame: Frame

    def __init__(self) -> None:
        self.stock = self.pile = Pose(0, 0, 1)
        self.melds = TableMelds()

    @property
    def places(self) -> dict[Aim, FRect]:
        return {Aim("pile"): self.pile.area} | {
            Aim("meld", onto=n): area for n, area in self.melds.areas.items()
        }

    def draw(self, ui: Ui, frame: Frame) -> list[Slot]:
        """Draws all but the face-up cards, whose slots are returned."""
        self.frame, area = frame, frame.layout.middle
        view, height = self.frame.view, round(area.height - CAPTION)
        apart = height * ASPECT / 2 + 14
        aside = ui.glide("piles", float(view.caller is not None), theme.TRAVEL)
        x = area.centerx + aside * (area.left + 2 * apart + 6 - area.centerx)
        x += apart * ui.glide("cutting", float(view.round == 0), theme.TRAVEL)
        self.stock, self.pile = (Pose(x + side * apart, area.top + height / 2, height) for side in (-1, 1))
        self._offer_stock(ui)
        slots = self._draw_pile(ui)
        self._draw_stock(ui)  # last, since a shuffle spreads over the pile's place
        self.melds.areas.clear()
        if view.caller is not None:
            left = area.left + 4 * apart + 24
            with ui.faded(aside**8):  # their captions wait for the piles to be out of the way
                slots += self.melds.draw(ui, frame, FRect(left, area.top, area.right - left, area.height))
        elif view.round and view.only_a_run_goes_out:
            note = FRect(self.pile.area.right + 44, area.top, 190, height)
            text = "With five cards, only a run of five lets you call: a set stops at four."
            ui.paragraph(text, note, theme.Style("italic", 16, theme.PALE_GOLD), middle=True)
        return slots

    def _offer_stock(self, ui: Ui) -> None:
        frame, view = self.frame, self.frame.view
        inviting = view.can_draw and frame.invites(DRAW) and not frame.drag
        self._draw_place(ui, "stock", self.stock, DRAW, inviting)
        discarding = frame.my_turn and view.has_drawn
        self._add_target(ui, "stock", self.stock, DRAW, not discarding and not frame.curtained)

    def _draw_stock(self, ui: Ui) -> None:
        frame, view = self.frame, self.frame.view
        draw_stock(ui, self.stock, max(view.stock, 24) if frame.dealing else view.stock, frame.shuffled_at)
        if view.round:
            self._draw_caption(ui, self.stock, f"Stock · {view.stock}" if view.stock else "Reshuffle")

    def _draw_pile(self, ui: Ui) -> list[Slot]:
        frame, view, drag = self.frame, self.frame.view, self.frame.drag
        if not view.round:
            return []
        if drag:
            inviting = drag.fits(Aim("pile"))
        else:
            one_chosen = frame.cards is not None and len(frame.cards.selected) == 1
            discarding = frame.my_turn and view.has_drawn and one_chosen
            inviting = discarding or (view.can_take and frame.invites(TAKE))
        self._draw_place(ui, "pile", self.pile, TAKE, inviting)
        frozen = view.pile_is_frozen and view.turn is not None
        self._draw_caption(ui, self.pile, "Frozen" if frozen else "Discards", "lock" if frozen else "")
        self._add_target(ui, "pile", self.pile, TAKE)
        return self._pile_slots(dim=frozen and not (frame.my_turn and view.has_drawn))

    def _pile_slots(self, dim: bool) -> list[Slot]:
        """The top of the pile, and any card that is being dragged from it or from the stock."""
        view, drag = self.frame.view, self.frame.drag
        slots = []
        for depth, card in list(enumerate(view.pile))[-_PILE_SHOWN:]:
            top = depth == len(view.pile) - 1
            pose = self.pile if top else self.pile._replace(angle=_PILE_ANGLES[depth % len(_PILE_ANGLES)])
            slot = Slot(("pile", depth), card, pose, None, 99, view.round_rules.is_wild(card), buried=not top)
            if top and drag and drag.drawing == TAKE:
                slot = slot._replace(pose=Pose(*drag.centre, pose.height), held=True)
            slots.append(slot._replace(dim=top and dim))
        if drag and drag.drawing == DRAW:
            slots.append(Slot("drawing", None, Pose(*drag.centre, self.stock.height), held=True))
        return slots

    def _add_target(self, ui: Ui, key: str, pose: Pose, move: Draw | Take, default: bool = False) -> None:
        press, pick_up = partial(self.frame.press_pile, move, False), partial(self._pick_up, move)
        hurries = not self.frame.my_turn or self.frame.hurrying
        ui.add(Target(key, pose.area, press, pick_up, default=default, repeats=hurries))

    def _draw_place(self, ui: Ui, key: str, pose: Pose, move: Draw | Take, inviting: bool) -> None:
        frame, area = self.frame, pose.area.inflate(10, 10)
        advice, drag = frame.snapshot.advice, frame.drag
        hinted = advice is not None and advice.move == move
        if inviting and not frame.dealing:
            aimed = ui.hovered(key) or bool(drag and drag.aim and drag.aim.place == key)
            draw_invitation(ui, area, aimed or hinted, theme.SKY if hinted else theme.GOLD)
        else:
            ui.box(area, theme.WELL, edge=theme.LINE)
        side = -1 if move == DRAW else 1
        if hinted:
            ui.icon("bulb", (area.centerx + side * (area.width / 2 + 20), area.centery), 26, theme.SKY)
        if frame.my_turn and not frame.view.has_drawn and (move == DRAW or frame.view.can_take):
            label = "Draw from the stock" if move == DRAW else "Take the discard"
            ui.shortcut(_KEYS[key], label, partial(frame.press_pile, move, True), key=key)
            for cap in keys_for(ui.device, _KEYS[key]):
                draw_key_cap(ui, cap, (area.centerx + side * (area.width / 2 + 14), area.top + 8))

    def _draw_caption(self, ui: Ui, pose: Pose, text: str, icon: str = "") -> None:
        style = theme.SMALL.tinted(theme.SKY if icon else theme.MUTED)
        x = pose.x + 8 if icon else pose.x
        words = ui.text(text, (x, pose.area.bottom + 15), style, "centre", pose.area.width + 22)
        if icon:
            ui.icon(icon, (words.left - 9, words.centery), 13, style.colour)

    def _pick_up(self, move: Draw | Take, at: Point) -> CardDrag | None:
        frame, view = self.frame, self.frame.view
        if frame.turn is None or not (view.can_draw if move == DRAW else view.can_take):
            return None
        cards, pose = frame.turn.cards, self.stock if move == DRAW else self.pile
        grip = (pose.x - at[0], pose.y - at[1])
        return frame.pick_up(Lifted(cards, cards.hand, (cards.hand.next_number,), drawing=move), grip)
