"""Connect four with a minimax search of its own, which `MovePicker` plays at each player's level.

The lines marked `glue` are all that the library asks for. Usage: connect_four.py [GAMES]
"""

import sys
from collections.abc import Callable
from random import Random

from ai.adaptive import MovePicker  # glue

WIN, DEPTH = 1000, 4
COLUMNS = (3, 2, 4, 1, 5, 0, 6)  # from the middle, so that the search cuts off early
LINES = ((3, 4, 5), (4, 6, 8), (5, 8, 11), (7, 10, 13))  # the lines of four through each cell of a quarter
WORTH = {1 << 7 * x + y: LINES[min(x, 6 - x)][min(y, 5 - y)] for x in range(7) for y in range(6)}
rng = Random(0)

# A side's discs are the bits of one integer, seven to a column. A player is given its own and the other's.
Player = Callable[[int, int], int]


def drops(discs: int) -> dict[int, int]:
    """The cell in which a disc would land, for each column that has room."""
    return {x: cell for x in COLUMNS if (cell := (discs + (1 << 7 * x)) & (63 << 7 * x))}


def has_four(discs: int) -> bool:
    for step in (1, 6, 7, 8):
        pairs = discs & discs >> step
        if pairs & pairs >> 2 * step:
            return True
    return False


def score(mine: int, theirs: int, cell: int, depth: int, lead: int = 0, enough: int = 2 * WIN) -> int:
    """Of dropping a disc in `cell`, by minimax. A sooner win scores more."""
    mine, lead = mine | cell, lead + WORTH[cell]
    if has_four(mine):
        return WIN + depth
    if depth == 1 or not (replies := drops(mine | theirs)):
        return lead
    best_reply = -2 * WIN
    for reply in replies.values():
        best_reply = max(best_reply, score(theirs, mine, reply, depth - 1, -lead, -best_reply))
        if best_reply >= enough:
            break
    return -best_reply


def scores(mine: int, theirs: int, depth: int = DEPTH) -> dict[int, int]:
    return {column: score(mine, theirs, cell, depth) for column, cell in drops(mine | theirs).items()}


def scripted(depth: int, slips: float) -> Player:
    """Looks so many moves ahead, but plays that share of its moves at random."""

    def play(mine: int, theirs: int) -> int:
        if rng.random() < slips:
            return rng.choice(list(drops(mine | theirs)))
        found = scores(mine, theirs, depth)
        return max(found, key=lambda column: (found[column], rng.random()))

    return play


def game(first: Player, second: Player) -> int:
    """1 if the first wins, -1 if the second does, and 0 for a draw."""
    mine = theirs = 0
    for turn in range(42):
        mine |= drops(mine | theirs)[(first, second)[turn % 2](mine, theirs)]
        if has_four(mine):
            return -1 if turn % 2 else 1
        mine, theirs = theirs, mine
    return 0


def series(player: Player, games: int, seed: int = 0) -> tuple[list[int], float]:
    picker = MovePicker(win=WIN, seed=seed)  # glue

    def opponent(mine: int, theirs: int) -> int:
        return picker.pick(scores(mine, theirs))  # glue

    results = []
    for number in range(games):
        results.append(-game(player, opponent) if number % 2 else game(opponent, player))
        picker.finish(results[-1])  # glue
    return results, picker.level


PLAYERS = {
    "random": scripted(1, slips=1),
    "weak": scripted(2, slips=0.3),
    "medium": scripted(2, slips=0.05),
    "strong": scripted(4, slips=0.05),
}

if __name__ == "__main__":
    print("Player  Opponent won  Lost  Drew  Last level")
    for name, player in PLAYERS.items():
        results, level = series(player, games=int(sys.argv[1]) if sys.argv[1:] else 100)
        print(f"{name:8}{results.count(1):12}{results.count(-1):6}{results.count(0):6}{level:12.0f}")
