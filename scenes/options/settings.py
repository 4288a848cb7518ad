"""Settings, over the title screen or the table. Each takes effect at once."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect, Surface

from assets.backs import BACKS
from assets.deck import DECKS, Deck
from assets.felt import FELTS, felt
from game.core.cards import read_cards
from game.text.messages import Text, context_msg, msg
from scenes import theme
from scenes.core.app import App, Scene
from scenes.core.ui import Ui
from scenes.options.about import AboutDialog
from scenes.options.languages import LanguagePage
from scenes.paint import cards, shapes
from scenes.paint.cache import cached
from scenes.paint.canvas import Point
from scenes.widgets.buttons import Entry
from scenes.widgets.choices import columns, segmented, tabs, tile, toggle
from scenes.widgets.panels import dialog
from scenes.widgets.ranges import Steps, slider
from scenes.widgets.text_layout import Column

_PAGES = (context_msg("settings", "Playing"), msg("Cards and felt"), msg("Language"))
_SWITCHES: tuple[tuple[str, Text, Text], ...] = (
    ("muted", context_msg("setting", "Mute"), ""),
    ("reduced_motion", msg("Reduced motion"), ""),
    ("full_screen", msg("Full screen"), ""),
    ("rivals_speak", msg("Rivals speak"), ""),
)
_ASSISTS: tuple[tuple[str, Text, Text], ...] = (
    ("call_glow", msg("Light up Pay Me!"), msg("The button glows when you can go out.")),
    ("confirm_call", msg("Ask before calling"), msg("Pay Me! shows your melds first.")),
    ("auto_forced", msg("Make forced moves"), msg("In the chip games, when there is no choice.")),
)
_TITLES = {
    "deck": context_msg("setting", "Deck"),
    "back": context_msg("setting", "Back"),
    "felt": context_msg("setting", "Felt"),
    "speed": context_msg("setting", "Speed"),
    "text_size": context_msg("setting", "Text size"),
}
_OPTIONS = {
    "deck": {
        "classic": context_msg("deck", "Classic"),
        "four-colour": context_msg("deck", "Four-colour"),
        "large-index": context_msg("deck", "Large index"),
    },
    "back": {
        "ruby": context_msg("card back", "Ruby"),
        "midnight": context_msg("card back", "Midnight"),
        "peacock": context_msg("card back", "Peacock"),
        "amethyst": context_msg("card back", "Amethyst"),
    },
    "felt": {
        "green": context_msg("felt", "Green"),
        "blue": context_msg("felt", "Blue"),
        "burgundy": context_msg("felt", "Burgundy"),
        "charcoal": context_msg("felt", "Charcoal"),
    },
    "speed": {
        "relaxed": context_msg("speed", "Relaxed"),
        "normal": context_msg("speed", "Normal"),
        "brisk": context_msg("speed", "Brisk"),
        "instant": context_msg("speed", "Instant"),
    },
    "text_size": {
        "normal": context_msg("text size", "Normal"),
        "large": context_msg("text size", "Large"),
        "largest": context_msg("text size", "Largest"),
    },
}
_VOLUME_STEP = 5
_WIDTH, _HEIGHT, _LABEL = 860, 462, 150


@cached
def _swatch(name: str, size: tuple[int, int], radius: int) -> Surface:
    swatch = Surface(size, pygame.SRCALPHA)
    swatch.blit(felt(name, size), (0, 0))
    mask = shapes.box(size, radius, "#ffffff", "#ffffff", 0)
    swatch.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return swatch


class SettingsDialog(Scene):
    overlay = is_menu = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus, self._page = f"text_size:{app.settings.text_size}", 0
        self._languages = LanguagePage(app)

    def draw(self, ui: Ui) -> None:
        room = dialog(ui, msg("Settings"), _WIDTH, _HEIGHT)
        keys = (
            context_msg("gamepad", "Buttons") if ui.device == "gamepad" else context_msg("keyboard", "Keys")
        )
        pages, *places = (
            FRect(room.left + left, room.top, width, 44) for left, width in ((0, 520), (530, 160), (700, 160))
        )
        tabs(ui, pages, _PAGES, self._page, self._turn_to)
        Entry("keys", keys, self.app.list_keys, "keyboard").draw(ui, places[0], "quiet")
        about = Entry("about", context_msg("button", "About"), self.app.opens(AboutDialog), "star")
        about.draw(ui, places[1], "quiet")
        column = Column(ui, FRect(room.left, room.top + 60, room.width, room.height - 60))
        if self._page == 0:
            self._draw_play(ui, column)
            return
        if self._page == 2:
            self._languages.draw(ui, column)
            return
        cloth = self.app.settings.felt if self.app.settings.felt in FELTS else FELTS[0]
        self._draw_looks(ui, column.take(134, 10), "deck", DECKS, ui.look.deck, _deck)
        self._draw_looks(ui, column.take(134, 10), "back", BACKS, ui.look.back, _back)
        self._draw_looks(ui, column.rest, "felt", FELTS, cloth, _felt)

    def _turn_to(self, page: int) -> None:
        self._page, self.focus = page, f"tab:{page}"

    def _change(self, setting: str, value: object) -> None:
        self.app.change_settings(**{setting: value})

    def _draw_looks(
        self,
        ui: Ui,
        area: FRect,
        setting: str,
        names: Sequence[str],
        chosen: str,
        preview: Callable[[Ui, str, Point], None],
    ) -> None:
        places = columns(_beside(ui, area, _TITLES[setting]), len(names))
        for name, place in zip(names, places, strict=True):
            tile(ui, f"{setting}:{name}", place, partial(self._change, setting, name), name == chosen)
            preview(ui, name, (place.centerx, place.centery - 15))
            label = _OPTIONS[setting][name]
            ui.text(label, (place.centerx, place.bottom - 21), theme.STRONG, "centre", place.width - 8)

    def _draw_play(self, ui: Ui, column: Column) -> None:
        settings = self.app.settings
        for setting, names in (("text_size", theme.TEXT_SCALES), ("speed", theme.SPEEDS)):
            options = [(name, _OPTIONS[setting][name]) for name in names]
            place, change = _beside(ui, column.take(44, 8), _TITLES[setting]), partial(self._change, setting)
            segmented(
                ui,
                setting,
                place,
                options,
                getattr(settings, setting),
                change,
                theme.STRONG,
                _TITLES[setting],
            )
        reading = (
            context_msg("setting", "Muted")
            if settings.muted
            else context_msg("volume", "{percent}%", percent=settings.volume)
        )
        volume = Steps(
            100 // _VOLUME_STEP + 1, settings.volume // _VOLUME_STEP, reading, self._set_volume, msg("Volume")
        )
        slider(ui, "volume", _beside(ui, column.take(44, 20), msg("Volume")), volume)
        left, right = column.rest.move_to(width=300), column.rest.move_to(width=550).move(310, 0)
        for area, switches in ((left, _SWITCHES), (right, _ASSISTS)):
            height = area.height / len(switches)
            for row, (setting, label, note) in enumerate(switches):
                place = FRect(area.left, area.top + height * row, area.width, height - 10)
                ui.button_face(place, theme.TILE)
                place = place.inflate(-12, -8)
                toggle(
                    ui,
                    setting,
                    place,
                    label,
                    getattr(settings, setting),
                    partial(self._change, setting),
                    note,
                )

    def _set_volume(self, step: int) -> None:
        if step * _VOLUME_STEP != self.app.settings.volume:
            self.app.change_settings(volume=step * _VOLUME_STEP, muted=False)
            self.app.play_sound("chip")


def _beside(ui: Ui, area: FRect, label: Text) -> FRect:
    """Writes `label` at the left of `area`, and returns the rest."""
    ui.text(label, (area.left + 8, area.centery), theme.STRONG, width=_LABEL - 16)
    return FRect(area.left + _LABEL, area.top, area.width - _LABEL, area.height)


def _deck(ui: Ui, name: str, centre: Point) -> None:
    deck: Deck = next(each for each in DECKS if each == name)
    for place, card in enumerate(read_cards("7C TD QH")):
        sample = cards.Design(card, ui.px(80), ui.look._replace(deck=deck))
        ui.image(cards.painter.picture(sample), (centre[0] + 22 * (place - 1), centre[1]))


def _back(ui: Ui, name: str, centre: Point) -> None:
    ui.card(None, centre, 80, look=ui.look._replace(back=name))


def _felt(ui: Ui, name: str, centre: Point) -> None:
    ui.image(_swatch(name, (ui.px(64), ui.px(50)), ui.px(6)), centre)
