"""Everything on the screen during a mission, live or replayed."""

from collections.abc import Sequence
from typing import Protocol

import pygame

from game.assault.cpu.turn_report import TurnReport
from game.assault.rules import events, objectives
from game.assault.rules.level import Level
from game.assault.rules.state import Mission, MissionOutcome
from game.assault.view.board.camera import BoardCamera, around, playing_tile
from game.assault.view.board.minimap import draw_minimap, minimap_rect
from game.assault.view.board.renderer import BoardRenderer
from game.assault.view.board.unit_animation import PLAYER
from game.assault.view.overlay.board_markers import BoardMarkers
from game.engine.context import Context
from game.engine.graphics.easing import lerp
from game.engine.graphics.theme import EMBER, GOLD, TEAL

from . import banners, hud, layout, sounds
from .banners import Banner

BAR_EASE = 0.15  # of the way left, each frame
VERDICT_DELAY = 30  # frames, so that the last blow is seen
CHARGE_GAP = 120  # frames without a charge in view, after which the next is news
MARGIN = 16  # px at the board's sides


class Feed(Protocol):
    """A session, or a replay of one."""

    mission: Mission
    report: TurnReport | None

    @property
    def hint(self) -> str | None: ...


def tile_for(level: Level, window: pygame.Rect = layout.WINDOW) -> int:
    """One size serves with the overlay on and off, so that the board only has to slide."""
    return playing_tile(level, layout.beside_panel(window).inflate(-MARGIN, 0))


class MissionView:
    def __init__(
        self,
        context: Context,
        feed: Feed,
        kicker: str,
        locked: bool | None,
        window: pygame.Rect = layout.WINDOW,
    ) -> None:
        self._context, self.feed, self._kicker, self._whole_window = context, feed, kicker, window
        mission = feed.mission
        self.lens = BoardMarkers(context, locked)
        camera = BoardCamera(mission.level, tile_for(mission.level, window), self.window)
        self.picture = BoardRenderer(context.settings, mission, camera)
        self.picture.follow(PLAYER, self.window)
        self._sky = hud.shaded_sky(mission.level.setting)
        self._banner: Banner | None = None
        self._report: TurnReport | None = None
        self._charge_seen_at = -CHARGE_GAP
        self._hint, self._hint_age = feed.hint, 0
        self._progress = objectives.progress(mission)
        self._frames = mission.frame
        self.over_for = 0  # frames

    @property
    def window(self) -> pygame.Rect:
        return layout.beside_panel(self._whole_window, self.lens.shown)

    def cut_to(self, feed: Feed) -> None:
        """Jump to another moment of the same mission."""
        self.feed, mission = feed, feed.mission
        self.picture = BoardRenderer(self._context.settings, mission, self.picture.camera)
        self._banner, self._progress, self.over_for = None, objectives.progress(mission), 0
        self._charge_seen_at = mission.frame
        self.animate(())

    def announce(self, banner: Banner) -> None:
        self._banner = banner

    def sound(self, happened: Sequence[events.Event], rumble: bool = False) -> None:
        sounds.sound_events(self._context, self.picture.camera, self.feed.mission, happened, rumble)

    def animate(self, happened: Sequence[events.Event]) -> None:
        """Move the picture on by a frame."""
        mission = self.feed.mission
        self.picture.step(mission, happened)
        self._read_report()
        for event in happened:
            self._banner = _banner_for(event, mission) or self._banner
        if self._banner:
            self._banner.age += 1
        if self.feed.hint != self._hint:
            self._hint, self._hint_age = self.feed.hint, 0
        self._hint_age += 1
        self._progress = lerp(self._progress, objectives.progress(mission), BAR_EASE)
        self._frames = self._frames if self.over_for else mission.frame
        self.over_for += mission.outcome is not None

    def arrange(self) -> None:
        """Slide the overlay and the camera. This goes on while the picture is paused."""
        mission = self.feed.mission
        self.lens.step(mission)
        if self.lens.inspecting:
            self.picture.speech.hush(self.lens.enemy)  # its payoffs go where its bubble would
        self.picture.follow(self.lens.enemy if self.lens.inspecting else PLAYER, self.window)

    def _read_report(self) -> None:
        report, mission = self.feed.report, self.feed.mission
        if report is None or mission.outcome:
            self.picture.routes = ()
            return
        if report is not self._report:
            self._report = report
            self.lens.note(report)
            self.picture.speech.say(report.calls)
            if report.calls:
                self._context.audio.play("callout")
        # A turn's routes take its first few frames to work out; until then the last turn's stand.
        if report.routes or mission.turn_frame > mission.book.squad.turn_frames // 2:
            living = (route for id, route in report.routes.items() if mission.enemy(id))
            # A damaged replay may hold a route to anywhere, which would take minutes to draw.
            self.picture.routes = [route for route in living if mission.level.floor.issuperset(route)]
        if len(report.routes) > 1:
            if mission.frame - self._charge_seen_at > CHARGE_GAP:
                self._banner = Banner("Charge", f"{len(report.routes)} break cover together", EMBER)
                self._context.audio.play("charge")
            self._charge_seen_at = mission.frame

    def draw_board(self, canvas: pygame.Surface) -> None:
        camera = self.picture.camera
        canvas.blits(
            [(self._sky, part, part) for part in around(canvas.get_rect(), camera.board.clip(camera.window))]
        )
        self.picture.draw(canvas, self.feed.mission)

    def draw(self, canvas: pygame.Surface) -> None:
        mission, picture, window = self.feed.mission, self.picture, self.window
        self.draw_board(canvas)
        self.lens.draw_tags(canvas, picture.camera, picture.actors)
        if picture.camera.scrolls:
            self._draw_minimap(canvas)
        hud.draw_status(
            canvas, layout.hud_column(window), mission, self._kicker, self._frames, self._progress
        )
        if self.over_for > VERDICT_DELAY:
            words, color = (
                ("Mission complete", TEAL) if mission.outcome is MissionOutcome.WON else ("Overrun", EMBER)
            )
            banners.draw_verdict(canvas, window, words, color, self.over_for - VERDICT_DELAY)
        elif self._banner:
            self._banner.draw(canvas, window)
        if self._hint and not (mission.outcome or self.lens.inspecting):
            banners.draw_hint(canvas, self._context, self._hint, window, self._hint_age)
        self.lens.draw_panel(canvas)

    def _draw_minimap(self, canvas: pygame.Surface) -> None:
        mission, camera, player = self.feed.mission, self.picture.camera, self.picture.actors.player.place
        corners, level = self.window.inflate(-20, -20), mission.level
        rect = minimap_rect(level).move_to(topright=corners.topright)
        if rect.inflate(4 * camera.tile, 4 * camera.tile).collidepoint(camera.centre(player)):
            rect.left = corners.left
        aims = (*level.relays, *(mission.cores or level.exits))
        draw_minimap(canvas, rect, camera, level, player, [enemy.tile for enemy in mission.enemies], aims)


def _banner_for(event: events.Event, mission: Mission) -> Banner | None:
    match event:
        case events.WaveCalled(spawns):
            return Banner("Incoming", f"{len(spawns)} more at the gates", GOLD)
        case events.Leaderless() if mission.enemies:
            return Banner("Captain down", "Now each plans for itself", TEAL)
        case events.CoreTaken(_, 0):
            return Banner("Exit open", "Get out", TEAL)
    return None
