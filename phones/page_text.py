"""What the page says by itself. `page/words.js` looks each up by its name."""

from game.core.cards import DECK
from game.text.messages import context_msg, msg

CARD_NAMES = {str(card.label): card.name for card in DECK}  # for a screen reader
PAGE_TEXT = {
    "game": msg("Pay Me"),
    "too_old": msg("This browser is too old for the game, or has JavaScript switched off."),
    "needs": msg("It needs iOS 14.5 or later on an iPhone, or an up-to-date Chrome or Firefox."),
    "use_the_curtain": msg("You can still play at the big screen, behind the curtain."),
    "finding": msg("Finding the table…"),
    "wrong_key": msg("This code is out of date. Scan the one that is on the big screen now."),
    "elsewhere": msg("Your seat is open in another tab."),
    "play_here": msg("Play here"),
    "who": msg("Who are you?"),
    "or_type": msg("Or type your name"),
    "your_name": msg("Your name"),
    "sit_down": msg("Sit down"),
    "table": msg("The table"),
    "hand": msg("Your hand"),
    "you": context_msg("mark on your own seat", "You"),
    "log": msg("Log"),
    "players": msg("Players"),
    "menu": msg("Menu"),
    "react": msg("Say to the table"),
    "close": msg("Close"),
    "back_to_turn": msg("It is your turn."),
    "text_size": msg("Text size"),
    "smaller": msg("Smaller text"),
    "larger": msg("Larger text"),
    "your_turn": msg("Your turn! Pay Me"),
    "new": context_msg("tab on the card just drawn", "NEW"),
    "closed": msg(
        "The table has closed. Keep this page open, and you will be back in your seat when it opens again."
    ),
    "looking": msg("Looking for the table. Your cards are safe."),
}
