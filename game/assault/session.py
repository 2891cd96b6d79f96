"""One mission being played: its timeline, the squad's controller, the teamwork rank and any bot."""

from statistics import fmean
from time import perf_counter

from msgspec import Raw, msgpack

from ai.adaptive.rank import EVALUATION_FRAMES
from ai.nash.deadline import Clock
from ai.squad import DEFAULT_BUDGET_MS
from game.content import Content
from game.timeline import Timeline

from .cpu.bots import Bot, make_bot
from .cpu.callouts import load_callouts
from .cpu.chase import chase
from .cpu.squad_controller import PlannerName, SquadController
from .cpu.teamwork_rank import START_RANK, TeamworkRank, lead
from .cpu.turn_report import TurnReport
from .cpu.turn_reporter import TurnReporter
from .cpu.weights import SquadWeights
from .modes.score import MissionResult, score_mission
from .replay import MissionReplay, make_replay
from .rules.events import Ended, EnemyHit, EnemyKilled, Event, PlayerHurt
from .rules.inputs import Controls
from .rules.level import Level
from .rules.shooting import targets
from .rules.state import Mission
from .rules.step import start
from .simulation import SIMULATION, MissionFrame, MissionInput, order_signs

IDLE = Controls()
# Past this size the overlay's detail is left out, so that the longest mission still fits in a replay file.
MAX_REPORT_BYTES = 6 * 1024 * 1024


class MissionSession:
    def __init__(
        self,
        content: Content,
        level: Level,
        *,
        seed: int = 0,
        rank: float = START_RANK,
        locked: bool = False,
        bot: str | Bot | None = None,
        planner: PlannerName = "nash",
        tactical: bool = False,
        budget_ms: float = DEFAULT_BUDGET_MS,
        clock: Clock = perf_counter,
        health: int | None = None,
        explain: bool = True,
        weights: SquadWeights | None = None,
    ) -> None:
        """Without `explain` there are no reports or call-outs, which only a viewer needs."""
        self.timeline = Timeline(SIMULATION, start(level, health))
        self.timeline.confirmed_listeners.append(self._follow_play)
        self.seed = seed
        self.tactical = tactical
        self.frozen = False
        self.planner = self._starting_planner = planner
        self.report: TurnReport | None = None
        self.teamwork = TeamworkRank(rank, locked, level.weakest_rank)
        self.starting_rank = rank
        self.rank_history = [self.rank]
        self.lead_history = [0.0]
        self.squad = SquadController(
            self.mission, weights or SquadWeights(content), self.rank, seed, budget_ms, clock
        )
        self._reporter = TurnReporter(load_callouts(content), self.mission, budget_ms)
        self._bot = make_bot(bot, seed) if isinstance(bot, str) else bot
        self._explain = explain
        self._starting_health = self.mission.player.health
        self._reports: list[Raw] = []
        self._report_bytes = 0
        self.blow_landed = False
        self.switched = False
        """The player switched the planner at some point, so the result sets no records."""

    @property
    def mission(self) -> Mission:
        return self.timeline.state

    @property
    def rank(self) -> float:
        return self.teamwork.rank

    @property
    def level_rank(self) -> float:
        """The lasting rank, to start the next mission from."""
        return self.teamwork.level

    @property
    def locked(self) -> bool:
        return self.teamwork.locked

    @property
    def decided(self) -> bool:
        """Whether stopping now leaves a result. A mission that is left once a blow has landed is lost."""
        return self.blow_landed or self.mission.outcome is not None

    def step(self, controls: Controls = IDLE) -> list[Event]:
        mission = self.mission
        if mission.outcome:
            return self.timeline.record(SIMULATION.idle)
        if self._bot:
            controls = self._bot.act(mission)
        self.frozen = self.tactical and not self._bot and self._player_rests(controls)
        if self.frozen:
            self.squad.think()
            return []
        return self.timeline.record(self._inputs(controls))

    def abandon(self) -> None:
        """Call once when the player leaves. If that loses the mission, the rank learns from it."""
        if self.blow_landed and not (self.mission.outcome or self.switched):
            self.teamwork.finish(self.mission)

    def result(self) -> MissionResult:
        return score_mission(self.mission, fmean(self.rank_history))

    def replay(self) -> MissionReplay:
        return make_replay(self.timeline, self._starting_health, self.seed, list(self._reports))

    def _player_rests(self, controls: Controls) -> bool:
        """A turn's first frame always runs, so that a frozen board shows the squad's next moves."""
        mission, player = self.mission, self.mission.player
        acting = controls.buttons or player.held or player.buffered or mission.frame < player.busy_until
        aiming = controls.aim != player.target and any(enemy.id == controls.aim for enemy in targets(mission))
        return not (acting or aiming) and mission.turn_frame != 0

    def _inputs(self, controls: Controls) -> MissionInput:
        mission, squad = self.mission, self.squad
        if self._starting_planner == "chase":
            return MissionInput(controls, "" if mission.turn_frame else order_signs(mission, chase(mission)))
        self.switched |= self.planner != self._starting_planner
        strikes = squad.strikes(self.rank, greedy=self.planner == "greedy")
        if mission.turn_frame != 0:
            squad.think()
            return MissionInput(controls, "", strikes)
        orders = squad.plan(strikes)
        if self._explain:
            self.report = self._reporter.report(squad, self.rank)
            if self._report_bytes < MAX_REPORT_BYTES:
                self._reports.append(Raw(msgpack.encode(self.report)))
                self._report_bytes += len(self._reports[-1])
        return MissionInput(controls, order_signs(mission, orders), strikes)

    def _follow_play(self, frame: MissionFrame) -> None:
        mission, kinds = frame.state, set(map(type, frame.events))
        self.blow_landed |= not kinds.isdisjoint((EnemyHit, EnemyKilled, PlayerHurt))
        if self.switched:
            return
        if Ended in kinds:
            self.teamwork.finish(mission)
        elif frame.number % EVALUATION_FRAMES == 0 and not mission.outcome:
            self.lead_history.append(lead(mission))
            self.rank_history.append(self.teamwork.evaluate(mission))
