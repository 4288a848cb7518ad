from game.rummy.moves import read_move
from tests.game.rummy.rigged import dealt

NAMES = ("Ada", "Bo")
MOVES = ("take", "call run 5H: 5H 6H 7H; discard KD", "draw", "lay down onto 0: 4H * JK; discard TS")


def test_a_round_is_told_in_short_sentences_that_keep_the_stock_secret():
    state = dealt("5H 6H 7H", "4H TS QS", stock="JK")
    privately = []
    for move in MOVES:
        state, events = state.apply(read_move(move))
        privately += [str(event.tell(NAMES)) for event in events]
    assert "Bo drew a joker." in privately
    assert [str(event.tell(NAMES)) for event in state.public.history] == [
        "Bo dealt round 1, threes wild, and turned up the K♦.",
        "Ada took the K♦.",
        "Ada discarded the K♦.",
        "Ada called Pay Me!",
        "Ada laid down 5♥ 6♥ 7♥.",
        "Ada scored 0.",
        "Bo drew a card.",
        "Bo discarded the 10♠.",
        "Bo laid off 4♥ Joker.",
        "Bo scored 10 for Q♠.",
    ]
