"""The effects that a move makes whether or not it hits. Its pose file names them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.graphics.theme import WHITE, Color
from game.fight.rules.frame_data import Move
from game.fight.rules.hitboxes import place
from game.fight.rules.state import PIXEL, Fighter
from game.fight.view.arena.shape_parser import heading, unit

from .hit_sparks import Ring, Sparks, Streak
from .spikes import Halo, Shards, Spikes

STRONGER = 1.4  # times as large
TRAILING = frozenset({"spiral", "wake"})  # these go on for as long as the strike does


class Stroke(NamedTuple):
    """A limb as it strikes, in the world, and the style of its owner's effects."""

    root: complex
    tip: complex
    kind: str
    colour: Color


def fill_box(sparks: Sparks, body: Fighter, move: Move, stroke: Stroke) -> Stroke:
    """Show a box that is no limb. Returns the stroke as if it rose from the floor there."""
    left, right, _, top = (edge / PIXEL for edge in place(move.box, body.x, body.y, body.facing))
    sparks.waves.append(
        Spikes(stroke.kind, stroke.colour, move.active + 16, left=left, right=right, height=1.7 * top)
    )
    sparks.embers(complex(left + right, top) / 2, 14, stroke.colour, speed=10, way=1j, spread=1.6)
    return stroke._replace(root=complex(left + right) / 2, tip=complex(left + right, top) / 2)


def start_effects(sparks: Sparks, body: Fighter, move: Move, names: Iterable[str], stroke: Stroke) -> None:
    root, tip, kind, colour = stroke
    way, along, x, waves = body.facing, unit(tip - root), body.x / PIXEL, sparks.waves
    size = STRONGER if move.ex else 1.0
    for name in names:
        match name:
            case "rings":
                for ring, tint in enumerate((WHITE, colour, colour)):
                    radii = complex(14, 40) * (1 + 0.4 * ring) * size
                    waves.append(Ring(tip - 30 * ring * way, tint, 9 + 2 * ring, radii, way, behind=ring > 0))
            case "whirl":
                middle, radii = complex(x, tip.imag), complex(abs(tip.real - x) + 24, 30)
                waves += [Ring(middle, colour, 13, radii * 1.1, side, side == 1j) for side in (1j, -1j)]
                waves.append(Ring(middle, WHITE, 9, radii, -1j))
            case "spiral":
                for turn in range(3):
                    at, radii = tip - along * (50 + 62 * turn), complex(24, 62 + 15 * turn)
                    tilt = along * heading(14)
                    waves += [
                        Ring(at, WHITE if side > 0 else colour, 12, radii, side, side < 0, tilt, 0.42)
                        for side in (1, -1)
                    ]
            case "horns":
                for side in (1, -1):
                    ends = tip - (130 * way - 40j * side) * size, tip + 60 * way * size + 26j * side
                    waves.append(Streak(*ends, colour, 14, 12 * size, bow=0.3 * side * way))
            case "beam":
                waves.append(Streak(tip - 330 * along * size, tip + 50 * along, colour, 15, 24 * size))
            case "column":
                middle, half = tip.real + 40 * way, 36 * size**2
                height = max(tip.imag, 170) * size
                waves.append(Spikes(kind, colour, 16, left=middle - half, right=middle + half, height=height))
                sparks.embers(tip, 8, colour, speed=10, way=1j, spread=0.9)
            case "crash":
                waves.append(Spikes(kind, colour, 15, left=tip.real - 60, right=tip.real + 60, height=76))
                sparks.thud(tip.real, 0.4)
            case "wake":
                left, right = sorted((x - 170 * way, x - 50 * way))
                waves.append(
                    Spikes(kind, colour, 16, left=left, right=right, height=100 * size, lean=-0.7 * way)
                )
            case "halo":
                radius = max(105 * size**2, 1.25 * (move.box.far - move.box.near) * move.disjointed)
                waves.append(Halo(kind, colour, round(16 * size), at=tip, radius=radius))
            case "shards":
                count = round(5 * size)
                flights = [
                    along * heading(150 * (shard / (count - 1) - 0.5)) * size * (150 if shard % 2 else 115)
                    for shard in range(count)
                ]
                waves.append(Shards(kind, colour, 20, at=tip, flights=flights))
