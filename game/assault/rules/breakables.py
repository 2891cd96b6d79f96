"""Barrels, which blow up, and crates, which are cover until they are hit. Each leaves floor behind."""

from collections.abc import Collection
from itertools import islice

from .damage import stun_all, wound_all, wound_and_stun
from .events import AttackLanded, AttackMarked, CrateBroken, Event, Fired, GadgetEnded, ShellLanded, Shoved
from .grid import Tile, ahead, neighbours, ray, squared_distance, within
from .level import Sign
from .obstacles import blast_tiles, change_board, until_wall
from .ruleset import Pattern, Weapon
from .state import Attack, Mission

HIDING_TILES = 1  # from a crate, within which an enemy counts as behind it


def barrel_blast(mission: Mission, barrel: Tile) -> tuple[Tile, ...]:
    return blast_tiles(mission.level, barrel, mission.ruleset.tools.barrel_radius)


def barrels_beside(mission: Mission, tile: Tile) -> list[Tile]:
    """Those that a shot at an enemy on `tile` would set off: in sight, near it, and clear of the player."""
    here, radius = mission.player.tile, mission.ruleset.tools.barrel_radius
    near = (barrel for barrel in mission.level.barrels if within(barrel, tile, radius))
    safe = (barrel for barrel in near if mission.sees(barrel) and not within(barrel, here, radius))
    return [barrel for barrel in safe if tile in barrel_blast(mission, barrel)]


def crates_beside(mission: Mission, tile: Tile) -> list[Tile]:
    """Those that a shot at an enemy on `tile` would break. The player's own cover is spared."""
    here = mission.player.tile
    near = sorted(crate for crate in mission.level.crates if within(crate, tile, HIDING_TILES))
    return [crate for crate in near if not within(crate, here, HIDING_TILES)]


def crate_in_sights(mission: Mission) -> Tile | None:
    """The nearest that can be shot, and has an enemy behind it."""
    here, reach = mission.player.tile, mission.ruleset.player.fire_range
    found = (
        crate
        for crate in mission.level.crates
        if within(here, crate, reach)
        and any(within(crate, enemy.tile, HIDING_TILES) for enemy in mission.enemies)
        and _first_struck(mission, crate) == crate
    )
    return min(found, key=lambda crate: (squared_distance(here, crate), crate), default=None)


def breakable_in_sights(mission: Mission) -> Tile | None:
    """What a shot hits with no enemy to aim at: such a crate, or else whatever is straight ahead."""
    player = mission.player
    return crate_in_sights(mission) or _first_struck(mission, ahead(player.tile, player.facing))


def _first_struck(mission: Mission, through: Tile) -> Tile | None:
    level, here = mission.level, mission.player.tile
    line = list(islice(ray(here, through), mission.ruleset.player.fire_range))
    flown = len(list(until_wall(level, here, line)))
    return next((tile for tile in line[: flown + 1] if tile in level.crates or tile in level.barrels), None)


def hit_breakables(mission: Mission, events: list[Event]) -> list[Event]:
    """What this frame's shots, shoves and blasts do to them, and what that does in turn."""
    if not (events and (mission.level.barrels or mission.level.crates)):
        return []
    chain, gone = list(events), set[Tile]()
    for event in chain:  # it grows as it is read
        if isinstance(event, AttackLanded) and not event.attack.owner:
            gone.add(event.attack.aim)
            chain += _blow_up(mission, event.attack)
        for tile in _struck(mission, event):
            if tile in mission.level.crates and tile not in gone:
                gone.add(tile)
                chain += _break(mission, tile)
            elif tile in mission.level.barrels and tile not in gone and not _is_lit(mission, tile):
                chain.append(_light(mission, tile))
                gone.update(() if _is_lit(mission, tile) else [tile])
    if gone:
        change_board(mission, gone, Sign.FLOOR)
    return chain[len(events) :]


def _struck(mission: Mission, event: Event) -> Collection[Tile]:
    match event:
        case Fired(_, end, enemy, _, tiles) if not enemy or mission.ruleset.gun.pattern is not Pattern.LOB:
            return (*tiles, *barrels_beside(mission, end), *crates_beside(mission, end)) if enemy else tiles
        case Shoved(_, start, end, direction):
            stopped_short = squared_distance(start, end) < mission.ruleset.player.shove_tiles**2
            return [ahead(end, direction)] if stopped_short else []
        case AttackLanded(attack):
            return _and_crates(mission, attack.tiles) if attack.weapon is Weapon.GRENADE else attack.tiles
        case ShellLanded(shell):
            return _and_crates(mission, shell.tiles)
        case GadgetEnded(_, blast):
            return _and_crates(mission, blast)
    return ()


def _and_crates(mission: Mission, blast: tuple[Tile, ...]) -> list[Tile]:
    """A blast breaks the crates that it touches."""
    return [
        *blast,
        *(beside for tile in blast for beside in neighbours(tile) if beside in mission.level.crates),
    ]


def _break(mission: Mission, crate: Tile) -> list[Event]:
    """Its splinters wound and stun those who hid behind it."""
    tiles = blast_tiles(mission.level, crate, HIDING_TILES)
    return [CrateBroken(crate), *wound_and_stun(mission, tiles, mission.ruleset.tools.crate_damage)]


def _blow_up(mission: Mission, blast: Attack) -> list[Event]:
    rules = mission.ruleset.tools
    events = wound_all(mission, [(enemy, rules.barrel_damage) for enemy in mission.enemies_on(blast.tiles)])
    return events + stun_all(mission, blast_tiles(mission.level, blast.aim, rules.barrel_stun_radius))


def _is_lit(mission: Mission, barrel: Tile) -> bool:
    return any(not attack.owner and attack.aim == barrel for attack in mission.attacks)


def _light(mission: Mission, barrel: Tile) -> Event:
    """It goes off at once, unless the player is in its blast: then it is marked first, like any attack."""
    tiles, frame = barrel_blast(mission, barrel), mission.frame
    fuse = mission.ruleset.tools.fuse_frames * (mission.player.tile in tiles)
    blast = Attack(0, Weapon.GRENADE, barrel, barrel, tiles, frame, frame + fuse)
    if not fuse:
        return AttackLanded(blast, hit=False)
    mission.attacks.append(blast)
    return AttackMarked(blast)
