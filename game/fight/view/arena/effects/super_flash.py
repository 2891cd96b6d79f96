"""Draws a super's freeze: the close-up, the rays and the cut-in. A knock-out uses the rays too."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.engine.graphics import text
from game.engine.graphics.easing import clamp, ease_in, ease_out
from game.engine.graphics.theme import HEIGHT, INK, SIZE, WHITE, WIDTH, Color, Point, mix
from game.fight.view.arena.camera import CLOSE_UP, Pixel, View, smooth_polygon
from game.fight.view.arena.shape_parser import heading

NAME_SIZE = 84
NAME_ROW = 606
CUT_IN_SIZE = (640, HEIGHT)
CUT_IN = Rect(0, 126, WIDTH, HEIGHT - 126)  # all that a super's announcement takes
PANEL_PX = (470, 300)  # the cut-in's panel, at the top of the screen and at the bottom
CLOSE_UP_FEET = complex(WIDTH / 2, 700)  # where the camera puts the fighter
MOVE_FRAMES = 6  # the camera and the cut-in come in over this many, and leave over as many
DIM_FRAMES = 6  # the stage fades down and up over this many
DIMMEST = (66, 52, 96)
IMPACT_FRAMES = 8  # of silhouettes, at a knock-out


@dataclass
class SuperFlash:
    name: str
    colour: Color
    face: Surface
    facing: int
    frames: int  # of the freeze
    bright: bool  # otherwise, for players who want no flashes, the panel is dull and there are no rays
    age: int = 0
    _backdrop: Surface | None = None  # the stage, once the camera is all the way in

    @property
    def over(self) -> bool:
        return self.age >= self.frames + 2 * DIM_FRAMES

    @property
    def _presence(self) -> float:
        """From 0 to 1 and back, by the end of the freeze."""
        leaving = ease_in((self.age + 1 - self.frames + MOVE_FRAMES) / MOVE_FRAMES)
        return ease_out((self.age + 1) / MOVE_FRAMES) * (1 - leaving)

    def move_in(self, surface: Surface, view: View, fighter: complex) -> View:
        """Enlarge the stage on `surface`, and return the view that goes with it.

        Against a wall the fighter is centred all the same: the stage slips, which the dimming hides.
        """
        if not (share := self._presence):
            return view
        times, feet = 1 + (CLOSE_UP - 1) * share, complex(*view.point(complex(fighter.real)))
        goal = feet + (CLOSE_UP_FEET + 70 * self.facing - feet) * share
        corner = feet - goal / times
        shown = Rect(corner.real, corner.imag, WIDTH / times, HEIGHT / times).clamp(surface.get_rect())
        if share < 1 or not self._backdrop:
            # While the camera moves nobody can see the steps in a quick enlargement.
            enlarge = pygame.transform.scale if share < 1 else pygame.transform.smoothscale
            self._backdrop = enlarge(surface.subsurface(shown), SIZE)
        surface.blit(self._backdrop)
        if share < 1:
            self._backdrop = None
        return View(goal - fighter.real * view.zoom * times, view.zoom * times)

    def draw_dimming(self, surface: Surface) -> None:
        depth = clamp(
            min(
                (self.age + 1) / DIM_FRAMES,
                (self.frames + 2 * DIM_FRAMES - self.age) / (2 * DIM_FRAMES),
            )
        )
        surface.fill(mix(WHITE, DIMMEST, depth), special_flags=pygame.BLEND_RGB_MULT)

    def draw_rays(self, surface: Surface, centre: Point) -> None:
        if self.bright and self.age < self.frames:
            t = self.age / self.frames
            draw_rays(
                surface, centre, self.colour, inner=90 + 420 * t * t, width=2.2 * (1 - t), turn=self.age * 0.6
            )

    def draw_cut_in(self, surface: Surface) -> None:
        """A panel slides in behind the fighter's back, and the fighter leans out of it."""
        if not self._presence:
            return
        top, bottom = PANEL_PX
        paint = self.colour if self.bright else mix(self.colour, DIMMEST, 0.5)
        for colour, wider in ((INK, 22), (WHITE, 10), (paint, 0)):
            self._fill(surface, colour, [0, top + wider, complex(bottom + wider, HEIGHT), HEIGHT * 1j])
        along = complex(bottom - top, HEIGHT) / HEIGHT
        for line in range(12):
            down = (line * line * 173 - self.age * (44 + line % 4 * 12)) % (HEIGHT + 400) - 200
            middle, width = top - 16 - line * 38 + along * down, 3 + line % 3 * 2
            streak = mix(paint, WHITE if line % 2 else INK, 0.2 + line % 3 * 0.12)
            self._fill(
                surface, streak, [middle - 200 * along, middle + width, middle + 200 * along, middle - width]
            )
        centre = self._slid(complex(190 + 1.2 * self.age, HEIGHT / 2))
        surface.blit(self.face, self.face.get_rect(center=centre), None, pygame.BLEND_ALPHA_SDL2)

    def draw_name(self, surface: Surface) -> None:
        if not self._presence:
            return
        name = text.fit(self.name.upper(), 470, NAME_SIZE, "BlackItalic")
        for colour, half in ((self.colour, 50), (INK, 44)):
            top, bottom = (NAME_ROW - half) * 1j, (NAME_ROW + half) * 1j
            self._fill(surface, colour, [top, top + 500 + half, bottom + 470 + half, bottom])
        at = self._slid(complex(255 + 0.5 * self.age, NAME_ROW))
        text.write(surface, name, at, NAME_SIZE, WHITE, "BlackItalic", "center")

    def _slid(self, point: complex) -> Pixel:
        """A point of the cut-in, measured from the edge of the screen behind the fighter."""
        x = point.real - CUT_IN_SIZE[0] * (1 - self._presence)
        return int(x if self.facing > 0 else WIDTH - x), int(point.imag)

    def _fill(self, surface: Surface, colour: Color, corners: list[complex]) -> None:
        smooth_polygon(surface, colour, [*map(self._slid, corners)])


def draw_rays(
    surface: Surface, centre: Point, colour: Color, inner: float, width: float, turn: float
) -> None:
    """Wedges `width` degrees across, from `inner` pixels out to beyond the screen."""
    origin = complex(*centre)
    for ray in range(14):
        angle, spread = turn + ray * 137.5, width * (0.4 + ray % 3 * 0.4)
        corners = (
            heading(angle) * inner * (1 + ray % 4 * 0.2),
            heading(angle - spread) * HEIGHT * 2,
            heading(angle + spread) * HEIGHT * 2,
        )
        View(origin, 1).polygon(surface, colour, [corner.conjugate() for corner in corners])
