"""Hit sparks, shock waves, motion smears and dust."""

import math
import random
from dataclasses import dataclass, field
from typing import TypeVar

import pygame
from pygame import Surface

from game.engine.graphics import shapes
from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import ease_out
from game.engine.graphics.particles import Particles
from game.engine.graphics.theme import INK, WHITE, Color, mix
from game.fight.view.arena.camera import ZOOM, View
from game.fight.view.arena.shape_parser import heading, unit

from .spikes import Halo, Shards, Spikes

GLOW_PX = 60
SMEAR_POINTS = 14
LOBES = ((0.62, 1.35, 0.6), (1.45, 1.0, 0.9), (2.3, 1.3, 0.66))  # of a cloud: x, y and size, in its radii


@dataclass(slots=True)
class Burst:
    """Shards that fly out from a blow, longest along `way`."""

    at: complex
    colour: Color
    life: int
    shards: list[tuple[complex, float]]  # each one's full reach and its width
    glows: bool
    behind: bool = False  # the fighters
    age: int = 0

    def draw(self, surface: Surface, view: View, t: float) -> None:
        if self.glows and t < 0.4:
            shapes.shine(surface, view.point(self.at), GLOW_PX, self.colour, 0.8 if t < 0.2 else 0.4)
        outer, inner = 0.55 + 0.45 * ease_out(t * 1.6), t**1.2
        for colour, scale in ((mix(self.colour, INK, 0.6), 1.35), (self.colour, 1.0), (WHITE, 0.5)):
            for reach, width in self.shards:
                across = unit(reach) * 1j * width * (1 - t) * scale
                start, end = self.at + reach * inner, self.at + reach * outer * (0.7 + 0.3 * scale)
                middle = start + (end - start) * 0.28
                view.polygon(surface, colour, [start, middle + across, end, middle - across])
        if t < 0.3 and not self.behind:
            pygame.draw.aacircle(surface, WHITE, view.point(self.at), self.shards[0][1] * (2.2 - 5 * t))


@dataclass(slots=True)
class Ring:
    """A shock wave: an ellipse of these `radii` that is thick on its `way` side."""

    at: complex
    colour: Color
    life: int
    radii: complex
    way: complex
    behind: bool = False
    tilt: complex = 1  # the direction of its first radius
    thickness: float = 0.2  # at first, as a share of the radius
    age: int = 0

    def draw(self, surface: Surface, view: View, t: float) -> None:
        grown, thick = self.tilt * (0.35 + 0.65 * ease_out(t)), self.thickness * (1 - t) ** 1.5
        steps = 10 + int(abs(self.radii)) // 14  # each way, so that a large one shows no corners
        around = [self.way * heading(step * 150 / steps) for step in range(-steps, steps + 1)]
        rim = [complex(way.real * self.radii.real, way.imag * self.radii.imag) * grown for way in around]
        inside = [point * (1 - thick * math.sin(math.pi * i / steps / 2)) for i, point in enumerate(rim)]
        view.polygon(surface, self.colour, [self.at + point for point in rim + inside[::-1]])


@dataclass(slots=True)
class Streak:
    """A blade of light, pointed at both ends, that thins away. It may `bow` to its left."""

    start: complex
    end: complex
    colour: Color
    life: int
    width: float
    bow: float = 0.0  # as a share of its length
    behind: bool = True
    age: int = 0

    def draw(self, surface: Surface, view: View, t: float) -> None:
        span = self.end - self.start
        swells = [(step / 20, math.sin(math.pi * step / 20)) for step in range(21)]
        for colour, scale in ((mix(self.colour, INK, 0.6), 1.25), (self.colour, 1.0), (WHITE, 0.45)):
            across = unit(span) * 1j * self.width * (1 - t * t) * scale
            sides = [
                [
                    self.start + span * (share + 1j * self.bow * swell) + side * swell
                    for share, swell in swells
                ]
                for side in (across, -across)
            ]
            view.polygon(surface, colour, sides[0] + sides[1][::-1])


