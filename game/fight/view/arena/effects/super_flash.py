"""Draws a super's freeze: the dimmed stage, the rays and the banner. A knock-out uses the rays too."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from game.engine.graphics import text
from game.engine.graphics.easing import clamp, ease_in, ease_out
from game.engine.graphics.theme import HEIGHT, INK, WHITE, WIDTH, Color, Point, mix
from game.fight.view.arena.camera import smooth_polygon
from game.fight.view.arena.shape_parser import heading

NAME_SIZE = 104
CUT_IN_SIZE = (700, 190)
CUT_IN = pygame.Rect(0, 126, WIDTH, CUT_IN_SIZE[1])  # the band that announces a super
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
    bright: bool  # otherwise, for players who want no flashes, the band is dull and there are no rays
    age: int = 0

    @property
    def over(self) -> bool:
        return self.age >= self.frames + 2 * DIM_FRAMES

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

    def draw_band(self, surface: Surface, row: int, rows: int) -> None:
        """The banner, with the super's name and the fighter's face. `rows` banners share the space."""
        band = CUT_IN.move_to(height=CUT_IN.h // rows).move(0, row * CUT_IN.h // rows)
        size = round(NAME_SIZE / rows**0.5)
        opening = ease_out((self.age + 1) / 6) - ease_in((self.age - self.frames + 6) / 6)
        shown = band.inflate(0, -band.h * (1 - opening))
        if shown.h < 2:
            return
        clip = surface.get_clip()
        surface.fill(WHITE, shown.inflate(0, 6))
        surface.set_clip(shown.clip(clip))
        surface.fill(self.colour if self.bright else mix(self.colour, DIMMEST, 0.5))
        for line in range(14):
            x = (line * line * 173 - self.facing * self.age * (50 + line % 4 * 14)) % (WIDTH + 600) - 300
            y = CUT_IN.y + 4 + line * 14
            streak = mix(self.colour, WHITE if line % 2 else INK, 0.2 + line % 3 * 0.12)
            pygame.draw.polygon(
                surface, streak, [(x - 300, y), (x, y - 2 - line % 3), (x + 300, y), (x, y + 3)]
            )
        slide = 330 + 300 * (1 - ease_out(self.age / 8)) - 1.5 * self.age
        name = text.fit(self.name.upper(), WIDTH // 2 - 40, size, "BlackItalic")
        text.write(
            surface,
            name,
            (WIDTH / 2 + self.facing * (slide - 70), band.centery),
            size,
            INK,
            "BlackItalic",
            "center",
        )
        surface.blit(
            self.face,
            self.face.get_rect(center=(WIDTH / 2 - self.facing * slide, band.centery)),
            None,
            pygame.BLEND_ALPHA_SDL2,
        )
        surface.set_clip(clip)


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
        smooth_polygon(
            surface, colour, [((origin + corner).real, (origin + corner).imag) for corner in corners]
        )
