"""The order of screens round a mission, and what is saved of it."""

import random
from dataclasses import dataclass, replace

from game.assault.modes.campaign import (
    Campaign,
    MissionRecord,
    campaign_progress,
    campaigns,
    lasting_rank,
    record_mission,
)
from game.assault.modes.run.state import SEEDS
from game.assault.replay import replay_header
from game.assault.rules.level import Level, load_level
from game.assault.session import MissionSession
from game.engine.context import Context
from game.engine.scene import Back, Scene, behind_wipe
from game.engine.widgets.menu import Item
from game.saves.rank_lock import locked_rank

from .menus import cards
from .menus.briefing import Briefing
from .menus.results import MissionResults, ResultsContent
from .play.mission_screen import MissionHooks, MissionScreen
from .play.mission_view import MissionView
from .play.replay_viewer import MissionReplayViewer


def fresh_seed() -> int:
    return random.randrange(SEEDS)


def starting_rank(context: Context) -> tuple[float, bool]:
    """The squad's rank, and whether it is locked."""
    locked = locked_rank(context.saves, "assault")
    return locked or lasting_rank(context.profile), bool(locked)


def save_mission(context: Context, session: MissionSession, name: str | None, moves_rank: bool) -> None:
    if not session.decided:
        return
    record_mission(context.profile, session, name, moves_rank=moves_rank)
    result = session.result()
    summary = f"{'Won' if result.won else 'Lost'} in {cards.minutes(result.seconds)}, {result.score:,} points"
    context.saves.replays.add(replay_header(session.mission.level, summary), session.replay())


@dataclass(frozen=True)
class MissionFlow:
    """One mission, that can be tried again. `campaign` and `number`, from 0, place a campaign's mission."""

    context: Context
    level: Level
    back: Back
    campaign: Campaign | None = None
    number: int = 0
    bot: str | None = None
    seed: int | None = None
    rank: int | None = None  # locked, whatever the settings say
    trial: bool = False  # from the editor, so nothing is kept

    @property
    def kicker(self) -> str:
        if self.campaign:
            return f"Mission {self.number + 1} of {len(self.campaign.missions)}"
        return "Trial run" if self.trial else "Assault"

    @property
    def _name(self) -> str | None:
        return self.campaign.missions[self.number] if self.campaign else None

    @property
    def _moves_rank(self) -> bool:
        """Only the game's own missions do: anyone can draw a level that is always won."""
        return self.campaign is not None and self.context.content.is_shipped(f"levels/{self._name}.txt")

    def _record(self) -> MissionRecord:
        return campaign_progress(self.context.profile).records.get(self._name or "", MissionRecord())

    def brief(self) -> Scene:
        record = self._record()
        medals = record.time_medal, record.damage_medal
        return Briefing(self.context, self.level, self.kicker, medals, self.play, self.back)

    @behind_wipe
    def play(self) -> Scene:
        context, best = self.context, self._record().score
        rank, locked = (self.rank, True) if self.rank else starting_rank(context)
        session = MissionSession(
            context.content,
            self.level,
            seed=fresh_seed() if self.seed is None else self.seed,
            rank=rank,
            locked=locked,
            bot=self.bot,
            tactical=context.settings.tactical_pace,
        )
        hooks = MissionHooks(
            session,
            kicker=lambda: self.kicker,
            save=lambda: None if self.trial else save_mission(context, session, self._name, self._moves_rank),
            results=lambda view: self._results(session, view, best),
            restart=self.play,
            back=self.back,
            recorded=not self.trial,
        )
        return MissionScreen(context, hooks)

    @behind_wipe
    def _results(self, session: MissionSession, view: MissionView, best: int) -> Scene:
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
        if counts and self.campaign:
            if later := self.campaign.missions[self.number + 1 :]:
                level = load_level(context.content, later[0])
                following = replace(self, level=level, number=self.number + 1)
                items.insert(0, Item("Next mission", following.brief, f"{level.name}. {level.brief}"))
            else:
                title = "Campaign complete"
        news = "New best" if counts and 0 < best < result.score else ""
        content = ResultsContent(title, self.level.name, items, result.score, news, self._moves_rank)
        results = MissionResults(context, session, view, content)
        return results


def named_mission(
    context: Context, name: str, back: Back, bot: str | None = None, seed: int | None = None
) -> MissionFlow:
    """By a level's name or its file. Raises BadInput."""
    campaign = next((each for each in campaigns(context.content) if name in each.missions), None)
    number = campaign.missions.index(name) if campaign else 0
    return MissionFlow(context, load_level(context.content, name), back, campaign, number, bot, seed)
