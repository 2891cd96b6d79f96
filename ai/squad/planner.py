"""The planner is told where everyone stands, and answers with a move for each NPC."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Collection, Iterable, Iterator
from dataclasses import astuple
from time import perf_counter
from typing import Any

from ..nash import Deadline
from ..nash.deadline import Clock
from .board import NO_SMOKE, Board
from .game.gaps import GapTable
from .game.paper import PAPER_TERMS, paper_situation
from .game.payoffs import TurnGame
from .game.situation import Situation
from .game.solver import KINDS, solve
from .game.terms import CLASH, TERMS, AnyTerm
from .moves import TilesLike
from .npc import Npc
from .positions import Positions, locate
from .tactics.cover import Cover
from .tactics.routes import Routes, find_routes
from .tactics.state import SquadState
from .turn import Turn

DEFAULT_BUDGET_MS = 4.0
SLICE_MS = 0.5
"""`prepare` starts no piece of work with less than this left, or less than its longest piece so far."""
SNAPSHOT_VERSION = 1


class Planner:
    """`board`, `kind` and `budget_ms` may be changed between turns. `terms` are added to the built-in ones.

    Wherever it takes a `player`, that is one tile, or the tiles of several targets.
    """

    def __init__(
        self,
        board: Board,
        kind: str = "nash",
        budget_ms: float = DEFAULT_BUDGET_MS,
        seed: int = 0,
        terms: Iterable[AnyTerm] = (),
        clock: Clock = perf_counter,
    ) -> None:
        self._board, self.kind, self.budget_ms = board, kind, budget_ms
        self._own_terms = tuple(terms)
        self._check_kind()
        Deadline(budget_ms)  # refuses a bad budget now, and not on the first turn
        names = [term.name for term in (*TERMS, CLASH, *self._own_terms)]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"there is already a term named {twice[0]!r}")
        self._clock = clock
        self._seed = int(seed) % 2**64
        self._gap_table = GapTable(board)
        self._state = SquadState()
        self._job: Iterator[None] | None = None
        self._prepared_for: tuple[int, int] | None = None
        self._background_ms = 0.0

    @property
    def board(self) -> Board:
        """Set it when a door opens or cover breaks. The squad keeps its plan, and mends its routes."""
        return self._board

    @board.setter
    def board(self, board: Board) -> None:
        if (board.grid, board.cut_corners) != (self._board.grid, self._board.cut_corners):
            raise ValueError("a board of another size, or with other moves, needs a new Planner")
        if board.checksum != self._board.checksum:
            self._state.keep_sound_posts(self._board, board)
            self._prepared_for = None
        self._board, self._gap_table = board, self._gap_table.changed(board)

    def prepare(self, player: TilesLike, npcs: Collection[Npc], smoke: TilesLike = NO_SMOKE) -> bool:
        """Work on posts for up to one budget, in a frame that plans no turn. True once none is left."""
        deadline = Deadline(self.budget_ms, self._clock)
        is_due = self._job is None and self._prepared_for != (self._state.turn, len(npcs))
        if is_due and self.kind != "paper" and any(map(self._state.may_need_post, npcs)):
            positions = locate(self.board, player, npcs, smoke, {})
            self._job = self._state.assign_posts(positions, Cover(positions))
        self._prepared_for = (self._state.turn, len(npcs))
        if self._job is not None:
            longest, began = SLICE_MS, 0.0
            for _ in self._job:
                now = deadline.spent_ms
                longest, began = max(longest, now - began), now
                if now + longest > self.budget_ms:
                    break
            else:
                self._job = None
        self._background_ms += deadline.spent_ms
        return self._job is None

    def plan(self, player: TilesLike, npcs: Collection[Npc], smoke: TilesLike = NO_SMOKE) -> Turn:
        """Decide a turn for the living `npcs`. It calls `prepare` once if nobody has since the last."""
        if self._prepared_for is None or self._prepared_for[0] != self._state.turn:
            self.prepare(player, npcs, smoke)
        turn = self._play(self._state, player, npcs, smoke)
        turn.background_ms, self._background_ms = self._background_ms, 0.0
        return turn

    def forecast(
        self, player: TilesLike, npcs: Collection[Npc], smoke: TilesLike = NO_SMOKE, turns: int = 3
    ) -> Iterator[Turn]:
        """The coming turns if the player stayed put, each solved when it is asked for. Changes nothing."""
        return self._play_on(self._state.copy(), player, list(npcs), smoke, turns)

    def charge(self) -> None:
        """Call in all who are gathering, ready or not. They set out after the next turn."""
        self._state.called_in = True

    def regroup(self) -> None:
        """Call the chargers back to new posts."""
        self._state.regroup()
        self._prepared_for = None

    def snapshot(self) -> str:
        """The seed and all that the squad remembers, as ASCII text. The board and the NPCs are the game's."""
        saved = {
            "version": SNAPSHOT_VERSION,
            "grid": astuple(self.board.grid),
            "seed": self._seed,
            "prepared_for": None if self._job else self._prepared_for,
            "state": self._state.to_plain(),
        }
        text = json.dumps(saved, default=lambda array: array.tolist(), separators=(",", ":"))
        return b64encode(zlib.compress(text.encode(), 1)).decode()

    def restore(self, snapshot: str | bytes) -> None:
        """Go on from a `snapshot`. One that is refused changes nothing."""
        try:
            saved = json.loads(zlib.decompress(b64decode(snapshot)))
            version, (width, height, moves) = saved["version"], saved["grid"]
            state = SquadState.from_plain(saved["state"]) if version == SNAPSHOT_VERSION else None
            seed, prepared_for = saved["seed"], saved["prepared_for"]
        except (ValueError, TypeError, LookupError, zlib.error):
            raise ValueError("this is not a planner's snapshot, or it is damaged") from None
        if state is None:
            raise ValueError(f"the snapshot is in format {version}, not {SNAPSHOT_VERSION}")
        if (width, height, moves) != astuple(self.board.grid):
            raise ValueError(f"the snapshot is for a {width}×{height} board with {moves} moves")
        self._state, self._seed, self._job = state, seed, None
        self._prepared_for = prepared_for and tuple(prepared_for)

    def __getstate__(self) -> dict[str, Any]:
        """For pickle and deepcopy. Posts that are half chosen are begun again."""
        prepared_for = None if self._job else self._prepared_for
        return vars(self) | {"_job": None, "_prepared_for": prepared_for, "_gap_table": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._gap_table = GapTable(self._board)

    def _play_on(
        self, state: SquadState, player: TilesLike, npcs: list[Npc], smoke: TilesLike, turns: int
    ) -> Iterator[Turn]:
        for _ in range(turns):
            turn = self._play(state, player, npcs, smoke)
            yield turn
            npcs = turn.npcs

    def _play(self, state: SquadState, player: TilesLike, npcs: Collection[Npc], smoke: TilesLike) -> Turn:
        """One turn, phase by phase."""
        self._check_kind()
        deadline = Deadline(self.budget_ms, self._clock)
        positions = locate(self.board, player, npcs, smoke, state.last_steps)
        if self.kind == "paper":
            return self._play_as_the_paper(state, positions, deadline)
        cover = Cover(positions)
        groups = state.form_groups(positions, cover)
        routes = find_routes(positions, cover, groups, deadline)
        situation = self._situation(state, positions, routes)
        game = TurnGame(situation, (*TERMS, *self._own_terms), self._gap_table)
        decision = solve(game, self.kind, deadline)
        progress = state.advance(positions, groups, routes, decision.moves)
        return Turn(**vars(decision), **vars(progress), game=game, ms=deadline.spent_ms)

    def _play_as_the_paper(self, state: SquadState, positions: Positions, deadline: Deadline) -> Turn:
        """The same without tactics."""
        situation = paper_situation(positions, state.restless, (self._seed, state.turn))
        game = TurnGame(situation, (*PAPER_TERMS, *self._own_terms), self._gap_table)
        decision = solve(game, self.kind, deadline)
        progress = state.advance_without_posts(positions, decision.moves)
        return Turn(**vars(decision), **vars(progress), game=game, ms=deadline.spent_ms)

    def _situation(self, state: SquadState, positions: Positions, routes: Routes) -> Situation:
        return Situation(
            **vars(positions),
            progress=routes.progress,
            exposed=routes.exposed,
            threat=routes.threat,
            charging=routes.charging,
            restless=state.restless,
            seed=(self._seed, state.turn),
        )

    def _check_kind(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"no planner is named {self.kind!r}; choose from {', '.join(KINDS)}")
