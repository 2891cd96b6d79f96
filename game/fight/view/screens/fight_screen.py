"""The base of every screen with a fight running in it: pause menu, move list and input mapping."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

import pygame

from game.engine.context import Context
from game.engine.graphics.theme import HEIGHT, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Scene
from game.engine.widgets.controls_card import FIGHT
from game.engine.widgets.menu import Item
from game.engine.widgets.pause import Pause
from game.engine.widgets.prompts import Row
from game.fight.rules.buttons import Buttons
from game.fight.rules.frame_data import Kit
from game.fight.view.input_mapping import FightInputMapper

from .move_list import MoveList

FOOT = pygame.Rect(WIDTH // 2 - 270, HEIGHT - 54, 540, 44)  # for a room's prompts
CARD_ALPHA = 220


def controls_with(overlay_key_does: str) -> list[Row]:
    """For the pause menu of a screen that has another use for the overlay's key, or none."""
    rows = [row for row in FIGHT if row[0] is not Control.OVERLAY]
    return [*rows, (Control.OVERLAY, overlay_key_does)] if overlay_key_does else rows


class FightScreen(Scene):
    def __init__(
        self,
        context: Context,
        kits: tuple[Kit, Kit],
        items: Sequence[Item],
        controls: Sequence[Row] = FIGHT,
        overlay: bool = False,
    ) -> None:
        self.context, self._kits = context, kits
        moves = Item("Move list", self._list_moves, "Every move of both fighters, and how to do it.")
        self.pause = Pause(context, controls, [moves, *items], "frame", overlay)
        self._mappers = (FightInputMapper(), FightInputMapper())

    @abstractmethod
    def tick(self, held: tuple[Buttons, Buttons]) -> None:
        """Run the game for one tick."""

    @abstractmethod
    def react(self, inputs: Input) -> Scene | None:
        """Whatever happens on every step, paused or not."""

    @abstractmethod
    def draw_fight(self, canvas: pygame.Surface) -> None: ...

    def step(self, inputs: Input) -> Scene:
        if scene := self.pause.step(inputs):
            return scene
        players = inputs.players if self.context.devices.versus else (inputs, inputs)
        first, second = (
            mapper.buttons(player, self.pause.halted)
            for mapper, player in zip(self._mappers, players, strict=True)
        )
        if not self.pause.halted or self.pause.advance:
            self.tick((first, second))
        else:
            self.context.audio.crowd(0)
        return self.react(inputs) or self

    def draw(self, canvas: pygame.Surface) -> None:
        self.draw_fight(canvas)
        self.pause.draw(canvas)

    def _list_moves(self) -> None:
        self.pause.open_page(partial(MoveList, self._kits))

    def interrupt(self) -> None:
        self.pause.show()

    def leave(self) -> None:
        self.context.audio.crowd(0)

    @property
    def playing(self) -> bool:
        return not self.pause.open

    @property
    def resting(self) -> bool:
        return self.pause.resting
