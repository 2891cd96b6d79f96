"""The arena's picture of a headless fight, as an array."""

import numpy as np
import pygame
from numpy.typing import NDArray

from game.content import Content
from game.engine.context import offscreen_context
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import SIZE
from game.fight.rules.events import Event
from game.fight.rules.frame_data import Kit
from game.fight.rules.state import Fight
from game.fight.view.arena import Arena, stage_names


class FightRenderer:
    def __init__(self, content: Content, kits: tuple[Kit, Kit]) -> None:
        context, fighters = offscreen_context(content=content), (kits[0].key, kits[1].key)
        self._arena = Arena(context.art("fight"), stage_names(content)[0], fighters, context.settings)
        self._canvas = opaque(SIZE)

    def begin(self, fight: Fight) -> None:
        self._arena.reset()
        self.follow(fight, [])

    def follow(self, fight: Fight, events: list[Event]) -> None:
        self._arena.step(fight, events)

    def picture(self) -> NDArray[np.uint8]:
        """Rows of RGB pixels."""
        self._arena.draw(self._canvas)
        return pygame.surfarray.array3d(self._canvas).swapaxes(0, 1)
