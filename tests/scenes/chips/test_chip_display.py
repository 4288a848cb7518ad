import pytest
from msgspec.structs import replace
from pygame import FRect

from game.catalog import new_match
from game.chips import captions
from game.chips.rules import PlayOrPayRules
from game.core.cards import DECK, read_cards, write_cards
from game.core.interface import DEAL
from game.players.rivals import OPPONENTS
from scenes.chips.layout import places_in
from scenes.chips.middle import card_slots, draw_ghosts, draw_stakes
from scenes.core.app import Scene
from scenes.selftest.match import play_until, sit_down
from scenes.table.slots import draw_still
from tests.game.chips.tables import after, table
from tests.scenes.chips.sitting import CHIP_GAMES, FAN_TAN, MICHIGAN, PLAY_OR_PAY, one_hand, rigged
from tests.scenes.tables import sit
from tools.checks import next_move
from tools.sample_matches import played

THREE = ["human", "regular", "regular"]


@pytest.mark.parametrize("name", CHIP_GAMES)
def test_a_game_introduces_itself_once_and_waits_to_be_read(driver, name):
    game = CHIP_GAMES[name]
    first = sit_down(driver, game.stored_title, game.rules, THREE)
    driver.wait(20)
    assert " ".join(map(str, first.view.introduction)) in driver.words()
    assert first.view.round == 0
    driver.press("deal")
    sit_down(driver, game.stored_title, game.rules, THREE)
    assert str(first.view.introduction[0]) not in driver.words()


def test_antes_are_explained_and_their_chips_travel(driver):
    scene = one_hand(driver, "play-or-pay", THREE)
    driver.wait_until(lambda: scene.view.round)
    assert "Everyone antes 1 chip." in driver.words()
    assert "are a card short and ante 1 more." in driver.words()
    assert "POT 0" in driver.words()
    driver.wait_until(lambda: "POT 3" in driver.words(), 2)
    driver.wait_until(lambda: "POT 5" in driver.words(), 3)


def test_whoever_runs_out_takes_a_loan_which_is_told_once(driver):
    rigged(driver, PlayOrPayRules(chips=10), "3H 9S", "2C KC", moves="3H" + " pay" * 23, people=2)
    assert [driver.words().count(text) for text in ("Owes 2", "Owes 3", "IOU", "−")] == [1, 1, 0, 0]


@pytest.mark.parametrize("name", CHIP_GAMES)
def test_only_the_suits_that_have_been_started_take_room_and_no_card_is_left_out(name):
    match, area = new_match(CHIP_GAMES[name].rules, 3, 4).play(DEAL), FRect(0, 0, 580, 220)
    while (view := match.public).turn is not None:
        places = places_in(area, view)
        assert set(places.cards) == set(view.played)
        assert set(places.ghosts) == (set(view.wanted) or {None})
        assert all(
            area.inflate(2, 2).contains(pose.area)
            for pose in (*places.cards.values(), *places.ghosts.values())
        )
        match = match.play(match.legal_moves()[0])


def test_no_card_is_led_before_it_has_been_dealt(hands):
    hands.app.change_settings(reduced_motion=False)
    match = next(m for seed in range(20) if (m := new_match(MICHIGAN, 3, seed)).play(DEAL).public.turn == 0)
    scene = sit(hands, match, THREE)
    hands.wait_until(lambda: scene.view.round)
    card = f"card {scene.view.playable[0]}"
    assert "Your turn" not in hands.words()
    hands.stroke("p")
    assert (scene.view.played, scene.dealing) == ((), False)
    hands.wait(1)
    hands.press(card)
    hands.press(card)
    assert len(scene.view.played) >= 1


def test_the_standings_tell_debt_in_words(driver):
    driver.app.change_settings(speed="instant", auto_forced=True)
    scene = one_hand(driver, "play-or-pay", ["human", *["regular"] * 3], chips=10)
    play_until(driver)
    assert f"Owes {-min(scene.view.piles)}" in driver.words()


def test_a_stop_and_a_passed_lead_are_told(driver):
    rigged(driver, MICHIGAN, "3H 9S 9C", "4H KH", "QH JH", dead="5H", moves="3H 4H")
    told = driver.words()
    assert "Stop: nobody has 5♥" in told
    assert told.count("Only ♥: no lead") == 2
    assert "DEAD HAND" in told


