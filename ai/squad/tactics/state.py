"""All that a squad remembers between turns, and the only code that changes it.

A squad gathers at posts, charges as one, and falls back if that fails.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import lru_cache
from typing import Any

import numpy as np

from ..board import Board
from ..grid import FAR, Cell
from ..moves import WAIT, Direction, Tile
from ..npc import Index, Npc, NpcId
from ..positions import LastSteps, Positions
from .cover import CORNERED, Cover
from .posts import Post, choose_posts
from .routes import Groups, Routes, steps_to_posts
from .shooting import shooting_across

STRAYED = 4
"""Tiles. Once a target is further than this from where a post was chosen for, it is chosen again."""
SLACK_TURNS = 4
"""How much longer than its longest route a gathering may take before it grows restless."""
ESCAPED_TURNS = 8
"""For how long the chargers may lose sight of every target before they regroup."""


class Stage(Enum):
    MOVING = "moving"
    POSTED = "posted"
    CHARGING = "charging"
    HUNTING = "hunting"
    LURKING = "lurking"


@dataclass(kw_only=True)
class Progress:
    """How the assault stands after a turn."""

    stages: list[Stage]
    """The paper's planner has no posts, so its NPCs are always charging."""
    posts: list[Tile | None]
    """The post that each NPC was given, until it charges."""
    breaking_cover: tuple[int, ...] = ()
    """The ids of those who leave their post this turn."""
    ready: int = 0
    """How many could have broken cover."""
    gathered: int = 0
    """How many were gathering, ready or not."""


