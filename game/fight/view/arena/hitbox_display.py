"""The rules' boxes, drawn over the fighters for Training."""

import pygame
from pygame import Surface

from game.engine.graphics.theme import INK, RED, WHITE, Color, mix
from game.fight.rules.hitboxes import Rect, hit_box, hurt_boxes, projectile_box, push_box
from game.fight.rules.state import PIXEL, Fight

from .camera import View

HURT_BLUE = (80, 160, 255)


def draw_boxes(surface: Surface, view: View, fight: Fight) -> None:
    """Hit boxes are crossed as well as red, so that colour is not the only cue."""
    for fighter in fight.fighters:
        for box in hurt_boxes(fighter):
            _tinted(surface, _on_screen(box, view), HURT_BLUE)
        pygame.draw.rect(surface, WHITE, _on_screen(push_box(fighter), view).inflate(-6, -6), 1)
    for strike in filter(None, [*map(hit_box, fight.fighters), *map(projectile_box, fight.projectiles)]):
        rect = _on_screen(strike, view)
        _tinted(surface, rect, RED)
        pygame.draw.aaline(surface, RED, rect.topleft, rect.bottomright)
        pygame.draw.aaline(surface, RED, rect.topright, rect.bottomleft)


def _on_screen(box: Rect, view: View) -> pygame.Rect:
    left, right, bottom, top = (edge / PIXEL for edge in box)
    return pygame.Rect(
        view.point(complex(left, top)), ((right - left) * view.zoom, (top - bottom) * view.zoom)
    )


def _tinted(surface: Surface, rect: pygame.Rect, colour: Color) -> None:
    surface.fill(mix(colour, WHITE, 0.5), rect.clip(surface.get_rect()), pygame.BLEND_RGB_MULT)
    pygame.draw.rect(surface, INK, rect.inflate(2, 2), 4)
    pygame.draw.rect(surface, colour, rect, 2)
