"""One shard of training: a learner's rounds against opponents drawn from the league."""

from collections.abc import Mapping
from random import Random
from statistics import fmean

from ai.adaptive import Learning, RankController, ValueTable, Wandering
from ai.adaptive.opponent import EXPLORATION
from ai.fighter import AdaptiveFighter, Bot, PaperFighter, RankedFighter
from game.content import Content
from game.fight.cpu.bots.catalogue import FIRST_TRAINING_STYLE, catalogue, generated
from game.fight.cpu.headless_round import play_round
from game.fight.roster import ALL_ROUNDER, load_rules, roster
from game.fight.rules.frame_data import Kit
from game.fight.rules.state import LIFE_POINT

PAPER_EXPLORATION = 0.1
PLAIN_EXPLORATION = 0.01  # with none, two copies mirror each other to a double knock-out
MIRROR_SHARE = 0.4  # of rounds fought against the learner's own fighter, beyond its fair share
TRIAL_ROUNDS = 2
TROUBLE_DOUBLING = 15  # life points of deficit that double the time spent on a match-up
LEAGUE = {
    **{
        "generated": 10.0,
        "best": 18.0,
        "itself": 0.5,
        "expert": 4.0,
        "veteran": 1.0,
        "regular": 1.0,
        "casual": 1.0,
    },
    **{"novice": 1.5, "state-machine": 1.0, "random": 1.0, "masher": 1.0, "turtle": 1.5, "spammer": 1.0},
    **{"jumper": 1.0, "one-move": 1.0, "bully": 1.0},
}


def train_shard(
    content: Content, name: str, tables: Mapping[str, ValueTable], frames: int, seed: str
) -> ValueTable:
    """What the table called `name` learns in that many frames. Each seed is a different set of rounds."""
    rng = Random(seed)
    learner = AdaptiveFighter(tables[name].copy(), Wandering(rng=rng), rng.getrandbits(32))
    student(learner, EXPLORATION, Learning())
    kit, kits = roster(content)[name], list(roster(content).values())
    troubles = _troubles(content, kit, tables, rng)
    while frames > 0:
        kind = rng.choices(list(LEAGUE), list(LEAGUE.values()))[0]
        if kind == "best":
            foe = rng.choices(kits, troubles)[0]
        else:
            foe = kit if rng.random() < MIRROR_SHARE else rng.choice(kits)
        frames -= play_round(
            (learner, _opponent(content, kind, foe, tables, rng)), (kit, foe), load_rules(content)
        ).frame
    return learner.learner.table.changes()


def student(agent: AdaptiveFighter, exploration: float, learning: Learning) -> None:
    """Set an agent to study: it tries things out, and forgets nothing."""
    agent.exploration, agent.learner.learning, agent.forgetting = exploration, learning, 0.0


def train_paper(content: Content, table: ValueTable, partner: Bot, frames: int, seed: str) -> ValueTable:
    """The paper's plain Q-learner, trained against one partner. It has one table, so it is not sharded."""
    learner = plain_learner(table, Random(seed).getrandbits(32))
    learner.exploration = PAPER_EXPLORATION
    kit = roster(content)[ALL_ROUNDER]
    while frames > 0:
        frames -= play_round((learner, partner), (kit, kit), load_rules(content)).frame
    return learner.learner.table.merged()


def plain_learner(table: ValueTable, seed: int) -> RankedFighter:
    """The paper's agent without its adapting: its best action, and still learning."""
    learner = PaperFighter(table.copy(), RankController(band=(1, 1)), seed)
    learner.exploration = PLAIN_EXPLORATION
    return learner


def _troubles(content: Content, kit: Kit, tables: Mapping[str, ValueTable], rng: Random) -> list[float]:
    """For each fighter, a weight that grows with how badly `kit` does against it, best against best."""

    def deficit(foe: Kit) -> float:
        fight = play_round(
            (_opponent(content, "best", kit, tables, rng), _opponent(content, "best", foe, tables, rng)),
            (kit, foe),
            load_rules(content),
        )
        return (fight.p2.life - fight.p1.life) / LIFE_POINT

    return [
        2 ** (fmean(deficit(foe) for _ in range(TRIAL_ROUNDS)) / TROUBLE_DOUBLING)
        for foe in roster(content).values()
    ]


def _opponent(content: Content, kind: str, kit: Kit, tables: Mapping[str, ValueTable], rng: Random) -> Bot:
    if kind == "generated":
        return generated(rng.randrange(FIRST_TRAINING_STYLE, 1 << 30), rng)
    if kind in catalogue(content):
        return catalogue(content)[kind](rng)
    controller = RankController(band=(1, 1)) if kind == "best" else Wandering(rng=rng)
    frozen = AdaptiveFighter(tables[kit.key].copy(), controller, rng.getrandbits(32))
    frozen.learner.learns = False
    return frozen
