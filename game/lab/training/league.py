"""One shard of training: a learner's rounds against opponents drawn from the league."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from ai.adaptive import RANKS, Learning, RankController, ValueTable
from ai.fighter import AdaptiveFighter, Bot, PaperFighter, RankedFighter
from game.fight.cpu.bots.catalogue import FIRST_TRAINING_STYLE, catalogue, generated
from game.fight.cpu.bout import play_round
from game.fight.roster import ALL_ROUNDER, roster
from game.fight.rules.kit import Kit

EXPLORATION = 0.25  # the share of choices made at random
PAPER_EXPLORATION = 0.1
MIRROR_SHARE = 0.4  # of rounds fought against the learner's own fighter, beyond its fair share
LEAGUE = {
    **{
        "generated": 10.0,
        "best": 1.0,
        "itself": 0.5,
        "expert": 4.0,
        "veteran": 1.0,
        "regular": 1.0,
        "casual": 1.0,
    },
    **{"novice": 1.5, "state-machine": 1.0, "random": 1.0, "masher": 1.0, "turtle": 1.5, "spammer": 1.0},
    **{"jumper": 1.0, "one-move": 1.0, "bully": 1.0},
}


@dataclass
class Wandering(RankController):
    """Takes a new rank at random at each evaluation, the two ends more often than the rest."""

    rng: Random = field(default_factory=Random)

    def evaluate(self, lead: float, progress: float = 0.0) -> float:
        self.rank = self._within_band(self.rng.uniform(-RANKS / 2, RANKS * 1.4))
        return self.rank


def train_shard(name: str, tables: Mapping[str, ValueTable], frames: int, seed: str) -> ValueTable:
    """What the table called `name` learns in that many frames. Each seed is a different set of rounds."""
    rng = Random(seed)
    learner = AdaptiveFighter(tables[name].copy(), Wandering(rng=rng), rng.getrandbits(32))
    student(learner, EXPLORATION, Learning())
    kit, kits = roster()[name], list(roster().values())
    while frames > 0:
        foe_kit = kit if rng.random() < MIRROR_SHARE else rng.choice(kits)
        frames -= play_round((learner, _opponent(foe_kit, tables, rng)), (kit, foe_kit)).frame
    return learner.learner.table.changes()


def student(agent: AdaptiveFighter, exploration: float, learning: Learning) -> None:
    """Set an agent to study: it tries things out, and forgets nothing."""
    agent.exploration, agent.learner.learning, agent.forgetting = exploration, learning, 0.0


def train_paper(table: ValueTable, partner: Bot, frames: int, seed: str) -> ValueTable:
    """The paper's plain Q-learner, trained against one partner. It has one table, so it is not sharded."""
    learner = plain_learner(table, Random(seed).getrandbits(32))
    learner.exploration = PAPER_EXPLORATION
    kit = roster()[ALL_ROUNDER]
    while frames > 0:
        frames -= play_round((learner, partner), (kit, kit)).frame
    return learner.learner.table.merged()


def plain_learner(table: ValueTable, seed: int) -> RankedFighter:
    """The paper's agent without its adapting: always its best action, and still learning."""
    return PaperFighter(table.copy(), RankController(band=(1, 1)), seed)


def _opponent(kit: Kit, tables: Mapping[str, ValueTable], rng: Random) -> Bot:
    kind = rng.choices(list(LEAGUE), list(LEAGUE.values()))[0]
    if kind == "generated":
        return generated(rng.randrange(FIRST_TRAINING_STYLE, 1 << 30), rng)
    if kind in catalogue():
        return catalogue()[kind](rng)
    controller = RankController(band=(1, 1)) if kind == "best" else Wandering(rng=rng)
    frozen = AdaptiveFighter(tables[kit.key].copy(), controller, rng.getrandbits(32))
    frozen.learner.learns = False
    return frozen
