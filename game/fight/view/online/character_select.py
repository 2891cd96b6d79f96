"""Each player chooses a fighter and sees the other's choice as it is made. The host chooses the stage."""

import pygame

from game.engine.context import Context
from game.engine.graphics import text
from game.engine.graphics.theme import HEIGHT, PAPER, WIDTH
from game.engine.input.controls import Input
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import Confirm
from game.errors import BadInput
from game.fight.modes.records import Picks
from game.fight.online.peer import HOST
from game.fight.online.real_time import PeerRunner
from game.fight.view.screens.character_select import CharacterSelect

from .pages import Follow


class OnlineSelect(CharacterSelect):
    def __init__(self, context: Context, runner: PeerRunner, follow: Follow, leave: Back) -> None:
        peer = runner.peer
        super().__init__(context, "Online", peer.names, lambda _: self, leave)
        self._runner, self._peer, self._follow = runner, peer, follow
        self._mine, self._theirs = self._cursors[peer.side], self._cursors[1 - peer.side]
        self._mine.place, self._theirs.place = self._cursors[0].place, self._cursors[1].place
        self._ready = self._mine.locked = peer.make_bot is not None
        self._question_box: Confirm | None = None

    @property
    def pace(self) -> float:
        return 1.0

    def _turn(self) -> int:
        return self._peer.side

    def _choose(self, inputs: Input) -> Scene:
        if following := self._follow():
            return following
        self._show_their_pick()
        following = self._choose_mine(inputs)
        with self._runner.lock:
            fighter = self._kits[self._mine.place].key
            self._peer.pick(fighter, self._stage_name, self._context.settings.motions, self._ready)
        return following or self

    def _choose_mine(self, inputs: Input) -> Scene | None:
        if self._question_box and self._question_box.open:
            return self._question_box.step(inputs)
        if inputs.cancelled:
            return self._undo()
        if self._menu:
            return self._menu.step(inputs)
        if not self._mine.locked:
            self._pick(inputs)
        elif not self._ready and self._peer.side == HOST:
            self._offer_options()
        elif not self._ready:
            self._go()
        return None

    def _show_their_pick(self) -> None:
        pick, side = self._peer.their_pick, 1 - self._peer.side
        if pick and not self._peer.why_not(pick.fighter):
            place = [kit.key for kit in self._kits].index(pick.fighter)
            self._theirs.locked &= pick.ready and place == self._theirs.place
            self._move(side, place)
            if pick.ready:
                self._lock(side)
            if side == HOST and pick.stage in self._stages:
                self._stage_name = pick.stage

    def _lock(self, side: int) -> None:
        if cause := self._peer.why_not(self._kits[self._cursors[side].place].key):
            raise BadInput(cause)
        super()._lock(side)

    def _undo(self) -> Scene:
        self._context.audio.play("back")
        if not self._mine.locked:
            detail = f"To play {self._peer.their_name} again, you will need a new invitation."
            self._question_box = Confirm(self._context, "Leave?", detail, "Leave", self._back)
        self._menu, self._mine.locked, self._ready = None, False, False
        return self

    def _go(self) -> Scene:
        fighters = self._kits[self._mine.place].key, self._picks.fighters[1]
        if self._peer.side == HOST and (cause := self._peer.why_not(fighters[0], self._stage_name)):
            raise BadInput(cause)
        Picks(fighters, self._stage_name).store(self._context.profile)
        self._menu, self._ready = None, True
        return self

    def _question(self) -> str:
        if self._ready:
            return f"Waiting for {self._peer.their_name}"
        return "Ready?" if self._menu else "Choose your fighter"

    def _cursor_tags(self) -> dict[int, str]:
        return {1 - self._peer.side: "RIVAL", self._peer.side: "YOU"}

    def draw(self, canvas: pygame.Surface) -> None:
        super().draw(canvas)
        peer = self._peer
        words = f"Ping {1000 * peer.ping.seconds:.0f} ms"
        words += f"   ·   Matches {peer.score[0]} – {peer.score[1]}" * bool(peer.matches)
        text.write(canvas, words, (WIDTH / 2, HEIGHT - 126), 24, PAPER, "SemiBold", "center", shadow=True)
        if self._question_box:
            self._question_box.draw(canvas)
