"""Melds on the table: in the middle after a call, with staged lay-offs, and at the seats for the count."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.core.cards import Cards, label_cards
from game.players.sitting import Player
from game.rummy.captions import FACE_DOWN_NOTE, laid_off_by
from game.rummy.melds import Meld
from game.seat.description import Pile, ShownCard
from game.seat.rummy.drag import DropTarget
from game.seat.rummy.hand import Hand
from game.seat.rummy.seat import PILES
from game.text.messages import Text, context_msg, msg, plural_msg
from scenes import theme
from scenes.controls.targets import Drag, Target
from scenes.core.ui import Ui
from scenes.paint.canvas import Point, around
from scenes.paint.easing import mix
from scenes.rummy import bands
from scenes.rummy.frame import Frame
from scenes.table.seats import Seats, draw_place
from scenes.table.slots import Pose, Slot
from scenes.table.spread import Spread, area_of
from scenes.widgets.buttons import button
from scenes.widgets.panels import draw_note

_SMALLEST_MELD, _TALLEST_MELD = 58, 120
_OWNER = 52
_ARROW = 40  # the room at each end for turning the page
_MOST_NAMED = 2
_KINDS = {"set": context_msg("meld", "Set"), "run": context_msg("meld", "Run")}


class TableMelds:
    """Remembers where each meld was last drawn, which is what a drag aims at."""

    frame: Frame

    def __init__(self) -> None:
        self.areas: dict[int, FRect] = {}
        self.page = 0
        self._credits: list[tuple[Pose, int]] = []  # where a laid-off card lies, and whose it was
        self._owner: tuple[Player, Point] | None = None  # beside the melds
        self._bands: list[tuple[FRect, Text, str]] = []

    def slots(self, ui: Ui, frame: Frame, counting: bool) -> list[Slot]:
        """Draws what is under the cards."""
        self.frame, area = frame, frame.melds_room
        self.areas, self._bands, self._credits, self._owner = {}, [], [], None
        if not area:
            return []
        if frame.view.face_down:
            return self._face_down(area, frame.view.face_down)
        piles = [pile for pile in frame.description.places if pile.key not in PILES]
        hand = frame.hand or Hand(frame.view.round_rules)
        melds = [hand.staged_on(n).lay_off.added_to(meld) for n, meld in enumerate(frame.view.middle_melds)]
        pages = _pages([len(meld.cards) for meld in melds], area.width - 2 * _ARROW)
        self.page = min(self.page, len(pages) - 1)
        if len(pages) > 1:
            self._draw_paging(ui, area, len(pages))
        shown = pages[self.page]
        sizes = [len(melds[onto].cards) for onto in shown]
        spread = _spread(sizes, area, 2 * _ARROW if pages[1:] else 8)
        heaped = ui.before(frame.called_at, theme.SLAP)  # slapped down in one heap, and then spread
        slots = []
        for onto, poses in zip(shown, spread, strict=True):
            self.areas[onto] = area_of(poses)
            if heaped:
                poses = [pose._replace(x=mix(area.centerx, pose.x, 0.06)) for pose in poses]
            else:
                self._draw_place(ui, onto, piles[onto])
            laid, staged = self._slots(onto, melds[onto], piles[onto], poses), hand.staged_on(onto)
            below = len(staged.lay_off.below)
            self._credits += [(poses[below + at], by) for at, by in laid_off_by(frame.view, onto)]
            for place, number in staged.places(len(laid)):
                laid[place] = self._staged_slot(ui, number, piles[onto].cards[place], laid[place])
            slots += laid
        if self.areas and not pages[1:]:
            self._place_owner(ui, self.areas[shown[0]].union(self.areas[shown[-1]]), counting)
        return slots

    def draw_labels(self, ui: Ui) -> None:
        with ui.faded(
            ui.progress(self.frame.called_at + (theme.SLAP + theme.SLIDE) * ui.app.motion, theme.QUICK)
        ):
            for area, text, colour in self._bands:
                bands.draw_band(ui, area, text, "", colour, False)
            for pose, seat in self._credits:
                _draw_credit(ui, pose, self.frame.snapshot.sitting.players[seat])
            if self._owner:
                player, (x, y) = self._owner
                ui.emblem(player.emblem, (x, y - 9), 36, "glad")
                if ui.fits(player.shown_name, theme.LABEL, _OWNER):
                    ui.text(player.shown_name, (x, y + 21), theme.LABEL, "centre")

    def _place_owner(self, ui: Ui, melds: FRect, counting: bool) -> None:
        """The caller's face, where there is room, the melds are theirs alone, and they sit further off."""
        view, place = self.frame.view, melds.move_to(width=_OWNER).move(-_OWNER - 8, 0)
        if view.caller is None or view.caller == view.seat or view.rules.lay_offs == "any":
            return
        if place.left >= self.frame.melds_room.left:
            self._owner = self.frame.snapshot.sitting.players[view.caller], place.center
            if counting:
                draw_place(ui, place.union(melds).inflate(0, -2).move(0, -2))

    def _face_down(self, area: FRect, count: int) -> list[Slot]:
        (poses,) = _spread([count], area, 0)
        cards = area_of(poses)
        band = around((cards.centerx, cards.bottom + 6), max(cards.width, 200), bands.HEIGHT - 2)
        self._bands.append((band, FACE_DOWN_NOTE, theme.BUFF))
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
                large_index=pose.height < 76,
            )
            for place, (card, pose) in enumerate(zip(shown.cards, poses, strict=True))
        ]

    def _staged_slot(self, ui: Ui, number: int, shown: ShownCard, slot: Slot) -> Slot:
        """A card that lies on a meld, but is still its player's to take back."""
        seat, pose = self.frame.view.seat, slot.pose._replace(y=slot.pose.y - 6)
        press, pick_up = partial(self.frame.press, shown.key), partial(self._pick_up, shown.key, pose)
        ui.add(Target(shown.key, pose.area, press, pick_up, label=shown.name))
        return slot._replace(key=("hand", seat, number), pose=pose, owner=seat, private=True, mark="laid-off")

    def _draw_place(self, ui: Ui, onto: int, shown: Pile) -> None:
        area, colour = self.areas[onto], theme.PALE_GOLD if shown.look else theme.GREEN_PAPER
        if shown.key:
            self._offer_lay_off(ui, onto, shown)
        band = around((area.centerx, area.bottom + 6), area.width + 2, bands.HEIGHT - 2)
        self._bands.append((band, shown.label, colour))

    def _offer_lay_off(self, ui: Ui, onto: int, shown: Pile) -> None:
        drag, area, key = self.frame.drag, self.areas[onto], shown.key
        here, rim = DropTarget("meld", onto=onto), area.inflate(10, 10)
        if drag:
            if drag.fits(here) and self.frame.helps:
                draw_invitation(ui, rim, ui.hovered(key) or drag.target == here, theme.GOLD)
        elif shown.look == "inviting":
            draw_invitation(ui, rim, ui.hovered(key), theme.GOLD)
        elif shown.look == "fits":
            ui.dashed_box(rim, theme.GOLD)
        ui.add(Target(key, area, partial(self.frame.press, key), label=shown.label))

    def _draw_paging(self, ui: Ui, area: FRect, pages: int) -> None:
        for x, step, icon in ((area.left + 14, -1, "left"), (area.right - 16, 1, "right")):
            place, press = around((x, area.centery), 30, 48), partial(self._turn_page, step, pages)
            button(ui, place, "", press, key=f"melds {icon}", icon=icon, repeats=True)

    def _turn_page(self, step: int, pages: int) -> None:
        self.page = (self.page + step) % pages

    def _pick_up(self, key: str, pose: Pose, at: Point) -> Drag:
        return self.frame.pick_up(key, (pose.x - at[0], pose.y - at[1]))


