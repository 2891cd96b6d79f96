"""One mission being played: the rules, the squad's commander, its rank, any bot, and the recorder."""

from statistics import fmean
from time import perf_counter

from ai.adaptive.rank import EVALUATION_FRAMES
from ai.nash.deadline import Clock
from ai.squad import DEFAULT_BUDGET_MS

from .cpu.bots import make_bot
from .cpu.squad_controller import PlannerName, SquadController
from .cpu.teamwork_rank import START_RANK, evaluate, lead, teamwork_controller
from .cpu.turn_report import TurnReport
from .hints import LevelHints
from .modes.score import MissionResult, judge
from .replay import MissionReplay, Recorder
from .rules.events import Event
from .rules.inputs import Controls, Orders
from .rules.level import Level
from .rules.shooting import targets
from .rules.step import start

IDLE = Controls()


class MissionSession:
    def __init__(
        self,
        level: Level,
        *,
        seed: int = 0,
        rank: float = START_RANK,
        locked: bool = False,
        bot: str | None = None,
        tactical: bool = False,
        budget_ms: float = DEFAULT_BUDGET_MS,
        clock: Clock = perf_counter,
        health: int | None = None,
        explain: bool = True,
    ) -> None:
        """Without `explain` there are no reports, call-outs or forecasts, which only a viewer needs."""
        self.mission = start(level, health=health)
        self.seed = seed
        self.tactical = tactical
        self.frozen = False
        self.planner: PlannerName = "nash"
        self.report: TurnReport | None = None
        self.teamwork = teamwork_controller(rank, locked)
        self.rank_history = [self.rank]
        self.lead_history = [0.0]
        self.commander = SquadController(self.mission, seed, budget_ms, self.rank, clock)
        self._bot = make_bot(bot, seed) if bot else None
        self._explain = explain
        self._recorder = Recorder(self.mission, seed)
        self._hints = LevelHints(level.hints)
        self._frames_played = 0
        self.switched = False
        """The lens made the squad greedy at some point, so the result sets no records."""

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
    def hint(self) -> str | None:
        return self._hints.current

    def step(self, controls: Controls = IDLE) -> list[Event]:
        mission = self.mission
        if mission.outcome:
            return self._recorder.step(IDLE, {})
        if self._bot:
            controls = self._bot.act(mission)
        self.frozen = self.tactical and not self._bot and self._player_rests(controls)
        if self.frozen:
            self.commander.think()
            return []
        events = self._recorder.step(controls, self._orders())
        self._frames_played = mission.frame
        self._hints.advance(events)
        self._adapt()
        return events

    def result(self) -> MissionResult:
        return judge(self.mission, self._frames_played, fmean(self.rank_history))

    def replay(self) -> MissionReplay:
        return self._recorder.replay()

    def _player_rests(self, controls: Controls) -> bool:
        """A turn's first frame always runs, so that a frozen board shows the squad's next moves."""
        mission, player = self.mission, self.mission.player
        acting = controls.buttons or player.held or player.buffered or mission.frame < player.busy_until
        aiming = controls.aim != player.target and any(enemy.id == controls.aim for enemy in targets(mission))
        return not (acting or aiming) and mission.turn_frame != 0

    def _orders(self) -> Orders:
        if self.mission.turn_frame != 0:
            self.commander.think()
            return {}
        self.switched |= self.planner != "nash"
        orders = self.commander.plan(self.rank, self.planner)
        if self._explain:
            self.report = self.commander.report()
            self._recorder.keep(self.report)
        return orders

    def _adapt(self) -> None:
        mission = self.mission
        if mission.outcome and not self.switched:
            self.teamwork.finish(lead(mission))
        elif mission.frame % EVALUATION_FRAMES == 0 and not self.switched:
            self.lead_history.append(lead(mission))
            self.rank_history.append(evaluate(self.teamwork, mission))