def test_a_hand_ends_with_the_cards_left_turned_up_and_says_why_each_pile_changed(driver):
    scene = rigged(driver, FAN_TAN, "7S 8S", "2C KC", "7D 9D QD", moves="7S pay 7D")
    driver.press("card 8S")
    assert read_cards("KC")[0] not in driver.app.ui.faces
    driver.wait_until(lambda: scene.count.done)
    driver.settle()
    assert sorted(driver.app.ui.faces) == sorted(read_cards("2C KC 9D QD"))
    told = driver.words().replace(" ·", "")
    assert "Staked −1 The pot +6 For cards left +4" in told and "59 Player 1 +9 this hand" in told
    assert "Staked −2 Couldn’t play −1 For cards left −2" in told and "45 Lady Nell −5 this hand" in told


@pytest.mark.parametrize("name", CHIP_GAMES)
def test_the_reasons_add_up_to_each_change(name):
    view = played(new_match(replace(CHIP_GAMES[name].rules, hands=1), 5, 3), None).public
    assert tuple(map(sum, zip(*captions.account(view).values(), strict=True))) == view.sheet[-1]


def test_the_middle_is_drawn_from_a_view_alone(driver):
    view = after(table(FAN_TAN, "7S 2D", "8S KC", "7D QD"), "7S 8S").public

    class Review(Scene):
        def draw(self, ui):
            middle = places_in(FRect(40, 100, 880, 240), view)
            draw_stakes(ui, middle, view, ())
            draw_ghosts(ui, middle)
            draw_still(ui, card_slots(middle, view))

    driver.app.push(Review(driver.app))
    assert all(label in driver.words() for label in ("6♠", "9♠", "7♥", "POT"))
    assert driver.app.ui.faces == list(view.played)


@pytest.mark.parametrize("seats", [2, 8])
def test_the_largest_hand_and_table_fit_with_the_largest_text(driver, seats):
    driver.app.change_settings(text_size="largest", reduced_motion=True)
    scene = rigged(driver, PLAY_OR_PAY, *(write_cards(DECK[seat::seats]) for seat in range(seats)))
    ui = driver.app.current_ui()
    areas = [area.inflate(0, -2) for _, area in ui.words]
    assert "…" not in driver.words()
    assert all(ui.area.contains(area) and len(area.collidelistall(areas)) == 1 for area in areas)
    for card in scene.view.hand:
        area = driver.target(f"card {card}").area
        assert area.width >= 24
        assert ui.area.contains(area)


@pytest.mark.parametrize("name", CHIP_GAMES)
def test_nothing_is_drawn_while_a_person_thinks(driver, name):
    scene = one_hand(driver, name, THREE)
    play_until(driver, lambda: scene.my_turn and len(scene.view.played) > 2)
    driver.wait(4)
    frames, ui = len(driver.frame_seconds), driver.app.ui
    driver.wait(5)
    assert len(driver.frame_seconds) == frames
    assert driver.app.ui is ui


def test_each_of_michigans_earlier_stops_names_its_card(driver):
    rigged(driver, MICHIGAN, "2S 9C", "5H 6H KC", "3S 4D QD", dead="4S 5D", moves="2S 3S 4D")
    assert "4♠ Stop" in driver.words()
    assert "Stop: nobody has 5♦" in driver.words()


@pytest.mark.parametrize("seats", [3, 8])
def test_every_card_played_in_michigan_can_still_be_read(seats):
    area, stops = FRect(0, 0, 588, 190), 0
    for seed in range(6):
        match = new_match(MICHIGAN, seats, seed).play(DEAL)
        while (view := match.public).turn is not None:
            places = places_in(area, view)
            assert places.cards.keys() == set(view.played)
            above = [places.pot, *(pose.area for pose in (places.ghosts | places.stops).values())]
            for pose in reversed(places.cards.values()):
                assert area.contains(pose.area)
                assert pose.area.move_to(width=pose.area.width * 0.3).inflate(-1, 0).collidelist(above) < 0
                above.append(pose.area)
            stops += len(places.stops)
            match = match.play(next_move(match, ["greedy"] * seats))
    assert stops


