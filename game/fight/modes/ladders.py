"""Arcade and Survival: who comes next, how strong they may be, and the score."""

import random
from dataclasses import dataclass, field
from functools import cache

from msgspec import Struct
from msgspec.structs import replace

from game.content import Content, first_of_each
from game.fight.cpu.decision_log import Rank
from game.fight.cpu.ghost_file import Ghost
from game.fight.ghosts.learning import kit_of
from game.fight.roster import load_rules, roster
from game.fight.rules.frame_data import Kit
from game.fight.rules.match import RoundsToWin, Setup
from game.fight.rules.ruleset import MOST_ROUNDS
from game.fight.rules.state import FULL_LIFE, LIFE_POINT
from game.frame_rate import STEPS_PER_SECOND

from .session import MatchSession


class Story(Struct, forbid_unknown_fields=True):
    home: str  # a stage
    rival: str
    taunt: str
    ending: str
    final: str = ""  # said in place of the taunt, as somebody's last opponent


class Points(Struct):
    damage: int
    counter: int
    combo_hit: int
    life: int
    second: int
    perfect: int
    rank: int


class Final(Struct):
    rounds_to_win: RoundsToWin
    score_times: int


class LadderConfig(Struct):
    bands: list[tuple[Rank, Rank]]
    continues: int
    final: Final
    survival_ranks: list[Rank]
    survival_healing: int
    points: Points
    default_story: Story


class _Stories(Struct):
    stories: dict[str, Story]


def ladder_config(content: Content) -> LadderConfig:
    return content.load("ladders.toml", LadderConfig)


@cache
def stories(content: Content) -> dict[str, Story]:
    found = first_of_each(file.stories for file in content.load_all("ladders.toml", _Stories))
    for key, told in found.items():
        for part, kind, name in (("home", "stage", told.home), ("rival", "fighter", told.rival)):
            if name not in (names := content.names(f"{kind}s")):
                cause = f"there is no {kind} called {name!r}; choose from {', '.join(names)}"
                raise content.fault("ladders.toml", cause, "stories", key, part)
    return found


def story(content: Content, kit: Kit) -> Story:
    default = ladder_config(content).default_story
    return stories(content).get(kit.key) or replace(default, ending=default.ending.format(name=kit.name))


def score(content: Content, session: MatchSession) -> dict[str, int]:
    """The first side's points for a match, by what earned them."""
    points, stats, log = ladder_config(content).points, session.stats[0], session.replay.logs[1]
    won = [ended for ended in session.match.rounds if ended.winner == 0]
    return {
        "Damage": stats.damage // LIFE_POINT * points.damage,
        "Style": stats.counters * points.counter + max(0, stats.longest_combo - 1) * points.combo_hit,
        "Life and time": sum(
            ended.life[0] // LIFE_POINT * points.life
            + (session.match.rules.round_frames - ended.frames) // STEPS_PER_SECOND * points.second
            + ended.perfect * points.perfect
            for ended in won
        ),
        "Rank forced": round(13 - log.mean_rank) * points.rank * len(won) if log else 0,
    }


@dataclass
class Arcade:
    """Other fighters and one's own double, each once. Then the final, against the rival or a ghost."""

    content: Content
    kit: Kit
    seed: int
    rung: int = 0
    score: int = 0
    ghost: Ghost | None = None
    continues: int = field(init=False)

    def __post_init__(self) -> None:
        self.continues = ladder_config(self.content).continues
        rival = roster(self.content)[story(self.content, self.kit).rival]
        others = [kit for kit in roster(self.content).values() if kit.key not in (self.kit.key, rival.key)]
        random.Random(self.seed).shuffle(others)
        early = [*others[:1], *[self.kit] * (self.kit is not rival), *others[1:]]
        last = kit_of(self.content, self.ghost) if self.ghost else rival
        self.foes = [*early[: len(ladder_config(self.content).bands) - 1], last]

    def ghost_on(self, rung: int) -> Ghost | None:
        return self.ghost if rung == len(self.foes) - 1 else None

    @property
    def cleared(self) -> bool:
        return self.rung == len(self.foes)

    @property
    def in_the_final(self) -> bool:
        return self.rung == len(self.foes) - 1

    @property
    def bands(self) -> list[tuple[float, float]]:
        """One for each foe. A ladder that is short of foes keeps the strongest."""
        return ladder_config(self.content).bands[-len(self.foes) :]

    @property
    def band(self) -> tuple[float, float]:
        return self.bands[self.rung]

    @property
    def setup(self) -> Setup:
        """The final is longer, and both fighters start each of its rounds with full mana."""
        foe, rules = self.foes[self.rung], load_rules(self.content)
        setup = Setup((self.kit, foe), story(self.content, foe).home, rules)
        if not self.in_the_final:
            return setup
        rules = replace(rules, starting_mana=rules.full_mana, most_rounds=MOST_ROUNDS)
        return replace(setup, rules=rules, rounds_to_win=ladder_config(self.content).final.rounds_to_win)

    def points(self, session: MatchSession) -> dict[str, int]:
        """For winning the present fight, by what earned them."""
        times = ladder_config(self.content).final.score_times if self.in_the_final else 1
        return {words: times * points for words, points in score(self.content, session).items()}

    def settle(self, session: MatchSession) -> None:
        """Only a match that is won scores, so that losing on purpose earns nothing."""
        if session.match.winner == 0:
            self.score += sum(self.points(session).values())
            self.rung += 1

    def use_continue(self) -> None:
        self.continues -= 1
        self.score //= 2


@dataclass
class Survival:
    """Single rounds on one life bar. The ranks are locked, or no round would ever be cheap."""

    content: Content
    kit: Kit
    seed: int
    wins: int = 0
    life: int = FULL_LIFE

    def foe(self, number: int) -> Kit:
        kits = random.Random(self.seed).sample(list(roster(self.content).values()), len(roster(self.content)))
        return kits[number % len(kits)]

    def rank(self, number: int) -> float:
        ranks = ladder_config(self.content).survival_ranks
        return ranks[min(number, len(ranks) - 1)]

    @property
    def band(self) -> tuple[float, float]:
        return self.rank(self.wins), self.rank(self.wins)

    @property
    def setup(self) -> Setup:
        foe = self.foe(self.wins)
        return Setup(
            (self.kit, foe),
            story(self.content, foe).home,
            load_rules(self.content),
            1,
            (self.life, FULL_LIFE),
        )

    def settle(self, session: MatchSession) -> None:
        if session.match.winner == 0:
            self.wins += 1
            self.life = min(
                FULL_LIFE,
                session.match.rounds[-1].life[0] + ladder_config(self.content).survival_healing * LIFE_POINT,
            )
        else:
            self.life = 0
