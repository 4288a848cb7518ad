"""The grades that the computer players earn in the match report, and how the cards ran for them.

python -m tools.bench_grades [--matches N] [--game NAME]
"""

import argparse
from collections import Counter
from statistics import fmean, median, stdev

from game.analysis.arena import play_out
from game.analysis.report import GRADES, report_on
from game.catalog import game_named, new_match
from game.players.sitting import Player, Sitting


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=30)
    parser.add_argument("--game", default="pay-me")
    arguments = parser.parse_args()
    game, levels = game_named(arguments.game), ("casual", "regular", "expert")
    bots = [game.engine.computer_players().bots[level] for level in levels]
    sitting = Sitting(game.stored_title, tuple(Player(level, "fox", level) for level in levels))
    reports = [
        report_on(play_out(new_match(game.rules, len(levels), seed), bots), sitting)
        for seed in range(arguments.matches)
    ]
    for seat, level in enumerate(levels):
        rates = sorted(rate for report in reports if (rate := report.error_rate(seat)) is not None) or [0]
        grades = Counter(report.grade(seat) for report in reports)
        earned = ", ".join(f"{grade.title} {grades[grade]}" for grade in GRADES if grades[grade])
        print(
            f"{level}: {median(rates):.3f} cards a choice, from {rates[0]:.3f} to {rates[-1]:.3f}; {earned}"
        )
    spreads = [(each.deals + each.draws) / each.variance**0.5 for report in reports for each in report.luck]
    print(f"luck, in standard deviations: mean {fmean(spreads):.2f}, spread {stdev(spreads):.2f}")


if __name__ == "__main__":
    main()
