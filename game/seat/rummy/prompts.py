"""Whose turn it is at a rummy, and what they can do."""

from game.rummy.view import RummyView
from game.text.messages import Message, Text, msg


def your_turn(view: RummyView) -> Message:
    if view.phase == "show":
        return msg("Your turn to show.")
    return msg("Your last turn.") if view.is_last_turn else msg("Your turn.")


def turn_of(view: RummyView, name: Text) -> Message:
    """At a shared screen."""
    if view.phase == "show":
        return msg("{name}’s turn to show.", name=name)
    return msg("{name}’s last turn.", name=name) if view.is_last_turn else msg("{name}’s turn.", name=name)


def others_turn(view: RummyView, name: Text) -> Message:
    if view.phase == "show":
        return msg("Showdown: {name} is to lay down", name=name)
    if view.is_last_turn:
        return msg("Last turn for {name}", name=name)
    return (
        msg("{name} is choosing a discard", name=name)
        if view.has_drawn
        else msg("{name} is to draw", name=name)
    )


def task(view: RummyView, can_finish: bool) -> Message:
    """`can_finish` is whether the player is to be told that they could call, stand or lay down now."""
    if view.nothing_to_draw and view.phase in ("last draw", "blind draw"):
        return (
            msg("Nothing is left to draw, so stand")
            if view.is_blind
            else msg("Nothing is left to draw, so lay down")
        )
    match view.phase:
        case "discard":
            return msg("Call Pay Me, or discard") if can_finish else msg("Discard a card")
        case "blind discard":
            return msg("Discard a card, or stand") if can_finish else msg("Discard a card")
        case "last discard":
            return (
                msg("Make your melds, lay off and discard")
                if view.open_melds
                else msg("Make your melds and discard")
            )
        case "show":
            return (
                msg("Make your melds, lay off and lay down")
                if view.open_melds
                else msg("Make your melds and lay down")
            )
    return _DRAW_OR_FINISH[view.phase] if can_finish else _draw(view)


_DRAW_OR_FINISH = {
    "draw": msg("Call Pay Me, or draw a card"),
    "blind draw": msg("Draw a card, or stand"),
    "last draw": msg("Draw a card, or lay down now"),
}


def _draw(view: RummyView) -> Message:
    if not view.can_draw:
        return msg("Draw a card from the discards")
    return msg("Draw a card from either pile") if view.can_take else msg("Draw a card from the stock")
