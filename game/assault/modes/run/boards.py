"""A stage's board: one of a shape's drawings, turned over, filled in and given an objective."""

from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from game.assault.rules.grid import Tile, spread
from game.assault.rules.level import MAX_SIDE, Objective, Sign
from game.content import Content

from ..chance import pick, shuffled
from ..level_generator import load_recipe, scatter
from .gear import Title

SHAPES_FILE = "assault/shapes.toml"
COVER_ZONE, RELAY_SPOT, CORE_SPOT = "?", "r", "o"
# All tiles with one of these signs become the same one of its choices.
COINS = dict.fromkeys("1234", (Sign.WALL, Sign.CRATE, Sign.FLOOR)) | dict.fromkeys(
    "56", (Sign.PIT, Sign.FLOOR)
)
COINS |= dict.fromkeys("78", (Sign.BARREL, Sign.FLOOR))
OBSTACLES = (Sign.WALL, Sign.PIT, Sign.BARREL, Sign.CRATE, COVER_ZONE, *COINS)
TILES_PER_PIECE = 16


class Shape(Struct, frozen=True, forbid_unknown_fields=True):
    title: Title
    drawings: Annotated[tuple[str, ...], Meta(min_length=1)]


def shapes(content: Content) -> dict[str, Shape]:
    return content.merged(SHAPES_FILE, Shape)


def check_shapes(content: Content) -> None:
    """Raises BadInput unless every board of every shape can be played, however its coins fall."""
    for name, shape in shapes(content).items():
        for drawing in shape.drawings:
            if fault := _fault(drawing.split()):
                raise content.fault(SHAPES_FILE, f"a drawing of {name} {fault}", name, "drawings")


def _fault(rows: list[str]) -> str | None:
    signs, drawn = _signs(rows), "".join(rows)
    known = {*Sign, *COINS, COVER_ZONE, RELAY_SPOT, CORE_SPOT} - {Sign.RELAY, Sign.CORE, Sign.EXIT}
    if unknown := set(drawn) - known:
        return f"has the unknown sign {min(unknown)!r}; use {' '.join(sorted(known))}"
    if len(set(map(len, rows))) != 1 or max(len(rows), len(rows[0])) > MAX_SIDE:
        return f"needs rows of one length, and at most {MAX_SIDE} tiles each way"
    if (
        drawn.count(Sign.PLAYER) != 1
        or drawn.count(CORE_SPOT) < 2
        or not {Sign.GATE, RELAY_SPOT} <= set(drawn)
    ):
        return "needs one P, at least one + and one r, and at least two o"
    floor = {tile for tile, sign in signs.items() if sign not in OBSTACLES}
    reached = dict(spread([tile for tile in floor if signs[tile] == Sign.PLAYER], floor))
    for x, y in sorted(floor - reached.keys()):
        if signs[x, y] in (Sign.GATE, RELAY_SPOT, CORE_SPOT):
            return f"has no sure way from P to the {signs[x, y]} in row {y + 1}, column {x + 1}"
    return None


def draw_board(
    content: Content, chance: Random, shape: str, objective: Objective, cores: int
) -> tuple[str, ...]:
    rows = pick(chance, shapes(content)[shape].drawings).split()[:: pick(chance, (1, -1))]
    mirror = pick(chance, (1, -1))
    drawn = _signs([row[::mirror] for row in rows])

    def marked(mark: str) -> list[Tile]:
        return [tile for tile, sign in drawn.items() if sign == mark]

    becomes: dict[str, str] = {sign: pick(chance, choices) for sign, choices in COINS.items()}
    becomes |= dict.fromkeys((COVER_ZONE, RELAY_SPOT, CORE_SPOT), Sign.FLOOR)
    signs = {tile: becomes.get(sign, sign) for tile, sign in drawn.items()}
    zone, size = set(marked(COVER_ZONE)), (len(rows[0]), len(rows))
    signs |= scatter(chance, load_recipe(content), size, zone, len(zone) // TILES_PER_PIECE)
    if objective is Objective.HOLD:
        signs[pick(chance, marked(RELAY_SPOT))] = Sign.RELAY
    elif objective is Objective.COLLECT:
        way_out, *spots = shuffled(chance, marked(CORE_SPOT))
        signs |= dict.fromkeys(spots[:cores], Sign.CORE) | {way_out: Sign.EXIT}
    return tuple("".join(signs[x, y] for x in range(size[0])) for y in range(size[1]))


def _signs(rows: list[str]) -> dict[Tile, str]:
    return {(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