def test_michigans_suit_in_play_is_large_and_ranks_lie_in_columns():
    hands = "2S 9C", "5H 6H KC", "3S 2D 4C QD"
    match = after(table(MICHIGAN, *hands, dead="4S 3D"), "2S 3S 2D 4C")
    spade, diamond, club = map(
        places_in(FRect(0, 0, 660, 270), match.public).cards.get, read_cards("2S 2D 4C")
    )
    assert (spade.x, spade.height) == (diamond.x, diamond.height)
    assert club.height > 1.3 * spade.height


def test_a_card_keeps_its_place_as_its_row_grows_in_fan_tan():
    before = after(table(FAN_TAN, "7S 2D 9S", "8S KC", "7D 6S QD"), "7S 8S")
    early, late = (places_in(FRect(0, 0, 600, 220), each.public) for each in (before, after(before, "6S 9S")))
    assert early.cards.items() < late.cards.items()
    diamond, spade = read_cards("7D 7S")
    assert late.ghosts[diamond].x == late.cards[spade].x


def test_no_count_is_cut_short_in_michigan_with_eight_seats(driver):
    driver.app.change_settings(speed="instant", auto_forced=True, seen=("michigan",))
    sit_down(driver, "Michigan", replace(MICHIGAN, hands=3), ["human", *["regular"] * 7])
    cut = set()
    driver.after_frame = lambda: cut.update(text for text, _ in driver.app.ui.words if "…" in text)
    play_until(driver)
    assert cut <= {"Dealing…"}


def test_a_boodle_card_says_who_took_its_chips_if_the_name_is_short(driver, monkeypatch):
    monkeypatch.setitem(OPPONENTS, "regular", OPPONENTS["regular"]._replace(name="Nell"))
    scene = rigged(driver, MICHIGAN, "KH 9C", "AH 6H KC", "3S 4D QD", dead="4S 5D", moves="KH AH")
    assert f"{scene.snapshot.names[1]} won" in driver.words()


@pytest.mark.parametrize("seats", range(3, 9))
@pytest.mark.parametrize("name", ["michigan", "fan-tan"])
def test_no_seat_lies_on_the_rows_the_stakes_the_hand_or_another_seat(driver, name, seats):
    scene = one_hand(driver, name, ["human", *["regular"] * (seats - 1)])
    driver.wait_until(lambda: scene.view.round and not scene.dealing)
    driver.settle()
    hand = [target.area for target in driver.app.ui.targets if target.key.startswith("card ")]
    assert hand
    taken = [scene.places.area, scene.places.pot, *hand]
    for place in scene.layout.seats.values():
        assert place.area.collidelist(taken) < 0
        taken.append(place.area)


def test_michigan_notes_who_led_the_run_in_play_until_it_stops():
    match = after(table(MICHIGAN, "2S 9C", "5H 6H KC", "3S 4D QD", dead="4S"), "2S")
    assert {seat: str(note) for seat, note in captions.seat_notes(match.public).items()} == {0: "Led the 2♠"}
    assert captions.seat_notes(after(match, "3S").public) == {}


def test_in_play_or_pay_the_card_that_is_needed_is_the_largest_on_the_table(driver):
    scene = rigged(driver, PLAY_OR_PAY, "3H 5H 9S", "4H KC", moves="3H 4H")
    others = [sprite.slot.pose.height for sprite in scene.sprites._sprites.values()]
    assert scene.places.ghosts[read_cards("5H")[0]].height > max(others)


@pytest.mark.parametrize(("levels", "offers"), [(THREE, [4, 5]), (["human", "human", "regular"], [])])
def test_someone_alone_is_offered_auto_once_after_a_few_forced_moves(driver, levels, offers):
    driver.app.change_settings(speed="instant")
    scene, forced, offered = one_hand(driver, "play-or-pay", levels), set(), set()

    def watch():
        if scene.turn and scene.turn.forced:
            forced.add(scene.snapshot.position)
            if "Switch on Auto" in driver.words():
                offered.add(len(forced))

    driver.after_frame = watch
    play_until(driver, lambda: len(forced) > 7)
    assert sorted(offered) == offers and ("auto" in driver.app.settings.seen) == bool(offers)
