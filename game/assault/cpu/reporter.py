"""Turns the planner's answer into a report, and picks who speaks."""

from collections.abc import Sequence
from math import isfinite
from typing import Literal

import numpy as np

from ai.squad import Npc, Stage, Turn

from ..rules.state import Mission
from .report import SHARE_TYPE, Decision, TurnReport
from .words import phrase_book, words_for

QUIET_TURNS = 6  # between call-outs, except at a charge
CHARGE_VOICES = 2


class Reporter:
    def __init__(self, mission: Mission, budget_ms: float) -> None:
        self._mission = mission
        self._budget_ms = budget_ms if isfinite(budget_ms) else None
        self._said: dict[int, tuple[str, ...]] = {}
        self._quiet_until = 0
        self._calls_made = 0
        phrase_book()  # read now, not in the middle of a frame

    def report(self, turn: Turn | None, npcs: Sequence[Npc], rank: float) -> TurnReport:
        number = self._mission.frame // self._mission.book.squad.turn_frames + 1
        if turn is None:
            return TurnReport(
                number, "pure", None, 0, 0, self._budget_ms, rank, "gathering", (), (), b"", {}, {}
            )
        explanations = [turn.explain(index) for index in range(len(npcs))]
        decisions = tuple(
            Decision(
                npc.id,
                move,
                sum(1 << option for option, total in enumerate(why.totals) if total is not None),
                bool(seen),
                stage.name.lower(),
                "pinned" if npc.stunned else why.reason,
            )
            for npc, move, seen, stage, why in zip(
                npcs, turn.moves, turn.seen, turn.stages, explanations, strict=True
            )
        )
        shares = np.array([list(why.terms.values()) for why in explanations]).clip(-60_000, 60_000)
        return TurnReport(
            number,
            turn.method,
            self._why_greedy(turn),
            max(0.0, float(turn.regret)),
            turn.ms,
            self._budget_ms,
            rank,
            "charging" if Stage.CHARGING in turn.stages else "gathering",
            tuple(explanations[0].terms),
            decisions,
            shares.astype(SHARE_TYPE).tobytes(),
            self._calls(number, turn, decisions),
            {},
        )

    def _why_greedy(self, turn: Turn) -> Literal["leaderless", "out of time", "switched"] | None:
        if turn.why_greedy == "chosen":
            return "leaderless" if self._mission.leaderless else "switched"
        return "out of time" if turn.why_greedy else None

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
            phrases = words_for(speaker.deciding, speaker.move, speaker.stage).calls
            if phrases and (turn.charge_starts or self._said.get(speaker.enemy) != phrases):
                calls[speaker.enemy] = phrases[self._calls_made % len(phrases)]
                self._said[speaker.enemy] = phrases
                self._calls_made += 1
                self._quiet_until = number + QUIET_TURNS
                if len(calls) == (CHARGE_VOICES if turn.charge_starts else 1):
                    break
        return calls