@dataclass(slots=True)
class Smear:
    """A fast limb's path: an arc of `sweep` degrees about `root` that ends at `tip`, or a streak."""

    root: complex
    tip: complex
    sweep: float
    colour: Color
    life: int = 9
    age: int = 0

    def draw(self, surface: Surface, view: View, t: float) -> None:
        limb = self.tip - self.root
        if not self.sweep:
            side = unit(limb) * 1j
            for lane, length in ((-19, 0.7), (-12, 1.0), (14, 0.9), (22, 0.55)):
                end = self.tip + side * lane - unit(limb) * abs(lane) * 0.8
                start = end - limb * length * (1 - t)
                view.polygon(
                    surface,
                    WHITE if lane % 2 else self.colour,
                    [start, end + side * 2.2 * (1 - t), end + unit(limb) * 9, end],
                )
            return
        shares = [step / SMEAR_POINTS for step in range(SMEAR_POINTS + 1)]
        rim = [limb * 1.08 * heading(-self.sweep * (1 - t * 0.8) * (1 - share)) for share in shares]
        for colour, depth in ((self.colour, 0.46), (WHITE, 0.2)):
            inside = [
                point * (1 - depth * (1 - t) * share**1.6) for point, share in zip(rim, shares, strict=True)
            ]
            view.polygon(surface, colour, [self.root + point for point in rim + inside[::-1]])


@dataclass(slots=True)
class Puff:
    """Dust that swells and thins as it rolls away by `travel`."""

    art: Art
    at: complex
    colour: Color
    life: int
    travel: complex
    size: float
    age: int = 0

    def draw(self, surface: Surface, view: View, t: float) -> None:
        cloud = _cloud(self.art, 2 * round(self.size * (0.3 + 0.55 * ease_out(t))), self.colour)
        cloud.set_alpha(round(230 * (1 - t)))
        x, y = view.point(self.at + self.travel * ease_out(t))
        surface.blit(cloud, (x - cloud.width / 2, y - cloud.height * 0.75), None, pygame.BLEND_ALPHA_SDL2)


Wave = Burst | Ring | Streak | Spikes | Halo | Shards
Effect = TypeVar("Effect", bound=Wave | Smear | Puff)


