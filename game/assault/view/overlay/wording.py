"""Puts a turn's numbers into words for the overlay."""

from ai.squad import Move
from game.assault.cpu.turn_report import Reasons, TurnReport

CLASH = "clash"
NOTICEABLE = 0.05  # the least difference in payoff that shows at one decimal
VERDICTS: dict[str, tuple[str, str]] = {
    "pure": ("Nash equilibrium", "No enemy would gain by moving differently."),
    "mixed": ("Mixed equilibrium", "No fixed plan holds, so they draw lots."),
    "leaderless": ("Greedy: leaderless", "With no captain, each plans alone."),
    "out of time": ("Greedy: out of time", "The clock ran out, so each plans alone."),
    "jammed": ("Equilibrium, in part", "The jammed plan alone, and the rest work round them."),
    "switched": ("Greedy: switched", "Each assumes that the rest stand still."),
}
STAGES = {
    "moving": "heading for cover",
    "posted": "ready in cover",
    "charging": "charging",
    "hunting": "hunting",
    "lurking": "lurking",
}
RANK_MEANINGS = {  # up to each rank
    3: "They surround you, aim where you tend to go, and wait to strike from two sides.",
    9: "They aim where you tend to go, and now and then strike from two sides.",
    11: "They aim where you tend to go, and give you time to dodge, so long as you try to.",
    13: "They come straight at you, strike one at a time, and give you time to dodge.",
}
PLANS = {"gathering": "Taking cover round you.", "charging": "Charging."}  # for replays that stored none


def verdict(report: TurnReport) -> tuple[str, str]:
    return VERDICTS.get(report.why_greedy or report.method, ("Greedy", "Each plans alone."))


def plan(report: TurnReport) -> str:
    return report.plan or (PLANS[report.phase] if report.decisions else "Nobody is on the board.")


def rank_sentence(rank: float, locked: bool | None) -> str:
    how = {True: "Locked. ", False: "It adapts to you. ", None: ""}[locked]
    return how + next(meaning for weakest, meaning in RANK_MEANINGS.items() if round(rank) <= weakest)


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
    """The terms that differ most among the open moves."""
    moves = list(open_moves(reasons)) or [reasons.move]
    values = {term: [shares[move] for move in moves] for term, shares in reasons.shares.items()}
    spread = {term: max(each) - min(each) for term, each in values.items()}
    return [
        term for term in sorted(spread, key=lambda term: -spread[term])[:most] if spread[term] >= NOTICEABLE
    ]


def runner_up(reasons: Reasons) -> Move | None:
    others = {move: payoff for move, payoff in open_moves(reasons).items() if move is not reasons.move}
    return max(others, key=others.__getitem__, default=None)


def margins(reasons: Reasons, other: Move) -> dict[str, float]:
    """How much each term favours the chosen move over `other`."""
    shares = reasons.shares
    return {term: shares[term][reasons.move] - shares[term][other] for term in shares}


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
