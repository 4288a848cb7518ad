"""The code that phones scan, and who is holding which seat."""

from functools import partial

from pygame import FRect

from game.hosting.host import AnyHost
from game.players.sitting import HUMAN, Sharing
from game.seat.question import Ask
from game.seat.together import before_the_deal
from game.text.messages import Text, context_msg, msg, plural_msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.match.code import code_image
from scenes.match.phones import Phones
from scenes.options.lineup import remember_lineup
from scenes.options.sharing import SHARING_MODES
from scenes.widgets.buttons import button, row
from scenes.widgets.captions import player_title
from scenes.widgets.panels import page, paper
from scenes.widgets.question import Question

EXPLAINED = "phones"  # among the things that are shown once
_PUBLIC_WIFI = msg(
    "Windows 11 may mark your Wi-Fi as Public, which shuts phones out. "
    "In Settings, Network & internet, Wi-Fi, open your network and choose Private."
)
_BEFORE = (
    msg(
        "Each person scans a code, and holds their cards on their phone. It needs no "
        "app, account or internet."
    ),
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
_ADVICE_AFTER, _CODE, _SMALL_CODE, _ROW = 20, 300, 210, 46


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
            self.phones.put_request()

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
        label, main = (
            msg("Play on") if self._dealt else context_msg("button", "Deal"),
            FRect(foot.right - 190, foot.top, 190, foot.height),
        )
        button(ui, main, label, self._deal, "primary", key="deal", default=True, style=theme.HEADING)
        left = FRect(foot.left, foot.centery - 19, 190, theme.BUTTON_HEIGHT)
        button(ui, left, msg("Play without phones"), partial(self._share, "pass"), key="sharing:pass")
        if self.phones.addresses[1:]:
            button(
                ui,
                left.move(200, 0),
                msg("Try another address"),
                self.phones.try_another_address,
                key="address",
            )

    def _draw_notice(self, ui: Ui, area: FRect, foot: FRect) -> None:
        problem = self.phones.problem
        with paper(ui, area):
            title = msg("Phones cannot be used just now") if problem else msg("Before the code appears")
            ui.text(title, (area.centerx, area.top + 40), theme.TITLE.sized(26), "centre")
            top = area.top + 84
            for text in (
                (problem, msg("You can try again, or share this screen instead.")) if problem else _BEFORE
            ):
                place = FRect(area.left + 40, top, area.width - 80, 90)
                top = ui.paragraph(text, place, theme.BODY.sized(19)).bottom + 16
        *others, main = row(foot.centerx, foot.top, [170] * (len(SHARING_MODES) + 1), foot.height)
        for (way, (label, _)), place in zip(SHARING_MODES.items(), others, strict=True):
            button(ui, place, label, partial(self._share, way), key=f"sharing:{way}")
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
        size = _SMALL_CODE if self._shows_advice else _CODE
        ui.image(code_image(link, ui.px(size)), (area.centerx, area.top + 12 + size / 2))
        address, _, key = link.partition("#")
        y = area.top + size + 26
        ui.text(address, (area.centerx, y), theme.PROMPT, "centre", area.width - 20)
        ui.text(f"#{key}", (area.centerx, y + 20), theme.CAPTION, "centre", area.width - 20)
        words = FRect(area.left + 16, y + 30, area.width - 32, area.bottom - y - 34)
        if self._shows_advice:
            words.update(words.left, words.top + 4, words.width, words.height / 2 - 6)
            ui.paragraph(_NO_PHONE_YET, words, theme.LABEL.tinted(theme.BAD), middle=True)
            ui.paragraph(_PUBLIC_WIFI, words.move(0, words.height + 4), theme.LABEL, middle=True)
        else:
            ui.paragraph(_HOW, words, theme.BODY, "centre", middle=True)

    def _draw_seats(self, ui: Ui, area: FRect, away: frozenset[int]) -> None:
        sitting = self.host.sitting
        for seat, player in enumerate(sitting.players):
            line = FRect(area.left, area.top + _ROW * seat, area.width, _ROW)
            on_phone = seat in sitting.on_phones
            icon, note, colour = "person", msg("No phone yet: uses the curtain"), theme.MUTED
            if player.level != HUMAN:
                icon, note = "computer", player_title(player)
            elif on_phone:
                icon, note, colour = (
                    ("warning", context_msg("phone", "Away"), theme.BAD)
                    if seat in away
                    else ("phone", msg("On a phone"), theme.GOOD)
                )
            ui.rule(line.left, line.right, line.bottom)
            ui.emblem(player.emblem, (line.left + 20, line.centery), 38)
            ui.text(
                player.shown_name, (line.left + 48, line.centery - 9), theme.PROMPT, width=line.width - 200
            )
            ui.icon(icon, (line.left + 55, line.centery + 12), 14, colour)
            ui.text(note, (line.left + 67, line.centery + 12), theme.CAPTION.tinted(colour))
            place = FRect(line.right - 140, line.centery - 17, 140, 34)
            if on_phone:
                release = partial(self.host.give_phone, seat, None)
                button(ui, place, msg("Use the curtain"), release, key=f"curtain {seat}", style=theme.LABEL)
            elif not self._dealt and len(sitting.players) > self.host.public.rules.fewest_seats:
                button(
                    ui,
                    place,
                    msg("Remove"),
                    partial(self._remove, seat),
                    key=f"remove {seat}",
                    style=theme.LABEL,
                )
        text: Text = msg("On the phone, pick your name or type a new one.")
        if joining := self.host.snapshot(None).waiting.joining:
            text = plural_msg("Someone is choosing a name…", "{count} people are choosing names…", joining)
        elif self._dealt:
            text = msg("A new phone scans the code and picks its seat. You agree here.")
        ui.text(text, (area.centerx, area.bottom - 34), theme.NOTE, "centre", area.width)
        ui.text(
            msg("The link is not encrypted: it is for a home network."),
            (area.centerx, area.bottom - 12),
            theme.NOTE,
            "centre",
            area.width,
        )

    def _start(self) -> None:
        self.app.mark_seen(EXPLAINED)
        self.phones.open()

    def _remove(self, seat: int) -> None:
        players = self.host.sitting.players
        if not self.host.public.round and seat < len(players):
            self.host.reseat(players[:seat] + players[seat + 1 :])

    def _share(self, way: Sharing) -> None:
        self.host.share(way)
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
