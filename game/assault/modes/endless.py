"""Endless: stage after generated stage on one life, and its high scores."""

import time
from dataclasses import dataclass, field
from typing import Any

from msgspec import Struct

from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.session import MissionSession
from game.content import Content
from game.saves import Profile

from .level_generator import generate, load_recipe

HIGH_SCORES = 10
SEEDS = 1_000_000  # six digits are easy to pass on
_SCORES_KEY = "assault.endless"


class HighScore(Struct, frozen=True):
    score: int = 0
    stage: int = 1
    kills: int = 0
    seed: int = 0
    date: float = 0.0  # with the seed, this tells one run from another


class HighScores(Struct, frozen=True):
    best: tuple[HighScore, ...] = ()

    def with_entry(self, entry: HighScore) -> "HighScores":
        """The entry takes the place of any from earlier in the same run."""
        others = [each for each in self.best if (each.seed, each.date) != (entry.seed, entry.date)]
        return HighScores(tuple(sorted([*others, entry], key=lambda each: -each.score)[:HIGH_SCORES]))


@dataclass
class EndlessRun:
    """Play `session()`, hand it to `finish`, and go on until `over`."""

    content: Content
    seed: int
    rank: float = START_RANK
    locked: bool = False
    stage: int = 1
    score: int = 0
    kills: int = 0
    health: int | None = None  # None is full
    full_health: int | None = None  # None is the rules'
    over: bool = False
    switched: bool = False
    started: float = field(default_factory=time.time)

    def session(self, **options: Any) -> MissionSession:
        """The present stage. The `options` are those of a MissionSession."""
        level = generate(self.content, self.seed, self.stage)
        return MissionSession(
            self.content,
            level,
            seed=self.seed,
            rank=self.rank,
            locked=self.locked,
            health=self.health or self.full_health,
            **options,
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
            healed = session.mission.player.health + load_recipe(self.content).healed_per_stage
            self.health = min(self.full_health or session.mission.ruleset.player.health, healed)


def high_scores(profile: Profile) -> tuple[HighScore, ...]:
    return profile.get(_SCORES_KEY, HighScores).best


def record_run(profile: Profile, run: EndlessRun) -> int | None:
    """Keep a run's score so far, and give its place in the table (from 1) if it earned one."""
    if run.switched or not run.score:
        return None
    entry = HighScore(run.score, run.stage, run.kills, run.seed, run.started)
    best = profile.update(_SCORES_KEY, HighScores, lambda old: old.with_entry(entry)).best
    return best.index(entry) + 1 if entry in best else None
