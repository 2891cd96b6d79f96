"""Learns ghosts of unseen styles from their buttons, and compares each with its player."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from game.content import Content
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.bots.catalogue import FIRST_TRAINING_STYLE, generated
from game.fight.cpu.ghost_file import Ghost, encode_ghost
from game.fight.cpu.headless_round import Watcher
from game.fight.cpu.players import make_player
from game.fight.ghosts.learning import examples_in, latest, learn_ghost
from game.fight.replay import MatchReplay
from game.fight.roster import ALL_ROUNDER, kit_named, load_rules
from game.fight.rules import state as s
from game.fight.rules.events import Event, Kind
from game.fight.rules.match import Setup
from game.fight.rules.state import Fight
from game.lab.bench.report import Table
from game.lab.bench.stopwatch import timed
from game.lab.ghosts.rounds import Played, Seat, play
from game.lab.ghosts.stand_in import Planted, StandIn

STYLES, MATCHES, ROUNDS = 20, 5, 40
FOE = "casual"  # about as strong as the average style
PROMPT_FRAMES = 3  # after being free, in which an attack still belongs to the habit
HABITS = ("combo", "get_up", "weakness")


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


@dataclass(frozen=True)
class Trial:
    """One player, and its ghosts from one match and from five. `Played`s are fresh rounds unless `shown`."""

    shown: list[Played]
    player: Played
    ghosts: tuple[Played, Played]
    habits: tuple[HabitCounter, HabitCounter]  # the player's and the second ghost's
    learning_ms: float
    size: int


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    content, count = Content(), 4 if quick else STYLES
    styles = [(500 + STYLES * seed + number) % FIRST_TRAINING_STYLE for number in range(count)]
    rounds = ROUNDS // 4 if quick else ROUNDS
    unlearned = learn_ghost(content, "Prior", ALL_ROUNDER, examples_in(_nothing(content), 0)[0], 0)
    prior = _play(content, partial(BotController, unlearned.player(seed)), seed, rounds)
    for untidy in (False, True):
        trials = [trial(content, style, untidy, rounds) for style in styles]
        buttons = "Untidy buttons and planted habits" if untidy else "Plain buttons"
        yield Table(f"{buttons}: mix of moves and strength", [*_likeness(trials, prior)], _cost(trials))
    yield Table("Planted habits, from five matches", [_habit(trials, habit) for habit in HABITS])


def trial(content: Content, style: int, untidy: bool, rounds: int) -> Trial:
    rng = Random(style)
    bot, planted = generated(style, rng), Planted.random(rng)
    seat: Seat = partial(StandIn, bot, rng=rng, planted=planted) if untidy else partial(BotController, bot)
    shown = [_play(content, seat, style * 10 + number) for number in range(MATCHES)]
    parts = [examples_in(played.replay, 0)[0] for played in shown[:-1]]
    first = learn_ghost(content, "Ghost", ALL_ROUNDER, parts[0], 1)

    def add_the_last() -> Ghost:
        examples = latest([*parts, examples_in(shown[-1].replay, 0)[0]])
        return learn_ghost(content, "Ghost", ALL_ROUNDER, examples, 1)

    learning_ms, fifth = timed(add_the_last)
    habits = HabitCounter(planted), HabitCounter(planted)
    ghosts = (
        _play(content, partial(BotController, first.player(style)), style * 10 + 6, rounds),
        _play(content, partial(BotController, fifth.player(style)), style * 10 + 7, rounds, habits[1].watch),
    )
    player = _play(content, seat, style * 10 + 8, rounds, habits[0].watch)
    return Trial(shown, player, ghosts, habits, learning_ms, len(encode_ghost(fifth)))


def _setup(content: Content) -> Setup:
    kit = kit_named(content, ALL_ROUNDER)
    return Setup((kit, kit), "", load_rules(content))


def _nothing(content: Content) -> MatchReplay:
    return MatchReplay(_setup(content), "0", ("", ""))


def _play(
    content: Content, seat: Seat, seed: int, rounds: int | None = None, watch: Watcher | None = None
) -> Played:
    setup = _setup(content)
    return play(
        setup, (seat, partial(BotController, make_player(content, FOE, setup.kits[1], seed))), rounds, watch
    )


def _likeness(trials: Sequence[Trial], prior: Played) -> Iterator[dict[str, object]]:
    rows = {
        "the prior, which has learned nobody": [[prior] for _ in trials],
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
            "life_off": round(fmean(map(abs, errors)), 1),
            "lean": round(fmean(errors), 1),
            "standard_error": round(stdev(errors) / len(errors) ** 0.5, 1),
        }


def _cost(trials: Sequence[Trial]) -> str:
    slowest, largest = max(one.learning_ms for one in trials), max(one.size for one in trials)
    return f"Adding the fifth match took up to {slowest:.0f} ms. Files are up to {largest / 1000:.0f} KB."


def _habit(trials: Sequence[Trial], habit: str) -> dict[str, object]:
    """Some styles never meet the chance: one with no fast attack has no combo."""
    met = [one.habits for one in trials if one.habits[0].chances[habit] >= 10]
    rates = [(player.rate(habit), ghost.rate(habit)) for player, ghost in met] or [(0.0, 0.0)]
    return {
        "habit": habit.replace("_", " "),
        "players_rate": round(fmean(player for player, _ in rates), 2),
        "ghosts_rate": round(fmean(ghost for _, ghost in rates), 2),
        "within_a_third": f"{sum(abs(ghost - player) < player / 3 for player, ghost in rates)} of {len(met)}",
    }
