"""Rank 1 against rank 1: do the fighters play differently, are they even, and does each kind of move matter?

`python -m game.lab.bench.fighter.depth [ROUNDS [TABLE]]` runs this part of the benchmark alone.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import combinations
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, median

from ai.fighter import AdaptiveFighter
from game.content import Content
from game.fight.cpu.headless_round import Watcher, play_round
from game.fight.cpu.observation import BODY_WIDTH
from game.fight.cpu.players import make_player
from game.fight.roster import load_rules, roster
from game.fight.rules.events import Event, Kind
from game.fight.rules.frame_data import HOLDS, SPECIAL_KEYS, Guard, Kit
from game.fight.rules.state import Fight
from game.lab.bench.report import Table, show
from game.lab.training.layers import LAYERS, choices_in

from .behaviour import SAMPLE_FRAMES

CONTENT = Content()
ROUNDS, SERIES_ROUNDS = 200, 10


@dataclass
class FighterStyle:
    """What one fighter did, over many rounds."""

    used: Counter[str] = field(default_factory=Counter)
    damage: Counter[str] = field(default_factory=Counter)
    distances: list[float] = field(default_factory=list)
    combos: list[int] = field(default_factory=list)  # the hits in each, single ones too

    def add(self, other: "FighterStyle") -> None:
        self.used += other.used
        self.damage += other.damage
        self.distances += other.distances
        self.combos += other.combos


@dataclass(frozen=True)
class Pairing:
    """A short series between two agents who have never met. The first goes `without` a layer."""

    fighters: tuple[str, str]
    seed: int
    tables: Path | None
    without: str = ""


Played = tuple[list[int | None], list[FighterStyle]]  # each round's winner, and each side's style
Mapper = Callable[[Callable[[Pairing], Played], list[Pairing]], Iterable[Played]]


def run(rounds: int, seed: int = 0, tables: Path | None = None, each: Mapper = map) -> Iterator[Table]:
    """`rounds` is for each pairing. Each layer gets twice as many, shared among the mirror matches."""
    kits, styles = roster(CONTENT), defaultdict[str, FighterStyle](FighterStyle)
    seeds = [seed * 10_000 + n for n in range(max(2, rounds // SERIES_ROUNDS))]
    rows = []
    for pair in combinations(kits, 2):
        played = list(each(play, [Pairing(pair, n, tables) for n in seeds]))
        for _, both in played:
            for key, style in zip(pair, both, strict=True):
                styles[key].add(style)
        rows.append({"pairing": " v ".join(pair), **_share("first_wins_%", played, 0)})
    yield Table("Styles at rank 1", [_style_row(kits[key], style) for key, style in styles.items()])
    yield Table("Pairings at rank 1", rows)
    rows = []
    for layer in LAYERS:
        played = list(each(play, [Pairing((key, key), n, tables, layer) for key in kits for n in seeds[::2]]))
        rows.append({"without": layer, **_share("loses_%", played, 1)})
    yield Table("Rank 1 without one kind of move, against the whole of itself", rows)


def play(pairing: Pairing) -> Played:
    rng, rules = Random(f"{pairing.fighters} {pairing.seed} {pairing.without}"), load_rules(CONTENT)
    kits = roster(CONTENT)[pairing.fighters[0]], roster(CONTENT)[pairing.fighters[1]]
    first, second = (make_player(CONTENT, "best", kit, rng.getrandbits(32), pairing.tables) for kit in kits)
    assert isinstance(first, AdaptiveFighter)
    if pairing.without:
        first.forbidden = choices_in(pairing.without, kits[0], rules)
    styles = [FighterStyle(), FighterStyle()]
    fights = [play_round((first, second), kits, rules, _recorder(styles)) for _ in range(SERIES_ROUNDS)]
    return [fight.outcome.winner for fight in fights if fight.outcome], styles


def _recorder(styles: list[FighterStyle]) -> Watcher:
    def watch(fight: Fight, events: list[Event]) -> None:
        if fight.frame % SAMPLE_FRAMES == 0:
            for style in styles:
                style.distances.append(abs(fight.p1.x - fight.p2.x) / BODY_WIDTH)
        for event in events:
            if not event.move:
                continue
            style = styles[event.side]
            style.used[event.move.key] += event.kind is Kind.ATTACK
            style.damage[event.move.key] += event.damage
            if event.combo == 1:
                style.combos.append(1)
            elif event.combo:
                style.combos[-1] = event.combo

    return watch


def _style_row(kit: Kit, style: FighterStyle) -> dict[str, object]:
    def damage_share(keys: list[str]) -> int:
        return round(100 * sum(style.damage[key] for key in keys) / style.damage.total())

    moves = kit.moves.items()
    attacks = Counter({key: style.used[key] for key, move in moves if not move.parry})
    specials = [key for key, _ in moves if key.removesuffix("_ex") in SPECIAL_KEYS]
    most, rarest = max(attacks, key=attacks.__getitem__), min(specials, key=attacks.__getitem__)
    return {
        "fighter": kit.key,
        "median_distance": round(median(style.distances), 2),
        "grab_damage_%": damage_share([key for key, move in moves if move.guard is Guard.GRAB]),
        "with_throws_%": damage_share([key for key, move in moves if move.guard in HOLDS]),
        "shot_damage_%": damage_share([key for key, move in moves if move.shot_speed]),
        "mean_combo": round(fmean([hits for hits in style.combos if hits > 1] or [1]), 2),
        "longest_combo": max(style.combos),
        "most_used": f"{most} {attacks[most] / attacks.total():.0%}",
        "rarest_special": f"{rarest} {attacks[rarest] / attacks.total():.1%}",
    }


def _share(name: str, played: list[Played], side: int) -> dict[str, object]:
    """How often that side won, and the half-width of the 95% interval."""
    winners = [winner for series, _ in played for winner in series]
    share = winners.count(side) / len(winners)
    return {name: round(100 * share), "±": round(196 * sqrt(share * (1 - share) / len(winners)))}


if __name__ == "__main__":
    rounds, table = (*sys.argv[1:], "", "")[:2]
    show(run(int(rounds or ROUNDS), tables=Path(table) if table else None), as_json=False)
