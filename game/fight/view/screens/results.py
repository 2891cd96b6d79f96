"""After a match: who won, how the opponent's rank moved, the coach's tips, and what next."""

from collections.abc import Sequence
from itertools import pairwise

import pygame

from ai.adaptive.rank import RANKS, weakness_of
from game.fight.bout import Bout
from game.fight.coach import Notes, Tip, tips
from game.fight.diary import Diary
from game.fight.rules.state import LIFE_POINT
from game.shell import shapes, text
from game.shell.context import Context
from game.shell.easing import ease_out
from game.shell.input.controls import Control, Input
from game.shell.scene import Back, Scene
from game.shell.theme import EDGE, EMBER, GOLD, HEIGHT, INK, MUTED, PAPER, SLOT, TEAL, WELL, WIDTH, Color
from game.shell.widgets.chart import PADDING as CHART_PADDING
from game.shell.widgets.chart import Series, chart, legend
from game.shell.widgets.menu import Item, Menu
from game.shell.widgets.overlay import section
from game.shell.widgets.prompts import prompt_row

from ..arena import Figure, Stage
from ..cards import COUNT_FROM, COUNT_TICKS, PADDING, Card, counted
from ..lettering import lettering, stamp
from ..sides import COLORS, OUTER, costumes
from .watch import rerun

CHART = pygame.Rect(410, 24, 546, 238)
CARD = pygame.Rect(CHART.right + 10, CHART.y, 290, CHART.height)
COACH = pygame.Rect(CHART.x, CHART.bottom + 10, 846, 222)
STATS = pygame.Rect(CHART.x, COACH.bottom + 10, 420, 192)
MENU = pygame.Rect(STATS.right + 10, STATS.y, 416, STATS.height)
TITLE_AT = (205, 88)
FEET = (195, 640)
SKYLINE = (84, 26, 0)
DEAF_TICKS = 20  # a pad's last kick is not a choice
SLIDE_TICKS = 16


