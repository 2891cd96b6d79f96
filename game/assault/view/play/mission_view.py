"""Draws the board, HUD and overlay of a mission, live or replayed."""

from collections.abc import Callable

import pygame

from game.assault.cpu.turn_report import TurnReport
from game.assault.rules import events, objectives
from game.assault.rules.level import Level
from game.assault.rules.state import Mission, MissionOutcome
from game.assault.simulation import MissionFrame, MissionTimeline
from game.assault.view.board.camera import BoardCamera, around, playing_tile
from game.assault.view.board.minimap import draw_minimap, minimap_rect
from game.assault.view.board.renderer import BoardRenderer
from game.assault.view.board.unit_animation import PLAYER
from game.assault.view.overlay.squad_overlay import SquadOverlay
from game.engine.context import Context
from game.engine.graphics.easing import lerp
from game.engine.graphics.theme import EMBER, GOLD, TEAL

from . import banners, hud, layout
from .banners import Banner

BAR_EASE = 0.15  # of the way left, each frame
OUTCOME_DELAY = 30  # frames, so that the last blow is seen
CHARGE_GAP = 120  # frames without a charge in view, after which the next is news
MARGIN = 16  # px at the board's sides


def tile_for(level: Level, window: pygame.Rect = layout.WINDOW) -> int:
    """One size serves with the overlay on and off, so that the board only has to slide."""
    return playing_tile(level, layout.beside_panel(window).inflate(-MARGIN, 0))


class MissionView:
    def __init__(
        self,
        context: Context,
        timeline: MissionTimeline,
        kicker: Callable[[], str],
        locked: bool | None,
        window: pygame.Rect = layout.WINDOW,
    ) -> None:
        self._art = context.art("assault")
        self._context, self._timeline, self._kicker, self._whole_window = context, timeline, kicker, window
        timeline.listeners.append(self._show_events)
        mission = timeline.state
        self.overlay = SquadOverlay(context, locked)
        camera = BoardCamera(mission.level, tile_for(mission.level, window), self.window)
        self.board = BoardRenderer(self._art, context.settings, mission, camera)
        self.board.follow(PLAYER, self.window)
        self._sky = hud.shaded_sky(self._art, mission.level.setting)
        self._banner: Banner | None = None
        self._turn_spoken = 0
        self._charge_seen_at = -CHARGE_GAP
        self._hint: str | None = None
        self._hint_age = 0
        self._progress = objectives.progress(mission)
        self.over_for = 0  # frames

    @property
    def window(self) -> pygame.Rect:
        return layout.beside_panel(self._whole_window, self.overlay.shown)

    def cut(self, report: TurnReport | None) -> None:
        """Start the picture afresh, after the timeline has jumped."""
        mission = self._timeline.state
        self.board = BoardRenderer(self._art, self._context.settings, mission, self.board.camera)
        self._banner, self._progress, self.over_for = None, objectives.progress(mission), 0
        self._charge_seen_at = mission.frame
        self.animate(report)

    def announce(self, banner: Banner) -> None:
        self._banner = banner

    def _show_events(self, frame: MissionFrame) -> None:
        for event in frame.events:
            self.board.effects.show(event, frame.state)
            self._banner = _banner_for(event, frame.state) or self._banner

    def animate(self, report: TurnReport | None, hint: str | None = None) -> None:
        """Move the picture on by a frame. `report` is that of the present turn."""
        mission = self._timeline.state
        self.board.step(mission)
        self._read_report(report)
        if self._banner:
            self._banner.age += 1
        if hint != self._hint:
            self._hint, self._hint_age = hint, 0
        self._hint_age += 1
        self._progress = lerp(self._progress, objectives.progress(mission), BAR_EASE)
        self.over_for += mission.outcome is not None

    def arrange(self) -> None:
        """Slide the overlay and the camera. This goes on while the picture is paused."""
        mission = self._timeline.state
        self.overlay.step(mission)
        if self.overlay.inspecting:
            self.board.speech.remove(self.overlay.enemy)  # its payoffs go where its bubble would
        self.board.follow(self.overlay.enemy if self.overlay.inspecting else PLAYER, self.window)

    def _read_report(self, report: TurnReport | None) -> None:
        mission = self._timeline.state
        if report is None or mission.outcome:
            self.board.routes = ()
            return
        if report.turn != self._turn_spoken:
            self._turn_spoken = report.turn
            self.overlay.note(report)
            self.board.speech.say(report.calls)
            if report.calls:
                self._context.audio.play("callout")
        living = (route for id, route in report.routes.items() if mission.enemy(id))
        # A damaged replay may hold a route to anywhere, which would take minutes to draw.
        self.board.routes = [route for route in living if mission.level.floor.issuperset(route)]
        if len(report.routes) > 1:
            if mission.frame - self._charge_seen_at > CHARGE_GAP:
                self._banner = Banner("Charge", f"{len(report.routes)} break cover together", EMBER)
                self._context.audio.play("charge")
            self._charge_seen_at = mission.frame

    def draw_board(self, canvas: pygame.Surface) -> None:
        camera = self.board.camera
        canvas.blits(
            [(self._sky, part, part) for part in around(canvas.get_rect(), camera.board.clip(camera.window))]
        )
        self.board.draw(canvas, self._timeline.state)

    def draw(self, canvas: pygame.Surface) -> None:
        mission, board, window = self._timeline.state, self.board, self.window
        self.draw_board(canvas)
        self.overlay.draw_tags(canvas, board.camera, board.actors, mission)
        if board.camera.scrolls:
            self._draw_minimap(canvas)
        hud.draw_status(canvas, layout.hud_column(window), mission, self._kicker(), self._progress)
        player = board.actors.player.bounds(board.camera)
        if self.over_for > OUTCOME_DELAY:
            words, color = (
                ("Mission complete", TEAL) if mission.outcome is MissionOutcome.WON else ("Overrun", EMBER)
            )
            banners.draw_outcome(canvas, window, words, color, self.over_for - OUTCOME_DELAY)
        elif self._banner:
            self._banner.draw(canvas, window, player)
        if self._hint and not (mission.outcome or self.overlay.inspecting):
            banners.draw_hint(canvas, self._context, self._hint, window, player, self._hint_age)
        self.overlay.draw_panel(canvas)

    def _draw_minimap(self, canvas: pygame.Surface) -> None:
        mission, camera, player = self._timeline.state, self.board.camera, self.board.actors.player.place
        corners, level = self.window.inflate(-20, -20), mission.drawn
        rect = minimap_rect(self._art, level).move_to(topright=corners.topright)
        if rect.inflate(4 * camera.tile, 4 * camera.tile).collidepoint(camera.centre(player)):
            rect.left = corners.left
        aims = (*level.relays, *(mission.cores or level.exits))
        draw_minimap(
            self._art, canvas, rect, camera, level, player, [enemy.tile for enemy in mission.enemies], aims
        )


def _banner_for(event: events.Event, mission: Mission) -> Banner | None:
    match event:
        case events.WaveCalled(spawns) if mission.level.boss:
            is_boss = any(spawn.kind == mission.level.boss for spawn in spawns)
            return Banner("Boss", mission.level.name, EMBER) if is_boss else None
        case events.WaveCalled(spawns):
            return Banner("Incoming", f"{len(spawns)} more at the gates", GOLD)
        case events.Leaderless() if mission.enemies and not mission.level.boss:
            return Banner("Captain down", "Now each plans for itself", TEAL)
        case events.CoreTaken(_, 0):
            return Banner("Exit open", "Get out", TEAL)
    return None
