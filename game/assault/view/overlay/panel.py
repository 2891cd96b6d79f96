"""Paints the overlay's panel."""

from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from ai.squad import Move
from game.assault.cpu.callouts import load_callouts
from game.assault.cpu.turn_report import Reasons, TurnReport
from game.assault.view.board import icons, unit_sprites
from game.assault.view.board.level_preview import THREE_QUARTERS
from game.assault.view.board.unit_animation import draw_figure
from game.assault.view.play.layout import PANEL
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import (
    EDGE,
    EMBER,
    FAINT,
    GOLD,
    INK,
    MUTED,
    PAPER,
    RED,
    SLOT,
    TEAL,
    VIOLET,
    WELL,
    Color,
    Point,
    mix,
)
from game.engine.input.controls import Control
from game.engine.widgets import overlay
from game.engine.widgets.chart import Series, chart

from . import board_marks, wording

X, WIDTH = 14, PANEL.width - 28
CHARTED_TURNS = 42
# The top of each part. While inspecting, the enemy's numbers take the place of the rank and the key.
RANK_TOP, ENEMY_TOP, KEY_TOP, VERDICT_TOP = 138, 290, 460, 618
INSPECTED_TOP, TERMS_TOP, MOVES_TOP, SOLVER_TOP = 122, 262, 428, 534
MOST_TERMS = 7
COLUMN, TABLE_LEFT = 33, X + WIDTH - 5 * 33
BRIGHTEST = 3.0  # the payoff at which a cell is brightest
PORTRAIT_TILE = 32


@dataclass(frozen=True)
class PanelContent:
    """All that the panel shows."""

    report: TurnReport
    solve_times: Sequence[float]
    solved: int
    greedy: int
    locked: bool | None  # None if that is not known, as in a replay
    enemy: int
    kind: str
    inspecting: bool


def clear(surface: pygame.Surface) -> None:
    surface.fill(INK)
    pygame.draw.rect(surface, EDGE, surface.get_rect(), 1)


def paint(surface: pygame.Surface, context: Context, content: PanelContent) -> None:
    clear(surface)
    report = content.report
    art, reasons = context.art("assault"), report.reasons(content.enemy, load_callouts(context.content))
    overlay.section(surface, X, 10, WIDTH, "Their plan", context.devices.label(Control.OVERLAY))
    text.paragraph(surface, wording.plan(report), (X, 32), WIDTH, 24, PAPER, "Bold")
    top = INSPECTED_TOP if content.inspecting else ENEMY_TOP
    surface.fill(EDGE, (X, top - 4, WIDTH, 1))
    if reasons:
        _paint_enemy(art, surface, content, reasons, top)
    else:
        text.write(surface, "No enemy has a move to explain.", (X, top + 10), 18, MUTED)
    if content.inspecting:
        if reasons:
            _paint_table(surface, reasons)
            _paint_moves(surface, reasons)
            text.paragraph(surface, wording.deviation(reasons), (X, MOVES_TOP + 60), WIDTH, 17, PAPER)
        _paint_solver(surface, content)
    else:
        _paint_rank(surface, content)
        _paint_key(art, surface, report)
    title, meaning = wording.verdict(report)
    surface.fill(EDGE, (X, VERDICT_TOP - 4, WIDTH, 1))
    text.write(surface, title, (X, VERDICT_TOP + 2), 22, PAPER, "Bold")
    text.paragraph(surface, meaning, (X, VERDICT_TOP + 30), WIDTH, 17, MUTED)


def _paint_rank(surface: pygame.Surface, content: PanelContent) -> None:
    rank = content.report.rank
    surface.fill(EDGE, (X, RANK_TOP - 8, WIDTH, 1))
    y = overlay.section(surface, X, RANK_TOP, WIDTH, "Teamwork", f"rank {rank:.0f} of 13")
    y = overlay.rank_pips(surface, X, y, WIDTH, rank, ends=False)
    text.write(surface, "1: hardest", (X, y - 6), 16, MUTED)
    text.write(surface, "13: easiest", (X + WIDTH, y - 6), 16, MUTED, anchor="topright")
    text.paragraph(surface, wording.rank_sentence(rank, content.locked), (X, y + 18), WIDTH, 17, PAPER)


def _paint_key(art: Art, surface: pygame.Surface, report: TurnReport) -> None:
    surface.fill(EDGE, (X, KEY_TOP - 8, WIDTH, 1))
    top = overlay.section(surface, X, KEY_TOP, WIDTH, "On the board") + 14
    seen = sum(decision.seen for decision in report.decisions)
    lines = (
        "It waits for that squadmate",
        "Where they expect you next",
        "The way of a charge",
        f"In your sight: {seen} of {len(report.decisions)}",
    )
    rows = [top + 28 * row for row in range(len(lines))]
    for y, line in zip(rows, lines, strict=True):
        text.write(surface, line, (X + 46, y - 1), 17, PAPER, anchor="midleft")
    board_marks.draw_link(surface, (X, rows[0]), (X + 34, rows[0]))
    text.place(surface, board_marks.expectation(11), (X + 18, rows[1]))
    text.place(surface, icons.chevron(art, (1, 0), 20, VIOLET), (X + 18, rows[2]))
    text.place(surface, icons.eye(art, 20), (X + 18, rows[3]))


