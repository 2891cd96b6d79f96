"""Reinforcements: a wave is announced on the tiles where it will stand, and then arrives."""

from itertools import cycle

from game.frame_rate import STEPS_PER_SECOND

from .events import EnemyArrived, Event, WaveCalled
from .grid import Tile, offset, spread, squared_distance, within
from .level import Spawn
from .state import Enemy, Mission


def add_enemy(mission: Mission, spawn: Spawn) -> Enemy:
    kind = mission.ruleset.classes[spawn.kind]
    mission.last_id += 1
    facing = offset(spawn.tile, mission.player.tile)
    enemy = Enemy(spawn.tile, spawn.tile, kind.health, facing, id=mission.last_id, kind=spawn.kind)
    enemy.attack_at = enemy.rooted_until = mission.frame
    mission.enemies.append(enemy)
    if kind.leads:
        mission.leaderless = False
    return enemy


def to_come(mission: Mission) -> list[str]:
    """The classes of all who have yet to arrive."""
    later = mission.level.waves[mission.waves_called :]
    return [spawn.kind for spawn in mission.incoming] + [kind for wave in later for kind in wave]


def send_waves(mission: Mission) -> list[Event]:
    """Called between turns, so that newcomers get orders with the rest."""
    if mission.incoming:
        return _arrive(mission) if mission.frame >= mission.wave_at else []
    return _call(mission) if _wave_is_due(mission) else []


def _wave_is_due(mission: Mission) -> bool:
    level = mission.level
    if mission.waves_called == len(level.waves):
        return False
    living, coming = len(mission.enemies), len(level.waves[mission.waves_called])
    if living + coming > mission.ruleset.squad.most_enemies:
        return False
    nearly_beaten = mission.stats.kills > 0 and living * mission.ruleset.goals.wave_overlap <= coming
    return (
        not living
        or nearly_beaten
        or mission.frame - mission.wave_at >= level.wave_seconds * STEPS_PER_SECOND
    )


def _call(mission: Mission) -> list[Event]:
    wave = mission.level.waves[mission.waves_called]
    used = _next_gates(mission)[: len(wave)]
    for kind, gate in zip(wave, cycle(used)):
        mission.incoming.append(Spawn(free_tile_near(mission, gate) or gate, kind))
    mission.waves_called += 1
    mission.wave_at = mission.frame + mission.ruleset.goals.wave_warning_frames
    return [WaveCalled(tuple(mission.incoming))]


def _next_gates(mission: Mission) -> list[Tile]:
    """They take turns. A wave that comes from one side uses the nearer gates, so that it is soon there."""
    gates, most = _open_gates(mission), mission.ruleset.goals.gates_per_wave
    if not most:
        first = mission.waves_called % len(gates)
        return gates[first:] + gates[:first]
    steps = mission.level.board.distances(mission.player.tile)
    nearer = sorted(gates, key=lambda gate: steps[gate[::-1]])[: (len(gates) + 1) // 2]
    lead = nearer[0 if _is_awaited(mission) else mission.waves_called % len(nearer)]
    return sorted(gates, key=lambda gate: squared_distance(gate, lead))[:most]


def _open_gates(mission: Mission) -> list[Tile]:
    """Nobody walks in under the player's nose if there is another way."""
    gates = list(mission.level.gates)
    far = [
        gate for gate in gates if not within(gate, mission.player.tile, mission.ruleset.goals.gate_distance)
    ]
    return [gate for gate in far if _is_awaited(mission) or not mission.sees(gate)] or far or gates


def _is_awaited(mission: Mission) -> bool:
    """Whether the player has cleared the board, and has nothing to do until the next wave is near."""
    return mission.ruleset.goals.prompt_waves and mission.stats.kills > 0 and not mission.enemies


def _arrive(mission: Mission) -> list[Event]:
    events: list[Event] = []
    for spawn in list(mission.incoming):
        tile = spawn.tile if mission.is_free(spawn.tile) else free_tile_near(mission, spawn.tile)
        if tile:
            mission.incoming.remove(spawn)
            events.append(EnemyArrived(add_enemy(mission, Spawn(tile, spawn.kind)).id, tile))
    return events


def free_tile_near(mission: Mission, start: Tile) -> Tile | None:
    taken = {
        mission.player.tile,
        *(unit.tile for unit in mission.enemies),
        *(s.tile for s in mission.incoming),
    }
    return next((tile for tile, _ in spread([start], mission.level.floor) if tile not in taken), None)
