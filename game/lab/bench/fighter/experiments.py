"""The experiments of the fighter's benchmark. Each is seeded, and runs in a process of its own."""

import time
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random

from ai.fighter import Action, AdaptiveFighter, Bot, Observation
from game.content import Content
from game.fight.cpu.bots.button_loop import ButtonLoop
from game.fight.cpu.difficulty import Adapting
from game.fight.cpu.headless_round import Player
from game.fight.cpu.players import make_player
from game.fight.roster import load_rules, roster
from game.lab.bench.stopwatch import process_clock
from game.lab.spar import Round, series
from game.lab.training.exploiters import LinearExploiter, LoopSearch

from .behaviour import FighterBehaviour
from .neural_exploiter import NeuralExploiter

SETTLING_ROUNDS = 15
FINALISTS = 3  # of the button loops
RANDOM_CHOICES = "random-choices"  # the fighter's filter with no values: any sensible move, by lot
EXPLOITERS: dict[str, Callable[[Random], Bot]] = {"neural": NeuralExploiter, "linear": LinearExploiter}


@dataclass(frozen=True)
class Trial:
    agent: str
    opponent: str
    fighters: tuple[str, str]
    fights: int
    seed: int
    adapting: Adapting = "fair"
    content: Content = field(default=Content(), repr=False)  # its repr seeds the players

    def players(self) -> tuple[Bot, Bot]:
        return self.player(self.agent, 0), self.player(self.opponent, 1)

    def player(self, name: str, side: int) -> Bot:
        seed = Random(f"{self} {name} {side}").getrandbits(32)
        if name in EXPLOITERS:
            return EXPLOITERS[name](Random(seed))
        if name == RANDOM_CHOICES:
            agent = self.learner("rank:7")
            agent.exploration, agent.learns = 1.0, False
            return agent
        kit = roster(self.content)[self.fighters[side]]
        return make_player(self.content, name, kit, seed, adapting=self.adapting)

    def learner(self, name: str) -> AdaptiveFighter:
        agent = self.player(name, 0)
        assert isinstance(agent, AdaptiveFighter)
        return agent

    def play(
        self, players: tuple[Player, Player], fights: int, behaviour: FighterBehaviour | None = None
    ) -> list[Round]:
        first, second = (roster(self.content)[name] for name in self.fighters)
        return list(series(players, (first, second), load_rules(self.content), fights, behaviour))


def plain(trial: Trial) -> list[Round]:
    return trial.play(trial.players(), trial.fights)


def watched(trial: Trial) -> tuple[list[Round], FighterBehaviour]:
    behaviour = FighterBehaviour()
    return trial.play(trial.players(), trial.fights, behaviour), behaviour


class Handicapped:
    """Does nothing until it has lost that much life, and then plays as `bot` does."""

    def __init__(self, bot: Bot, life: float) -> None:
        self.reaction_frames = getattr(bot, "reaction_frames", 15)
        self._bot, self._waking_life = bot, 100 - life

    def act(self, seen: Observation) -> Action:
        return self._bot.act(seen) if seen.me.life <= self._waking_life else Action.STAND


def first_rounds(trial: Trial, settled_on: str, given_away: float) -> list[Round]:
    """The opponent's first round, again and again, against an agent whose level has settled on another."""
    agent, opponent = trial.learner(trial.agent), Handicapped(trial.player(trial.opponent, 1), given_away)
    trial.play((agent, trial.player(settled_on, 1)), SETTLING_ROUNDS)
    return [
        trial.play(
            (
                AdaptiveFighter(
                    agent.network, deepcopy(agent.controller), n, agent.character, deepcopy(agent.player)
                ),
                opponent,
            ),
            1,
        )[0]
        for n in range(trial.seed * trial.fights, (trial.seed + 1) * trial.fights)
    ]


def best_loops(trial: Trial, tries: int) -> list[tuple[str, list[Round]]]:
    """Search for button loops that beat a fresh agent, then play the best few again on other seeds."""
    rng, search, shipped = Random(str(trial)), LoopSearch(), trial.learner(trial.agent)

    def first_round(loop: ButtonLoop) -> Round:
        agent = AdaptiveFighter(shipped.network, shipped.controller, rng.getrandbits(32), shipped.character)
        return trial.play((agent, loop), 1)[0]

    for _ in range(tries):
        search.try_one(rng, lambda loop: -first_round(loop).lead)
    return [
        (str(loop), [first_round(loop) for _ in range(trial.fights)]) for loop in search.best()[:FINALISTS]
    ]


class Stopwatch:
    """Times each of an agent's decisions."""

    def __init__(self, agent: AdaptiveFighter) -> None:
        self.reaction_frames = agent.reaction_frames
        self.evaluate, self.end_round = agent.evaluate, agent.end_round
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
    watch = Stopwatch(trial.learner(trial.agent))
    trial.play((watch, trial.player(trial.opponent, 1)), trial.fights)
    began = process_clock()
    frames = sum(played.frames for played in plain(trial))
    return watch.milliseconds, frames / (process_clock() - began)
