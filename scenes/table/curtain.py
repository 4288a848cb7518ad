"""The curtain that stands where the hand would be, between one person and the next."""

from collections.abc import Iterable, Sequence

from pygame import FRect

from assets.felt import BRASS
from game.interface import View
from game.phrases import listed
from game.sitting import Player, Sitting
from game.story import Line, since_turn_of, story
from scenes import theme
from scenes.app import App
from scenes.controls.labels import cap_text
from scenes.controls.targets import Do
from scenes.ui import Ui
from scenes.widgets.buttons import button, row

LIFT_KEYS = ("v", "pad lt")  # they do nothing else at a table
LOOK_FIRST = "Look at your cards first."
_WIDEST = 900
_LINE, _FACE = 22, 25


class Curtain:
    """Which seat's snapshot this screen asks for, and what it takes to change that."""

    def __init__(self, app: App, own_seat: int | None) -> None:
        self.app, self._own_seat = app, own_seat
        self.viewer: int | None = None
        self.waiting_for: int | None = None  # the person who is to lift it next, while it is down
        self.queue: list[int] = []  # those who are being offered a look out of turn
        self.browsing = False  # the person who is looking is not in turn
        self.in_use = self.peeking = False
        self._lifted: int | None = None
        self._since = self._lifted_at = app.now

    @property
    def holds_up_play(self) -> bool:
        """The others are looking away, and would miss a move."""
        return bool(self.queue) or self.browsing

    @property
    def held_up(self) -> bool:
        """Whether a peek has lasted longer than a tap, and so ends with its key."""
        return self.peeking and self.app.now - self._lifted_at > theme.HOLD

    def follow(self, sitting: Sitting, turn: int | None) -> None:
        """It falls when the turn passes, unless only one person is left at the screen."""
        people, alone = sitting.at_screen, sitting.people == (self._lifted,) and sitting.phones is None
        mover, shared = turn if turn in people else None, sitting.is_shared and self._own_seat is None
        self.browsing = self.browsing and turn is not None and self._lifted in set(people) - {mover}
        if self._lifted != mover and not (alone or self.browsing):
            self.lower()
        self.in_use = shared and not sitting.plays_open
        self.peeking = self.in_use and sitting.sharing == "look-away"
        if shared:
            self.viewer = self._lifted if self.in_use else mover
        else:
            self.viewer = next(iter(sitting.owners), None) if self._own_seat is None else self._own_seat
        self.queue = [seat for seat in self.queue if seat in people and self.in_use and turn is not None]
        self.waiting_for = next(iter(self.queue), mover) if self.viewer is None else None

    def unsettle(self) -> None:
        """It has just come into sight, so the next press may have been meant for something else."""
        self._since = self.app.now

    def lift(self) -> int | None:
        """Returns the seat that is now looking, unless it is too soon."""
        if self.app.now - self._since >= theme.CURTAIN_SETTLE:
            self._lifted, self._lifted_at = self.waiting_for, self.app.now
            self.browsing, self.queue = bool(self.queue), self.queue[1:]
        return self._lifted

    def lower(self) -> None:
        self._lifted, self.browsing = None, False

    def offer_looks(self, seats: Iterable[int]) -> None:
        """In place of any that were on offer."""
        self.queue = list(seats)
        self.lower()
        self.unsettle()

    def why_not_pressed(self) -> str | None:
        """Only a click that was aimed at its button counts, and never the key that presses any other."""
        if self.app.device != "mouse":
            return (
                f"Press {cap_text(LIFT_KEYS[self.app.device == 'gamepad'], self.app.pad)} to see your cards."
            )
        repeating = self.app.pointer.repeating
        return "To see your cards, wait a moment and click once, or press V." if repeating else None


def curtain_area(hand: FRect) -> FRect:
    return FRect(0, hand.top - 7, min(_WIDEST, hand.width), hand.height + 11).move_to(centerx=hand.centerx)


def draw_curtain(ui: Ui, area: FRect, player: Player, peeking: bool, lift: Do | None) -> FRect:
    """With no `lift`, that person's turn is still to come. Returns the room that is left beside them."""
    ui.drape(area)
    ui.box(area, theme.CLEAR, theme.PANEL_RADIUS, BRASS, 1.5)
    left = FRect(area.left + 24, area.top, area.width * 0.44, area.height)
    ui.emblem(player.emblem, (left.left + 46, left.centery), 92)
    x, width = left.left + 110, left.width - 110
    lead = "Next to play" if not lift else "Everyone look away except" if peeking else "Pass to"
    y = left.centery - (16 if lift else -12)
    ui.text(lead, (x, y - 28), theme.PROMPT, width=width)
    ui.text(
        player.name,
        (x, y),
        theme.TITLE if ui.fits(player.name, theme.TITLE, width) else theme.HEADING,
        width=width,
    )
    if lift:
        place = FRect(x, left.centery + 9, min(width - 76, 200), 42)
        label = "Peek" if peeking else "Show my cards"
        button(ui, place, label, lift, "primary", key="lift", icon="eye", default=True)
        key = LIFT_KEYS[ui.device == "gamepad"]
        ui.text(f"or press {cap_text(key, ui.pad)}", (place.right + 10, place.centery), theme.SMALL)
    return FRect(left.right + 16, area.top + 9, area.right - left.right - 28, area.height - 18)


def draw_queue(ui: Ui, area: FRect, names: Sequence[str], skip: Do, play_on: Do) -> None:
    """`names` are those who are still to look, the next first."""
    text = f"Then {listed(names[1:])} can look." if names[1:] else "Hide your cards when you have seen them."
    ui.paragraph(text, FRect(area.left, area.top, area.width, area.height - 46), theme.BODY, "centre", True)
    *first, last = row(area.centerx, area.bottom - 42, [130] * (1 + bool(names[1:])))
    for place in first:
        button(ui, place, "Skip me", skip, key="skip look")
    button(ui, last, "Play on", play_on, key="play on")


def draw_news(ui: Ui, area: FRect, public: View, sitting: Sitting, seat: int) -> None:
    """Any call, and as many of the latest turns as the slip holds, each by its player's face."""
    room = area.inflate(-24, -12)
    told = story(since_turn_of(seat, public.history), sitting.names, most_deeds=4)
    lines, width = list(told) or [Line(None, "Nothing has happened.")], room.width - _FACE

    def height(line: Line) -> float:
        return ui.paragraph_height(line.text, width, theme.BODY) + 3

    while lines[1:] and sum(map(height, lines)) > room.height - _LINE:
        lines.remove(min(lines, key=lambda line: line.is_call))
    spare = max(0, room.height - _LINE - sum(map(height, lines)))
    ui.slip(area.inflate(0, -spare))
    y = room.top + spare / 2 + _LINE
    with ui.on_paper():
        heading = "Since your last turn" + " (the log has the rest)" * (len(lines) < len(told))
        ui.text(heading, (room.left, y - 13), theme.LABEL.tinted(theme.IVORY), width=room.width)
        for line in lines:
            if line.seat is not None:
                ui.emblem(sitting.players[line.seat].emblem, (room.left + 9, y + 10), 19)
            ui.paragraph(line.text, FRect(room.left + _FACE, y, width, room.bottom - y + 3), theme.BODY)
            y += height(line)
