"""What each table provides for Review, and the places that they share."""

from collections.abc import Sequence
from typing import Generic, NamedTuple

from pygame import FRect

from game.analysis.review import Decision, Position
from game.catalog.titles import match_title
from game.core.advice import Verdict
from game.core.cards import Card, Cards
from game.core.interface import Move, V
from game.core.log import story
from game.players.sitting import Player, Sitting
from game.text.messages import Text, context_msg, sentences
from scenes import theme
from scenes.core.ui import Ui
from scenes.table.slots import SMALL_CARD, Mark, Pose, Slot
from scenes.table.sprites import Sprites
from scenes.widgets.panels import draw_note, note_width, printed_box

GAP = 5


class MoveSummary(NamedTuple):
    """A move in a few words, and the card that stands for it, which with None is face down."""

    words: Text
    card: Card | None
    wild: bool


class Highlight(NamedTuple, Generic[V]):
    """The decision that is about to be made, with its verdict once the player has asked for Expert's move."""

    decision: Decision[V]
    verdict: Verdict | None

    def marked_moves(self) -> list[tuple[Move, Mark, Text, str]]:
        """The move made and Expert's, each with its card's mark, and its tag's words and colour."""
        if self.verdict is None:
            return []
        experts: tuple[Move, Mark, Text, str]
        experts = self.verdict.better, "hinted", context_msg("level", "Expert"), theme.BLUE_PAPER
        if self.decision.move == self.verdict.better:
            return [experts]
        mark: Mark = "mistake" if self.verdict.is_clearly_worse else "mentioned"
        return [(self.decision.move, mark, context_msg("move", "Played"), theme.PINK_PAPER), experts]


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

    def move_summary(self, view: V, move: Move) -> MoveSummary:
        raise NotImplementedError

    def hand_layout(self, view: V, move: Move) -> tuple[str, ...]:
        """The layout in which a hand lay for that move, as the host keeps one."""
        return ()

    def seats_from(self, highlight: Highlight[V] | None) -> list[int]:
        """In the order of play, from the seat that is under review."""
        first = highlight.decision.seat if highlight else next(iter(self.sitting.owners), 0)
        return [(first + step) % len(self.names) for step in range(len(self.names))]


def draw_seat(ui: Ui, area: FRect, player: Player, note: Text, lit: bool) -> FRect:
    """A seat's place, with its name and a `note` along the top. Returns the room for its cards."""
    if lit:
        ui.box(area, theme.CHOSEN_WASH, edge=theme.IVORY, width=2)
    else:
        printed_box(ui, area)
    line = ui.type_size(theme.LABEL) + 9
    y, end = area.top + line / 2 + 1.5, area.right
    ui.emblem(player.emblem, (area.left + 16, y), 19)
    if ui.text_width(note, theme.SMALL) <= area.width - 50 - min(
        70, ui.text_width(player.shown_name, theme.LABEL)
    ):
        end = ui.text(note, (area.right - 10, y), theme.SMALL, "right").left
    ui.text(player.shown_name, (area.left + 30, y), theme.LABEL, width=end - area.left - 38)
    return FRect(area.left + 8, area.top + line + 2, area.width - 16, area.height - line - 7)


def draw_tags(ui: Ui, tags: list[tuple[float, float, Text, str]]) -> None:
    """Each is a place, words and a colour. Two that are neighbours are moved apart."""
    tags = sorted(tags, key=lambda tag: tag[0])
    width = max((note_width(ui, text) for _, _, text, _ in tags), default=0)
    crowding = max(0, width - (tags[-1][0] - tags[0][0])) / 2 if len(tags) > 1 else 0
    for side, (x, y, text, colour) in zip((-1, 1), tags, strict=False):
        draw_note(ui, (x + side * crowding, y), text, width, colour)


def hand_slots(seat: int | None, cards: Cards, poses: Sequence[Pose]) -> list[Slot]:
    """A card keeps its slot's key however the hand is ordered, so it slides to its new place."""
    return [
        Slot(
            ("hand", seat, cards[:place].count(card)),
            card,
            pose,
            seat,
            place,
            large_index=pose.height < SMALL_CARD,
        )
        for place, (card, pose) in enumerate(zip(cards, poses, strict=True))
    ]
