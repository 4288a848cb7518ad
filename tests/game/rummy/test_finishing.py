from game.core.cards import read_card
from game.rummy.finishing import call_keeping
from game.rummy.moves import read_meld
from tests.game.rummy.rigged import after, dealt


def test_a_meld_that_the_discard_comes_out_of_is_not_kept():
    view = after(dealt("5D 6D 7D", "4C 8S QC", stock="8D"), "draw").view(0)
    call = call_keeping(view, (read_meld("run 5D: 5D 6D 7D 8D"),), read_card("8D"))
    assert str(call) == "call run 5D: 5D 6D 7D; discard 8D"