class Results(Scene):
    def __init__(
        self, context: Context, bout: Bout, items: Sequence[Item], back: Back | None, card: Card | None = None
    ) -> None:
        """`items` come before "Watch replay". `back` is for the Back control, where that loses nothing."""
        self._context, self._bout, self._back, self._card = context, bout, back, card
        match = bout.match
        self._coached = card is not None  # only the first side ever has a belt or a score
        self._side = 0 if self._coached else match.winner or 0
        self._stage = Stage(match.setup.stage, _shade())
        self._figure = Figure(*costumes(match.setup)[self._side], scale=1.15)
        self._figure.play("idle" if match.winner is None else "win" if match.winner == self._side else "lose")
        replay = Item("Watch replay", lambda: rerun(context, bout.replay, lambda: self))
        rows = [*items[:-1], replay, items[-1]]
        self.menu = Menu(context, rows, (MENU.x + 28, MENU.centery - len(rows) * 21), MENU.width - 48, 27)
        self._panels = [
            _chart_panel(bout, CHART if card else CHART.union(CARD)),
            _coach_panel(bout, self._coached),
            _stats_panel(bout),
            (_blank(MENU), MENU),
            *[(_blank(CARD), CARD)] * bool(card),
        ]
        for panel, _ in self._panels:
            shapes.packed(panel)
        self._age = 0

    def step(self, inputs: Input) -> Scene:
        audio, winner = self._context.audio, self._bout.match.winner
        self._age += 1
        audio.music("menu")
        if self._age == 1:
            audio.play("draw" if winner is None else "win" if winner == self._side else "lose")
            self._stage.rouse(float(winner == self._side))
        if self._card and 0 < self._age - COUNT_FROM < COUNT_TICKS / 2 and self._age % 4 == 0:
            audio.play("tally", strength=0.5)
        if self._card and self._card.sound and self._age == COUNT_FROM + COUNT_TICKS // 2:
            audio.play(self._card.sound)
        self._stage.step()
        self._figure.step()
        if self._age < DEAF_TICKS:
            return self
        if Control.BACK in inputs.pressed:
            audio.play("back")
            if self._back:
                return self._back()
            self.menu.index = len(self.menu.items) - 1
        return self.menu.step(inputs) or self

    def draw(self, canvas: pygame.Surface) -> None:
        self._stage.draw(canvas)
        self._figure.draw(canvas, FEET)
        self._draw_title(canvas)
        for number, (image, rect) in enumerate(self._panels):
            away = 1 - ease_out((self._age + 2 - number * 2) / SLIDE_TICKS)
            canvas.blit(image, rect.move(round(away * (WIDTH - CHART.x)), 0))
        if self._age >= DEAF_TICKS:
            plot = _plot_area(self._panels[0][1])
            canvas.fill(WELL, plot.move(round(plot.width * counted(self._age)), 0).clip(plot))
            self.menu.draw(canvas)
            if self._card:
                self._card.draw(canvas, CARD, self._age)
        prompt_row(canvas, self._context, [(Control.CONFIRM, "Choose")], (24, HEIGHT - 30))

    def _draw_title(self, canvas: pygame.Surface) -> None:
        match = self._bout.match
        words, color = self._verdict()
        entered = ease_out(self._age / 10)
        stamp(
            canvas,
            lettering(words, 84 if len(words) < 10 else 68, color),
            TITLE_AT,
            2.2 - 1.2 * entered,
            entered,
        )
        if match.setup.rounds_to_win > 1:
            score = f"{match.wins[self._side]} – {match.wins[1 - self._side]}"
            text.place(
                canvas, lettering(score, 48), (TITLE_AT[0], TITLE_AT[1] + 70), alpha=counted(self._age + 10)
            )

    def _verdict(self) -> tuple[str, Color]:
        match = self._bout.match
        if match.winner is None:
            return "DRAW", PAPER
        if self._coached:
            return ("YOU LOSE", EMBER) if match.winner else ("YOU WIN", GOLD)
        return f"{match.setup.kits[match.winner].name.upper()} WINS", COLORS[match.winner]


def _shade() -> pygame.Surface:
    return shapes.gradient(
        (WIDTH, HEIGHT), ((0, (215, 205, 220)), (0.3, (150, 135, 170)), (1, (70, 60, 100))), True
    )


def _blank(rect: pygame.Rect) -> pygame.Surface:
    return shapes.rounded(rect.size, INK, 10, 255, EDGE).copy()


def _plot_area(panel: pygame.Rect) -> pygame.Rect:
    return pygame.Rect(
        panel.x + PADDING + 42, panel.y + 44, panel.width - 2 * PADDING - 62, panel.height - 82
    )


def _chart_panel(bout: Bout, rect: pygame.Rect) -> tuple[pygame.Surface, pygame.Rect]:
    panel, diary, gaps = _blank(rect), bout.replay.diaries[1], bout.gaps or [0.0]
    plot = _plot_area(panel.get_rect())
    span = max(20, 10 * round(max(map(abs, gaps)) / 10 + 0.5))
    first, second = (kit.name for kit in bout.match.setup.kits)
    series = [
        Series(
            gaps, -span, span, TEAL, "your lead in life" if bout.people == 1 else f"{first}’s lead in life"
        )
    ]
    average = f"{second} averaged rank {diary.mean_rank:.1f}" if diary else ""
    section(panel, PADDING, 14, rect.width - 2 * PADDING, "How it went", average)
    chart(panel, plot, series, rule=0.5)
    if diary:
        _draw_ranks(panel, plot, diary, bout.match.moment)
        series.append(Series((), RANKS, 1, EMBER, f"{second}’s rank (taller is harder)", "bars"))
    for label, y in ((f"+{span}", plot.top + 8), ("even", plot.centery), (f"−{span}", plot.bottom - 8)):
        text.write(panel, label, (plot.left - 8, y), 17, TEAL, "SemiBold", "midright")
    x, room = float(plot.left + CHART_PADDING), plot.width - 2 * CHART_PADDING
    for number, ended in enumerate(bout.match.rounds):
        if number:
            panel.fill(EDGE, (x, plot.top, 1, plot.height))
        text.write(panel, f"Round {number + 1}", (x + 5, plot.bottom - 22), 16, PAPER)
        x += room * ended.frames / bout.match.fought
    legend(panel, plot.left, plot.bottom + 7, series)
    return panel, rect


