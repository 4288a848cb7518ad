"""A rummy hand on a phone."""

from collections.abc import Callable, Sequence
from functools import partial

from game.core.advice import Advice
from game.core.cards import Cards, label_cards
from game.core.errors import IllegalMove
from game.core.interface import NOT_YOUR_TURN, Move
from game.hosting.host import MOVED_ON
from game.rummy import prompts
from game.rummy.melds import Meld
from game.rummy.moves import DRAW, TAKE, Call, Draw, LayDown, Take
from game.rummy.prompts import CardGroup, parts_of
from game.rummy.view import RummyView
from game.seat.question import Ask
from game.seat.rummy.arranging import NO_HELP, Arranging
from game.seat.rummy.drag import DraggedCards, DropTarget
from game.seat.rummy.hand import Group, Numbers, Shape
from game.seat.rummy.turn import RummyTurn, offer_house_rule
from game.text.phrases import points
from phones.messages import Button, Drop, Face, Look, Mark, Pile
from phones.phone import Contents, Phone

_PILES: dict[str, Draw | Take] = {"stock": DRAW, "pile": TAKE}
_PILE_SHOWN = 2


class RummyPhone(Phone[RummyView]):
    how = "Drag a card from a pile to draw it, and flick one up at the table to discard it."
    held: Arranging | None = None
    turn: RummyTurn | None = None
    _suggested: int | None = None  # the discard of a last turn that was laid out for the player

    def settle(self) -> None:
        view, held, was = self.view, self.held, self.turn
        new_hint = held is not None and self.snapshot.advice is not held.snapshot.advice
        if not view.hand:
            held = None
        elif held is None or held.view.round != view.round:
            held = Arranging(self.host, self.seat, self.help, self.name in self.data.settings.sort_by_suit)
        else:
            held.follow()
            held.set_help(self.help)
        self.held = held
        if not (held and self.snapshot.my_turn):
            self.turn = self._suggested = None
        elif was is None or was.cards is not held or was.view != view:
            self.turn = RummyTurn(held)
            self._suggest(self.turn)
        elif new_hint:
            held.selected.clear()

    @property
    def advice(self) -> Advice | None:
        return self.held.advice if self.held else None

    @property
    def _pointed_out(self) -> int | None:
        """The discard of a hint, or of a last turn that was laid out for the player."""
        if (held := self.held) and held.hinted is not None:
            return held.hinted
        return self._suggested if held and self._suggested in held.hand.loose_numbers else None

    def _suggest(self, turn: RummyTurn) -> None:
        """A card that the player did not select must not be one tap from being thrown."""
        if turn.view.phase == "show" and self.help == "all" and turn.best:
            turn.cards.lay_out(turn.best)
        self._suggested = next(iter(turn.cards.selected), None) if turn.view.has_drawn else None
        if turn.view.has_drawn:
            turn.cards.selected.clear()

    def contents(self) -> Contents:
        view, held = self.view, self.held
        wilds = prompts.wilds_sentence(view) + ". Double scores" * view.counts_double(view.round)
        places = self._piles() * (view.turn is not None) + self._table_melds()
        hand = (
            [self._group(held, index) for index in range(len(held.hand.groups))]
            if held
            else self._laid_down()
        )
        tools = self._tools(held) if held else self.undo_and_hint()[:1] * (view.turn is not None)
        return Contents(wilds, places, self._prompt(), hand, tools, self._buttons() if held else [])

    def drop(self, drop: Drop) -> Ask | None:
        if (held := self.held) is None:
            raise IllegalMove(MOVED_ON)
        lifted, meld = self._lifted(held, drop.key), _number("meld", drop.onto)
        if meld is not None:
            aim = DropTarget("meld", onto=meld)
        elif drop.onto in ("pile", "table"):
            aim = DropTarget("pile")
        else:
            aim = DropTarget("new" if drop.onto == "new" else "hand", _shape(lifted, drop))
        if lifted.drawing and not aim.shape:
            return None
        if lifted.drawing or not aim.shape:
            self.check_move(drop)
        return lifted.drop(aim, low_end=not drop.right, may_be_a_slip=drop.onto == "table")

    def illustrate(self, move: Move) -> list[Pile]:
        if isinstance(move, Call | LayDown):
            return self._laid_out(prompts.parts_after(self.view, move))
        hopes = self.advice.outs if self.advice else ()
        return self._laid_out(parts_of((), CardGroup(hopes, "Unseen cards that would help")))

    def note_of(self, seat: int) -> str:
        return "Called" * (seat == self.view.caller)

    def _lifted(self, held: Arranging, key: str) -> DraggedCards:
        hand, number = held.hand, _number("card", key)
        if key in _PILES:
            return DraggedCards(held, hand, (hand.next_number,), drawing=_PILES[key])
        if number is None or number not in hand.cards:
            raise IllegalMove(MOVED_ON)
        if not hand.in_order([number]):
            return DraggedCards(held, held.without_lay_off(number), (number,))
        return DraggedCards(held, hand, held.chosen if number in held.selected else (number,))

    def _prompt(self) -> str:
        view, names = self.view, self.snapshot.names
        if view.turn is None:
            return prompts.headline(view, names)
        if self.turn:
            return self.turn.prompt("Your", self.data.settings.call_glow)
        return prompts.others_prompt(view, names[view.turn])

    def _on_turn(self, action: Callable[[RummyTurn], object]) -> object:
        if self.turn is None:
            raise IllegalMove(NOT_YOUR_TURN)
        return action(self.turn)

    def _piles(self) -> list[Pile]:
        view, turn = self.view, self.turn
        throwing = turn is not None and view.has_drawn
        discards = "Discard here" if throwing else "Frozen" if view.pile_is_frozen else "Discards"
        return [
            self._pile("stock", f"Stock · {view.stock}", [Face("back")], view.can_draw, "draw"),
            self._pile("pile", discards, self._faces(view.pile[-_PILE_SHOWN:]), view.can_take, "take it"),
        ]

    def _pile(self, key: str, label: str, faces: list[Face], is_open: bool, verb: str) -> Pile:
        move, advice, draws = _PILES[key], self.advice, self.turn is not None and is_open
        self.offer(key, partial(self._on_turn, lambda turn: turn.press_pile(move)), True, verb * draws)
        inviting = draws or (key == "pile" and self.turn is not None and self.view.has_drawn)
        hinted = advice is not None and advice.move == move
        look: Look = "armed" if self.armed == key else "hinted" if hinted else "inviting" if inviting else ""
        return Pile(label, faces, key, look, draggable=draws)

    def _table_melds(self) -> list[Pile]:
        if self.view.face_down:
            return [Pile("Face down", [Face("back")] * self.view.face_down)]
        return [self._table_meld(onto, meld) for onto, meld in enumerate(self.view.middle_melds)]

    def _table_meld(self, onto: int, meld: Meld) -> Pile:
        turn = self.turn
        if turn is None or onto >= len(self.view.open_melds):
            return Pile(meld.label, self._faces(meld.cards, meld))
        held = turn.cards
        staged = held.hand.staged_on(onto)
        grown = staged.lay_off.added_to(meld)
        faces = self._faces(grown.cards, grown)
        for place, number in staged.places(len(faces)):
            key = self.offer(f"card {number}", partial(turn.press_laid_off, onto, number))
            faces[place] = Face(faces[place].card, key, faces[place].wild, faces[place].tag, "laid-off")
        key, fitting = self.offer(f"meld {onto}", lambda: turn.lay_off(onto, held.chosen)), held.fitting(onto)
        label = f"Fits your {label_cards(fitting[:2])}" if fitting else meld.label
        return Pile(label, faces, key, "inviting" if fitting else "")

    def _group(self, held: Arranging, index: int) -> Pile:
        hand, group = held.hand, held.hand.groups[index]
        faces = [self._own_face(held, group, number) for number in group.numbers]
        key = self.offer(f"group {index}", partial(held.press_group, index))
        if held.selected - set(group.numbers):
            return Pile("Move here" if faces[1:] else "Here", faces, key, "inviting")
        if group.meld:
            return Pile(str(group.meld.label) + " ›" * (len(hand.readings(group)) > 1), faces, key, "meld")
        if objection := group.objection:
            if objection.changes:
                self.offer(key, partial(offer_house_rule, held, objection))
            return Pile(
                str(objection.reason) + " We allow that ›" * bool(objection.changes), faces, key, "objection"
            )
        cost = hand.rules.cost(hand.faces(group.numbers))
        return Pile(points(cost) if faces[1:] else str(cost), faces, key)

    def _own_face(self, held: Arranging, group: Group, number: int) -> Face:
        card, rules = held.hand.cards[number], held.hand.rules
        marks: dict[Mark, bool] = {
            "selected": number in held.selected,
            "hinted": number == self._pointed_out,
            "meant": number in held.numbers_of(self.advice.lit if self.advice else ()),
            "new": number == held.newest,
        }
        return Face(
            card=str(card),
            key=self.offer(f"card {number}", partial(held.toggle, number)),
            wild=rules.is_wild(card),
            tag=held.hand.stand_ins(group).get(number, ""),
            mark=next((mark for mark, applies in marks.items() if applies), ""),
        )

    def _laid_down(self) -> list[Pile]:
        shown = self.view.shown[self.seat]
        if shown is None:
            return []
        melds = () if self.view.lays_in_middle(self.seat) else shown.melds
        return self._laid_out(parts_of(melds, CardGroup(shown.left, f"Loose: {points(shown.points)}")))

    def _laid_out(self, parts: Sequence[CardGroup]) -> list[Pile]:
        return [
            Pile(each.caption, self._faces(each.cards, each.meld), look="meld" if each.meld else "")
            for each in parts
        ]

    def _faces(self, cards: Cards, meld: Meld | None = None) -> list[Face]:
        rules = self.view.round_rules
        tagged = zip(cards, CardGroup(cards, "", meld).tags(rules), strict=True)
        return [Face(str(card), wild=rules.is_wild(card), tag=tag) for card, tag in tagged]

    def _tools(self, held: Arranging) -> list[Button]:
        def sort() -> None:
            held.sort()
            self.data.change_settings(sort_by_suit=self.data.settings.sorting_with(self.name, held.by_suit))

        return [
            self.button("arrange", "Arrange", held.arrange, NO_HELP if self.help == "none" else None),
            self.button("sort", "Sort", sort),
            self.button(
                "group", "Group", held.group_chosen, None if held.selected else "Tap some cards first."
            ),
            *self.undo_and_hint(held.undo if held.can_undo else None),
        ]

    def _buttons(self) -> list[Button]:
        turn, view, settings = self.turn, self.view, self.data.settings
        if turn is None:
            return [
                self.button(key, label, str, str(NOT_YOUR_TURN))
                for key, label in (("discard", "Discard"), ("call", "Pay Me!"))
            ]
        unchosen = () if turn.cards.selected or self._pointed_out is None else (self._pointed_out,)
        chosen = unchosen or turn.cards.chosen
        if turn.nothing_to_discard and not (chosen and view.has_drawn):
            label = "Stand" if view.face_down else "Lay down"
            first = self.button("discard", label, turn.lay_down, main=True, again=label.lower())
        else:
            label = f"Discard the {turn.cards.hand.cards[chosen[0]].label}" if len(chosen) == 1 else "Discard"
            first = self.button(
                "discard",
                label,
                partial(turn.discard, chosen),
                turn.no_discard(chosen),
                main=True,
                moves=True,
                again="discard it" * bool(unchosen),
            )
        if view.is_last_turn:
            best = self.button(
                "best", "Lay down my best", turn.offer_best, None if turn.best else turn.no_best, main=True
            )
            return [first, best] if turn.helps and view.lays_down else [first]
        glows = settings.call_glow and turn.helps
        return [first, self.button("call", "Pay Me!", turn.call, turn.no_call if glows else None, main=glows)]


def _number(kind: str, key: str) -> int | None:
    word, _, digits = key.partition(" ")
    return int(digits) if word == kind and digits.isdecimal() else None


def _shape(lifted: DraggedCards, drop: Drop) -> Shape:
    """The hand with the lifted cards beside the one that they were dropped on, or else at its end."""
    numbers: Numbers = lifted.numbers
    rest, beside = tuple(filter(None, lifted.hand.lifted(numbers))), _number("card", drop.onto)
    if beside in numbers:
        return lifted.hand.shape
    for index, group in enumerate(rest):
        if beside is not None and beside in group:
            place = group.index(beside) + drop.right
            return (*rest[:index], group[:place] + numbers + group[place:], *rest[index + 1 :])
    return (*rest, numbers)
