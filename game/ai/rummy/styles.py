"""How each named rival plays: as Regular or Expert does, but for one leaning that it always follows."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from game.ai.rummy.appraisal import Appraisal
from game.ai.rummy.expert import expert, weigh_piles
from game.ai.rummy.habits import typical_points
from game.ai.rummy.levels import REGULAR
from game.ai.rummy.network import fitted_weights
from game.core.chance import Chance
from game.core.engine import Bot
from game.core.interface import Move
from game.rummy.moves import DRAW, TAKE, Discard
from game.rummy.view import RummyView


class CautiousExpert(Struct, frozen=True, kw_only=True):
    """Expert, at pains to give nothing away. Weights are in typical cards."""

    secrecy: float = 0  # what it gives up to keep from showing a card by taking it
    follow_bonus: float = 0  # what it gives up to throw a rank that the next player has thrown

    def __call__(self, view: RummyView, chance: Chance) -> Move:
        unit = typical_points(view.round_rules)
        if view.is_last_turn or view.best_call() or not (view.has_drawn or (view.can_draw and view.can_take)):
            return expert(view, chance)
        if not view.has_drawn:
            piles = weigh_piles(view, fitted_weights())
            if piles.calls or view.round_rules.is_wild(view.pile[-1]):  # a wild shows nothing of the hand
                return piles.move
            return TAKE if piles.take + self.secrecy * unit < piles.draw else DRAW
        appraisal = Appraisal(view, fitted_weights())
        thrown = {card.rank for card in appraisal.memory.opponents[0].threw}
        options = appraisal.options(len(view.hand), keep=view.taken) or appraisal.options()
        bonus = self.follow_bonus * unit
        best = min(options, key=lambda each: each.outlook - (bonus if each.discard.rank in thrown else 0))
        return Discard(best.discard)


_STEADY = replace(REGULAR, noise=0.0)

STYLES: Mapping[str, Bot[RummyView]] = {
    "otto": replace(_STEADY, high_card_bias=-3.3, keeps_wilds=True),
    "pip": replace(_STEADY, draw_value=0.0, distance=0.5, takes_pairs=True),
    "prue": replace(_STEADY, distance=0.0, impatience=0.02, outs=0.0, high_card_bias=2.2),
    "hazel": replace(_STEADY, preferred_meld="set"),
    "robin": replace(_STEADY, preferred_meld="run"),
    "silas": CautiousExpert(secrecy=0.85),
    "vera": CautiousExpert(follow_bonus=0.45),
}
