"""Routes for those who are making for cover, or waiting in it."""

from collections.abc import Iterable, Mapping

import numpy as np

from ..grid import FAR, Cell, CellMask
from ..moves import WAIT
from ..npc import Index, Reach
from .posts import Post
from .steering import Steering

Exits = dict[Index, int]
"""The move by which each NPC that is ready would break cover."""


def claim_exits(steering: Steering, hidden: list[Index], posts: Mapping[Index, Post]) -> Exits:
    """Give each an exit to itself: first those who still have their planned one, then those with fewest."""
    if not hidden:
        return {}
    cover, neighbours = steering.cover, steering.neighbours[hidden]
    steps = np.where(cover.in_sight[neighbours], cover.cost_to_target[neighbours], FAR).tolist()
    ways_out = [move for move in range(cover.grid.moves) if move != WAIT]
    wishes = []
    for npc, cells, runs in zip(hidden, neighbours.tolist(), steps, strict=True):
        planned = posts[npc].exit if npc in posts else None
        if options := [(cells[m] != planned, runs[m], m, cells[m]) for m in ways_out if runs[m] < FAR]:
            options.sort()
            wishes.append((options[0][0], len(options), npc, options))
    exits: Exits = {}
    claimed: set[Cell] = set()
    for _, _, npc, options in sorted(wishes):
        for _, _, move, cell in options:
            if cell not in claimed:
                claimed.add(cell)
                exits[npc] = move
                break
    return exits


def seek_post(steering: Steering, seekers: list[Index], exits: Exits, taken: Iterable[Post]) -> list[Index]:
    """Send them to the nearest cover that has an exit to spare. Returns those who can reach none."""
    if not seekers or steering.late:
        return []
    cover, grid, ready = steering.cover, steering.cover.grid, list(exits)
    free_exits = cover.visible & ~grid.mask(steering.neighbours[ready, list(exits.values())])
    free_cover = cover.hidden & ~steering.cells_of(ready)
    for post in taken:
        free_exits[post.exit] = free_cover[post.cell] = False
    by_an_exit = grid.beside(free_exits, 1) | grid.beside(free_exits, grid.stride)
    return _sneak(steering, seekers, free_cover & by_an_exit)


def queue_in_cover(steering: Steering, npcs: list[Index]) -> list[Index]:
    """With no post to be had, hide, and close up behind the rest. Returns those who have nowhere to hide."""
    cover = steering.cover
    hidden = [npc for npc in npcs if not steering.is_seen[npc]]
    steering.follow(hidden, np.where(cover.in_sight, FAR, cover.cost_to_target))
    in_the_open = _sneak(steering, [npc for npc in npcs if steering.is_seen[npc]], cover.hidden)
    return [] if steering.late else in_the_open


def lurk(steering: Steering, lurkers: list[Index], reach: Reach) -> None:
    """Hide within reach if that can be done, and out of others' way if that can."""
    cover = steering.cover
    roomy = cover.hidden & ~cover.board.narrow
    for goals in (roomy & cover.within(reach), roomy, cover.hidden):
        if lurkers:
            lurkers = steering.lead(steering.not_yet_in(goals, lurkers), goals, cover.floor, cover.visible)


def _sneak(steering: Steering, npcs: list[Index], goals: CellMask) -> list[Index]:
    cover = steering.cover
    return steering.lead(npcs, goals, cover.floor & ~cover.too_near, slow=cover.visible)
