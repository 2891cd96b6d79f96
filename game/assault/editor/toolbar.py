"""The editor's heading and side panel: brushes, buttons, and what makes the level unplayable."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from game.assault.rules.grid import Tile
from game.assault.rules.level import Level, Problem, Setting, with_default_name
from game.assault.view.board import icons
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.theme import EDGE, FAINT, GOLD, INK, MUTED, PAPER, SLOT, TEAL, WELL, Point, mix
from game.engine.scene import Scene

from ..view.play.layout import PANEL
from .brushes import brushes, icon
from .level_file import LevelFile

LEFT, WIDTH = PANEL.left + 14, PANEL.width - 28
SWATCH = pygame.Rect(LEFT, PANEL.top + 38, 40, 62)
SWATCH_COLUMNS = 6
ICON_TILE = 30
NOTE_TOP, BUTTONS_TOP, PROBLEMS_TOP = 248, 308, 486
BUTTON_PITCH = 42
BRUSH_KEYS = "1234567890"


class Command(NamedTuple):
    label: str
    shortcut: str
    run: Callable[[], Scene | None]
    hint: str
    enabled: bool = True
    lit: bool | None = None  # whether it is on, if it is a switch


def swatch_rect(number: int) -> pygame.Rect:
    row, column = divmod(number, SWATCH_COLUMNS)
    return SWATCH.move(column * (SWATCH.width + 3), row * (SWATCH.height + 4))


def button_rect(number: int) -> pygame.Rect:
    row, column = divmod(number, 2)
    return pygame.Rect(
        LEFT + column * (WIDTH // 2 + 2), BUTTONS_TOP + row * BUTTON_PITCH, WIDTH // 2 - 2, BUTTON_PITCH - 4
    )


def pointed(rect_of: Callable[[int], pygame.Rect], count: int, at: Point) -> int | None:
    return next((number for number in range(count) if rect_of(number).collidepoint(at)), None)


def draw_heading(canvas: pygame.Surface, file: LevelFile, level: Level, cursor: Tile) -> None:
    changed, right = level != file.saved, PANEL.left - 18
    state = "UNSAVED CHANGES" if changed else "NEW" if file.is_new else "SAVED"
    file_name = text.fit(file.name, 400, 18, "SemiBold")
    x = text.write(canvas, file_name, (14, 10), 18, MUTED, "SemiBold").right + 12
    text.write(canvas, state, (x, 10), 18, GOLD if changed else MUTED, "SemiBold")
    title = text.fit(with_default_name(level, file.path).name.upper(), 560, 38, "BoldItalic")
    text.write(canvas, title, (14, 26), 38, PAPER, "BoldItalic", shadow=True)
    facts = [level.objective.capitalize(), f"{level.width}×{level.height}"]
    facts += [f"Enemies {len(level.enemies)}", f"Waves {len(level.waves)}"]
    text.write(canvas, "  ·  ".join(facts), (right, 38), 22, PAPER, anchor="topright")
    text.write(
        canvas, f"Column {cursor[0] + 1}, row {cursor[1] + 1}", (right, 12), 18, MUTED, anchor="topright"
    )


def draw_brushes(art: Art, canvas: pygame.Surface, setting: Setting, chosen: int, mouse: Point) -> None:
    shapes.panel(canvas, PANEL, 255)
    text.write(canvas, "BRUSH", (LEFT, PANEL.top + 10), 17, MUTED, "SemiBold")
    hovered = pointed(swatch_rect, len(brushes(art)), mouse)
    for number, brush in enumerate(brushes(art)):
        rect = swatch_rect(number)
        lit = number in (chosen, hovered)
        shapes.box(canvas, rect, SLOT if lit else WELL)
        text.place(
            canvas, icon(art, brush.sign, setting, ICON_TILE), (rect.centerx, rect.bottom - 8), "midbottom"
        )
        text.write(canvas, BRUSH_KEYS[number : number + 1], (rect.x + 4, rect.y), 16, MUTED)
        if number == chosen:
            pygame.draw.rect(canvas, GOLD, rect, 3, 6)
    brush = brushes(art)[chosen if hovered is None else hovered]
    text.write(canvas, brush.name, (LEFT, NOTE_TOP), 24, PAPER, "Bold")
    text.write(canvas, text.fit(brush.note, WIDTH, 17), (LEFT, NOTE_TOP + 29), 17, MUTED)


def draw_buttons(canvas: pygame.Surface, commands: Sequence[Command], mouse: Point) -> None:
    for number, command in enumerate(commands):
        rect = button_rect(number)
        hovered = command.enabled and rect.collidepoint(mouse)
        fill = GOLD if command.lit else EDGE if hovered else SLOT if command.enabled else WELL
        shapes.box(canvas, rect, fill)
        color = INK if command.lit else PAPER if command.enabled else FAINT
        text.write(canvas, command.label, (rect.x + 9, rect.centery - 1), 20, color, "SemiBold", "midleft")
        at = rect.right - 7, rect.centery
        text.write(canvas, command.shortcut.title(), at, 16, mix(color, fill, 0.35), anchor="midright")


def draw_problems(art: Art, canvas: pygame.Surface, problems: Sequence[Problem], bottom: int | None) -> None:
    """Draw the first problem, and as many more as fit above `bottom`."""
    canvas.fill(EDGE, (LEFT, PROBLEMS_TOP - 6, WIDTH, 1))
    if not problems:
        text.write(canvas, "Ready to play", (LEFT, PROBLEMS_TOP), 22, TEAL, "Bold")
        return
    y = text.write(canvas, "Cannot be played yet", (LEFT, PROBLEMS_TOP - 3), 22, GOLD, "Bold").bottom
    count = f"{len(problems)} faults" if len(problems) > 1 else ""
    text.write(canvas, count, (LEFT + WIDTH, PROBLEMS_TOP + 2), 17, MUTED, anchor="topright")
    for number, words in enumerate(map(problem_text, problems)):
        if number and y + 22 * len(text.wrap(words, WIDTH - 20, 18)) > (bottom or PANEL.bottom) - 8:
            return
        text.place(canvas, icons.alarm(art, 18), (LEFT + 6, y + 12))
        y = text.paragraph(canvas, words, (LEFT + 20, y), WIDTH - 20, 18) + 4


def problem_text(problem: Problem) -> str:
    place = f" (column {problem.tile[0] + 1}, row {problem.tile[1] + 1})" if problem.tile else ""
    # A sign, as in "no player (P)", is for text files. Here it would read as a key to press.
    message = re.sub(r" \(.\)", "", problem.text)
    return message[0].upper() + message[1:] + place
