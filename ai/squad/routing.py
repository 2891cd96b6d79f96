"""Which steps take each NPC on its way this turn. The equilibrium then decides who takes which, and when."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from .grid import FAR, Bools, Ints
from .memory import Memory
from .moves import MOVES, WAIT
from .survey import CORNERED, Survey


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
        """With no post to be had: they wait in cover behind the rest."""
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
        self.queueing = self._sneak(seekers, cover)
        hidden = [index for index in self.queueing if not self._seen[index]]
        towards = survey.steps_to_player[survey.neighbours[hidden]]
        self._costs[hidden] = np.where(survey.in_sight[survey.neighbours[hidden]], FAR, towards)
        for index in self._sneak([index for index in self.queueing if self._seen[index]], survey.hidden):
            self.placed.remove(index)
            self.queueing.remove(index)
            self._send_in(index)

    def _sneak(self, seekers: list[int], goals: int) -> list[int]:
        return self._share_way(seekers, goals, slow=self._survey.visible, barred=self._survey.too_near)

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
            if seekers:
                lost = self._close_in(seekers, set(chargers).difference(seekers), goals)
                self._queue([index for index in lost if self._steps[index] > far or not self._seen[index]])

    def _close_in(self, seekers: list[int], holders: set[int], goals: int) -> list[int]:
        """Nobody goes back into hiding for a goal that others will fill. Returns those who are left without."""
        survey = self._survey
        free = goals & ~survey.grid.bits_of(survey.here[self._still])
        if not free:
            return seekers
        seen = [index for index in seekers if self._seen[index]]
        lost = self._share_way(seen, free, barred=survey.hidden)
        lost = self._push_through(lost, holders, free, survey.visible)
        spare = lost if len(seen) - len(lost) >= free.bit_count() else []
        hiding = [index for index in seekers if not self._seen[index]] + ([] if spare else lost)
        lost = self._share_way(hiding, free, slow=survey.hidden)
        return spare + self._push_through(lost, holders, free, survey.floor)

    def _queue(self, chargers: list[int]) -> None:
        """Press on towards the player, in the open if that is a way."""
        if chargers:
            survey = self._survey
            cells = survey.neighbours[chargers]
            in_the_open = survey.open_steps[cells]
            self._costs[chargers] = np.where(
                in_the_open[:, WAIT:] < FAR, in_the_open, survey.steps_to_player[cells]
            )

    def _push_through(self, seekers: list[int], holders: set[int], free: int, floor: int) -> list[int]:
        """Reach a free goal by way of a taken one, whose holder moves on as the next steps in."""
        survey = self._survey
        if not seekers or not holders:
            return seekers
        costs = survey.grid.flood(free, floor, until=survey.grid.bits_of(survey.here[seekers]))
        self._costs[seekers] = ways = costs[survey.neighbours[seekers]]
        ways[ways[:, WAIT] == FAR] = FAR
        pushed = list(holders.intersection(survey.occupant[seekers][_downhill(ways)].tolist()))
        self._costs[pushed] = costs[survey.neighbours[pushed]]
        return [index for index, cost in zip(seekers, ways[:, WAIT].tolist(), strict=True) if cost == FAR]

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

    def _share_way(self, seekers: Sequence[int], goals: int, slow: int = 0, barred: int = 0) -> list[int]:
        """Route the seekers to the nearest goal, round whoever stands still. Returns those who have no way."""
        if not seekers:
            return []
        survey, grid, rows = self._survey, self._survey.grid, np.array(seekers)
        starts = grid.bits_of(survey.here[rows])
        floor = survey.floor & ~(barred | grid.bits_of(survey.here[self._still])) | starts
        if not goals & floor:
            return list(seekers)
        costs = grid.flood(goals & floor, floor, slow, until=starts)[survey.neighbours[rows]]
        self._costs[rows] = costs
        return rows[costs[:, WAIT] == FAR].tolist()  # type: ignore[no-any-return]


def _downhill(costs: Ints) -> Bools:
    """(n, 5): the steps to the cheapest next cells, if those are cheaper than staying."""
    return (costs == costs.min(axis=1, keepdims=True)) & (costs < costs[:, WAIT:])  # type: ignore[no-any-return]
