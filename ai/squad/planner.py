"""The squad's central agency: it is told where everyone stands, and answers with a move for each NPC."""

from collections.abc import Iterator, Sequence
from time import perf_counter

import numpy as np

from ..nash import Deadline, OutOfTime
from ..nash.deadline import Clock
from . import assault
from .board import NO_SMOKE, Board, Smoke
from .game import TurnGame
from .gaps import GapTable
from .grid import Ints
from .memory import Memory
from .mixed import Mixture, draw, mixed_equilibrium
from .moves import MOVES, WAIT, Tile
from .npc import Npc
from .paper import PAPER_TERMS, first_equilibrium, paper_stakes
from .pure import best_pure
from .routing import Routing, route
from .situation import Situation
from .survey import Survey
from .terms import CLASH, TERMS, AnyTerm
from .turn import Decision, Turn, WhyGreedy
from .ways import Ways

KINDS = ("nash", "paper", "greedy-idle", "greedy-repeat")
DEFAULT_BUDGET_MS = 4.0
SLICE_MS = 0.5
"""`prepare` starts no piece of work with less than this left, or less than its longest piece so far."""


class Planner:
    """`kind` and `budget_ms` may be changed between turns. `terms` are added to the built-in ones."""

    def __init__(
        self,
        board: Board,
        kind: str = "nash",
        budget_ms: float = DEFAULT_BUDGET_MS,
        seed: int = 0,
        terms: Sequence[AnyTerm] = (),
        clock: Clock = perf_counter,
    ) -> None:
        self.board, self.kind, self.budget_ms = board, kind, budget_ms
        self._check_kind()
        Deadline(budget_ms)  # refuses a bad budget now, and not on the first turn
        names = [term.name for term in (*TERMS, CLASH, *terms)]
        if twice := [name for name in names if names.count(name) > 1]:
            raise ValueError(f"there is already a term named {twice[0]!r}")
        self._clock = clock
        self._seed = seed % 2**64
        self._own_terms = tuple(terms)
        self._gap_table = GapTable(board.grid, board.floor_bits)
        self._memory = Memory()
        self._job: Iterator[None] | None = None
        self._prepared_for: tuple[int, int] | None = None
        self._background_ms = 0.0

    def prepare(self, player: Tile, npcs: Sequence[Npc], smoke: Smoke = NO_SMOKE) -> bool:
        """Work on posts for up to one budget, in a frame that plans no turn. True once none is left."""
        deadline = Deadline(self.budget_ms, self._clock)
        if (
            self._job is None
            and self._prepared_for != (self._memory.turn, len(npcs))
            and self.kind != "paper"
        ):
            self._job = assault.hand_out_posts(self._memory, Survey(self.board, player, npcs, smoke))
        self._prepared_for = (self._memory.turn, len(npcs))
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

    def plan(self, player: Tile, npcs: Sequence[Npc], smoke: Smoke = NO_SMOKE) -> Turn:
        """Decide a turn for the living `npcs`. It calls `prepare` once if nobody has since the last."""
        if self._prepared_for is None or self._prepared_for[0] != self._memory.turn:
            self.prepare(player, npcs, smoke)
        turn = self._play(self._memory, player, npcs, smoke)
        turn.background_ms, self._background_ms = self._background_ms, 0.0
        return turn

    def forecast(
        self, player: Tile, npcs: Sequence[Npc], smoke: Smoke = NO_SMOKE, turns: int = 3
    ) -> Iterator[Turn]:
        """The coming turns if the player stayed put, each solved when it is asked for. Changes nothing."""
        return self._play_on(self._memory.copy(), player, list(npcs), smoke, turns)

    def regroup(self) -> None:
        """Call the chargers back to new posts."""
        self._memory.regroup()
        self._prepared_for = None

    def _play_on(
        self, memory: Memory, player: Tile, npcs: list[Npc], smoke: Smoke, turns: int
    ) -> Iterator[Turn]:
        for _ in range(turns):
            turn = self._play(memory, player, npcs, smoke)
            yield turn
            npcs = turn.npcs

    def _play(self, memory: Memory, player: Tile, npcs: Sequence[Npc], smoke: Smoke) -> Turn:
        deadline = Deadline(self.budget_ms, self._clock)
        self._check_kind()
        survey = Survey(self.board, player, npcs, smoke)
        memory.keep_only(survey.ids)
        last_moves = _last_moves(memory, survey)
        routing = None if self.kind == "paper" else route(Ways(survey, last_moves, deadline), memory)
        game = self._game(survey, routing, memory, last_moves)
        decision = self._decide(game, deadline) if npcs else Decision([], "pure")

        leavers = []
        if routing:
            leavers = assault.advance(memory, survey, routing, decision.moves)
        elif not (game.situation.progress[np.arange(len(npcs)), np.array(decision.moves, np.intp)] > 0).any():
            memory.restless += 1
        memory.turn += 1
        memory.last_steps = dict(
            zip(survey.ids, zip(survey.cell_of, decision.moves, strict=True), strict=True)
        )
        charging, routes = frozenset(memory.charging), dict(memory.routes)
        return Turn(game, tuple(leavers), decision, survey, routing, charging, routes, deadline.spent_ms)

    def _game(self, survey: Survey, routing: Routing | None, memory: Memory, last_moves: Ints) -> TurnGame:
        stakes = assault.stakes(survey, routing) if routing else paper_stakes(survey)
        situation = Situation(
            board=self.board,
            player=survey.player,
            npcs=survey.npcs,
            cells=survey.cells,
            occupant=survey.occupant,
            legal=survey.legal,
            distance=survey.distance,
            seen=survey.seen,
            progress=stakes.progress,
            exposed=stakes.exposed,
            threat=stakes.threat,
            charging=np.array([npc in memory.charging for npc in survey.ids], bool),
            last_moves=last_moves,
            restless=memory.restless,
            seed=(self._seed, memory.turn),
        )
        return TurnGame(situation, (*(TERMS if routing else PAPER_TERMS), *self._own_terms), self._gap_table)

    def _decide(self, game: TurnGame, deadline: Deadline) -> Decision:
        if self.kind.startswith("greedy"):
            return _greedy(game, "chosen", repeat=self.kind == "greedy-repeat")
        try:
            if self.kind == "paper":
                return _drawn(game, first_equilibrium(game, deadline))
            outcome = best_pure(game, deadline)
            if outcome.cycle is None:
                return Decision([MOVES[pick] for pick in outcome.picks.tolist()], "pure")
            return _drawn(game, mixed_equilibrium(game, outcome.cycle, deadline))
        except OutOfTime:
            return _greedy(game, "out of time", repeat=True)

    def _check_kind(self) -> None:
        if self.kind not in KINDS:
            raise ValueError(f"no planner is named {self.kind!r}; choose from {', '.join(KINDS)}")


def _last_moves(memory: Memory, survey: Survey) -> Ints:
    """A move that was cancelled, or undone by a shove, counts as a wait."""
    offsets, nowhere = survey.grid.offsets, (-1, WAIT)
    moves = []
    for npc, cell in zip(survey.ids, survey.cell_of, strict=True):
        start, move = memory.last_steps.get(npc, nowhere)
        moves.append(move if start + offsets[move] == cell else WAIT)
    return np.array(moves, np.intp)


def _greedy(game: TurnGame, why: WhyGreedy, repeat: bool) -> Decision:
    """Each NPC's best reply to the others waiting, or to their repeating their last move."""
    s = game.situation
    assumed = np.full(game.size, WAIT)
    if repeat:
        assumed = np.where(s.legal[np.arange(game.size), s.last_moves], s.last_moves, assumed)
    return Decision(game.settled(game.payoffs(assumed).argmax(axis=1)), "greedy", why)


def _drawn(game: TurnGame, mixture: Mixture) -> Decision:
    if np.count_nonzero(mixture) == game.size:
        return Decision(game.settled(mixture.argmax(axis=1)), "pure")
    return Decision(game.settled(draw(mixture, game.situation.rng)), "mixed", mixture=mixture)
