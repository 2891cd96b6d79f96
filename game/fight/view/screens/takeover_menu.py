"""The menu over a paused replay: take a side over, drill the marked moments, or teach one's ghost."""

from collections.abc import Callable

import pygame

from ai.fighter import Bot
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD
from game.engine.input.controls import Control, Input
from game.engine.scene import Scene
from game.engine.widgets.menu import INSET, Item, Menu
from game.engine.widgets.page import HINT_TOP, MARGIN, MENU_TOP, draw_heading
from game.engine.widgets.prompts import prompt_row
from game.engine.widgets.replay_controls import clock
from game.fight.cpu.difficulty import controller_for
from game.fight.cpu.players import adaptive_fighter
from game.fight.ghosts import worker
from game.fight.ghosts.folder import stored_ghosts
from game.fight.modes.opponents import level_of
from game.fight.modes.review import Review
from game.fight.modes.takeover import rest_of_round
from game.fight.replay import MatchPlayback

from .practice import RECORDED, Practice, drill

Foe = tuple[str, Callable[[int], Bot | None]]  # a name, and how to make it from a seed


class TakeoverMenu:
    def __init__(
        self, context: Context, playback: MatchPlayback, review: Review, begin: Callable[[Practice], Scene]
    ) -> None:
        self._context, self._playback, self._begin = context, playback, begin
        self._side, self._foe, self._frame = review.side, 0, 0
        self._ghosts = [stored.ghost for stored in stored_ghosts(context.saves)]
        self._taught = {side for side in (0, 1) if worker.has_learned(context.saves, playback.replay, side)}
        self._items = [
            Item("Play from here", self._take_over, "To the end of the round, as often as you like."),
            Item("As", None, "The side that you take over.", self._side_name, self._change_side),
            Item(
                "Against",
                None,
                "The other side’s own buttons, the adaptive fighter, or a ghost.",
                lambda: self._foes()[self._foe][0],
                self._change_foe,
            ),
            Item(
                "Drill the marks",
                lambda: begin(drill(playback, review)),
                "Play each marked moment again.",
                enabled=bool(review.marks),
            ),
            Item(
                "Teach my ghost",
                self._teach,
                "If that side was you, your ghost learns from this replay.",
                lambda: "Learned" if self._side in self._taught else "",
                enabled=bool(context.saves.folder),
            ),
        ]
        self._menu: Menu | None = None

    @property
    def open(self) -> bool:
        return self._menu is not None

    def show(self, frame: int) -> None:
        self._frame, self._menu = frame, Menu(self._context, self._items, (MARGIN, MENU_TOP), 600)

    def _side_name(self) -> str:
        return f"{self._playback.replay.setup.kits[self._side].name}, side {self._side + 1}"

    def _change_side(self, turn: int) -> None:
        self._side, self._foe = 1 - self._side, min(self._foe, 1)

    def _change_foe(self, turn: int) -> None:
        self._foe = (self._foe + turn) % len(self._foes())

    def _foes(self) -> list[Foe]:
        """A ghost can play any fighter, but those of this one come first."""
        context, kit = self._context, self._playback.replay.setup.kits[1 - self._side]

        def adaptive(seed: int) -> Bot:
            return adaptive_fighter(
                context.content, kit, controller_for(level=level_of(context.profile)), seed
            )

        ghosts = sorted(self._ghosts, key=lambda ghost: ghost.fighter != kit.key)
        named: list[Foe] = [
            (ghost.title + ("" if ghost.fighter == kit.key else f" ({ghost.fighter.title()})"), ghost.player)
            for ghost in ghosts
        ]
        return [(RECORDED, lambda seed: None), ("Adaptive", adaptive), *named]

    def _take_over(self) -> Scene:
        part, advice = rest_of_round(self._playback, self._frame), "Finish the round better than it went."
        return self._begin(Practice(self._side, [part], [advice], *self._foes()[self._foe]))

    def _teach(self) -> None:
        context, replay = self._context, self._playback.replay
        fighter = replay.setup.kits[self._side].name
        if self._side in self._taught:
            context.toast(f"Your ghost of {fighter} has learned from this replay already.")
        else:
            worker.teach(context.content, context.saves, replay, self._side)
            self._taught.add(self._side)
            context.toast(f"Your ghost of {fighter} is learning from this replay.")

    def step(self, inputs: Input) -> Scene | None:
        if inputs.cancelled or Control.OPTION in inputs.pressed:
            self._context.audio.play("back")
            self._menu = None
        return self._menu.step(inputs) if self._menu else None

    def draw(self, canvas: pygame.Surface) -> None:
        if self._menu:
            shapes.dim(canvas, 0.8)
            draw_heading(canvas, "Take over", f"Replay, at {clock(self._frame)}")
            self._menu.draw(canvas)
            text.paragraph(canvas, self._menu.current.hint, (MARGIN + INSET, HINT_TOP), 1100, 22, GOLD)
            first = (
                ((Control.LEFT, Control.RIGHT), "Change")
                if self._menu.current.change
                else (Control.CONFIRM, "Choose")
            )
            prompt_row(canvas, self._context, [first, (Control.BACK, "Back")])
