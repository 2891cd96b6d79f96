"""Makes a ghost from replays, and rates it."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ai.fighter.ghost import Examples, examples_of, imitate, policy_from_bytes, policy_to_bytes
from ai.fighter.ghost.tendencies import tendencies
from game.content import Content
from game.fight.cpu.difficulty import NEW_PLAYER_LEVEL, controller_for
from game.fight.cpu.ghost_file import MAX_BYTES, Ghost, GhostHabit, is_ghost_file, read_ghost
from game.fight.cpu.headless_round import play_round
from game.fight.cpu.players import adaptive_fighter
from game.fight.replay import MatchReplay
from game.fight.roster import ALL_ROUNDER, load_rules, roster
from game.fight.rules.frame_data import Kit
from game.saves import read_at_most

from .demonstrations import demonstrations

PRIOR_FILE = "fight/ghost_prior.weights"
MOST_EXAMPLES = 20_000  # the latest, from about ten matches, so that a ghost follows a player who changes
RATING_ROUNDS = 5


def examples_in(replay: MatchReplay, side: int) -> tuple[Examples, int]:
    """That side's decisions, and the number of rounds."""
    rounds = [*demonstrations(replay, side)]
    return examples_of(rounds, np.random.default_rng(len(replay.buttons))), len(rounds)


def latest(parts: Sequence[Examples]) -> Examples:
    return np.concatenate(parts)[-MOST_EXAMPLES:]


def learn_ghost(
    content: Content, name: str, fighter: str, examples: Examples, rounds: int, seed: int = 0
) -> Ghost:
    prior = policy_from_bytes(read_at_most(content.folders[0] / PRIOR_FILE, MAX_BYTES))
    policy = imitate(prior, examples, np.random.default_rng(seed))
    habits = tuple(
        GhostHabit(one.occasion, one.choice.label, one.times, one.total) for one in tendencies(examples)
    )
    return Ghost(name, fighter, rounds, habits, policy_to_bytes(policy))


def kit_of(content: Content, ghost: Ghost) -> Kit:
    """A ghost whose fighter this game lacks plays the all-rounder."""
    return roster(content).get(ghost.fighter) or roster(content)[ALL_ROUNDER]


def ghost_named(name: str | None) -> Ghost | None:
    """The ghost that a player's name on the command line stands for, if it is one."""
    return read_ghost(Path(name).expanduser()) if name and is_ghost_file(name) else None


def rating_of(content: Content, ghost: Ghost, seed: int = 0) -> float:
    """The rating that the adaptive fighter gives it over a few rounds, as it would a person."""
    kit = kit_of(content, ghost)
    controller = controller_for(level=ghost.rating or NEW_PLAYER_LEVEL)
    players = adaptive_fighter(content, kit, controller, seed), ghost.player(seed)
    for _ in range(RATING_ROUNDS):
        play_round(players, (kit, kit), load_rules(content))
    return round(controller.rating, 1)
