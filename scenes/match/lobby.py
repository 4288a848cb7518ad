"""The code that phones scan, and who is holding which seat."""

from functools import partial
from typing import Literal

from pygame import FRect

from game.hosting.host import AnyHost
from game.players.sitting import HUMAN, Sharing
from game.seat.question import Ask
from game.seat.spoken import titled
from game.seat.together import before_the_deal
from game.text.messages import Text, context_msg, msg, plural_msg
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.code import code_image
from scenes.match.phones import Phones
from scenes.options.lineup import remember_lineup
from scenes.options.sharing import SHARING_TITLES
from scenes.widgets.buttons import button, button_width, row
from scenes.widgets.captions import level_title
from scenes.widgets.panels import page, paper
from scenes.widgets.question import Question
from scenes.widgets.scroll import Scroll, ScrollingText
from scenes.widgets.text_layout import Column, line_height

EXPLAINED = "phones"  # among the things that are shown once
_PUBLIC_WIFI = msg(
    "Windows 11 may mark your Wi-Fi as Public, which shuts phones out. "
    "In Settings, Network & internet, Wi-Fi, open your network and choose Private."
)
_BEFORE = (
    msg("Each person scans a code, and takes part on their own phone. It needs no app, account or internet."),
    msg("The phones must be on the same Wi-Fi as this computer."),
    msg("The computer may now ask whether Pay Me can accept connections. Allow it, for private networks."),
    _PUBLIC_WIFI,
    msg("The link is not encrypted, so use it at home and not on a public network."),
)
_NO_PHONE_YET = msg(
    "No phone has got through yet. Check that it is on the same Wi-Fi, not a guest one; that no VPN is on; "
    "and that this computer’s firewall allows Pay Me."
)
_HOW = msg("Point your phone’s camera at the code, and open the link.")
_WITHOUT_PHONES: tuple[Literal["pass", "open"], ...] = ("pass", "open")
_ADVICE_AFTER = 20


class _BeforeTheDeal(Question):
    def __init__(self, app: App, host: AnyHost, ask: Ask) -> None:
        super().__init__(app, ask.title, ask.text, ask.answers)
        self._host = host

    def update(self, seconds: float) -> None:
        if self._host.public.round:  # the phones have dealt meanwhile
            self.app.pop()


