"""A bot plays one mission headless, while an observer notes what the squad does."""

from collections import defaultdict
from dataclasses import dataclass, field
from math import inf

from ai.squad import Stage, Turn
from game.assault.modes.score import MissionResult
from game.assault.rules.events import Crossfire
from game.assault.rules.grid import Tile
from game.assault.rules.level import Level
from game.assault.rules.state import Mission
from game.assault.session import MissionSession
from game.frame_rate import STEPS_PER_SECOND
from game.lab.bench.squad import CONTENT
from game.lab.bench.stopwatch import thread_clock

UNCAPPED = 10_000
PARS_ALLOWED = 4  # a mission that takes this many times its par time is given up
STUCK_TURNS = 45  # on one tile without attacking, and not because its class hides
DITHER_STEPS = 5  # to and fro between two tiles, while the player stands still
MAX_REGRET = 1e-7


@dataclass
class Observer:
    certify: bool
    charges: list[bool] = field(default_factory=list)
    """For each time that anyone of a gathering of two or more broke cover: did all of them?"""
    crossfires: int = 0
    planned_turns: int = 0
    certified_turns: int = 0
    stuck: set[int] = field(default_factory=set)
    dithered: set[int] = field(default_factory=set)
    _trails: dict[int, list[Tile]] = field(default_factory=lambda: defaultdict(list))
    _lurked_at: dict[int, int] = field(default_factory=dict)
    _player: Tile | None = None

    def watch(self, mission: Mission, turn: Turn) -> None:
        if turn.charge_starts and turn.gathered > 1:
            self.charges.append(len(turn.breaking_cover) == turn.gathered)
        if self.certify and turn.why_greedy != "chosen":
            self.planned_turns += 1
            self.certified_turns += turn.method != "greedy" and turn.regret <= MAX_REGRET
        if mission.player.tile != self._player:
            self._player = mission.player.tile
            self._trails.clear()
        stages = {npc.id: stage for npc, stage in zip(turn.npcs, turn.stages, strict=True)}
        for enemy in mission.enemies:
            if stages[enemy.id] is Stage.LURKING:
                self._lurked_at[enemy.id] = mission.frame
            busy_at = max(
                enemy.moved_at, enemy.attack_at, enemy.stunned_until, self._lurked_at.get(enemy.id, 0)
            )
            if mission.frame - busy_at > STUCK_TURNS * mission.ruleset.squad.turn_frames:
                self.stuck.add(enemy.id)
            trail = self._trails[enemy.id]
            if enemy.tile not in trail[-1:]:
                trail.append(enemy.tile)
                if len(trail) > DITHER_STEPS and len(set(trail[-DITHER_STEPS - 1 :])) == 2:
                    self.dithered.add(enemy.id)


@dataclass(frozen=True)
class MissionTrial:
    result: MissionResult
    level_rank: float
    timed_out: bool
    enemies: int
    seen: Observer


def play(
    level: Level,
    bot: str,
    seed: int,
    rank: float,
    *,
    locked: bool = True,
    health: int | None = None,
    greedy: bool = False,
    budget_ms: float = inf,
) -> MissionTrial:
    """With no budget the seed fixes everything. A budget counts processor time, and has regret checked."""
    session = MissionSession(
        CONTENT,
        level,
        seed=seed,
        rank=rank,
        locked=locked,
        bot=bot,
        budget_ms=budget_ms,
        clock=thread_clock,
        health=health,
        explain=False,
    )
    session.planner = "greedy" if greedy else "nash"
    mission, observer = session.mission, Observer(certify=budget_ms < inf)
    while not mission.outcome and mission.frame < PARS_ALLOWED * level.par_seconds * STEPS_PER_SECOND:
        for event in session.step():
            observer.crossfires += isinstance(event, Crossfire)
        if mission.turn_frame == 1 and session.squad.turn:
            observer.watch(mission, session.squad.turn)
    return MissionTrial(session.result(), session.level_rank, not mission.outcome, mission.last_id, observer)
