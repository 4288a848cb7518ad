"""What a seat shows and answers, which is the same in the window and on a phone."""

from dataclasses import replace

import msgspec
import pytest

from game.ai.worker import Worker
from game.catalog import new_match
from game.chips.rules import FanTanRules, MichiganRules, PlayOrPayRules
from game.core.cards import read_cards
from game.core.errors import IllegalMove
from game.hosting.host import Host
from game.hosting.modes import Mode
from game.players.sitting import Player, Sitting
from game.seat.games import seat_type
from game.seat.mode import PhoneMode, SeatMode
from game.seat.seat import Drop
from tests.game.chips.tables import table
from tests.game.rummy.rigged import after, dealt

LAST_TURN = ("draw", "discard KS", "take", "call run 6H: 6H 7H 8H 9H; discard KS")


@pytest.fixture(params=[SeatMode, PhoneMode], ids=["window", "phone"])
def sit(request, home):
    """Gives the seat whose turn it is, or else the first."""

    def seated(state, *moves, level=None, layout=None):
        match = replace(new_match(state.public.rules, state.public.seats, 1), state=state).enter_all(moves)
        players = tuple(Player(name, "fox") for name in ("Nan", "Jo", "Al")[: state.public.seats])
        host, number = (
            Host(Mode(match), Sitting("Test", players), Worker(use_worker=False)),
            match.public.turn or 0,
        )
        mode = request.param()
        mode.help = level
        if layout:
            host.keep_layout(number, layout)
        return seat_type(match.public)(host, number, home, mode)

    return seated


def key_of(seat, card):
    return next(each.key for each in seat.describe().cards() if each.notation == card and each.key)


def drop(seat, key, onto):
    seat.drop(Drop(key, onto), seat.snapshot.position)


def hint(seat):
    seat.press("hint")
    seat.press("answer hint")
    seat.host.update()
    seat.follow()


def test_a_card_has_its_full_name_and_a_wild_says_what_it_stands_for(sit):
    seat = sit(dealt("5H JK 7H 2C", "4D 8S QC KC"), layout=("5H JK 7H", "2C"))
    names = [str(card.name) for pile in seat.describe().hand for card in pile.cards]
    assert names == ["five of hearts", "joker, standing for 6♥", "seven of hearts", "two of clubs, wild"]


def test_a_meld_is_named_with_the_cards_laid_off_on_it(sit):
    seat = sit(dealt("5H 9C QD KD", "6H 7H 8H 9H", stock="KS KC"), *LAST_TURN, "draw")
    drop(seat, key_of(seat, "5H"), "meld 0")
    assert str(seat.describe().place("meld 0").label) == "Run 5–9"


def test_a_hint_to_stand_lays_the_cards_out_and_offers_the_button(sit):
    state = dealt("9S 9C 9D 9H", "6H 7H 8H 9H", stock="KS KC", showdown=True)
    seat = sit(state, *LAST_TURN, layout=("9S 9C", "9D 9H"))
    hint(seat)
    stand = seat.describe().button("discard")
    assert (str(stand.label), stand.hinted, seat.describe().loose_points) == ("Stand", True, 0)


def test_with_no_help_nothing_glows_and_nothing_warns(sit):
    seat = sit(dealt("5H 6H 7H", "4D 8S QC", stock="KS"), "draw", level="none")
    drop(seat, key_of(seat, "KS"), "pile")
    assert (seat.question, seat.view.pile[-1].label) == (None, "K♠")
    shown = sit(table(FanTanRules(), "7H 7S 2C", "4H 2D", "7D 6D"), level="none").describe()
    assert not any(card.mark or card.dim for card in shown.cards()) and not shown.place("row").look


def test_coins_are_shown_once_they_have_been_won(sit):
    state = after(dealt("5H 9C QD KD", "6H 7H 8H 9H", stock="KS KC", stake="card"), *LAST_TURN, "draw")
    people = sit(state, "lay down discard KC").describe().people
    assert [str(each.coins) for each in people] == ["−4 coins", "4 coins"]


def test_the_prompt_returns_after_a_pause(sit):
    seat = sit(dealt("5H 6H KS", "4D 8S QC"))
    before, seat.paused = seat.describe().prompt, True
    assert str(seat.describe().prompt) == "The table is paused."
    seat.paused = False
    assert seat.describe().prompt == before


def test_presses_and_drags_that_can_do_nothing_get_true_answers(sit):
    chips = sit(table(PlayOrPayRules(), "5H 9C", "7H KD"), "play 5H")
    with pytest.raises(IllegalMove, match="no card that can be played"):
        chips.press("row")
    rummy = sit(dealt("5H 9C QD KD", "6H 7H 8H 9H", stock="KS KC"), *LAST_TURN)
    with pytest.raises(IllegalMove, match="frozen"):
        drop(rummy, "pile", "new")


def test_the_card_that_a_hint_marks_is_thrown_by_pressing_the_pile(sit):
    seat = sit(dealt("5H 5C KS", "4D 8S QC", stock="6H"), "draw")
    hint(seat)
    seat.press("pile")
    assert seat.view.pile[-1].label == "K♠"


def test_michigan_shows_the_run_in_play_its_stop_and_the_boodle(sit):
    state = table(MichiganRules(), "2S 4S 9D", "AH 5S 8C 9C", "TD JD")
    shown = sit(state, "play 2S", "play 9D", "play TD").describe()
    assert [card.notation for card in shown.place("row").cards] == ["9D", "TD"]
    stopped = sit(msgspec.structs.replace(state, dead=read_cards("3S")), "play 2S").describe()
    assert str(stopped.place("row").detail) == "Stop: nobody has the 3♠"
    assert [pile.cards[0].notation for pile in stopped.places[:4]] == ["AH", "KC", "QD", "JS"]


def test_help_and_auto_say_what_is_true_of_this_game(sit):
    seat = sit(table(FanTanRules(), "7H 7S", "4H 2C", "7D 6D"))
    assert str(seat.describe().button("auto").label) == "Auto-pay"
    seat.press("help")
    assert "marked" in str(seat.question.text) and "Arrange" not in str(seat.question.text)


def test_a_hint_to_draw_makes_only_the_stock_stand_out(sit):
    seat = sit(dealt("5H 5C KS", "4D 8S QC", up="QD"))
    hint(seat)
    assert [seat.describe().place(key).look for key in ("stock", "pile")] == ["hinted", ""]


def test_a_puzzles_row_gives_no_total_that_would_count_a_meld_as_loose(sit):
    assert (
        sit(dealt("5H 5C 5D KS", "4D 8S QC KC"), level="none", layout=("5H 5C 5D KS",))
        .describe()
        .loose_points
        is None
    )
