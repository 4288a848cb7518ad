"""Settle it: tap in a hand and the caller's melds, and see what the rules say."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from assets.inks import PLUM
from game.core.cards import JOKER, RANKS, SUITS, Card, Cards
from game.rummy.captions import CardGroup
from game.seat.score_pad.dispute import HAND, MOST_MELDS, Dispute
from game.seat.spoken import titled
from game.text.messages import Text, msg, sentences
from game.text.numbers import points
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.rummy.laid_out_hand import group_slots
from scenes.score_pad.asking import attempt
from scenes.table.slots import draw_still
from scenes.table.spread import Spread, area_of
from scenes.widgets.buttons import button, button_width
from scenes.widgets.choices import clicking, columns, tile
from scenes.widgets.panels import page, page_corner
from scenes.widgets.text_layout import Column, line_height

_KEY, _TOOLS = 35, 150
_FACE = theme.Style("bold", 22, theme.PENCIL)


class SettleIt(Scene):
    def __init__(self, app: App, dispute: Dispute, use: Callable[[Cards], object] | None = None) -> None:
        """`use` is given the cards left, if they are wanted for a score."""
        super().__init__(app)
        self.dispute, self._use = dispute, use

    def draw(self, ui: Ui) -> None:
        column = Column(ui, page(ui, msg("Settle it: round {round}", round=self.dispute.number)), "centre")
        self._draw_pack(ui, column.take_last(4 * (_KEY + 4), 6))
        verdict, colour = self._verdict()
        column.write_last(verdict, theme.HEADING.sized(23).tinted(colour), 6)
        self._draw_table(ui, column.take(column.rest.height * 0.46, 8))
        self._draw_hand(ui, column.rest)
        if self._use and (ruling := self.dispute.ruling()):
            label = msg("Use {points}", points=points(ruling.points))
            place = page_corner(ui, button_width(ui, label))
            press = partial(self._hand_over, ruling.left)
            button(ui, place, label, press, "primary", key="use", keys=("pad start",))

    def _verdict(self) -> tuple[Text, str]:
        dispute = self.dispute
        melds = range(1, len(dispute.groups))
        fault = next(filter(None, (dispute.fault(at) for at in melds if at != dispute.chosen)), "")
        if dispute.chosen != HAND and len(dispute.groups[dispute.chosen]) > 2:
            fault = dispute.fault(dispute.chosen) or fault
        if fault:
            return sentences(msg("That is not a meld."), fault), theme.BAD
        if ruling := dispute.ruling():
            return msg(
                "The least that this hand can leave is {points}.", points=points(ruling.points)
            ), theme.IVORY
        if dispute.chosen == HAND:
            return msg("Tap in the hand, card by card."), theme.CREAM
        if dispute.meld(dispute.chosen):
            return msg("That is a meld."), theme.GOOD
        return msg("Tap in the meld as it lies on the table."), theme.CREAM

    def _draw_table(self, ui: Ui, area: FRect) -> None:
        dispute = self.dispute
        melds = list(range(1, len(dispute.groups)))
        can_add = len(melds) < MOST_MELDS and all(dispute.groups[1:])
        shares = [len(dispute.groups[at]) + 3 for at in melds] + ([5] if can_add else [])
        unit, left = (area.width + 8) / sum(shares), area.left
        for at, share in enumerate(shares, 1):
            place, left = FRect(left, area.top, unit * share - 8, area.height), left + unit * share
            tile(ui, f"group {at}", place, partial(dispute.choose, at), at == dispute.chosen)
            if at not in melds:
                label = msg("Another meld") if melds else msg("Add a meld of the caller’s")
                ui.icon("plus", (place.centerx, place.top + 26), 24)
                ui.paragraph(label, place.inflate(-12, -44).move(0, 18), theme.STRONG, "centre", True)
            elif meld := dispute.meld(at):
                self._draw_parts(ui, place, [CardGroup(meld.cards, meld.label, meld)])
            elif cards := tuple(dispute.groups[at]):
                self._draw_parts(ui, place, [CardGroup(cards, msg("Not a meld"), costly=True)])
            else:
                ui.paragraph(msg("The caller’s meld"), place.inflate(-12, 0), theme.BODY, "centre", True)

    def _draw_hand(self, ui: Ui, area: FRect) -> None:
        tile(ui, f"group {HAND}", area, partial(self.dispute.choose, HAND), self.dispute.chosen == HAND)
        if ruling := self.dispute.ruling():
            self._draw_parts(ui, area, ruling.parts)
        else:
            ui.text(msg("The hand"), area.center, theme.PROMPT, "centre")

    def _draw_parts(self, ui: Ui, area: FRect, parts: Sequence[CardGroup]) -> None:
        sizes, caption = [len(part.cards) for part in parts], line_height(ui, theme.LABEL)
        spread = Spread.fitting(sizes, area.width - 24, area.height - caption - 12, 0.76)
        top = area.centery - (spread.height + caption + 4) / 2
        for part, poses in zip(parts, spread.poses(sizes, area.centerx, top + 2), strict=True):
            place = area_of(poses)
            draw_still(ui, group_slots(None, [part], [poses], self.dispute.rules))
            colour = theme.GOOD if part.meld else theme.BAD if part.costly else theme.MUTED
            at = (place.centerx, place.bottom + 4 + caption / 2)
            width = place.width + spread.gap - 2 if parts[1:] else area.width - 8
            ui.speak(titled(part.caption, [card.name for card in part.cards]))
            ui.text(part.caption, at, theme.LABEL.tinted(colour), "centre", width)

    def _draw_pack(self, ui: Ui, area: FRect) -> None:
        dispute, rows = self.dispute, Column(ui, area.move_to(width=area.width - _TOOLS - 8))
        for suit in SUITS:
            for rank, place in zip(RANKS, columns(rows.take(_KEY, 4), len(RANKS), 4), strict=True):
                self._draw_key(ui, place, Card(rank, suit))
        tools = Column(ui, FRect(area.right - _TOOLS, area.top, _TOOLS, area.height))
        if dispute.rules.house.jokers:
            self._draw_key(ui, tools.take(_KEY, 4), JOKER)
        keys = ("backspace", "pad x")
        button(ui, tools.take(_KEY, 4), msg("Erase"), dispute.take_back, key="erase", keys=keys, repeats=True)
        if dispute.chosen != HAND and dispute.readings(dispute.chosen)[1:]:
            button(ui, tools.take(_KEY, 4), msg("Reread"), dispute.read_another_way, key="reread")

    def _draw_key(self, ui: Ui, area: FRect, card: Card) -> None:
        key, add = f"card {card}", partial(attempt, self.app, partial(self.dispute.add, card))
        ui.add(Target(key, area, clicking(ui, add), default=card == Card(7, SUITS[1]), ring=4))
        is_wild = self.dispute.rules.is_wild(card)
        ui.slip(area, theme.PALE_GOLD if ui.lit(key) else theme.IVORY)
        ink = theme.RED_INK if card.suit in ("H", "D") else theme.PENCIL
        ui.text(card.label, area.center, _FACE.tinted(ink), "centre", area.width - 2)
        if is_wild:
            ui.icon("star", (area.right - 6, area.top + 6), 11, PLUM)

    def _hand_over(self, left: Cards) -> None:
        self.app.pop()
        if self._use:
            self._use(left)
