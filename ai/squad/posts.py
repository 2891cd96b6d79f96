"""Chooses where each NPC will wait for the charge: hidden tiles, spread round the player.

It takes two searches an NPC, so it is a generator that pauses after each, to be spread over frames.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

import numpy as np

from .grid import FAR, Bools, Floats, Ints
from .moves import WAIT, Tile
from .survey import Survey

# What a post is worth, in steps of walking.
SPAN_WORTH = 0.7
"""For each degree that the posts span round the player, up to WIDE_ENOUGH."""
WIDE_ENOUGH = 110.0
ELBOW_WORTH = 0.1
"""For each degree to the nearest other post, up to ELBOW_ROOM."""
ELBOW_ROOM = 30.0
WALL_WORTH = 2.0
"""For a wall at its side: such cover outlasts a few steps by the player."""
SIDE_WORTH = 25.0
"""For an open way to a side of the player that no other post will fill."""
RUN_COST = 1.5
"""For each step of the charge, which is made under fire."""
LATE_COST = 8.0
"""For each step by which the NPC would miss the charge."""


@dataclass(frozen=True)
class Route:
    post: int
    exit: int
    """The cell in sight that the charge begins with."""
    signposts: bytes
    """From every cell to the post, by a way that keeps out of sight where it can."""
    cost: int
    """Of that way, from where the NPC stood. It takes no more turns than this."""
    planned_for: Tile
    """Where the player stood."""


def choose_routes(
    survey: Survey, askers: list[int], held: Sequence[Route], turns_left: int | None
) -> Generator[None, None, dict[int, Route]]:
    """Routes by NPC id, for as many of the `askers` (indices) as there are posts besides those `held`."""
    grid, starts = survey.grid, survey.here[askers]
    floor = survey.floor & ~survey.too_near
    posts, exits = _candidates(survey)
    for route in held:
        free = (posts != route.post) & (exits != route.exit)
        posts, exits = posts[free], exits[free]
    if not len(posts):
        return {}

    costs = np.empty((len(askers), len(posts)))
    for row, start in zip(costs, starts.tolist(), strict=True):
        yield
        row[:] = grid.flood(1 << start, floor, survey.visible)[posts]
    if turns_left is not None:
        costs += LATE_COST * (costs - turns_left).clip(0) * (costs < FAR)

    chosen = yield from _spread(survey, posts, exits, costs, held)
    yield from _untangle(chosen, costs)

    routes = {}
    for asker, choice in chosen.items():
        yield
        post, exit_ = int(posts[choice]), int(exits[choice])
        to_post = grid.flood(1 << post, floor, survey.visible)
        routes[survey.ids[askers[asker]]] = Route(
            post, exit_, grid.signposts(to_post), int(to_post[starts[asker]]), survey.player
        )
    return routes


def _candidates(survey: Survey) -> tuple[Ints, Ints]:
    """Pairs of a hidden cell and a next cell from which a shortest way to the player stays in sight."""
    steps = survey.steps_to_player
    exits = np.flatnonzero((survey.open_steps == steps) & (steps < FAR) & (steps > 0))
    posts = exits[:, None] + np.array(survey.grid.offsets[:WAIT])
    hidden = survey.board.floor[posts] & ~survey.in_sight[posts]
    return posts[hidden], exits[hidden.nonzero()[0]]


def _spread(
    survey: Survey, posts: Ints, exits: Ints, costs: Floats, held: Sequence[Route]
) -> Generator[None, None, dict[int, int]]:
    """Add the best post, for the asker nearest to it, until all have one. Gives candidates by asker."""
    bearings = _bearings(survey, posts)
    taken = _bearings(survey, np.array([route.post for route in held], np.intp)).tolist()
    walled = ~survey.board.floor[posts[:, None] + np.array(survey.grid.offsets)].all(axis=1)
    worth = WALL_WORTH * walled - RUN_COST * survey.steps_to_player[exits]
    sides = _open_sides(survey)
    for route in held:
        _fill_a_side(sides, route.exit)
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


def _open_sides(survey: Survey) -> list[Bools]:
    """For each tile next to the player, the cells that lead to it without leaving sight."""
    cells = [survey.player_cell + offset for offset in survey.grid.offsets[:WAIT]]
    return [survey.grid.flood(1 << cell, survey.visible) < FAR for cell in cells if survey.board.floor[cell]]


def _fill_a_side(sides: list[Bools], exit_: int) -> None:
    for index, side in enumerate(sides):
        if side[exit_]:
            del sides[index]
            return


def _bearings(survey: Survey, cells: Ints) -> Floats:
    rows, columns = np.divmod(cells, survey.grid.stride)
    row, column = divmod(survey.player_cell, survey.grid.stride)
    return np.degrees(np.arctan2(rows - row, columns - column)) % 360  # type: ignore[no-any-return]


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
    elbow = np.minimum(np.minimum(past, short), ELBOW_ROOM)
    return SPAN_WORTH * np.minimum(360 - empty, WIDE_ENOUGH) + ELBOW_WORTH * elbow  # type: ignore[no-any-return]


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
