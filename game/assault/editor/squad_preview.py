"""Plays the squad's plan on the draft, against a player who stands still."""

from typing import NamedTuple

import pygame

from game.assault.rules.events import AttackLanded
from game.assault.rules.grid import Tile
from game.assault.rules.level import Level
from game.assault.session import MissionSession
from game.assault.view.board.camera import BoardCamera
from game.assault.view.board.renderer import BoardRenderer
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, PAPER, Color

ENDLESS_HEALTH = 10_000
MAX_TURNS = 90
FRAMES_AFTER_FIRST_HIT = 150


class PreviewRequest(NamedTuple):
    """A preview starts again whenever any of this changes."""

    level: Level
    camera: BoardCamera
    run: int


class SquadPreview:
    def __init__(self, context: Context, request: PreviewRequest) -> None:
        self._art = context.art("assault")
        self.request = request
        self.session = MissionSession(
            context.content, request.level, rank=1, locked=True, health=ENDLESS_HEALTH
        )
        self._renderer = BoardRenderer(self._art, context.settings, self.session.mission, request.camera)
        self._trails: dict[Tile, Color] = {}
        self._ends_at = MAX_TURNS * self.session.mission.ruleset.squad.turn_frames

    @property
    def over(self) -> bool:
        return self.session.mission.frame >= self._ends_at or self.session.mission.outcome is not None

    def step(self) -> None:
        session, mission = self.session, self.session.mission
        before = session.report
        for event in session.step():
            if isinstance(event, AttackLanded):
                self._renderer.effects.show(event, mission)
        self._renderer.step(mission)
        if not (report := session.report):
            return
        if report is not before:
            self._renderer.speech.say(report.calls)
            self._trails |= {
                enemy.tile: GOLD if mission.sees(enemy.tile) else PAPER for enemy in mission.enemies
            }
        self._renderer.routes = list(report.routes.values())
        if report.phase == "charging" and mission.stats.damage:
            self._ends_at = min(self._ends_at, mission.frame + FRAMES_AFTER_FIRST_HIT)

    def draw(self, canvas: pygame.Surface) -> None:
        mission, camera = self.session.mission, self._renderer.camera
        self._renderer.draw(canvas, mission)
        standing = {enemy.tile for enemy in mission.enemies}
        for tile in self._trails.keys() - standing:
            if camera.window.collidepoint(at := camera.centre(tile)):
                text.place(canvas, shapes.disc(3, self._trails[tile]), at, alpha=0.8)
