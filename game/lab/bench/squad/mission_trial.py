"""A bot plays one mission headless, while an observer notes what the squad does."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

from ai.squad import Stage, Turn
from game.assault.cpu.bots.navigation import objective_tile
from game.assault.cpu.squad_controller import PlannerName
from game.assault.cpu.weights import SquadWeights
from game.assault.modes.score import MissionResult
from game.assault.rules.events import Event
from game.assault.rules.grid import Tile, within
from game.assault.rules.level import Level, Objective
from game.assault.rules.objectives import by_relay
from game.assault.rules.state import Mission
from game.assault.session import MissionSession
from game.lab.bench.squad import CONTENT
from game.lab.bench.squad.fairness import Fairness
from game.lab.bench.stopwatch import thread_clock
from game.lab.trial import UNCAPPED, play_out

STUCK_TURNS = 45  # on one tile without attacking, and not because its class hides
DITHER_STEPS = 5  # to and fro between two tiles without attacking, while the player stands still
CHARGE_TURNS = 24  # within which an announced charge must come
ARRIVED_TILES = 3


@dataclass
class Observer:
    announced: int = 0
    came: int = 0
    """Charges of which at least half got close, attacked or were killed on the way."""
    turn_ms: list[tuple[int, float]] = field(default_factory=list)
    """The squad's size and the time, for each turn that was solved for an equilibrium."""
    mixed_turns: int = 0
    unsolved_turns: int = 0
    longest_lull: int = 0
    """The most frames in a row in which the player had nothing to shoot, dodge or capture."""
    stuck: set[int] = field(default_factory=set)
    dithered: set[int] = field(default_factory=set)
    _charges: list[tuple[int, int, set[int]]] = field(default_factory=list)  # due frame, size, still to come
    _trails: dict[int, list[Tile]] = field(default_factory=lambda: defaultdict(list))
    _lurked_at: dict[int, int] = field(default_factory=dict)
    _player: Tile | None = None
    _busy_at: int = 0

    def watch_player(self, mission: Mission) -> None:
        """Call on every frame."""
        if mission.player.target or mission.attacks or _is_capturing(mission):
            self._busy_at = mission.frame
        self.longest_lull = max(self.longest_lull, mission.frame - self._busy_at)

    def watch(self, mission: Mission, turn: Turn, charge: tuple[int, ...]) -> None:
        if turn.why_greedy != "chosen":
            self.turn_ms.append((len(turn.moves), turn.ms))
            self.mixed_turns += turn.method == "mixed"
            self.unsolved_turns += turn.method == "greedy"
        self._watch_charges(mission, turn, charge)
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
            if mission.frame < enemy.rooted_until:
                trail.clear()
            if enemy.tile not in trail[-1:]:
                trail.append(enemy.tile)
                if len(trail) > DITHER_STEPS and len(set(trail[-DITHER_STEPS - 1 :])) == 2:
                    self.dithered.add(enemy.id)

    def _watch_charges(self, mission: Mission, turn: Turn, charge: tuple[int, ...]) -> None:
        if turn.charge_starts and len(charge) > 1:
            self.announced += 1
            due = mission.frame + CHARGE_TURNS * mission.ruleset.squad.turn_frames
            self._charges.append((due, len(charge), set(charge)))
        away = {
            enemy.id
            for enemy in mission.enemies
            if mission.frame >= enemy.rooted_until
            and not within(enemy.tile, mission.player.tile, ARRIVED_TILES)
        }
        charges = [(due, size, coming & away) for due, size, coming in self._charges if mission.frame <= due]
        self._charges = [(due, size, coming) for due, size, coming in charges if 2 * len(coming) > size]
        self.came += len(charges) - len(self._charges)


def _is_capturing(mission: Mission) -> bool:
    """Whether the player is on the objective, or has just stepped towards it."""
    player = mission.player
    if player.moved_at != mission.frame - 1:
        return player.tile in mission.cores or (
            mission.level.objective is Objective.HOLD and by_relay(mission)
        )
    if not (goal := objective_tile(mission)):
        return False
    steps = mission.level.board.distances(goal)
    return bool(steps[player.tile[::-1]] < steps[player.came_from[::-1]])


@dataclass(frozen=True)
class MissionTrial:
    result: MissionResult
    level_rank: float
    timed_out: bool
    enemies: int
    guesses: int
    seen: Observer


def play(
    level: Level,
    bot: str,
    seed: int,
    rank: float = 1,
    planner: PlannerName = "nash",
    *,
    adapting: bool = False,
    factors: Mapping[str, float] | None = None,
    fairness: Fairness | None = None,
) -> MissionTrial:
    """Unless `adapting`, the rank is locked and health is uncapped. The seed fixes all but the times."""
    session = MissionSession(
        CONTENT,
        level,
        seed=seed,
        rank=rank,
        locked=not adapting,
        bot=bot,
        planner=planner,
        budget_ms=inf,
        clock=thread_clock,
        health=None if adapting else UNCAPPED,
        explain=False,
        weights=SquadWeights(CONTENT, factors),
    )
    mission, squad, observer = session.mission, session.squad, Observer()

    def watch(events: list[Event]) -> None:
        observer.watch_player(mission)
        if mission.turn_frame == 1 and squad.turn:
            observer.watch(mission, squad.turn, squad.charge)
        if fairness:
            fairness.watch(mission, events)

    result = play_out(session, watch)
    return MissionTrial(
        result, session.level_rank, not mission.outcome, mission.last_id, squad.aimer.guesses, observer
    )
