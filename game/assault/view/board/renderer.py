"""Draws the layers of a mission's board, in order."""

from collections.abc import Sequence

import pygame

from game.assault.rules.grid import Tile
from game.assault.rules.state import Mission
from game.assault.view.scenery.terrain import Terrain
from game.engine.graphics.art import Art
from game.engine.graphics.easing import lerp
from game.engine.graphics.theme import Point
from game.saves.settings import Settings

from . import gear_marks, objective_sprites, smoke_and_weather, telegraphs, tool_marks
from .camera import BoardCamera
from .event_effects import BoardEffects
from .field_of_view import LitFloor, clear_air
from .flames import draw_flames
from .speech_bubbles import SpeechBubbles
from .unit_animation import PLAYER, AnimatedUnits, draw_actors, draw_ground_shadows

FOLLOW = 0.12  # of the way to its subject that the camera goes each frame


class BoardRenderer:
    def __init__(self, art: Art, settings: Settings, mission: Mission, camera: BoardCamera) -> None:
        self._art = art
        self.camera = camera
        self.actors = AnimatedUnits(self._art, mission, camera)
        self._terrain = Terrain(self._art, mission.drawn)
        self._lit_level = mission.level
        self._floor = LitFloor(self._art, mission.level, self._terrain)
        self.effects = BoardEffects(self._art, settings, self.actors, self._terrain, camera.tile)
        self.speech = SpeechBubbles(self._art)
        self.routes: Sequence[Sequence[Tile]] = ()
        self._focus: Point = mission.player.tile
        self._age = 0
        self._smoke_ages = {smoke.thrown_at: mission.frame - smoke.thrown_at for smoke in mission.smokes}

    def step(self, mission: Mission) -> None:
        self._age += 1
        self.settle(mission)
        self.speech.step()

    def settle(self, mission: Mission) -> None:
        """Let figures arrive, smoke spread and sparks die down, even while the rules stand still."""
        self.actors.step(mission, self.camera)
        self.effects.step()
        self._smoke_ages = {
            smoke.thrown_at: self._smoke_ages.get(smoke.thrown_at, 0) + 1 for smoke in mission.smokes
        }

    def follow(self, id: int, window: pygame.Rect) -> None:
        x, y = self.actors.by_id.get(id, self.actors.player).place
        self._focus = lerp(self._focus[0], x, FOLLOW), lerp(self._focus[1], y, FOLLOW)
        self.camera.look_at(self._focus, window, self.effects.shake.offset)

    def draw(self, canvas: pygame.Surface, mission: Mission) -> None:
        camera, level = self.camera, mission.level
        canvas.set_clip(camera.window if camera.scrolls else None)
        self._draw_ground(canvas, mission)
        self._terrain.draw_walls(canvas, camera, self._age)
        tool_marks.draw_doors(self._art, canvas, camera, mission, shut=True)
        tool_marks.draw_pieces(self._art, canvas, camera, level)
        smoke_and_weather.draw_smoke(self._art, canvas, camera, mission, self._smoke_ages, self._age)
        draw_flames(self._art, canvas, camera, mission, self._age)
        telegraphs.draw_danger(self._art, canvas, camera, mission)
        tool_marks.draw_gadgets(self._art, canvas, camera, mission, self._age)
        shown = self.actors.in_view(camera)
        draw_ground_shadows(self._art, canvas, camera, shown)
        telegraphs.draw_shield_arcs(self._art, canvas, camera, mission, self.actors.by_id)
        self.effects.draw_behind(canvas, camera)
        gear_marks.draw_tethers(canvas, camera, mission, self.actors.by_id)
        telegraphs.draw_attack_lines(canvas, camera, mission)
        draw_actors(self._art, canvas, camera, [actor for actor in shown if actor.id != PLAYER], mission)
        telegraphs.draw_danger_frame(self._art, canvas, camera, mission)
        draw_actors(
            self._art, canvas, camera, [self.actors.player], mission
        )  # last, so that nobody hides the player
        telegraphs.draw_badges(self._art, canvas, camera, mission, shown, self._age)
        tool_marks.draw_tags(self._art, canvas, camera, mission, shown)
        telegraphs.draw_aim(self._art, canvas, camera, mission, self.actors.by_id)
        objective_sprites.draw_lifting(self._art, canvas, camera, mission)
        gear_marks.draw_shells(canvas, camera, mission)
        self.effects.draw(canvas, camera)
        canvas.set_clip(camera.window)
        smoke_and_weather.draw_weather(self._art, canvas, level.setting, self._age)
        canvas.set_clip(None)
        self.speech.draw(canvas, camera, self.actors.by_id)
        self.effects.flashes.draw(canvas)

    def _draw_ground(self, canvas: pygame.Surface, mission: Mission) -> None:
        camera = self.camera
        self._terrain.draw_rim(canvas, camera)
        if mission.level is not self._lit_level:
            self._lit_level, self._floor = mission.level, LitFloor(self._art, mission.level, self._terrain)
        self._floor.draw(canvas, camera, clear_air(mission), self.actors.player.place)
        tool_marks.draw_doors(self._art, canvas, camera, mission, shut=False)
        tool_marks.draw_reaches(self._art, canvas, camera, mission, self._age)
        objective_sprites.draw_objectives(self._art, canvas, camera, mission, self._age)
        gear_marks.draw_reach(self._art, canvas, camera, mission)
        telegraphs.draw_destinations(self._art, canvas, camera, mission)
        telegraphs.draw_routes(self._art, canvas, camera, self.routes, self._age)
