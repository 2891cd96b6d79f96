"""A fight as it is shown: the arena, the HUD, the overlay and the sound."""

import pygame

from game.engine.context import Context
from game.fight.cpu.decision_log import DecisionLog
from game.fight.rules.events import Event
from game.fight.rules.match import Match, Phase, Setup
from game.fight.rules.state import HIT_STUN, Fight, Fighter
from game.timeline import Frame

from .arena import Arena, stage_tune
from .arena.effects.super_flash import CUT_IN
from .hud.announcer import Call, draw_call, prepare_calls, present_call, verdict_tick
from .hud.combo_counter import ComboCounter
from .hud.life_bars import LifeBars
from .overlay.placement import Overlay
from .sounds import Sounds

STANCE_SPREAD = 30  # px by which the legs stand wider than the body, above the feet, which no card reaches


class MatchView:
    def __init__(
        self,
        context: Context,
        setup: Setup,
        tags: tuple[str, str],
        logs: tuple[DecisionLog | None, DecisionLog | None] = (None, None),
        players: int = 1,
        opening: str = "",
        first_player: int = 0,
    ) -> None:
        """`players` sides, from `first_player`, are people at this machine. `opening` replaces "Round 1"."""
        self._context, self._tune, self._opening = context, stage_tune(context.content, setup.stage), opening
        self._art = context.art("fight")
        self.arena = Arena(self._art, setup.stage, (setup.kits[0].key, setup.kits[1].key), context.settings)
        self._bars, self._combos = LifeBars(self._art, setup, tags), ComboCounter()
        self._sounds = Sounds(context, self.arena, range(first_player, first_player + players))
        self.overlays = [
            Overlay(context, log, side, "You" if players else setup.kits[1 - side].name, not all(logs))
            for side, log in enumerate(logs)
            if log
        ]
        self.overlaid: bool | None = None  # None follows the setting
        self._fight = setup.new_round()
        self._call: Call | None = None
        self.muted = False
        self._clock = self._round_index = 0
        self._between = 1.0
        prepare_calls(self._art, setup, opening)
        self.cut_to(self._fight, filling=True)

    def cut_to(self, fight: Fight, wins: tuple[int, int] = (0, 0), filling: bool = False) -> None:
        """Show `fight` with nothing left over from what was showing."""
        self._fight, self._combos = fight, ComboCounter()
        self._events: list[Event] = []  # heard, and not yet shown
        self.arena.reset()
        self.arena.step(fight, [])
        self._bars.reset(fight, wins, filling)

    def cut_to_match(self, match: Match) -> None:
        """As `cut_to`: at the start of a round, and after a seek."""
        self._round_index = match.round_index
        self.cut_to(match.fight, _wins_shown(match), filling=match.phase is Phase.CALL and match.clock <= 1)
        self._bars.step(match.fight, _wins_shown(match))
        self._follow_clock(match)

    def on_events(self, frame: Frame[Match, Event]) -> None:
        """A timeline's listener."""
        self.hear(frame.events)

    def hear(self, events: list[Event]) -> None:
        """Play the events' sounds. The next `step` shows their effects."""
        self._events += events
        if not self.muted:
            self._sounds.play_events(events)

    def cancel(self, events: list[Event]) -> None:
        """Stop the sounds and effects of events that a rollback has undone."""
        for event in events:
            self._sounds.stop(event)
            self.arena.cancel(event)
            self._combos.cancel(event)

    def on_confirmed(self, frame: Frame[Match, Event]) -> None:
        """A listener for frames that will not be rolled back. It plays the sounds that no event causes."""
        match = frame.state
        if self.muted:
            return
        if not match.stood_still:
            self._sounds.play_ambience(match.fight)
        if (call := present_call(match, self._opening)) and call.begins == match.clock:
            self._context.audio.play(call.sound)

    def step(self, match: Match, seen: bool = True) -> None:
        """Call once after each tick of the match. `seen` is as for `Arena.step`."""
        if match.round_index != self._round_index:
            self._round_index = match.round_index
            self.cut_to(match.fight, match.wins, filling=True)
        events, self._events = self._events, []
        if not match.stood_still:
            self.arena.step(match.fight, events, seen)
        self._step_hud(match.fight, events, _wins_shown(match))
        self._follow_clock(match)

    def show_practice(self, fight: Fight, events: list[Event]) -> None:
        """For a fight with no match round it: call after each step of the rules."""
        self.arena.step(fight, events)
        self._sounds.play_events(events)
        self._sounds.play_ambience(fight)
        self._step_hud(fight, events, (0, 0))

    def _step_hud(self, fight: Fight, events: list[Event], wins: tuple[int, int]) -> None:
        self._fight = fight
        self._context.audio.music(self._tune)
        self._bars.step(fight, wins)
        self._combos.step(events)

    def _follow_clock(self, match: Match) -> None:
        self._call, self._clock = present_call(match, self._opening), match.clock
        self._between = match.between

    def step_overlays(self, frame: int, paused: bool) -> None:
        shown = self._context.settings.overlay if self.overlaid is None else self.overlaid
        action = [self._body(fighter) for fighter in self._fight.fighters]
        if self.cut_in and not paused:
            action.append(CUT_IN)
        for overlay in self.overlays:
            overlay.step(frame, action, shown, paused)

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
            self._combos.draw(
                self._art, canvas, {*taken, *(one.dock for one in self.overlays if one.visible)}
            )
        if self._call:
            draw_call(self._art, canvas, self._call, self._clock)
        for overlay in self.overlays:
            overlay.draw(canvas)


def _wins_shown(match: Match) -> tuple[int, int]:
    """A round's win is shown only once it has been announced."""
    if match.phase is not Phase.FINISH or match.clock >= verdict_tick(match.rules):
        return match.wins
    (first, second), last = match.wins, match.rounds[-1].winner
    return first - (last == 0), second - (last == 1)