def _draw_credit(ui: Ui, pose: Pose, player: Player) -> None:
    """A card that was laid off wears the face of whoever did so."""
    ui.emblem(player.emblem, pose.point(0.17, 0.86), 20)


def draw_invitation(ui: Ui, area: FRect, aimed: bool, colour: str) -> None:
    ui.glow(area, colour + ("d0" if aimed else "80"), 12)
    ui.box(area, theme.WELL, edge=colour, width=4 if aimed else 2)


def _spread(sizes: list[int], area: FRect, margins: float) -> list[list[Pose]]:
    spread = Spread.fitting(
        sizes, area.width - margins, min(_TALLEST_MELD, area.height - bands.HEIGHT + 4), 0.46
    )
    return spread.poses(sizes, area.centerx, area.centery - bands.HEIGHT / 2 + 2 - spread.height / 2)


def _pages(sizes: list[int], width: float) -> list[list[int]]:
    """The melds' numbers, in as few rows as keep them readable."""
    pages: list[list[int]] = [[]]
    for onto in range(len(sizes)):
        row = [sizes[each] for each in (*pages[-1], onto)]
        if pages[-1] and Spread.fitting(row, width, _SMALLEST_MELD).height < _SMALLEST_MELD:
            pages.append([])
        pages[-1].append(onto)
    return pages


