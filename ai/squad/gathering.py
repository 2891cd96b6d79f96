"""The ways of those who are making for cover, or waiting in it. NPCs go by index."""

import numpy as np

from .grid import FAR, SIGNPOSTED
from .memory import Memory
from .moves import WAIT
from .posts import Route
from .ways import Ways


def travel(ways: Ways, memory: Memory, travellers: dict[int, Route], gatherers: set[int]) -> bool:
    """Follow each route. True if any changed hands or was given up.

    One whose way is barred by another gatherer trades posts with it. One that is stuck otherwise gives up.
    """
    survey, ids = ways.survey, ways.survey.ids
    follow_routes(ways, travellers)
    unbarred = (ways.onward & (survey.occupant < 0)).any(axis=1).ravel().tolist()
    barred = [npc for npc in travellers if not unbarred[npc] and not survey.npcs[npc].stunned]
    if not barred:
        return False
    in_the_way, still = np.where(ways.onward, survey.occupant, -1).tolist(), ways.still.tolist()
    changed: set[int] = set()
    for npc in barred:
        if npc in changed:
            continue
        ahead = {other for other in in_the_way[npc] if other >= 0}
        for other in (gatherers & ahead) - changed:
            if ids[other] in memory.placed or npc in in_the_way[other]:
                memory.trade(ids[npc], ids[other])
                changed |= {npc, other}
                break
        else:
            if gatherers.isdisjoint(ahead) and still[npc] and all(still[other] for other in ahead):
                memory.do_without_post(ids[npc])
                changed.add(npc)
    if changed:
        ways.onward[list(changed)] = False
        routes = {npc: memory.route_ahead(ids[npc]) for npc in changed}
        follow_routes(ways, {npc: route for npc, route in routes.items() if route})
    return bool(changed)


def follow_routes(ways: Ways, routes: dict[int, Route]) -> None:
    cell_of = ways.survey.cell_of
    ways.onward[list(routes)] = SIGNPOSTED[[route.signposts[cell_of[npc]] for npc, route in routes.items()]]


def claim_exits(ways: Ways, memory: Memory, hidden: list[int]) -> dict[int, int]:
    """For each that can have one to itself, the move that breaks cover.

    Those who still have their planned exit choose first, then those with the fewest to choose from.
    """
    if not hidden:
        return {}
    survey = ways.survey
    neighbours = survey.neighbours[hidden]
    steps = np.where(survey.in_sight[neighbours], survey.steps_to_player[neighbours], FAR).tolist()
    wishes = []
    for npc, cells, runs in zip(hidden, neighbours.tolist(), steps, strict=True):
        route = memory.routes.get(survey.ids[npc])
        planned = route.exit if route else None
        if options := [(cells[m] != planned, runs[m], m, cells[m]) for m in range(WAIT) if runs[m] < FAR]:
            options.sort()
            wishes.append((options[0][0], len(options), npc, options))
    exits: dict[int, int] = {}
    claimed: set[int] = set()
    for _, _, npc, options in sorted(wishes):
        for _, _, move, cell in options:
            if cell not in claimed:
                claimed.add(cell)
                exits[npc] = move
                break
    return exits


def seek_post(ways: Ways, seekers: list[int], exits: dict[int, int], routes: list[Route]) -> list[int]:
    """Send them to the nearest cover that has an exit to spare. Returns those who can reach none."""
    if not seekers or ways.late:
        return []
    survey, grid = ways.survey, ways.survey.grid
    ready = list(exits)
    used_exits = [*survey.neighbours[ready, list(exits.values())].tolist(), *(route.exit for route in routes)]
    used_posts = [*survey.here[ready].tolist(), *(route.post for route in routes)]
    posts = (
        grid.around(survey.visible & ~grid.bits_of(used_exits)) & survey.hidden & ~grid.bits_of(used_posts)
    )
    return sneak(ways, seekers, posts)


def queue_in_cover(ways: Ways, npcs: list[int]) -> list[int]:
    """With no post to be had, hide, and close up behind the rest. Returns those who have nowhere to hide."""
    survey = ways.survey
    ways.follow(
        [npc for npc in npcs if not survey.is_seen[npc]],
        np.where(survey.in_sight, FAR, survey.steps_to_player),
    )
    in_the_open = sneak(ways, [npc for npc in npcs if survey.is_seen[npc]], survey.hidden)
    return [] if ways.late else in_the_open


def lurk(ways: Ways, lurkers: list[int], reach: tuple[int, int]) -> None:
    """Hide within reach if that can be done, and out of others' way if that can."""
    survey = ways.survey
    roomy = survey.hidden & ~survey.board.narrow_bits
    for cover in (roomy & survey.within(*reach), roomy, survey.hidden):
        if lurkers:
            lurkers = ways.lead(ways.not_yet_in(cover, lurkers), cover, slow=survey.visible)


def sneak(ways: Ways, seekers: list[int], goals: int) -> list[int]:
    return ways.lead(seekers, goals, slow=ways.survey.visible, barred=ways.survey.too_near)
