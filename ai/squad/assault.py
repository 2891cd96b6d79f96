"""The life of an assault: gather at posts, charge as one, and fall back if that fails."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

import numpy as np

from .grid import FAR, Bools, Floats
from .memory import Memory, Stage
from .moves import WAIT, Move
from .posts import Route, choose_routes
from .routing import Routing
from .situation import IS_WAIT
from .survey import Survey

STRAYED = 4
"""Tiles. Once the player is further than this from where a route was planned for, it is planned again."""
SLACK_TURNS = 4
"""How much longer than its longest route a gathering may take before it grows restless."""
ABSENCE = 3.0
"""The threat is 1 for each NPC in position, and this for each that is still on its way."""
ESCAPED_TURNS = 8
"""For how long the chargers may lose sight of the player before they regroup."""


@dataclass(frozen=True)
class Stakes:
    """The (n, 5) fields of a Situation that say what each move gains and risks."""

    progress: Floats
    exposed: Bools
    threat: Floats


def stakes(survey: Survey, routing: Routing) -> Stakes:
    """Only leaving cover is fined: a route has weighed its own dangers, and a charger is past caring."""
    breaks_cover = np.zeros(survey.cells.shape, bool)
    breaks_cover[list(routing.exits), list(routing.exits.values())] = True
    at_risk = survey.seen & (breaks_cover | ~(routing.on_route | survey.seen[:, WAIT:]))
    at_risk[routing.chargers] = False
    exposed = breaks_cover & survey.seen
    exposed[routing.chargers] = survey.seen[routing.chargers]
    in_position = len(routing.exits) + int(np.count_nonzero(exposed[:, WAIT]))
    threat = max(in_position + ABSENCE * (routing.expected - len(routing.exits)), 1.0)
    return Stakes(np.where(routing.on_route, 1.0, IS_WAIT - 1.0), exposed, np.where(at_risk, threat, 0.0))


def advance(memory: Memory, survey: Survey, routing: Routing, moves: Sequence[Move]) -> list[int]:
    """Note what the squad did. Returns the ids of those who broke cover."""
    ids = survey.ids
    leavers = [ids[index] for index, move in sorted(routing.exits.items()) if moves[index] == move]
    gatherers = [ids[index] for index in routing.travellers + routing.stayers]
    if leavers:
        # Half of the squad carries the rest with it. Fewer go alone.
        going = gatherers if 2 * len(leavers) >= routing.expected else leavers
        memory.send_in(going)
        memory.set_out = len(memory.charging)
    if leavers or not gatherers:
        memory.restless, memory.due = 0, None
    elif _stood_still(memory, survey, routing, moves):
        memory.restless += 1

    if routing.arrived:
        memory.set_out = 0
    in_touch = leavers or not routing.chargers or any(survey.is_seen[index] for index in routing.chargers)
    memory.unseen_turns = 0 if in_touch else memory.unseen_turns + 1
    halved = memory.set_out > 0 and 2 * len(memory.charging) <= memory.set_out
    spoiled = halved and len(memory.charging) + len(gatherers) > 1
    if spoiled or memory.unseen_turns >= ESCAPED_TURNS:
        memory.regroup()
    return leavers


def stages(survey: Survey, routing: Routing, charging: frozenset[int], moves: Sequence[Move]) -> list[Stage]:
    def stage(index: int) -> Stage:
        if survey.npcs[index].role.lurks:
            return Stage.LURKING
        if survey.ids[index] in charging:
            return Stage.CHARGING
        waiting = index not in routing.travellers and moves[index] is Move.WAIT
        return Stage.POSTED if waiting and not survey.seen[index, WAIT] else Stage.MOVING

    return [stage(index) for index in range(survey.size)]


def hand_out_posts(memory: Memory, survey: Survey) -> Generator[None, None, None]:
    """Find posts for gatherers who have had none, and for those whose post failed before they reached it."""
    askers = [
        index
        for index, npc in enumerate(survey.npcs)
        if not (
            npc.role.lurks
            or survey.steps[index] == FAR
            or npc.id in memory.charging
            or npc.id in memory.placed
        )
        and not _holds_good(memory.routes.get(npc.id), survey)
    ]
    if not askers:
        return
    asking = {survey.ids[index]: index for index in askers}
    held = [route for npc, route in memory.routes.items() if npc not in asking]
    newcomers = memory.due is None or not asking.keys() <= memory.routes.keys()
    turns_left = None if newcomers or memory.due is None else max(memory.due - memory.turn, SLACK_TURNS)
    routes = yield from choose_routes(survey, askers, held, turns_left)

    for npc in asking.keys() - memory.charging - memory.placed:
        if npc in routes:
            memory.routes[npc] = routes[npc]
        else:
            memory.do_without_post(npc)
    if newcomers and (memory.due is None or memory.turn < memory.due):
        longest = max((route.cost for route in routes.values()), default=0)
        memory.due = max(memory.due or 0, memory.turn + longest + SLACK_TURNS)


def _holds_good(route: Route | None, survey: Survey) -> bool:
    if route is None or survey.in_sight[route.post]:
        return False
    (x, y), (old_x, old_y) = survey.player, route.planned_for
    return abs(x - old_x) + abs(y - old_y) <= STRAYED


def _stood_still(memory: Memory, survey: Survey, routing: Routing, moves: Sequence[Move]) -> bool:
    if memory.due is not None and memory.turn >= memory.due:
        return True
    awaits_post = any(survey.ids[index] not in memory.placed for index in routing.stayers)
    return not awaits_post and not any(routing.on_route[index, moves[index]] for index in routing.travellers)
