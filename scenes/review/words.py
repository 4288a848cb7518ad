"""What the coach says about points. Its figures are estimates, so it never gives more than a tenth."""

from game.interface import Verdict
from game.phrases import points


def worth(verdict: Verdict) -> str:
    """How a move stands beside the best."""
    if verdict.is_mistake:
        return f"Gives away {points(verdict.cost)}"
    return "A close call" if verdict.cost else "Gives nothing away"


def no_mistakes(choices: int, close_calls: int) -> str:
    if not choices:
        return "No person had a choice to make in this round."
    if not close_calls:
        which = "The one choice" if choices == 1 else "Every choice"
        return f"{which} in this round was as good as Expert’s."
    return "No clear mistake in this round. Where Expert would have played otherwise, it was a close call."
