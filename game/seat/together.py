"""The parts of a description that concern the whole table, and are the same in every game."""

from functools import partial
from typing import Any

from game.core.interface import View
from game.hosting.host import STILL_COUNTING, AnyHost
from game.hosting.snapshot import Snapshot
from game.hosting.waiting import Proposal
from game.seat.actions import Actions
from game.seat.description import Button, Person, Question
from game.text.lists import listed
from game.text.messages import Message, Text, joined, msg, plural_msg
from game.text.numbers import figure, round_phrase


def round_title(view: View) -> Message:
    return round_phrase(view.rules.round_word, view.round, view.rounds)


def person(snapshot: Snapshot[Any], seat: int, note: Text) -> Person:
    """`note` is the game's own, which gives way to how the seat has just scored."""
    view, waiting, player = snapshot.view, snapshot.waiting, snapshot.sitting.players[seat]
    if seat in waiting.away:
        note = msg("Away")
    elif view.turn is None and view.sheet and view.sheet[-1][seat] and seat not in waiting.uncounted:
        note = figure(view.sheet[-1][seat], signed=True)
    coins = plural_msg("{count} coin", "{count} coins", snapshot.coins[seat]) if snapshot.coins else ""
    return Person(
        player.shown_name, player.emblem, figure(snapshot.scores[seat]), note, coins, seat == view.turn
    )


def result(snapshot: Snapshot[Any]) -> Text:
    """Of a match that is over."""
    winners = [snapshot.names[seat] for seat in snapshot.view.winners]
    if len(winners) > 1 and snapshot.view.ended_early:
        return msg("{names} are level", names=listed(winners))
    if len(winners) > 1:
        return msg("{names} share the win!", names=listed(winners))
    return (
        msg("{name} is ahead", name=winners[0])
        if snapshot.view.ended_early
        else msg("{name} wins!", name=winners[0])
    )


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
        return actions.button(button, ready, again=msg("Tap again to be dealt"))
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
