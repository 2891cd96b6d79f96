"""The board under the brush: a cursor for mouse, keys and pad, the strokes it makes, and the scrolling."""

import pygame

from game.assault.rules.grid import Tile
from game.assault.rules.level import Level, Sign
from game.shell import shapes, text
from game.shell.easing import clamp
from game.shell.input.controls import Click, Control, Input
from game.shell.theme import GOLD, RED, Point

from ..view.board import glyphs
from ..view.board.camera import Camera
from ..view.board.minimap import draw_minimap
from ..view.board.still import Still
from ..view.play import layout
from ..view.play.screen import tile_for
from . import draft
from .brushes import icon
from .draft import Draft

WINDOW = layout.beside_panel(layout.WINDOW)
EDGE_BAND = 28  # px from the window's edge within which the mouse scrolls the board
EDGE_SPEED, WHEEL_TILES = 0.4, 3  # tiles a frame, and a notch
CURSOR_MARGIN = 2  # tiles kept in view beyond the cursor


class Easel:
    def __init__(self, work: Draft) -> None:
        self._draft = work
        self._still = Still(work.level)
        self.camera = Camera(work.level, tile_for(work.level), WINDOW)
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
            self.lift()
        return sign if self._draft.level != before else None

    def lift(self) -> None:
        self._stroke = None
        self._draft.settle()

    def _paint(self, last: Tile, sign: str) -> None:
        self._stroke = begun_on, start = self._stroke or (self._draft.level, self.cursor)
        if sign == Sign.PLAYER:
            self._draft.level = draft.painted(begun_on, [self.cursor], sign)
        elif self.boxes:
            self._draft.level = draft.painted(begun_on, draft.box(start, self.cursor), sign)
        else:
            self._draft.level = draft.painted(self._draft.level, draft.line(last, self.cursor), sign)

    def _move(self, inputs: Input) -> None:
        mouse, again, camera = inputs.mouse, inputs.repeated, self.camera
        dx = (Control.RIGHT in again) - (Control.LEFT in again)
        dy = (Control.DOWN in again) - (Control.UP in again)
        if dx or dy:
            self.cursor, self._on_board = self._within((self.cursor[0] + dx, self.cursor[1] + dy)), True
            inner = WINDOW.inflate([-2 * CURSOR_MARGIN * camera.tile] * 2)
            if not inner.contains(camera.rect(self.cursor)):
                rect = camera.rect(self.cursor)
                self._scroll(
                    *(
                        (a - b) / camera.tile
                        for a, b in zip(rect.topleft, rect.clamp(inner).topleft, strict=True)
                    )
                )
        if mouse.held or mouse.moved or mouse.wheel:
            if WINDOW.collidepoint(mouse.at):
                x, y = mouse.at
                across = (x > WINDOW.right - EDGE_BAND) - (x < WINDOW.left + EDGE_BAND)
                down = (y > WINDOW.bottom - EDGE_BAND) - (y < WINDOW.top + EDGE_BAND)
                self._scroll(across * EDGE_SPEED, down * EDGE_SPEED - mouse.wheel * WHEEL_TILES)
            self._on_board = self.painting or camera.tile_at(mouse.at) is not None
            if self._on_board:
                self.cursor = self._within(camera.place_at(mouse.at))

    def _within(self, place: Point) -> Tile:
        level = self._draft.level
        return round(clamp(place[0], 0, level.width - 1)), round(clamp(place[1], 0, level.height - 1))

    def _scroll(self, across: float, down: float) -> None:
        x, y = self.camera.place_at(WINDOW.center)
        self._look_at((x + across, y + down))

    def _look_at(self, place: Point) -> None:
        self.camera.look_at(place, WINDOW)

    def refresh(self) -> None:
        """Catch up with whatever has changed the level."""
        level = self._draft.level
        if level is not self._still.level:
            self._still = Still(level)
        if (level.width, level.height) != self.camera.size:
            self.camera, self.cursor = Camera(level, tile_for(level), WINDOW), self._within(self.cursor)
            self._look_at(self.cursor)

    def draw_level(self, canvas: pygame.Surface) -> None:
        camera, level = self.camera, self._still.level
        canvas.set_clip(WINDOW if camera.scrolls else None)
        self._still.draw(canvas, camera)
        canvas.set_clip(None)
        if camera.scrolls:
            goals = (*level.relays, *level.cores, *level.exits)
            draw_minimap(canvas, camera, level, self.cursor, [spawn.tile for spawn in level.enemies], goals)

    def draw_cursor(self, canvas: pygame.Surface, sign: str, faults: list[Tile]) -> None:
        camera = self.camera
        canvas.set_clip(WINDOW.inflate(0, 30))
        for tile in faults:
            shapes.box(canvas, camera.rect(tile), RED, 5, 70, RED)
            text.place(canvas, glyphs.alarm(camera.tile // 2), camera.rect(tile).topright)
        if self._on_board:
            rect = camera.rect(self.cursor)
            if not self.painting:
                text.place(
                    canvas,
                    icon(sign, self._still.level.setting, camera.tile),
                    rect.midbottom,
                    "midbottom",
                    0.6,
                )
            text.place(canvas, glyphs.brackets(camera.tile + 8, GOLD), rect.center)
        canvas.set_clip(None)
