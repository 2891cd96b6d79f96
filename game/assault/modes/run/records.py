"""What a profile keeps of its runs: the one under way, the best, and what they have unlocked."""

from msgspec import Struct

from game.saves import Profile

from ..campaign import campaign_progress
from .gear import Gun
from .state import Run, Tally

HIGH_SCORES = 10
_RUNS_KEY = "assault.runs"
_ENDLESS_KEY = "assault.endless"


class RunRecords(Struct, frozen=True):
    """One record holds it all, so that no kill can leave a stage half saved."""

    latest: Run | None = None
    best: tuple[Run, ...] = ()
    medals: Tally = 0
    tiers_won: Tally = 0

    @property
    def unfinished(self) -> Run | None:
        return self.latest if self.latest and not self.latest.over else None

    def place(self, run: Run) -> int | None:
        """In the table, from 1."""
        return next((place for place, each in enumerate(self.best, 1) if _same(each, run)), None)

    def with_run(self, run: Run, medals: int) -> "RunRecords":
        """It takes the place in the table of any entry from earlier in the same run."""
        if run.switched or not run.score:
            return RunRecords(run, self.best, self.medals, self.tiers_won)
        others = [each for each in self.best if not _same(each, run)]
        best = sorted([*others, run], key=lambda each: -each.score)[:HIGH_SCORES]
        return RunRecords(
            run, tuple(best), self.medals + medals, max(self.tiers_won, (run.tier + 1) * run.won)
        )


class EndlessScore(Struct, frozen=True):
    score: int = 0
    stage: int = 1
    kills: int = 0
    seed: int = 0


class EndlessScores(Struct, frozen=True):
    best: tuple[EndlessScore, ...] = ()


def _same(one: Run, other: Run) -> bool:
    return (one.seed, one.started) == (other.seed, other.started)


def run_records(profile: Profile) -> RunRecords:
    return profile.get(_RUNS_KEY, RunRecords)


def save_run(profile: Profile, run: Run, medals: int = 0) -> None:
    profile.update(_RUNS_KEY, RunRecords, lambda old: old.with_run(run, medals))


def endless_scores(profile: Profile) -> tuple[EndlessScore, ...]:
    """The table of Endless, which version 0.1.0 had in place of the run."""
    return profile.get(_ENDLESS_KEY, EndlessScores).best


def medals_earned(profile: Profile) -> int:
    missions = campaign_progress(profile).records.values()
    return run_records(profile).medals + sum(each.time_medal + each.damage_medal for each in missions)


def is_unlocked(profile: Profile, weapon: Gun) -> bool:
    return run_records(profile).tiers_won > 0 or medals_earned(profile) >= weapon.medals
