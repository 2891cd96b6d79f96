"""The order of a run's screens. The run is saved after each choice, and as each stage ends or is left."""

import time

from game.assault.modes.run import state
from game.assault.modes.run.gear import weapons
from game.assault.modes.run.plan import load_plan
from game.assault.modes.run.records import is_unlocked, run_records, save_run
from game.assault.modes.run.state import Run
from game.assault.modes.score import MissionResult
from game.assault.session import MissionSession
from game.assault.view.mission_flow import fresh_seed, save_mission, starting_rank
from game.assault.view.play.mission_screen import MissionHooks, MissionScreen
from game.assault.view.play.replay_viewer import MissionReplayViewer
from game.engine.context import Context
from game.engine.scene import Back, Scene, behind_wipe
from game.engine.widgets.menu import Item

from .choices import RouteChoice, UpgradeChoice
from .summary import RunSummary


class RunFlow:
    def __init__(self, context: Context, run: Run, back: Back, bot: str | None = None) -> None:
        self._context, self._back, self._bot = context, back, bot
        self.run = run
        self._cleared: MissionResult | None = None
        self._open_before = self._open()

    @behind_wipe
    def resume(self) -> Scene:
        """Whatever comes next: an upgrade, a route or the stage."""
        context, run = self._context, self.run
        if state.upgrades_on_offer(context.content, run):
            return UpgradeChoice(context, run, self._cleared, self._choose, self._back)
        if run.route is None:
            return RouteChoice(context, run, self._cleared, self._choose, self._back)
        return self._play()

    def _choose(self, run: Run) -> Scene:
        self._keep(run)
        return self.resume()

    def _keep(self, run: Run, medals: int = 0) -> None:
        self.run = run
        save_run(self._context.profile, run, medals)

    def _play(self) -> Scene:
        context, content, run = self._context, self._context.content, self.run
        rank, locked = starting_rank(context)
        session = MissionSession(
            content,
            state.stage_of(content, run),
            seed=run.seed,
            rank=rank,
            locked=locked,
            bot=self._bot,
            tactical=context.settings.tactical_pace,
            health=state.health_of(content, run)[0],
        )
        percent, stages = state.points_percent(content, run), load_plan(content).stages
        place = f"Stage {run.stage}" if run.won else f"Stage {run.stage} of {stages}"

        def save() -> None:
            if session.mission.outcome:
                self._cleared = result = session.result()
                self._keep(state.after_stage(content, run, session), result.time_medal + result.damage_medal)
            else:
                self._keep(state.after_leaving(run, session))
            save_mission(context, session, None, moves_rank=True)

        hooks = MissionHooks(
            session,
            kicker=lambda: f"{place}  ·  {run.score + session.result().score * percent // 100:,} points",
            save=save,
            results=lambda _: self._after(session),
            restart=None,
            back=self._back,
        )
        return MissionScreen(context, hooks)

    @behind_wipe
    def _after(self, session: MissionSession) -> Scene:
        context, run = self._context, self.run
        if not (run.over or run.stage == load_plan(context.content).stages + 1):
            return self.resume()

        def again(seed: int) -> Scene:
            fresh = Run(seed, run.weapon, run.tier, time.time())
            return RunFlow(context, fresh, self._back, self._bot).resume()

        replay = behind_wipe(lambda: MissionReplayViewer(context, session.replay(), lambda: summary))
        items = [
            Item("Run again", lambda: again(fresh_seed()), "A new seed, with the same weapon and tier."),
            Item("Same seed again", lambda: again(run.seed)),
            Item("Watch the replay", replay, "The last stage."),
            Item("Leave", self._back),
        ]
        if not run.over:
            items[:2] = [
                Item("Go on", self.resume, "The win is yours. The squads grow until you fall."),
                items[0],
            ]
        news = [f"Unlocked: {name}" for name in self._open() if name not in self._open_before]
        summary = RunSummary(context, run, news, items, self._back)
        return summary

    def _open(self) -> list[str]:
        """The titles of the weapons and tiers that can be chosen."""
        content, profile = self._context.content, self._context.profile
        tiers = load_plan(content).tiers[: run_records(profile).tiers_won + 1]
        guns = [gun.title for gun in weapons(content).values() if is_unlocked(profile, gun)]
        return guns + [f"{tier.title} tier" for tier in tiers]
