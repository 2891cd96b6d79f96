"""Draws the squad's plan on the board: who waits for whom, and where the player is expected."""

from itertools import pairwise

import pygame

from game.assault.cpu.turn_report import TurnReport
from game.assault.rules.state import Mission
from game.assault.view.board.camera import BoardCamera
from game.assault.view.board.unit_animation import PLAYER, AnimatedUnits
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import INK, PAPER, TEAL, VIOLET, Point

DOT_PITCH = 10  # px
LEAST_PERCENT = 20
MOST_LINKS = 8


def draw_plan(canvas: pygame.Surface, camera: BoardCamera, actors: AnimatedUnits, report: TurnReport) -> None:
    player = actors.player.bounds(camera)
    for x, y, percent in report.expected:
        at = camera.centre((x, y))
        if percent >= LEAST_PERCENT and not player.collidepoint(at):
            text.place(canvas, expectation(round(camera.tile * (0.2 + round(percent / 25) / 20))), at)
    for pair in list(report.waits_for.items())[:MOST_LINKS]:
        if PLAYER not in pair and all(id in actors.by_id for id in pair):
            start, end = (actors.by_id[id].feet(camera) for id in pair)
            draw_link(canvas, start, end, player)


def draw_ways(canvas: pygame.Surface, camera: BoardCamera, mission: Mission, report: TurnReport) -> None:
    """Thin, so as not to pass for a charge. The way to a decoy has the decoy's colour."""
    for id, way in list(report.ways.items())[:MOST_LINKS]:
        if (enemy := mission.enemy(id)) and len(way) > 1 and id not in report.routes:
            color, points = TEAL if mission.is_lured(enemy) else VIOLET, [camera.centre(at) for at in way[1:]]
            for start, end in pairwise(points):
                pygame.draw.line(canvas, color, start, end, 2)
            text.place(canvas, shapes.disc(4, color), points[-1])


def expectation(radius: int) -> pygame.Surface:
    return shapes.disc(radius, VIOLET, 3)


def draw_link(canvas: pygame.Surface, start: Point, end: Point, gap: pygame.Rect | None = None) -> None:
    """Dots that lead to a ring at `end`. None is drawn in `gap`."""
    origin, dots = pygame.Vector2(start), int(pygame.Vector2(start).distance_to(end) // DOT_PITCH)
    places = [origin.lerp(end, dot / dots) for dot in range(dots)]
    for radius, color in ((3, INK), (2, PAPER)):
        disc = shapes.disc(radius, color)
        canvas.fblits([(disc, at - (radius, radius)) for at in places if not (gap and gap.collidepoint(at))])
    text.place(canvas, shapes.disc(6, PAPER, 2), end)
