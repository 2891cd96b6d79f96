"""A match being fought."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.context import Context
from game.engine.input.controls import Control, Input
from game.engine.scene import Scene
from game.engine.widgets.controls_card import FIGHT
from game.engine.widgets.menu import Item
from game.fight.modes.session import MatchSession
from game.fight.replay import verdict
from game.fight.rules.buttons import Buttons
from game.fight.rules.match import Phase
from game.fight.view.hud.key_hints import KeyHints
from game.fight.view.match_view import MatchView
from game.saves import ReplayHeader

from .fight_screen import FightScreen


class MatchScreen(FightScreen):
    def __init__(
        self,
        context: Context,
        bout: MatchSession,
        after: Callable[[MatchSession], Scene],
        items: Sequence[Item],
        mode: str,
        opening: str = "",
    ) -> None:
        """`after` settles the finished match and gives the next screen. `items` go in the pause menu."""
        self._versus = context.devices.versus = bout.people == 2
        replay = bout.replay
        thinks = any(replay.diaries)
        controls = [row for row in FIGHT if thinks or row[0] is not Control.OVERLAY]
        super().__init__(context, replay.setup.kits, items, controls, thinks)
        self.bout, self._after, self._mode = bout, after, mode
        self.ringside = MatchView(context, replay.setup, replay.tags, replay.diaries, bout.people, opening)
        self.ringside.follow(bout.match, None, audible=False)
        self._hints = [
            KeyHints(context, player, remembered=not self._versus) for player in range(bout.people)
        ]
        self._following: Scene | None = None
        self._saved_at = 0  # frames fought

    def tick(self, held: tuple[Buttons, Buttons]) -> None:
        self.ringside.follow(self.bout.match, self.bout.tick(held))

    def step(self, inputs: Input) -> Scene:
        self.context.devices.versus = self._versus
        return super().step(inputs)

    def react(self, inputs: Input) -> Scene | None:
        if Control.OVERLAY in inputs.pressed and (self.playing or self.pause.inspecting):
            self.ringside.toggle_overlay()
        self.ringside.step_overlays(self.bout.match.moment, self.pause.open)
        if self.pause.open and not self.pause.inspecting:
            self._save()  # now, so that a restart begins from what it has learned
        if self.playing:
            for hints, player in zip(self._hints, inputs.players if self._versus else [inputs], strict=False):
                hints.step(player)
        return self._finish() if self.bout.over else None

    def _save(self) -> None:
        """For a round that is cut short: the bout saves each that ends."""
        match = self.bout.match
        if match.phase is Phase.FIGHT and match.fought > self._saved_at:
            self._saved_at = match.fought
            self.bout.save()

    def _finish(self) -> Scene:
        if self._following is None:
            replay = self.bout.replay
            header = ReplayHeader("fight", replay.setup.title, f"{self._mode}: {verdict(self.bout.match)}")
            self.context.saves.replays.add(header, replay)
            self._following = self._after(self.bout)
        return self._following

    def draw_fight(self, canvas: pygame.Surface) -> None:
        self.ringside.draw(canvas)
        if self.playing and self.bout.match.phase is not Phase.FINISH:
            for lift, hints in enumerate(reversed(self._hints)):
                hints.draw(canvas, lift)

    def leave(self) -> None:
        super().leave()
        self.context.devices.versus = False
        for hints in self._hints:
            hints.save()
        self._save()
        if self.bout.match.decided:  # quitting during the last win pose loses nothing
            self._finish()
