"""Endless: stage after generated stage on one life, and its high scores."""

import time
from dataclasses import dataclass

from msgspec import Struct

from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.rules.ruleset import shipped_book
from game.assault.session import MissionSession
from game.saves import Profile

from .level_generator import generate

HEALED_PER_STAGE = 2
HIGH_SCORES = 10
SEEDS = 1_000_000  # six digits are easy to pass on
_SCORES_KEY = "assault.endless"


class HighScore(Struct, frozen=True):
    score: int = 0
    stage: int = 1
    kills: int = 0
    seed: int = 0
    date: float = 0.0


class HighScores(Struct, frozen=True):
    best: tuple[HighScore, ...] = ()

    def with_entry(self, entry: HighScore) -> "HighScores":
        return HighScores(tuple(sorted([*self.best, entry], key=lambda each: -each.score)[:HIGH_SCORES]))


@dataclass
class EndlessRun:
    """Play `session()`, hand it to `finish`, and go on until `over`."""

    seed: int
    rank: float = START_RANK
    locked: bool = False
    stage: int = 1
    score: int = 0
    kills: int = 0
    health: int | None = None  # None is full
    over: bool = False
    switched: bool = False

    def session(self, *, bot: str | None = None, tactical: bool = False) -> MissionSession:
        level = generate(self.seed, self.stage)
        return MissionSession(
            level,
            seed=self.seed,
            rank=self.rank,
            locked=self.locked,
            bot=bot,
            tactical=tactical,
            health=self.health,
        )

    def finish(self, session: MissionSession) -> None:
        """A stage that was lost, or left unfinished, ends the run."""
        result = session.result()
        self.score += result.score
        self.kills += result.kills
        self.rank = session.level_rank
        self.switched |= session.switched
        self.over = not result.won
        if result.won:
            self.stage += 1
            self.health = min(shipped_book().player.health, session.mission.player.health + HEALED_PER_STAGE)


def high_scores(profile: Profile) -> tuple[HighScore, ...]:
    return profile.get(_SCORES_KEY, HighScores).best


def record_run(profile: Profile, run: EndlessRun) -> int | None:
    """Keep a run's score, and give its place in the table (from 1) if it earned one."""
    if run.switched or not run.score:
        return None
    entry = HighScore(run.score, run.stage, run.kills, run.seed, time.time())
    best = profile.update(_SCORES_KEY, HighScores, lambda old: old.with_entry(entry)).best
    return best.index(entry) + 1 if entry in best else None
