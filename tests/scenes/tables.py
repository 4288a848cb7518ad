"""Sitting down at a table in a chosen position."""

from dataclasses import replace

from game.cards import read_card, write_cards
from game.catalog import new_match
from game.host import Host
from game.modes import Mode
from game.sitting import Sitting
from scenes.match.launch import open_table
from scenes.options.lineup import players_for
from tests.game.rummy.rigged import dealt
from tools.checks import match_of


def hosted(app, match, sitting, save=None):
    if save:
        save.keep(match, sitting)
    return Host(Mode(match), sitting, app.thinker, save)


def sit(driver, match, levels, sharing="pass", save=None):
    open_table(driver.app, hosted(driver.app, match, Sitting("Test", players_for(levels), sharing), save))
    table = driver.app.scene
    driver.settle()
    return table


def rigged(driver, *hands, moves=(), levels=None, sharing="pass", **deal):
    """A rummy dealt from a stacked pack, after `moves`. Seat 0 plays first, and is the person unless told."""
    state = dealt(*hands, **deal)
    match = replace(new_match(state.public.rules, len(hands), 1), state=state).enter_all(moves)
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
    return match_of(table.host).entries()
