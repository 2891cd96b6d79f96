"""Projectiles. Each kind is drawn to fill its box, in layers from its own colour to a white heart."""

import math
from collections.abc import Callable

from pygame import Surface

from game.engine.graphics import shapes
from game.engine.graphics.easing import clamp, overshoot, pulse
from game.engine.graphics.theme import GOLD, INK, WHITE, Color, mix
from game.fight.rules.hitboxes import projectile_box
from game.fight.rules.state import PIXEL, Projectile
from game.fight.view.arena.camera import View
from game.fight.view.arena.shape_parser import heading

from .spikes import Spikes

Shape = Callable[[float, int], list[list[complex]]]  # from a layer's size and the frame; within -1 to 1
OPENING_FRAMES = 6  # of a trap
LAYER_SIZES = (1.14, 1.04, 0.86, 0.62, 0.4)  # the first is a dark edge, which shows against any stage


def extent(shot: Projectile) -> tuple[complex, complex]:
    """A projectile's centre, and half its size, with a negative width if it flies left."""
    left, right, bottom, top = (edge / PIXEL for edge in projectile_box(shot))
    return complex(left + right, bottom + top) / 2, complex((right - left) * shot.facing, top - bottom) / 2


def draw_shot(surface: Surface, view: View, shot: Projectile, kind: str, colour: Color, frame: int) -> None:
    centre, half = extent(shot)
    if shot.move.trap_frames:
        _draw_trap(surface, view, shot, kind, colour, frame)
    else:
        draw_comet(surface, view, centre, half, kind, colour, frame)


def draw_comet(
    surface: Surface,
    view: View,
    centre: complex,
    half: complex,
    kind: str,
    colour: Color,
    frame: int,
    way: complex = 1,
) -> None:
    """A projectile's picture, of `half` that size, turned to fly along `way`."""
    shapes.shine(surface, view.point(centre), 40 * math.ceil(half.imag / 15 + 0.5), colour, 0.8)
    rim = (colour[0] * 9 // 10, colour[1] * 5 // 10, colour[2] * 7 // 10)
    layers = (mix(rim, INK, 0.7), rim, colour, mix(colour, WHITE, 0.55), WHITE)
    for paint, size in zip(layers, LAYER_SIZES, strict=True):
        for polygon in KINDS[kind](size, frame):
            corners = [centre + complex(p.real * half.real, p.imag * half.imag) * way for p in polygon]
            view.polygon(surface, paint, corners)


def _draw_trap(surface: Surface, view: View, shot: Projectile, kind: str, colour: Color, frame: int) -> None:
    """It slides shut, opens to fill its box when it is armed, and wilts in its last half second."""
    (centre, half), armed = extent(shot), shot.age - shot.move.travel_frames
    grown = 0.3 + 0.7 * overshoot(armed / OPENING_FRAMES) * clamp(0.4 + (shot.move.trap_frames - armed) / 50)
    reach, colour = abs(half.real) * (0.5 + 0.5 * grown), GOLD if shot.move.ex else colour
    shapes.shine(surface, view.point(complex(centre.real, 12)), 80, colour, 0.4 + 0.4 * pulse(frame, 40))
    spikes = Spikes(
        kind, colour, 1, frame, left=centre.real - reach, right=centre.real + reach, height=2 * half.imag
    )
    spikes.draw_grown(surface, view, grown, 1)


def _sun(size: float, frame: int) -> list[list[complex]]:
    """A ball with a turning corona and a tail of flames."""
    points = [heading(angle) * size for angle in range(-90, 91, 15)]
    for tongue in range(9):
        across = 1 - (tongue + 1) / 5
        length = (2.9 - 1.9 * abs(across)) * (0.8 + 0.25 * math.sin(frame * 0.8 + tongue * 2.1))
        points.append(
            complex(
                -length * (0.55 if tongue % 2 else 1) * size, across * size * (1.15 - 0.25 * (tongue % 2))
            )
        )
    if size < 1:
        return [points]
    return [
        points,
        [heading(frame * -7 + 15 * ray) * size * (0.95 if ray % 2 else 1.28) for ray in range(24)],
    ]


def _bolt(size: float, frame: int) -> list[list[complex]]:
    """A crackling star that drags two forks of lightning."""
    flicker = frame // 2
    star = [
        heading(flicker * 50 + 30 * i) * size * (0.62 if i % 2 else 1.25 + 0.25 * math.sin(i * flicker))
        for i in range(12)
    ]
    polygons = [star]
    for fork in (-1, 1) if size > 0.5 else ():
        path = [
            complex(-0.85 * i, fork * 0.12 * i + 0.42 * math.sin(flicker * 2.3 + i * 2.6 + fork) * min(i, 1))
            for i in range(6)
        ]
        thick = [0.5j * (size - 0.4) * (1 - i / 5) for i in range(6)]
        polygons.append(
            [p + t for p, t in zip(path, thick, strict=True)]
            + [p - t for p, t in zip(path, thick, strict=True)][::-1]
        )
    return polygons


def _quake(size: float, frame: int) -> list[list[complex]]:
    """Fangs of rock and fire that rear out of the floor."""
    points = [complex(1.1 * size, -1)]
    for fang in range(5):
        height = (2.7 - 0.48 * fang) * size * (0.85 + 0.15 * math.sin(frame * 0.7 + fang * 2))
        x = 0.55 - 0.8 * fang * (0.5 + 0.5 * size)
        points += [
            complex(x + 0.2, height * 0.45 - 1),
            complex(x + 0.42, height - 1),
            complex(x - 0.2, height * 0.55 - 1),
            complex(x - 0.42, height * 0.2 - 1),
        ]
    return [[*points, complex(-3.6 * size, -1)]]


def _needle(size: float, frame: int) -> list[list[complex]]:
    """A shard of ice with two splinters circling it."""
    shard = [
        complex(0.5 + 0.8 * size),
        -0.1 + 0.62j * size,
        -0.5 + 0.2j * size,
        complex(-3.6 * size),
        -0.5 - 0.2j * size,
        -0.1 - 0.62j * size,
    ]
    orbits = (
        [complex(-1.0 - 0.5 * turn, math.sin(frame * 0.45 + turn * math.pi)) for turn in (0, 1)]
        if size > 0.5
        else []
    )
    return [shard, *([orbit + point * 0.42 for point in shard] for orbit in orbits)]


KINDS: dict[str, Shape] = {"sun": _sun, "bolt": _bolt, "quake": _quake, "needle": _needle}
