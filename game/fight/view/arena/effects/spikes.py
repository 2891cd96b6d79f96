"""What rises from the floor: flames, lightning, rock or ice, as suits the fighter."""

import math
from dataclasses import dataclass

from pygame import Surface

from game.engine.graphics.easing import ease_in, ease_out
from game.engine.graphics.theme import INK, WHITE, Color, mix
from game.fight.view.arena.camera import View

# For each kind of projectile: a spike's width, how far it sways, and the corners up each side.
STYLES = {"sun": (1.25, 0.45, 9), "bolt": (0.6, 1.3, 4), "quake": (1.5, 0.2, 2), "needle": (0.75, 0.0, 2)}
SPACING_PX = 34
HEIGHTS = (0.7, 1.0, 0.8, 0.95, 0.62)  # in turn, as shares of the tallest
RISING = 0.2  # of its life
LEAN = 0.3  # of the outermost spikes, away from the middle


@dataclass(slots=True)
class Spikes:
    """A row of them from x = `left` to `right`, which shoots up and sinks again."""

    left: float
    right: float
    height: float
    kind: str
    colour: Color
    life: int
    behind: bool = True  # the fighters
    age: int = 0

    def draw(self, surface: Surface, view: View, t: float) -> None:
        self.draw_grown(surface, view, ease_out((t + 0.05) / RISING) * (1 - 0.5 * ease_in(t)), 1 - ease_in(t))

    def draw_grown(self, surface: Surface, view: View, tall: float, wide: float) -> None:
        width, sway, corners = STYLES[self.kind]
        span = self.right - self.left
        count = max(2, round(span / SPACING_PX))
        layers = (
            (mix(self.colour, INK, 0.65), 1.0, 3),
            (self.colour, 1.0, 0),
            (mix(self.colour, WHITE, 0.75), 0.55, 0),
        )
        for colour, size, edge in layers:
            for spike in range(count):
                across = (spike + 0.5) / count
                half = 0.5 * SPACING_PX * width * wide * size + edge
                up = (
                    self.height * tall * size * HEIGHTS[spike % len(HEIGHTS)] * (LEAN * (2 * across - 1) + 1j)
                )
                rising, falling = [], []
                for corner in range(corners + 1):
                    share = corner / corners
                    bend = sway * half * math.sin(8 * share + spike * 2.1 - self.age * 0.7) * share**0.5
                    middle = self.left + span * across + (up + 2j * edge) * share + bend
                    rising.append(middle - half * (1 - share**1.6))
                    falling.append(middle + half * (1 - share**1.6))
                view.polygon(surface, colour, rising + falling[-2::-1])
