"""Learns ghosts of unseen styles from their buttons, and compares each with its player."""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import numpy as np

from ai.fighter.ghost.examples import ROW
from game.content import Content
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.ghost_file import Ghost, encode_ghost
from game.fight.cpu.headless_round import Watcher, play_round
from game.fight.cpu.players import make_player
from game.fight.ghosts.learning import examples_in, latest, learn_ghost
from game.fight.roster import ALL_ROUNDER, kit_named, load_rules
from game.fight.rules import state as s
from game.fight.rules.events import Event, Kind
from game.fight.rules.match import Setup
from game.fight.rules.state import Fight
from game.frame_rate import STEPS_PER_SECOND
from game.lab.bench.report import Table
from game.lab.bench.stopwatch import timed
from game.lab.ghosts.rounds import Played, Seat, play
from game.lab.ghosts.stand_in import Planted, StandIn

from .styles import unseen_styles

MATCHES, ROUNDS = 5, 40
FOE = "casual"  # about as strong as the average style
PROMPT_FRAMES = 3  # after being free, in which an attack still belongs to the habit
HABITS = ("combo", "get_up", "weakness")
NAMED_BOTS = ("state-machine", "random", "masher", "jumper", "bully")  # unlike any that the prior has seen
STRANGERS = ("idle", "turtle", "spammer")  # which no ghost's player has met
STRANGE_FIGHTER = "bruma"


def distance(first: Counter[str], second: Counter[str]) -> float:
    """The total-variation distance between two mixes of moves."""
    totals = first.total() or 1, second.total() or 1
    return sum(abs(first[key] / totals[0] - second[key] / totals[1]) for key in first | second) / 2


class HabitCounter:
    """Counts the first side's chances for each planted habit, and those taken, from the rules' states."""

    def __init__(self, planted: Planted) -> None:
        self.chances, self.taken = Counter[str](), Counter[str]()
        self._planted, self._state = planted, s.STAND
        self._habit, self._until = "", 0

    def watch(self, fight: Fight, events: list[Event]) -> None:
        me, before = fight.p1, self._state
        self._state = me.state
        for event in events:
            key = event.move.key if event.move and not event.side else ""
            if event.kind is Kind.ATTACK and key and self._habit:
                in_time = before is s.ATTACK if self._habit == "combo" else fight.frame <= self._until
                self.taken[self._habit] += in_time and key == getattr(self._planted, self._habit)
                self._habit = ""
            elif event.kind is Kind.HIT and key.startswith(("stand_fast", "crouch_fast")):
                self._offer("combo", fight)
        if before in (s.GET_UP, s.BLOCK_STUN) and me.state <= s.BLOCK:
            self._offer("get_up" if before is s.GET_UP else "weakness", fight)

    def _offer(self, habit: str, fight: Fight) -> None:
        self.chances[habit] += 1
        self._habit, self._until = habit, fight.frame + fight.hitstop + PROMPT_FRAMES

    def rate(self, habit: str) -> float:
        return self.taken[habit] / max(1, self.chances[habit])


class LullCounter:
    """The longest spells in which the first side stood or crouched still, and in which nobody was hurt."""

    def __init__(self) -> None:
        self.still = self.harmless = self._moved_at = self._hurt_at = 0

    def watch(self, fight: Fight, events: list[Event]) -> None:
        if fight.frame == 1 or any(event.damage for event in events):
            self._hurt_at = fight.frame
        if fight.frame == 1 or fight.p1.state > s.BLOCK or fight.p1.state is s.WALK:
            self._moved_at = fight.frame
        self.still = max(self.still, fight.frame - self._moved_at)
        self.harmless = max(self.harmless, fight.frame - self._hurt_at)


@dataclass(frozen=True)
class StyleTrial:
    """One player, and its ghosts from one match and from five. `Played`s are fresh rounds unless `shown`."""

    shown: list[Played]
    player: Played
    again: Played
    ghosts: tuple[Played, Played]
    habits: tuple[HabitCounter, HabitCounter]  # the player's and the second ghost's
    learning_ms: float
    ghost: Ghost  # the second


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    content, styles = Content(), unseen_styles(seed, quick)
    rounds = ROUNDS // 4 if quick else ROUNDS
    unlearned = learn_ghost(content, "Prior", ALL_ROUNDER, np.zeros(0, ROW), 0)
    prior = _play(content, _seats_of(unlearned), seed, rounds)

    def compared(
        title: str, bots: Sequence[str], untidy: bool = False
    ) -> Generator[Table, None, list[StyleTrial]]:
        trials = [
            trial(content, bot, style, untidy, rounds) for bot, style in zip(bots, styles, strict=False)
        ]
        yield Table(f"{title}: mix of moves and strength", [*_likeness(trials, prior)], _cost(trials))
        return trials

    bots = [f"style:{style}" for style in styles]
    plain = yield from compared("Plain buttons", bots)
    untidy = yield from compared("Untidy buttons and planted habits", bots, untidy=True)
    yield Table("Planted habits, from five matches", [_habit(untidy, habit) for habit in HABITS])
    yield from compared("Named bots", NAMED_BOTS)
    ghosts = [one.ghost for one in plain + untidy]
    yield Table("Against strangers", [_lulls(content, ghosts, name) for name in STRANGERS])


