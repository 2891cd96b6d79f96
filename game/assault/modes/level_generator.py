"""Scatters cover and mixes waves, for the run and for the plain arenas that the squad is measured on."""

from itertools import product
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.assault.rules.grid import Tile, ahead, within
from game.assault.rules.level import MAX_ENEMIES, Level, Setting, Sign
from game.assault.rules.ruleset import load_ruleset
from game.content import Content, first_of_each

from .chance import below, pick

SMALL_BOARD = (24, 14)
LARGE_BOARD = (32, 18)
LARGE_SQUAD = 16
WAVES_PER_STAGE = 3
TILES_PER_PIECE = 22
LANE = 2  # the least gap between pieces, and round the edge: one enemy in hiding blocks nobody
PIECE_TRIES = 400
CLEAR_RADIUS = 1  # round the player
_TOO_NEAR = [(x, y) for x, y in product(range(-LANE, LANE + 1), repeat=2) if within((0, 0), (x, y), LANE)]


class Specialist(Struct, frozen=True, forbid_unknown_fields=True):
    first_stage: int
    one_in: int = 0  # enemies of a wave; 0 for one in each wave, whatever its size


class EndlessRecipe(Struct, frozen=True, forbid_unknown_fields=True):
    pieces: tuple[tuple[str, ...], ...]
    classes: dict[str, Specialist]


class _Specialists(Struct, frozen=True):
    classes: dict[str, Specialist]


def load_recipe(content: Content) -> EndlessRecipe:
    """Other content folders can add classes."""
    file = "assault/endless.toml"
    classes = first_of_each(each.classes for each in content.load_all(file, _Specialists))
    for kind in classes.keys() - load_ruleset(content).classes.keys():
        raise content.fault(file, f"there is no class {kind!r}", "classes", kind)
    return replace(content.load(file, EndlessRecipe), classes=classes)


def squad_size(stage: int, wave: int) -> int:
    """3 in the first wave, and 30 by the tenth stage."""
    waves_before = (stage - 1) * WAVES_PER_STAGE + wave
    return min(MAX_ENEMIES // 2, 3 + waves_before // 2 + waves_before**2 // 56)


def generate(content: Content, seed: int, stage: int) -> Level:
    recipe, ruleset = load_recipe(content), load_ruleset(content)
    chance = Random(f"{seed}/{stage}")
    waves = tuple(
        mix_wave(chance, recipe.classes, ruleset.plain_class, stage, squad_size(stage, wave))
        for wave in range(WAVES_PER_STAGE)
    )
    width, height = LARGE_BOARD if len(waves[-1]) >= LARGE_SQUAD else SMALL_BOARD
    player = (width // 2 - 3 + below(chance, 6), height // 2 - 2 + below(chance, 4))
    inside = product(range(LANE, width - LANE), range(LANE, height - LANE))
    room = {tile for tile in inside if not within(tile, player, CLEAR_RADIUS)}
    signs = scatter(chance, recipe, (width, height), room, width * height // TILES_PER_PIECE)
    signs[player] = Sign.PLAYER
    signs |= dict.fromkeys(_gates(chance, width, height), Sign.GATE)
    return Level(
        tuple("".join(signs.get((x, y), Sign.FLOOR) for x in range(width)) for y in range(height)),
        ruleset,
        name=f"Stage {stage}",
        brief=f"Seed {seed}. Three waves, the last {len(waves[-1])} strong.",
        setting=list(Setting)[(seed + stage) % len(Setting)],
        waves=waves,
        wave_seconds=20 + 3 * len(waves[-1]),
        par_seconds=25 + 3 * sum(map(len, waves)),
    )


def mix_wave(
    chance: Random, classes: dict[str, Specialist], plain_class: str, stage: int, size: int
) -> tuple[str, ...]:
    squad = []
    for kind, share in classes.items():
        if stage >= share.first_stage:
            squad += [kind] * (int(size / share.one_in + chance.random()) if share.one_in else 1)
    return (*squad, *[plain_class] * size)[:size]


def _piece(chance: Random, recipe: EndlessRecipe) -> dict[Tile, str]:
    rows = pick(chance, recipe.pieces)[:: pick(chance, (1, -1))]
    mirror, turned = pick(chance, (1, -1)), pick(chance, (False, True))
    return {
        (y, x) if turned else (x, y): sign
        for y, row in enumerate(rows)
        for x, sign in enumerate(row[::mirror])
        if sign != Sign.FLOOR
    }


def scatter(
    chance: Random, recipe: EndlessRecipe, size: tuple[int, int], room: set[Tile], wanted: int
) -> dict[Tile, str]:
    """Up to `wanted` pieces, within `room`. They do not touch each other, so they close off no floor."""
    signs: dict[Tile, str] = {}
    (width, height), allowed = size, set(room)
    for _ in range(PIECE_TRIES):
        left, top = below(chance, width), below(chance, height)
        piece = {(left + x, top + y): sign for (x, y), sign in _piece(chance, recipe).items()}
        if wanted and piece.keys() <= allowed:
            signs |= piece
            allowed -= {ahead(tile, near) for tile in piece for near in _TOO_NEAR}
            wanted -= 1
    return signs


def _gates(chance: Random, width: int, height: int) -> list[Tile]:
    """Two on each of the short sides, and one on each of the long."""
    half = height // 2
    sides = [(x, top + below(chance, half)) for top in (0, half) for x in (0, width - 1)]
    return [*sides, *((width // 3 + below(chance, width // 3), y) for y in (0, height - 1))]
