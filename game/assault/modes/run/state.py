"""A run between two stages. It is a value: each choice and each stage gives a new one."""

from collections.abc import Iterable
from datetime import date
from random import Random
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.assault.rules.level import Level
from game.assault.rules.ruleset import Ruleset, load_ruleset
from game.assault.session import MissionSession
from game.content import Content

from ..chance import shuffled
from .gear import RuleChange, changed, fits, synergies, upgrades, weapons
from .plan import ROUTES, Offer, Tier, load_plan, offers
from .stages import make_stage

SEEDS = 1_000_000  # six digits are easy to pass on

Tally = Annotated[int, Meta(ge=0)]


class Run(Struct, frozen=True):
    seed: int = 0
    weapon: str = ""  # a name that the content lacks, as after a mod is removed, counts for nothing
    tier: Tally = 0
    started: float = 0.0  # with the seed, this tells one run from another
    stage: Annotated[int, Meta(ge=1)] = 1
    picks: Tally = 0  # upgrades still to choose
    route: Annotated[int, Meta(ge=0, lt=ROUTES)] | None = 0  # None until it is chosen
    upgrades: tuple[str, ...] = ()
    armour: int = 0  # health added by rewards
    wounds: Tally = 0
    score: Tally = 0
    kills: Tally = 0
    seconds: Annotated[float, Meta(ge=0, le=1e9)] = 0.0
    won: bool = False
    over: bool = False
    switched: bool = False  # the planner, so the run sets no records


def daily_seed(day: date) -> int:
    return crc32(day.isoformat().encode()) % SEEDS


def tier_of(content: Content, run: Run) -> Tier:
    tiers = load_plan(content).tiers
    return tiers[min(run.tier, len(tiers) - 1)]


def rules_of(content: Content, run: Run) -> Ruleset:
    guns, known = weapons(content), upgrades(content)
    changes: Iterable[RuleChange] = (
        load_plan(content),
        tier_of(content, run),
        guns.get(run.weapon, RuleChange()),
        RuleChange(add={"player": {"health": run.armour}}),
        *(known[name] for name in run.upgrades if name in known),
        *synergies(content, run.upgrades).values(),
    )
    return changed(load_ruleset(content), changes)


def health_of(content: Content, run: Run) -> tuple[int, int]:
    """What the player has, and the most that they can have."""
    whole = rules_of(content, run).player.health
    return max(not run.over, whole - run.wounds), whole


def upgrades_on_offer(content: Content, run: Run) -> list[str]:
    """Empty if there is nothing to pick."""
    if not run.picks:
        return []
    ruleset, known = rules_of(content, run), upgrades(content)
    names = shuffled(Random(f"{run.seed}/{len(run.upgrades)}/upgrades"), known)
    fitting = [name for name in names if name not in run.upgrades and fits(ruleset, known[name])]
    return fitting[: load_plan(content).offered_upgrades]


def with_upgrade(run: Run, name: str) -> Run:
    return replace(run, upgrades=(*run.upgrades, name), picks=run.picks - 1)


def routes(content: Content, run: Run) -> list[tuple[Offer, Level]]:
    ruleset, tier = rules_of(content, run), tier_of(content, run)
    return [
        (offer, make_stage(content, ruleset, tier, run.seed, run.stage, offer))
        for offer in offers(content, run.seed, run.stage)
    ]


def with_route(run: Run, route: int) -> Run:
    return replace(run, route=route, picks=0)


def stage_of(content: Content, run: Run) -> Level:
    return routes(content, run)[run.route or 0][1]


def points_percent(content: Content, run: Run) -> int:
    """Of the present stage's score, that is added to the run's."""
    reward = offers(content, run.seed, run.stage)[run.route or 0].reward
    return reward.points_percent * tier_of(content, run).points_percent // 100


def after_leaving(run: Run, session: MissionSession) -> Run:
    """The stage will begin again, but what it has cost stays lost: leaving is no way out of a defeat."""
    mission = session.mission
    return replace(run, wounds=max(run.wounds, mission.ruleset.player.health - mission.player.health))


def after_stage(content: Content, run: Run, session: MissionSession) -> Run:
    """A stage that was not won ends the run."""
    result, mission, plan, tier = session.result(), session.mission, load_plan(content), tier_of(content, run)
    run = replace(
        run,
        score=run.score + result.score * points_percent(content, run) // 100,
        kills=run.kills + result.kills,
        seconds=run.seconds + result.seconds,
        wounds=max(0, mission.ruleset.player.health - mission.player.health),
        switched=run.switched or session.switched,
        over=not result.won,
    )
    if run.over:
        return run
    reward = offers(content, run.seed, run.stage)[run.route or 0].reward
    healed = reward.heals + tier.boss_heals * plan.is_boss(run.stage)
    return replace(
        run,
        stage=run.stage + 1,
        picks=1 + reward.picks,
        route=None,
        armour=run.armour + reward.armour,
        wounds=max(0, run.wounds - healed),
        won=run.stage >= plan.stages,
    )
