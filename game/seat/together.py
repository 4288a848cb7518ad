"""The parts of a description that concern the whole table, and are the same in every game."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.core.coins import coins_phrase
from game.core.interface import View
from game.hosting.host import STILL_COUNTING, AnyHost
from game.hosting.reactions import REACTIONS
from game.hosting.snapshot import Snapshot
from game.hosting.waiting import Proposal
from game.seat.actions import Actions
from game.seat.description import Button, Person, Question
from game.seat.question import Answer, Ask
from game.text.lists import listed
from game.text.messages import Message, Text, joined, msg, plural_msg, sentences
from game.text.numbers import figure, round_phrase

WATCH_THE_COUNT = msg("Watch the count on the big screen")


def round_title(view: View) -> Message:
    return round_phrase(view.rules.round_word, view.round, view.rounds)


def person(snapshot: Snapshot[Any], seat: int, note: Text) -> Person:
    """`note` is the game's own, which gives way to how the seat has just scored."""
    view, waiting, player = snapshot.view, snapshot.waiting, snapshot.sitting.players[seat]
    if seat in waiting.away:
        note = msg("Away")
    elif not view.round and seat in snapshot.sitting.at_screen and snapshot.sitting.phones is not None:
        note = msg("No phone")
    elif view.turn is None and view.sheet and view.sheet[-1][seat] and seat not in waiting.uncounted:
        note = figure(view.sheet[-1][seat], signed=True)
    coins = coins_phrase(snapshot.coins[seat], view.coin_worth) if snapshot.coins else ""
    reaction = next((REACTIONS[key] for at, key in waiting.reactions if at == seat), "")
    return Person(
        player.shown_name,
        player.emblem,
        figure(snapshot.scores[seat]),
        note,
        coins,
        seat == view.turn,
        reaction,
    )


def before_the_deal(host: AnyHost, deal: Callable[[], object]) -> Ask | None:
    """What to ask first, if a seat has no phone or someone is still choosing a name."""
    snapshot = host.snapshot(None)
    sitting, joining = snapshot.sitting, snapshot.waiting.joining
    curtained = () if sitting.real_cards else sitting.at_screen
    if not (joining or curtained):
        return None
    names, count = listed([snapshot.names[seat] for seat in curtained]), len(curtained)
    typing = plural_msg(
        "Someone is still choosing a name.", "{count} people are still choosing names.", joining
    )
    no_phone = plural_msg(
        "{names} has no phone, and would play behind the curtain on the big screen.",
        "{names} have no phones, and would play behind the curtain on the big screen.",
        count,
        names=names,
    )
    answers = [Answer("wait", msg("Wait")), Answer("deal", msg("Deal anyway"), deal)]
    empty = [seat for seat in sitting.at_screen if sitting.players[seat].has_placeholder_name]
    kept = [player for seat, player in enumerate(sitting.players) if seat not in empty]

    def remove_and_deal() -> None:
        if host.sitting.players == sitting.players:
            host.reseat(kept)
            deal()

    if empty and sitting.on_phones and len(kept) >= snapshot.view.rules.fewest_seats:
        label = plural_msg("Deal without that seat", "Deal without those seats", len(empty))
        answers.insert(1, Answer("remove", label, remove_and_deal))
    return Ask(msg("Deal now?"), sentences(typing if joining else None, no_phone if count else None), answers)


def ready_button(actions: Actions, host: AnyHost, snapshot: Snapshot[Any], seat: int) -> Button:
    """For a phone, between rounds. The table goes on when everyone is ready."""
    view, waiting, ready = snapshot.view, snapshot.waiting, partial(host.ready, seat)
    if waiting.uncounted:
        return actions.button(Button("next", msg("Counting…"), STILL_COUNTING), None)
    if seat in waiting.ready:
        others = [snapshot.names[other] for other in waiting.not_ready(snapshot.sitting, view.round)]
        label = msg("Waiting for {names}", names=listed(others)) if others else msg("Ready")
        return actions.button(Button("next", label), ready, moves=True)
    if not view.round:
        button = Button("next", msg("Everyone is here"), main=True)
        return actions.button(
            button,
            lambda: before_the_deal(host, ready) or ready(),
            again=msg("Tap again to begin") if snapshot.sitting.real_cards else msg("Tap again to be dealt"),
        )
    if view.finished:
        label = msg("Ready for the standings")
    elif view.rules.round_word == "hand":
        label = msg("Ready for the next hand")
    else:
        label = msg("Ready for the next round")
    return actions.button(Button("next", label, main=True), ready, moves=True)


def vote(actions: Actions, host: AnyHost, snapshot: Snapshot[Any], seat: int, proposal: Proposal) -> Question:
    title, changes = proposal.title(snapshot.names), joined("\n", proposal.changes)
    yes, no = partial(host.answer, seat, True), partial(host.answer, seat, False)
    if seat in proposal.undecided:
        agree, keep = Button("answer agree", msg("I agree")), Button("answer keep", msg("No"))
        return Question(title, changes, [actions.button(agree, yes), actions.button(keep, no)])
    text = joined("\n", [changes, snapshot.waiting.why_no_move(snapshot.names)])
    withdraw = Button("answer withdraw", msg("Never mind"))
    return Question(title, text, [actions.button(withdraw, no)] if seat == proposal.asker else [])
