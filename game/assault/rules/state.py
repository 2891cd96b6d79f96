"""Everything that changes in a mission. Times named `..._at` and `..._until` are frame numbers."""

from collections.abc import Container
from dataclasses import dataclass, field, replace
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from .grid import Tile, within
from .inputs import Button
from .level import Level, Spawn
from .ruleset import EnemyClass, GadgetKind, Ruleset, Weapon


class MissionOutcome(StrEnum):
    WON = "won"
    LOST = "lost"


@dataclass(slots=True)
class Unit:
    """A unit is always on one tile. `came_from`, `moved_at` and `slide_frames` let a view slide it there."""

    tile: Tile
    came_from: Tile
    health: int
    facing: Tile = (0, 1)  # any offset, not only the four directions
    moved_at: int = 0
    slide_frames: int = 1

    def move(self, tile: Tile, frame: int, slide_frames: int) -> None:
        self.came_from, self.tile = self.tile, tile
        self.moved_at, self.slide_frames = frame, slide_frames


@dataclass(slots=True)
class PlayerUnit(Unit):
    target: int = 0  # the enemy that a shot would hit; 0 for none
    chosen: int = 0  # the enemy that the player picked, while it stays in sight
    busy_until: int = 0  # stepping, or rooted by a shot
    safe_until: int = 0
    fire_at: int = 0  # when each is next ready
    dash_at: int = 0
    shove_at: int = 0
    smoke_at: int = 0
    gadget_at: int = 0
    shots_spent: int = 0  # of the magazine, until `reloaded_at`
    reloaded_at: int = 0
    empowered: int = 0  # damage added to the next shot
    held: Button = Button.NONE
    newest: Button = Button.NONE  # of two held directions, the later one leads
    buffered: dict[Button, int] = field(default_factory=dict)  # early presses, and when each lapses

    def take(self, button: Button) -> bool:
        """Use up a buffered press, if there is one."""
        return self.buffered.pop(button, None) is not None


@dataclass(slots=True)
class Enemy(Unit):
    id: int = 0  # from 1, never reused
    kind: str = ""
    order: Tile | None = None  # the direction of its next step
    stunned_until: int = 0
    rooted_until: int = 0  # winding up
    attack_at: int = 0
    dents: int = 0  # shots that its shield has stopped
    unanswered: int = 0  # health lost since it last hid among its doubles


@dataclass(frozen=True, slots=True)
class Attack:
    """A marked attack. It hurts the player who is on one of `tiles` at `lands_at`."""

    owner: int  # 0 for a barrel
    weapon: Weapon
    origin: Tile
    aim: Tile
    tiles: tuple[Tile, ...]
    marked_at: int
    lands_at: int
    crossfire: bool = False


@dataclass(frozen=True, slots=True)
class Flames:
    """What an attack leaves on its tiles. They hurt the player who steps in, not one who stands there."""

    attack: Attack
    ends_at: int


@dataclass(frozen=True, slots=True)
class Smoke:
    centre: Tile
    tiles: tuple[Tile, ...]
    thrown_at: int
    clears_at: int


@dataclass(frozen=True, slots=True)
class Shell:
    """The player's, in the air."""

    origin: Tile
    aim: Tile
    tiles: tuple[Tile, ...]
    fired_at: int
    lands_at: int
    bonus: int  # damage


@dataclass(frozen=True, slots=True)
class Gadget:
    kind: GadgetKind
    tile: Tile
    thrown_from: Tile
    placed_at: int
    ends_at: int
    hits: int = 0  # that a decoy has taken
    spotted: bool = False  # the squad knows of this mine


@dataclass(frozen=True, slots=True)
class Door:
    tiles: tuple[Tile, ...]
    shut: bool = False
    until: int = 0  # when it opens again, or can next shut


@dataclass(slots=True)
class MissionStats:
    damage: int = 0
    kills: int = 0
    points: int = 0