def trial(content: Content, name: str, seed: int, untidy: bool, rounds: int) -> StyleTrial:
    rng = Random(f"planted {seed}")
    planted = Planted.random(rng)

    def seat(bot_seed: int) -> Seat:
        bot = make_player(content, name, kit_named(content, ALL_ROUNDER), bot_seed)
        return partial(StandIn, bot, rng=rng, planted=planted) if untidy else partial(BotController, bot)

    shown = [_play(content, seat, seed * 10 + number) for number in range(MATCHES)]
    parts = [examples_in(played.replay, 0)[0] for played in shown[:-1]]
    first = learn_ghost(content, "Ghost", ALL_ROUNDER, parts[0], 1)

    def add_the_last() -> Ghost:
        examples = latest([*parts, examples_in(shown[-1].replay, 0)[0]])
        return learn_ghost(content, "Ghost", ALL_ROUNDER, examples, 1)

    learning_ms, fifth = timed(add_the_last)
    habits = HabitCounter(planted), HabitCounter(planted)
    ghosts = (
        _play(content, _seats_of(first), seed * 10 + 6, rounds),
        _play(content, _seats_of(fifth), seed * 10 + 7, rounds, habits[1].watch),
    )
    player = _play(content, seat, seed * 10 + 8, rounds, habits[0].watch)
    again = _play(content, seat, seed * 10 + 9, rounds)
    return StyleTrial(shown, player, again, ghosts, habits, learning_ms, fifth)


def _seats_of(ghost: Ghost) -> Callable[[int], Seat]:
    return lambda seed: partial(BotController, ghost.player(seed))


def _play(
    content: Content, seat: Callable[[int], Seat], seed: int, rounds: int = 1, watch: Watcher | None = None
) -> Played:
    """Whole matches, until there are that many rounds. The replay is the first's.

    Both sides start each match afresh. A bot that has been thrown expects throws from then on, so one that
    played 40 rounds on end would not be the player whose matches the ghost was shown.
    """
    kit, rng = kit_named(content, ALL_ROUNDER), Random(seed)
    setup = Setup((kit, kit), "", load_rules(content))

    def match() -> Played:
        foe = make_player(content, FOE, kit, rng.getrandbits(32))
        return play(setup, (seat(rng.getrandbits(32)), partial(BotController, foe)), watch=watch)

    played = match()
    while len(played.leads) < rounds:
        another = match()
        played.moves.update(another.moves)
        played.leads.extend(another.leads)
    return played


def _likeness(trials: Sequence[StyleTrial], prior: Played) -> Iterator[dict[str, object]]:
    rows = {
        "the prior, which has learned nobody": [[prior] for _ in trials],
        "the player again": [[one.again] for one in trials],
        "the player's own one match": [one.shown[:1] for one in trials],
        "ghost from one match": [[one.ghosts[0]] for one in trials],
        "the player's own five matches": [one.shown for one in trials],
        "ghost from five matches": [[one.ghosts[1]] for one in trials],
    }
    for name, row in rows.items():
        own, nearest, errors = [], 0, []
        for parts, one in zip(row, trials, strict=True):
            moves = sum((played.moves for played in parts), Counter[str]())
            own.append(distance(moves, one.player.moves))
            nearest += own[-1] <= min(distance(moves, other.player.moves) for other in trials)
            errors.append(fmean(lead for played in parts for lead in played.leads) - fmean(one.player.leads))
        yield {
            "compared_with_the_player": name,
            "nearest_to_its_own": f"{nearest} of {len(trials)}",
            "distance": round(fmean(own), 3),
            "worst": round(max(own), 3),
            "life_off": round(fmean(map(abs, errors)), 1),
            "lean": round(fmean(errors), 1),
            "standard_error": round(stdev(errors) / len(errors) ** 0.5, 1),
        }


def _cost(trials: Sequence[StyleTrial]) -> str:
    slowest, largest = (
        max(one.learning_ms for one in trials),
        max(len(encode_ghost(one.ghost)) for one in trials),
    )
    return f"Adding the fifth match took up to {slowest:.0f} ms. Files are up to {largest / 1000:.0f} KB."


def _habit(trials: Sequence[StyleTrial], habit: str) -> dict[str, object]:
    """Some styles never meet the chance: one with no fast attack has no combo."""
    met = [one.habits for one in trials if one.habits[0].chances[habit] >= 10]
    rates = [(player.rate(habit), ghost.rate(habit)) for player, ghost in met] or [(0.0, 0.0)]
    return {
        "habit": habit.replace("_", " "),
        "players_rate": round(fmean(player for player, _ in rates), 2),
        "ghosts_rate": round(fmean(ghost for _, ghost in rates), 2),
        "within_a_third": f"{sum(abs(ghost - player) < player / 3 for player, ghost in rates)} of {len(met)}",
    }


def _lulls(content: Content, ghosts: Sequence[Ghost], stranger: str) -> dict[str, object]:
    """A round for each ghost, against a bot and a fighter that its player never met."""
    lulls, kits = LullCounter(), (kit_named(content, ALL_ROUNDER), kit_named(content, STRANGE_FIGHTER))
    hurt = 0
    for seed, ghost in enumerate(ghosts):
        players = ghost.player(seed), make_player(content, stranger, kits[1], seed)
        hurt += play_round(players, kits, load_rules(content), lulls.watch).p2.life < 100 * s.LIFE_POINT
    return {
        "stranger": stranger,
        "rounds_in_which_it_was_hurt": f"{hurt} of {len(ghosts)}",
        "longest_standstill_s": round(lulls.still / STEPS_PER_SECOND, 1),
        "longest_without_damage_s": round(lulls.harmless / STEPS_PER_SECOND, 1),
    }
