"""The half of a table that draws: the seat's description, and everyone round the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.catalog.titles import match_title
from game.core.cards import Card
from game.core.interface import V
from game.hosting.host import Host
from game.hosting.snapshot import Snapshot
from game.seat import spoken
from game.seat.description import Description
from game.text.messages import Text, msg
from scenes import theme
from scenes.controls.targets import Do, Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.help import HelpDialog
from scenes.rules.book import Rulebook
from scenes.table.announcer import Tone, draw_headline, draw_turn, room_for_words
from scenes.table.buttons import HURRY, draw_bar, draw_onward, draw_tools
from scenes.table.close_up import CloseUp, CloseUpCards
from scenes.table.count import Count
from scenes.table.follower import HostFollower
from scenes.table.last_move import LastMove, draw_last_move
from scenes.table.layout import Layout, table_layout, television_layout
from scenes.table.narration import Query, pile_names
from scenes.table.round_end import FinalHand, RoundEnd
from scenes.table.seats import AtSeat, Seats
from scenes.table.sheets import Log, ScoreSheet
from scenes.table.table_mode import TableMode
from scenes.widgets.buttons import Entry


class TableScene(HostFollower[V]):
    """A game's own table adds its cards and buttons."""

    layout: Layout  # as last drawn
    description: Description  # as last drawn
    hand_height = 138
    most_actions = 1  # in one move

    def __init__(self, app: App, host: Host[V], mode: TableMode) -> None:
        self.close_up = CloseUp()
        self._last_seats: Seats | None = None
        super().__init__(app, host, mode)

    # What a game's table provides.

    def draw_game(self, ui: Ui, seats: Seats) -> dict[str, CloseUpCards]:
        """Returns whatever else can be pointed at for a close look, by the keys of its targets."""
        raise NotImplementedError

    def at_seat(self, seat: int, score: int) -> AtSeat:
        raise NotImplementedError

    def final_hand(self, seat: int) -> FinalHand:
        raise NotImplementedError

    def last_move(self) -> LastMove | None:
        raise NotImplementedError

    def draw_subtitle(self, ui: Ui, area: FRect) -> None:
        """In the bar along the top."""

    def draw_count(self, ui: Ui, end: RoundEnd) -> None:
        end.draw(self.sprites, self.winner)

    def queries(self) -> list[Query]:
        """The keys that ask about the middle of the table."""

        def piles() -> list[Text]:
            return [*pile_names(self.places_aloud()), self.description.subtitle]

        return [Query("2", msg("Speak the piles"), piles)]

    def describe(self) -> Description:
        self.seat.pointed_at = None if self.app.device == "mouse" else self.focus
        return self.seat.describe()

    def dealing_prompt(self) -> Text:
        return "" if self.announcer.has_banner else msg("Dealing…")

    def own_layout(self, layout: Layout) -> Layout:
        """For a game, or a moment in it, that needs the room shared out differently."""
        return layout

    def clear_of(self, layout: Layout, said: FRect) -> Layout:
        """Making way for an explanation of several lines."""
        return layout._replace(prompt=layout.prompt.union(said))

    @property
    def uses_corners(self) -> bool:
        return not self.mode.keeps_score

    @property
    def middle_is_full(self) -> bool:
        """Or else all that lies there can be pressed, and the rest is bare cloth."""
        return True

    def is_wild(self, card: Card) -> bool:
        return False

    def needs_curtain(self) -> bool:
        return True

    def shown_scores(self) -> tuple[int, ...]:
        """As far as the count has got."""
        return self.count.so_far(self.view) if self.count else self.view.scores

    # How the table is laid.

    @property
    def is_television(self) -> bool:
        """Whether nobody is playing at this screen just now, so that the table has all the room."""
        return self.has_phones and self.view.seat is None and self.curtain.waiting_for is None

    @property
    def round_table(self) -> tuple[int, ...]:
        """The seats that are not the near one. At a shared screen that is all, so that no place moves."""
        seat, seats = self.view.seat, self.view.seats
        if self.seat.is_shared or seat is None:
            return tuple(range(seats))
        return tuple((seat + step) % seats for step in range(1, seats))

    @property
    def hand_is_bare(self) -> bool:
        """Whether the near seat has gone out, and left room for a ribbon."""
        return self.winner is not None and self.winner == self.view.seat

    # The table's own buttons.

    def back(self) -> None:
        if self.curtain.holds_up_play:
            self.curtain.offer(*(self.curtain.queue if self.curtain.browsing else ()))
        else:
            self.curtain.hide()
            self.mode.open_menu()

    def _go_on(self) -> None:
        """From the end of a round: one press hurries the count, and one more deals."""
        if self.count and not self.count.done:
            self.hurry()
        elif self.mode.onward(self.view)[1]:
            self.mode.finish()
        else:
            self.deal()

    def _open(self, screen: Callable[[App, Snapshot[V]], Scene]) -> None:
        """Show something that everyone may lean in to read, so the hand goes down first."""
        self.curtain.put_down()
        self.app.push(screen(self.app, self.snapshot))

    # Drawing.

    def draw(self, ui: Ui) -> None:
        self.catch_up()  # a dialog above may have changed who may look
        self.description = self.describe()
        layout = self.own_layout(self._usual_layout(ui))
        said = room_for_words(ui, layout.prompt, self._prompt(), self.description.advice)
        self.layout = self.clear_of(layout, said) if said.top < layout.prompt.top else layout
        waits = self.snapshot.waits_for_person and not self.dealing
        press = self.announcer.clear_banner if waits else self.hurry
        ui.add(Target("table", ui.area, press, focusable=False, repeats=True))
        if self.count and self.count.begun:
            with ui.unspoken():
                self._draw_round_end(ui, self.count)
            self.mode.draw(ui)
        else:
            self._draw_play(ui, press, "urgent" if waits else "quiet")
        scores = Query("4", msg("Speak the scores"), self._scores_in_words)
        self.narration.offer(ui, self.seat, [*self.queries(), scores])

    def _scores_in_words(self) -> list[Text]:
        seats, names = self._seats_drawn().seats, self.snapshot.names
        return [spoken.titled(name, [*at.about, at.note]) for name, at in zip(names, seats, strict=True)]

    def _usual_layout(self, ui: Ui) -> Layout:
        size, scale = ui.area.size, ui.pen.text_scale
        if self.has_phones:
            return television_layout(
                size, self.view.seats, 0 if self.is_television else self.hand_height, scale
            )
        layout = table_layout(size, self.round_table, self.hand_height, scale, self.uses_corners)
        left, middle = self.mode.free_cloth(layout).left, layout.middle
        return layout.right_of(left) if left > middle.left else layout

    def _draw_play(self, ui: Ui, press: Do, tone: Tone) -> None:
        seats = self._seats_drawn()
        # A computer player's prompts would only talk over its moves.
        is_awaited = self.snapshot.waits_for_person or self.seat.why_no_move or not self.view.round
        ui.speak(self.description.advice or (self._prompt() if is_awaited and not self.dealing else ""))
        with ui.unspoken():
            close_ups, said = self._draw_table(ui, seats, press, tone)
        self.mode.draw(ui)
        with ui.unspoken():
            self._draw_speech(ui, seats, said)
            self.close_up.draw(ui, close_ups, self.is_wild, said)

    def _draw_table(
        self, ui: Ui, seats: Seats, press: Do, tone: Tone
    ) -> tuple[dict[str, CloseUpCards], FRect]:
        """Returns what can be looked at closely, and the room that the prompt takes."""
        layout, players = self.layout, self.snapshot.sitting.players
        if not self.view.round:  # so that Enter hurries the cut, and opens nothing
            ui.add(Target("wait", layout.prompt, self.hurry, default=True, ring=None, label=HURRY))
        seats.draw_under(ui)
        subtitle = self._draw_bar(ui)
        if self.view.round:
            self.draw_subtitle(ui, subtitle)
        if not self.is_television:
            self.curtain.draw(
                ui, layout.hand, self.snapshot, self.needs_curtain(), self.hurry if self.dealing else None
            )
        if layout.last_move and not self.dealing and (move := self.last_move()):
            draw_last_move(ui, layout.last_move, players[move.seat], move, self.most_actions, self.moved_at)
        close_ups = seats.close_ups(ui, press)
        close_ups |= self.draw_game(ui, seats)
        if self.count:
            self._draw_onward(ui, self.count)
        prompt, advice, turn = self._prompt(), self.description.advice, self.view.turn
        if self.is_television and not (advice or self.announcer.has_remark):
            draw_turn(ui, layout.prompt, None if turn is None or self.dealing else players[turn], prompt)
            prompt = ""
        said = self.announcer.draw(ui, layout, prompt, advice, tone, self.hand_is_bare)
        seats.draw_reactions(ui, self.reactions.since)
        return close_ups, said

    def _draw_speech(self, ui: Ui, seats: Seats, said: FRect) -> None:
        if not (remark := self.speech.remark) or self.dealing:
            return
        ui.speak(spoken.titled(self.snapshot.names[remark.seat], [remark.line]))
        layout, everyone = self.layout, range(self.view.seats)
        taken = [target.area for target in ui.targets if target.key != "table"]
        taken += [said, layout.hand, *(seats.place(seat).name for seat in everyone)]
        taken += [pose.area for seat in everyone for pose in seats.poses(seat)]
        taken += [place.close_by for seat, place in layout.seats.items() if seats.seats[seat].beside]
        if self.announcer.has_banner or self.middle_is_full:
            taken += filter(None, [layout.middle, layout.corner, layout.aside, layout.last_move])
        self.speech.draw(ui, seats.place(remark.seat).name, layout.cloth, taken)

    def _draw_round_end(self, ui: Ui, count: Count) -> None:
        layout, hands = self.layout, [self.final_hand(seat) for seat in range(self.view.seats)]
        ui.darken(theme.AFTER_CALL)
        self._draw_bar(ui)
        ui.wood(layout.button_bar)
        free = self._draw_onward(ui, count)
        draw_headline(ui, free, self.description.advice or self.seat.round_summary())
        self.draw_count(
            ui, RoundEnd(ui, self.mode.free_cloth(layout), self.snapshot, count, hands, self.is_wild)
        )
        self.announcer.draw_remark(ui, layout.cloth)
        ui.speak(*(spoken.round_score(self.snapshot, at) for at in range(len(hands)) if count.written(at)))
        ui.speak(self.mode.onward(self.view)[0] if count.done else "")

    def _draw_onward(self, ui: Ui, count: Count) -> FRect:
        """Returns the room that is left on the ledge."""
        row = self.layout.buttons
        label = self.mode.onward(self.view)[0] if count.done else msg("Skip the count")
        right = draw_onward(ui, row, label, self._go_on, partial(self.mode.open_review, self.view.round - 1))
        left = draw_tools(ui, row, self.description, self.press, ("undo",))
        return FRect(left + 6, row.top, right - left - 18, row.height)

    def draw_assists(self, ui: Ui, *others: str) -> float:
        """Those `others` of the seat's tools, Undo, Hint, and Hide or Look. Returns where they end."""
        row, curtain, description = self.layout.buttons, self.curtain, self.description
        keys = (*others, "undo", "hint")
        if self.is_television:
            keys = ("undo",) if (undo := description.button("undo")) and not undo.refusal else ()
        left = draw_tools(ui, row, description, self.press, keys)
        if curtain.in_use and self.view.seat is not None:
            return curtain.draw_hide(ui, FRect(left, row.top, 0, row.height))
        if curtain.in_use and not self.dealing:
            curtain.draw_looks(ui, self._seats_drawn(), row if self.is_television else None)
        return left

    def _draw_bar(self, ui: Ui) -> FRect:
        """Returns the room that is left in it."""
        sitting, entries = self.snapshot.sitting, []
        rules = partial(
            self._open, lambda app, shot: Rulebook(app, shot.view.rules, match_title(shot.sitting))
        )
        ui.shortcut(("f1",), msg("Rules in pictures"), rules)
        if self.has_phones:
            entries.append(Entry("phones", msg("Phones"), self.mode.open_phones, "phone"))
        if self.description.help:  # one screen serves everyone, so its dialog has a row for each person
            people = [sitting.players[seat] for seat in sitting.owners]
            choose = self.app.opens(HelpDialog, people, self.seat.help_levels)
            entries.append(Entry("help", msg("Help"), choose, "question", ("e",)))
        if self.mode.keeps_score:
            entries.append(Entry("scores", msg("Scores"), self._open_scores, "chart", ("c",)))
        entries.append(Entry("log", msg("Log"), partial(self._open, Log), "book", ("l",)))
        entries.append(self.mode.way_out or Entry("menu", msg("Menu"), self.back, "menu", ("m", "pad start")))
        return draw_bar(ui, self.layout.bar, self.mode.heading(self.view), *entries)

    def _open_scores(self) -> None:
        """The sheet has every score, so the count need not go on."""
        if self.count:
            self.hurry()
        self._open(ScoreSheet)

    def _seats_drawn(self) -> Seats:
        """The same one for as long as nothing changes, since it remembers where its cards go."""
        view, scores = self.view, self.shown_scores()
        seats = Seats(
            snapshot=self.snapshot,
            layout=self.layout,
            seats=[self.at_seat(seat, scores[seat]) for seat in range(view.seats)],
            winner=self.winner,
            shouts=not (self.hand_is_bare and self.announcer.has_banner),
            won_at=self.won_at,
            is_wild=self.is_wild,
        )
        if self._last_seats is None or seats != self._last_seats:
            self._last_seats = seats
        return self._last_seats

    def _prompt(self) -> Text:
        """The seat's own, unless the cut, the deal, the count or the curtain is what people are watching."""
        view, names = self.view, self.snapshot.names
        if view.round == 0:
            return view.cut.tell(names)
        if self.count:
            return ""
        if self.curtain.browsing and view.seat is not None:
            return msg("{name} is having a look. Hide the cards to go on", name=names[view.seat])
        if self.dealing and view.turn is not None:
            return self.dealing_prompt()
        if self.curtain.queue:
            return msg("{name} may have a look", name=names[self.curtain.queue[0]])
        return self.description.prompt
