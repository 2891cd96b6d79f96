"""What a profile keeps of Fight. Every field has a default, so that fields can be added."""

from collections.abc import Callable, Collection
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.fight.cpu.decision_log import Rank
from game.fight.cpu.difficulty import Adapting, Challenge
from game.saves import Profile

from . import version_1

Count = Annotated[int, Meta(ge=0, le=10**12)]


class Record(Struct, frozen=True):
    key: ClassVar[str]

    @classmethod
    def of(cls, profile: Profile) -> Self:
        stored = profile.get(cls.key, cls)
        return cls.migrated(profile) if stored == cls() else stored

    @classmethod
    def migrated(cls, profile: Profile) -> Self:
        """What stands in for the record until there is one."""
        return cls()

    @classmethod
    def update(cls, profile: Profile, change: Callable[[Self], Self]) -> None:
        first = cls.migrated(profile)
        profile.update(cls.key, cls, lambda old: change(first if old == cls() else old))

    def store(self, profile: Profile) -> None:
        profile.put(self.key, self)


class StartingLevel(Record, frozen=True):
    """The answer to the first question."""

    key = "fight.start.2"
    level: Rank | None = None

    @classmethod
    def migrated(cls, profile: Profile) -> Self:
        return cls(version_1.starting_level(profile))


class ChallengeChoice(Record, frozen=True):
    """What this player wants the opponent to aim for, and how it may get there."""

    key = "fight.aim"
    challenge: Challenge = "even"
    adapting: Adapting = "fair"


class PlayerLevel(Record, frozen=True):
    """The lasting rank at which the opponent is even with this player."""

    key = "learned.fight.level.2"
    rank: Rank | None = None
    rounds: Count = 0

    @classmethod
    def migrated(cls, profile: Profile) -> Self:
        return cls(version_1.level(profile))


class Rating(Record, frozen=True):
    """A slower mean of the same, which opens the exams for belts."""

    key = "fight.rating.2"
    rank: Rank | None = None
    rounds: Count = 0
    belt: str = ""  # the name of the highest earned

    @classmethod
    def migrated(cls, profile: Profile) -> Self:
        rank, belt = version_1.rating_and_belt(profile)
        return cls(rank, 0, belt)


class Picks(Record, frozen=True):
    key = "fight.picks"
    fighters: tuple[str, str] = ("sola", "toro")
    stage: str = "bullring"


class _Names(Record, frozen=True):
    """A set that only grows."""

    names: frozenset[str] = frozenset()

    @classmethod
    def add(cls, profile: Profile, names: frozenset[str]) -> None:
        if not names <= cls.of(profile).names:
            cls.update(profile, lambda old: cls(old.names | names))


class UsedKeys(_Names, frozen=True):
    key = "fight.keys"


class PassedTrials(_Names, frozen=True):
    key = "fight.trials"


class Bests(Record, frozen=True):
    key = "fight.bests"
    arcade_score: Count = 0
    champions: frozenset[str] = frozenset()  # the fighters with whom Arcade has been finished

    def champions_among(self, fighters: Collection[str]) -> str:
        """Such as "1 of 4". One whose mod has gone is kept, but not counted."""
        return f"{len(self.champions.intersection(fighters))} of {len(fighters)}"

    survival_wins: Count = 0

    def merge(self, profile: Profile) -> None:
        """Keep the better of these and the stored ones."""
        self.update(
            profile,
            lambda old: replace(
                old,
                arcade_score=max(old.arcade_score, self.arcade_score),
                champions=old.champions | self.champions,
                survival_wins=max(old.survival_wins, self.survival_wins),
            ),
        )