@dataclass
class SquadState:
    turn: int = 0
    restless: int = 0
    """The t of ambition: turns of this gathering in which nobody was on the way to a post."""
    last_steps: LastSteps = field(default_factory=dict)
    called_in: bool = False
    """The game wants a charge on this turn."""
    _posts: dict[NpcId, Post] = field(default_factory=dict)
    _placed: set[NpcId] = field(default_factory=set)
    """Those who have reached their post, or been given none. They keep to the nearest cover."""
    _charging: set[NpcId] = field(default_factory=set)
    _due: int | None = None
    """The turn after which this gathering grows restless even so."""
    _set_out: int = 0
    """How many began the charge; 0 once it has got through."""
    _unseen_turns: int = 0
    """For how long no charger has had a target in sight."""

    def copy(self) -> "SquadState":
        return replace(
            self, _posts=dict(self._posts), _placed=set(self._placed), _charging=set(self._charging)
        )

    def to_plain(self) -> dict[str, Any]:
        """As lists, numbers and arrays, for JSON."""
        return vars(self) | {
            "last_steps": list(self.last_steps.items()),
            "_posts": [(npc, vars(post)) for npc, post in self._posts.items()],
            "_placed": list(self._placed),
            "_charging": list(self._charging),
        }

    @classmethod
    def from_plain(cls, plain: dict[str, Any]) -> "SquadState":
        state = cls(**plain)
        state.last_steps = {npc: (cell, move) for npc, (cell, move) in plain["last_steps"]}
        state._posts = {npc: Post.from_plain(post) for npc, post in plain["_posts"]}
        state._placed, state._charging = set(state._placed), set(state._charging)
        return state

    def regroup(self) -> None:
        self._charging.clear()
        self._set_out = self._unseen_turns = self.restless = 0
        self._due = None

    def keep_sound_posts(self, old: Board, new: Board) -> None:
        """When the board changes. A way stands if the NPC is nearer to its post than any change is."""
        changes = np.flatnonzero(new.grid.by_cell((old.walls != new.walls) | (old.costs != new.costs)))
        around = (changes[:, None] + new.grid.offsets).ravel()
        for npc, (cell, _) in self.last_steps.items():
            post = self._posts.get(npc)
            if post and post.board == old.checksum and post.way[cell] < post.way[around].min(initial=FAR):
                self._posts[npc] = replace(post, board=new.checksum)

    def may_need_post(self, npc: Npc) -> bool:
        return not (npc.role.lurks or npc.hunts or npc.id in self._charging or npc.id in self._placed)

    def assign_posts(self, positions: Positions, cover: Cover) -> Iterator[None]:
        """Between turns: find posts for gatherers who have had none, or whose post failed on the way."""
        hunters = _hunters(positions, cover)
        askers = {
            npc_id: Cell(cell)
            for npc_id, npc, cell in zip(positions.ids, positions.npcs, positions.here.tolist(), strict=True)
            if self.may_need_post(npc)
            and npc_id not in hunters
            and cover.steps_to_target[cell] < FAR
            and not _is_still_good(self._posts.get(npc_id), cover)
        }
        if not askers:
            return
        held = [post for npc, post in self._posts.items() if npc not in askers]
        newcomers = self._due is None or not askers.keys() <= self._posts.keys()
        turns_left = None if newcomers or self._due is None else max(self._due - self.turn, SLACK_TURNS)
        posts = yield from choose_posts(cover, askers, held, turns_left)

        for npc in askers.keys() - self._charging - self._placed:
            if npc in posts:
                self._posts[npc] = posts[npc]
            else:
                self._give_up_post(npc)
        if newcomers and (self._due is None or self.turn < self._due):
            longest = max((post.cost for post in posts.values()), default=0)
            self._due = max(self._due or 0, self.turn + longest + SLACK_TURNS)

    def form_groups(self, positions: Positions, cover: Cover) -> Groups:
        """Before the moves: note who is gone or hunting, and who has reached a post or been blocked."""
        hunters = _hunters(positions, cover)
        remaining = set(positions.ids) - hunters
        self._charging.intersection_update(npc.id for npc in positions.npcs if not npc.hunts)
        self._placed.intersection_update(remaining)
        floor = positions.board.floor
        self._posts = {
            npc: post for npc, post in self._posts.items() if npc in remaining and floor[post.cell]
        }
        groups = self._sort_into_groups(positions, hunters)
        if groups.travellers and self._unblock(positions, groups):
            groups = self._sort_into_groups(positions, hunters)
        return groups

    def advance(
        self, positions: Positions, groups: Groups, routes: Routes, moves: Sequence[Direction]
    ) -> Progress:
        """After the moves: start a charge, grow restless, or fall back."""
        ids, charging = positions.ids, routes.charging.tolist()
        for hunter in groups.hunters:
            charging[hunter] = False
        self._send_in(npc for npc, charges in zip(ids, charging, strict=True) if charges)
        leavers = tuple(ids[npc] for npc, move in sorted(routes.exits.items()) if moves[npc] == move)
        gatherers = [ids[npc] for npc in groups.gatherers if not charging[npc]]
        if self.called_in:
            leavers = tuple(gatherers)
        if leavers:
            # Half of the squad carries the rest with it. Fewer go alone.
            self._send_in(leavers)
            if 2 * len(leavers) >= routes.expected:
                self._send_in(ids[npc] for npc in groups.gatherers if not positions.npcs[npc].greedy)
            self._set_out = len(self._charging)
        if leavers or not gatherers:
            self.restless, self._due = 0, None
        elif self._stood_still(groups, routes, moves):
            self.restless += 1

        if routes.arrived:
            self._set_out = 0
        in_touch = leavers or not any(charging) or routes.exposed[:, WAIT].any()
        self._unseen_turns = 0 if in_touch else self._unseen_turns + 1
        halved = self._set_out > 0 and 2 * len(self._charging) <= self._set_out
        if (halved and len(self._charging) + len(gatherers) > 1) or self._unseen_turns >= ESCAPED_TURNS:
            self.regroup()
        self._end_turn(positions, moves)
        return Progress(
            stages=self._stages(positions, groups, moves),
            posts=[self._posts[npc].tile if npc in self._posts else None for npc in ids],
            breaking_cover=leavers,
            ready=len(routes.exits),
            gathered=len(gatherers),
        )

    def advance_without_posts(self, positions: Positions, moves: Sequence[Direction]) -> Progress:
        """`advance` for the paper's planner, which grows restless whenever nobody comes nearer."""
        self.restless += all(
            steps[move] >= steps[WAIT] for steps, move in zip(positions.distance, moves, strict=True)
        )
        self._end_turn(positions, moves)
        return Progress(stages=[Stage.CHARGING] * positions.size, posts=[None] * positions.size)

    def _sort_into_groups(self, positions: Positions, hunters: set[NpcId]) -> Groups:
        posts = {
            Index(index): self._posts[npc] for index, npc in enumerate(positions.ids) if npc in self._posts
        }
        groups = Groups(posts)
        steps, seen = positions.distance[:, WAIT].tolist(), positions.seen[:, WAIT].tolist()
        for index, npc in zip(map(Index, range(positions.size)), positions.ids, strict=True):
            if positions.npcs[index].role.lurks:
                groups.lurkers.append(index)
            elif npc in hunters:
                groups.hunters.append(index)
            elif steps[index] == FAR:
                continue
            elif npc in self._charging or (steps[index] <= CORNERED and seen[index]):
                groups.chargers.append(index)
            elif npc in self._placed or (index in posts and posts[index].tile == positions.npcs[index].tile):
                self._placed.add(npc)
                groups.placed.append(index)
            else:
                (groups.travellers if index in posts else groups.unassigned).append(index)
        return groups

    def _unblock(self, positions: Positions, groups: Groups) -> bool:
        """Trade posts with a gatherer who is in the way, or give up if stuck otherwise. True if any did."""
        onward = steps_to_posts(positions, {npc: groups.posts[npc] for npc in groups.travellers})
        occupant = positions.occupant[groups.travellers]
        is_free = (onward & (occupant < 0)).any(axis=1).ravel().tolist()
        if all(is_free):
            return False
        in_the_way = dict(zip(groups.travellers, np.where(onward, occupant, -1).tolist(), strict=True))
        gatherers = set(groups.gatherers)
        ids, still = positions.ids, (positions.last_moves == WAIT).tolist()
        changed: set[Index] = set()
        for npc, free in zip(groups.travellers, is_free, strict=True):
            if free or npc in changed or positions.npcs[npc].stunned:
                continue
            ahead = {other for other in in_the_way[npc] if other >= 0}
            for other in (gatherers & ahead) - changed:
                if ids[other] in self._placed or npc in in_the_way.get(other, ()):
                    self._trade_posts(ids[npc], ids[other])
                    changed |= {npc, other}
                    break
            else:
                if gatherers.isdisjoint(ahead) and still[npc] and all(still[other] for other in ahead):
                    self._give_up_post(ids[npc])
                    changed.add(npc)
        return bool(changed)

    def _trade_posts(self, one: NpcId, other: NpcId) -> None:
        posts = {other: self._posts.pop(one, None), one: self._posts.pop(other, None)}
        self._posts.update({npc: post for npc, post in posts.items() if post})
        if (one in self._placed) != (other in self._placed):
            self._placed ^= {one, other}

    def _give_up_post(self, npc: NpcId) -> None:
        self._posts.pop(npc, None)
        self._placed.add(npc)

    def _send_in(self, npcs: Iterable[NpcId]) -> None:
        for npc in set(npcs) - self._charging:
            self._charging.add(npc)
            self._placed.discard(npc)
            self._posts.pop(npc, None)

    def _stood_still(self, groups: Groups, routes: Routes, moves: Sequence[Direction]) -> bool:
        if self._due is not None and self.turn >= self._due:
            return True
        return not groups.unassigned and not any(
            routes.progress[npc, moves[npc]] > 0 for npc in groups.travellers
        )

    def _end_turn(self, positions: Positions, moves: Sequence[Direction]) -> None:
        self.turn, self.called_in = self.turn + 1, False
        ends = [cells[move] for cells, move in zip(positions.cells.tolist(), moves, strict=True)]
        self.last_steps = dict(zip(positions.ids, zip(ends, moves, strict=True), strict=True))

    def _stages(self, positions: Positions, groups: Groups, moves: Sequence[Direction]) -> list[Stage]:
        stages = [Stage.CHARGING if npc in self._charging else Stage.MOVING for npc in positions.ids]
        travellers, seen = set(groups.travellers), positions.seen[:, WAIT].tolist()
        for npc, move in enumerate(moves):
            if move == WAIT and not (seen[npc] or npc in travellers or stages[npc] is Stage.CHARGING):
                stages[npc] = Stage.POSTED
        for npc in groups.hunters:
            stages[npc] = Stage.HUNTING
        for npc in groups.lurkers:
            stages[npc] = Stage.LURKING
        return stages


def _hunters(positions: Positions, cover: Cover) -> set[NpcId]:
    """Those who go straight for their reach."""
    steps = positions.distance[:, WAIT]
    told = {NpcId(npc.id) for index, npc in enumerate(positions.npcs) if npc.hunts and steps[index] < FAR}
    return told | shooting_across(positions, cover)


def _is_still_good(post: Post | None, cover: Cover) -> bool:
    if post is None or cover.in_sight[post.cell] or post.board != cover.board.checksum:
        return False
    return _have_stayed(cover.targets, post.planned_for)


@lru_cache(maxsize=16)
def _have_stayed(now: tuple[Tile, ...], before: tuple[Tile, ...]) -> bool:
    """Each target of either time is near one of the other's."""
    near = np.abs(np.array(now)[:, None] - before).sum(axis=2) <= STRAYED
    return bool(near.any(axis=0).all() and near.any(axis=1).all())
