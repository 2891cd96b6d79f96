"""Plays a fight's sounds, and rumbles the pads."""

from game.engine.audio import Audio
from game.engine.context import Context
from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import WIDTH
from game.fight.rules.events import Event, Kind
from game.fight.rules.frame_data import Guard, Move
from game.fight.rules.state import LIFE_POINT, WALK, Fight
from game.frame_rate import STEPS_PER_SECOND

from .arena import Arena
from .arena.move_kinds import HEAVY_BLOW, is_overhead, is_special
from .hud.life_bars import LAST_SECONDS

MEDIUM_BLOW = 3 * LIFE_POINT  # of a move's own damage
STRIDE_FRAMES = 18
CHARGE_HEARD = 2  # frames for which a fireball has been held
CHEERED_COMBO = 3  # hits
MURMUR = 0.3  # the crowd at rest

_PLAIN = {
    Kind.BLOCKED: "block",
    Kind.GRAB: "throw",
    Kind.ESCAPE: "escape",
    Kind.PARRY: "parry",
    Kind.ARMOUR: "armour",
    Kind.AIR_DASH: "air_dash",
    Kind.RISE: "rise",
    Kind.CLASH: "clash",
    Kind.JUMP: "jump",
    Kind.LAND: "land",
    Kind.DASH: "dash",
    Kind.FALL: "knockdown",
    Kind.KNOCK_OUT: "cheer",
}


def own_sound(audio: Audio, fighter: str, move: Move) -> str:
    """The name of the move's sound, or of the plain special's, or else nothing."""
    names = f"{fighter}_{move.key}", f"{fighter}_{move.key.removesuffix('_ex')}"
    return next(filter(audio.has, names), "")


def sounds_of(event: Event, own: str = "") -> list[str]:
    """`own` is the sound that the event's move makes as it comes out, if it has one of its own."""
    move = event.move
    if event.kind in _PLAIN:
        return [_PLAIN[event.kind], *["ole"] * (event.kind in (Kind.ESCAPE, Kind.PARRY))]
    if move is None:
        return []
    if event.kind is Kind.ATTACK:
        warnings = {
            "super": move.key == "super",
            "stronger": move.ex,
            "overhead": is_overhead(move),
            "parry_ready": move.parry,
        }
        return [name for name, sounds in warnings.items() if sounds]
    if event.kind is Kind.SHOT:
        return [own or "fireball"]
    if event.kind is Kind.SWING:
        whiff = (
            "special" if is_special(move) else "whiff_light" if move.damage < MEDIUM_BLOW else "whiff_heavy"
        )
        return [] if move.shot_speed else [own or whiff]
    crowd = ["ole"] if event.combo == CHEERED_COMBO else ["gasp"] if move.key == "super" else []
    launched = bool(move.launch) and not move.knocks_down
    return [_impact(move), *["launch"] * launched, *["counter"] * event.counter, *crowd]


def _impact(move: Move) -> str:
    if move.guard in (Guard.THROW, Guard.GRAB):
        return "piledriver" if move.key == "super" else "slam"
    if move.trap_frames:
        return "trap_sprung"
    if move.shot_speed:
        return "fireball_hit"
    return (
        "hit_light"
        if move.damage < MEDIUM_BLOW
        else "hit_medium"
        if move.damage < HEAVY_BLOW
        else "hit_heavy"
    )


class Sounds:
    def __init__(self, context: Context, arena: Arena, players: range) -> None:
        """`players` are the sides of the people at this machine, whose pads rumble."""
        self._context, self._arena, self._players = context, arena, players
        self._had_full_mana = [False, False]

    def play_events(self, events: list[Event]) -> None:
        for event in events:
            for name in self._sounds_of(event):
                self._context.audio.play(name, self._pan(event.x))
            if event.kind in (Kind.HIT, Kind.BLOCKED):
                self._rumble(event)

    def stop(self, event: Event) -> None:
        for name in self._sounds_of(event):
            self._context.audio.stop(name)

    def _sounds_of(self, event: Event) -> list[str]:
        fighter = self._arena.fighters[event.side]
        return sounds_of(event, own_sound(self._context.audio, fighter, event.move) if event.move else "")

    def play_ambience(self, fight: Fight) -> None:
        """The crowd, footsteps, a fireball that charges, a mana bar that fills, and the clock."""
        audio = self._context.audio
        audio.crowd(MURMUR + (1 - MURMUR) * self._arena.excitement)
        for fighter in fight.fighters:
            if fighter.state is WALK and fighter.clock % STRIDE_FRAMES == STRIDE_FRAMES // 2:
                audio.play("step", self._pan(fighter.x), 0.6)
            if (
                fighter.move
                and fighter.move.charge
                and fighter.charge == CHARGE_HEARD
                and fighter.clock < fighter.move.startup
                and not fight.hitstop
            ):
                audio.play("fireball_charge", self._pan(fighter.x))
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
        force = clamp(0.25 + event.damage / (2 * HEAVY_BLOW))
        for player, side in enumerate(self._players):
            strength = force / 2 if side == event.side else force
            self._context.devices.rumble(strength, event.move.hit_stop if event.move else 0, player)
