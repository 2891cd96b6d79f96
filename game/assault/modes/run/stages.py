"""Makes the level of a stage that is on offer: its board, its waves and its par."""

from random import Random

from game.assault.rules.level import MAX_ENEMIES, Level, Objective
from game.assault.rules.ruleset import Ruleset
from game.content import Content

from ..chance import shuffled
from ..level_generator import Specialist, load_recipe, mix_wave
from .boards import draw_board, shapes
from .gear import RuleChange, changed
from .plan import Offer, RunPlan, Tier, load_plan

ESCORT_WAVES = 20
PAR_SECONDS, PAR_SECONDS_PER_ENEMY, BOSS_PAR_SECONDS = 75, 0.5, 90


def make_stage(content: Content, ruleset: Ruleset, tier: Tier, seed: int, stage: int, offer: Offer) -> Level:
    plan, chance = load_plan(content), Random(f"{seed}/{stage}/{offer.shape}/{offer.objective}")
    act, lap = plan.act(stage), (stage - 1) // plan.stages
    rows = draw_board(content, chance, offer.shape, offer.objective, plan.cores)
    classes = _classes(content, plan, ruleset, stage, offer)
    percent = tier.squad_percent * offer.reward.squad_percent // 100

    def wave(size: int) -> tuple[str, ...]:
        size = min(MAX_ENEMIES // 4, int(size * percent / 100 + chance.random()))
        return mix_wave(chance, classes, ruleset.plain_class, stage, size)

    if plan.is_boss(stage):
        boss, ruleset = act.boss[0], changed(ruleset, [act])
        grown = RuleChange(add={"classes": {boss: {"health": lap * ruleset.classes[boss].health}}})
        ruleset = changed(ruleset, [grown])
        escorts = [wave(act.escort + lap) for _ in range(ESCORT_WAVES)]
        first = (*shuffled(chance, act.boss), *escorts[0])[: ruleset.squad.most_enemies]
        waves = (first, *(escort[: ruleset.squad.most_enemies - len(act.boss)] for escort in escorts[1:]))
        name, brief = f"The {boss}{'s' * ruleset.classes[boss].twinned}", act.brief
        wave_seconds, par_seconds = act.escort_seconds, BOSS_PAR_SECONDS
    else:
        last = len(plan.wave_sizes)
        size = plan.wave_sizes[min(stage, last) - 1] + max(0, stage - last) * plan.growth
        waves = tuple(wave(size + number // 2) for number in range(plan.waves))
        name, brief = shapes(content)[offer.shape].title, ""
        wave_seconds = plan.wave_seconds
        par_seconds = 5 * round((PAR_SECONDS + PAR_SECONDS_PER_ENEMY * sum(map(len, waves))) / 5)
    return Level(
        rows,
        ruleset,
        name=name,
        brief=brief,
        objective=offer.objective,
        setting=act.setting,
        waves=waves,
        wave_seconds=wave_seconds,
        hold_seconds=plan.hold_seconds,
        par_seconds=par_seconds,
        weakest_rank=max(1, (plan.acts[-1] if lap else act).weakest_rank - tier.ranks - lap),
        hints=(brief,) if brief else (),
    )


def _classes(
    content: Content, plan: RunPlan, ruleset: Ruleset, stage: int, offer: Offer
) -> dict[str, Specialist]:
    """Captains come only where they are the objective, and then with every wave."""
    hunted = offer.objective is Objective.CAPTAIN and not plan.is_boss(stage)
    classes = {}
    for kind, share in load_recipe(content).classes.items():
        if not ruleset.classes[kind].leads:
            classes[kind] = Specialist(1, plan.featured_one_in) if kind == offer.featured else share
        elif hunted:
            classes = {kind: Specialist(1)} | classes
    return classes
