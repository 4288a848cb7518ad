"""Each person's hand as they have laid it out, kept through the round, the save file and Undo."""

from functools import partial

from game.rummy.melds import Meld
from game.rummy.view import RummyView
from scenes.app import App
from scenes.rummy.arranging import Arranging
from scenes.rummy.hand import Hand
from scenes.table.play import Play


class Hands:
    """For one round."""

    def __init__(self, app: App, play: Play) -> None:
        self.app, self.play = app, play
        self.just_melded: dict[Meld, float] = {}  # when each of the latest melds was made
        self._seats: dict[int, Arranging] = {}
        self._before_move: dict[int, Hand] = {}  # by the number of moves made

    def remember(self, moves_made: int, hand: Hand) -> None:
        """How a hand lay before a move, which is how it will lie again if that move is undone."""
        self._before_move[moves_made] = hand

    def of(self, seat: int, view: RummyView, arranged: bool) -> Arranging:
        """That seat's cards, up to date. A new deal is `arranged` or else left as it fell."""
        moves_made = self.play.match.moves_made
        self._before_move = {made: hand for made, hand in self._before_move.items() if made <= moves_made}
        if seat not in self._seats:
            self._seats[seat] = self._pick_up(seat, view, arranged)
        self._seats[seat].follow(view, self._before_move.pop(moves_made, None))
        return self._seats[seat]

    def _pick_up(self, seat: int, view: RummyView, arranged: bool) -> Arranging:
        saved = Hand.read(self.play.hand_order(seat), view.hand, view.round_rules)
        hand = saved or Hand(view.round_rules).holding(view.hand, view.round_rules)
        cards = Arranging(view, hand, partial(self._changed, seat))
        cards.follow(view, cards.arranged() if arranged and not saved else hand)
        return cards

    def _changed(self, seat: int, before: Hand, after: Hand) -> None:
        self.play.keep_hand_order(seat, after.written())
        if before is not after:
            made = set(after.melds) - set(before.melds)
            self.just_melded = dict.fromkeys(made, self.app.now)
            self.app.play_sound("meld" if made or len(after.staged) > len(before.staged) else "place")
