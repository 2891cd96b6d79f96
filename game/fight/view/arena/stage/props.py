"""What moves in a stage besides the crowd: flags, sails, lanterns, birds, and things blown by the wind."""

import math

import numpy as np
import pygame
from pygame import Surface

from game.engine.graphics import shapes
from game.engine.graphics.art import Art, baked
from game.engine.graphics.theme import HEIGHT, WIDTH
from game.fight.view.arena.fighters.costume import rgb
from game.fight.view.arena.shape_parser import heading, outline

from .layers import Layer, Prop, Weather


def draw_prop(art: Art, surface: Surface, prop: Prop, layer: Layer, origin: complex, frame: int) -> None:
    for index, (x, y, size) in enumerate(prop.at):
        if prop.drift:
            x = (x + prop.drift * frame + layer.width / 2 + 40) % (layer.width + 80) - layer.width / 2 - 40
        at = origin + layer.bent(complex(x, y))
        phase = frame / prop.period + 0.38 * index
        if prop.parts:
            picture = _drawings(art, prop, size)[int(phase * prop.drawings) % prop.drawings]
            surface.blit(picture, (at.real - picture.width // 2, at.imag - picture.height // 2))
        if prop.glow:
            radius, paint = prop.glow
            flicker = 0.9 + 0.1 * math.sin(phase * 19)
            shapes.shine(surface, (at.real, at.imag), round(radius * size), rgb(paint), flicker)


@baked
def _drawings(art: Art, prop: Prop, size: float) -> list[Surface]:
    return [_drawing(prop, size, number) for number in range(prop.drawings)]


def _drawing(prop: Prop, size: float, drawing: int) -> Surface:
    """One drawing of a prop, with its anchor in the middle."""
    parts = [
        (rgb(paint), [_moved(point, prop, drawing / prop.drawings) * size for point in outline(words, 2)])
        for paint, words in prop.parts
    ]
    reach = math.ceil(max(abs(point) for _, points in parts for point in points)) + 1
    centred = [(colour, [point + complex(reach, reach) for point in points]) for colour, points in parts]
    return shapes.packed(shapes.polygons((2 * reach, 2 * reach), centred, parts[0][0]))


def _moved(point: complex, prop: Prop, phase: float) -> complex:
    swing = prop.amount * math.sin(math.tau * phase)
    match prop.motion:
        case "wave":
            return point + 1j * prop.amount * point.real * math.sin(point.real * 0.16 - math.tau * phase)
        case "flap":
            return point + 1j * abs(point.real) * swing
        case "bob":
            return point + 1j * swing
        case "sway":
            return point * heading(swing)
    return point * heading(prop.amount * phase)


class WeatherView:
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
