"""What is printed on the cloth of the rummy table: the wilds, a footnote, and a hint’s cards."""

from collections import Counter

from pygame import FRect

from assets.deck import ASPECT
from assets.inks import PLUM
from game.core.cards import JOKER, Cards, rank_label, rank_plural
from game.rummy.captions import wilds_heading
from game.rummy.rules import RoundRules
from game.rummy.view import RummyView
from game.text.messages import joined, msg, plural_msg, sentences
from scenes import theme
from scenes.controls.targets import Target
from scenes.core.ui import Ui
from scenes.paint.canvas import around
from scenes.paint.reuse import reused
from scenes.table.slots import Pose, Slot, draw_still
from scenes.widgets.panels import draw_note, note_width
from scenes.widgets.text_layout import first_to_fit

_COPIES = 24  # the width of a note such as "×2"
_LEAST_HELPFUL = 40
_WILDS = theme.Style("semibold", 18, theme.IVORY)
_RUN_OF_FIVE = msg("With five cards, only a run of five lets you call: a set stops at four.")


def draw_wilds(ui: Ui, room: FRect, view: RummyView) -> None:
    """In words, or where those do not fit, as the cards' own indices."""
    ranks = view.round_rules.wild_ranks
    indices = joined(", ", [rank_plural(rank) if rank == JOKER.rank else rank_label(rank) for rank in ranks])
    ways = (wilds_heading(view), msg("Wild: {ranks}", ranks=indices), indices)
    text = first_to_fit(ui, ways, _WILDS, room.width - 36)
    ui.box(around((room.left + 14, room.centery), 28, 28), PLUM, 14, theme.IVORY, 1.5)
    ui.icon("star", (room.left + 14, room.centery - 0.5), 18, theme.PALE_GOLD)
    words = ui.text(text, (room.left + 36, room.centery), _WILDS, width=room.width - 36)
    area = room.move_to(width=words.right - room.left)
    ui.add(Target("wilds", area, focusable=False))  # for the tutorial to point at


def draw_footnote(ui: Ui, area: FRect, view: RummyView) -> None:
    """Under the piles, where the caller's melds will be."""
    doubles = msg("Scores count double.") if view.counts_double(view.round) else None
    total = view.rules.ends_at
    ends = msg("The match ends when a total reaches {total}.", total=total) if total else None
    if footnote := _RUN_OF_FIVE if view.only_a_run_goes_out else sentences(doubles, ends):
        ui.speak(footnote)
        ui.paragraph(footnote, area, theme.Style("italic", 16), "centre", middle=True)


@reused
def draw_helpful_cards(ui: Ui, area: FRect, cards: Cards, rules: RoundRules) -> None:
    """The unseen cards that a hint counts. The wilds are one heap, since any of them does the same."""
    plain = Counter(card for card in cards if not rules.is_wild(card))
    wilds = [card for card in cards if rules.is_wild(card)]
    heaps = [*plain.items(), *((card, len(wilds)) for card in wilds[:1])]
    heading = theme.PRINTED.sized(12)
    top = area.top + ui.type_size(heading)
    height = round(min(72, area.bottom - top - 6))
    if height < _LEAST_HELPFUL:  # the hint itself matters more
        return
    step = min(height * ASPECT + 4, (area.width - height * 1.4) / len(heaps))
    ui.text(msg("UNSEEN CARDS THAT WOULD HELP"), (area.centerx, (area.top + top) / 2 - 4), heading, "centre")
    for number, (card, copies) in enumerate(heaps):
        x, wild = area.centerx + step * (number - (len(heaps) - 1) / 2), rules.is_wild(card)
        pose = Pose(x + 18 if wild else x, top + height / 2, height)
        draw_still(ui, [Slot("helpful", card, pose, wild=wild, large_index=True)])
        foot = pose.area.bottom - 7
        if wild:
            note = plural_msg("{count} wild", "{count} wilds", copies)
            width = note_width(ui, note)
            draw_note(ui, (pose.area.left + width / 2, foot), note, width)
        elif copies > 1 and step >= _COPIES * ui.pen.text_scale:  # or the notes would overlap
            draw_note(ui, (pose.area.left + min(step, pose.area.width) / 2, foot), f"×{copies}", step)
