"""The simplest squad there is, as a baseline: each enemy walks the shortest way to the player."""

from game.assault.rules.enemy_attacks import can_aim
from game.assault.rules.enemy_movement import is_pinned
from game.assault.rules.grid import Tile, neighbours, offset, within
from game.assault.rules.ruleset import Weapon
from game.assault.rules.state import Enemy, Mission


def chase(mission: Mission) -> dict[int, Tile]:
    """Each enemy's step, by id. The nearest choose first, so a file moves as one and no step is wasted."""
    distances = mission.level.board.distances(mission.lures())

    def steps(tile: Tile) -> int:
        return int(distances[tile[1], tile[0]])

    orders, taken = {}, {enemy.tile for enemy in mission.enemies}
    for enemy in sorted(mission.enemies, key=lambda enemy: steps(enemy.tile)):
        if is_pinned(mission, enemy) or _in_range(mission, enemy):
            continue
        free = [tile for tile in neighbours(enemy.tile) if tile in mission.level.floor and tile not in taken]
        if nearer := [tile for tile in free if steps(tile) < steps(enemy.tile)]:
            orders[enemy.id] = offset(enemy.tile, nearer[0])
            taken ^= {enemy.tile, nearer[0]}
    return orders


def _in_range(mission: Mission, enemy: Enemy) -> bool:
    weapon, player = mission.class_of(enemy).weapon, mission.quarry(enemy)
    if player != mission.player.tile:
        return can_aim(mission, enemy, player)
    if weapon is Weapon.BLOW:
        return player in neighbours(enemy.tile)
    in_reach = within(enemy.tile, player, mission.ruleset.weapons[weapon].reach)
    return in_reach and (weapon is Weapon.GRENADE or mission.sees(enemy.tile))
