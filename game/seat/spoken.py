"""A seat's cards and the latest moves, in words for a screen reader."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from game.core.cards import DECK, JOKER, the_card
from game.core.interface import Events
from game.core.log import story
from game.hosting.reactions import REACTIONS
from game.hosting.snapshot import Snapshot
from game.rummy.events import Drew
from game.seat.description import Description, Mark, Pile, ShownCard
from game.text.messages import Language, Message, Text, context_msg, joined, msg
from game.text.numbers import figure, points

_CARDS = {card.label: card for card in DECK}
_CARD = re.compile(r"(?<!\w)(?:10|[2-9AJQK])[♠♥♣♦]")
_DOT = re.compile(r"\s+·\s+")
_HINTED = context_msg("state of a card, a pile or a button", "hinted")
_STATES: dict[Mark, Text] = {
    "selected": context_msg("state of a card", "selected"),
    "hinted": _HINTED,
    "new": context_msg("state of a card", "just drawn"),
    "playable": context_msg("state of a card", "can be played"),
    "laid-off": context_msg("state of a card", "laid off"),
}


class _Aloud(Message):
    __slots__ = ()

    def word(self, language: Language) -> str:
        words = " ".join(_DOT.sub(", ", language.word(self.parts[0])).split())
        card = f"(?:{_CARD.pattern}|{re.escape(language.word(JOKER.label))})"
        listed = re.sub(f"({card}) (?={card})", r"\1, ", words)
        return _CARD.sub(lambda found: language.word(_CARDS[found[0]].name), listed)


class _InSentences(Message):
    __slots__ = ()

    def word(self, language: Language) -> str:
        texts = filter(None, map(language.word, self.parts))
        return " ".join(text if text[-1] in ".!?…:»”" else f"{text}." for text in texts)


def aloud(text: Text) -> Message:
    """With each card by its name: a screen reader would say "J black heart suit"."""
    return _Aloud(text)


def in_sentences(texts: Iterable[Text]) -> Message:
    """A heading or a prompt has no full stop, and a voice would run on from it."""
    return _InSentences(*texts)


def titled(title: Text, facts: Iterable[Text]) -> Text:
    """Such as "Ada: 12 points, 5 cards"."""
    details = joined(", ", facts)
    if not (title and details):
        return title or details
    return context_msg("spoken: a thing, and facts about it", "{title}: {facts}", title=title, facts=details)


def score_line(title: Text, names: Sequence[Text], scores: Iterable[Text]) -> Text:
    """One row of a score sheet, such as "Total: Ada 12, Bo 30"."""
    return titled(title, [joined(" ", pair) for pair in zip(names, scores, strict=False)])


def card_name(card: ShownCard) -> Text:
    """With its state, which a screen reader may leave out if it is given apart."""
    return joined(", ", [card.name, _STATES.get(card.mark)])


def group_name(group: Pile) -> Text:
    """Of a group in the hand, with what pressing it would do."""
    label = group.label if group.look else context_msg("cards", "Loose")
    return joined(", ", [titled(label, [card.name for card in group.cards]), group.accepts])


def pile_name(pile: Pile) -> Text:
    """With the cards that lie face up in it."""
    name = pile.spoken or titled(pile.label, [card.name for card in pile.cards if card.card])
    return joined(", ", [name, pile.detail, _HINTED if pile.look == "hinted" else ""])


def hand(table: Description) -> Text:
    """Each meld under its name, and the loose cards as they lie."""
    if not table.hand:
        return msg("No hand is showing.")
    groups = [
        titled(group.label if group.look else "", [card.name for card in group.cards]) for group in table.hand
    ]
    total = msg("Loose: {points}", points=points(table.loose_points)) if table.loose_points else ""
    return in_sentences([msg("Your hand"), *groups, total])


def moves(events: Events, names: Sequence[Text]) -> list[Text]:
    """A line for each turn, without the scores that the count is to tell."""
    untold = tuple(event for event in events if not event.waits_for_count)
    return [line.text for line in story(untold, names, sentences_per_line=2)]


def news(before: Snapshot[Any], after: Snapshot[Any], is_private: bool = True) -> list[Text]:
    """What has happened between two snapshots. The card that the seat drew is named only in private."""
    if after.moves_made < before.moves_made:
        return [msg("A move was taken back.")]
    events, view = after.since(before), after.view
    gained = list(Counter(view.hand) - Counter(before.view.hand)) if view.seat == before.view.seat else []
    if is_private and len(gained) == 1 and events and events[-1] == Drew(view.seat):
        return [*moves(events[:-1], after.names), msg("You drew {card}.", card=the_card(gained[0]))]
    return moves(events, after.names)


def reactions(before: Snapshot[Any], after: Snapshot[Any]) -> list[Text]:
    new = (each for each in after.waiting.reactions if each not in before.waiting.reactions)
    return [titled(after.names[seat], [REACTIONS[key]]) for seat, key in new]


def round_score(snapshot: Snapshot[Any], seat: int) -> Message:
    view = snapshot.view
    return msg(
        "{name} scores {scored}, for a total of {total}.",
        name=snapshot.names[seat],
        scored=figure(view.sheet[-1][seat]),
        total=figure(view.scores[seat]),
    )
