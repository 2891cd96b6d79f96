"""Effects made of spikes: flames, lightning, rock or ice, as suits the fighter."""

import math
from dataclasses import dataclass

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

# The middle of its base, and from there to its point and to a corner.
Spike = tuple[complex, complex, complex]


@dataclass(slots=True)
class Spiked:
    kind: str
    colour: Color
    life: int
    age: int = 0
    behind: bool = True  # the fighters

    def _layers(self) -> tuple[tuple[Color, float, int], ...]:
        """From the dark edge to the pale heart: each one's colour, size, and extra width."""
        return (
            (mix(self.colour, INK, 0.65), 1, 3),
            (self.colour, 1, 0),
            (mix(self.colour, WHITE, 0.75), 0.55, 0),
        )

    def _outline(self, spike: Spike, number: int, size: float, edge: int, butt: float) -> list[complex]:
        """One layer of a spike. It comes to a point at its other end too, `butt` pixels behind its base."""
        (base, up, half), (width, sway, corners) = spike, STYLES[self.kind]
        up, half = up * size + 2 * edge * unit(up), half * width * size + edge * unit(half)
        rising, falling = [], []
        for corner in range(corners + 1):
            share = corner / corners
            bend = sway * math.sin(8 * share + number * 2.1 - self.age * 0.7) * share**0.5
            middle, across = base + up * share + half * bend, half * (1 - share**1.6)
            rising.append(middle - across)
            falling.append(middle + across)
        return [*rising, *falling[-2::-1], base - unit(up) * (butt * size + edge)]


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
        span = self.right - self.left
        count = max(2, round(span / SPACING_PX))
        for colour, size, edge in self._layers():
            for number in range(count):
                across, height = (number + 0.5) / count, self.height * tall * HEIGHTS[number % len(HEIGHTS)]
                up = height * (self.lean + LEAN * (2 * across - 1) + 1j)
                spike = self.left + span * across, up, SPACING_PX * wide / 2
                view.polygon(surface, colour, self._outline(spike, number, size, edge, 9))


@dataclass(slots=True, kw_only=True)
class Halo(Spiked):
    """A crown of rays that opens, turns and thins. The floor cuts it off."""

    at: complex
    radius: float

    def draw(self, surface: Surface, view: View, t: float) -> None:
        radius = self.radius * (0.5 + 0.35 * ease_out(t / RISING) + 0.15 * t)
        for colour, size, edge in self._layers():
            for number in range(RAYS):
                way, inner = heading(360 * number / RAYS + self.age), 0.42 + 0.4 * ease_in(t)
                base, up = (
                    self.at + way * radius * inner,
                    way * radius * (1 - inner) * (1 if number % 2 else 0.7),
                )
                if (base + up).imag > 0:
                    ray = base, up, way * 0.1j * radius * (1 - ease_in(t))
                    view.polygon(surface, colour, self._outline(ray, number, size, edge, 0.3 * abs(up)))


@dataclass(slots=True, kw_only=True)
class Shards(Spiked):
    """Pieces flung from a point, each by one of `flights`, with its tail behind it."""

    at: complex
    flights: list[complex]

    def draw(self, surface: Surface, view: View, t: float) -> None:
        for colour, size, edge in self._layers():
            for number, flight in enumerate(self.flights):
                at = self.at + flight * (0.3 + 0.7 * ease_out(t)) - 1j * FALL_PX * t * t
                way, bulk = unit(flight - 3j * FALL_PX * t), (1 - ease_in(t)) * HEIGHTS[number % len(HEIGHTS)]
                tail = at, -way * 58 * bulk, way * 13j * bulk
                view.polygon(surface, colour, self._outline(tail, number, size, edge, 22 * bulk))
