"""The effects that a move makes whether or not it hits. Its pose file names them."""

from game.engine.graphics.theme import WHITE, Color
from game.fight.rules.hitboxes import place
from game.fight.rules.state import PIXEL, Fighter

from .hit_sparks import Ring, Sparks
from .spikes import Spikes


def start_effect(
    sparks: Sparks, body: Fighter, name: str | None, tip: complex, kind: str, colour: Color
) -> None:
    """On a strike's first frame, with its limb at `tip`. A box that is no limb is always filled."""
    if not (move := body.move):
        return
    way, size = body.facing, 1.3 if move.ex else 1.0
    if move.disjointed:
        left, right, _, top = (edge / PIXEL for edge in place(move.box, body.x, body.y, way))
        sparks.waves.append(Spikes(left, right, 1.7 * top, kind, colour, move.active + 16))
        sparks.embers(complex(left + right, top) / 2, 14, colour, speed=10, way=1j, spread=1.6)
    match name:
        case "rings":
            for ring, tint in enumerate((WHITE, colour, colour)):
                radii = complex(14, 40) * (1 + 0.4 * ring) * size
                sparks.waves.append(
                    Ring(tip - 30 * ring * way, tint, 9 + 2 * ring, radii, way, behind=ring > 0)
                )
        case "whirl":
            middle = complex(body.x / PIXEL, tip.imag)
            radii = complex(abs(tip - middle) + 24, 30)
            sparks.waves += [
                Ring(middle, colour, 13, radii * 1.1, 1j, True),
                Ring(middle, colour, 13, radii * 1.1, -1j),
                Ring(middle, WHITE, 9, radii, -1j),
            ]
        case "column":
            x, half = tip.real + 40 * way, 36 * size * (1 + bool(move.armour or move.ex))
            sparks.waves.append(Spikes(x - half, x + half, tip.imag, kind, colour, 16))
            sparks.embers(tip, 8, colour, speed=10, way=1j, spread=0.9)
        case "crash":
            sparks.waves.append(Spikes(tip.real - 60, tip.real + 60, 76, kind, colour, 15))
            sparks.thud(tip.real, 0.4)