def _paint_solver(surface: pygame.Surface, content: PanelContent) -> None:
    report = content.report
    used = (
        f"{report.ms:.1f} ms" if report.budget_ms is None else f"{report.ms:.1f} of {report.budget_ms:g} ms"
    )
    y = overlay.section(surface, X, SOLVER_TOP, WIDTH, "Solve time", used)
    top = report.budget_ms or max(content.solve_times)
    series = [Series(content.solve_times, 0, top, TEAL, style="bars")]
    chart(surface, (X, y - 1, WIDTH, 30), series, CHARTED_TURNS, 1 if report.budget_ms else None, RED)
    text.write(surface, f"{content.solved} turns solved, {content.greedy} greedy", (X, y + 31), 16, MUTED)


def _paint_enemy(
    art: Art, surface: pygame.Surface, content: PanelContent, reasons: Reasons, top: int
) -> None:
    shapes.box(surface, (X, top + 3, 52, 56), WELL)
    figure = unit_sprites.figure_for(art, content.kind)
    draw_figure(
        art,
        surface,
        figure,
        unit_sprites.UnitPose.STAND,
        THREE_QUARTERS,
        (X + 26, top + 53),
        round(PORTRAIT_TILE / unit_sprites.figure(art, figure).scale),
    )
    move = "waits" if reasons.move is Move.WAIT else f"moves {reasons.move.label}"
    title, room = f"{content.kind.capitalize()} {content.enemy} {move}", WIDTH - 62
    size = 22 if text.width(title, 22, "Bold") <= room else 19
    text.write(surface, text.fit(title, room, size, "Bold"), (X + 62, top + 4), size, PAPER, "Bold")
    stage = wording.STAGES.get(reasons.stage, reasons.stage)
    state = f"{stage}, ends {'in sight' if reasons.seen else 'hidden'}"
    text.write(surface, state.capitalize(), (X + 62, top + 32), 17, MUTED)
    text.paragraph(surface, reasons.sentence, (X, top + 64), WIDTH, 18, GOLD)


def _paint_table(surface: pygame.Surface, reasons: Reasons) -> None:
    """A row for each term and a column for each move."""
    terms, moves = wording.main_terms(reasons, MOST_TERMS), wording.open_moves(reasons)
    pitch = min(overlay.ROW_HEIGHT, (MOVES_TOP - TERMS_TOP - 26) // max(1, len(terms)))
    for move in Move:
        _paint_arrow(
            surface,
            move,
            (TABLE_LEFT + (move + 0.5) * COLUMN, TERMS_TOP + 11),
            PAPER if move in moves else FAINT,
        )
    for row, term in enumerate(terms):
        y = TERMS_TOP + 22 + row * pitch
        text.write(surface, text.fit(wording.term_name(term), TABLE_LEFT - X, 16), (X, y), 16)
        for move in moves:
            share, cell = (
                reasons.shares[term][move],
                pygame.Rect(TABLE_LEFT + move * COLUMN, y, COLUMN - 1, pitch - 1),
            )
            surface.fill(mix(WELL, TEAL if share > 0 else EMBER, 0.5 * clamp(abs(share) / BRIGHTEST)), cell)
            if abs(share) >= wording.NOTICEABLE:
                text.write(surface, wording.number(share), cell.center, 16, anchor="center")
    column = TABLE_LEFT + reasons.move * COLUMN - 1, TERMS_TOP, COLUMN + 1, 23 + len(terms) * pitch
    pygame.draw.rect(surface, GOLD, column, 1, 4)


def _paint_moves(surface: pygame.Surface, reasons: Reasons) -> None:
    pitch, moves = (WIDTH + 4) / len(Move), wording.open_moves(reasons)
    for move in Move:
        cell = pygame.Rect(X + move * pitch, MOVES_TOP + 4, pitch - 4, 52)
        chosen = move is reasons.move
        shapes.box(
            surface,
            cell if chosen else cell.inflate(0, -8),
            EMBER if chosen else SLOT if move in moves else WELL,
        )
        color = INK if chosen else PAPER if move in moves else FAINT
        _paint_arrow(surface, move, (cell.centerx, cell.y + 16), color)
        text.write(
            surface,
            wording.move_words(reasons, move),
            (cell.centerx, cell.y + 35),
            18,
            color,
            "Bold",
            "center",
        )


def _paint_arrow(surface: pygame.Surface, move: Move, at: Point, color: Color) -> None:
    text.place(
        surface, shapes.disc(5, color, 2) if move is Move.WAIT else shapes.arrow(move.step, 12, color), at
    )
