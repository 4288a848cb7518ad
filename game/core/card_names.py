"""The names of cards, ranks and suits. Each is written out, since languages form them differently."""

from game.text.messages import context_msg, msg

SUIT_NAMES = {
    "S": context_msg("suit", "spades"),
    "H": context_msg("suit", "hearts"),
    "C": context_msg("suit", "clubs"),
    "D": context_msg("suit", "diamonds"),
}

# By rank, with the joker as 0.
RANK_NAMES = (
    context_msg("rank", "joker"),
    context_msg("rank", "ace"),
    context_msg("rank", "two"),
    context_msg("rank", "three"),
    context_msg("rank", "four"),
    context_msg("rank", "five"),
    context_msg("rank", "six"),
    context_msg("rank", "seven"),
    context_msg("rank", "eight"),
    context_msg("rank", "nine"),
    context_msg("rank", "ten"),
    context_msg("rank", "jack"),
    context_msg("rank", "queen"),
    context_msg("rank", "king"),
)
RANK_PLURALS = (
    context_msg("rank", "jokers"),
    context_msg("rank", "aces"),
    context_msg("rank", "twos"),
    context_msg("rank", "threes"),
    context_msg("rank", "fours"),
    context_msg("rank", "fives"),
    context_msg("rank", "sixes"),
    context_msg("rank", "sevens"),
    context_msg("rank", "eights"),
    context_msg("rank", "nines"),
    context_msg("rank", "tens"),
    context_msg("rank", "jacks"),
    context_msg("rank", "queens"),
    context_msg("rank", "kings"),
)

JOKER_NAME = context_msg("card", "joker")
# By suit, from the ace up.
CARD_NAMES = {
    "S": (
        msg("ace of spades"),
        msg("two of spades"),
        msg("three of spades"),
        msg("four of spades"),
        msg("five of spades"),
        msg("six of spades"),
        msg("seven of spades"),
        msg("eight of spades"),
        msg("nine of spades"),
        msg("ten of spades"),
        msg("jack of spades"),
        msg("queen of spades"),
        msg("king of spades"),
    ),
    "H": (
        msg("ace of hearts"),
        msg("two of hearts"),
        msg("three of hearts"),
        msg("four of hearts"),
        msg("five of hearts"),
        msg("six of hearts"),
        msg("seven of hearts"),
        msg("eight of hearts"),
        msg("nine of hearts"),
        msg("ten of hearts"),
        msg("jack of hearts"),
        msg("queen of hearts"),
        msg("king of hearts"),
    ),
    "C": (
        msg("ace of clubs"),
        msg("two of clubs"),
        msg("three of clubs"),
        msg("four of clubs"),
        msg("five of clubs"),
        msg("six of clubs"),
        msg("seven of clubs"),
        msg("eight of clubs"),
        msg("nine of clubs"),
        msg("ten of clubs"),
        msg("jack of clubs"),
        msg("queen of clubs"),
        msg("king of clubs"),
    ),
    "D": (
        msg("ace of diamonds"),
        msg("two of diamonds"),
        msg("three of diamonds"),
        msg("four of diamonds"),
        msg("five of diamonds"),
        msg("six of diamonds"),
        msg("seven of diamonds"),
        msg("eight of diamonds"),
        msg("nine of diamonds"),
        msg("ten of diamonds"),
        msg("jack of diamonds"),
        msg("queen of diamonds"),
        msg("king of diamonds"),
    ),
}
