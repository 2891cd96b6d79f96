"""A profile's finished matches and missions. No question here gets slower as they pile up."""

import sqlite3
import time
from collections.abc import Iterable
from typing import Annotated, Literal

import msgspec

from game.saves.database import Database
from game.saves.database_file import ADD_PROFILE

Mode = Literal["fight", "assault"]


class Result(msgspec.Struct, frozen=True):
    """One match or mission."""

    outcome: Literal["won", "lost", "draw"]
    level: Annotated[float, msgspec.Meta(ge=0, le=14)]  # the lasting rank after it; 1 is the strongest
    title: str = ""  # such as "Sola v Toro", or the mission's name
    score: int = 0
    date: Annotated[float, msgspec.Meta(ge=0, le=2**34)] = msgspec.field(default_factory=time.time)


class History:
    def __init__(self, database: Database, profile: str, name: str, mode: Mode) -> None:
        self._database = database
        self._profile = (profile, name)
        self._whose = (profile, mode)

    def add(self, result: Result) -> None:
        values = (*self._whose, result.outcome == "won", msgspec.json.encode(result).decode())

        def keep(database: sqlite3.Connection) -> None:
            database.execute(ADD_PROFILE, (*self._profile, result.date))  # another game may have deleted it
            database.execute(_ADD, values)

        self._database.change(keep)

    @property
    def played(self) -> int:
        return self._totals()[0]

    @property
    def won(self) -> int:
        return self._totals()[1]

    def latest(self, count: int) -> list[Result]:
        """The last `count` results, newest first."""
        played = self.played
        return [result for _, result in self._numbered(range(played, max(played - count, 0), -1))]

    def chart(self, points: int = 120) -> list[tuple[int, Result]]:
        """Up to `points` results with their numbers from 1, evenly spaced from the first to the last."""
        played = self.played
        points = min(points, played)
        return self._numbered(played - (played - 1) * back // max(points - 1, 1) for back in range(points))[
            ::-1
        ]

    def _totals(self) -> tuple[int, int]:
        rows = self._database.rows(_LAST, *self._whose)
        return rows[0] if rows else (0, 0)

    def _numbered(self, numbers: Iterable[int]) -> list[tuple[int, Result]]:
        found = []
        for number in numbers:
            for (json,) in self._database.rows(_ONE, *self._whose, number):
                try:
                    found.append((number, msgspec.json.decode(json or b"", type=Result)))
                except (ValueError, RecursionError):
                    self._database.notices.say("Some results in this profile are damaged, and are not shown.")
        return found


_LAST = """SELECT CAST(number AS INTEGER) AS played, CAST(wins AS INTEGER) AS won FROM results
    WHERE profile = ?1 AND mode = ?2 ORDER BY number DESC LIMIT 1"""
_ADD = f"""INSERT INTO results
    SELECT ?1, ?2, ifnull(max(played), 0) + 1, ifnull(max(won), 0) + ?3, ?4 FROM ({_LAST})"""
_ONE = "SELECT CAST(json AS BLOB) FROM results WHERE profile = ? AND mode = ? AND number = ?"
