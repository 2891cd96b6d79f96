"""Short notices that come and go over any screen."""

from collections import deque
from dataclasses import dataclass

import pygame

from game.engine.graphics import shapes, text
from game.engine.graphics.easing import ease_out
from game.engine.graphics.theme import GOLD, WIDTH

AT_ONCE = 3
MAX_WAITING = 30
SLIDE_FRAMES = 12
SHORTEST_FRAMES = 130
FRAMES_A_LETTER = 3
ROOM = 720  # px
SIZE = 22
MAX_LINES = 4


@dataclass
class _Toast:
    words: str
    age: int = 0

    @property
    def left(self) -> int:
        return SHORTEST_FRAMES + FRAMES_A_LETTER * min(len(self.words), 200) - self.age


class Toasts:
    def __init__(self) -> None:
        self._queue: deque[_Toast] = deque(maxlen=MAX_WAITING)

    @property
    def showing(self) -> list[str]:
        return [toast.words for toast in self._shown()]

    @property
    def moving(self) -> bool:
        return any(min(toast.age, toast.left) <= SLIDE_FRAMES for toast in self._shown())

    def add(self, words: str) -> None:
        if all(toast.words != words for toast in self._queue):
            self._queue.append(_Toast(words))

    def withdraw(self, outdated: list[str]) -> None:
        self._queue = deque((toast for toast in self._queue if toast.words not in outdated), MAX_WAITING)

    def _shown(self) -> list[_Toast]:
        return list(self._queue)[:AT_ONCE]

    def step(self) -> None:
        for toast in self._shown():
            toast.age += 1
            if toast.left <= 0:
                self._queue.remove(toast)

    def draw(self, canvas: pygame.Surface) -> None:
        top = 14.0
        for toast in self._shown():
            lines = text.wrap(toast.words, ROOM, SIZE)[:MAX_LINES]
            card = pygame.Rect(0, 0, max(text.width(line, SIZE) for line in lines) + 56, 27 * len(lines) + 20)
            come = ease_out(min(toast.age, toast.left) / SLIDE_FRAMES)
            card.topright = (round(WIDTH - 14 + (1 - come) * (card.width + 14)), round(top))
            shapes.panel(canvas, card, 248)
            shapes.box(canvas, (card.x + 14, card.y + 13, 4, card.height - 26), GOLD)
            text.paragraph(canvas, "\n".join(lines), (card.x + 32, card.y + 9), ROOM, SIZE)
            top += (card.height + 8) * come
