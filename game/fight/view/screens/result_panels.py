"""The panels after a match: how it went, the coach's tips and the stats."""

from itertools import pairwise

import pygame

from ai.adaptive.rank import RANKS, weakness_of
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EDGE, EMBER, GOLD, INK, MUTED, PAPER, SLOT, TEAL
from game.engine.widgets.chart import PADDING as CHART_PADDING
from game.engine.widgets.chart import Series, chart, legend
from game.engine.widgets.overlay import section
from game.fight.cpu.decision_log import DecisionLog
from game.fight.modes.coach import Notes, Tip, tips
from game.fight.modes.session import MatchSession
from game.fight.rules.state import LIFE_POINT
from game.fight.view.widgets.result_cards import PADDING
from game.fight.view.widgets.sides import COLORS, OUTER

CHART = pygame.Rect(410, 24, 546, 238)
CARD = pygame.Rect(CHART.right + 10, CHART.y, 290, CHART.height)
COACH = pygame.Rect(CHART.x, CHART.bottom + 10, 846, 222)
STATS = pygame.Rect(CHART.x, COACH.bottom + 10, 420, 192)
MENU = pygame.Rect(STATS.right + 10, STATS.y, 416, STATS.height)
SKYLINE = (84, 26, 0)


def panels(session: MatchSession, coached: bool) -> list[tuple[pygame.Surface, pygame.Rect]]:
    """Each with its place, the chart first. The menu's and the card's are blank."""
    made = [
        _chart_panel(session, CHART if coached else CHART.union(CARD)),
        _coach_panel(session, coached),
        _stats_panel(session),
        *[(shapes.blank_panel(rect.size), rect) for rect in ((MENU, CARD) if coached else (MENU,))],
    ]
    return [(shapes.packed(panel), rect) for panel, rect in made]


def plot_area(panel: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(
        panel.x + PADDING + 42, panel.y + 44, panel.width - 2 * PADDING - 62, panel.height - 82
    )


def _chart_panel(session: MatchSession, rect: pygame.Rect) -> tuple[pygame.Surface, pygame.Rect]:
    panel, log, gaps = shapes.blank_panel(rect.size), session.replay.logs[1], session.life_gaps or [0.0]
    plot = plot_area(panel.get_rect())
    span = max(20, 10 * round(max(map(abs, gaps)) / 10 + 0.5))
    first, second = (kit.name for kit in session.match.setup.kits)
    series = [
        Series(
            gaps, -span, span, TEAL, "your lead in life" if session.people == 1 else f"{first}’s lead in life"
        )
    ]
    average = f"{second} averaged rank {log.mean_rank:.1f}" if log else ""
    section(panel, PADDING, 14, rect.width - 2 * PADDING, "How it went", average)
    chart(panel, plot, series, rule=0.5)
    if log:
        _draw_ranks(panel, plot, log, session.match.moment)
        series.append(Series((), RANKS, 1, EMBER, f"{second}’s rank (taller is harder)", "bars"))
    for label, y in ((f"+{span}", plot.top + 8), ("even", plot.centery), (f"−{span}", plot.bottom - 8)):
        text.write(panel, label, (plot.left - 8, y), 17, TEAL, "SemiBold", "midright")
    x, room = float(plot.left + CHART_PADDING), plot.width - 2 * CHART_PADDING
    for number, ended in enumerate(session.match.rounds):
        if number:
            panel.fill(EDGE, (x, plot.top, 1, plot.height))
        text.write(panel, f"Round {number + 1}", (x + 5, plot.bottom - 22), 16, PAPER)
        x += room * ended.frames / session.match.fought
    legend(panel, plot.left, plot.bottom + 7, series)
    return panel, rect


def _draw_ranks(panel: pygame.Surface, plot: pygame.Rect, log: DecisionLog, frames: int) -> None:
    """A skyline, added as light so that the line of life stays on top."""
    inner = plot.inflate(-2 * CHART_PADDING, -2 * CHART_PADDING)
    edges = [inner.x + inner.width * one.frame // frames for one in log.samples] + [inner.right]
    for sample, (left, right) in zip(log.samples, pairwise(edges), strict=True):
        top = round(inner.y + inner.height * weakness_of(sample.rank))
        panel.fill(SKYLINE, (left, top, right - left, plot.bottom - top), pygame.BLEND_RGB_ADD)
        panel.fill(EMBER, (left, top - 1, right - left, 2))
    for rank, y in ((1, plot.top + 8), (7, plot.centery), (RANKS, plot.bottom - 8)):
        text.write(panel, str(rank), (plot.right + 8, y), 17, EMBER, "SemiBold", "midleft")


def coached_side(session: MatchSession, coached: bool) -> int:
    """Between equals, the tips go to whoever lost."""
    if session.local_side is not None:
        return session.local_side
    return 0 if coached else int(session.match.winner == 0)


def coaching(session: MatchSession, side: int) -> list[Tip]:
    mine, theirs = session.stats[side], session.stats[1 - side]
    kits = session.match.setup.kits
    return tips(Notes(mine, theirs, kits[side], kits[1 - side], session.replay.logs[1 - side]))


def _coach_panel(session: MatchSession, coached: bool) -> tuple[pygame.Surface, pygame.Rect]:
    panel = shapes.blank_panel(COACH.size)
    side = coached_side(session, coached)
    whose = "" if coached else f" to player {side + 1}, {session.match.setup.kits[side].name}"
    y = section(panel, PADDING, 14, 0, f"The coach says{whose}") + 2
    for number, tip in enumerate(coaching(session, side), 1):
        text.place(panel, shapes.slab((38, 44), GOLD), (PADDING, y + 5), "topleft")
        text.write(panel, str(number), (PADDING + 18, y + 26), 30, INK, "BlackItalic", "center")
        room = COACH.width - 2 * PADDING - 52
        text.write(panel, text.fit(tip.fact, room, 24, "SemiBold"), (PADDING + 52, y), 24, PAPER, "SemiBold")
        text.write(panel, text.fit(tip.advice, room, 20), (PADDING + 52, y + 27), 20, MUTED)
        y += 58
    return panel, COACH


def _stats_panel(session: MatchSession) -> tuple[pygame.Surface, pygame.Rect]:
    panel, middle = shapes.blank_panel(STATS.size), STATS.width // 2
    for side, (kit, stats) in enumerate(zip(session.match.setup.kits, session.stats, strict=True)):
        x = STATS.width - PADDING if side else PADDING
        rows = {
            "": kit.name.upper(),
            "Damage": f"{stats.damage / LIFE_POINT:.0f}",
            "Attacks that hit": f"{stats.hits} of {stats.attacks}",
            "Blocks": str(stats.blocks),
            "Counter-hits": str(stats.counters),
            "Longest combo": str(stats.longest_combo),
        }
        for number, (label, value) in enumerate(rows.items()):
            y = 12 + number * 28
            text.write(panel, value, (x, y + 14), 22, PAPER if label else COLORS[side], "Bold", OUTER[side])
            if label and not side:
                panel.fill(SLOT, (PADDING, y, STATS.width - 2 * PADDING, 1))
                text.write(panel, label, (middle, y + 2), 20, MUTED, anchor="midtop")
    return panel, STATS
