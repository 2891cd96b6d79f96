"""A mission in motion: the layers of the board, in order."""

from collections.abc import Iterable, Sequence

import pygame

from game.assault.rules.events import Event
from game.assault.rules.grid import Tile
from game.assault.rules.state import Mission
from game.saves.settings import Settings
from game.shell.easing import lerp
from game.shell.theme import Point

from ..scenery.terrain import Terrain
from . import air, fixtures, marks
from .actors import PLAYER, Actors, draw_actors, draw_footings
from .camera import Camera
from .effects import Effects
from .light import Light, clear_air
from .speech import Speech

FOLLOW = 0.12  # of the way to its subject that the camera goes each frame


class Picture:
    def __init__(self, settings: Settings, mission: Mission, camera: Camera) -> None:
        self.camera = camera
        self.actors = Actors(mission, camera)
        self._terrain, self._light = Terrain(mission.level), Light(mission.level.setting)
        self.effects = Effects(settings, self.actors, self._terrain, camera.tile)
        self.speech = Speech()
        self.routes: Sequence[Sequence[Tile]] = ()
        self._focus: Point = mission.player.tile
        self._eye: Point = mission.player.tile
        self._age, self._last_frame = 0, mission.frame
        self._smoke_ages = {smoke.thrown_at: mission.frame - smoke.thrown_at for smoke in mission.smokes}

    def step(self, mission: Mission, events: Iterable[Event]) -> None:
        self._age += 1
        for event in events:
            self.effects.show(event, mission)
        self.settle(mission)
        self.speech.step()

    def settle(self, mission: Mission) -> None:
        """Let figures arrive, smoke spread and sparks die down, even while the rules stand still."""
        self.actors.step(mission, self.camera)
        self.effects.step()
        # The light rests for the one frame that also solves the squad's turn, which is the costliest.
        if mission.turn_frame != 1 or mission.frame == self._last_frame:
            self._eye = self.actors.player.place
        self._last_frame = mission.frame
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
        air.draw_smoke(canvas, camera, mission, self._smoke_ages, self._age)
        marks.draw_danger(canvas, camera, mission)
        shown = self.actors.in_view(camera)
        draw_footings(canvas, camera, shown)
        marks.draw_guards(canvas, camera, mission, self.actors.by_id)
        self.effects.draw_behind(canvas, camera)
        marks.draw_threats(canvas, camera, mission)
        draw_actors(canvas, camera, [actor for actor in shown if actor.id != PLAYER], mission)
        marks.draw_peril(canvas, camera, mission)
        draw_actors(canvas, camera, [self.actors.player], mission)  # last, so that nobody hides the player
        marks.draw_badges(canvas, camera, mission, shown, self._age)
        marks.draw_aim(canvas, camera, mission, self.actors.by_id)
        fixtures.draw_lifting(canvas, camera, mission)
        self.effects.draw(canvas, camera)
        canvas.set_clip(camera.window)
        air.draw_motes(canvas, level.setting, self._age)
        canvas.set_clip(None)
        self.speech.draw(canvas, camera, self.actors.by_id)
        self.effects.flashes.draw(canvas)

    def _draw_ground(self, canvas: pygame.Surface, mission: Mission) -> None:
        camera = self.camera
        self._terrain.draw_rim(canvas, camera)
        self._terrain.draw_floor(canvas, camera)
        self._light.draw(canvas, camera, clear_air(mission), self._eye)
        fixtures.draw_fixtures(canvas, camera, mission, self._age)
        marks.draw_destinations(canvas, camera, mission)
        marks.draw_routes(canvas, camera, self.routes, self._age)
