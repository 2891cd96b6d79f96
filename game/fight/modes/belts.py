"""Belts. A player whose rating reaches a belt's mark may take its exam, and keeps the belt for good."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

from ai.adaptive import RANKS
from game.content import Content
from game.saves import Profile

from .records import Rating

LEAST_ROUNDS = 4  # before any exam
DOUBT = 10.0  # divided by the rounds played, the ranks by which a rating must beat a mark


class Belt(Struct, frozen=True):
    name: str
    color: tuple[int, int, int]
    rank: float  # the rating that opens its exam
    exam: int = RANKS  # the locked rank that must be beaten


@dataclass(frozen=True)
class Standing:
    belt: Belt
    following: Belt | None
    share: float  # of the way to the following one's exam
    exam: Belt | None = None  # the belt whose exam is open
    rating: float | None = None


def belts(content: Content) -> list[Belt]:
    """From the first to the last earned."""
    return content.load("belts.toml", dict[str, list[Belt]])["belts"]


def standing(content: Content, rating: Rating) -> Standing:
    every = belts(content)
    place = _place(content, rating.belt)
    belt, higher = every[place], every[place + 1 :]
    if not higher:
        return Standing(belt, None, 1.0, None, rating.rank)
    proven = rating.rank + DOUBT / rating.rounds if rating.rank and rating.rounds else belt.rank
    share = max(0.0, min(1.0, (belt.rank - proven) / (belt.rank - higher[0].rank)))
    share *= min(1.0, rating.rounds / LEAST_ROUNDS)
    exam = [higher[0], *(each for each in higher if proven <= each.rank)][-1]
    return Standing(belt, higher[0], share, exam if share == 1 else None, rating.rank)


def award(content: Content, profile: Profile, belt: Belt) -> None:
    def promoted(old: Rating) -> Rating:
        return replace(old, belt=max(old.belt, belt.name, key=lambda name: _place(content, name)))

    Rating.update(profile, promoted)


def _place(content: Content, name: str) -> int:
    return next((place for place, belt in enumerate(belts(content)) if belt.name == name), 0)
