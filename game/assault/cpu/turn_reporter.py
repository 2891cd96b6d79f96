"""Turns the planner's answer into a report, and picks who speaks."""

from collections.abc import Sequence
from itertools import islice
from math import isfinite
from typing import Literal

import numpy as np

from ai.squad import FAR, Board, Move, Npc, Stage, Turn
from game.assault.rules.grid import Tile, neighbours
from game.assault.rules.ruleset import GadgetKind
from game.assault.rules.state import Mission

from .callouts import Callouts
from .plan_summary import summary, who_waits
from .squad_controller import SquadController
from .turn_report import EXPECTED_TILES, ROUTE_TILES, SHARE_TYPE, Decision, TurnReport

QUIET_TURNS = 6  # between call-outs, except at a charge
CHARGE_VOICES = 2
PLAN_TURNS = 4  # the least for which a summary stays, so that it can be read
EXPECTED_FRAMES = 30
MOST_WAYS = 6
MAX_SHARE = float(np.finfo(SHARE_TYPE).max)


class TurnReporter:
    def __init__(self, callouts: Callouts, mission: Mission, budget_ms: float) -> None:
        self._callouts, self._mission = callouts, mission
        self._budget_ms = budget_ms if isfinite(budget_ms) else None
        self._said: dict[int, tuple[str, ...]] = {}
        self._quiet_until = 0
        self._calls_made = 0
        self._plan, self._plan_until = "", 0

    def report(self, squad: SquadController, rank: float) -> TurnReport:
        turn = squad.turn
        number = self._mission.frame // self._mission.ruleset.squad.turn_frames + 1
        if turn is None:
            return TurnReport(
                number, "pure", None, 0, 0, self._budget_ms, rank, "gathering", (), (), b"", {}, {}
            )
        npcs = turn.game.situation.npcs
        legal = np.isfinite(turn.payoffs) @ (1 << np.arange(len(Move)))
        decisions = tuple(
            Decision(npc.id, move, moves, seen, stage.value, "pinned" if npc.stunned else reason)
            for npc, move, moves, seen, stage, reason in zip(
                npcs, turn.moves, legal.tolist(), turn.seen, turn.stages, turn.reasons, strict=True
            )
        )
        shares = np.stack(list(turn.shares.values()), axis=1).clip(-MAX_SHARE, MAX_SHARE)
        waits, charge = who_waits(self._mission, squad, turn), squad.charge
        if number >= self._plan_until or turn.charge_starts:
            plan = summary(self._mission, squad, turn, waits)
            if plan != self._plan:
                self._plan, self._plan_until = plan, number + PLAN_TURNS
        expected = islice(squad.forecast.likeliest(EXPECTED_FRAMES).items(), EXPECTED_TILES)
        return TurnReport(
            number,
            turn.method,
            self._why_greedy(turn),
            max(0.0, float(turn.regret)),
            turn.ms,
            self._budget_ms,
            rank,
            "charging" if {Stage.CHARGING, Stage.HUNTING} & set(turn.stages) else "gathering",
            tuple(turn.shares),
            decisions,
            shares.astype(SHARE_TYPE).tobytes(),
            self._calls(number, turn, decisions),
            {
                npc.id: self._route(squad.board, npc, tile)
                for npc, tile in zip(npcs, turn.tiles, strict=True)
                if npc.id in charge
            },
            self._plan,
            waits,
            tuple((x, y, round(100 * chance)) for (x, y), chance in expected),
            self._ways(squad, turn),
        )

    def _ways(self, squad: SquadController, turn: Turn) -> dict[int, tuple[Tile, ...]]:
        """Shown to a player who lays mines, and while a decoy or a changed board bends them."""
        mission = self._mission
        if not (squad.board_is_new or len(mission.lures()) > 1 or mission.level.carried is GadgetKind.MINES):
            return {}
        rows = zip(turn.game.situation.npcs, turn.tiles, turn.stages, strict=True)
        hunters = [(npc, tile) for npc, tile, stage in rows if stage in (Stage.CHARGING, Stage.HUNTING)]
        return {npc.id: self._route(squad.board, npc, tile) for npc, tile in hunters[:MOST_WAYS]}

    def _route(self, board: Board, npc: Npc, next_tile: Tile) -> tuple[Tile, ...]:
        """Its next step, and from there the straightest short way in."""
        level = self._mission.level
        player = self._mission.quarry(self._mission.enemies_on([npc.tile])[0])
        steps = board.travel_costs(player)

        def remoteness(tile: Tile) -> tuple[float, int]:
            return steps[tile[1], tile[0]], max(abs(tile[0] - player[0]), abs(tile[1] - player[1]))

        route = list(dict.fromkeys([npc.tile, next_tile]))
        while len(route) < ROUTE_TILES and npc.role.reach[1] < remoteness(route[-1])[0] < FAR:
            route.append(min(filter(level.floor.__contains__, neighbours(route[-1])), key=remoteness))
        return tuple(route)

    def _why_greedy(self, turn: Turn) -> Literal["leaderless", "out of time", "switched", "jammed"] | None:
        if turn.why_greedy == "chosen":
            return "leaderless" if self._mission.leaderless else "switched"
        return "out of time" if turn.why_greedy else "jammed" if turn.game.cut_off else None

    def _calls(self, number: int, turn: Turn, decisions: Sequence[Decision]) -> dict[int, str]:
        """Those who have something new to say, a few at a time so that each can be read."""
        if turn.charge_starts:
            speakers = [decision for decision in decisions if decision.enemy in turn.breaking_cover]
        elif number >= self._quiet_until:
            start = self._calls_made % len(decisions)
            speakers = [*decisions[start:], *decisions[:start]]
        else:
            return {}
        calls: dict[int, str] = {}
        for speaker in speakers:
            words = self._callouts.words(speaker.deciding, speaker.move, speaker.stage)
            phrases = words.calls if len(decisions) > 1 else words.alone
            if phrases and (turn.charge_starts or self._said.get(speaker.enemy) != phrases):
                calls[speaker.enemy] = phrases[self._calls_made % len(phrases)]
                self._said[speaker.enemy] = phrases
                self._calls_made += 1
                self._quiet_until = number + QUIET_TURNS
                if len(calls) == (CHARGE_VOICES if turn.charge_starts else 1):
                    break
        return calls
