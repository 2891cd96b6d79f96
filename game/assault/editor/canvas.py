"""The editor's board: its cursor, brush strokes and scrolling, for mouse, keys and pad."""

import pygame

from game.assault.rules.grid import Tile
from game.assault.rules.level import Level, Sign
from game.assault.view.board import icons
from game.assault.view.board.camera import BoardCamera
from game.assault.view.board.level_preview import LevelPreview
from game.assault.view.board.minimap import draw_minimap, minimap_rect
from game.assault.view.play import layout
from game.assault.view.play.mission_view import tile_for
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import GOLD, RED, Point
from game.engine.input.controls import Click, Control, Input

from . import draft
from .brushes import icon
from .draft import Draft

WINDOW = layout.beside_panel(layout.WINDOW)
DRAG_SCROLL = 0.12  # of the way, each frame that a stroke is near the edge
WHEEL_TILES = 3  # for each notch
CURSOR_MARGIN = 2  # tiles kept in view beyond the cursor


class Canvas:
    def __init__(self, art: Art, work: Draft) -> None:
        self._art = art
        self._draft = work
        self._preview = LevelPreview(self._art, work.level)
        self.camera = BoardCamera(work.level, tile_for(work.level), WINDOW)
        self.cursor: Tile = next(iter(work.level.find(Sign.PLAYER)), (0, 0))
        self.boxes = False  # whether a stroke fills the box between its ends
        self._stroke: tuple[Level, Tile] | None = None  # the level and the tile that it began on
        self._on_board = True
        self._look_at(self.cursor)

    @property
    def painting(self) -> bool:
        return self._stroke is not None

    def step(self, inputs: Input, sign: str) -> str | None:
        """Return the sign painted, if the level changed."""
        before, last = self._draft.level, self.cursor
        self._move(inputs)
        mouse = inputs.mouse
        buttons = (
            mouse.held if self.painting else mouse.pressed if self.camera.tile_at(mouse.at) else frozenset()
        )
        controls = inputs.held if self.painting else inputs.pressed
        erasing = Click.RIGHT in buttons or Control.REMOVE in controls
        if erasing or Click.LEFT in buttons or Control.CONFIRM in controls:
            sign = Sign.FLOOR if erasing else sign
            self._paint(last if self.painting else self.cursor, sign)
        else:
            self.end_stroke()
        return sign if self._draft.level != before else None

    def end_stroke(self) -> None:
        self._stroke = None
        self._draft.commit()

    def _paint(self, last: Tile, sign: str) -> None:
        self._stroke = original, start = self._stroke or (self._draft.level, self.cursor)
        if sign == Sign.PLAYER:
            self._draft.level = draft.painted(original, [self.cursor], sign)
        elif self.boxes:
            self._draft.level = draft.painted(original, draft.box(start, self.cursor), sign)
        else:
            self._draft.level = draft.painted(self._draft.level, draft.line(last, self.cursor), sign)

    def _move(self, inputs: Input) -> None:
        mouse, camera, (dx, dy) = inputs.mouse, self.camera, inputs.menu_step
        if dx or dy:
            self.cursor, self._on_board = self._within((self.cursor[0] + dx, self.cursor[1] + dy)), True
            self._keep_in_view(camera.rect(self.cursor), 1)
        if not (mouse.held or mouse.moved or mouse.wheel):
            return
        self._scroll(0, -mouse.wheel * WHEEL_TILES)
        if self.painting:
            self._keep_in_view(camera.rect(self.cursor), DRAG_SCROLL)
        elif mouse.held and (minimap := self.map_rect) and minimap.collidepoint(mouse.at):
            x, y = mouse.at[0] - minimap.x, mouse.at[1] - minimap.y
            self.cursor = self._within(
                (x * camera.size[0] / minimap.width, y * camera.size[1] / minimap.height)
            )
            self._look_at(self.cursor)
        self._on_board = self.painting or camera.tile_at(mouse.at) is not None
        if self._on_board:
            self.cursor = self._within(camera.place_at(pygame.Rect(mouse.at, (0, 0)).clamp(WINDOW).topleft))

    def _keep_in_view(self, rect: pygame.Rect, share: float) -> None:
        """Scroll that share of the way that would put `rect` clear of the window's edges."""
        tile = self.camera.tile
        wanted = rect.clamp(WINDOW.inflate(-2 * CURSOR_MARGIN * tile, -2 * CURSOR_MARGIN * tile))
        self._scroll(share * (rect.x - wanted.x) / tile, share * (rect.y - wanted.y) / tile)

    def _within(self, place: Point) -> Tile:
        level = self._draft.level
        return round(clamp(place[0], 0, level.width - 1)), round(clamp(place[1], 0, level.height - 1))

    def _scroll(self, across: float, down: float) -> None:
        x, y = self.camera.place_at(WINDOW.center)
        self._look_at((x + across, y + down))

    def _look_at(self, place: Point) -> None:
        self.camera.look_at(place, WINDOW)

    def refresh(self) -> None:
        """Update the picture and the camera after a change to the level."""
        level = self._draft.level
        if level is not self._preview.level:
            self._preview = LevelPreview(self._art, level)
        if (level.width, level.height) != self.camera.size:
            self.camera, self.cursor = BoardCamera(level, tile_for(level), WINDOW), self._within(self.cursor)
            self._look_at(self.cursor)

    def draw_level(self, canvas: pygame.Surface) -> None:
        canvas.set_clip(WINDOW if self.camera.scrolls else None)
        self._preview.draw(canvas, self.camera)
        canvas.set_clip(None)

    @property
    def map_rect(self) -> pygame.Rect | None:
        """Where the whole board is shown, if it does not fit on the screen."""
        if not self.camera.scrolls:
            return None
        return minimap_rect(self._art, self._preview.level).move_to(
            midbottom=(layout.PANEL.centerx, layout.PANEL.bottom - 12)
        )

    def draw_map(self, canvas: pygame.Surface) -> None:
        if rect := self.map_rect:
            level = self._preview.level
            enemies = [spawn.tile for spawn in level.enemies]
            goals = (*level.relays, *level.cores, *level.exits)
            draw_minimap(self._art, canvas, rect, self.camera, level, self.cursor, enemies, goals)

    def draw_cursor(self, canvas: pygame.Surface, sign: str, marked: list[Tile]) -> None:
        camera = self.camera
        canvas.set_clip(WINDOW.inflate(0, 30))
        for tile in marked:
            shapes.box(canvas, camera.rect(tile), RED, 5, 70, RED)
            text.place(canvas, icons.alarm(self._art, camera.tile // 2), camera.rect(tile).topright)
        if self._on_board:
            rect = camera.rect(self.cursor)
            if not self.painting:
                text.place(
                    canvas,
                    icon(self._art, sign, self._preview.level.setting, camera.tile),
                    rect.midbottom,
                    "midbottom",
                    0.6,
                )
            text.place(canvas, icons.brackets(self._art, camera.tile + 8, GOLD), rect.center)
        canvas.set_clip(None)
