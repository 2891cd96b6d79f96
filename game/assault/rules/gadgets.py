"""The gadget that the player carries: a decoy, a jammer or mines."""

from dataclasses import replace
from itertools import islice

from .damage import wound_and_stun
from .events import AttackLanded, DecoyHit, Event, GadgetEnded, GadgetPlaced
from .grid import Tile, ahead, ray
from .obstacles import blast_tiles, until_wall
from .ruleset import GadgetKind
from .state import Gadget, Mission


def landing_tile(mission: Mission, direction: Tile | None = None) -> Tile:
    """It is thrown the way that the player walks, or else at the target, or else ahead."""
    player, level = mission.player, mission.level
    target = None if direction else mission.enemy(player.target)
    line = ray(player.tile, target.tile if target else ahead(player.tile, direction or player.facing))
    flight = until_wall(level, player.tile, islice(line, mission.ruleset.tools.gadget(level.carried).throw))
    taken = {gadget.tile for gadget in mission.gadgets}
    if level.carried is GadgetKind.DECOY:
        taken |= {ahead(enemy.tile, enemy.order) for enemy in mission.enemies if enemy.order}
    *_, tile = player.tile, *(tile for tile in flight if mission.is_free(tile) and tile not in taken)
    return tile


def throw_gadget(mission: Mission, direction: Tile | None) -> list[Event]:
    kind = mission.level.carried
    if kind is GadgetKind.NONE or not (
        events := place_gadget(mission, kind, landing_tile(mission, direction))
    ):
        return []
    mission.player.gadget_at = mission.frame + mission.ruleset.tools.gadget(kind).cooldown
    return events


def place_gadget(mission: Mission, kind: GadgetKind, tile: Tile) -> list[Event]:
    """One too many takes the place of the oldest. Nothing happens off the floor, or on top of its like."""
    rules, others = mission.ruleset.tools.gadget(kind), mission.placed(kind)
    if tile not in mission.level.floor or any(other.tile == tile for other in others):
        return []
    events = _end(mission, others[0]) if len(others) >= rules.most else []
    gadget = Gadget(kind, tile, mission.player.tile, mission.frame, mission.frame + rules.frames)
    mission.gadgets += (gadget,)
    return [*events, GadgetPlaced(gadget)]


def run_gadgets(mission: Mission, events: list[Event]) -> list[Event]:
    """Decoys take this frame's attacks, mines go off under enemies, and each runs out in time."""
    if not mission.gadgets:
        return []
    followed: list[Event] = []
    for event in events:
        if isinstance(event, AttackLanded):
            followed += _hit_decoys(mission, event.attack.tiles)
    tripped = [mine for mine in mission.placed(GadgetKind.MINES) if mission.enemy_on(mine.tile)]
    for mine in tripped:
        followed += _explode(mission, mine)
    if tripped:  # the squad now looks where it treads
        mission.gadgets = tuple(
            replace(each, spotted=each.kind is GadgetKind.MINES) for each in mission.gadgets
        )
    for gadget in mission.gadgets:
        if mission.frame >= gadget.ends_at or gadget.hits >= mission.ruleset.tools.decoy.power:
            followed += _end(mission, gadget)
    return followed


def _hit_decoys(mission: Mission, tiles: tuple[Tile, ...]) -> list[Event]:
    struck = [decoy for decoy in mission.placed(GadgetKind.DECOY) if decoy.tile in tiles]
    mission.gadgets = tuple(replace(each, hits=each.hits + (each in struck)) for each in mission.gadgets)
    return [DecoyHit(decoy.tile) for decoy in struck]


def _explode(mission: Mission, mine: Gadget) -> list[Event]:
    """It never hurts the player."""
    rules = mission.ruleset.tools.mines
    tiles = blast_tiles(mission.level, mine.tile, rules.radius)
    return _end(mission, mine, tiles) + wound_and_stun(mission, tiles, rules.power)


def _end(mission: Mission, gadget: Gadget, blast: tuple[Tile, ...] = ()) -> list[Event]:
    mission.gadgets = tuple(each for each in mission.gadgets if each is not gadget)
    return [GadgetEnded(gadget, blast)]
