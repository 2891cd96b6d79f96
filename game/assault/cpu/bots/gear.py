"""How a skilled bot plays with a run's weapons and upgrades, and against its bosses."""

from collections.abc import Iterable

from game.assault.rules.grid import Tile, squared_distance, within
from game.assault.rules.inputs import STEPS, Button
from game.assault.rules.player import dash_end
from game.assault.rules.ruleset import Cause, Ruleset, TriggerEffect
from game.assault.rules.shooting import shots_left
from game.assault.rules.state import Enemy, Mission

from .navigation import nearest, open_steps, towards

TOOLS: dict[Cause | TriggerEffect, Button] = {
    **dict.fromkeys((Cause.DASH, Cause.DASH_END, TriggerEffect.READY_DASH), Button.DASH),
    **dict.fromkeys((Cause.SHOVE, TriggerEffect.READY_SHOVE), Button.SHOVE),
    **dict.fromkeys((Cause.SMOKE, TriggerEffect.READY_SMOKE), Button.SMOKE),
}
SHORT_RANGE = 7  # tiles: a gun with less is outranged by a gunner's
SMOKE_TILES = 3
WORTH_RELOADING = 50  # frames still to wait


def tools_needed(ruleset: Ruleset) -> Button:
    """The buttons without which some of these rules would never come into play."""
    tools = Button.SMOKE if ruleset.gun.through_smoke else Button.NONE
    for trigger in ruleset.triggers:
        tools |= TOOLS.get(trigger.when, Button.NONE) | TOOLS.get(trigger.then, Button.NONE)
    return tools


def priority(mission: Mission, enemy: Enemy) -> tuple[int, int]:
    """Lowest for the best target. A boss among doubles is known only by its attacks."""
    kind = mission.class_of(enemy)
    if kind.harmless or kind.doubles:
        return 1, mission.frame >= enemy.attack_at or kind.harmless
    if mission.level.boss and not kind.boss:
        return 0 if within(mission.player.tile, enemy.tile, 2) else 2, enemy.health
    return 1 if kind.leads else 2, enemy.health


def use_upgrades(mission: Mission, tools: Button, enemies: list[Tile], marked: set[Tile]) -> Button:
    """A dash, a shove or smoke that an upgrade has made worth using for its own sake."""
    player, ruleset = mission.player, mission.ruleset
    if not (ruleset.triggers or ruleset.gun.through_smoke):
        return Button.NONE

    def near(tile: Tile, radius: int) -> int:
        return sum(within(tile, enemy, radius) for enemy in enemies)

    is_dry = not shots_left(mission) and player.fire_at > mission.frame + WORTH_RELOADING
    gains = {(trigger.when, trigger.then) for trigger in ruleset.triggers}
    beside = any(squared_distance(player.tile, enemy) == 1 for enemy in enemies)
    shoves = (Cause.SHOVE, TriggerEffect.WOUND) in gains or (
        is_dry and (Cause.SHOVE, TriggerEffect.RELOAD) in gains
    )
    if shoves and beside and Button.SHOVE in tools and mission.frame >= player.shove_at:
        return Button.SHOVE
    smokes = ruleset.gun.through_smoke or (
        (Cause.SMOKE, TriggerEffect.STUN) in gains and near(player.tile, SMOKE_TILES)
    )
    if smokes and player.target and Button.SMOKE in tools and mission.frame >= player.smoke_at:
        return Button.SMOKE
    if Button.DASH not in tools or mission.frame < player.dash_at or not enemies:
        return Button.NONE
    stuns = (Cause.DASH, TriggerEffect.STUN) in gains or {
        (Cause.DASH, TriggerEffect.SMOKE),
        (Cause.SMOKE, TriggerEffect.STUN),
    } <= gains
    flees = (is_dry and (Cause.DASH, TriggerEffect.RELOAD) in gains) or (stuns and near(player.tile, 1))
    if not (flees or ((Cause.DASH_END, TriggerEffect.WOUND) in gains and near(player.tile, 3))):
        return Button.NONE
    ends = {key: end for key, way in STEPS.items() if (end := dash_end(mission, way)) and end not in marked}
    if not ends:
        return Button.NONE
    if flees:
        return roomiest(ends, enemies) | Button.DASH
    best = max(ends, key=lambda button: near(ends[button], 1))
    return best | Button.DASH if near(ends[best], 1) else Button.NONE


def keep_range(mission: Mission, enemies: list[Tile], marked: set[Tile], is_idle: bool) -> Button:
    """A step away from those who are too near for this gun, or towards those who are too far."""
    player, gun = mission.player, mission.ruleset.gun
    too_near = max(gun.least_range, gun.sweet_spot[0]) - 1
    if too_near > 0 and any(within(player.tile, enemy, too_near) for enemy in enemies):
        steps = open_steps(mission, marked)
        return roomiest(steps, enemies) if steps else Button.NONE
    if mission.ruleset.player.fire_range < SHORT_RANGE and is_idle and shots_left(mission):
        return towards(mission, nearest(mission, filter(mission.sees, enemies)), marked)
    return Button.NONE


def roomiest(options: dict[Button, Tile], enemies: Iterable[Tile]) -> Button:
    return min(
        options, key=lambda button: sum(1 / (1 + squared_distance(options[button], e)) for e in enemies)
    )
