"""What each rival may say. No line speaks of a hidden card, so all are true in any game."""

from typing import Literal

from game.text.messages import Message, msg

# The first deal; it takes a discard; a person does; it goes out; a person does.
Occasion = Literal["greets", "takes", "watches", "wins", "loses"]

LINES: dict[str, dict[Occasion, tuple[Message, ...]]] = {
    "pip": {
        "greets": (msg("Can I play? I know the rules!"),),
        "takes": (msg("Ooh, shiny!"), msg("Mine! I saw it first.")),
        "wins": (msg("I did it! Did you see?"), msg("Wait till I tell the cook!")),
        "loses": (msg("But I wasn’t ready!"), msg("How did you do that?")),
    },
    "otto": {
        "greets": (msg("Deal me only the best."),),
        "takes": (msg("That will suit my collection."),),
        "watches": (msg("Living on scraps, I see."),),
        "wins": (msg("One gets used to winning."), msg("Have it sent to my vault.")),
        "loses": (msg("This is robbery!"), msg("My poor fortune!")),
    },
    "prue": {
        "greets": (msg("Sit up straight, dear."),),
        "takes": (msg("Waste not, want not."),),
        "watches": (msg("You don’t know where that has been."),),
        "wins": (msg("There. All tidied away."), msg("And just in time for tea.")),
        "loses": (msg("Well done, dear."), msg("Goodness, what a hurry!")),
    },
    "robin": {
        "greets": (msg("To horse! The chase is on."),),
        "takes": (msg("Ride with me, good card!"),),
        "watches": (msg("A bold move!"),),
        "wins": (msg("First past the post!"), msg("They will sing of this one.")),
        "loses": (msg("Unhorsed!"), msg("Well ridden, my friend.")),
    },
    "hazel": {
        "greets": (msg("Good things come in threes."),),
        "takes": (msg("I have a shelf for that."),),
        "watches": (msg("Are you a collector too?"),),
        "wins": (msg("Everything in its place."), msg("Labelled and filed.")),
        "loses": (msg("I had not finished sorting!"), msg("A fine piece of work.")),
    },
    "silas": {
        "greets": (msg("Less talk. Deal."),),
        "takes": (msg("Just this once."),),
        "watches": (msg("Now I know something."),),
        "wins": (msg("Patience."), msg("That will do.")),
        "loses": (msg("Hmph."), msg("I have seen worse.")),
    },
    "vera": {
        "greets": (msg("We shall be watching you."),),
        "takes": (msg("A gift? How loyal."),),
        "watches": (msg("So that is what you want."),),
        "wins": (msg("You may applaud."), msg("Just as we planned.")),
        "loses": (msg("We did not give you leave."), msg("We shall remember this.")),
    },
}
