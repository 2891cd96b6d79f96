"""Draws relays, cores, exits and the gates that waves come in by."""

import math
from collections.abc import Collection

import pygame

from game.assault.rules import objectives
from game.assault.rules.grid import DIRECTIONS, Tile, ahead, within
from game.assault.rules.level import Level, Objective
from game.assault.rules.state import Mission
from game.assault.view.scenery.tile_painter import TilePainter, darker, lighter, paint_tile
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import pulse
from game.engine.graphics.theme import EMBER, FAINT, GOLD, INK, PAPER, WHITE, Color, mix

from . import icons
from .camera import BoardCamera
from .unit_animation import FEET_DROP, Tint, draw_figure
from .unit_sprites import UnitPose, figure_for

STEEL: Color = (96, 94, 132)
OPEN: Color = (120, 240, 150)
HOLOGRAM: Tint = ((70, 70, 70), (200, 80, 40))
SIGNAL_FRAMES = 50  # between the rings that a working relay sends out


@baked
def gate(art: Art, tile: int) -> pygame.Surface:
    def paint(pen: TilePainter) -> None:
        pen.oval(INK, 20, 21, 18.5, 16.5)
        pen.oval(darker(STEEL, 0.25), 20, 21, 17.3, 15.3)
        pen.oval(darker(EMBER, 0.35), 20, 21, 14.5, 12.5)
        pen.oval((30, 14, 32), 20, 21, 13, 11)
        for x, half in ((13, 7.5), (20, 10), (27, 7.5)):
            pen.box(darker(STEEL, 0.1), x - 1.3, 21 - half, 2.6, 2 * half, 1)

    return paint_tile(tile, paint)


@baked
def exit_pad(art: Art, tile: int, is_open: bool) -> pygame.Surface:
    color = OPEN if is_open else FAINT

    def paint(pen: TilePainter) -> None:
        pen.box(INK, 1, 1, 38, 38, 7)
        pen.box(color, 2, 2, 36, 36, 6)
        pen.box(darker(color, 0.75), 4.5, 4.5, 31, 31, 4)
        if is_open:
            pen.shape(color, [(20, 9), (31, 21), (24, 21), (24, 31), (16, 31), (16, 21), (9, 21)])
        else:
            pen.dot(lighter(color, 0.4), 20, 17, 6.5, 2.2)
            pen.box(lighter(color, 0.4), 11, 18, 18, 13, 2)

    return paint_tile(tile, paint)


@baked
def relay(art: Art, tile: int) -> pygame.Surface:
    def paint(pen: TilePainter) -> None:
        pen.oval(INK, 20, 27, 17, 11)
        pen.oval(darker(STEEL, 0.3), 20, 27, 16, 10)
        pen.oval(STEEL, 20, 25, 16, 9)
        pen.oval(GOLD, 20, 25, 11, 6, 1.4)
        pen.shape(INK, [(13.5, 27), (18.5, -6), (21.5, -6), (26.5, 27)])
        pen.shape(lighter(STEEL, 0.55), [(15, 26), (19.5, -5), (20.5, -5), (25, 26)])
        pen.shape(STEEL, [(20, 26), (20, -5), (20.5, -5), (25, 26)])
        for y, half in ((12, 8), (4, 6)):
            pen.box(INK, 19 - half, y - 1, 2 * half + 2, 4.4, 2)
            pen.box(GOLD, 20 - half, y, 2 * half, 2.4, 1)
        pen.dot(INK, 20, -6, 4.6)
        pen.dot(lighter(GOLD, 0.4), 20, -6, 3.5)

    return paint_tile(tile, paint, headroom=12)


@baked
def core(art: Art, tile: int) -> pygame.Surface:
    def paint(pen: TilePainter) -> None:
        pen.shape(INK, [(20, 2), (32, 17), (20, 36), (8, 17)])
        pen.shape(GOLD, [(20, 4), (30.3, 17), (20, 33.5), (9.7, 17)])
        pen.shape(lighter(GOLD, 0.6), [(20, 4), (17, 17), (9.7, 17)])
        pen.shape(mix(GOLD, EMBER, 0.5), [(30.3, 17), (20, 33.5), (17, 17)])

    return paint_tile(tile, paint)


