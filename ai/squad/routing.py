"""Which steps take each NPC on its way this turn. The equilibrium then decides who takes which, and when."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from .grid import FAR, Bools, Ints
from .memory import Memory
from .moves import MOVES, WAIT
from .posts import CORNERED
from .survey import Survey


class Routing:
    """Sorts the squad by what each NPC is doing, and finds its way. NPCs go by index.

    It notes in `memory` what it finds: who has arrived, who has been cornered, who trades posts.
    """

    def __init__(self, survey: Survey, memory: Memory, last_moves: Ints) -> None:
        self._survey, self._memory = survey, memory
        self._here: list[int] = survey.here.tolist()
        self._steps: list[int] = survey.distance[:, WAIT].tolist()
        self._seen: list[bool] = survey.seen[:, WAIT].tolist()
        self._still: Bools = last_moves == WAIT
        self._costs = np.full((survey.size, len(MOVES)), FAR)
        self.chargers: list[int] = []
        self.lurkers: list[int] = []
        self.travellers: list[int] = []
        """On the way to a post of their own."""
        self.placed: list[int] = []
        """At a post, or making for the nearest free cover."""
        self.exits: dict[int, int] = {}
        """For those who are ready, the move that breaks cover."""
        self.queueing: list[int] = []
        """Hidden, with no post to be had."""
        self.arrived = False
        """Some charger is within its reach of the player."""

        self._sort()
        self._travel()
        self._take_cover()
        self._lurk()
        self._charge()
        self.on_route = _downhill(self._costs)
        self.on_route[list(self.exits), list(self.exits.values())] = True

    def _sort(self) -> None:
        memory = self._memory
        for index, npc in enumerate(self._survey.npcs):
            if npc.role.lurks:
                self.lurkers.append(index)
            elif self._steps[index] == FAR:
                continue
            elif npc.id in memory.charging:
                self.chargers.append(index)
            elif self._seen[index] and self._steps[index] <= CORNERED:
                self._send_in(index)
            else:
                route = memory.routes.get(npc.id)
                if route and route.post == self._here[index]:
                    memory.placed.add(npc.id)
                (self.travellers if route and npc.id not in memory.placed else self.placed).append(index)

    def _send_in(self, index: int) -> None:
        self._memory.send_in([self._survey.ids[index]])
        self.chargers.append(index)

    def _travel(self) -> None:
        """One whose way is barred by a gatherer trades posts with it. One that is stuck even so gives up."""
        survey, memory, ids = self._survey, self._memory, self._survey.ids
        if not self.travellers:
            return
        self._follow_routes(self.travellers)
        ways = _downhill(self._costs)
        barred = (~(ways & (survey.occupant < 0)).any(axis=1)).tolist()
        gatherers, traded = {*self.travellers, *self.placed}, set()
        for index in self.travellers:
            if not barred[index] or index in traded or survey.npcs[index].stunned:
                continue
            ahead = survey.occupant[index, ways[index]].tolist()
            for other in gatherers.intersection(ahead) - traded:
                if ids[other] in memory.placed or index in survey.occupant[other, ways[other]]:
                    memory.trade(ids[index], ids[other])
                    traded |= {index, other}
                    break
            else:
                if gatherers.isdisjoint(ahead) and (not ahead or self._still[[index, *ahead]].all()):
                    del memory.routes[ids[index]]
                    memory.placed.add(ids[index])

        self.travellers = [
            i for i in sorted(gatherers) if ids[i] in memory.routes and ids[i] not in memory.placed
        ]
        self.placed = sorted(gatherers.difference(self.travellers))
        self._follow_routes(list(traded.intersection(self.travellers)))
        self._costs[self.placed] = FAR

    def _follow_routes(self, indices: list[int]) -> None:
        survey, routes = self._survey, self._memory.routes
        for index in indices:
            self._costs[index] = routes[survey.ids[index]].costs[survey.neighbours[index]]

    def _take_cover(self) -> None:
        """Give each hidden NPC an exit of its own. The rest look for cover that has one to spare."""
        survey, memory, grid = self._survey, self._memory, self._survey.grid
        if not self.placed:
            return
        claimed = self._claim_exits()
        # One whose post is still being chosen stays where it is, if that is safe.
        seekers = [
            index
            for index in self.placed
            if index not in self.exits and (self._seen[index] or survey.ids[index] in memory.placed)
        ]
        if not seekers:
            return
        routes = [memory.routes[survey.ids[index]] for index in self.travellers]
        taken = [*(self._here[index] for index in self.exits), *(route.post for route in routes)]
        spare_exits = survey.visible & ~grid.bits_of([*claimed, *(route.exit for route in routes)])
        cover = grid.around(spare_exits) & survey.hidden & ~grid.bits_of(taken)
        for index in self._share_way(seekers, cover, slow=survey.visible):
            if self._seen[index]:
                self.placed.remove(index)
                self._send_in(index)
            else:
                self.queueing.append(index)
        if self.queueing:
            towards = survey.steps_to_player[survey.neighbours[self.queueing]]
            self._costs[self.queueing] = np.where(survey.seen[self.queueing], FAR, towards)

    def _claim_exits(self) -> set[int]:
        """Those who still have their planned exit choose first, then those with the fewest."""
        survey, memory = self._survey, self._memory
        cells, steps = survey.neighbours.tolist(), survey.steps_to_player[survey.neighbours].tolist()
        open_ways = (survey.in_sight[survey.neighbours] & survey.board.floor[survey.neighbours]).tolist()
        wishes = []
        for index in self.placed:
            if self._seen[index] or survey.ids[index] not in memory.placed:
                continue
            route = memory.routes.get(survey.ids[index])
            planned = route.exit if route else None
            options = sorted(
                (cells[index][move] != planned, steps[index][move], move)
                for move in range(WAIT)
                if open_ways[index][move]
            )
            if options:
                wishes.append((options[0][0], len(options), index, options))
        claimed: set[int] = set()
        for _, _, index, options in sorted(wishes):
            for _, _, move in options:
                if cells[index][move] not in claimed:
                    claimed.add(cells[index][move])
                    self.exits[index] = move
                    break
        return claimed

    def _lurk(self) -> None:
        survey = self._survey
        for reach, lurkers in self._by_reach(self.lurkers).items():
            roomy = survey.hidden & ~survey.board.narrow_bits
            for cover in (roomy & survey.within(*reach), roomy, survey.hidden):
                lurkers = self._share_way(self._not_yet_in(cover, lurkers), cover, slow=survey.visible)
                if not lurkers:
                    break

    def _charge(self) -> None:
        """Keep in the open, to a free tile within reach. With none to be had, queue."""
        survey = self._survey
        groups = []
        for (near, far), chargers in self._by_reach(self.chargers).items():
            goals = survey.visible & survey.within(near, far)
            if far > 1:
                goals &= ~survey.board.narrow_bits
            seekers = self._not_yet_in(goals, chargers)
            self.arrived |= len(seekers) < len(chargers)
            groups.append((far, goals, chargers, seekers))
        for far, goals, chargers, seekers in groups:
            shut_out = self._share_way(seekers, goals, slow=survey.hidden)
            queue = [index for index in shut_out if self._steps[index] > far or not self._seen[index]]
            self._costs[queue] = survey.steps_to_player[survey.neighbours[queue]]
            if queue:
                self._make_room(goals, sorted(set(chargers) - set(seekers)), queue)

    def _make_room(self, goals: int, holders: list[int], queue: list[int]) -> None:
        """If the only way to a free goal is through a taken one, its holder moves on and the next steps in."""
        survey = self._survey
        free = goals & ~survey.grid.bits_of(survey.here)
        if not free or not holders:
            return
        costs = survey.grid.flood(free, survey.floor, until=survey.grid.bits_of(survey.here[queue]))
        self._costs[queue] = np.where(
            costs[survey.here[queue], None] < FAR, costs[survey.neighbours[queue]], self._costs[queue]
        )
        pushed = list(
            set(holders).intersection(survey.occupant[queue][_downhill(self._costs[queue])].tolist())
        )
        self._costs[pushed] = costs[survey.neighbours[pushed]]

    def _by_reach(self, indices: list[int]) -> dict[tuple[int, int], list[int]]:
        groups = defaultdict(list)
        for index in indices:
            groups[self._survey.npcs[index].role.reach].append(index)
        return groups

    def _not_yet_in(self, goals: int, indices: list[int]) -> list[int]:
        """The others are where they want to be, and from now on count as standing still."""
        there = self._survey.grid.unpack([goals])[0, self._survey.here[indices]].tolist()
        self._still[[index for index, done in zip(indices, there, strict=True) if done]] = True
        return [index for index, done in zip(indices, there, strict=True) if not done]

    def _share_way(self, seekers: Sequence[int], goals: int, slow: int) -> list[int]:
        """Route the seekers to the nearest goal, round whoever stands still. Returns those who have no way."""
        if not seekers:
            return []
        survey, grid, rows = self._survey, self._survey.grid, np.array(seekers)
        starts = grid.bits_of(survey.here[rows])
        floor = survey.floor & ~grid.bits_of(survey.here[self._still]) | starts
        if not goals & floor:
            return list(seekers)
        costs = grid.flood(goals & floor, floor, slow, until=starts)[survey.neighbours[rows]]
        self._costs[rows] = costs
        return rows[costs[:, WAIT] == FAR].tolist()  # type: ignore[no-any-return]


def _downhill(costs: Ints) -> Bools:
    """(n, 5): the steps to the cheapest next cells, if those are cheaper than staying."""
    return (costs == costs.min(axis=1, keepdims=True)) & (costs < costs[:, WAIT:])  # type: ignore[no-any-return]
