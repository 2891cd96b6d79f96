"""What a profile keeps of Fight. Every field has a default, so that fields can be added."""

from typing import Annotated, ClassVar, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.fight.cpu.decision_log import Rank
from game.saves import Profile

Challenge = Literal["gentle", "even", "fierce"]
Count = Annotated[int, Meta(ge=0, le=10**12)]


class Record(Struct, frozen=True):
    key: ClassVar[str]

    @classmethod
    def of(cls, profile: Profile) -> Self:
        return profile.get(cls.key, cls)

    def store(self, profile: Profile) -> None:
        profile.put(self.key, self)


class StartingLevel(Record, frozen=True):
    """The answer to the first question."""

    key = "fight.start"
    level: Rank | None = None


class ChallengeChoice(Record, frozen=True):
    """What this player wants the opponent to aim for."""

    key = "fight.aim"
    challenge: Challenge = "even"


class PlayerLevel(Record, frozen=True):
    """The lasting rank that the opponent holds this player to deserve on Even."""

    key = "learned.fight.level"
    rank: Rank | None = None


class Rating(Record, frozen=True):
    """The slow average of that level, from which the belt follows."""

    key = "fight.rating"
    rank: Rank | None = None
    held: Rank | None = None  # follows it at once towards rank 1, and reluctantly back
    rounds: Count = 0


class Picks(Record, frozen=True):
    key = "fight.picks"
    fighters: tuple[str, str] = ("sola", "toro")
    stage: str = "bullring"


class UsedKeys(Record, frozen=True):
    key = "fight.keys"
    names: frozenset[str] = frozenset()

    @classmethod
    def add(cls, profile: Profile, names: frozenset[str]) -> None:
        if not names <= cls.of(profile).names:
            profile.update(cls.key, cls, lambda old: cls(old.names | names))


class Bests(Record, frozen=True):
    key = "fight.bests"
    arcade_score: Count = 0
    champions: frozenset[str] = frozenset()  # the fighters with whom Arcade has been finished
    survival_wins: Count = 0

    def merge(self, profile: Profile) -> None:
        """Keep the better of these and the stored ones."""
        profile.update(
            self.key,
            Bests,
            lambda old: replace(
                old,
                arcade_score=max(old.arcade_score, self.arcade_score),
                champions=old.champions | self.champions,
                survival_wins=max(old.survival_wins, self.survival_wins),
            ),
        )
