"""One shard of training: the fighter's rounds against opponents drawn from the league."""

from dataclasses import dataclass
from random import Random

from ai.adaptive import RANKS, Examples, RankController, ValueNetwork
from ai.adaptive.network import Floats
from ai.fighter import AdaptiveFighter, Bot, Character
from ai.fighter import choices as c
from game.content import Content
from game.fight.cpu.bots.catalogue import (
    BY_RISING_SKILL,
    FIRST_TRAINING_STYLE,
    catalogue,
    generated,
    repeater,
)
from game.fight.cpu.bots.style import ATTACK_HABITS
from game.fight.cpu.headless_round import Player, play_round
from game.fight.roster import load_rules
from game.fight.rules.frame_data import Kit
from game.fight.rules.state import LIFE_POINT

from .exploiters import LinearExploiter, LoopSearch
from .layers import LAYERS, choices_in

# How often each kind of opponent is met. A shard's exploiter is a learner or a loop search.
LEAGUE = {
    "exploiter": 20,
    "itself": 40,
    "itself, less a layer": 14,
    "generated": 16,
    "repeater": 6,
    "named": 10,
}
NAMED = (
    *BY_RISING_SKILL,
    "expert",
    "state-machine",
    "random",
    "masher",
    "turtle",
    "spammer",
    "jumper",
    "bully",
)
BEST_SHARE = 0.5  # of the other rounds, at rank 1. Exploiters always meet rank 1
LOOP_TRIES, LEARNER_ROUNDS = 5, 2  # at each meeting; rounds against a loop are short
EXPLOITERS_SIGHT = (15, 15, 18)  # frames
SAVING_SHARE = 0.3  # of rounds, or it would seldom have the mana to learn what a super is worth
# A jump or an overhead pays only if what follows is right too, which one random choice now and then
# does not teach. So in some rounds it favours a layer and a few moves throughout, by this many powers of ten.
FAVOURING_SHARE, FAVOURED_MOVES, FAVOURS = 0.25, 3, (2, 7)
LONGEST_PAUSE = 12  # frames, of a repeater


@dataclass
class Shard:
    """Its exploiter plays one fighter, and goes on from generation to generation."""

    content: Content
    kits: list[Kit]
    exploiters_kit: Kit
    exploiter: Floats | LoopSearch  # a linear exploiter's weights


def play_shard(
    shard: Shard, network: ValueNetwork, decisions: int, exploration: float, seed: str
) -> tuple[Shard, Examples]:
    """The shard afterwards, and at least that many decisions. Each seed is a different set of rounds."""
    rng, rules = Random(seed), load_rules(shard.content)
    examples: list[Examples] = []

    def fighter(rank: float, exploration: float, likes: dict[c.Choice, float]) -> AdaptiveFighter:
        controller, character = RankController(band=(rank, rank)), Character(likes, SAVING_SHARE)
        agent = AdaptiveFighter(network, controller, rng.getrandbits(32), character)
        agent.learns, agent.exploration, agent.examples = False, exploration, examples
        return agent

    def explorer(rank: float, kit: Kit) -> AdaptiveFighter:
        if rng.random() >= FAVOURING_SHARE:
            return fighter(rank, exploration, {})
        favourites = (*choices_in(rng.choice(LAYERS), kit, rules), *rng.sample(c.MOVES, FAVOURED_MOVES))
        return fighter(rank, exploration, dict.fromkeys(favourites, 10 ** rng.uniform(*FAVOURS)))

    def opponent(kind: str, rank: float, kit: Kit) -> Bot:
        if kind == "itself":
            return explorer(rng.choice((rank, _any_rank(rng))), kit)
        if kind != "itself, less a layer":
            return _bot(shard.content, kind, rng)
        lacking = fighter(rank, 0, {})
        lacking.forbidden, lacking.examples = choices_in(rng.choice(LAYERS), kit, rules), None
        return lacking

    def exploit(exploiter: Player) -> float:
        kits = rng.choice(shard.kits), shard.exploiters_kit
        fight = play_round((fighter(1, exploration / 2, {}), exploiter), kits, rules)
        return (fight.p2.life - fight.p1.life) / LIFE_POINT

    while sum(len(each.targets) for each in examples) < decisions:
        kind, rank = rng.choices(list(LEAGUE), list(LEAGUE.values()))[0], _any_rank(rng)
        if kind != "exploiter":
            kits = rng.choice(shard.kits), rng.choice(shard.kits)
            play_round((explorer(rank, kits[0]), opponent(kind, rank, kits[1])), kits, rules)
        elif isinstance(shard.exploiter, LoopSearch):
            for _ in range(LOOP_TRIES):
                shard.exploiter.try_one(rng, exploit)
        else:
            for _ in range(LEARNER_ROUNDS):
                exploit(LinearExploiter(rng, shard.exploiter, rng.choice(EXPLOITERS_SIGHT)))
    return shard, Examples.joined(examples)


def _any_rank(rng: Random) -> float:
    return 1.0 if rng.random() < BEST_SHARE else rng.uniform(1, RANKS)


def _bot(content: Content, kind: str, rng: Random) -> Bot:
    if kind == "generated":
        return generated(rng.randrange(FIRST_TRAINING_STYLE, 1 << 30), rng)
    if kind == "repeater":
        return repeater(content, rng.choice(ATTACK_HABITS), rng, rng.randint(0, LONGEST_PAUSE))
    return catalogue(content)[rng.choice(NAMED)](rng)
