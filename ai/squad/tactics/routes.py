"""Which steps take each NPC on its way this turn. The equilibrium then decides who takes which, and when."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ...nash import Deadline
from ..grid import Bools, Floats
from ..moves import MOVES, WAIT
from ..npc import Index
from ..positions import Positions
from ..search import downhill
from .charging import Range, charge
from .cover import Cover
from .gathering import Exits, claim_exits, lurk, queue_in_cover, seek_post
from .posts import Post
from .steering import Steering

ABSENCE = 3.0
"""The threat is 1 for each NPC in position, and this for each that is still on its way."""
_OFF_ROUTE = np.where(np.arange(len(MOVES)) == WAIT, 0.0, -1.0)


@dataclass(frozen=True)
class Groups:
    """Who is doing what this turn. One that cannot get at a target is in no group, and stays put."""

    posts: Mapping[Index, Post]
    lurkers: list[Index] = field(default_factory=list)
    hunters: list[Index] = field(default_factory=list)
    chargers: list[Index] = field(default_factory=list)
    travellers: list[Index] = field(default_factory=list)
    """On the way to a post of their own."""
    placed: list[Index] = field(default_factory=list)
    """At their post, or keeping to the nearest cover."""
    unassigned: list[Index] = field(default_factory=list)
    """Their posts are still being chosen."""

    @property
    def gatherers(self) -> list[Index]:
        return self.travellers + self.placed + self.unassigned


@dataclass(frozen=True)
class Routes:
    """The first four fields are those of a `Situation`."""

    progress: Floats
    exposed: Bools
    threat: Floats
    charging: Bools
    exits: Exits
    expected: int
    """How many the gathering can hope to break cover with."""
    arrived: bool
    """Some charger is within its reach of a target."""


def find_routes(positions: Positions, cover: Cover, groups: Groups, deadline: Deadline) -> Routes:
    steering = Steering(positions, cover, deadline)
    destinations = {npc: groups.posts[npc] for npc in groups.travellers}
    if destinations:
        steering.onward[groups.travellers] = steps_to_posts(positions, destinations)

    hidden = [npc for npc in groups.placed if not steering.is_seen[npc]]
    exits = claim_exits(steering, hidden, groups.posts)
    seekers = [npc for npc in hidden if npc not in exits]
    seekers += [npc for npc in groups.placed + groups.unassigned if steering.is_seen[npc]]
    postless = seek_post(steering, seekers, exits, destinations.values())
    expected = len(groups.gatherers) - len(postless)
    # With nobody to wait for, or nowhere to do it, there is only the charge.
    coverless = queue_in_cover(steering, postless) if postless and expected else postless
    chargers = groups.chargers + groups.hunters + coverless

    for reach, lurkers in _by_reach(positions, groups.lurkers).items():
        lurk(steering, lurkers, reach.steps)
    arrived = charge(steering, _by_reach(positions, chargers), groups.lurkers)

    charging = np.zeros(positions.size, bool)
    charging[chargers] = True
    breaks_cover = np.zeros(positions.cells.shape, bool)
    if exits:
        breaks_cover[list(exits), list(exits.values())] = True
    on_route, seen = steering.onward | breaks_cover, positions.seen
    exposed = seen & (breaks_cover | charging[:, None])
    # Only leaving cover is fined: a route has already weighed its dangers, and a charger has accepted them.
    at_risk = seen & (breaks_cover | ~(on_route | seen[:, WAIT, None])) & ~charging[:, None]
    in_position = len(exits) + int(np.count_nonzero(exposed[:, WAIT]))
    threat = max(in_position + ABSENCE * (expected - len(exits)), 1.0)
    progress = np.where(on_route, 1.0, _OFF_ROUTE[: cover.grid.moves])
    return Routes(progress, exposed, np.where(at_risk, threat, 0.0), charging, exits, expected, arrived)


def steps_to_posts(positions: Positions, posts: Mapping[Index, Post]) -> Bools:
    """(posts, 5): the steps that lead each NPC to its post."""
    neighbours = positions.neighbours
    return downhill(np.array([post.way[neighbours[npc]] for npc, post in posts.items()]))


def _by_reach(positions: Positions, npcs: list[Index]) -> dict[Range, list[Index]]:
    groups = defaultdict(list)
    for npc in npcs:
        role = positions.npcs[npc].role
        groups[role.reach, role.shoots].append(npc)
    return {Range(*reach): members for reach, members in groups.items()}
