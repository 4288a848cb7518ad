"""Sitting down at a table in a chosen position."""

from dataclasses import replace

from game.cards import read_card, write_cards
from game.match import Match
from game.sitting import Sitting
from scenes.launch import open_table, players_for
from scenes.table.play import Play
from tests.game.rummy.rigged import dealt


def sit(driver, match, levels, sharing="pass", slot=None):
    open_table(driver.app, Play(match, Sitting("Test", players_for(levels), sharing), slot))
    table = driver.app.scene
    driver.settle()
    return table


def rigged(driver, *hands, moves=(), levels=None, sharing="pass", **deal):
    """A rummy dealt from a stacked pack, after `moves`. Seat 0 plays first, and is the person unless told."""
    state = dealt(*hands, **deal)
    match = replace(Match.start(state.public.rules, len(hands), 1), state=state).enter_all(moves)
    return sit(driver, match, levels or ["human", *["casual"] * (len(hands) - 1)], sharing)


def key(table, card):
    return f"card {table.cards.number_of(read_card(card))}"


def groups(table):
    hand = table.cards.hand
    return [write_cards(hand.faces(group)) for group in hand.shape]


def drag(driver, card, to):
    """`to` is a target's key or a point."""
    start = driver.spot(key(driver.app.scene, card))
    driver.drag(start, driver.target(to).area.center if isinstance(to, str) else to)
    driver.wait(0.4)


def group(driver, cards):
    for card in cards.split():
        driver.press(key(driver.app.scene, card))
    driver.press("Group")


def moves(table):
    return table.play.match.entries()
