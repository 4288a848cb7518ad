"""Showing and hiding a hand at a shared screen: the curtain's buttons and keys, and what they do."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.host import Snapshot
from scenes import theme
from scenes.app import App
from scenes.controls.targets import Do, Target
from scenes.table.curtain import LIFT_KEYS, Curtain, curtain_area, draw_curtain, draw_news, draw_queue
from scenes.table.seating import Seating
from scenes.table.seats import draw_note
from scenes.table.spread import area_of
from scenes.ui import Ui
from scenes.widgets.buttons import Kind, button
from scenes.widgets.choices import clicking


@dataclass
class Looking:
    app: App
    curtain: Curtain
    looked: Callable[[int], None]  # tells the host
    follow: Do  # takes a new snapshot, for whoever may now be looking
    advise: Callable[[str], None]
    hurry: Do

    def hide(self) -> None:
        self.curtain.lower()
        self.follow()

    def put_down(self) -> None:
        """For a moment, so whoever is looking out of turn is also the next to lift the curtain."""
        curtain = self.curtain
        if curtain.browsing and curtain.viewer is not None:
            self.offer(curtain.viewer, *curtain.queue)
        else:
            self.hide()

    def offer(self, *seats: int) -> None:
        """A look out of turn to each, or with none, back to the game."""
        self.curtain.offer_looks(seats)
        self.follow()

    def draw_curtain(
        self, ui: Ui, hand: FRect, snapshot: Snapshot[Any], is_needed: bool, dealing: bool
    ) -> None:
        view, curtain, sitting = snapshot.view, self.curtain, snapshot.sitting
        turn, queue, waiting = view.turn, curtain.queue, curtain.waiting_for is not None
        if view.seat is not None or not curtain.in_use or turn is None or not sitting.at_screen:
            return
        if not (queue or (is_needed and (waiting or sitting.phones is None))):
            return
        seat = queue[0] if queue else min(sitting.at_screen, key=lambda person: (person - turn) % view.seats)
        # During the deal there is no button, so a click there only hurries it.
        area, lift = curtain_area(hand), self._press if waiting and not dealing else None
        beside = draw_curtain(ui, area, sitting.players[seat], curtain.peeking, lift)
        if not queue:
            draw_news(ui, beside, view, sitting, seat)
        elif lift:
            names = [sitting.names[each] for each in queue]
            draw_queue(ui, beside, names, partial(self.offer, *queue[1:]), self.offer)
        if waiting and not lift:
            ui.add(Target("lift", area, self.hurry, default=True, enabled=False, ring=None))
        if waiting:
            label = "Peek (tap, or hold)" if curtain.peeking else "Show my cards"
            ui.shortcut(LIFT_KEYS, label, self._lift, self._stop_peeking)

    def draw_hide(self, ui: Ui, area: FRect) -> None:
        kind: Kind = "primary" if self.curtain.browsing else "plain"
        keys, default = ("b", "pad ls"), self.curtain.browsing
        button(ui, area, "Hide", self.hide, kind, key="hide", icon="eye", keys=keys, default=default)

    def draw_looks(self, ui: Ui, seating: Seating) -> None:
        """A person's cards can be pressed, and say so when pointed at."""
        holding = [seat for seat in seating.snapshot.sitting.at_screen if seating.seats[seat].backs]
        if self.curtain.queue or not holding:
            return
        others = [seat for seat in holding if seat != self.curtain.waiting_for] or holding
        ui.shortcut(("o",), "Offer the others a look at their cards", partial(self.offer, *others))
        for seat in holding:
            cards = area_of(seating.poses(seat))
            ui.add(Target(key := f"look {seat}", cards, clicking(ui, partial(self.offer, seat)), ring=6))
            if ui.lit(key):
                draw_note(ui, (cards.centerx, cards.top + 14), "Yours? Have a look", 150, theme.PALE_GOLD)

    def _press(self) -> None:
        if reason := self.curtain.why_not_pressed():
            self.advise(reason)
        else:
            self._lift()

    def _lift(self) -> None:
        if (seat := self.curtain.lift()) is not None:
            self.looked(seat)
            self.follow()

    def _stop_peeking(self) -> None:
        if self.curtain.held_up:
            self.hide()
