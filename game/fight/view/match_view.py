"""A fight as it is shown: the arena, the HUD, the overlay and the sound."""

import pygame

from game.engine.context import Context
from game.fight.cpu.decision_log import DecisionLog
from game.fight.rules.events import Event
from game.fight.rules.match import Match, Phase, Setup
from game.fight.rules.state import HIT_STUN, Fight, Fighter

from .arena import Arena
from .arena.effects.super_flash import CUT_IN
from .hud.announcer import VERDICT_AT, Call, draw_call, prepare_calls, present_call
from .hud.combo_counter import ComboCounter
from .hud.life_bars import LifeBars
from .overlay.placement import Overlay
from .sounds import Sounds
from .widgets.sides import costumes

STANCE_SPREAD = 30  # px by which the legs stand wider than the body, above the feet, which no card reaches


class MatchView:
    def __init__(
        self,
        context: Context,
        setup: Setup,
        tags: tuple[str, str],
        diaries: tuple[DecisionLog | None, DecisionLog | None] = (None, None),
        players: int = 1,
        opening: str = "",
    ) -> None:
        """The first `players` sides are people at this machine. `opening` is called in place of "Round 1"."""
        self._context, self._stage, self._opening = context, setup.stage, opening
        (first, _), (second, _) = costumes(setup)
        self.arena = Arena(setup.stage, (first, second), context.settings)
        self._bars, self._feats = LifeBars(setup, tags), ComboCounter()
        self._sounds = Sounds(context, self.arena, players)
        self.overlays = [
            Overlay(context, diary, side, "You" if players else setup.kits[1 - side].name, not all(diaries))
            for side, diary in enumerate(diaries)
            if diary
        ]
        self.overlaid: bool | None = None  # None follows the setting
        self._fight = setup.new_round()
        self._call: Call | None = None
        self._clock = 0
        self._between = 1.0
        prepare_calls(setup, opening)
        self.cut_to(self._fight, filling=True)

    def cut_to(self, fight: Fight, wins: tuple[int, int] = (0, 0), filling: bool = False) -> None:
        """Show `fight` with nothing left over from what was showing."""
        self._fight, self._feats = fight, ComboCounter()
        self.arena.reset()
        self.arena.step(fight, [])
        self._bars.reset(fight, wins, filling)

    def follow(
        self, match: Match, events: list[Event] | None, audible: bool = True, seen: bool = True
    ) -> None:
        """Call after each tick of `match`, with what the tick returned. `seen` is as for `Arena.step`."""
        if match.fight is not self._fight:
            self.cut_to(match.fight, match.wins, filling=match.phase is Phase.CALL and match.clock <= 1)
        announced = match.phase is not Phase.FINISH or match.clock >= VERDICT_AT
        self.show(events, match.wins if announced else _wins_before(match), audible, seen)
        self._call, self._clock = present_call(match, self._opening), match.clock
        self._between = match.between
        if audible and self._call and self._call.begins == match.clock:
            self._context.audio.play(self._call.sound)

    def show(
        self,
        events: list[Event] | None,
        wins: tuple[int, int] = (0, 0),
        audible: bool = True,
        seen: bool = True,
    ) -> None:
        """Call after each step of the fight last cut to."""
        self._context.audio.music(self._stage)
        if events is not None:
            self.arena.step(self._fight, events, seen)
            if audible:
                self._sounds.step(self._fight, events)
        self._bars.step(self._fight, wins)
        self._feats.step(events or [])

    def step_overlays(self, frame: int, paused: bool) -> None:
        shown = self._context.settings.overlay if self.overlaid is None else self.overlaid
        action = [self._body(fighter) for fighter in self._fight.fighters]
        if self.cut_in and not paused:
            action.append(CUT_IN)
        busy = bool(self.arena.painted)
        for overlay in self.overlays:
            busy = overlay.step(frame, action, shown, paused, busy)

    @property
    def cut_in(self) -> bool:
        """Whether a super is being announced across the screen."""
        return any(one.move and one.move.key == "super" and not one.clock for one in self._fight.fighters)

    def _body(self, fighter: Fighter) -> pygame.Rect:
        """Where the fighter is on the screen. A trailing cape or ribbon is no reason for a card to fade."""
        drawn = self.arena.fighter_rects[fighter.side]
        if fighter.move or fighter.state >= HIT_STUN:
            return drawn
        centre = self.arena.to_screen(fighter.x, 0)[0]
        return drawn.clip(drawn.move_to(width=fighter.kit.width + STANCE_SPREAD, centerx=centre))

    def toggle_overlay(self) -> None:
        if not self.overlays:
            self._context.toast("The overlay shows a learning fighter, and this match has none.")
        elif self.overlaid is None:
            self._context.toggle_overlay()
        else:
            self.overlaid = not self.overlaid
            self._context.audio.play("toggle")

    def draw(self, canvas: pygame.Surface, taken: frozenset[int] = frozenset()) -> None:
        """`taken` holds the sides on which the scene has cards of its own."""
        self.arena.draw(canvas, self._between)
        self._bars.draw(canvas, self._fight)
        if not self.cut_in:
            self._feats.draw(canvas, {*taken, *(one.dock for one in self.overlays if one.visible)})
        if self._call:
            draw_call(canvas, self._call, self._clock)
        for overlay in self.overlays:
            overlay.draw(canvas)


def _wins_before(match: Match) -> tuple[int, int]:
    (first, second), last = match.wins, match.rounds[-1].winner
    return first - (last == 0), second - (last == 1)
