"""Adds a match to the profile's history."""

from game.saves import Profile, Result

from .opponents import level_of
from .session import MatchSession


def record_result(profile: Profile, session: MatchSession, score: int = 0) -> None:
    """The first side is the player's. A match that is left undecided is lost."""
    match = session.match
    winner = match.winner if match.decided else 1
    result = Result(
        "draw" if winner is None else "lost" if winner else "won", level_of(profile), match.setup.title, score
    )
    profile.history("fight").add(result)
