"""What each event of the rules sounds like, and how it feels in a pad."""

from collections.abc import Iterable
from typing import NamedTuple

from game.assault.rules import events
from game.assault.rules.book import Weapon
from game.assault.rules.grid import Tile
from game.assault.rules.state import Mission, Outcome
from game.shell.context import Context
from game.shell.easing import clamp
from game.shell.theme import WIDTH

from ..board.camera import Camera

MARKED = {Weapon.BLOW: "windup_blow", Weapon.SHOT: "windup_shot", Weapon.GRENADE: "grenade_throw"}
LANDED = {Weapon.BLOW: "blow", Weapon.SHOT: "enemy_shot", Weapon.GRENADE: "explosion"}
RUMBLE = {  # strength, frames
    "shot": (0.2, 4),
    "shove": (0.4, 6),
    "enemy_down": (0.35, 7),
    "captain_down": (0.8, 22),
    "explosion": (0.5, 12),
    "hurt": (0.9, 14),
    "player_down": (1.0, 34),
}


class Cue(NamedTuple):
    sound: str
    tile: Tile | None = None
    strength: float = 1.0


def sound_events(
    context: Context, camera: Camera, mission: Mission, happened: Iterable[events.Event], rumble: bool
) -> None:
    """Each sound plays once a frame, however many things make it."""
    cues = {cue.sound: cue for event in happened if (cue := _cue(event, mission))}
    for sound, tile, strength in cues.values():
        pan = clamp(2 * camera.centre(tile)[0] / WIDTH - 1, -1, 1) if tile else 0.0
        context.audio.play(sound, pan, strength)
        if rumble and sound in RUMBLE:
            context.devices.rumble(*RUMBLE[sound])


def _cue(event: events.Event, mission: Mission) -> Cue | None:
    match event:
        case events.Stepped(tile):
            return Cue("footstep", tile)
        case events.Fired(start, _, _, blocked):
            return Cue("shield_hit" if blocked else "shot", start)
        case events.Dashed(_, end):
            return Cue("dash", end)
        case events.Shoved(enemy, start):
            return Cue("shove", start, 1.0 if enemy else 0.4)
        case events.Stunned(_, tile):
            return Cue("stun", tile)
        case events.SmokeThrown(smoke):
            return Cue("smoke", smoke.centre)
        case events.EnemyHit(_, tile):
            return Cue("enemy_hit", tile)
        case events.EnemyKilled(_, kind, tile):
            return Cue("captain_down" if mission.book.classes[kind].leads else "enemy_down", tile)
        case events.SquadStepped(movers) if movers:
            return Cue("squad_step", None, clamp(0.3 + movers / 10))
        case events.Bumped(_, tile):
            return Cue("bump", tile)
        case events.AttackMarked(attack):
            return Cue(MARKED[attack.weapon], attack.origin)
        case events.AttackLanded(attack):
            return Cue(LANDED[attack.weapon], attack.aim)
        case events.PlayerHurt(tile):
            return Cue("hurt" if mission.player.health > 0 else "player_down", tile)
        case events.WaveCalled():
            return Cue("wave")
        case events.CoreTaken(tile):
            return Cue("pickup", tile)
        case events.Ended(outcome):
            return Cue("win" if outcome is Outcome.WON else "lose")
    return None
