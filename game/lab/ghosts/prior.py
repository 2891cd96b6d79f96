"""Trains the prior from which every ghost starts: `python -m game.lab.ghosts.prior`."""

from functools import partial
from random import Random

import numpy as np

from ai.fighter.ghost import Examples, policy_to_bytes, train_prior
from game.content import Content
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.bots.catalogue import BY_RISING_SKILL, FIRST_TRAINING_STYLE, generated
from game.fight.cpu.players import make_player
from game.fight.ghosts.learning import PRIOR_FILE, examples_in
from game.fight.roster import load_rules, roster
from game.fight.rules.match import Setup

from .rounds import Seat, play
from .stand_in import StandIn

STYLES, ROUNDS, PASSES = 200, 4, 60
UNTIDY_SHARE = 0.25  # of the styles, which press buttons as people do


def style_examples(content: Content, style: int) -> Examples:
    """That style's decisions, as any fighter, against a bot or another training style."""
    rng = Random(style)
    first, second = rng.choices([*roster(content).values()], k=2)
    bot = generated(style, rng)
    foe = make_player(
        content, rng.choice((*BY_RISING_SKILL, *[f"style:{style + STYLES}"] * 4)), second, style
    )
    seat: Seat = partial(BotController, bot)
    if rng.random() < UNTIDY_SHARE:
        seat = partial(StandIn, bot, rng=rng)
    played = play(
        Setup((first, second), "", load_rules(content)), (seat, partial(BotController, foe)), ROUNDS
    )
    return examples_in(played.replay, 0)[0]


def main() -> None:
    content = Content()
    players = [style_examples(content, FIRST_TRAINING_STYLE + number) for number in range(STYLES)]
    path = content.folders[0] / PRIOR_FILE
    path.write_bytes(policy_to_bytes(train_prior(players, PASSES, np.random.default_rng(0))))
    print(f"Wrote {path}, from {sum(map(len, players)):,} decisions of {STYLES} styles.")


if __name__ == "__main__":
    main()