def draw_pieces(
    art: Art, canvas: pygame.Surface, camera: BoardCamera, level: Level, cores: Collection[Tile], age: int = 0
) -> None:
    """`cores` are those not yet taken."""
    size = camera.tile
    is_open = not cores and level.objective is Objective.COLLECT
    flat = [(gate(art, size), at) for at in level.gates] + [
        (exit_pad(art, size, is_open), at) for at in level.exits
    ]
    canvas.fblits([(image, camera.rect(at).topleft) for image, at in flat])
    for at in _on_screen(camera, level.exits if is_open else ()):
        shapes.shine(canvas, camera.centre(at), 2 * size, OPEN, 0.3 + 0.3 * pulse(age, 60))
    for at in _on_screen(camera, level.relays):
        shapes.shine(canvas, camera.centre(at), size, GOLD, 0.5)
        text.place(canvas, relay(art, size), camera.rect(at).midbottom, "midbottom")
    for x, y in _on_screen(camera, cores):
        shapes.shine(canvas, camera.centre((x, y)), size, GOLD, 0.6)
        text.place(canvas, core(art, size), camera.centre((x, y - 0.05 - 0.14 * pulse(age + 20 * x, 90))))


def draw_relay_zone(
    canvas: pygame.Surface, camera: BoardCamera, level: Level, radius: int, color: Color
) -> None:
    """Outline the tiles from which the upload runs."""
    span = range(-radius, radius + 1)
    near = [(dx, dy) for dx in span for dy in span if within((0, 0), (dx, dy), radius)]
    zone = {ahead(at, step) for at in _on_screen(camera, level.relays) for step in near} & level.floor
    outline(canvas, camera, zone, color, (20, 15, 2))


def outline(
    canvas: pygame.Surface, camera: BoardCamera, zone: Collection[Tile], color: Color, glow: Color
) -> None:
    """Add `glow` to the tiles of `zone`, and draw a line round it."""
    for at in zone:
        rect = camera.rect(at)
        canvas.fill(glow, rect.clip(canvas.get_clip()), pygame.BLEND_RGB_ADD)
        sides = (rect.topleft, rect.bottomleft), (rect.topright, rect.bottomright)
        ends = (rect.topleft, rect.topright), (rect.bottomleft, rect.bottomright)
        for direction, line in zip(DIRECTIONS, sides + ends, strict=True):
            if ahead(at, direction) not in zone:
                pygame.draw.line(canvas, color, *line, 2)


def draw_objectives(
    art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission, age: int
) -> None:
    level, size = mission.level, camera.tile
    if level.objective is Objective.HOLD:
        working = objectives.by_relay(mission)
        edge = GOLD if working else mix(mix(GOLD, INK, 0.4), WHITE, 0.6 * pulse(age, 50))
        draw_relay_zone(canvas, camera, level, mission.ruleset.goals.relay_radius, edge)
        spread = mission.frame % SIGNAL_FRAMES / SIGNAL_FRAMES
        for x, y in _on_screen(camera, level.relays if working else ()):
            pygame.draw.aacircle(
                canvas, mix(GOLD, STEEL, spread), camera.centre((x, y - 0.65)), size * spread * 0.8, 1
            )
    draw_pieces(art, canvas, camera, level, mission.cores, age)
    if mission.incoming:
        due = 1 - max(0, mission.wave_at - mission.frame) / max(1, mission.ruleset.goals.wave_warning_frames)
        for spawn in mission.incoming:
            at = camera.centre(spawn.tile)
            shapes.shine(canvas, at, size, EMBER, 0.3 + 0.5 * due)
            text.place(canvas, icons.dial(art, size // 2, _stage(due), EMBER), at)
            feet = at[0], at[1] + FEET_DROP * size
            draw_figure(
                art,
                canvas,
                figure_for(art, spawn.kind),
                UnitPose.STAND,
                math.pi / 2,
                feet,
                size,
                HOLOGRAM,
                0.2 + 0.5 * due,
            )


def draw_lifting(art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission) -> None:
    if mission.lifting and mission.player.tile in mission.cores:
        stage = _stage(mission.lifting / max(1, mission.ruleset.goals.core_frames))
        x, y = mission.player.tile
        text.place(
            canvas, icons.dial(art, round(camera.tile * 0.85), stage, GOLD), camera.centre((x, y - 0.25))
        )
        if not mission.is_marked(mission.player.tile):
            text.place(canvas, icons.label(art, "Hold still", 17, PAPER), camera.centre((x, y + 0.85)))


def _stage(share: float) -> int:
    return max(0, min(icons.DIAL_STAGES, math.ceil(share * icons.DIAL_STAGES)))


def _on_screen(camera: BoardCamera, tiles: Collection[Tile]) -> list[Tile]:
    reach = camera.window.inflate(6 * camera.tile, 6 * camera.tile)
    return [at for at in tiles if reach.collidepoint(camera.centre(at))]
