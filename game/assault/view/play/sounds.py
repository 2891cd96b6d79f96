"""Plays the sound and the rumble of each event of the rules."""

from typing import NamedTuple

from game.assault.rules import events
from game.assault.rules.grid import Tile
from game.assault.rules.ruleset import GadgetKind, Pattern, Weapon
from game.assault.rules.state import Mission, MissionOutcome
from game.assault.simulation import MissionFrame
from game.assault.view.board.camera import BoardCamera
from game.engine.context import Context
from game.engine.graphics.easing import clamp
from game.engine.graphics.theme import WIDTH

MARKED = {Weapon.BLOW: "windup_blow", Weapon.SHOT: "windup_shot", Weapon.GRENADE: "grenade_throw"}
LANDED = {Weapon.BLOW: "blow", Weapon.SHOT: "enemy_shot", Weapon.GRENADE: "explosion"}
PLACED = {GadgetKind.DECOY: "decoy", GadgetKind.JAMMER: "jammer", GadgetKind.MINES: "mine"}
FIRED = {Pattern.SINGLE: "shot", Pattern.CONE: "scatter", Pattern.LINE: "rail", Pattern.LOB: "lob"}
RUMBLE = {  # strength, frames
    "scatter": (0.45, 6),
    "rail": (0.35, 8),
    "shell": (0.4, 9),
    "barrel": (0.7, 16),
    "mine_blast": (0.5, 10),
    "shot": (0.2, 4),
    "shove": (0.4, 6),
    "enemy_down": (0.35, 7),
    "captain_down": (0.8, 22),
    "explosion": (0.5, 12),
    "hurt": (0.9, 14),
    "player_down": (1.0, 34),
}


class SoundCue(NamedTuple):
    sound: str
    tile: Tile | None = None
    strength: float = 1.0


def play_sounds(context: Context, camera: BoardCamera, frame: MissionFrame, rumble: bool = False) -> None:
    """Each sound plays once a frame, however many things make it."""
    cues = {cue.sound: cue for event in frame.events if (cue := _cue(event, frame.state))}
    for sound, tile, strength in cues.values():
        pan = clamp(2 * camera.centre(tile)[0] / WIDTH - 1, -1, 1) if tile else 0.0
        context.audio.play(sound, pan, strength)
        if rumble and sound in RUMBLE:
            context.devices.rumble(*RUMBLE[sound])


def _cue(event: events.Event, mission: Mission) -> SoundCue | None:
    match event:
        case events.Stepped(tile):
            return SoundCue("footstep", tile)
        case events.Fired(start, _, _, blocked):
            return SoundCue("shield_hit" if blocked else FIRED[mission.ruleset.gun.pattern], start)
        case events.ShellLanded(shell):
            return SoundCue("shell", shell.aim)
        case events.Triggered(_, tile):
            return SoundCue("trigger", tile)
        case events.Guarded(_, guard):
            return SoundCue("guarded", guard)
        case events.Blinked(tiles):
            return SoundCue("blink", tiles[0])
        case events.EnemyArrived(id, tile) if (enemy := mission.enemy(id)) and mission.class_of(enemy).boss:
            return SoundCue("boss", tile)
        case events.Dashed(_, end):
            return SoundCue("dash", end)
        case events.Shoved(enemy, start):
            return SoundCue("shove", start, 1.0 if enemy else 0.4)
        case events.Stunned(_, tile):
            return SoundCue("stun", tile)
        case events.SmokeThrown(smoke):
            return SoundCue("smoke", smoke.centre)
        case events.GadgetPlaced(gadget):
            return SoundCue(PLACED[gadget.kind], gadget.tile)
        case events.GadgetEnded(gadget, blast):
            return SoundCue("mine_blast" if blast else "gadget_end", gadget.tile)
        case events.DecoyHit(tile):
            return SoundCue("decoy_hit", tile)
        case events.FriendlyHit(tile):
            return SoundCue("friendly_hit", tile)
        case events.CrateBroken(tile):
            return SoundCue("crate", tile)
        case events.DoorMoved(tile, shut):
            return SoundCue("door_shut" if shut else "door_open", tile)
        case events.Recharged():
            return SoundCue("ready")
        case events.EnemyHit(_, tile):
            return SoundCue("enemy_hit", tile)
        case events.EnemyKilled(_, kind, tile):
            return SoundCue("captain_down" if mission.ruleset.classes[kind].leads else "enemy_down", tile)
        case events.SquadStepped(movers) if movers:
            return SoundCue("squad_step", None, clamp(0.3 + movers / 10))
        case events.Bumped(_, tile):
            return SoundCue("bump", tile)
        case events.AttackMarked(attack):
            return SoundCue(MARKED[attack.weapon] if attack.owner else "fuse", attack.origin)
        case events.AttackLanded(attack):
            return SoundCue(LANDED[attack.weapon] if attack.owner else "barrel", attack.aim)
        case events.Burned():
            return SoundCue("burn", mission.player.tile)
        case events.PlayerHurt(tile):
            return SoundCue("hurt" if mission.player.health > 0 else "player_down", tile)
        case events.WaveCalled():
            return SoundCue("wave")
        case events.CoreTaken(tile):
            return SoundCue("pickup", tile)
        case events.Ended(outcome):
            return SoundCue("win" if outcome is MissionOutcome.WON else "lose")
    return None
