"""After an online match: the usual results, the running score, and whether the other wants a rematch."""

from dataclasses import replace

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, GOLD, HEIGHT, MUTED, PAPER
from game.engine.input.controls import Input
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import Item
from game.fight.online.real_time import PeerRunner
from game.fight.online.rollback import RollbackMatch
from game.fight.view.screens.results import MatchResults
from game.fight.view.widgets.sides import COLORS

from .ghost_trade import GhostTrade
from .pages import Follow

SCORE = pygame.Rect(24, 572, 376, 92)
PADDING = 18


class OnlineResults(MatchResults):
    def __init__(
        self,
        context: Context,
        runner: PeerRunner,
        match: RollbackMatch,
        follow: Follow,
        change: Back,
        leave: Back,
    ) -> None:
        items = [Item("Rematch", self._rematch), Item("Change fighters", change), Item("Leave", leave)]
        super().__init__(context, match.session, items, None)
        self._runner, self._peer, self._follow, self._setup = (
            runner,
            runner.peer,
            follow,
            match.session.match.setup,
        )
        self._ready = False
        self._ghosts = GhostTrade(context, runner, self._setup.kits[match.side].key)

    @property
    def pace(self) -> float:
        return 1.0

    def step(self, inputs: Input) -> Scene:
        if following := self._follow():
            return following
        if self._ghosts.step(inputs):
            inputs = Input()
        rematch, change, *others = self.menu.items
        label, connected = "Cancel rematch" if self._ready else "Rematch", not self._peer.ended
        self.menu.items = [
            replace(rematch, label=label, enabled=connected),
            replace(change, enabled=connected),
            *others,
        ]
        following = super().step(inputs)
        if following is not self and self._ready:
            self._rematch()
        return following

    def _rematch(self) -> None:
        """Ask for one, or take that back."""
        self._ready, setup = not self._ready, self._setup
        with self._runner.lock:
            fighter = setup.kits[self._peer.side].key
            self._peer.pick(fighter, setup.stage, self._context.settings.motions, self._ready)

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        peer, y = self._peer, SCORE.y + 28
        shapes.panel(canvas, SCORE, 255)
        score = f"{peer.score[0]} – {peer.score[1]}"
        middle = text.write(canvas, score, (SCORE.centerx, y), 34, PAPER, "Bold", "center")
        first, second = (
            text.fit(name, middle.left - SCORE.x - 2 * PADDING, 24, "Bold") for name in peer.names
        )
        text.write(canvas, first, (middle.left - PADDING, y), 24, COLORS[0], "Bold", "midright")
        text.write(canvas, second, (middle.right + PADDING, y), 24, COLORS[1], "Bold", "midleft")
        color = EMBER if peer.ended else GOLD if peer.their_pick or self._ready else MUTED
        status = text.fit(self._status(), SCORE.width - 2 * PADDING, 22)
        text.write(canvas, status, (SCORE.centerx, y + 38), 22, color, anchor="center")
        self._ghosts.draw(canvas, (SCORE.right, HEIGHT - 30))

    def _status(self) -> str:
        name, pick = self._peer.their_name, self._peer.their_pick
        if self._peer.ended:
            return f"{name} has gone"
        if pick:
            return f"{name} wants a rematch" if pick.ready else f"{name} is choosing"
        return f"Waiting for {name}" if self._ready else "Matches won"
