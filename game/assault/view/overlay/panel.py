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
    WELL,
    Color,
    Point,
    mix,
)
from game.engine.widgets import overlay
from game.engine.widgets.chart import Series, chart

from . import wording

X, WIDTH = 14, PANEL.width - 28
CHARTED_TURNS = 42
ENEMY_TOP, TERMS_TOP, MOVES_TOP, WORDS_TOP = 262, 328, 530, 594
MOST_TERMS = 8
COLUMN, TABLE_LEFT = 33, X + WIDTH - 5 * 33
BAR_PITCH = 22
BAR_SPAN = 3.0  # the payoff at which a bar is longest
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
    overlay.header(surface, context, X, 10, WIDTH, *wording.verdict(report))
    _paint_solver(context.art("assault"), surface, content)
    y = overlay.section(surface, X, 186, WIDTH, "Teamwork", f"rank {report.rank:.0f} of 13")
    y = overlay.rank_pips(surface, X, y, WIDTH, report.rank, ends=False)
    text.write(surface, wording.rank_sentence(report.rank, content.locked), (X, y - 2), 17, MUTED)
    surface.fill(EDGE, (X, ENEMY_TOP - 4, WIDTH, 1))
    reasons = report.reasons(content.enemy, load_callouts(context.content))
    if reasons is None:
        text.write(surface, "No enemy has a move to explain.", (X, ENEMY_TOP + 10), 18, MUTED)
        return
    _paint_enemy(context.art("assault"), surface, content, reasons)
    (_paint_table if content.inspecting else _paint_bars)(surface, reasons)
    _paint_moves(surface, reasons)
    words = wording.deviation(reasons)
    y = text.paragraph(surface, reasons.sentence, (X, WORDS_TOP), WIDTH, 18, GOLD)
    text.paragraph(surface, words, (X, y + 1), WIDTH, 17, PAPER)


def _paint_solver(art: Art, surface: pygame.Surface, content: PanelContent) -> None:
    report = content.report
    used = (
        f"{report.ms:.1f} ms" if report.budget_ms is None else f"{report.ms:.1f} of {report.budget_ms:g} ms"
    )
    y = overlay.section(surface, X, 98, WIDTH, "Solve time", used)
    top = report.budget_ms or max(content.solve_times)
    series = [Series(content.solve_times, 0, top, TEAL, style="bars")]
    chart(surface, (X, y - 1, WIDTH, 38), series, CHARTED_TURNS, 1 if report.budget_ms else None, RED)
    text.write(surface, f"{content.solved} turns solved, {content.greedy} greedy", (X, y + 38), 16, MUTED)
    seen = f"{sum(decision.seen for decision in report.decisions)} of {len(report.decisions)}"
    label = text.write(surface, seen, (X + WIDTH, y + 38), 16, PAPER, anchor="topright")
    text.place(surface, icons.eye(art, 18), (label.left - 3, label.centery + 1), "midright")


def _paint_enemy(art: Art, surface: pygame.Surface, content: PanelContent, reasons: Reasons) -> None:
    shapes.box(surface, (X, ENEMY_TOP + 3, 52, 56), WELL)
    figure = unit_sprites.figure_for(art, content.kind)
    draw_figure(
        art,
        surface,
        figure,
        unit_sprites.UnitPose.STAND,
        THREE_QUARTERS,
        (X + 26, ENEMY_TOP + 53),
        PORTRAIT_TILE,
    )
    move = "waits" if reasons.move is Move.WAIT else f"goes {reasons.move.label}"
    title, room = f"{content.kind.capitalize()} {content.enemy} {move}", WIDTH - 62
    size = 22 if text.width(title, 22, "Bold") <= room else 19
    text.write(surface, text.fit(title, room, size, "Bold"), (X + 62, ENEMY_TOP + 4), size, PAPER, "Bold")
    stage = wording.STAGES.get(reasons.stage, reasons.stage)
    state = f"{stage}, ends {'in sight' if reasons.seen else 'hidden'}"
    text.write(surface, state.capitalize(), (X + 62, ENEMY_TOP + 32), 17, MUTED)


def _paint_bars(surface: pygame.Surface, reasons: Reasons) -> None:
    other = wording.alternative(reasons)
    margins = wording.margins(reasons, other)
    label = "Its payoff" if other is None else f"Why {reasons.move.label}, not {other.label}"
    y = overlay.section(surface, X, TERMS_TOP, WIDTH, label) - 4
    for row, term in enumerate(wording.main_terms(reasons, MOST_TERMS)):
        name = wording.term_name(term)
        overlay.value_row(surface, X, y + row * BAR_PITCH, WIDTH, name, margins[term], BAR_SPAN)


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
            surface.fill(mix(WELL, TEAL if share > 0 else EMBER, 0.5 * clamp(abs(share) / BAR_SPAN)), cell)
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
