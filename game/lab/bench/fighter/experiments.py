"""The experiments of the fighter's benchmark. Each is seeded, and runs in a process of its own."""

import time
from dataclasses import dataclass, field
from random import Random

import msgspec

from ai.adaptive import Learning
from ai.fighter import Action, AdaptiveFighter, Bot, Observation
from game.content import Content
from game.fight.cpu.bots.catalogue import styles
from game.fight.cpu.bots.humanlike import HumanlikeBot
from game.fight.cpu.players import adaptive_fighter, make_player
from game.fight.modes.belts import rated, standing
from game.fight.modes.records import Rating
from game.fight.roster import load_rules, roster
from game.lab.spar import Round, series
from game.lab.training.league import student

from .behaviour import FighterBehaviour

REPEATER = "repeat:"  # then a habit's name: the one-move bot, with that as its move
SETTLING_ROUNDS = 10
HOLE_FINDING = Learning(least_rate=0.02)


@dataclass(frozen=True)
class Trial:
    agent: str
    opponent: str
    fighters: tuple[str, str]
    fights: int
    seed: int
    content: Content = field(default=Content(), repr=False)  # its repr seeds the players

    def players(self) -> tuple[Bot, Bot]:
        return self.player(self.agent, 0), self.player(self.opponent, 1)

    def player(self, name: str, side: int) -> Bot:
        seed = Random(f"{self} {name} {side}").getrandbits(32)
        if not name.startswith(REPEATER):
            return make_player(self.content, name, roster(self.content)[self.fighters[side]], seed)
        move = name.removeprefix(REPEATER)
        far = {"fireball" if move == "fireball" else "approach": 1.0}
        return HumanlikeBot(
            msgspec.structs.replace(styles(self.content)["one-move"], near={move: 1.0}, far=far), Random(seed)
        )

    def play(
        self, bots: tuple[Bot, Bot], fights: int, conduct: FighterBehaviour | None = None
    ) -> list[Round]:
        first, second = (roster(self.content)[name] for name in self.fighters)
        return list(series(bots, (first, second), load_rules(self.content), fights, conduct))

    def at_its_best(
        self, side: int = 0, learned: bytes | None = None, learns: bool = True
    ) -> AdaptiveFighter:
        agent = adaptive_fighter(
            self.content,
            roster(self.content)[self.fighters[side]],
            self.seed + side,
            band=(1, 1),
            learned=learned,
        )
        agent.learner.learns = learns
        return agent


def plain(trial: Trial) -> list[Round]:
    return trial.play(trial.players(), trial.fights)


def watched(trial: Trial) -> tuple[list[Round], FighterBehaviour]:
    conduct = FighterBehaviour()
    return trial.play(trial.players(), trial.fights, conduct), conduct


def takeover(trial: Trial) -> list[Round]:
    """The opponent's first rounds, after the agent has settled on a novice."""
    agent, opponent = trial.players()
    trial.play((agent, trial.player("novice", 1)), SETTLING_ROUNDS)
    return trial.play((agent, opponent), trial.fights)


def belts_worn(trial: Trial) -> list[tuple[str, float]]:
    """The opponent's belt and rating after each round."""
    rating, worn = Rating(), []
    for played in plain(trial):
        assert played.level is not None
        rating = rated(trial.content, rating, played.level)
        worn.append((standing(trial.content, rating).belt.name, rating.rank or 0.0))
    return worn


def against_a_hole(trial: Trial) -> tuple[list[Round], list[Round]]:
    """Rank 1, not learning and then learning, against a copy that has studied it and keeps to its plan."""
    finder = trial.at_its_best(side=1)
    student(finder, exploration=0.1, learning=HOLE_FINDING)
    trial.play((trial.at_its_best(learns=False), finder), 4 * trial.fights)
    finder.exploration, finder.learner.learns = 0.0, False
    return trial.play((trial.at_its_best(learns=False), finder), trial.fights), trial.play(
        (trial.at_its_best(), finder), trial.fights
    )


def after_a_poor_player(trial: Trial) -> tuple[list[Round], list[Round]]:
    """Rank 1, not learning, before and after ten times as many rounds of adapting to the novice."""
    agent = adaptive_fighter(trial.content, roster(trial.content)[trial.fighters[0]], trial.seed)
    trial.play((agent, trial.player("novice", 1)), 10 * trial.fights)
    before, after = (
        trial.play(
            (trial.at_its_best(learned=learned, learns=False), trial.player(trial.opponent, 1)), trial.fights
        )
        for learned in (None, agent.learner.table.changes().to_bytes())
    )
    return before, after


class Stopwatch:
    """Times each of an agent's decisions."""

    def __init__(self, agent: AdaptiveFighter) -> None:
        self.reaction_frames, self.evaluate, self.end_round = (
            agent.reaction_frames,
            agent.evaluate,
            agent.end_round,
        )
        self.milliseconds: list[float] = []
        self._agent = agent

    def act(self, seen: Observation) -> Action:
        before, began = self._agent.decision, time.perf_counter()
        action = self._agent.act(seen)
        if self._agent.decision is not before:
            self.milliseconds.append(1000 * (time.perf_counter() - began))
        return action


def speed(trial: Trial) -> tuple[list[float], float]:
    """Each decision's milliseconds, and frames a second of processor time."""
    watch = Stopwatch(adaptive_fighter(trial.content, roster(trial.content)[trial.fighters[0]], trial.seed))
    trial.play((watch, trial.player(trial.opponent, 1)), trial.fights)
    began = time.process_time()
    frames = sum(played.frames for played in plain(trial))
    return watch.milliseconds, frames / (time.process_time() - began)
