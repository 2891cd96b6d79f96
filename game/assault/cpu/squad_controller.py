"""Runs the squad: watches the player, chooses between gathering and hunting, and asks for moves and aims."""

from collections import deque
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from ai.nash.deadline import Clock
from ai.squad import Board, Move, Npc, Planner, Role, Stage, Turn
from game.assault.rules.enemy_attacks import can_aim
from game.assault.rules.enemy_movement import is_pinned
from game.assault.rules.inputs import Orders, Strike
from game.assault.rules.level import MAX_SIDE
from game.assault.rules.state import Enemy, Mission

from .aiming import Aimer
from .bosses import bend, boss_terms, twin_strikes
from .habits import Habits
from .hunting_terms import HuntingTerms
from .pacing import Pacing
from .tools import decoy_strikes, squad_board, tool_terms
from .utility_terms import MissionTerms
from .weights import SquadWeights, Tactics

WARM_UP_BUDGETS = 10
CHARGE_TURNS = 4  # for which a charge is shown as one
NEW_BOARD_FRAMES = 120  # for which a change of the board is shown
WATCHED_TURNS = 9  # over which a player's steps are counted, to tell running from holding a spot

PlannerName = Literal["nash", "greedy", "chase"]


class SquadController:
    def __init__(
        self, mission: Mission, weights: SquadWeights, rank: float, seed: int, budget_ms: float, clock: Clock
    ) -> None:
        self._mission, self._weights, self._rank = mission, weights, rank
        self._habits, self._pacing = Habits(mission), Pacing(mission)
        self.aimer = Aimer(mission, self._habits, seed)
        self.forecast = self._habits.forecast()
        """Of the player's next steps, as of this turn's first frame."""
        self._terms, self._hunting_terms = MissionTerms(mission), HuntingTerms(mission, self.forecast)
        terms = self._terms.all() + self._hunting_terms.all()
        terms += tool_terms(mission) + boss_terms(mission)
        self._planner = Planner(mission.level.board, budget_ms=budget_ms, seed=seed, terms=terms, clock=clock)
        self._hunters: set[int] = set()
        self._player_stepped: deque[bool] = deque(maxlen=WATCHED_TURNS)
        self._broke_cover: deque[tuple[int, ...]] = deque(maxlen=CHARGE_TURNS)
        self._npcs = self._list_npcs()
        self._posts_chosen = False
        self._new_board_until = 0
        self.turn: Turn | None = None
        """The planner's answer for this turn; None with no enemy on the board."""
        self._warm_up()

    @property
    def tactics(self) -> Tactics:
        return self._weights.tactics(self._rank)

    @property
    def board(self) -> Board:
        return self._planner.board

    @property
    def board_is_new(self) -> bool:
        return self._mission.frame < self._new_board_until

    @property
    def charge(self) -> tuple[int, ...]:
        """The ids of the living among those who broke cover in the last few turns."""
        ids = (id for turn in self._broke_cover for id in turn)
        return tuple(id for id in ids if self._mission.enemy(id))

    def strikes(self, rank: float, greedy: bool) -> tuple[Strike, ...]:
        """Call first on every frame. A squad that has lost its captain plays greedy anyway."""
        self._rank, greedy = rank, greedy or self._mission.leaderless
        self._planner.kind = "greedy-idle" if greedy else "nash"
        self._habits.observe()
        self._pacing.observe()
        mission, tactics = self._mission, self.tactics
        strikes = self.aimer.strikes(tactics, greedy)
        return (
            strikes
            or twin_strikes(mission, self.aimer.rationing.may_cross(tactics))
            or decoy_strikes(mission)
        )

    def plan(self, strikes: Collection[Strike]) -> Orders:
        """Call on a turn's first frame, with that frame's strikes."""
        mission, self.turn = self._mission, None
        self._follow_board()
        self._choose_hunters()
        self._npcs, self._posts_chosen = self._list_npcs({strike.enemy for strike in strikes}), False
        if not self._npcs:
            return {}
        self._npcs = self._pacing.hurry(self._npcs)
        if self._pacing.is_overdue:
            self._planner.charge()
        self._terms.update()
        self.forecast = self._habits.forecast(self.tactics.foresight)
        self._hunting_terms.forecast = self.forecast
        self.turn = turn = self._planner.plan(mission.lures(), self._npcs, mission.smoke)
        self._broke_cover.append(turn.breaking_cover)
        # A charge is never called off: those who turn back in the open are picked off.
        self._hunters.update(
            npc.id
            for npc, stage in zip(self._npcs, turn.stages, strict=True)
            if stage in (Stage.CHARGING, Stage.HUNTING)
        )
        moves = zip(self._npcs, turn.moves, strict=True)
        return {npc.id: move.step for npc, move in moves if move is not Move.WAIT}

    def think(self) -> None:
        """Call on the turn's other frames, to choose posts."""
        mission, lures, board_changed = self._mission, self._mission.lures(), self._follow_board()
        if (
            board_changed
            or len(self._npcs) != len(mission.enemies)
            or any(n.tile in lures for n in self._npcs)
        ):
            self._npcs, self._posts_chosen = self._list_npcs(), False
        if self._npcs and not self._posts_chosen:
            self._posts_chosen = self._planner.prepare(lures, self._npcs, mission.smoke)

    def _follow_board(self) -> bool:
        """Whether it has changed."""
        if (board := squad_board(self._mission)) is self._planner.board:
            return False
        self._planner.board, self._new_board_until = board, self._mission.frame + NEW_BOARD_FRAMES
        return True

    def _choose_hunters(self) -> None:
        """The squad gathers against a player who holds a spot. It hunts one who runs, and joins a fight."""
        mission, tactics = self._mission, self.tactics
        player, living = mission.player, {enemy.id for enemy in mission.enemies}
        self._player_stepped.append(0 < player.moved_at >= mission.frame - mission.ruleset.squad.turn_frames)
        self._hunters &= living
        if (
            sum(self._player_stepped) >= tactics.running_turns
            or len(self._hunters) >= tactics.joining_hunters
        ):
            self._hunters = living

    def _is_last_stand(self) -> bool:
        """With nobody left to hide behind, lurkers come out, so that no mission ends in a search."""
        all_lurk = all(self._weights.of_class(enemy.kind).lurks for enemy in self._mission.enemies)
        return all_lurk and not self._pacing.besieges(self.aimer.rationing.carelessness.share)

    def _role(self, enemy: Enemy, last_stand: bool) -> Role:
        mission, role = self._mission, self._weights.role(enemy, self._rank, last_stand)
        stands_off = role.weights.get("stand_off") and can_aim(mission, enemy, mission.quarry(enemy))
        return _near_enough(role) if stands_off else role

    def _warm_up(self) -> None:
        """Choose the first posts, and pay for numpy's first calls, before the clock of a frame is running."""
        player = self._mission.player.tile
        self._terms.update()
        if self._npcs:
            for _ in range(WARM_UP_BUDGETS):
                if self._planner.prepare(player, self._npcs):
                    break
            next(self._planner.forecast(player, self._npcs)).explain(0)

    def _list_npcs(self, striking: Collection[int] = ()) -> list[Npc]:
        mission = self._mission
        last_stand = self._is_last_stand()
        npcs = [
            Npc(
                enemy.id,
                enemy.tile,
                self._role(enemy, last_stand),
                enemy.id in striking or is_pinned(mission, enemy),
                enemy.id in self._hunters,
                mission.is_jammed(enemy),
            )
            for enemy in mission.enemies
        ]
        return bend(mission, npcs)


@lru_cache(maxsize=256)
def _near_enough(role: Role) -> Role:
    return replace(role, reach=(role.reach[0], MAX_SIDE))
