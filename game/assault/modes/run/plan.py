"""How a run is laid out: its acts, rewards and tiers, and which stages a seed offers."""

from itertools import product
from random import Random
from typing import NamedTuple

from msgspec import Struct

from game.assault.rules.level import Objective, Setting
from game.assault.rules.ruleset import load_ruleset
from game.content import Content

from ..chance import pick, shuffled
from ..level_generator import load_recipe
from .boards import shapes
from .gear import RuleChange

ROUTES = 2  # offered after each stage


class Act(RuleChange, frozen=True, kw_only=True):
    """Its change to the rules holds on its boss's stage."""

    setting: Setting
    weakest_rank: int
    shape: str
    brief: str
    boss: tuple[str, ...]  # classes
    escort: int
    escort_seconds: int


class Reward(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    icon: str
    squad_percent: int = 100
    heals: int = 0
    armour: int = 0
    picks: int = 0
    points_percent: int = 100


class Tier(RuleChange, frozen=True, kw_only=True):
    title: str
    text: str
    squad_percent: int = 100
    ranks: int = 0  # taken off each act's weakest
    boss_heals: int
    points_percent: int = 100


class RunPlan(RuleChange, frozen=True, kw_only=True):
    stages_per_act: int  # with its boss
    offered_upgrades: int
    waves: int
    wave_sizes: tuple[int, ...]
    growth: int
    wave_seconds: int
    hold_seconds: int
    cores: int
    featured_one_in: int
    acts: tuple[Act, ...]
    rewards: dict[str, Reward]
    tiers: tuple[Tier, ...]

    @property
    def stages(self) -> int:
        """To a win."""
        return len(self.acts) * self.stages_per_act

    def act(self, stage: int) -> Act:
        return self.acts[(stage - 1) // self.stages_per_act % len(self.acts)]

    def is_boss(self, stage: int) -> bool:
        return stage % self.stages_per_act == 0


class Offer(NamedTuple):
    """A stage that the route may take."""

    objective: Objective
    shape: str
    featured: str  # the class that its squad has most of, for its kind
    reward: Reward


def load_plan(content: Content) -> RunPlan:
    return content.load("assault/run.toml", RunPlan)


def offers(content: Content, seed: int, stage: int) -> list[Offer]:
    """No pair of objective and shape is offered twice on the way to a win."""
    plan, ruleset, chance = load_plan(content), load_ruleset(content), Random(f"{seed}/{stage}/offers")
    classes = [ruleset.plain_class] + [
        kind
        for kind, share in load_recipe(content).classes.items()
        if share.first_stage <= stage and not ruleset.classes[kind].leads
    ]
    featured, rewards = shuffled(chance, classes) * ROUTES, shuffled(chance, plan.rewards.values())
    if stage == 1:  # it is not chosen, so it is the plainest
        rewards.sort(key=lambda reward: (reward.squad_percent, reward.points_percent))
    pairs = [(Objective.CAPTAIN, plan.act(stage).shape)] * ROUTES
    if not plan.is_boss(stage):
        lap, place = divmod(stage - 1, plan.stages)
        pairs = _deal(content, Random(f"{seed}/{lap}/deck"))[place]
    return [Offer(*pair, featured[number], rewards[number]) for number, pair in enumerate(pairs)]


def _deal(content: Content, chance: Random) -> dict[int, list[tuple[Objective, str]]]:
    """By a stage's place in its lap. As far as the deck allows, those near each other differ in both."""
    plan = load_plan(content)
    kept = {act.shape for act in plan.acts}
    deck = list(product(Objective, (name for name in shapes(content) if name not in kept)))
    hands: dict[int, list[tuple[Objective, str]]] = {}
    recent: list[tuple[Objective, str]] = []
    for place in (place for place in range(plan.stages) if not plan.is_boss(place + 1)):
        for _ in range(ROUTES):
            alike = {
                card: sum(age * len(set(card) & set(other)) for age, other in enumerate(recent[-3:], 1))
                for card in deck
            }
            recent.append(pick(chance, [card for card in deck if alike[card] == min(alike.values())]))
            deck.remove(recent[-1])
        hands[place] = recent[-ROUTES:]
    return hands
