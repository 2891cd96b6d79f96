"""How each boss bends the squad's game, and what the overlay says of that."""

from dataclasses import replace

import numpy as np

from ai.squad import JointTerm, Npc, Others, Situation
from game.assault.rules.bosses import guard_on_duty, twins_of
from game.assault.rules.enemy_attacks import attack_at_tile, can_aim, can_attack, flankers
from game.assault.rules.inputs import Strike
from game.assault.rules.state import Mission

from .restraint import leaves_a_way_out
from .utility_terms import Values
from .weights import without

FEARS = ("safety", "muster", "together")  # the terms that a guard's squad has no use for
LONE_TWIN = 0.25  # the cost of being in sight alone, beside the gain of 1 when both are


def bend(mission: Mission, npcs: list[Npc]) -> list[Npc]:
    """A boss and its doubles take no post. Nor does a guard's squad, which has nothing to fear."""
    if not mission.level.boss:
        return npcs
    kinds = [mission.class_of(enemy) for enemy in mission.enemies]
    if any(kind.guards for kind in kinds):
        return [replace(npc, role=without(npc.role, FEARS), hunts=True) for npc in npcs]
    return [
        replace(npc, hunts=True) if kind.boss or kind.harmless else npc
        for npc, kind in zip(npcs, kinds, strict=True)
    ]


def boss_terms(mission: Mission) -> list[JointTerm]:
    def in_step(situation: Situation, others: Others) -> Values:
        """A twin gains by coming into sight only if the other does."""
        shown = situation.seen & np.array([[mission.class_of(enemy).twinned] for enemy in mission.enemies])
        gain: Values = shown * (np.minimum(others.total(shown), 1) - LONE_TWIN)
        return gain

    def disguise(situation: Situation, others: Others) -> Values:
        """A fine for being in sight while it has doubles, and none of them is."""
        doubles = np.array([[mission.class_of(enemy).harmless] for enemy in mission.enemies])
        fine: Values = -1.0 * (situation.seen & (others.total(situation.seen & doubles) == 0) & doubles.any())
        return fine

    return [JointTerm("in_step", in_step), JointTerm("disguise", disguise)]


def twin_strikes(mission: Mission, may_cross: bool) -> tuple[Strike, ...]:
    """Both fire at the player as soon as both can, if that leaves a way out."""
    if not mission.level.boss:
        return ()
    twins, here = [enemy for enemy in mission.enemies if twins_of(mission, enemy)], mission.player.tile
    if not twins or not all(can_attack(mission, twin) and can_aim(mission, twin, here) for twin in twins):
        return ()
    for crossfire in (True, False) if may_cross else (False,):
        attacks = [
            attack_at_tile(mission, twin, here, crossfire and bool(flankers(mission, twin))) for twin in twins
        ]
        if leaves_a_way_out(mission, [*mission.attacks, *attacks]):
            return tuple(Strike(twin.id, here, crossfire) for twin in twins)
    return ()


def boss_links(mission: Mission) -> dict[int, int]:
    """Who depends on whom: a twin in sight on the one out of it, and doubles on their maker."""
    links: dict[int, int] = {}
    for enemy in mission.enemies if mission.level.boss else ():
        if rules := mission.class_of(enemy).doubles:
            links |= {other.id: enemy.id for other in mission.enemies if other.kind == rules.kind}
        for twin in twins_of(mission, enemy):
            if mission.sees(enemy.tile) and not mission.sees(twin.tile):
                links[enemy.id] = twin.id
    return links


def boss_summary(mission: Mission) -> str | None:
    for enemy in mission.enemies:
        kind = mission.class_of(enemy)
        if kind.guards:
            if guard_on_duty(mission):
                return f"The {enemy.kind} takes all the risk, so nobody needs cover."
            return f"The {enemy.kind} cannot cover them. Shoot its squad now."
        if twins_of(mission, enemy):
            for awaited in boss_links(mission).values():
                return f"Waiting for {enemy.kind} {awaited} to see you: they fire only together."
            seen = mission.sees(enemy.tile)
            return "Both see you, so both can fire." if seen else "Timing it to come into sight together."
        if kind.doubles and any(other.kind == kind.doubles.kind for other in mission.enemies):
            return f"Number {enemy.id} is real. It shows itself only with a double."
    return None
