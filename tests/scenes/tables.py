"""Sitting down at a table in a chosen position."""

from dataclasses import replace

import pygame

from game.catalog import new_match
from game.core.cards import read_card, write_cards
from game.hosting.host import Host
from game.hosting.modes import Mode
from game.players.sitting import Sitting
from scenes.match.launch import open_table
from scenes.options.lineup import players_for
from tests.game.rummy.rigged import dealt
from tools.checks import match_of


def hosted(app, match, sitting, save=None):
    if save:
        save.keep(match, sitting)
    return Host(Mode(match), sitting, app.worker, save)


def sit(driver, match, levels, sharing="pass", save=None, layout=None):
    host = hosted(driver.app, match, Sitting("Test", players_for(levels), sharing), save)
    if layout:
        host.keep_layout(0, layout)
    open_table(driver.app, host)
    table = driver.app.scene
    driver.settle()
    return table


def rigged(driver, *hands, moves=(), levels=None, sharing="pass", **deal):
    """A rummy dealt from a stacked pack, after `moves`. Seat 0 plays first, and is the person unless told.

    Playing alone, they hold their cards in the order written.
    """
    state = dealt(*hands, **deal)
    match = replace(new_match(state.public.rules, len(hands), 1), state=state).enter_all(moves)
    layout = None if levels else (write_cards(match.view(0).hand),)
    return sit(driver, match, levels or ["human", *["casual"] * (len(hands) - 1)], sharing, layout=layout)


def key(table, card):
    return f"card {table.cards.number_of(read_card(card))}"


def groups(table):
    hand = table.cards.hand
    return [write_cards(hand.faces(group)) for group in hand.shape]


def drag(driver, card, to):
    """`to` is a target's key or a point."""
    start = driver.spot(key(driver.app.scene, card))
    driver.drag(start, (start[0], start[1] - 10), release=False)  # some targets are there only for a drag
    end = driver.target(to).area.center if isinstance(to, str) else to
    driver.mouse(pygame.MOUSEMOTION, end, held=True)
    driver.wait(0.3)
    driver.mouse(pygame.MOUSEBUTTONUP, end)
    driver.wait(0.4)


def group(driver, cards):
    for card in cards.split():
        driver.press(key(driver.app.scene, card))
    driver.press("group")


def moves(table):
    return match_of(table.host).entries()


def counted(driver):
    """Whether the table is showing the end of a round, with every seat's points on the pad."""
    count = getattr(driver.app.scene, "count", None)
    return count is not None and count.done


def marked(table, mark):
    """The cards that wear a mark, as last drawn."""
    table.app.current_ui()
    return write_cards(each.slot.card for each in table.sprites._sprites.values() if each.slot.mark == mark)


def take_hint(driver):
    """The first of a match, which is asked about."""
    driver.stroke("h") if driver.device == "keyboard" else driver.press("hint")
    driver.press("hint")
    driver.settle()
