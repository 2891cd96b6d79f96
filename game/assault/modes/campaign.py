"""The campaign's missions, and the progress that a profile keeps."""

from msgspec import Struct

from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.cpu.turn_report import Rank
from game.assault.session import MissionSession
from game.saves import Profile
from game.saves import Result as HistoryEntry

from .score import MissionResult

CAMPAIGN = (
    "first-contact",
    "the-pincer",
    "the-drop",
    "lines-of-fire",
    "hold-the-relay",
    "the-vault",
    "shield-wall",
    "the-captain",
    "keep-moving",
    "whiteout",
    "thin-ice",
    "even-odds",
)
_PROGRESS_KEY = "assault.campaign"
_TEAMWORK_KEY = "learned.assault.teamwork"


class MissionRecord(Struct, frozen=True):
    """The best of every win of one mission. Each medal, once earned, stays."""

    score: int = 0
    seconds: float = 0.0
    damage: int = 0
    time_medal: bool = False
    damage_medal: bool = False


class CampaignProgress(Struct, frozen=True):
    records: dict[str, MissionRecord] = {}

    def is_open(self, name: str) -> bool:
        """One mission may be skipped, so that nobody is stuck on it."""
        return sum(earlier not in self.records for earlier in CAMPAIGN[: CAMPAIGN.index(name)]) <= bool(
            self.records
        )

    @property
    def next_mission(self) -> str | None:
        return next((name for name in CAMPAIGN if name not in self.records), None)

    @property
    def medals(self) -> int:
        return sum(record.time_medal + record.damage_medal for record in self.records.values())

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


def record_mission(profile: Profile, session: MissionSession, name: str | None = None) -> None:
    """Keep a finished mission's rank and history line and, if `name` is in the campaign, its record."""
    if session.switched:
        return
    result = session.result()
    if not session.locked:
        profile.put(_TEAMWORK_KEY, Teamwork(session.level_rank))
    entry = HistoryEntry(
        outcome="won" if result.won else "lost",
        level=lasting_rank(profile),
        title=session.mission.level.name,
        score=result.score,
    )
    profile.history("assault").add(entry)
    if result.won and name and name in CAMPAIGN:
        profile.update(_PROGRESS_KEY, CampaignProgress, lambda old: old.with_win(name, result))
