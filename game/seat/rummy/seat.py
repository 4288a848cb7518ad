"""A seat at a rummy."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import ClassVar

from game.core.advice import Advice
from game.core.errors import IllegalMove
from game.core.interface import Move
from game.hosting.host import MOVED_ON
from game.hosting.snapshot import Snapshot
from game.players.sitting import Help
from game.rummy import captions
from game.rummy.captions import CardGroup, parts_of
from game.rummy.legality import check
from game.rummy.moves import DRAW, TAKE, Call, Draw, LayDown, Stand, Take
from game.rummy.view import RummyView
from game.seat.actions import Actions
from game.seat.description import BACK, Button, Look, Pile
from game.seat.question import Ask
from game.seat.rummy import piles, prompts
from game.seat.rummy.arranging import NO_HELP, Arranging
from game.seat.rummy.drag import DraggedCards
from game.seat.rummy.hand import Hand, Numbers
from game.seat.rummy.neighbours import melded
from game.seat.rummy.turn import RummyTurn
from game.seat.seat import Contents, Drop, Seat
from game.seat.spoken import titled
from game.text.messages import Text, context_msg, msg, plural_msg, sentences
from game.text.numbers import points

PILES: dict[str, Draw | Take] = {"stock": DRAW, "pile": TAKE}
_DISCARDS_SHOWN = 3


class RummySeat(Seat[RummyView]):
    how_to_play = msg("Drag a card from a pile to draw it, and flick one up at the table to discard it.")
    help_levels: ClassVar[Mapping[Help, Text]] = {
        "all": msg("Your cards are arranged for you. After the first hint, hints come unasked."),
        "some": msg("Arrange, Hint and Lay down my best are there when you ask."),
        "none": msg("As with real cards. A move that breaks a rule is still refused."),
    }

    cards: Arranging | None = None  # while the seat holds any
    turn: RummyTurn | None = None  # while its player is to move
    preview: Hand | None = None  # the hand as a drag would leave it, to be described in its place

    def settle(self, before: Snapshot[RummyView]) -> None:
        view, cards = self.view, self.cards
        if self.number is None or not view.hand:
            cards = None
        elif cards is None or cards.view.round != view.round:
            cards = Arranging(self.host, self.number, self.help, self.preferences.sort_by_suit)
        if cards:
            cards.follow()
            cards.set_help(self.help)
        self.cards = cards
        if not (cards and self.snapshot.my_turn):
            self.turn = None
        elif self.turn is None or self.snapshot.position != before.position:
            self.turn = RummyTurn(cards)
            if view.phase == "show" and self.help == "all" and self.turn.best:
                cards.lay_out(self.turn.best)

    @property
    def advice(self) -> Advice | None:
        return self.cards.advice if self.cards else None

    @property
    def chosen(self) -> Numbers:
        """The selected cards or, with none, the one that a keyboard or gamepad is on."""
        if not self.cards:
            return ()
        held = self.cards.hand.in_order(self.cards.hand.cards)
        return self.cards.chosen or tuple(number for number in held if self.pointed_at == f"card {number}")

    def contents(self, actions: Actions) -> Contents:
        view, cards = self.view, self.cards
        subtitle = captions.round_note(view)
        hand = (self.preview or cards.hand) if cards else None
        places = [] if view.turn is None else [self._stock(actions), self._discards(actions)]
        places += self._melds(actions, hand)
        if self.advice and self.advice.outs and self.shows_more and self.mode.on_phone:
            unseen = CardGroup(tuple(dict.fromkeys(self.advice.outs)), msg("Unseen cards that would help"))
            places += piles.laid_out([unseen], view.round_rules)
        tools = [] if view.turn is None else self._tools(actions)
        tools += self.undo_and_hint(actions, cards.undo if cards and cards.can_undo else None)
        buttons = [] if view.turn is None else self._buttons(actions)
        if not (cards and hand):
            return Contents(subtitle, places, self._laid_down(), tools, buttons)
        # A puzzle's cards come in one row, where a total would count melds that lie side by side as loose.
        is_true = self.mode.help is None or melded(cards.hand).melds == cards.hand.melds
        loose = hand.rules.cost(hand.loose) if is_true and not self.mode.is_over else None
        return Contents(subtitle, places, piles.hand_groups(actions, cards, hand), tools, buttons, loose)

    def turn_prompt(self) -> Text:
        view, turn = self.view, self.turn
        assert view.turn is not None
        name = self.snapshot.names[view.turn]
        if turn is None:
            is_curtained = self.is_shared and view.turn in self.snapshot.sitting.at_screen
            return prompts.turn_of(view, name) if is_curtained else prompts.others_turn(view, name)
        can_finish = turn.can_finish(self.data.settings.call_glow)
        task = prompts.task(view, can_finish)
        if can_finish and not view.is_last_turn and len(turn.cards.hand.loose) > 1:
            task = msg("Grouped another way, these cards can call Pay Me")
        return sentences(prompts.turn_of(view, name) if self.is_shared else prompts.your_turn(view), task)

    def headline(self) -> Text:
        view = self.view
        told = captions.headline(view, self.snapshot.names)
        if view.seat is None or view.seat == view.caller:
            return told
        return sentences(told, msg("You score {points}", points=view.sheet[-1][view.seat]))

    def note_on(self, seat: int) -> Text:
        if seat == self.view.caller:
            return msg("Called")
        return "" if seat == self.number or self.view.turn is None else captions.taken_note(self.view, seat)

    def illustrate(self, move: Move) -> Sequence[Pile]:
        if not isinstance(move, Call | LayDown):
            return ()
        return piles.after_move(self.view, move)

    def pick_up(self, key: str) -> DraggedCards:
        """A card with any others that are selected, a group, or the top of a pile. Raises IllegalMove."""
        if key in PILES:
            if not (turn := self.turn):
                raise IllegalMove(self.why_not_my_turn)
            check(self.view, PILES[key])
            return DraggedCards(
                turn.cards, turn.cards.hand, (turn.cards.hand.next_number,), drawing=PILES[key]
            )
        kind, _, digits = key.partition(" ")
        if kind == "meld":
            raise IllegalMove(msg("Cards that have been laid down stay where they are."))
        cards, number = self.cards, int(digits) if digits.isdecimal() else -1
        if cards and kind == "group" and 0 <= number < len(cards.hand.groups):
            return DraggedCards(cards, cards.hand, cards.hand.groups[number].numbers, whole_group=True)
        if not cards or kind != "card" or number not in cards.hand.cards:
            raise IllegalMove(MOVED_ON)
        if not cards.hand.in_order([number]):
            return DraggedCards(cards, cards.taking_back(number), (number,))
        return DraggedCards(cards, cards.hand, cards.chosen if number in cards.selected else (number,))

    def land(self, drop: Drop, position: int) -> Ask | None:
        in_hand = drop.onto == "new" or drop.onto.startswith("card ")
        if drop.key in PILES or not in_hand:
            self.check_move(position)
        dragged = self.pick_up(drop.key)
        if dragged.drawing and not in_hand:
            return None
        target = None if drop.onto == "cloth" else dragged.target_at(drop.onto, drop.right)
        may_be_a_slip = drop.onto == "table" and self.mode.confirms
        return dragged.drop(target, low_end=not drop.right, may_be_a_slip=may_be_a_slip)

    def _stock(self, actions: Actions) -> Pile:
        view = self.view
        left = plural_msg("{count} left", "{count} left", view.stock) if view.stock else msg("Reshuffle")
        draws = self.turn is not None and view.can_draw
        self._offer_pile(actions, "stock", msg("Tap again to draw") if draws else "")
        look = self._look(DRAW, draws and self.mode.invites(DRAW))
        return Pile(msg("Stock"), [BACK], "stock", left, look, draggable=draws, label_is_optional=True)

    def _discards(self, actions: Actions) -> Pile:
        view, turn = self.view, self.turn
        takes, again = turn is not None and view.can_take, msg("Tap again to take it")
        if turn and view.has_drawn:  # the pile is not lit if the player could call instead
            look = self._look(TAKE, view.lays_down or not turn.can_finish(self.data.settings.call_glow))
            self._offer_pile(actions, "pile", self._again_to_discard(turn))
            detail = msg("Discard here") if look else ""
        else:
            look = "frozen" if view.pile_is_frozen else self._look(TAKE, takes and self.mode.invites(TAKE))
            self._offer_pile(actions, "pile", again if takes else "")
            detail = msg("Frozen: no taking") if view.pile_is_frozen else ""
        cards = piles.shown_cards(view.pile[-_DISCARDS_SHOWN:], view.round_rules)
        label, top = msg("Discards"), cards[-1].name if cards else context_msg("the discard pile", "empty")
        spoken = titled(label, [top])
        return Pile(label, cards, "pile", detail, look, takes, label_is_optional=True, spoken=spoken)

    def _offer_pile(self, actions: Actions, key: str, again: Text) -> None:
        if self.turn:
            actions.offer(key, partial(self.turn.press_pile, PILES[key]), moves=True, again=again)
        else:
            actions.refuse(key, self.why_not_my_turn, moves=True)

    def _look(self, move: Move, inviting: bool) -> Look:
        """A hint that is not to use a pile leaves it unlit."""
        advice = self.advice
        if advice and not self.view.has_drawn:
            return "hinted" if advice.move == move else ""
        return "inviting" if inviting and not self.mode.is_over else ""

    def _again_to_discard(self, turn: RummyTurn) -> Text:
        """A card that the player did not select must not be one tap from being thrown."""
        return msg("Tap again to discard it") if turn.cards.is_suggested else ""

    @property
    def _shows_own_count(self) -> bool:
        """Once a round is over, a phone has its own hand and the caller's. The big screen has the rest."""
        return self.mode.on_phone and self.view.turn is None

    def _melds(self, actions: Actions, hand: Hand | None) -> list[Pile]:
        view = self.view
        melds = piles.table_melds(actions, view, self.turn, hand)
        if not self._shows_own_count:
            return melds
        called = None if view.caller is None or view.caller == self.number else view.shown[view.caller]
        return melds[: len(called.melds)] if called else []

    def _laid_down(self) -> list[Pile]:
        view = self.view
        if self.number is None or (shown := view.shown[self.number]) is None:
            return []
        melds = () if view.lays_in_middle(self.number) and not self._shows_own_count else shown.melds
        loose = CardGroup(shown.left, captions.loose_note(shown.points))
        return piles.laid_out(parts_of(melds, loose), view.round_rules)

    def _tools(self, actions: Actions) -> list[Button]:
        cards = self.cards
        refusal: Text = "" if cards else msg("There are no cards to arrange.")
        by_suit = not cards or cards.sorts_by_suit_next
        sort = Button("sort", msg("Sort by suit") if by_suit else msg("Sort by rank"), refusal)
        unchosen = "" if cards and cards.selected else msg("Choose some cards first.")
        tools = [
            actions.button(sort, self._sort),
            actions.button(
                Button("group", msg("New group"), refusal or unchosen), cards.group_chosen if cards else None
            ),
        ]
        if self.mode.help == "none":
            return tools
        arrange = Button("arrange", msg("Arrange"), refusal or (NO_HELP if self.help == "none" else ""))
        return [actions.button(arrange, cards.arrange if cards else None), *tools]

    def _sort(self) -> None:
        """The next hand will arrive sorted the same way."""
        assert self.cards
        self.cards.sort()
        self.data.change_person(self._person, sort_by_suit=self.cards.by_suit)

    def _buttons(self, actions: Actions) -> list[Button]:
        """From the least final to the most."""
        turn, offers_best = self.turn, self.view.lays_down and self.help != "none"
        offers_call = not (self.mode.on_phone and self.view.is_last_turn)  # a phone needs the room
        if turn is None:
            labels = {"discard": msg("Discard")} | ({"call": msg("Pay Me!")} if offers_call else {})
            labels |= {"best": msg("Lay down my best")} if offers_best else {}
            refused = (Button(key, label, self.why_not_my_turn) for key, label in labels.items())
            return [actions.button(button, None, moves=True) for button in refused]
        buttons = [self._discard(actions, turn), *([self._call(actions, turn)] if offers_call else [])]
        if offers_best:
            detail = msg("leaves {points}", points=points(turn.least_cost)) if turn.best else ""
            refusal = "" if turn.best else turn.no_best
            best = Button("best", msg("Lay down my best"), refusal, main=True, detail=detail)
            buttons.append(actions.button(best, turn.offer_best))
        return buttons

    def _discard(self, actions: Actions, turn: RummyTurn) -> Button:
        view, chosen = self.view, self.chosen
        hinted = self.advice is not None and isinstance(self.advice.move, LayDown | Stand)
        if not turn.nothing_to_discard or (turn.cards.selected and view.has_drawn):
            button = Button("discard", msg("Discard"), turn.no_discard(chosen) or "", hinted=hinted)
            return actions.button(
                button, partial(turn.discard, chosen), moves=True, again=self._again_to_discard(turn)
            )
        if view.is_blind:
            label, again = msg("Stand"), msg("Tap again to stand")
        else:
            label, again = msg("Lay down"), msg("Tap again to lay down")
        return actions.button(Button("discard", label, hinted=hinted), turn.lay_down, again=again)

    def _call(self, actions: Actions, turn: RummyTurn) -> Button:
        """With the glow off, the button gives nothing away until it is pressed."""
        settings = self.data.settings
        glows = settings.call_glow and turn.helps
        refusal = turn.no_call if glows or self.view.is_last_turn else None
        hinted = self.advice is not None and isinstance(self.advice.move, Call)
        button = Button("call", msg("Pay Me!"), refusal or "", main=glows and not refusal, hinted=hinted)
        confirms = self.mode.confirms and (settings.confirm_call or self.mode.on_phone)
        return actions.button(button, partial(turn.call, confirms), moves=True)
