"""Which steps take each NPC on its way this turn. The equilibrium then decides who takes which, and when."""

from collections import defaultdict
from dataclasses import dataclass

from . import gathering
from .charging import charge
from .grid import FAR, Bools
from .memory import Memory
from .posts import Route
from .survey import CORNERED, Survey
from .ways import Ways


@dataclass(frozen=True)
class Routing:
    """NPCs go by index. One that cannot reach the player is in no group, and stays where it is."""

    on_route: Bools
    """(n, 5)"""
    chargers: list[int]
    travellers: list[int]
    """On the way to a post of their own."""
    stayers: list[int]
    """The other gatherers: at a post, making for the nearest cover, or still to be given a route."""
    exits: dict[int, int]
    """For those who are ready, the move that breaks cover."""
    expected: int
    """How many the gathering can hope to break cover with."""
    arrived: bool
    """Some charger is within its reach of the player."""


def route(ways: Ways, memory: Memory) -> Routing:
    """Notes in `memory` who has reached a post, traded one or been cornered."""
    survey, ids = ways.survey, ways.survey.ids
    lurkers, chargers, gatherers = _muster(survey, memory)

    travellers = _travellers(survey, memory, gatherers)
    if travellers and gathering.travel(ways, memory, travellers, set(gatherers)):
        travellers = _travellers(survey, memory, gatherers)
    stayers = [npc for npc in gatherers if npc not in travellers]

    # One whose post is still being chosen stays where it is, if that is hidden.
    hidden = [npc for npc in stayers if not survey.is_seen[npc] and ids[npc] in memory.placed]
    exits = gathering.claim_exits(ways, memory, hidden)
    seekers = [npc for npc in hidden if npc not in exits] + [npc for npc in stayers if survey.is_seen[npc]]
    postless = gathering.seek_post(ways, seekers, exits, list(travellers.values()))
    expected = len(gatherers) - len(postless)
    # With nobody to wait for, or nowhere to do it, there is only the charge.
    if postless and (rash := gathering.queue_in_cover(ways, postless) if expected else postless):
        memory.send_in([ids[npc] for npc in rash])
        chargers += rash
        stayers = [npc for npc in stayers if npc not in rash]

    for reach, group in _by_reach(survey, lurkers).items():
        gathering.lurk(ways, group, reach)
    arrived = charge(ways, _by_reach(survey, chargers), lurkers)

    on_route = ways.onward
    if exits:
        on_route[list(exits), list(exits.values())] = True
    return Routing(on_route, chargers, list(travellers), stayers, exits, expected, arrived)


def _muster(survey: Survey, memory: Memory) -> tuple[list[int], list[int], list[int]]:
    lurkers, chargers, gatherers = [], [], []
    for index, (npc, steps) in enumerate(zip(survey.npcs, survey.steps, strict=True)):
        if npc.role.lurks:
            lurkers.append(index)
        elif steps == FAR:
            continue
        elif npc.id in memory.charging:
            chargers.append(index)
        elif steps <= CORNERED and survey.is_seen[index]:
            memory.send_in([npc.id])
            chargers.append(index)
        else:
            gatherers.append(index)
    return lurkers, chargers, gatherers


def _travellers(survey: Survey, memory: Memory, gatherers: list[int]) -> dict[int, Route]:
    travellers = {}
    for npc in gatherers:
        if way := memory.route_ahead(survey.ids[npc]):
            if way.post == survey.cell_of[npc]:
                memory.placed.add(survey.ids[npc])
            else:
                travellers[npc] = way
    return travellers


def _by_reach(survey: Survey, npcs: list[int]) -> dict[tuple[int, int], list[int]]:
    groups = defaultdict(list)
    for npc in npcs:
        groups[survey.npcs[npc].role.reach].append(npc)
    return groups