def _draw_ranks(panel: pygame.Surface, plot: pygame.Rect, diary: Diary, frames: int) -> None:
    """A skyline, added as light so that the line of life stays on top."""
    inner = plot.inflate(-2 * CHART_PADDING, -2 * CHART_PADDING)
    edges = [inner.x + inner.width * one.frame // frames for one in diary.readings] + [inner.right]
    for reading, (left, right) in zip(diary.readings, pairwise(edges), strict=True):
        top = round(inner.y + inner.height * weakness_of(reading.rank))
        panel.fill(SKYLINE, (left, top, right - left, plot.bottom - top), pygame.BLEND_RGB_ADD)
        panel.fill(EMBER, (left, top - 1, right - left, 2))
    for rank, y in ((1, plot.top + 8), (7, plot.centery), (RANKS, plot.bottom - 8)):
        text.write(panel, str(rank), (plot.right + 8, y), 17, EMBER, "SemiBold", "midleft")


def coaching(bout: Bout, side: int) -> list[Tip]:
    mine, theirs = bout.tallies[side], bout.tallies[1 - side]
    kits = bout.match.setup.kits
    return tips(Notes(mine, theirs, kits[side], kits[1 - side], bout.replay.diaries[1 - side]))


def _coach_panel(bout: Bout, coached: bool) -> tuple[pygame.Surface, pygame.Rect]:
    """Between equals, the tips go to whoever lost."""
    panel = _blank(COACH)
    side = 0 if coached else int(bout.match.winner == 0)
    whose = "" if coached else f" to player {side + 1}, {bout.match.setup.kits[side].name}"
    y = section(panel, PADDING, 14, 0, f"The coach says{whose}") + 2
    for number, tip in enumerate(coaching(bout, side), 1):
        text.place(panel, shapes.slab((38, 44), GOLD), (PADDING, y + 5), "topleft")
        text.write(panel, str(number), (PADDING + 18, y + 26), 30, INK, "BlackItalic", "center")
        room = COACH.width - 2 * PADDING - 52
        text.write(panel, text.fit(tip.fact, room, 24, "SemiBold"), (PADDING + 52, y), 24, PAPER, "SemiBold")
        text.write(panel, text.fit(tip.advice, room, 20), (PADDING + 52, y + 27), 20, MUTED)
        y += 58
    return panel, COACH


def _stats_panel(bout: Bout) -> tuple[pygame.Surface, pygame.Rect]:
    panel, middle = _blank(STATS), STATS.width // 2
    for side, (kit, tally) in enumerate(zip(bout.match.setup.kits, bout.tallies, strict=True)):
        x = STATS.width - PADDING if side else PADDING
        rows = {
            "": kit.name.upper(),
            "Damage": f"{tally.damage / LIFE_POINT:.0f}",
            "Attacks that hit": f"{tally.hits} of {tally.attacks}",
            "Blocks": str(tally.blocks),
            "Counter-hits": str(tally.counters),
            "Longest combo": str(tally.longest_combo),
        }
        for number, (label, value) in enumerate(rows.items()):
            y = 12 + number * 28
            text.write(panel, value, (x, y + 14), 22, PAPER if label else COLORS[side], "Bold", OUTER[side])
            if label and not side:
                panel.fill(SLOT, (PADDING, y, STATS.width - 2 * PADDING, 1))
                text.write(panel, label, (middle, y + 2), 20, MUTED, anchor="midtop")
    return panel, STATS