@dataclass
class Sparks:
    """All the passing effects. They keep their own time, so they play on through hit-stop."""

    art: Art
    dust_colour: Color
    waves: list[Wave] = field(default_factory=list)
    _puffs: list[Puff] = field(default_factory=list)
    _particles: Particles = field(default_factory=Particles)
    _rng: random.Random = field(default_factory=lambda: random.Random(0))

    def blow(self, at: complex, way: int, power: float, colour: Color, glows: bool) -> None:
        """`power` is about 0.5 for a jab and 1 for a heavy blow."""
        uniform, count = self._rng.uniform, round(5 + 2 * power)
        shards = []
        for index in range(count):
            direction = heading(360 * index / count + uniform(-16, 16))
            # They splash across the blow and back along it, which leaves the victim in view.
            reach = (40 + 34 * abs(direction.imag) - 16 * direction.real * way) * uniform(0.7, 1.15)
            shards.append((direction * reach * power**0.7, uniform(5, 7.5) * power**0.5))
        self.waves.append(Burst(at, colour, round(7 + 3 * power), shards, glows))
        if power > 0.7:
            self.waves.append(Ring(at, WHITE, 9, complex(22, 62) * power, -way))
        self.embers(at, round(9 * power), colour, speed=12 * power, way=way, spread=1.6)

    def crater(self, x: float, power: float, colour: Color) -> None:
        """A body is driven into the floor, which splashes up on both sides of it."""
        uniform = self._rng.uniform
        for way in (-1, 1):
            shards = [
                (heading(90 - way * angle) * uniform(130, 180) * power**0.7, uniform(7, 11) * power**0.5)
                for angle in (18, 40, 60, 78)
            ]
            self.waves.append(
                Burst(complex(x + 30 * way, 20), colour, round(9 + 5 * power), shards, False, behind=True)
            )
            self.embers(
                complex(x + 70 * way), round(6 * power), self.dust_colour, 9 * power, way + 2j, spread=1
            )

    def glint(self, at: complex, size: float, colour: Color) -> None:
        """A four-pointed star."""
        points = [(way * size * (1 if way.real else 0.7), size / 9) for way in (1 + 0j, 1j, -1 + 0j, -1j)]
        self.waves.append(Burst(at, colour, 15, points, False))

    def guard(self, at: complex, way: int, power: float, colour: Color) -> None:
        """A shield's curve, so that a block differs from a hit in shape as well as in colour."""
        for tint, size in ((colour, 1.0), (WHITE, 0.72)):
            self.waves.append(
                Ring(at + 22 * way, tint, 12, complex(36, 70) * size * (0.5 + 0.6 * power), -way)
            )
        self.embers(at, 8, colour, speed=7, way=-way, spread=2.4)

    def embers(
        self, at: complex, count: int, colour: Color, speed: float, way: complex = 1, spread: float = math.tau
    ) -> None:
        direction = -math.atan2(way.imag, way.real)
        self._particles.burst(
            _flat(at), count, colour, (speed * 0.3, speed), (12, 26), 3, direction, spread, 0.12, 0.9
        )

    def dust(self, x: float, way: int, count: int = 4, size: float = 9) -> None:
        """Kick up dust that rolls towards `way`."""
        uniform = self._rng.uniform
        for _ in range(count):
            travel = complex(way * uniform(1, 7), uniform(0.1, 1.5)) * size
            life = round(uniform(14, 26))
            self._puffs.append(
                Puff(self.art, complex(x), self.dust_colour, life, travel, size * uniform(0.6, 1.1))
            )

    def confetti(self, x: float, colour: Color) -> None:
        at = complex(x + self._rng.uniform(-520, 520), 600)
        self._particles.burst(
            _flat(at), 1, colour, (1, 4), (120, 150), 5, math.pi / 2, 2.4, 0.1, 0.975, False
        )

    def thud(self, x: float, power: float) -> None:
        """Something heavy meets the floor."""
        for way in (-1, 1):
            self.dust(x + way * 40 * power, way, round(3 + 3 * power), 7 + 6 * power)
        if power >= 1:
            self.waves.append(Ring(complex(x), self.dust_colour, 16, complex(210, 26) * power, -1j))

    def step(self) -> None:
        self._particles.step()
        self.waves, self._puffs = aged(self.waves), aged(self._puffs)

    def draw(self, surface: Surface, view: View, behind: bool = False) -> None:
        """Those that are in front of the fighters, or else those `behind` them."""
        if not behind:
            self._particles.draw(surface, view.point(0j))
        for effect in (*self._puffs, *self.waves):
            if behind == (not isinstance(effect, Puff) and effect.behind):
                effect.draw(surface, view, effect.age / effect.life)


def aged(effects: list[Effect]) -> list[Effect]:
    """Make each a frame older, and keep those that still live."""
    for effect in effects:
        effect.age += 1
    return [effect for effect in effects if effect.age < effect.life]


@baked
def _cloud(art: Art, radius: int, colour: Color) -> Surface:
    """Three lobes, lit from above."""

    def paint(large: Surface, scale: int) -> None:
        for tone, drop, shrink in ((mix(colour, (90, 50, 80), 0.2), 0, 1), (colour, -0.12, 0.82)):
            for x, y, size in LOBES:
                centre = pygame.Vector2(x, y + drop * size) * radius * scale
                pygame.draw.circle(large, tone, centre, size * shrink * radius * scale)

    return shapes.bake((3 * radius, 2 * radius), paint, colour, scale=2)


def _flat(at: complex) -> tuple[float, float]:
    """A point of the world as the particles keep it: in screen pixels from the world's origin."""
    return at.real * ZOOM, -at.imag * ZOOM
