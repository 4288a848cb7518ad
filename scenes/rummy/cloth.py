"""What is printed on the cloth of the rummy table: the wilds, at the top and in the middle."""

from collections import Counter
from functools import lru_cache

from pygame import FRect

from assets.deck import ASPECT
from assets.inks import PLUM
from game.core.cards import JOKER, Cards, rank_label, rank_plural
from game.rummy.captions import wilds_heading
from game.rummy.rules import RoundRules, RummyRules
from game.rummy.view import RummyView
from game.text.messages import Text, context_msg, joined, msg, plural_msg, sentences
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.reuse import reused
from scenes.table.slots import Pose, Slot, draw_still
from scenes.widgets.panels import draw_note

_COPIES = 24  # the width of a note such as "×2"
_AFTER_TITLE, _STEP, _TOKEN = 196, 21, 30
_RANK = theme.PRINTED.sized(16)
_OTHER_RANK = theme.PRINTED.sized(13).tinted(theme.FAINT)  # wild in another round
_RUN_OF_FIVE = msg("With five cards, only a run of five lets you call: a set stops at four.")


def draw_wild_track(ui: Ui, bar: FRect, view: RummyView) -> None:
    """Every round's wild rank in a row, with a counter on this round's."""
    area = FRect(bar.left + _AFTER_TITLE, bar.top, _STEP * len(_ranks(view.rules)) + 170, bar.height)
    _draw_track(ui, area, view.round_rules)
    ui.add(Target("wilds", area, focusable=False))  # for the tutorial to point at


@lru_cache(maxsize=2)
def _ranks(rules: RummyRules) -> tuple[int, ...]:
    return tuple(dict.fromkeys(each.wild_rank for each in rules.schedule))


@reused
def _draw_track(ui: Ui, area: FRect, rules: RoundRules) -> None:
    x, y = area.left + 44, area.centery
    ui.text(
        context_msg("heading over the wild ranks", "Wild"), (x - 6, y), _RANK._replace(face="italic"), "right"
    )
    for rank in _ranks(rules.house):
        now = rank == rules.wild_rank
        step = _TOKEN + 10 if now else _STEP
        at, x = (x + step / 2, y), x + step
        if now:
            ui.box(around(at, _TOKEN, _TOKEN), PLUM, _TOKEN / 2, theme.IVORY, 2)
        ui.text(
            rank_label(rank), at, theme.Style("bold", 18, theme.IVORY) if now else _OTHER_RANK, "centre", 21
        )
    if others := [
        rank_plural(rank)
        if rank == JOKER.rank
        else context_msg("cards of one rank", "{index}s", index=rank_label(rank))
        for rank in rules.wild_ranks[1:]
    ]:
        ui.text(joined(" ", ["+", joined(", ", others)]), (x + 8, y), _RANK.tinted(theme.CREAM))


def draw_legend(ui: Ui, area: FRect, view: RummyView) -> None:
    """Under the piles, where the caller's melds will be."""
    doubles = msg("Scores count double.") if view.counts_double(view.round) else None
    total = view.rules.ends_at
    ends = msg("The match ends when a total reaches {total}.", total=total) if total else None
    footnote = _RUN_OF_FIVE if view.only_a_run_goes_out else sentences(doubles, ends)
    _draw_legend(ui, area, ui.word(wilds_heading(view)).upper(), footnote)


@reused
def _draw_legend(ui: Ui, area: FRect, text: Text, footnote: Text) -> None:
    y = area.top + 28
    words = ui.text(text, (area.centerx, y), theme.PRINTED, "centre", area.width - 40)
    for side in (-1, 1):
        ui.icon("star", (area.centerx + side * (words.width / 2 + 16), y), 11, theme.PRINT)
    if footnote:
        ui.text(footnote, (area.centerx, y + 24), theme.Style("italic", 15), "centre", area.width)


@reused
def draw_helpful_cards(ui: Ui, area: FRect, cards: Cards, rules: RoundRules) -> None:
    """The unseen cards that a hint counts. The wilds are one heap, since any of them does the same."""
    plain = Counter(card for card in cards if not rules.is_wild(card))
    wilds = [card for card in cards if rules.is_wild(card)]
    heaps = [*plain.items(), *((card, len(wilds)) for card in wilds[:1])]
    height = round(min(72, area.height - 46))
    step = min(height * ASPECT + 4, (area.width - height * 1.4) / len(heaps))
    ui.text(
        msg("UNSEEN CARDS THAT WOULD HELP"), (area.centerx, area.top + 2), theme.PRINTED.sized(12), "centre"
    )
    for number, (card, copies) in enumerate(heaps):
        x, wild = area.centerx + step * (number - (len(heaps) - 1) / 2), rules.is_wild(card)
        pose = Pose(x + 18 if wild else x, area.top + 12 + height / 2, height)
        draw_still(ui, [Slot("helpful", card, pose, wild=wild, large_index=True)])
        foot = pose.area.bottom - 7
        if wild:
            draw_note(ui, (pose.x + 12, foot), plural_msg("{count} wild", "{count} wilds", copies), 66)
        elif copies > 1 and step >= _COPIES:  # closer than that, the notes would cover each other
            draw_note(ui, (pose.area.left + min(step, pose.area.width) / 2, foot), f"×{copies}", step)
