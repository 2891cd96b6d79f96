"""On the results screen: offering one's ghost, and being asked whether to take the other player's."""

import pygame

from game.engine.context import Context
from game.engine.graphics.theme import Point
from game.engine.input.controls import Control, Input
from game.engine.widgets.dialog import Confirm
from game.engine.widgets.prompts import prompt_row
from game.errors import BadInput
from game.fight.ghosts.folder import keep_ghost, own_ghost_bytes
from game.fight.online.real_time import PeerRunner


class GhostTrade:
    def __init__(self, context: Context, runner: PeerRunner, fighter: str) -> None:
        self._context, self._runner, self._fighter = context, runner, fighter
        self._peer, self._exchange = runner.peer, runner.peer.ghosts
        self._question: Confirm | None = None

    @property
    def _may_offer(self) -> bool:
        exchange = self._exchange
        return not (self._peer.ended or exchange.offering) and exchange.last_offer < self._peer.matches

    def step(self, inputs: Input) -> bool:
        """Return whether the controls were taken for a question."""
        with self._runner.lock:
            self._report()
            if self._question:
                self._question.step(inputs)
                if not self._question.open:
                    self._question = None
                    if self._exchange.asked:
                        self._exchange.answer(False)
                return True
            if self._exchange.asked and not self._peer.ended:
                self._ask()
            elif Control.NEXT in inputs.pressed and self._may_offer:
                self._offer()
        return False

    def _offer(self) -> None:
        if not (ghost := own_ghost_bytes(self._context.saves, self._fighter)):
            raise BadInput("Your ghost is not ready yet. It learns from the matches that you finish.")
        self._exchange.offer(ghost, self._peer.matches)
        self._context.audio.play("confirm")
        self._context.toast(f"You offered {self._peer.their_name} your ghost.")

    def _ask(self) -> None:
        name = self._peer.their_name
        detail = f"{name} offers you an opponent that has learned to play as they do. It holds no code."
        self._context.audio.play("notice")
        self._question = Confirm(
            self._context, f"Take {name}’s ghost?", detail, "Take it", lambda: self._exchange.answer(True)
        )

    def _report(self) -> None:
        exchange, name = self._exchange, self._peer.their_name
        if exchange.taken is not None:
            self._context.toast(f"{name} {'took' if exchange.taken else 'did not take'} your ghost.")
            exchange.taken = None
        if data := exchange.received:
            exchange.received = None
            ghost = keep_ghost(self._context.saves, data, f"What {name} sent")
            self._context.audio.play("unlock")
            self._context.toast(f"{ghost.title} is now in Fight > Ghosts.")

    def draw(self, canvas: pygame.Surface, prompt_at: Point) -> None:
        if self._may_offer:
            prompt_row(canvas, self._context, [(Control.NEXT, "Offer your ghost")], prompt_at, "midright")
        if self._question:
            self._question.draw(canvas)