class Lobby(Scene):
    def __init__(self, app: App, phones: Phones, closes_itself: bool = False) -> None:
        """If it `closes_itself`, that is once the cards are dealt and every phone is here."""
        super().__init__(app)
        self.phones, self.host, self._closes_itself = phones, phones.host, closes_itself
        self._dealt, self._shows_advice = bool(self.host.public.round), False
        self._notice, self._seats = ScrollingText("notice"), Scroll("seats")
        if phones.room is None and EXPLAINED in app.settings.seen:
            phones.open()

    def update(self, seconds: float) -> None:
        room, sitting = self.phones.room, self.host.sitting
        shows_advice = (
            room is not None and not room.server.visited and self.app.now - self.phones.since > _ADVICE_AFTER
        )
        if shows_advice != self._shows_advice:
            self._shows_advice = shows_advice
            self.app.refresh()
        all_back = self._closes_itself and room and sitting.on_phones and not room.away
        if self.host.public.round and (all_back or not self._dealt):
            self._go_on()
        else:
            self.phones.ask_about_request()

    def back(self) -> None:
        if self._dealt:
            self.app.pop()
        else:
            self.app.switch(None)

    def draw(self, ui: Ui) -> None:
        area = page(ui, msg("Play on your phones"))
        body = FRect(area.topleft, (area.width, area.height - 60))
        foot = FRect(area.left, area.bottom - 48, area.width, 48)
        if self.phones.room is None:
            self._draw_notice(ui, body.inflate(-60, -10), foot)
            return
        code = FRect(body.topleft, (400, body.height))
        with paper(ui, code):
            self._draw_code(ui, code, self.phones.room.server.link)
        with paper(ui, seats := FRect(code.right + 12, body.top, body.right - code.right - 12, body.height)):
            self._draw_seats(ui, seats.inflate(-28, -16), self.phones.room.away)
        label = msg("Play on") if self._dealt else context_msg("button", "Deal")
        main = FRect(foot.right - 190, foot.top, 190, foot.height)
        if self.host.sitting.real_cards:
            label = msg("To the pad")
        button(ui, main, label, self._deal, "primary", key="deal", default=True, style=theme.HEADING)
        label = msg("Play without phones")
        left = FRect(foot.left, foot.centery - 19, button_width(ui, label), theme.BUTTON_HEIGHT)
        button(ui, left, label, partial(self._share, "pass"), key="sharing:pass")
        if self.phones.addresses[1:]:
            label = msg("Try another address")
            place = FRect(left.right + theme.GAP, left.top, button_width(ui, label), left.height)
            button(ui, place, label, self.phones.try_another_address, key="address")

    def _draw_notice(self, ui: Ui, area: FRect, foot: FRect) -> None:
        problem = self.phones.problem
        with paper(ui, area):
            title = msg("Phones cannot be used just now") if problem else msg("Before the code appears")
            ui.text(title, (area.centerx, area.top + 40), theme.TITLE.sized(26), "centre")
            texts = (problem, msg("You can try again, or share this screen instead.")) if problem else _BEFORE
            style = theme.BODY.sized(19)
            words = FRect(area.left + 30, area.top + 72, area.width - 50, area.height - 84)
            self._notice.draw(ui, words, [(line, style) for text in texts for line in (text, "")][:-1])
        *others, main = row(foot.centerx, foot.top, [220] * (len(_WITHOUT_PHONES) + 1), foot.height)
        if self.host.sitting.real_cards:
            without = partial(self._share, "pass")
            button(ui, others[0].union(others[-1]), msg("Play without phones"), without, key="sharing:pass")
        else:
            for way, place in zip(_WITHOUT_PHONES, others, strict=True):
                button(ui, place, SHARING_TITLES[way], partial(self._share, way), key=f"sharing:{way}")
        button(
            ui,
            main,
            msg("Try again") if problem else msg("Show the code"),
            self._start,
            "primary",
            key="listen",
            default=True,
        )

    def _draw_code(self, ui: Ui, area: FRect, link: str) -> None:
        column = Column(ui, area.inflate(-24, -20), "centre")
        address, _, key = link.partition("#")
        if self._shows_advice:
            advice = [(_NO_PHONE_YET, theme.LABEL.tinted(theme.BAD)), (_PUBLIC_WIFI, theme.LABEL)]
            self._notice.draw(ui, column.take_last(column.rest.height * 0.36, 6), advice)
        else:
            column.write_last(_HOW, theme.BODY, 6)
        for text, style in ((f"#{key}", theme.CAPTION), (address, theme.STRONG)):
            line = column.take_last(line_height(ui, style))
            ui.text(text, line.center, style, "centre", line.width)
        ui.image(code_image(link, ui.px(min(column.rest.size) - 4)), column.rest.center)

    def _draw_seats(self, ui: Ui, area: FRect, away: frozenset[int]) -> None:
        column = Column(ui, area, "centre")
        text: Text = msg("On the phone, pick your name or type a new one.")
        if joining := self.host.snapshot(None).waiting.joining:
            text = plural_msg("Someone is choosing a name…", "{count} people are choosing names…", joining)
        elif self._dealt:
            text = msg("A new phone scans the code and picks its seat. You agree here.")
        column.write_last(msg("The link is not encrypted: it is for a home network."), theme.NOTE, 2)
        column.write_last(text, theme.NOTE, 6)
        count, height = len(self.host.sitting.players), line_height(ui, theme.STRONG, theme.CAPTION) + 8
        self._seats.draw(ui, column.rest, count, height, partial(self._draw_seat, ui, away), stretch=1.3)

    def _draw_seat(self, ui: Ui, away: frozenset[int], seat: int, line: FRect) -> None:
        sitting = self.host.sitting
        player, on_phone = sitting.players[seat], seat in sitting.on_phones
        icon, note, colour = "person", msg("No phone yet: uses the curtain"), theme.MUTED
        if sitting.real_cards and not on_phone:
            note = msg("No phone")
        elif player.level != HUMAN:
            icon, note = "computer", level_title(player.level)
        elif on_phone:
            icon, note, colour = (
                ("warning", context_msg("phone", "Away"), theme.BAD)
                if seat in away
                else ("phone", msg("On a phone"), theme.GOOD)
            )
        ui.rule(line.left, line.right, line.bottom)
        ui.emblem(player.emblem, (line.left + 20, line.centery), 38)
        right = line.right
        use_curtain = msg("No phone") if sitting.real_cards else context_msg("sharing", "Curtain")
        if on_phone:
            right -= button_width(ui, use_curtain, style=theme.LABEL)
            place, release = FRect(right, line.centery - 17, line.right - right, 34), self.host.give_phone
            press, name = partial(release, seat, None), titled(player.shown_name, [use_curtain])
            button(ui, place, use_curtain, press, key=f"curtain {seat}", style=theme.LABEL, name=name)
        elif not self._dealt and len(sitting.players) > self.host.public.rules.fewest_seats:
            right -= 34
            place, remove = FRect(right, line.centery - 17, 34, 34), partial(self._remove, seat)
            name = titled(player.shown_name, [msg("Remove")])
            button(ui, place, "", remove, "quiet", key=f"remove {seat}", icon="cross", name=name)
        else:
            ui.add(Target(f"seat {seat}", line))  # the focus must be able to rest here, to scroll past
        above = line.centery - line_height(ui, theme.CAPTION) / 2
        below = line.centery + line_height(ui, theme.STRONG) / 2
        ui.text(player.shown_name, (line.left + 48, above), theme.STRONG, width=right - line.left - 52)
        ui.icon(icon, (line.left + 55, below), 14, colour)
        ui.text(note, (line.left + 67, below), theme.CAPTION.tinted(colour))

    def _start(self) -> None:
        self.app.mark_seen(EXPLAINED)
        self.phones.open()

    def _remove(self, seat: int) -> None:
        players = self.host.sitting.players
        if not self.host.public.round and seat < len(players):
            self.host.reseat(players[:seat] + players[seat + 1 :])

    def _share(self, way: Sharing) -> None:
        self.host.share(way)
        if not self.host.sitting.real_cards:
            self.app.change_settings(phones=False, sharing=way)
        self.app.pop()

    def _deal(self) -> None:
        if self._dealt or (ask := before_the_deal(self.host, self._go_on)) is None:
            self._go_on()
        else:
            self.app.push(_BeforeTheDeal(self.app, self.host, ask))

    def _go_on(self) -> None:
        if not self._dealt:
            remember_lineup(self.app, self.host.sitting.players)
        self.app.pop()
