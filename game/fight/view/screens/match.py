"""A match being fought."""

from collections.abc import Callable, Sequence

import pygame

from game.engine.context import Context
from game.engine.input.controls import Control, Input
from game.engine.scene import Scene
from game.engine.widgets.controls_card import FIGHT
from game.engine.widgets.menu import Item
from game.fight.ghosts import worker
from game.fight.modes.history import record_result
from game.fight.modes.session import MatchSession
from game.fight.replay import verdict
from game.fight.rules.buttons import Buttons
from game.fight.rules.match import Phase
from game.fight.rules.state import BLOCK_STUN
from game.fight.view.hud.key_hints import KeyHints
from game.fight.view.match_view import MatchView

from .fight_screen import FightScreen, controls_with


class MatchScreen(FightScreen):
    def __init__(
        self,
        context: Context,
        session: MatchSession,
        after: Callable[[MatchSession], Scene],
        items: Sequence[Item],
        mode: str,
        opening: str = "",
        ranked: bool = False,
    ) -> None:
        """`after` settles the finished match and gives the next screen. `items` go in the pause menu.

        Leaving a `ranked` match is a loss, once a blow has landed.
        """
        self._versus = context.devices.versus = session.people == 2
        replay = session.replay
        thinks = any(replay.logs)
        super().__init__(context, replay.setup.kits, items, FIGHT if thinks else controls_with(""), thinks)
        self.session, self._after, self._mode = session, after, mode
        self.view = MatchView(context, replay.setup, replay.tags, replay.logs, session.people, opening)
        self.view.cut_to_match(session.match)
        session.timeline.listeners.append(self.view.on_events)
        session.timeline.confirmed_listeners.append(self.view.on_confirmed)
        self._ranked = ranked
        self._hints = [
            KeyHints(context, player, remembered=not self._versus, overlay=thinks)
            for player in range(session.people)
        ]
        self._following: Scene | None = None
        self._closed = False

    def tick(self, held: tuple[Buttons, Buttons]) -> None:
        self.session.tick(held)
        self.view.step(self.session.match)

    def step(self, inputs: Input) -> Scene:
        self.context.devices.versus = self._versus
        following = super().step(inputs)
        if following is not self:
            self._close()  # now, since the next screen is built before this one is left
        return following

    def react(self, inputs: Input) -> Scene | None:
        if Control.OVERLAY in inputs.pressed and (self.playing or self.pause.inspecting):
            self.view.toggle_overlay()
        self.view.step_overlays(self.session.match.moment, self.pause.open)
        if self.playing:
            players, fighters = (
                inputs.players if self._versus else [inputs],
                self.session.match.fight.fighters,
            )
            for hints, player, fighter in zip(self._hints, players, fighters, strict=False):
                hints.step(player, blocking=fighter.state is BLOCK_STUN)
        return self._finish() if self.session.over else None

    def _finish(self) -> Scene:
        if self._following is None:
            replay = self.session.replay
            if self.session.people == 1:  # of two, there is no telling which is the profile's
                self._credit_profile(self.session.controllers.index(None))
            self.context.saves.replays.add(
                replay.header(f"{self._mode}: {verdict(self.session.match)}"), replay
            )
            self._following = self._after(self.session)
        return self._following

    def _credit_profile(self, side: int) -> None:
        context, replay = self.context, self.session.replay
        replay.profiles = ("", context.profile.name) if side else (context.profile.name, "")
        if self.session.stats[side].attacks:  # or nobody was playing
            worker.teach(context.content, context.saves, replay, side)

    def draw_fight(self, canvas: pygame.Surface) -> None:
        self.view.draw(canvas)
        if self.playing and self.session.match.phase is not Phase.FINISH:
            for lift, hints in enumerate(reversed(self._hints)):
                hints.draw(canvas, lift)

    def leave(self) -> None:
        super().leave()
        self.context.devices.versus = False
        for hints in self._hints:
            hints.save()
        self._close()

    def _close(self) -> None:
        """Record the match, however it is left."""
        if self.session.match.decided:  # quitting during the last win pose loses nothing
            self._finish()
        elif self._ranked and self.session.blow_landed and not self._closed:
            self._closed = True
            self.session.abandon()
            record_result(self.context.profile, self.session)
