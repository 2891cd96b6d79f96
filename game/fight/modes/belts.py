"""The belt: a slow average of the level at which a player forces the opponent to fight."""

from dataclasses import dataclass

from msgspec import Struct

from game.content import Content
from game.saves import Profile

from .records import Rating

FIRST_SHARE = 1 / 7  # of the way to a round's level that a new rating moves
HALVING_ROUNDS = 12  # after which that share has halved
LEAST_SHARE = 1 / 80
GRACE = 0.5  # ranks that the rating may slip before the belt follows it


class Belt(Struct, frozen=True):
    name: str
    color: tuple[int, int, int]
    rank: float  # the rating that earns it


@dataclass(frozen=True)
class Standing:
    belt: Belt
    following: Belt | None
    share: float  # of the way to the following one


def belts(content: Content) -> list[Belt]:
    """From the first to the last earned."""
    return content.load("belts.toml", dict[str, list[Belt]])["belts"]


def standing(content: Content, rating: Rating) -> Standing:
    every = belts(content)
    rank = min(rating.held or every[0].rank, every[0].rank)
    belt = [belt for belt in every if rank <= belt.rank][-1]
    following = next((belt for belt in every if belt.rank < rank), None)
    return Standing(belt, following, (belt.rank - rank) / (belt.rank - following.rank) if following else 1.0)


def rated(content: Content, rating: Rating, level: float) -> Rating:
    """After one more round. Everyone starts from the first belt, whatever they said of themselves."""
    before = rating.rank or belts(content)[0].rank
    share = max(LEAST_SHARE, FIRST_SHARE / (1 + rating.rounds / HALVING_ROUNDS))
    rank = before + share * (level - before)
    return Rating(rank, min(rank, max(rating.held or rank, rank - GRACE)), rating.rounds + 1)


def rate_round(content: Content, profile: Profile, level: float) -> None:
    profile.update(Rating.key, Rating, lambda old: rated(content, old, level))
