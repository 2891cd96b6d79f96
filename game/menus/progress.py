"""How a profile has done: its belt and totals, and its level over time."""

import time

import pygame

from ai.adaptive.rank import RANKS
from game.content import Content
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EDGE, EMBER, FAINT, GOLD, MUTED, PAPER, SLOT, TEAL
from game.engine.scene import Back
from game.engine.widgets.chart import PADDING, Series, chart
from game.engine.widgets.menu import Item
from game.engine.widgets.overlay import rank_pips, section
from game.engine.widgets.page import MARGIN, MENU_TOP, Page
from game.fight.view.entry import belt
from game.fight.view.widgets.result_cards import draw_belt
from game.saves import Profile, Result
from game.saves.history import Mode

MODES: tuple[Mode, ...] = ("fight", "assault")
GAMES = {"fight": "matches", "assault": "missions"}
LEVELS = {"fight": "Rank you force", "assault": "Teamwork you force"}
OUTCOME_COLORS = {"won": TEAL, "lost": EMBER, "draw": MUTED}
LATEST = 10
CHART_PANEL = pygame.Rect(MARGIN, MENU_TOP + 62, 760, 410)
LIST_PANEL = pygame.Rect(CHART_PANEL.right + 16, CHART_PANEL.y, 364, CHART_PANEL.height)


def day(date: float) -> str:
    return time.strftime("%d %b %Y", time.localtime(date)).lstrip("0")


class ProfileSummary:
    """A profile at a glance."""

    def __init__(self, profile: Profile, content: Content) -> None:
        self._belt = belt(profile, content)
        histories = {mode: profile.history(mode) for mode in MODES}
        self._records = {mode: (one.played, one.won, one.latest(1)) for mode, one in histories.items()}

    def draw(self, canvas: pygame.Surface, area: pygame.Rect) -> None:
        shapes.panel(canvas, area.move_to(height=400))
        x, width = area.x + 36, area.width - 72
        name, color = self._belt
        draw_belt(canvas, pygame.Rect(x + width - 210, area.y + 50, 210, 20), color)
        text.write(canvas, name.upper(), (x, area.y + 32), 44, PAPER, "BoldItalic")
        for number, (mode, (played, won, last)) in enumerate(self._records.items()):
            y = area.y + 124 + number * 134
            canvas.fill(SLOT, (x, y - 8, width, 1))
            text.write(canvas, mode.upper(), (x, y), 30, GOLD, "BoldItalic")
            totals = f"{won:,} won of {played:,}" if played else f"No {GAMES[mode]} yet"
            text.write(canvas, totals, (x + width, y + 6), 22, anchor="topright")
            y = section(
                canvas, x, y + 46, width, LEVELS[mode], f"{last[0].level:.1f} of {RANKS}" if last else ""
            )
            rank_pips(canvas, x, y, width, last[0].level if last else 0)


class ProgressScreen(Page):
    def __init__(self, context: Context, back: Back) -> None:
        item = Item("Mode", value=lambda: self._mode.capitalize(), change=lambda _: self._show(self._other))
        super().__init__(context, "Progress", [item], back, context.profile.name, width=380, size=30)
        self._show("fight")

    @property
    def _other(self) -> Mode:
        return "assault" if self._mode == "fight" else "fight"

    def _show(self, mode: Mode) -> None:
        history = self.context.profile.history(mode)
        self._mode, self._points, self._latest = mode, history.chart(), history.latest(LATEST)
        self._totals = f"{history.won:,} won of {history.played:,}"

    def draw_side(self, canvas: pygame.Surface) -> None:
        shapes.panel(canvas, CHART_PANEL)
        shapes.panel(canvas, LIST_PANEL)
        self._draw_chart(canvas)
        x, width = LIST_PANEL.x + 22, LIST_PANEL.width - 44
        y = section(canvas, x, LIST_PANEL.y + 16, width, f"Latest {GAMES[self._mode]}", self._totals)
        for number, result in enumerate(self._latest):
            _draw_result(canvas, x, y + 8 + 35 * number, width, result)

    def _draw_chart(self, canvas: pygame.Surface) -> None:
        x, width = CHART_PANEL.x + 22, CHART_PANEL.width - 44
        top = section(canvas, x, CHART_PANEL.y + 16, width, LEVELS[self._mode], "up is better") + 8
        plot = pygame.Rect(x + 28, top, width - 28, 318)
        levels = [result.level for _, result in self._points]
        series = [Series(levels, RANKS, 1, TEAL)]
        if len(levels) <= 40:
            series.append(Series(levels, RANKS, 1, TEAL, style="dots"))
        chart(canvas, plot, series)
        for rank in range(1, RANKS + 1, 3):
            y = plot.y + PADDING + (plot.height - 2 * PADDING) * (rank - 1) // (RANKS - 1)
            shapes.box(canvas, (plot.x, y, plot.width, 1), EDGE, 0, 110)
            text.write(canvas, str(rank), (plot.x - 10, y), 18, MUTED, anchor="midright")
        if not self._points:
            words = f"Your {GAMES[self._mode]} will be charted here."
            text.write(canvas, words, (plot.centerx, plot.centery - 36), 26, FAINT, anchor="center")
            return
        (_, first), (_, last) = self._points[0], self._points[-1]
        text.write(canvas, day(first.date), (plot.x, plot.bottom + 8), 18, MUTED)
        text.write(canvas, day(last.date), (plot.right, plot.bottom + 8), 18, MUTED, anchor="topright")
        change = f"from {first.level:.1f} to {last.level:.1f}"
        text.write(canvas, change, (plot.centerx, plot.bottom + 8), 18, GOLD, anchor="midtop")


def _draw_result(canvas: pygame.Surface, x: int, y: int, width: int, result: Result) -> None:
    text.write(canvas, result.outcome.upper(), (x, y), 20, OUTCOME_COLORS[result.outcome], "BoldItalic")
    text.write(canvas, text.fit(result.title, width - 110, 20), (x + 58, y), 20)
    text.write(canvas, f"{result.level:.1f}", (x + width, y), 20, MUTED, anchor="topright")
