"""What a screen is handed in mid-match, to look back over it, cannot tell the cards to come."""

import gc
from types import FunctionType, ModuleType

from game.ai.rummy import BOTS
from game.ai.worker import Worker
from game.analysis.arena import play_out
from game.analysis.report import report_on
from game.catalog import new_match
from game.core.chance import Chance
from game.core.interface import View
from game.hosting.host import Host
from game.hosting.modes import Mode, OneDecision
from game.players.sitting import Player, Sitting
from game.rummy.rules import RummyRules

SEED = 918_273_645
SITTING = Sitting("Test", (Player("Ada", "fox"), Player("Bo", "owl", "casual")))


def reachable(*roots):
    """Every object that they hold, however deep, without following code into its module."""
    found, waiting = {}, list(roots)
    while waiting:
        each = waiting.pop()
        if id(each) not in found and not isinstance(each, type | ModuleType):
            found[id(each)] = each
            waiting += (each.__closure__ or ()) if isinstance(each, FunctionType) else gc.get_referents(each)
    return list(found.values())


def secrets(*roots):
    """Whether they hold the seed or chance drawn from it, and the latest round that they hold."""
    held = reachable(*roots)
    seeded = any(isinstance(each, Chance) or (type(each) is int and each == SEED) for each in held)
    return seeded, max(each.round for each in held if isinstance(each, View))


def test_looking_back_in_mid_match_holds_no_seed_and_no_later_round_and_judges_as_the_report_does():
    whole = play_out(new_match(RummyRules(first_hand=6, last_hand=9), 2, SEED), [BOTS["casual"]] * 2)
    match = [step for step in whole.steps() if step.public.round == 3][2]
    assert secrets(match) == (True, 3)

    worker = Worker(use_worker=False)
    host = Host(Mode(match), SITTING, worker)
    analysis = host.analysis()
    report = host.report(analysis)
    while not report.done:
        assert secrets(analysis, report) == (False, 2)
        analysis.update()
        report.update()
    choices = report.choices(0)
    tries = [Host(OneDecision(each.decision.before), SITTING, worker) for each in choices]
    assert tries and secrets(analysis, report, tries) == (False, 2)

    at_the_end = [each for each in report_on(whole, SITTING).choices(0) if each.decision.view.round <= 2]
    assert [each.verdict for each in choices] == [each.verdict for each in at_the_end]
