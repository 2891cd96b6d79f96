"""Puts a turn's numbers into words for the overlay."""

from ai.adaptive.rank import weakness_of
from ai.squad import Move
from game.assault.cpu.turn_report import Reasons, TurnReport

CLASH = "clash"
PAPER_TERMS = ("aggression", "safety", "balance", "ambition", "personal_space", "inertia")
NOTICEABLE = 0.05  # the least difference in payoff that shows at one decimal
VERDICTS: dict[str, tuple[str, str]] = {
    "pure": ("Nash equilibrium", "Nobody gains by moving differently."),
    "mixed": ("Mixed equilibrium", "No fixed plan holds, so they draw lots."),
    "leaderless": ("Greedy: leaderless", "With no captain, each plans alone."),
    "out of time": ("Greedy: out of time", "The clock ran out, so each plans alone."),
    "switched": ("Greedy: switched", "Each assumes that the rest stand still."),
}
STAGES = {
    "moving": "heading for cover",
    "posted": "ready in cover",
    "charging": "charging",
    "lurking": "lurking",
}


def verdict(report: TurnReport) -> tuple[str, str]:
    return VERDICTS.get(report.why_greedy or report.method, ("Greedy", "Each plans alone."))


def rank_sentence(rank: float, locked: bool | None) -> str:
    how = {True: "Locked. ", False: "Adapts to you. ", None: ""}[locked]
    return f"{how}Hesitation at {weakness_of(rank):.0%}."


def term_name(term: str) -> str:
    return term.replace("_", " ").capitalize()


def open_moves(reasons: Reasons) -> dict[Move, float]:
    """The payoff of each move that is legal and does not run into a squad mate."""
    fines = reasons.shares.get(CLASH, (0,) * len(Move))
    return {
        move: payoff for move in Move if (payoff := reasons.payoffs[move]) is not None and not fines[move]
    }


def move_words(reasons: Reasons, move: Move) -> str:
    if (payoff := open_moves(reasons).get(move)) is not None:
        return number(payoff)
    return "shut" if reasons.payoffs[move] is None else "taken"


def number(value: float) -> str:
    return f"{value:+z.1f}" if abs(value) < 9.95 else f"{value:+.0f}"


def main_terms(reasons: Reasons, most: int) -> list[str]:
    """The paper's terms, and those of the rest that count for most among the open moves."""
    moves = open_moves(reasons)
    size = {
        term: max((abs(shares[move]) for move in moves), default=0) for term, shares in reasons.shares.items()
    }
    kept = sorted(size, key=lambda term: (term not in PAPER_TERMS, -size[term]))[:most]
    return [term for term in size if term in kept and (term in PAPER_TERMS or size[term] >= NOTICEABLE)]


def runner_up(reasons: Reasons) -> Move | None:
    others = {move: payoff for move, payoff in open_moves(reasons).items() if move is not reasons.move}
    return max(others, key=others.__getitem__, default=None)


def alternative(reasons: Reasons) -> Move | None:
    """The move to compare the chosen one with. Two good steps differ little, so for a step it is waiting."""
    return runner_up(reasons) if reasons.move is Move.WAIT else Move.WAIT


def margins(reasons: Reasons, other: Move | None) -> dict[str, float]:
    """How much each term favours the chosen move over `other`."""
    shares = reasons.shares
    return {
        term: shares[term][reasons.move] - (0 if other is None else shares[term][other]) for term in shares
    }


def deviation(reasons: Reasons) -> str:
    """What the enemy would gain or lose by its best other move, if the rest kept theirs."""
    if (other := runner_up(reasons)) is None:
        return "It has no other move."
    name, loss = (
        "Waiting" if other is Move.WAIT else f"Going {other.label}",
        sum(margins(reasons, other).values()),
    )
    if abs(loss) < NOTICEABLE:
        return f"{name} instead pays the same."
    if loss < 0:
        return f"{name} would have paid {-loss:.1f} more."
    return f"{name} instead would lose {loss:.1f}."
