"""Plays a fight's sounds, and rumbles the pads."""

from game.engine.context import Context
from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import WIDTH
from game.fight.rules.events import Event, Kind
from game.fight.rules.frame_data import Guard, Move
from game.fight.rules.state import LIFE_POINT, WALK, Fight
from game.frame_rate import STEPS_PER_SECOND

from .arena import Arena
from .hud.life_bars import LAST_SECONDS

MEDIUM_HIT = 3 * LIFE_POINT  # of a move's own damage
HEAVY_HIT = 5 * LIFE_POINT
STRIDE_FRAMES = 18
CHEERED_COMBO = 3  # hits
MURMUR = 0.3  # the crowd at rest

_PLAIN = {
    Kind.SHOT: "fireball",
    Kind.BLOCKED: "block",
    Kind.GRAB: "throw",
    Kind.ESCAPE: "escape",
    Kind.CLASH: "clash",
    Kind.JUMP: "jump",
    Kind.LAND: "land",
    Kind.DASH: "dash",
    Kind.FALL: "knockdown",
    Kind.KNOCK_OUT: "cheer",
}


def sounds_of(event: Event) -> list[str]:
    move = event.move
    if event.kind in _PLAIN:
        return [_PLAIN[event.kind], *["ole"] * (event.kind is Kind.ESCAPE)]
    if move is None:
        return []
    if event.kind is Kind.ATTACK:
        return [move.key] if move.key in ("special", "super") else []
    if event.kind is Kind.SWING:
        return [] if move.shot_speed else ["whiff_light" if move.damage < MEDIUM_HIT else "whiff_heavy"]
    crowd = ["ole"] if event.combo == CHEERED_COMBO else ["gasp"] if move.key == "super" else []
    return [_impact(move), *["counter"] * event.counter, *crowd]


def _impact(move: Move) -> str:
    if move.guard in (Guard.THROW, Guard.GRAB):
        return "slam"
    if move.shot_speed:
        return "fireball_hit"
    return (
        "hit_light" if move.damage < MEDIUM_HIT else "hit_medium" if move.damage < HEAVY_HIT else "hit_heavy"
    )


class Sounds:
    def __init__(self, context: Context, arena: Arena, players: range) -> None:
        """`players` are the sides of the people at this machine, whose pads rumble."""
        self._context, self._arena, self._players = context, arena, players
        self._had_full_mana = [False, False]

    def play_events(self, events: list[Event]) -> None:
        for event in events:
            for name in sounds_of(event):
                self._context.audio.play(name, self._pan(event.x))
            if event.kind in (Kind.HIT, Kind.BLOCKED):
                self._rumble(event)

    def stop(self, event: Event) -> None:
        for name in sounds_of(event):
            self._context.audio.stop(name)

    def play_ambience(self, fight: Fight) -> None:
        """The crowd, footsteps, a mana bar that fills, and the clock."""
        audio = self._context.audio
        audio.crowd(MURMUR + (1 - MURMUR) * self._arena.excitement)
        for fighter in fight.fighters:
            if fighter.state is WALK and fighter.clock % STRIDE_FRAMES == STRIDE_FRAMES // 2:
                audio.play("step", self._pan(fighter.x), 0.6)
            full = fighter.mana == fight.rules.full_mana
            if full and not self._had_full_mana[fighter.side] and fight.time_limit and not fight.outcome:
                audio.play("mana_full", self._pan(fighter.x))
            self._had_full_mana[fighter.side] = full
        seconds, frames = divmod(fight.time_limit - fight.frame, STEPS_PER_SECOND)
        if 0 < seconds <= LAST_SECONDS and not frames and not fight.outcome:
            audio.play("clock")

    def _pan(self, x: int) -> float:
        return clamp(2 * self._arena.to_screen(x, 0)[0] / WIDTH - 1, -1, 1)

    def _rumble(self, event: Event) -> None:
        force = clamp(0.25 + event.damage / (2 * HEAVY_HIT))
        for player, side in enumerate(self._players):
            strength = force / 2 if side == event.side else force
            self._context.devices.rumble(strength, event.move.hit_stop if event.move else 0, player)
