"""Effects made of spikes: flames, lightning, rock or ice, as suits the fighter."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from pygame import Surface

from game.engine.graphics.easing import ease_in, ease_out
from game.engine.graphics.theme import INK, WHITE, Color, mix
from game.fight.view.arena.camera import View
from game.fight.view.arena.shape_parser import heading, unit

# For each kind of projectile: a spike's width, how far it sways, and the corners up each side.
STYLES = {"sun": (1.25, 0.45, 10), "bolt": (0.6, 1.3, 4), "quake": (1.5, 0.2, 2), "needle": (0.75, 0.0, 2)}
SPACING_PX = 34
HEIGHTS = (0.7, 1.0, 0.8, 0.95, 0.62)  # in turn, as shares of the tallest
RISING = 0.2  # of its life
LEAN = 0.3  # of the outermost spikes, away from the middle
RAYS = 12  # of a halo
FALL_PX = 70  # of a shard, in its life


class Spike(NamedTuple):
    base: complex  # its middle
    up: complex  # from there to its point
    half: complex  # and to a corner
    butt: float  # px behind the base at which it comes to a point too


@dataclass(slots=True)
class Spiked:
    kind: str
    colour: Color
    life: int
    age: int = 0
    behind: bool = True  # the fighters

    def _draw_all(self, surface: Surface, view: View, spikes: Iterable[Spike]) -> None:
        """In layers, from a dark edge to a pale heart, so that spikes which overlap join."""
        shaped = [(spike, self._outline(number)) for number, spike in enumerate(spikes)]
        dark, pale = mix(self.colour, INK, 0.65), mix(self.colour, WHITE, 0.75)
        for colour, size, edge in ((dark, 1, 3), (self.colour, 1, 0), (pale, 0.55, 0)):
            for (base, up, half, butt), outline in shaped:
                up, half = up * size + 2 * edge * unit(up), half * size + edge * unit(half)
                corners = [base + up * along + half * across for along, across in outline]
                view.polygon(surface, colour, [*corners, base - unit(up) * (butt * size + edge)])

    def _outline(self, number: int) -> list[tuple[float, float]]:
        """Each corner, as shares of the spike's `up` and `half`."""
        width, sway, corners = STYLES[self.kind]
        rising, falling = [], []
        for share in (corner / corners for corner in range(corners + 1)):
            bend = sway * math.sin(8 * share + number * 2.1 - self.age * 0.7) * share**0.5
            rising.append((share, width * (bend - 1 + share**1.6)))
            falling.append((share, width * (bend + 1 - share**1.6)))
        return rising + falling[-2::-1]


@dataclass(slots=True, kw_only=True)
class Spikes(Spiked):
    """A row on the floor from x = `left` to `right`, which shoots up and sinks again."""

    left: float
    right: float
    height: float
    lean: float = 0.0  # of the whole row, to the right

    def draw(self, surface: Surface, view: View, t: float) -> None:
        self.draw_grown(surface, view, ease_out((t + 0.05) / RISING) * (1 - 0.5 * ease_in(t)), 1 - ease_in(t))

    def draw_grown(self, surface: Surface, view: View, tall: float, wide: float) -> None:
        span, spikes = self.right - self.left, []
        count = max(2, round(span / SPACING_PX))
        for number, share in zip(range(count), cycle(HEIGHTS)):
            across = (number + 0.5) / count
            up = self.height * tall * share * (self.lean + LEAN * (2 * across - 1) + 1j)
            spikes.append(Spike(self.left + span * across, up, SPACING_PX * wide / 2, 9))
        self._draw_all(surface, view, spikes)


@dataclass(slots=True, kw_only=True)
class Halo(Spiked):
    """A crown of rays that opens, turns and thins. The floor cuts it off."""

    at: complex
    radius: float

    def draw(self, surface: Surface, view: View, t: float) -> None:
        radius, rays = self.radius * (0.5 + 0.35 * ease_out(t / RISING) + 0.15 * t), []
        inner, half = radius * (0.42 + 0.4 * ease_in(t)), 0.1j * radius * (1 - ease_in(t))
        for number, share in zip(range(RAYS), cycle((0.7, 1))):
            way, length = heading(360 * number / RAYS + self.age), (radius - inner) * share
            rays.append(Spike(self.at + way * inner, way * length, way * half, 0.3 * length))
        self._draw_all(surface, view, (ray for ray in rays if (ray.base + ray.up).imag > 0))


@dataclass(slots=True, kw_only=True)
class Shards(Spiked):
    """Pieces flung from a point, each by one of `flights`, with its tail behind it."""

    at: complex
    flights: list[complex]

    def draw(self, surface: Surface, view: View, t: float) -> None:
        shards = []
        for flight, share in zip(self.flights, cycle(HEIGHTS)):
            at = self.at + flight * (0.3 + 0.7 * ease_out(t)) - 1j * FALL_PX * t * t
            way, bulk = unit(flight - 3j * FALL_PX * t), share * (1 - ease_in(t))
            shards.append(Spike(at, -58 * way * bulk, 13j * way * bulk, 22 * bulk))
        self._draw_all(surface, view, shards)
