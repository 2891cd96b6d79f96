"""One way of playing at three skills. A bot knows its own state at once, and sees the squad late."""

from bisect import bisect_left
from collections import deque
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.assault.rules.ruleset import Weapon

from ...rules.grid import Tile, within
from ...rules.inputs import STEPS, Button, Controls
from ...rules.player import dash_end
from ...rules.shooting import shield_before, targets
from ...rules.state import Attack, Mission
from .gear import keep_range, priority, roomiest, use_upgrades
from .navigation import nearest, objective_tile, open_steps, towards
from .tools import ambush_tile, by_tools, use_tools


@dataclass(frozen=True)
class Skill:
    reaction_frames: int
    lapse_frames: (
        int  # the mean of a random extra delay in noticing each mark: people's times have a long tail
    )
    trigger_frames: int  # the most that it dawdles after its gun is ready
    patience_frames: int  # with nothing to shoot at, before it goes hunting
    tools: Button
    picks_targets: bool


SKILLS = {
    "novice": Skill(21, 12, 30, 420, Button.SHOVE, picks_targets=False),
    "regular": Skill(17, 8, 14, 360, Button.SHOVE | Button.DASH, picks_targets=True),
    "veteran": Skill(13, 4, 4, 300, Button.SHOVE | Button.DASH | Button.SMOKE, picks_targets=True),
}
SMOKE_AGAINST = 2  # gunners in sight


class SeenAttack(NamedTuple):
    owner: int
    weapon: Weapon
    origin: Tile
    tiles: tuple[Tile, ...]
    lands_at: int
    burns_until: int


class DelayedMissionView(NamedTuple):
    enemies: list[Tile]
    shootable: list[int]  # ids, the best first
    gunners: int
    marks: list[SeenAttack]


class SkilledBot:
    def __init__(self, skill: Skill, chance: Random) -> None:
        self._skill = skill
        self._chance = chance
        self._views = deque([DelayedMissionView([], [], 0, [])], maxlen=skill.reaction_frames + 1)
        self._lapses: dict[tuple[int, int], float] = {}
        self._trigger_delay = 0
        self._last_target_at = 0

    def act(self, mission: Mission) -> Controls:
        self._views.append(self._view(mission))
        seen = self._views[0]
        marks = [mark for mark in seen.marks if mark.lands_at >= mission.frame]
        marked = {tile for mark in marks for tile in mark.tiles}
        if seen.shootable:
            self._last_target_at = mission.frame
        is_threatened = mission.player.tile in marked
        marked.update(tile for mark in seen.marks if mark.burns_until >= mission.frame for tile in mark.tiles)
        if is_threatened:
            buttons = self._escape(mission, seen, marks, marked)
        else:
            buttons = use_upgrades(mission, self._skill.tools, seen.enemies, marked)
            buttons = buttons or use_tools(mission, seen.enemies, marked, bool(seen.shootable))
            buttons = buttons or self._fight(mission, seen) or self._walk(mission, seen, marked)
        aim = seen.shootable[0] if seen.shootable and self._skill.picks_targets else 0
        # A button that is still down must come up before it can be pressed again.
        return Controls(buttons & ~(mission.player.held & self._skill.tools), aim)

    def _view(self, mission: Mission) -> DelayedMissionView:
        in_sight = targets(mission)
        gunners = sum(mission.class_of(enemy).weapon is Weapon.SHOT for enemy in in_sight)
        unshielded = bisect_left(in_sight, True, key=lambda enemy: bool(shield_before(mission, enemy)))
        in_sight = in_sight[:unshielded] or in_sight
        in_sight.sort(key=lambda enemy: priority(mission, enemy))
        in_sight = by_tools(mission, in_sight)
        marks = [
            _seen(mission, attack)
            for attack in (*mission.attacks, *(flames.attack for flames in mission.flames))
            if mission.frame - attack.marked_at >= self._lapse((attack.owner, attack.marked_at))
        ]
        return DelayedMissionView(
            [enemy.tile for enemy in mission.enemies], [enemy.id for enemy in in_sight], gunners, marks
        )

    def _lapse(self, attack: tuple[int, int]) -> float:
        if attack not in self._lapses:
            self._lapses[attack] = self._chance.expovariate(1 / self._skill.lapse_frames)
        return self._lapses[attack]

    def _ready(self, mission: Mission, tool: Button, ready_at: int) -> bool:
        return tool in self._skill.tools and mission.frame >= ready_at

    def _escape(
        self, mission: Mission, seen: DelayedMissionView, marks: list[SeenAttack], marked: set[Tile]
    ) -> Button:
        player = mission.player
        on_me = [mark for mark in marks if player.tile in mark.tiles]
        if all(mark.weapon is Weapon.BLOW for mark in on_me) and self._ready(
            mission, Button.SHOVE, player.shove_at
        ):
            return Button.SHOVE
        steps = open_steps(mission, marked)
        if steps and player.busy_until <= min(mark.lands_at for mark in on_me):
            return roomiest(steps, seen.enemies) if mission.frame >= player.busy_until else Button.NONE
        if self._ready(mission, Button.DASH, player.dash_at):
            ends = {
                button: end for button, direction in STEPS.items() if (end := dash_end(mission, direction))
            }
            if ends := {button: end for button, end in ends.items() if end not in marked} or ends:
                return roomiest(ends, seen.enemies) | Button.DASH
        steps = steps or open_steps(mission)
        return roomiest(steps, seen.enemies) if steps and mission.frame >= player.busy_until else Button.NONE

    def _fight(self, mission: Mission, seen: DelayedMissionView) -> Button:
        player = mission.player
        if (
            seen.gunners >= SMOKE_AGAINST
            and _crowd(mission, seen)
            and self._ready(mission, Button.SMOKE, player.smoke_at)
        ):
            return Button.SMOKE
        if seen.shootable and mission.frame >= player.fire_at + self._trigger_delay:
            self._trigger_delay = self._chance.randint(0, self._skill.trigger_frames)
            return Button.FIRE
        return Button.NONE

    def _walk(self, mission: Mission, seen: DelayedMissionView, marked: set[Tile]) -> Button:
        if mission.frame < mission.player.busy_until:
            return Button.NONE
        goal = objective_tile(mission)
        if _crowd(mission, seen) and self._skill.picks_targets:
            steps = open_steps(mission, marked)
            return roomiest(steps, seen.enemies) if steps else Button.NONE
        if step := keep_range(mission, seen.enemies, marked, goal is None and not seen.shootable):
            return step
        if seen.shootable:
            return Button.NONE
        if goal is None and mission.frame - self._last_target_at > self._skill.patience_frames:
            goal = nearest(mission, seen.enemies)
        return towards(mission, goal or ambush_tile(mission), marked)


def _seen(mission: Mission, attack: Attack) -> SeenAttack:
    burns_until = attack.lands_at + mission.ruleset.weapons[attack.weapon].burn_frames
    return SeenAttack(attack.owner, attack.weapon, attack.origin, attack.tiles, attack.lands_at, burns_until)


def _crowd(mission: Mission, seen: DelayedMissionView) -> bool:
    """Are two or more about to reach the player?"""
    return sum(within(tile, mission.player.tile, 2) for tile in seen.enemies) >= 2
