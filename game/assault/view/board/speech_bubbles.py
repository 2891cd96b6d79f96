"""Speech bubbles for the squad's call-outs, a few at a time."""

from collections.abc import Mapping
from dataclasses import dataclass

import pygame

from game.engine.graphics import text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp, overshoot

from . import icons
from .camera import BoardCamera
from .unit_animation import PLAYER, AnimatedUnit

BUBBLE_FRAMES = 75
POP_FRAMES = 8
MOST_BUBBLES = 4


@dataclass
class Bubble:
    words: str
    age: int = 0


class SpeechBubbles:
    def __init__(self, art: Art) -> None:
        self._art = art
        self._bubbles: dict[int, Bubble] = {}

    def say(self, calls: Mapping[int, str]) -> None:
        """New calls push out the oldest."""
        older = {id: bubble for id, bubble in self._bubbles.items() if id not in calls}
        newer = {id: Bubble(words) for id, words in calls.items()}
        self._bubbles = dict([*older.items(), *newer.items()][-MOST_BUBBLES:])

    def remove(self, id: int) -> None:
        self._bubbles.pop(id, None)

    def step(self) -> None:
        for bubble in self._bubbles.values():
            bubble.age += 1
        self._bubbles = {id: bubble for id, bubble in self._bubbles.items() if bubble.age < BUBBLE_FRAMES}

    def draw(self, canvas: pygame.Surface, camera: BoardCamera, actors: Mapping[int, AnimatedUnit]) -> None:
        player = actors[PLAYER].bounds(camera)
        taken = [player]
        for id, bubble in reversed(self._bubbles.items()):
            if id not in actors:
                continue
            image, (x, y) = icons.bubble(self._art, bubble.words), actors[id].head_top(camera)
            rect = image.get_rect(midbottom=(x, y - 12 * overshoot(bubble.age / POP_FRAMES)))
            if rect.colliderect(player) or rect.top < camera.window.top:
                image = icons.bubble(self._art, bubble.words, hanging=True)
                rect.top = round(actors[id].feet(camera)[1]) + 14
            if camera.window.colliderect(rect) and rect.collidelist(taken) < 0:
                taken.append(rect.clamp(canvas.get_clip()))
                alpha = clamp((BUBBLE_FRAMES - bubble.age) / POP_FRAMES)
                text.place(canvas, image, taken[-1].topleft, "topleft", alpha)
