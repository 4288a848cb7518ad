"""The middle of the table: the stock, the discard pile and, after a call, the melds."""

from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from assets.deck import ASPECT
from game.cards import label_cards
from game.rummy.melds import Meld
from game.rummy.moves import DRAW, TAKE, Draw, Take
from scenes import theme
from scenes.controls.targets import Target
from scenes.paint.canvas import Point, around
from scenes.rummy.dragging import Aim, CardDrag
from scenes.rummy.words import stand_in_labels
from scenes.table.spread import Spread, area_of
from scenes.table.sprites import Pose, Slot
from scenes.table.stock import draw_stock
from scenes.ui import Ui
from scenes.widgets.buttons import button
from scenes.widgets.focus import draw_key_cap, keys_for

if TYPE_CHECKING:
    from scenes.rummy.table import Table

_CAPTION = 22
_SMALLEST_MELD = 58
_PILE_SHOWN = 3
_PILE_ANGLES = (-5, 4, -2, 6, -4, 3)
_KEYS = {"stock": ("d", "pad x"), "pile": ("t", "pad y")}


class Middle:
    """Remembers where things were last drawn, which is what a drag aims at."""

    def __init__(self, table: "Table") -> None:
        self.table = table
        self.stock = self.pile = Pose(0, 0, 1)
        self.melds: dict[int, FRect] = {}
        self.page = 0

    def draw(self, ui: Ui, area: FRect) -> list[Slot]:
        """Draws all but the face-up cards, whose slots are returned."""
        view, height = self.table.view, round(area.height - _CAPTION)
        apart = height * ASPECT / 2 + 14
        aside = ui.glide("piles", float(view.caller is not None), theme.TRAVEL)
        x = area.centerx + aside * (area.left + 2 * apart + 6 - area.centerx)
        x += apart * ui.glide("cutting", float(view.round == 0), theme.TRAVEL)
        self.stock, self.pile = (Pose(x + side * apart, area.top + height / 2, height) for side in (-1, 1))
        self._draw_stock(ui)
        slots = self._draw_pile(ui)
        self.melds = {}
        if view.caller is not None:
            left = area.left + 4 * apart + 24
            slots += self._draw_melds(ui, FRect(left, area.top, area.right - left, area.height))
        elif view.round and view.only_a_run_goes_out:
            note = FRect(self.pile.area.right + 44, area.top, 190, height)
            text = "With five cards, only a run of five goes out."
            ui.paragraph(text, note, theme.Style("italic", 16, theme.PALE_GOLD), middle=True)
        return slots

    def _draw_stock(self, ui: Ui) -> None:
        table, view = self.table, self.table.view
        self._draw_place(ui, "stock", self.stock, DRAW, table.my_turn and view.can_draw and not table.drag)
        dealing = view.round == 0 or ui.app.now < table.sprites.dealt_by
        draw_stock(ui, self.stock, max(view.stock, 24 * dealing), table.shuffled_at)
        if view.round:
            self._draw_caption(ui, self.stock, f"Stock · {view.stock}" if view.stock else "Reshuffle")
        ui.add(
            Target(
                "stock",
                self.stock.area,
                partial(self._press, DRAW),
                partial(self._pick_up, DRAW),
                default=not (table.my_turn and view.has_drawn) and table.privacy.waiting_for is None,
                repeats=not table.my_turn or table.pacer.hurrying,
            )
        )

    def _draw_pile(self, ui: Ui) -> list[Slot]:
        table, view, drag = self.table, self.table.view, self.table.drag
        if not view.round:
            return []
        if drag:
            inviting = drag.fits(Aim("pile"))
        else:
            one_chosen = table.cards is not None and len(table.cards.selected) == 1
            inviting = table.my_turn and (view.can_take or (view.has_drawn and one_chosen))
        self._draw_place(ui, "pile", self.pile, TAKE, inviting)
        frozen = view.pile_is_frozen and view.turn is not None
        self._draw_caption(ui, self.pile, "Frozen" if frozen else "Discards", "lock" if frozen else "")
        ui.add(
            Target(
                "pile",
                self.pile.area,
                partial(self._press, TAKE),
                partial(self._pick_up, TAKE),
                repeats=not table.my_turn or table.pacer.hurrying,
            )
        )
        slots = []
        for depth, card in list(enumerate(view.pile))[-_PILE_SHOWN:]:
            top = depth == len(view.pile) - 1
            pose = self.pile if top else self.pile._replace(angle=_PILE_ANGLES[depth % len(_PILE_ANGLES)])
            slot = Slot(("pile", depth), card, pose, None, 99, view.round_rules.is_wild(card), buried=not top)
            if top and drag and drag.drawing == TAKE:
                slot = slot._replace(pose=Pose(*drag.centre, pose.height), held=True)
            slots.append(slot._replace(dim=top and frozen and not (table.my_turn and view.has_drawn)))
        if drag and drag.drawing == DRAW:
            slots.append(Slot("drawing", None, Pose(*drag.centre, self.stock.height), held=True))
        return slots

    def _draw_place(self, ui: Ui, key: str, pose: Pose, move: Draw | Take, inviting: bool) -> None:
        table, area = self.table, pose.area.inflate(10, 10)
        advice, drag = table.assists.advice, table.drag
        hinted = advice is not None and advice.move == move
        if inviting:
            aimed = ui.hovered(key) or bool(drag and drag.aim == Aim(key))
            _draw_invitation(ui, area, aimed or hinted, theme.SKY if hinted else theme.GOLD)
        else:
            ui.box(area, theme.WELL, edge=theme.LINE)
        side = -1 if move == DRAW else 1
        if hinted:
            ui.icon("bulb", (area.centerx + side * (area.width / 2 + 20), area.centery), 26, theme.SKY)
        if table.my_turn and not table.view.has_drawn and (move == DRAW or table.view.can_take):
            label = "Draw from the stock" if move == DRAW else "Take the discard"
            ui.shortcut(_KEYS[key], label, partial(self._press, move, deliberate=True))
            for cap in keys_for(ui.device, _KEYS[key]):
                draw_key_cap(ui, cap, (area.centerx + side * (area.width / 2 + 14), area.top + 8))

    def _draw_caption(self, ui: Ui, pose: Pose, text: str, icon: str = "") -> None:
        style = theme.SMALL.tinted(theme.SKY if icon else theme.MUTED)
        words = ui.text(
            text, (pose.x + 8 * bool(icon), pose.area.bottom + 15), style, "centre", pose.area.width + 22
        )
        if icon:
            ui.icon(icon, (words.left - 9, words.centery), 13, style.colour)

    def _press(self, move: Draw | Take, deliberate: bool = False) -> None:
        table = self.table
        if table.privacy.waiting_for is not None:
            table.refuse("Look at your cards first.")
        elif table.turn is None or (table.pacer.hurrying and not deliberate):
            table.hurry()
        elif move == TAKE and table.view.has_drawn:
            table.turn.discard(table.turn.cards.chosen)
        else:
            table.turn.draw(move)

    def _pick_up(self, move: Draw | Take, at: Point) -> CardDrag | None:
        table, view = self.table, self.table.view
        if table.turn is None or not (view.can_draw if move == DRAW else view.can_take):
            return None
        cards, pose = table.turn.cards, self.stock if move == DRAW else self.pile
        grip = (pose.x - at[0], pose.y - at[1])
        return CardDrag(table, cards, cards.hand, (cards.hand.next_number,), grip, drawing=move)

    def _draw_melds(self, ui: Ui, area: FRect) -> list[Slot]:
        table, view = self.table, self.table.view
        hand = table.drag.hand if table.drag else table.cards.hand if table.cards else None
        staged = {each.lay_off.onto: each for each in hand.staged} if hand else {}
        melds = [
            staged[onto].lay_off.added_to(meld) if onto in staged else meld
            for onto, meld in enumerate(view.middle_melds)
        ]
        pages = _pages([len(meld.cards) for meld in melds], area.width - 80)
        self.page = min(self.page, len(pages) - 1)
        shown = pages[self.page]
        if len(pages) > 1:
            self._draw_paging(ui, area, len(pages))
        sizes = [len(melds[onto].cards) for onto in shown]
        spread = Spread.fitting(
            sizes, area.width - (80 if len(pages) > 1 else 16), area.height - _CAPTION - 6, 0.42
        )
        centre = max(area.left + spread.width_of(sizes) / 2 + 40 * (len(pages) > 1), ui.area.centerx)
        top = area.top + (area.height - _CAPTION - spread.height) / 2
        slots = []
        for onto, poses in zip(shown, spread.poses(sizes, centre, top), strict=True):
            self.melds[onto] = area_of(poses)
            self._draw_meld_place(ui, onto, melds[onto], spread.gap)
            numbers: list[int | None] = [None] * len(view.melds[onto].cards)
            if each := staged.get(onto):
                below = len(each.lay_off.below)
                numbers = [*each.numbers[:below], *numbers, *each.numbers[below:]]
            slots += self._meld_slots(ui, onto, melds[onto], poses, numbers)
        return slots

    def _meld_slots(
        self, ui: Ui, onto: int, meld: Meld, poses: list[Pose], numbers: list[int | None]
    ) -> list[Slot]:
        view, slots = self.table.view, []
        labels = stand_in_labels(meld, view.round_rules)
        for place, (card, pose, number) in enumerate(zip(meld.cards, poses, numbers, strict=True)):
            key = ("meld", onto, meld.rank * (meld.kind == "run") + place)
            slot = Slot(
                key, card, pose, None, place, view.round_rules.is_wild(card), stands_for=labels[place]
            )
            if number is not None:
                pose = pose._replace(y=pose.y - 6)
                slot = slot._replace(
                    key=("hand", view.seat, number),
                    pose=pose,
                    owner=view.seat,
                    private=True,
                    outline=theme.GOLD,
                )
                ui.add(
                    Target(
                        f"card {number}",
                        pose.area,
                        partial(self._pull_back, onto, number),
                        partial(self._pick_up_staged, number, pose),
                    )
                )
            slots.append(slot)
        return slots

    def _draw_meld_place(self, ui: Ui, onto: int, meld: Meld, gap: float) -> None:
        table, area, drag = self.table, self.melds[onto], self.table.drag
        text, colour = meld.label, theme.MUTED
        if table.turn and onto < len(table.view.open_melds):
            cards, key = table.turn.cards, f"meld {onto}"
            fitting = cards.fitting(onto)
            inviting = (
                drag.fits(Aim("meld", onto=onto))
                if drag
                else bool(cards.chosen and cards.ways_onto(onto, cards.chosen))
            )
            if inviting:
                aimed = ui.hovered(key) or bool(drag and drag.aim == Aim("meld", onto=onto))
                _draw_invitation(ui, area.inflate(10, 10), aimed, theme.GOLD)
            elif fitting and not drag:
                ui.dashed_box(area.inflate(10, 10), theme.GOLD)
            if fitting:
                text, colour = f"Takes {label_cards(fitting[:3])}", theme.PALE_GOLD
            ui.add(Target(key, area, partial(table.turn.lay_off, onto, cards.chosen)))
        ui.text(
            text, (area.centerx, area.bottom + 15), theme.SMALL.tinted(colour), "centre", area.width + gap - 4
        )

    def _draw_paging(self, ui: Ui, area: FRect, pages: int) -> None:
        for x, step, icon in ((area.left + 14, -1, "left"), (area.right - 16, 1, "right")):
            turn = partial(setattr, self, "page", (self.page + step) % pages)
            button(
                ui,
                around((x, area.centery - 10), 30, 48),
                "",
                turn,
                key=f"melds {icon}",
                icon=icon,
                repeats=True,
            )

    def _pull_back(self, onto: int, number: int) -> None:
        if turn := self.table.turn:
            if turn.cards.chosen:
                turn.lay_off(onto, turn.cards.chosen)
            else:
                turn.cards.change(turn.cards.without_lay_off(number))

    def _pick_up_staged(self, number: int, pose: Pose, at: Point) -> CardDrag | None:
        cards, grip = self.table.cards, (pose.x - at[0], pose.y - at[1])
        return CardDrag(self.table, cards, cards.without_lay_off(number), (number,), grip) if cards else None


def _draw_invitation(ui: Ui, area: FRect, aimed: bool, colour: str) -> None:
    ui.glow(area, colour + ("d0" if aimed else "80"), 14)
    ui.box(area, theme.WELL, edge=colour, width=4 if aimed else 2)


def _pages(sizes: list[int], width: float) -> list[list[int]]:
    """The melds' numbers, in as few rows as keep them readable."""
    pages: list[list[int]] = [[]]
    for onto in range(len(sizes)):
        row = [sizes[each] for each in (*pages[-1], onto)]
        if pages[-1] and Spread.fitting(row, width, _SMALLEST_MELD).height < _SMALLEST_MELD:
            pages.append([])
        pages[-1].append(onto)
    return pages
