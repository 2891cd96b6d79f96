"""What moves in a stage besides the crowd: flags, sails, lanterns, birds, and things blown by the wind."""

import math

import numpy as np
import pygame
from pygame import Surface

from game.shell import shapes
from game.shell.theme import HEIGHT, WIDTH

from .camera import smooth_polygon
from .outlines import heading, outline
from .scenery import Layer, Prop, Weather, rgb

OFF_SCREEN_PX = 160  # a prop this far outside the screen is not drawn


def draw_prop(surface: Surface, prop: Prop, layer: Layer, origin: complex, frame: int) -> None:
    for index, (x, y, size) in enumerate(prop.at):
        if prop.drift:
            x = (x + prop.drift * frame + layer.width / 2 + 40) % (layer.width + 80) - layer.width / 2 - 40
        at = origin + layer.bent(complex(x, y))
        if not -OFF_SCREEN_PX < at.real < WIDTH + OFF_SCREEN_PX:
            continue
        phase = math.tau * frame / prop.period + 2.4 * index
        for paint, words in prop.parts:
            points = [at + point * size for point in _moved(outline(words, 1), prop, phase)]
            smooth_polygon(surface, rgb(paint), [(point.real, point.imag) for point in points])
        if prop.glow:
            radius, paint = prop.glow
            shapes.shine(
                surface, (at.real, at.imag), round(radius * size), rgb(paint), 0.9 + 0.1 * math.sin(phase * 3)
            )


def _moved(points: list[complex], prop: Prop, phase: float) -> list[complex]:
    swing = prop.amount * math.sin(phase)
    match prop.motion:
        case "wave":
            return [p + 1j * prop.amount * p.real * math.sin(p.real * 0.16 - phase) for p in points]
        case "flap":
            return [p + 1j * abs(p.real) * swing for p in points]
        case "bob":
            return [p + 1j * swing for p in points]
    turn = heading(math.degrees(phase) if prop.motion == "spin" else swing)
    return [point * turn for point in points]


class Drift:
    """Petals, embers or fireflies. Their places follow from the frame alone."""

    def __init__(self, weather: Weather) -> None:
        self._weather = weather
        self._x, self._y, nearness = np.random.default_rng(1).random((3, weather.count))
        self._depth = 0.6 + 0.8 * nearness
        self._pictures = [self._picture(index, depth) for index, depth in enumerate(self._depth.tolist())]

    def draw(self, surface: Surface, pan: float, frame: int) -> None:
        wind_x, wind_y = self._weather.wind
        wander = frame * 0.03 + self._x * 90
        x = (self._x * WIDTH + (wind_x * frame - pan + 22 * np.sin(wander)) * self._depth) % (WIDTH + 40) - 20
        y = (self._y * HEIGHT + (wind_y * frame + 12 * np.cos(wander * 1.3)) * self._depth) % (
            HEIGHT + 40
        ) - 20
        places = zip(x.tolist(), y.tolist(), strict=True)
        surface.fblits(zip(self._pictures, places, strict=True), pygame.BLEND_RGB_ADD * self._weather.glowing)

    def _picture(self, index: int, depth: float) -> Surface:
        colour = rgb(self._weather.paints[index % len(self._weather.paints)])
        size = round(self._weather.size * depth)
        if self._weather.glowing:
            return shapes.glow(size, colour, 1.4)
        petal = [
            (point * heading(index * 47) + 1 + 1j) * size
            for point in outline("path -1,0! 0,-.5 .9,0 0,.5", 40)
        ]
        return shapes.polygon(tuple((point.real, point.imag) for point in petal), colour)