def label_laid_hand(ui: Ui, seats: Seats, seat: int, melds: Sequence[Meld], opened_out: bool) -> None:
    laid, areas, place = seats.seats[seat], seats.group_areas(seat), seats.place(seat)
    roomy = seats.has_room(seat)
    labels: list[tuple[Text, Text, str, str]] = []
    if laid.left:
        labels.append((msg("{total} points", total=laid.tally), laid.tally, "", theme.PINK_PAPER))
    if melds and roomy:
        labels[:0] = [(meld.label, _KINDS[meld.kind], "", theme.GREEN_PAPER) for meld in melds]
        if seat == seats.winner:
            _draw_credits(ui, seats, seat, melds)
    elif not laid.left and seat in seats.layout.seats:
        name, room = place
        at = (room.left + 60, name.centery) if place.in_a_row else (name.centerx, room.top + 16)
        labels, areas = (
            [(msg("Nothing loose"), "0", "check", theme.GREEN_PAPER)],
            [around(at, 124, bands.HEIGHT)],
        )
    lower = 15 if opened_out else 6 if roomy or place.in_a_row else 0  # as far off as there is room
    for cards, label in zip(areas, labels, strict=True):
        bands.draw_foot(ui, cards.move(0, lower), *label)
    if opened_out and (shown := seats.snapshot.view.shown[seat]) and shown.laid_off:
        _note_lay_offs(ui, seats, seat, shown.laid_off)


def _note_lay_offs(ui: Ui, seats: Seats, seat: int, cards: Cards) -> None:
    """They lie on the caller's melds, so the hand would otherwise look short."""
    name, room = seats.place(seat)
    many = plural_msg("{count} card", "{count} cards", len(cards))
    laid = label_cards(cards) if len(cards) <= _MOST_NAMED else many
    if seat in seats.layout.seats:
        draw_note(ui, (name.right - 50, name.top - 8), msg("Laid off {cards}", cards=laid), name.width)
    elif seats.winner is not None:
        told = msg("Laid off {cards} on {name}’s melds", cards=laid, name=seats.snapshot.names[seats.winner])
        draw_note(ui, (room.centerx, room.top - 14), told, seats.layout.open_pad.width)


def _draw_credits(ui: Ui, seats: Seats, caller: int, melds: Sequence[Meld]) -> None:
    poses, snapshot = seats.poses(caller), seats.snapshot
    for onto, meld in enumerate(melds):
        for number, by in laid_off_by(snapshot.view, onto):
            _draw_credit(ui, poses[number], snapshot.sitting.players[by])
        poses = poses[len(meld.cards) :]
