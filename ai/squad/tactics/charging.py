"""Routes for those who have broken cover: in the open, to a free tile within reach."""

from typing import NamedTuple

from ..grid import CellMask
from ..npc import Index, Reach
from .steering import Steering


class Range(NamedTuple):
    steps: Reach
    along_sight: bool


def charge(steering: Steering, by_reach: dict[Range, list[Index]], lurkers: list[Index]) -> bool:
    """Steer the chargers. True if one of them is already within its reach."""
    cover, here = steering.cover, steering.positions.here
    goals = {reach: cover.visible & cover.within(*reach) for reach in by_reach}
    for reach in goals:
        if reach.steps[1] > 1:  # one who stops short must not plug a doorway that leads to the target
            goals[reach] &= ~cover.board.narrow | (cover.steps_to_target > reach.steps[1])
    seekers = {reach: steering.not_yet_in(goals[reach], chargers) for reach, chargers in by_reach.items()}
    # Those who stop further off go first, and can then be pushed on by those who must get past.
    in_the_way = set(lurkers)
    for reach in sorted(by_reach, key=lambda reach: -reach.steps[1]):
        holders = in_the_way | set(by_reach[reach]).difference(seekers[reach])
        lost = _close_in(steering, seekers[reach], holders, goals[reach])
        if lost:
            near_enough = cover.visible & cover.within((1, reach.steps[1]), reach.along_sight)
            _queue(steering, [npc for npc in lost if not near_enough[here[npc]]])
        in_the_way.update(by_reach[reach])
    return seekers != by_reach


def _close_in(steering: Steering, seekers: list[Index], holders: set[Index], goals: CellMask) -> list[Index]:
    """Returns those who are left without a goal."""
    if not seekers or steering.late or not (free := goals & ~steering.cells_of(steering.still)).any():
        return seekers
    # One that has just made room does not step back, even if the next is slow to follow.
    grid, positions = steering.cover.grid, steering.positions
    came_from = positions.here - grid.offsets[positions.last_moves]
    left_a_goal = free[came_from].tolist()
    if vacated := [npc for npc in seekers if left_a_goal[npc]]:
        no_further = _fill(steering, vacated, holders, free & ~grid.mask(came_from[vacated]))
        seekers = [npc for npc in seekers if npc not in vacated] + no_further
    return _fill(steering, seekers, holders, free)


def _fill(steering: Steering, seekers: list[Index], holders: set[Index], free: CellMask) -> list[Index]:
    """Go in the open if that is a way. Nobody goes back into hiding for a goal that others will fill."""
    cover = steering.cover
    seen = [npc for npc in seekers if steering.is_seen[npc]]
    lost = steering.push_through(steering.lead(seen, free, cover.visible), holders, free, cover.visible)
    spare = lost if lost and len(seen) - len(lost) >= free.sum() else []
    hiding = [npc for npc in seekers if not steering.is_seen[npc]] + ([] if spare else lost)
    lost = steering.lead(hiding, free, cover.floor, slow=cover.hidden)
    return spare + steering.push_through(lost, holders, free, cover.floor)


def _queue(steering: Steering, chargers: list[Index]) -> None:
    """Press on towards a target, in the open if that is a way."""
    if chargers and not steering.late:
        chargers = steering.follow(chargers, steering.cover.open_cost)
    steering.follow(chargers, steering.cover.cost_to_target)
