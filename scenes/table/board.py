"""What each table provides for Review, and the places that they share."""

import math
from collections.abc import Sequence
from typing import Generic, NamedTuple

from pygame import FRect

from game.analysis.review import Decision, Position
from game.catalog.titles import match_title
from game.core.cards import Card, Cards
from game.core.interface import Move, V
from game.core.log import story
from game.players.sitting import Player, Sitting
from game.text.messages import Text, sentences
from scenes import theme
from scenes.core.ui import Ui
from scenes.table.slots import Pose, Slot
from scenes.table.sprites import Sprites
from scenes.widgets.panels import printed_box

_GAP, _NAME_LINE = 5, 23


class MoveSummary(NamedTuple):
    """A move in a few words, and the card that stands for it, which with None is face down."""

    words: Text
    card: Card | None
    wild: bool


class Highlight(NamedTuple, Generic[V]):
    """The decision that is about to be made, with the better move once the player has asked for it."""

    decision: Decision[V]
    better: Move | None


class Board(Generic[V]):
    """One position with every hand face up."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.names = sitting.shown_names
        self.sprites = Sprites()

    def draw(self, ui: Ui, area: FRect, position: Position[V], highlight: Highlight[V] | None) -> None:
        raise NotImplementedError

    def subtitle(self, position: Position[V]) -> Text:
        return match_title(self.sitting)

    def sentence(self, position: Position[V]) -> Text:
        """What the move that led here did."""
        news = tuple(event for event in position.events if event.is_news)
        return sentences(*(line.text for line in story(news, self.names)))

    # Only for a game whose engine has a judge.

    def move_summary(self, view: V, move: Move) -> MoveSummary:
        raise NotImplementedError

    def hand_layout(self, view: V, move: Move) -> tuple[str, ...]:
        """The layout in which a hand lay for that move, as the host keeps one."""
        raise NotImplementedError

    def when(self, decision: Decision[V]) -> Text:
        """When in the round a decision came and what it was about, without telling the answer."""
        raise NotImplementedError

    def places(self, area: FRect, columns: int, middle_height: float) -> tuple[dict[int, FRect], FRect]:
        """A place for each seat, clockwise from a person's at the bottom, and the band that they surround."""
        seats = len(self.names)
        rows = math.ceil(seats / columns)
        wide = (area.width + _GAP) / columns
        tall = (area.height - middle_height - _GAP) / rows
        upper = math.ceil(rows / 2)
        middle = FRect(area.left, area.top + tall * upper, area.width, middle_height)
        places = []
        for row in range(rows):
            top = area.top + tall * row + (middle_height + 2 * _GAP if row >= upper else 0)
            count = min(columns, seats - columns * row)
            left = area.centerx - (wide * count - _GAP) / 2
            places += [FRect(left + wide * each, top, wide - _GAP, tall - _GAP) for each in range(count)]
        places.sort(
            key=lambda at: math.atan2(area.centerx - at.centerx, at.centery - middle.centery) % math.tau
        )
        first = next(iter(self.sitting.owners), 0)
        return {(first + number) % seats: place for number, place in enumerate(places)}, middle


def draw_seat(ui: Ui, area: FRect, player: Player, note: Text, lit: bool) -> FRect:
    """A seat's place, with its name and a `note` along the top. Returns the room for its cards."""
    if lit:
        ui.box(area, theme.CHOSEN_WASH, edge=theme.IVORY, width=2)
    else:
        printed_box(ui, area)
    y = area.top + _NAME_LINE / 2 + 1.5
    ui.emblem(player.emblem, (area.left + 16, y), 19)
    end = ui.text(note, (area.right - 10, y), theme.SMALL, "right", area.width * 0.45).left
    style = theme.LABEL
    ui.text(player.shown_name, (area.left + 30, y), style, width=end - area.left - 40)
    return FRect(area.left + 8, area.top + _NAME_LINE + 2, area.width - 16, area.height - _NAME_LINE - 7)


def hand_slots(seat: int | None, cards: Cards, poses: Sequence[Pose]) -> list[Slot]:
    """A card keeps its slot's key however the hand is ordered, so it slides to its new place."""
    return [
        Slot(("hand", seat, cards[:place].count(card)), card, pose, seat, place, large_index=pose.height < 76)
        for place, (card, pose) in enumerate(zip(cards, poses, strict=True))
    ]
