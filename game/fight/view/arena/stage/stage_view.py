"""A stage on screen: layers in parallax, a floor in perspective, a crowd and weather."""

import pygame
from pygame import Surface

from game.content import Content
from game.engine.graphics import shapes
from game.engine.graphics.art import Art, baked
from game.engine.graphics.theme import HEIGHT, WHITE, WIDTH, mix
from game.errors import BadInput
from game.fight.view.arena.fighters.costume import rgb

from .crowd import Spectators
from .layers import Layer, bake_layer, load_scenery
from .props import WeatherView, draw_prop

DEFAULT_TUNE = "bullring"
CALMING = 0.988  # of the crowd's excitement is left after a frame
VIGNETTE_PX = 112
FLOOR_BAND_PX = 2  # the floor slides in bands this tall, each at its own depth
GROUND_DEPTH = 0.55  # layers at least this near stand on the floor, and rise and fall with it


class StageView:
    def __init__(self, art: Art, name: str, shade: Surface | None = None) -> None:
        """`shade` multiplies the whole picture, behind a menu. The stage keeps it, and darkens its edges."""
        if name not in (names := stage_names(art.content)):
            raise BadInput(f"there is no stage called {name!r}; choose from {', '.join(names)}")
        self._art, self.scenery = art, load_scenery(art.content, name)
        self.excitement = 0.0
        self._frame = 0
        self._layers = _layers(art, name)
        self._weather = WeatherView(self.scenery.weather)
        edge = rgb(self.scenery.vignette)
        stops = [(place / 4, mix(WHITE, edge, (1 - place / 4) ** 2)) for place in range(5)]
        left = shapes.gradient((VIGNETTE_PX, HEIGHT), stops, across=True)
        self._shades = [(left, (0, 0)), (pygame.transform.flip(left, True, False), (WIDTH - VIGNETTE_PX, 0))]
        if shade:
            shade.fblits(self._shades, pygame.BLEND_RGB_MULT)
            self._shades = [(shade, (0, 0))]

    def rouse(self, excitement: float) -> None:
        self.excitement = min(1.0, max(self.excitement, excitement))

    def step(self) -> None:
        self._frame += 1
        self.excitement *= CALMING

    def draw(self, surface: Surface, camera_x: float = 0, lift: float = 0) -> None:
        for layer, image, spectators in self._layers:
            origin = complex(
                WIDTH // 2 - round(camera_x * layer.depth), round(lift * min(1, layer.depth / GROUND_DEPTH))
            )
            left, top = origin.real - layer.width // 2, origin.imag + layer.rows[0]
            if layer.near_depth:
                _draw_floor(surface, layer, image, camera_x, top)
            elif layer.drift:
                left += round(layer.drift * self._frame) % layer.width
                surface.fblits([(image, (left + turn * layer.width, top)) for turn in (-2, -1, 0)])
            else:
                surface.blit(image, (left, top))
            if spectators:
                spectators.draw(surface, origin, self._frame, self.excitement)
            for prop in layer.props:
                draw_prop(self._art, surface, prop, layer, origin, self._frame)
        self._weather.draw(surface, camera_x, self._frame)
        surface.fblits(self._shades, pygame.BLEND_RGB_MULT)


def stage_names(content: Content) -> list[str]:
    """In the order of the menu."""
    return sorted(content.names("stages"), key=lambda name: load_scenery(content, name).order)


def stage_tune(content: Content, name: str) -> str:
    """A stage with no tune of its own name plays the default one."""
    return name if content.find(f"tunes/{name}.toml") else DEFAULT_TUNE


def stage_title(content: Content, name: str) -> str:
    return load_scenery(content, name).title


@baked
def _layers(art: Art, name: str) -> list[tuple[Layer, Surface, Spectators | None]]:
    return [
        (layer, bake_layer(layer), Spectators(layer.crowd, layer) if layer.crowd else None)
        for layer in load_scenery(art.content, name).layers
    ]


def _draw_floor(surface: Surface, layer: Layer, image: Surface, camera_x: float, top: float) -> None:
    far = (layer.width - WIDTH) / 2 + camera_x * layer.depth + 0.5
    slope = camera_x * (layer.near_depth - layer.depth) / image.height
    bands = range(0, image.height, FLOOR_BAND_PX)
    surface.blits([(image, (0, top + y), (far + slope * y, y, WIDTH, FLOOR_BAND_PX)) for y in bands], False)
