"""Campaigns, which are lists of missions, and what a profile keeps of the missions that were played."""

from typing import Annotated

from msgspec import Meta, Struct

from ai.adaptive import RANKS
from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.cpu.turn_report import Rank
from game.assault.rules.level import level_names
from game.assault.session import MissionSession
from game.content import Content
from game.errors import did_you_mean
from game.saves import Profile
from game.saves import Result as HistoryEntry

from .score import MissionResult

_PROGRESS_KEY = "assault.campaign"
_TEAMWORK_KEY = "learned.assault.teamwork"


class Campaign(Struct, frozen=True, forbid_unknown_fields=True):
    title: Annotated[str, Meta(min_length=1)]
    missions: Annotated[tuple[str, ...], Meta(min_length=1)]  # the names of levels
    description: str = ""


def campaigns(content: Content) -> list[Campaign]:
    """The game's own first. Raises BadInput."""
    files = [f"campaigns/{name}.toml" for name in content.names("campaigns")]
    found = []
    for file in sorted(files, key=lambda file: not content.is_shipped(file)):
        found.append(campaign := content.load(file, Campaign))
        for number, name in enumerate(campaign.missions):
            if not content.find(f"levels/{name}.txt"):
                has_suffix = name.lower().endswith(".txt")
                advice = "; leave out the .txt" if has_suffix else did_you_mean(name, level_names(content))
                raise content.fault(file, f"there is no level {name!r}{advice}", "missions", number)
            if name in campaign.missions[:number]:
                raise content.fault(file, f"the mission {name!r} is listed twice", "missions", number)
    return found


class MissionRecord(Struct, frozen=True):
    """The best of every win of one mission. Each medal, once earned, stays."""

    score: int = 0
    seconds: float = 0.0
    damage: int = 0
    time_medal: bool = False
    damage_medal: bool = False


class CampaignProgress(Struct, frozen=True):
    """A mission's record goes by its level's name, whichever campaign lists it."""

    records: dict[str, MissionRecord] = {}

    def won(self, campaign: Campaign) -> list[MissionRecord]:
        return [self.records[name] for name in campaign.missions if name in self.records]

    def is_open(self, campaign: Campaign, name: str) -> bool:
        """After a first win one mission may be skipped, so that nobody is stuck on it."""
        earlier = campaign.missions[: campaign.missions.index(name)]
        return sum(each not in self.records for each in earlier) <= bool(self.won(campaign))

    def next_mission(self, campaign: Campaign) -> str | None:
        return next((name for name in campaign.missions if name not in self.records), None)

    def medals(self, campaign: Campaign) -> int:
        return sum(record.time_medal + record.damage_medal for record in self.won(campaign))

    def with_win(self, name: str, result: MissionResult) -> "CampaignProgress":
        old = self.records.get(name, MissionRecord(seconds=result.seconds, damage=result.damage))
        best = MissionRecord(
            max(old.score, result.score),
            min(old.seconds, result.seconds),
            min(old.damage, result.damage),
            old.time_medal or result.time_medal,
            old.damage_medal or result.damage_medal,
        )
        return CampaignProgress(self.records | {name: best})


class Teamwork(Struct, frozen=True):
    level: Rank = START_RANK


def campaign_progress(profile: Profile) -> CampaignProgress:
    return profile.get(_PROGRESS_KEY, CampaignProgress)


def lasting_rank(profile: Profile) -> float:
    return profile.get(_TEAMWORK_KEY, Teamwork).level


def record_mission(
    profile: Profile, session: MissionSession, name: str | None = None, *, moves_rank: bool
) -> None:
    """Add a mission to the history and, if it is a campaign's mission `name`, to the records."""
    if session.switched:
        return
    result, change = session.result(), session.level_rank - session.starting_rank
    if moves_rank and not session.locked:
        # The change is stored rather than the rank, so that two games at once both count.
        profile.update(_TEAMWORK_KEY, Teamwork, lambda old: Teamwork(min(max(old.level + change, 1), RANKS)))
    entry = HistoryEntry(
        outcome="won" if result.won else "lost",
        level=lasting_rank(profile),
        title=session.mission.level.name,
        score=result.score,
    )
    profile.history("assault").add(entry)
    if result.won and name:
        profile.update(_PROGRESS_KEY, CampaignProgress, lambda old: old.with_win(name, result))
