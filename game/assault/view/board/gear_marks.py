"""Draws what a run's weapons and bosses add to the board: a shot's reach, shells, and a guard's tethers."""

from collections.abc import Mapping

import pygame

from game.assault.rules.bosses import guard_on_duty
from game.assault.rules.guns import shot_tiles
from game.assault.rules.ruleset import Pattern
from game.assault.rules.state import Mission
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.theme import GOLD, INK, PAPER, TEAL

from . import icons
from .camera import BoardCamera
from .telegraphs import chest, lobbed
from .unit_animation import AnimatedUnit


def draw_reach(art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission) -> None:
    """A dot on each tile that a shot would cover now, and brackets where a shell will land."""
    player, dot = mission.player, shapes.disc(max(2, camera.tile // 12), TEAL)
    target = mission.enemy(player.target)
    if target and mission.ruleset.gun.pattern is not Pattern.SINGLE and mission.frame >= player.fire_at:
        centres = map(camera.centre, shot_tiles(mission, target))
        canvas.fblits([(dot, (x - dot.width / 2, y - dot.height / 2)) for x, y in centres])
    for shell in mission.shells:
        side = camera.tile * (1 + 2 * mission.ruleset.gun.blast_radius)
        text.place(canvas, icons.brackets(art, side, TEAL, 0.03), camera.centre(shell.aim))


def draw_shells(canvas: pygame.Surface, camera: BoardCamera, mission: Mission) -> None:
    for shell in mission.shells:
        share = (mission.frame - shell.fired_at) / (shell.lands_at - shell.fired_at)
        at = lobbed(camera, shell.origin, shell.aim, share)
        shapes.shine(canvas, at, camera.tile // 2, TEAL, 0.9)
        text.place(canvas, shapes.disc(max(3, camera.tile // 6), INK), at)
        text.place(canvas, shapes.disc(max(2, camera.tile // 8), PAPER), at)


def draw_tethers(
    canvas: pygame.Surface, camera: BoardCamera, mission: Mission, actors: Mapping[int, AnimatedUnit]
) -> None:
    """From a guard to each squadmate whose wounds it would take."""
    if not (guard := guard_on_duty(mission)) or guard.id not in actors:
        return
    start, bubble = chest(camera, actors[guard.id].place), shapes.disc(camera.tile * 2 // 3, GOLD, 2)
    for enemy in mission.enemies:
        if enemy is not guard and enemy.id in actors:
            end = pygame.Vector2(chest(camera, actors[enemy.id].place))
            pygame.draw.aaline(canvas, GOLD, start, end.move_towards(start, bubble.width / 2), 2)
            text.place(canvas, bubble, (end.x, end.y))
