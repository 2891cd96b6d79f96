"""A level of any size, for measuring and testing."""

import random

from game.assault.rules.level import Level, Sign
from game.assault.rules.ruleset import Ruleset

TILES_PER_WALL = 22
CLEARING = 5  # tiles round the player with no enemy


def crowd(ruleset: Ruleset, width: int, height: int, enemies: int, seed: int) -> Level:
    """Scattered cover, and enemies of every class."""
    chance, middle = random.Random(seed), (width // 2, height // 2)
    signs = {middle: Sign.PLAYER.value}
    for _ in range(width * height // TILES_PER_WALL):
        # Walls start on every third row and column, so they can never close a ring.
        x, y = chance.randrange(1, width - 2, 3), chance.randrange(1, height - 2, 3)
        signs = dict.fromkeys([(x, y), chance.choice([(x + 1, y), (x, y + 1)])], Sign.WALL.value) | signs
    tiles = [(x, y) for y in range(height) for x in range(width)]
    free = [t for t in tiles if t not in signs and abs(t[0] - middle[0]) + abs(t[1] - middle[1]) > CLEARING]
    classes = [kind.sign for kind in ruleset.classes.values() if kind.sign]
    signs |= {tile: classes[n % len(classes)] for n, tile in enumerate(chance.sample(free, enemies))}
    rows = tuple("".join(signs.get((x, y), Sign.FLOOR) for x in range(width)) for y in range(height))
    return Level(rows, ruleset, f"{enemies} enemies")
