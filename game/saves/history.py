"""A profile's finished matches and missions."""

import sqlite3
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from game.saves.notices import Notices

Mode = Literal["fight", "assault"]


class Result(msgspec.Struct, frozen=True):
    """One match or mission."""

    outcome: Literal["won", "lost", "draw"]
    level: Annotated[float, msgspec.Meta(ge=0, le=14)]  # the lasting rank after it; 1 is the strongest
    title: str = ""  # such as "Sola v Toro", or the mission's name
    score: int = 0
    date: Annotated[float, msgspec.Meta(ge=0, le=2**34)] = msgspec.field(default_factory=time.time)


@dataclass
class History:
    _mode: Mode
    _rows: Callable[[], list[tuple[int, bytes]]]  # oldest first: the wins so far, and the result as JSON
    _write: Callable[[Callable[[sqlite3.Connection, str], object]], None]
    _notices: Notices

    def add(self, result: Result) -> None:
        won, json = result.outcome == "won", msgspec.json.encode(result)
        self._rows().append((self.won + won, json))
        self._write(lambda database, owner: database.execute(_ADD, (owner, self._mode, won, json.decode())))

    @property
    def played(self) -> int:
        return len(self._rows())

    @property
    def won(self) -> int:
        return self._rows()[-1][0] if self.played else 0

    def latest(self, count: int) -> list[Result]:
        """The last `count` results, newest first."""
        return [result for _, result in self._numbered(range(self.played, 0, -1)[:count])]

    def chart(self, points: int = 120) -> list[tuple[int, Result]]:
        """Up to `points` results with their numbers from 1, evenly spaced from the first to the last."""
        played, gaps = self.played, min(points, self.played) - 1
        return self._numbered(played - (played - 1) * back // max(gaps, 1) for back in range(gaps, -1, -1))

    def _numbered(self, numbers: Iterable[int]) -> list[tuple[int, Result]]:
        found = []
        for number in numbers:
            try:
                found.append((number, msgspec.json.decode(self._rows()[number - 1][1] or b"", type=Result)))
            except (ValueError, msgspec.DecodeError, RecursionError):
                self._notices.say("Some results in this profile are damaged, and are not shown.")
        return found


_ADD = """INSERT INTO results (profile, mode, number, wins, json)
    SELECT ?1, ?2, ifnull(max(number), 0) + 1, ifnull(max(wins), 0) + ?3, ?4
    FROM (SELECT number, wins FROM results WHERE profile = ?1 AND mode = ?2 ORDER BY number DESC LIMIT 1)"""
