"""What happened in a frame, for effects and sound. `enemy` is an id."""

from dataclasses import dataclass

from .grid import Tile
from .level import Spawn
from .ruleset import Trigger
from .state import Attack, Gadget, MissionOutcome, Shell, Smoke


@dataclass(frozen=True, slots=True)
class Stepped:
    """The player took a step."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Fired:
    """The player shot. With no target `enemy` is 0, and `end` is where the shot stopped."""

    start: Tile
    end: Tile
    enemy: int
    blocked: bool  # by a shield
    tiles: tuple[Tile, ...] = ()  # that it covered


@dataclass(frozen=True, slots=True)
class ShellLanded:
    shell: Shell


@dataclass(frozen=True, slots=True)
class Triggered:
    trigger: Trigger
    tile: Tile


@dataclass(frozen=True, slots=True)
class Ricocheted:
    start: Tile
    end: Tile


@dataclass(frozen=True, slots=True)
class Guarded:
    """The enemy on `guard` took a wound that was meant for the one on `tile`."""

    tile: Tile
    guard: Tile


@dataclass(frozen=True, slots=True)
class Blinked:
    """A boss and its doubles are now on these tiles."""

    tiles: tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class Dashed:
    start: Tile
    end: Tile


@dataclass(frozen=True, slots=True)
class Shoved:
    """One for each enemy pushed; with nobody in reach, one whose `enemy` is 0."""

    enemy: int
    start: Tile
    end: Tile
    direction: Tile


@dataclass(frozen=True, slots=True)
class Stunned:
    enemy: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class SmokeThrown:
    smoke: Smoke


@dataclass(frozen=True, slots=True)
class GadgetPlaced:
    gadget: Gadget


@dataclass(frozen=True, slots=True)
class GadgetEnded:
    """It ran out, was destroyed or went off. Only a mine that went off has a `blast`."""

    gadget: Gadget
    blast: tuple[Tile, ...] = ()


@dataclass(frozen=True, slots=True)
class DecoyHit:
    tile: Tile


@dataclass(frozen=True, slots=True)
class CrateBroken:
    tile: Tile


@dataclass(frozen=True, slots=True)
class DoorMoved:
    tile: Tile
    shut: bool


@dataclass(frozen=True, slots=True)
class FriendlyHit:
    """An enemy's attack hit the squadmate on `tile`."""

    tile: Tile


@dataclass(frozen=True, slots=True)
class Recharged:
    """The player's dash, smoke or gadget is ready again."""


@dataclass(frozen=True, slots=True)
class EnemyHit:
    """It lost health and lives."""

    enemy: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class EnemyKilled:
    enemy: int
    kind: str
    tile: Tile
    fell: bool  # into the pit at `tile`


@dataclass(frozen=True, slots=True)
class SquadStepped:
    movers: int


@dataclass(frozen=True, slots=True)
class Bumped:
    """An enemy's step was cancelled."""

    enemy: int
    tile: Tile
    direction: Tile


@dataclass(frozen=True, slots=True)
class AttackMarked:
    attack: Attack


@dataclass(frozen=True, slots=True)
class AttackLanded:
    attack: Attack
    hit: bool


@dataclass(frozen=True, slots=True)
class Burned:
    """The player stepped into the flames that this attack left."""

    attack: Attack


@dataclass(frozen=True, slots=True)
class Crossfire:
    """These enemies have just caught the player between them."""

    enemies: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class PlayerHurt:
    tile: Tile
    source: Tile


@dataclass(frozen=True, slots=True)
class Leaderless:
    """The last captain fell."""


@dataclass(frozen=True, slots=True)
class WaveCalled:
    spawns: tuple[Spawn, ...]


@dataclass(frozen=True, slots=True)
class EnemyArrived:
    enemy: int
    tile: Tile


@dataclass(frozen=True, slots=True)
class CoreTaken:
    tile: Tile
    left: int


@dataclass(frozen=True, slots=True)
class Ended:
    outcome: MissionOutcome


Event = (
    Stepped
    | Fired
    | ShellLanded
    | Triggered
    | Ricocheted
    | Guarded
    | Blinked
    | Dashed
    | Shoved
    | Stunned
    | SmokeThrown
    | GadgetPlaced
    | GadgetEnded
    | DecoyHit
    | CrateBroken
    | DoorMoved
    | FriendlyHit
    | Recharged
    | EnemyHit
    | EnemyKilled
    | SquadStepped
    | Bumped
    | AttackMarked
    | AttackLanded
    | Burned
    | Crossfire
    | PlayerHurt
    | Leaderless
    | WaveCalled
    | EnemyArrived
    | CoreTaken
    | Ended
)
