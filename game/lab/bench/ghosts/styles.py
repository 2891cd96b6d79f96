"""The players on whom ghosts and the coach are measured."""

from game.fight.cpu.bots.catalogue import FIRST_TRAINING_STYLE

FIRST, COUNT, QUICK_COUNT = 900, 20, 3


def unseen_styles(seed: int, quick: bool) -> list[int]:
    """Seeds of generated styles that nothing was trained on."""
    numbers = range(QUICK_COUNT if quick else COUNT)
    return [(FIRST + COUNT * seed + number) % FIRST_TRAINING_STYLE for number in numbers]
