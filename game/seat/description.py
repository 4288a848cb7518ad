"""All that one seat shows, as data. The window and the phones draw it, and decide nothing.

Whatever can be pressed has a `key`, which stays the same from one description to the next.
`phones/page/messages.d.ts` has the same types for the page.
"""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct, field

from game.core.cards import DECK, JOKER, Card
from game.text.messages import Text, context_msg, msg

Mark = Literal["", "selected", "hinted", "mentioned", "new", "playable", "laid-off"]
Look = Literal["", "meld", "objection", "inviting", "fits", "hinted", "frozen"]

_CARDS = {str(card): card for card in (*DECK, JOKER)}


class ShownCard(Struct, frozen=True, omit_defaults=True):
    notation: str = field(name="card")  # or "back"
    name: Text
    key: str = ""
    wild: bool = False  # it wears the star, which a wild that stands for itself does not
    stands_for: Text = ""
    mark: Mark = ""
    dim: bool = False  # it cannot be played, and others can

    @property
    def card(self) -> Card | None:
        return _CARDS.get(self.notation)


BACK = ShownCard("back", msg("a card, face down"))
ITSELF = context_msg("tag on a wild that stands for itself", "itself")


class Button(Struct, frozen=True, omit_defaults=True):
    key: str
    label: Text
    refusal: Text = ""  # why it cannot be pressed now
    main: bool = False
    hinted: bool = False
    detail: Text = ""
    on: bool | None = None  # of a switch


class Pile(Struct, frozen=True, omit_defaults=True):
    """A place on the table, or a group in the hand."""

    label: Text
    cards: Sequence[ShownCard]
    key: str = ""
    detail: Text = ""
    look: Look = ""
    draggable: bool = False  # by its top card
    accepts: Text = ""  # what a press would do with the selected cards
    button: Button | None = None
    label_is_optional: bool = False  # the cards say as much, so a crowded screen can leave it out
    spoken: Text = ""  # for a screen reader, in place of the label and every card


class Person(Struct, frozen=True):
    name: Text
    emblem: str
    score: Text = ""
    note: Text = ""
    coins: Text = ""
    in_turn: bool = False
    reaction: Text = ""


class Question(Struct, frozen=True):
    title: Text
    text: Text
    answers: Sequence[Button]
    shows: Sequence[Pile] = ()


class Entry(Struct, frozen=True, omit_defaults=True):
    """One item of a list."""

    text: Text
    detail: Text = ""
    value: Text = ""
    emblem: str = ""
    marked: bool = False


class PadRow(Struct, frozen=True):
    label: Text
    cells: Sequence[Text]  # one a seat


class Page(Struct, frozen=True):
    """It lies over the table until "dismiss" or anything else is pressed."""

    key: str  # which opened it
    title: Text
    text: Text = ""
    buttons: Sequence[Button] = ()
    entries: Sequence[Entry] = ()
    pad: Sequence[PadRow] = ()  # the first row is its heading


class Description(Struct, frozen=True, kw_only=True):
    position: int
    seat: int | None
    your_turn: bool
    finished: bool
    title: Text
    subtitle: Text  # what is wild, or which cards are needed
    people: Sequence[Person]
    places: Sequence[Pile]
    prompt: Text
    advice: Text  # a hint or news, which takes the prompt's place
    hand: Sequence[Pile]
    loose_points: int | None
    tools: Sequence[Button]
    buttons: Sequence[Button]
    help: Button | None
    question: Question | None
    latest_moves: Sequence[Text] = ()  # these two are for a phone, which cannot show the whole table
    page: Page | None = None

    def cards(self) -> Iterator[ShownCard]:
        return (card for pile in (*self.hand, *self.places) for card in pile.cards)

    def place(self, key: str) -> Pile:
        return next(pile for pile in self.places if pile.key == key)

    def button(self, key: str) -> Button | None:
        return next((button for button in (*self.tools, *self.buttons) if button.key == key), None)


def shown(card: Card, key: str = "", mark: Mark = "", dim: bool = False) -> ShownCard:
    """In a game with no wilds."""
    return ShownCard(str(card), card.name, key, mark=mark, dim=dim)