@dataclass(slots=True)
class Mission:
    level: Level  # as it now stands: replaced when a door moves, or a crate or barrel goes
    drawn: Level  # as it began
    ruleset: Ruleset
    player: PlayerUnit
    visible: NDArray[np.bool_]  # [y, x]: in the player's sight. Replaced, never changed
    viewpoint: tuple[Tile, frozenset[Tile]] | None = None  # the tile and smoke that `visible` is for
    enemies: list[Enemy] = field(default_factory=list)  # the living, by id
    attacks: list[Attack] = field(default_factory=list)
    smokes: list[Smoke] = field(default_factory=list)
    cores: list[Tile] = field(default_factory=list)  # still to collect
    incoming: list[Spawn] = field(default_factory=list)  # the announced wave
    frame: int = 0
    frames_played: int = 0  # the same, but it stops when the mission ends
    last_id: int = 0
    waves_called: int = 0
    wave_at: int = 0  # when the last wave arrived, or the announced one will
    upload: int = 0  # frames spent by the relay
    lifting: int = 0  # frames spent on cores since the last was lifted
    leaderless: bool = False
    flames: tuple[Flames, ...] = ()
    shells: tuple[Shell, ...] = ()
    gadgets: tuple[Gadget, ...] = ()
    doors: tuple[Door, ...] = ()
    trigger_counts: dict[int, int] = field(default_factory=dict)  # by place in the ruleset's triggers
    outcome: MissionOutcome | None = None
    stats: MissionStats = field(default_factory=MissionStats)

    @property
    def turn_frame(self) -> int:
        """0 on the frame that takes the squad's orders; all step on the turn's last."""
        return self.frame % self.ruleset.squad.turn_frames

    @property
    def smoke(self) -> frozenset[Tile]:
        return frozenset(tile for smoke in self.smokes for tile in smoke.tiles)

    @property
    def burning(self) -> set[Tile]:
        return {tile for flames in self.flames for tile in flames.attack.tiles}

    def copy(self) -> "Mission":
        """It shares only what never changes."""
        return replace(
            self,
            player=replace(self.player, buffered=dict(self.player.buffered)),
            enemies=[replace(enemy) for enemy in self.enemies],
            attacks=list(self.attacks),
            smokes=list(self.smokes),
            cores=list(self.cores),
            incoming=list(self.incoming),
            trigger_counts=dict(self.trigger_counts),
            stats=replace(self.stats),
        )

    def sees(self, tile: Tile) -> bool:
        return bool(self.visible[tile[1], tile[0]])

    def placed(self, kind: GadgetKind) -> list[Gadget]:
        return [gadget for gadget in self.gadgets if gadget.kind is kind]

    def is_jammed(self, enemy: Enemy) -> bool:
        radius = self.ruleset.tools.jammer.radius
        return any(within(jammer.tile, enemy.tile, radius) for jammer in self.placed(GadgetKind.JAMMER))

    def lures(self) -> list[Tile]:
        """What the squad takes for the player: the player first, then each decoy that nobody stands on."""
        decoys = (decoy.tile for decoy in self.placed(GadgetKind.DECOY))
        return [self.player.tile, *filter(self.is_free, decoys)]

    def quarry(self, enemy: Enemy) -> Tile:
        """The lure that is the shortest walk from `enemy`. A decoy wins a tie."""
        if not self.gadgets or len(lures := self.lures()) == 1:
            return self.player.tile
        board = self.level.board
        return min(lures[::-1], key=lambda lure: board.cell_distances(lure)[board.grid.cell(enemy.tile)])

    def is_lured(self, enemy: Enemy) -> bool:
        return self.quarry(enemy) != self.player.tile

    def is_distracted(self, enemy: Enemy) -> bool:
        return bool(self.gadgets) and (self.is_jammed(enemy) or self.is_lured(enemy))

    def class_of(self, enemy: Enemy) -> EnemyClass:
        return self.ruleset.classes[enemy.kind]

    def enemy(self, id: int) -> Enemy | None:
        return next((enemy for enemy in self.enemies if enemy.id == id), None)

    def enemy_on(self, tile: Tile) -> Enemy | None:
        return next((enemy for enemy in self.enemies if enemy.tile == tile), None)

    def enemies_on(self, tiles: Container[Tile]) -> list[Enemy]:
        return [enemy for enemy in self.enemies if enemy.tile in tiles]

    def is_marked(self, tile: Tile) -> bool:
        """Whether an attack that has yet to land covers it."""
        return any(tile in attack.tiles for attack in self.attacks)

    def is_free(self, tile: Tile) -> bool:
        return tile in self.level.floor and tile != self.player.tile and not self.enemy_on(tile)
