"""The ways into a mission, what each keeps of it, and where each leads afterwards."""

import random
from dataclasses import dataclass

from game.assault.modes import campaign, endless
from game.assault.modes.campaign import CAMPAIGN
from game.assault.rules.level import Level, load_level
from game.assault.session import MissionSession
from game.engine.context import Context
from game.engine.scene import Back, Scene, behind_wipe
from game.engine.widgets.menu import Item
from game.saves import ReplayHeader
from game.saves.rank_lock import locked_rank

from .menus import cards
from .menus.briefing import Briefing
from .menus.results import MissionResults, ResultsContent
from .play.mission_screen import MissionHooks, MissionScreen
from .play.mission_view import MissionView
from .play.replay_viewer import MissionReplayViewer


def fresh_seed() -> int:
    return random.randrange(endless.SEEDS)


def starting_rank(context: Context) -> tuple[float, bool]:
    """The squad's rank, and whether it is locked."""
    locked = locked_rank(context.saves, "assault")
    return locked or campaign.lasting_rank(context.profile), bool(locked)


def _keep(context: Context, session: MissionSession, name: str | None = None) -> None:
    if session.mission.outcome is None:
        return
    campaign.record_mission(context.profile, session, name)
    result = session.result()
    summary = f"{'Won' if result.won else 'Lost'} in {cards.minutes(result.seconds)}, {result.score:,} points"
    context.saves.replays.add(ReplayHeader("assault", session.mission.level.name, summary), session.replay())


@dataclass(frozen=True)
class MissionFlow:
    """One mission, that can be tried again. `name` is given for a mission of the campaign."""

    context: Context
    level: Level
    back: Back
    name: str | None = None
    bot: str | None = None
    seed: int | None = None
    rank: int | None = None  # locked, whatever the settings say
    trial: bool = False  # from the editor, so nothing is kept

    @property
    def kicker(self) -> str:
        if self.name:
            return f"Mission {CAMPAIGN.index(self.name) + 1} of {len(CAMPAIGN)}"
        return "Trial run" if self.trial else "Assault"

    def _record(self) -> campaign.MissionRecord:
        return campaign.campaign_progress(self.context.profile).records.get(
            self.name or "", campaign.MissionRecord()
        )

    def brief(self) -> Scene:
        record = self._record()
        medals = record.time_medal, record.damage_medal
        return Briefing(self.context, self.level, self.kicker, medals, self.play, self.back)

    @behind_wipe
    def play(self) -> Scene:
        context, best = self.context, self._record().score
        rank, locked = (self.rank, True) if self.rank else starting_rank(context)
        seed = fresh_seed() if self.seed is None else self.seed
        tactical = context.settings.tactical_pace
        session = MissionSession(
            self.level,
            seed=seed,
            rank=rank,
            locked=locked,
            bot=self.bot,
            tactical=tactical,
        )
        sortie = MissionHooks(
            session,
            self.kicker,
            keep=lambda: None if self.trial else _keep(context, session, self.name),
            results=lambda screen: self._results(session, screen, best),
            restart=self.play,
            back=self.back,
        )
        return MissionScreen(context, sortie)

    @behind_wipe
    def _results(self, session: MissionSession, screen: MissionView, best: int) -> Scene:
        context, result = self.context, session.result()
        counts = result.won and not session.switched
        items = [
            Item("Play again" if result.won else "Try again", self.play),
            Item(
                "Watch the replay",
                behind_wipe(lambda: MissionReplayViewer(context, session.replay(), lambda: results)),
            ),
            Item("Back to the editor" if self.trial else "Leave", self.back),
        ]
        title = "Mission complete" if result.won else "Overrun"
        if counts and self.name == CAMPAIGN[-1]:
            title = "Campaign complete"
        elif counts and self.name:
            following = mission(
                context, CAMPAIGN[CAMPAIGN.index(self.name) + 1], self.back, self.bot, self.seed
            )
            items.insert(
                0, Item("Next mission", following.brief, f"{following.level.name}. {following.level.brief}")
            )
        news = "New best" if counts and 0 < best < result.score else ""
        results = MissionResults(
            context, session, screen, ResultsContent(title, self.level.name, items, result.score, news)
        )
        return results


def mission(
    context: Context, name: str, back: Back, bot: str | None = None, seed: int | None = None
) -> MissionFlow:
    """By shipped name or file. Raises BadInput."""
    return MissionFlow(context, load_level(name), back, name if name in CAMPAIGN else None, bot, seed)


class EndlessFlow:
    """Stage after stage. The score is banked when the run ends, however it ends."""

    def __init__(self, context: Context, seed: int, back: Back, bot: str | None = None) -> None:
        self._context, self._back, self._bot = context, back, bot
        self.run = endless.EndlessRun(seed, *starting_rank(context))
        self._open = True  # neither banked nor gone on to its next stage
        self._place: int | None = None

    @behind_wipe
    def play(self) -> Scene:
        context, run = self._context, self.run
        session = run.session(bot=self._bot, tactical=context.settings.tactical_pace)
        kicker = f"Endless  ·  {run.score:,} points"

        def keep() -> None:
            _keep(context, session)
            run.finish(session)
            self._open = True
            if run.over:
                self._bank()

        self._open = False
        return MissionScreen(
            context,
            MissionHooks(session, kicker, keep, lambda s: self._results(session, s), None, self._back),
        )

    def _bank(self) -> None:
        if self._open:
            self._open = False
            self._place = endless.record_run(self._context.profile, self.run)

    @behind_wipe
    def _results(self, session: MissionSession, screen: MissionView) -> Scene:
        context, run = self._context, self.run
        kicker = f"Endless  ·  seed {run.seed}"
        if run.over:
            items = [
                Item("Same seed again", lambda: EndlessFlow(context, run.seed, self._back, self._bot).play()),
                Item("New seed", lambda: EndlessFlow(context, fresh_seed(), self._back, self._bot).play()),
                Item("Leave", self._back),
            ]
            news = f"Number {self._place} in the table" if self._place else ""
            debrief = ResultsContent(f"Overrun on stage {run.stage}", kicker, items, run.score, news)
        else:
            items = [
                Item("Next stage", self.play, f"You go on with {run.health} health."),
                Item("End the run", self._back, "The score so far is kept."),
            ]
            debrief = ResultsContent(
                f"Stage {run.stage - 1} cleared", kicker, items, run.score, left=self._bank
            )
        return MissionResults(context, session, screen, debrief)
