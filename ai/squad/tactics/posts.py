"""Chooses where each NPC will wait for the charge: hidden tiles, spread round the targets.

It takes two searches an NPC, so it is a generator that pauses after each, to be spread over frames.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..grid import FAR, Cell, CellMask, CostField, Floats, Ints
from ..moves import Tile, as_tile, as_tiles
from ..npc import NpcId
from .cover import Cover

# What a post is worth, in steps of walking.
SPAN_WORTH = 0.7
"""For each degree that the posts span round the targets, up to WIDE_ENOUGH."""
WIDE_ENOUGH = 110.0
SPACING_WORTH = 0.1
"""For each degree to the nearest other post, up to ENOUGH_SPACING."""
ENOUGH_SPACING = 30.0
WALL_WORTH = 2.0
"""For a wall at its side: such cover outlasts a few steps by a target."""
SIDE_WORTH = 25.0
"""For an open way to a side of a target that no other post will fill."""
RUN_COST = 1.5
"""For each step of the charge, which is made under fire."""
LATE_COST = 8.0
"""For each step by which the NPC would miss the charge."""


@dataclass(frozen=True)
class Post:
    tile: Tile
    cell: Cell
    exit: Cell
    """The cell in sight that the charge begins with."""
    way: CostField
    """To the post, keeping out of sight where it can."""
    cost: int
    """Of that way, from where the NPC stood. It takes no more turns than this."""
    planned_for: tuple[Tile, ...]
    """Where the targets stood."""
    board: int
    """The checksum of the board that the way is known to suit."""

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "Post":
        post = cls(**plain)
        return replace(
            post, tile=as_tile(post.tile), planned_for=as_tiles(post.planned_for), way=np.array(post.way)
        )


def choose_posts(
    cover: Cover, askers: dict[NpcId, Cell], held: Sequence[Post], turns_left: int | None
) -> Generator[None, None, dict[NpcId, Post]]:
    """Posts for as many of the `askers` as there are posts besides those `held`."""

    def way_to(cell: Cell) -> CostField:
        return cover.board.search(cover.grid.mask([cell]), floor, slow=cover.visible)

    floor = cover.floor & ~cover.too_near
    posts, exits = _candidates(cover)
    for post in held:
        free = (posts != post.cell) & (exits != post.exit)
        posts, exits = posts[free], exits[free]
    if not len(posts):
        return {}

    costs = np.empty((len(askers), len(posts)))
    for row, start in zip(costs, askers.values(), strict=True):
        yield
        row[:] = way_to(start)[posts]
    if turns_left is not None:
        costs += LATE_COST * (costs - turns_left).clip(0) * (costs < FAR)

    chosen = yield from _spread(cover, posts, exits, costs, held)
    yield from _untangle(chosen, costs)

    given, starts = {}, list(askers.items())
    for asker, choice in chosen.items():
        yield
        (npc, start), cell = starts[asker], Cell(int(posts[choice]))
        way = way_to(cell)
        exit_, cost = Cell(int(exits[choice])), int(way[start])
        given[npc] = Post(cover.grid.tile(cell), cell, exit_, way, cost, cover.targets, cover.board.checksum)
    return given


def _candidates(cover: Cover) -> tuple[Ints, Ints]:
    """Pairs of a hidden cell and a next cell from which a cheapest way to a target stays in sight."""
    steps = cover.cost_to_target
    exits = np.flatnonzero((cover.open_cost == steps) & (steps < FAR) & (steps > 0))
    posts = cover.board.neighbours(exits)
    hidden = cover.board.floor[posts] & ~cover.in_sight[posts]
    return posts[hidden], exits[hidden.nonzero()[0]]


def _spread(
    cover: Cover, posts: Ints, exits: Ints, costs: Floats, held: Sequence[Post]
) -> Generator[None, None, dict[int, int]]:
    """Add the best post, for the asker nearest to it, until all have one. Gives candidates by asker."""
    bearings = _bearings(cover, posts)
    taken = _bearings(cover, np.array([post.cell for post in held], np.intp)).tolist()
    walled = ~cover.board.floor[posts[:, None] + cover.grid.offsets].all(axis=1)
    worth = WALL_WORTH * walled - RUN_COST * cover.cost_to_target[exits]
    sides = _open_sides(cover)
    for post in held:
        _fill_a_side(sides, post.exit)
    costs = costs.copy()
    chosen: dict[int, int] = {}
    while costs.min() < FAR:
        yield
        fills_a_side = np.any([side[exits] for side in sides], axis=0)
        total = worth + SIDE_WORTH * fills_a_side + _flanking_worth(bearings, taken) - costs.min(axis=0)
        best = int(total.argmax())
        _fill_a_side(sides, exits[best])
        asker = int(costs[:, best].argmin())
        chosen[asker] = best
        taken.append(bearings[best])
        costs[asker] = FAR
        costs[:, (posts == posts[best]) | (exits == exits[best])] = FAR
    return chosen


def _open_sides(cover: Cover) -> list[CellMask]:
    """For each tile next to a target, the cells that lead to it without leaving sight."""
    sides: list[CellMask] = []
    for cell in dict.fromkeys(cover.board.neighbours(np.array(cover.target_cells)).ravel().tolist()):
        if cover.floor[cell]:
            side = next((side for side in sides if side[cell]), None)
            if side is None:
                side = cover.board.search(cover.grid.mask([Cell(cell)]), cover.visible) < FAR
            sides.append(side)
    return sides


def _fill_a_side(sides: list[CellMask], exit_: Cell) -> None:
    for index, side in enumerate(sides):
        if side[exit_]:
            del sides[index]
            return


def _bearings(cover: Cover, cells: Ints) -> Floats:
    """Each from the target that it is nearest to."""
    rows, columns = np.divmod(cells, cover.grid.stride)
    row, column = np.divmod(cover.target_cells, cover.grid.stride)
    down, across = rows[:, None] - row, columns[:, None] - column
    nearest = np.arange(len(cells)), (down**2 + across**2).argmin(axis=1)
    return np.degrees(np.arctan2(down[nearest], across[nearest])) % 360  # type: ignore[no-any-return]


def _flanking_worth(bearings: Floats, taken: list[float]) -> Floats:
    if not taken:
        return np.zeros(len(bearings))
    edges = np.sort(taken)
    arcs = np.diff(edges, append=edges[0] + 360)
    arc = np.searchsorted(edges, bearings, side="right") - 1
    past = (bearings - edges[arc]) % 360
    short = arcs[arc] - past
    # The span is the circle less its widest empty arc, which only a post inside that arc can narrow.
    *_, second, widest = np.sort([0, *arcs])
    empty = np.where(arc % len(arcs) == arcs.argmax(), np.maximum(np.maximum(past, short), second), widest)
    spacing = np.minimum(np.minimum(past, short), ENOUGH_SPACING)
    return SPAN_WORTH * np.minimum(360 - empty, WIDE_ENOUGH) + SPACING_WORTH * spacing  # type: ignore[no-any-return]


def _untangle(chosen: dict[int, int], costs: Floats) -> Generator[None, None, None]:
    """Swap posts while that lowers the sum of squared costs, so that routes neither cross nor differ much."""
    askers = list(chosen)
    squares = costs[askers] ** 2
    picks = np.array(list(chosen.values()), np.intp)
    while len(picks):
        yield
        each = squares[:, picks]
        now = each.diagonal()
        gains = now[:, None] + now - each - each.T
        one, other = np.unravel_index(gains.argmax(), gains.shape)
        if gains[one, other] <= 0:
            break
        picks[[one, other]] = picks[[other, one]]
    chosen.update(zip(askers, picks.tolist(), strict=True))
