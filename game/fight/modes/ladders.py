"""Arcade and Survival: who comes next, how strong they may be, and the score."""

import random
from dataclasses import dataclass, field
from functools import cache

from msgspec import Struct

import assets
from game.fight.cpu.decision_log import Rank
from game.fight.roster import roster
from game.fight.rules.frame_data import Kit
from game.fight.rules.match import Setup
from game.fight.rules.state import FULL_LIFE, LIFE_POINT, ROUND_FRAMES
from game.frame_rate import STEPS_PER_SECOND

from .session import MatchSession


class Story(Struct):
    home: str  # a stage
    rival: str
    taunt: str
    ending: str


class Points(Struct):
    damage: int
    counter: int
    combo_hit: int
    life: int
    second: int
    perfect: int
    rank: int


class LadderConfig(Struct):
    bands: list[tuple[Rank, Rank]]
    continues: int
    survival_ranks: list[Rank]
    survival_healing: int
    points: Points
    stories: dict[str, Story]


@cache
def ladder_config() -> LadderConfig:
    return assets.load("ladders.toml", LadderConfig)


def story(kit: Kit) -> Story:
    """A fighter who has none yet borrows the first."""
    stories = ladder_config().stories
    return stories.get(kit.key, next(iter(stories.values())))


def score(bout: MatchSession) -> dict[str, int]:
    """The first side's points for a match, by what earned them."""
    points, tally, diary = ladder_config().points, bout.tallies[0], bout.replay.diaries[1]
    won = [ended for ended in bout.match.rounds if ended.winner == 0]
    return {
        "Damage": tally.damage // LIFE_POINT * points.damage,
        "Style": tally.counters * points.counter + max(0, tally.longest_combo - 1) * points.combo_hit,
        "Life and time": sum(
            ended.life[0] // LIFE_POINT * points.life
            + (ROUND_FRAMES - ended.frames) // STEPS_PER_SECOND * points.second
            + ended.perfect * points.perfect
            for ended in won
        ),
        "Rank forced": round(13 - diary.mean_rank) * points.rank * len(won) if diary else 0,
    }


@dataclass
class Arcade:
    """The other fighters, then one's own double, then the rival again."""

    kit: Kit
    seed: int
    rung: int = 0
    score: int = 0
    continues: int = field(default_factory=lambda: ladder_config().continues)

    def __post_init__(self) -> None:
        rival = roster()[story(self.kit).rival]
        others = [kit for kit in roster().values() if kit.key not in (self.kit.key, rival.key)]
        random.Random(self.seed).shuffle(others)
        early = [rival, *others]
        self.foes = [*(early[n % len(early)] for n in range(len(ladder_config().bands) - 2)), self.kit, rival]

    @property
    def cleared(self) -> bool:
        return self.rung == len(self.foes)

    @property
    def band(self) -> tuple[float, float]:
        return ladder_config().bands[self.rung]

    @property
    def setup(self) -> Setup:
        foe = self.foes[self.rung]
        return Setup((self.kit, foe), story(foe).home)

    def settle(self, bout: MatchSession) -> None:
        """Only a match that is won scores, so that losing on purpose earns nothing."""
        if bout.match.winner == 0:
            self.score += sum(score(bout).values())
            self.rung += 1

    def use_continue(self) -> None:
        self.continues -= 1
        self.score //= 2


@dataclass
class Survival:
    """Single rounds on one life bar. The ranks are locked, or no round would ever be cheap."""

    kit: Kit
    seed: int
    wins: int = 0
    life: int = FULL_LIFE

    def foe(self, number: int) -> Kit:
        kits = random.Random(self.seed).sample(list(roster().values()), len(roster()))
        return kits[number % len(kits)]

    def rank(self, number: int) -> float:
        ranks = ladder_config().survival_ranks
        return ranks[min(number, len(ranks) - 1)]

    @property
    def band(self) -> tuple[float, float]:
        return self.rank(self.wins), self.rank(self.wins)

    @property
    def setup(self) -> Setup:
        foe = self.foe(self.wins)
        return Setup((self.kit, foe), story(foe).home, 1, (self.life, FULL_LIFE))

    def settle(self, bout: MatchSession) -> None:
        if bout.match.winner == 0:
            self.wins += 1
            self.life = min(
                FULL_LIFE, bout.match.rounds[-1].life[0] + ladder_config().survival_healing * LIFE_POINT
            )
        else:
            self.life = 0
