"""Says in one sentence what the squad is doing, and works out who is waiting for whom."""

from ai.squad import Move, Stage, Turn
from game.assault.rules.enemy_attacks import flankers
from game.assault.rules.grid import Tile, dot, offset, squared_distance, within
from game.assault.rules.state import Enemy, Mission

from .bosses import boss_links, boss_summary
from .squad_controller import SquadController
from .tools import tool_summary

CLOSE_TILES = 3


def who_waits(mission: Mission, squad: SquadController, turn: Turn) -> dict[int, int]:
    """For each enemy that is holding back, by id, the squadmate that it waits for."""
    here = mission.player.tile
    rows = list(zip(mission.enemies, turn.stages, turn.moves, turn.reasons, turn.posts, strict=True))
    to_go = {
        enemy.id: squared_distance(enemy.tile, post)
        for enemy, stage, *_, post in rows
        if post and stage is Stage.MOVING
    }
    hunters = [enemy for enemy, stage, *_ in rows if stage in (Stage.HUNTING, Stage.CHARGING)]
    waits = {}
    for enemy, stage, move, reason, _ in rows:
        others = [other for other in hunters if other is not enemy]
        if mission.is_jammed(enemy):
            continue
        if stage is Stage.POSTED and to_go:
            waits[enemy.id] = max(to_go, key=to_go.__getitem__)
        elif enemy.id in squad.aimer.holding and others:
            waits[enemy.id] = min(others, key=lambda other: _steps_to_flank(here, enemy, other)).id
        elif reason == "together" and move is Move.WAIT and others:
            behind = [other for other in others if not mission.sees(other.tile)] or others
            waits[enemy.id] = behind[0].id
    return boss_links(mission) or waits


def summary(mission: Mission, squad: SquadController, turn: Turn, waits: dict[int, int]) -> str:
    here = mission.player.tile
    if sentence := tool_summary(mission, squad.board_is_new) or boss_summary(mission):
        return sentence
    if mission.leaderless:
        return "With no captain, each fights for itself."
    if any(attack.crossfire for attack in mission.attacks) or (
        squad.tactics.crossfires_per_minute
        and any(
            within(here, enemy.tile, CLOSE_TILES) and flankers(mission, enemy) for enemy in mission.enemies
        )
    ):
        return "They have you from two sides. Get out from between them."
    if len(squad.charge) > 1:
        return f"Charging: {len(squad.charge)} break cover together."
    for waiter, awaited in waits.items():
        return _waiting(mission, squad, turn, waiter, awaited)
    if Stage.HUNTING in turn.stages or Stage.CHARGING in turn.stages:
        if turn.stages.count(Stage.HUNTING) + turn.stages.count(Stage.CHARGING) == 1:
            return "One is coming for you alone."
        if "cut_off" in turn.shares and turn.shares["cut_off"].any():
            return "Heading for where you are going, to cut you off."
        return "Spreading out to surround you." if "surround" in turn.shares else "Coming straight for you."
    if Stage.MOVING in turn.stages:
        return "You are holding a spot, so they are taking cover round it."
    return (
        "In position, and about to charge." if Stage.POSTED in turn.stages else "Keeping out of your sight."
    )


def _waiting(mission: Mission, squad: SquadController, turn: Turn, waiter: int, awaited: int) -> str:
    ids = [enemy.id for enemy in mission.enemies]
    one, other = mission.enemies[ids.index(waiter)], mission.enemies[ids.index(awaited)]
    here, post = mission.player.tile, turn.posts[ids.index(awaited)]
    if waiter in squad.aimer.holding or (post and dot(offset(here, one.tile), offset(here, post)) < 0):
        goal = "get behind you"
    else:
        goal = "reach cover" if post else "catch up"
    return f"Waiting for {other.kind} {other.id} to {goal}."


def _steps_to_flank(player: Tile, attacker: Enemy, other: Enemy) -> int:
    """Lower for a squadmate that is nearer the spot across the player from the attacker."""
    dx, dy = offset(attacker.tile, player)
    return squared_distance(other.tile, (player[0] + dx, player[1] + dy))
