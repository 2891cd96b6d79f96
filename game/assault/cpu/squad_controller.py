"""Asks the planner for the squad's moves, and spreads its other work over the frames of a turn."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from ai.nash.deadline import Clock
from ai.squad import Move, Npc, Planner, Stage, Turn
from game.assault.rules.enemy_movement import is_pinned
from game.assault.rules.grid import Tile, neighbours
from game.assault.rules.inputs import Orders
from game.assault.rules.state import Mission
from game.content import Content

from .callouts import load_callouts
from .chase import chase
from .teamwork_rank import SquadWeights
from .turn_report import ROUTE_TILES, TurnReport
from .turn_reporter import TurnReporter
from .utility_terms import MissionTerms

WARM_UP_BUDGETS = 10
FORECAST_TURNS = 3
LAST_STAND_REACH = (3, 6)
GREEDY = "greedy-idle"

PlannerName = Literal["nash", "greedy", "chase"]


class SquadController:
    def __init__(
        self,
        content: Content,
        mission: Mission,
        seed: int,
        budget_ms: float,
        rank: float,
        clock: Clock,
    ) -> None:
        self._mission = mission
        self._terms = MissionTerms(mission)
        self._planner = Planner(
            mission.level.board, budget_ms=budget_ms, seed=seed, terms=self._terms.all(), clock=clock
        )
        self._reporter = TurnReporter(load_callouts(content), mission, budget_ms)
        self._weights = SquadWeights(content)
        self._rank = rank
        self._npcs = self._list_npcs()
        self._background: Iterator[None] = iter(())
        self._posts_chosen = False
        self.turn: Turn | None = None
        """The planner's answer for this turn; None with no enemy on the board."""
        self._warm_up()

    def plan(self, rank: float, planner: PlannerName) -> Orders:
        """Call on a turn's first frame."""
        mission = self._mission
        if planner == "chase":
            self.turn = None
            return chase(mission)
        self._rank = rank
        self._npcs = self._list_npcs()
        self._planner.kind = GREEDY if mission.leaderless or planner == "greedy" else "nash"
        self._terms.update()
        self._background, self._posts_chosen = iter(()), False
        self.turn = self._planner.plan(mission.player.tile, self._npcs, mission.smoke) if self._npcs else None
        moves = zip(self._npcs, self.turn.moves if self.turn else (), strict=True)
        return {npc.id: move.step for npc, move in moves if move is not Move.WAIT}

    def report(self) -> TurnReport:
        """Call after `plan`. The routes of a coming charge are added over the next few frames."""
        report = self._reporter.report(self.turn, self._npcs, self._rank)
        if self.turn and (self.turn.charge_starts or Stage.POSTED in self.turn.stages):
            self._background = self._forecast(self.turn, [npc.tile for npc in self._npcs], report)
        return report

    def think(self) -> None:
        """Call on the turn's other frames. Posts come first, so that forecasting never changes the play."""
        mission, player = self._mission, self._mission.player.tile
        if not mission.enemies:
            return
        if self._posts_chosen:
            next(self._background, None)
        if len(self._npcs) != len(mission.enemies) or any(npc.tile == player for npc in self._npcs):
            self._npcs = self._list_npcs()
        self._posts_chosen = self._planner.prepare(player, self._npcs, mission.smoke)

    def _warm_up(self) -> None:
        """Choose the first posts, and pay for numpy's first calls, before the clock of a frame is running."""
        player = self._mission.player.tile
        self._terms.update()
        if self._npcs:
            for _ in range(WARM_UP_BUDGETS):
                if self._planner.prepare(player, self._npcs):
                    break
            next(self._planner.forecast(player, self._npcs)).explain(0)

    def _list_npcs(self) -> list[Npc]:
        mission = self._mission
        roles = [self._weights.role(enemy, self._rank) for enemy in mission.enemies]
        if all(role.lurks for role in roles):
            # With nobody left to hide behind they come out, and the mission does not end in a search.
            roles = [replace(role, lurks=False, reach=LAST_STAND_REACH) for role in roles]
        return [
            Npc(enemy.id, enemy.tile, role, is_pinned(mission, enemy))
            for enemy, role in zip(mission.enemies, roles, strict=True)
        ]

    def _forecast(self, turn: Turn, starts: list[Tile], report: TurnReport) -> Iterator[None]:
        """Run the planner on, a turn a frame, as if the player stayed put."""
        player, npcs = self._mission.player.tile, turn.npcs
        if player in turn.tiles:
            return
        future = self._planner.forecast(player, npcs, self._mission.smoke, FORECAST_TURNS)
        turns = [turn]
        while not turns[-1].charge_starts:
            if (later := next(future, None)) is None:
                return
            turns.append(later)
            yield
        report.routes = {
            npc.id: self._route(
                [starts[index], *(each.tiles[index] for each in turns)], player, npc.role.reach[1]
            )
            for index, npc in enumerate(npcs)
            if npc.id in turns[-1].breaking_cover
        }

    def _route(self, forecast: list[Tile], player: Tile, reach: int) -> tuple[Tile, ...]:
        """The forecast steps, and from there the straightest short way in."""
        level = self._mission.level
        steps = level.board.distances(player)

        def remoteness(tile: Tile) -> tuple[int, int]:
            return steps[tile[1], tile[0]], max(abs(tile[0] - player[0]), abs(tile[1] - player[1]))

        route = list(dict.fromkeys(forecast))
        while len(route) < ROUTE_TILES and remoteness(route[-1])[0] > reach:
            route.append(min(filter(level.floor.__contains__, neighbours(route[-1])), key=remoteness))
        return tuple(route)
