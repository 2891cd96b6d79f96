"""The difficulty overlay: it keeps its cards up to date, and out of the fighters' way."""

from collections.abc import Callable
from functools import partial

import pygame

from ai.adaptive.rank import EVALUATION_FRAMES
from game.engine.context import Context
from game.engine.graphics import shapes
from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import WIDTH
from game.engine.input.controls import Control
from game.engine.widgets import overlay as parts
from game.fight.cpu.decision_log import DecisionLog, LoggedDecision, RankSample

from .cards import (
    CARD_WIDTH,
    CHART_SAMPLES,
    CHOICE_CARD,
    PADDING,
    RANK_CARD,
    choice_card,
    prepare_fonts,
    rank_card,
)

DOCKS = (16, WIDTH - 16 - CARD_WIDTH, (WIDTH - CARD_WIDTH) // 2)  # left, right, and between the fighters
BETWEEN = 2

HOLD_FRAMES = 18  # a running fight decides faster than anyone reads, so a decision stays this long
BEHIND = 0.13  # how much of a card shows while a fighter is behind it
FADE = 0.22  # of full strength, each tick
CLEARANCE = 12  # px round a fighter, so that a card starts to fade before it is reached
FADED_TICKS = 14  # that a card stays faded once clear, so that it does not blink
MOVE_AFTER_TICKS = 70  # ticks in the way before moving to the other side


class _Card:
    def __init__(self, rect: pygame.Rect) -> None:
        self.rect = rect
        self.alpha = 0.0
        self.faded_for = 0  # ticks
        self._shows: object = self
        self._faded_to: float | None = None

    def show(self, shows: object, bake: Callable[[], pygame.Surface]) -> None:
        """Call `bake` if what the card `shows` has changed."""
        if shows != self._shows:
            self._shows, self._image, self._faded_to = shows, bake(), None

    def draw(self, canvas: pygame.Surface) -> None:
        if self.alpha != self._faded_to:
            self._faded_to, self._faded = self.alpha, shapes.packed(shapes.faded(self._image, self.alpha))
        canvas.blit(self._faded, self.rect)


class Overlay:
    def __init__(self, context: Context, log: DecisionLog, side: int, foe: str, roams: bool = True) -> None:
        """It starts on its fighter's `side`, and if it `roams`, may dock elsewhere."""
        self._context, self._log, self._foe, self._roams = context, log, foe, roams
        self.dock = self._wanted = side
        self._cards = (_Card(RANK_CARD.move(DOCKS[side], 0)), _Card(CHOICE_CARD.move(DOCKS[side], 0)))
        self._in_the_way = 0
        self._decision: LoggedDecision | None = None
        self._frame = self._decision_since = 0
        self._samples: list[RankSample] = []
        prepare_fonts()
        self._update(0, paused=True)

    @property
    def visible(self) -> bool:
        return any(card.alpha > 0 for card in self._cards)

    @property
    def solid_rects(self) -> list[pygame.Rect]:
        """Where it hides what is behind it."""
        return [card.rect for card in self._cards if card.alpha > 0.5]

    def step(self, frame: int, fighters: list[pygame.Rect], shown: bool, paused: bool) -> None:
        """`frame` is the match's moment. While `paused`, it shows that very frame."""
        if not shown and not self.visible:
            return
        self._frame = frame
        self._update(frame, paused)
        bodies = [
            rect.inflate(0 if paused else 2 * CLEARANCE, 0 if paused else CLEARANCE) for rect in fighters
        ]
        if self._roams:
            self._roam(bodies, paused)
        for card in self._cards:
            covers = card.rect.collidelist(bodies) >= 0
            card.faded_for = FADED_TICKS if covers else 0 if paused else max(0, card.faded_for - 1)
            wanted = BEHIND if card.faded_for else 1.0
            wanted *= shown and self._wanted == self.dock
            card.alpha = wanted if paused else clamp(wanted, card.alpha - FADE, card.alpha + FADE)

    def _update(self, frame: int, paused: bool) -> None:
        rank, choice = self._cards
        self._samples = samples = self._log.samples_by(frame, CHART_SAMPLES)
        if samples:
            key = self._context.devices.label(Control.OVERLAY)
            rank.show((samples[-1], key), partial(rank_card, self._context, self._log, samples, self._foe))
        if paused or not (self._decision and 0 <= frame - self._decision_since < HOLD_FRAMES):
            self._decision, self._decision_since = self._log.decision_at(frame), frame
            habit = samples[-1].habit if samples else ""
            choice.show((self._decision, habit), partial(choice_card, self._decision, habit))

    def _roam(self, bodies: list[pygame.Rect], paused: bool) -> None:
        docks = (self.dock, 1, 0, BETWEEN) if paused else (self.dock % BETWEEN, 1, 0)
        whole = RANK_CARD.union(CHOICE_CARD)
        free = next((dock for dock in docks if whole.move(DOCKS[dock], 0).collidelist(bodies) < 0), docks[0])
        self._in_the_way = 0 if free == self.dock else self._in_the_way + 1
        if paused or self._in_the_way > MOVE_AFTER_TICKS or self.dock == BETWEEN:
            self._wanted = free
        if paused or not self.visible:
            self.dock = self._wanted = free
            for card in self._cards:
                card.rect.x = DOCKS[free]

    def draw(self, canvas: pygame.Surface) -> None:
        if not self.visible or not self._samples:
            return
        rank, choice = self._cards
        rank.draw(canvas)
        choice.draw(canvas)
        if rank.alpha > 0.5 and not self._log.locked:
            left = max(0, EVALUATION_FRAMES - (self._frame - self._samples[-1].frame))
            at = (rank.rect.right - PADDING - parts.RING_RADIUS, rank.rect.y + 48)
            parts.countdown_ring(canvas, at, left / EVALUATION_FRAMES, str(left))
