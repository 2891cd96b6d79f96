"""An adaptive opponent for Pong. It learns the game from nothing, then meets three players at their level."""

from random import Random
from statistics import fmean

from ai.adaptive import Opponent, RankController

LENGTH, HEIGHT = 10, 12.0  # the court: steps of the ball from end to end, and from wall to wall
REACH = 1.5  # half a paddle
MOVES = (-1, 0, 1)  # the opponent's actions
POINTS = 11  # to win a match
PLAYERS = {"beginner": 0.2, "regular": 0.6, "expert": 0.85}  # how often each keeps an eye on the ball
rng = Random(1)


def on_court(y: float) -> float:
    return min(max(y, 0), HEIGHT)


def state_of(x: int, y: float, dx: int, dy: float, paddle: float) -> int:
    """All that the opponent knows, as one integer. It is not told what any of it means."""
    if dx < 0:
        return round(paddle)
    steps = LENGTH - x
    return 100 * steps + round(on_court(y + dy * steps) - paddle)


def rally(opponent: Opponent, skill: float) -> bool:
    """Play one point, and say whether the opponent won it. The player is at x = 0."""
    x, y, dx, dy = LENGTH // 2, HEIGHT / 2, rng.choice((-1, 1)), rng.uniform(-1, 1)
    paddle = players_paddle = HEIGHT / 2
    while True:
        state = state_of(x, y, dx, dy, paddle)
        paddle = on_court(paddle + MOVES[opponent.act(state)])
        chase = min(max(y + dy - players_paddle, -1), 1)
        players_paddle = on_court(players_paddle + (chase if rng.random() < skill else rng.choice(MOVES)))

        x, y = x + dx, y + dy
        if y != on_court(y):
            y, dy = 2 * on_court(y) - y, -dy
        if x in (0, LENGTH):
            missed = abs(y - (paddle if x else players_paddle)) > REACH
            if x == LENGTH:
                opponent.reward(-1 if missed else 1)
            if missed:
                return x == 0
            dx, dy = -dx, rng.uniform(-1.5, 1.5)


def match(opponent: Opponent, skill: float) -> int:
    """Play to POINTS, and return how many the opponent won by."""
    won = lost = 0
    while max(won, lost) < POINTS:
        scored = rally(opponent, skill)
        won, lost = won + scored, lost + (not scored)
        opponent.evaluate(lead=(won - lost) / POINTS, progress=max(won, lost) / POINTS)
    opponent.finish(lead=(won - lost) / POINTS)
    return won - lost


def margin_if_locked(opponent: Opponent, skill: float, rank: int) -> float:
    """For comparison: how it does when it may not adapt."""
    opponent.controller = RankController(band=(rank, rank))
    return fmean(match(opponent, skill) for _ in range(5))


opponent = Opponent(actions=len(MOVES), seed=1)
with opponent.training():
    for _ in range(500):
        match(opponent, skill=rng.random())

print("Player    Opponent won  Mean margin  Mean level  Margin at rank 1  At rank 13")
for name, skill in PLAYERS.items():
    opponent.controller = RankController()  # a new player, of whom it knows nothing
    margins, levels = [], []
    for _ in range(100):
        margins.append(match(opponent, skill))
        levels.append(opponent.controller.level)
    share = fmean(margin > 0 for margin in margins)
    best, worst = (margin_if_locked(opponent, skill, rank) for rank in (1, 13))
    print(f"{name:9}{share:13.0%}{fmean(margins):+13.1f}{fmean(levels):12.1f}{best:+18.1f}{worst:+12.1f}")
