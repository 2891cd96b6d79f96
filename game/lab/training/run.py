"""A training run. In each generation seeded shards play, and the network is fitted to their decisions."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from multiprocessing.pool import Pool
from pathlib import Path
from random import Random

import msgspec
import numpy as np
from msgspec import Struct

from ai.adaptive import Examples, ValueNetwork, fit
from ai.fighter.features import OPTION_SIZE, STATE_SIZE
from game.content import Content
from game.errors import BadInput
from game.fight.cpu.bots.button_loop import ButtonLoop
from game.fight.cpu.table_file import NETWORK, NOTES, names_in, pack, read_entry, read_network, shipped_tables
from game.fight.roster import roster
from game.fight.rules.frame_data import Kit
from game.lab.workers import wait_for, workers
from game.saves import write_atomically

from .exploiters import ONCE_WON, LinearExploiter, LoopSearch
from .fingerprint import rules_fingerprint
from .league import Shard, play_shard

SHARDS = 8  # fixed, so that the number of cores cannot change the result
SHARD_DECISIONS = 5000  # in each generation
GENERATIONS, CATCH_UP_GENERATIONS = 140, 30
CATCH_UP_START = 0.6  # the point of the schedules below at which a trained network takes them up
RATES = (1e-3, 1e-4)  # Adam's, at the start and at the end
EXPLORATIONS = (0.12, 0.02)
AVERAGINGS = (0.6, 0.12)  # the share of each generation's weights that the playing network takes
EPOCHS = 3

_FITTED, _EXPLOITER = ".fitted", ".exploiter-{}"  # entries of a checkpoint


class TrainingNotes(Struct, frozen=True):
    """How a table file was made. A checkpoint is resumed only by the run that would have made it."""

    rules: str
    seed: int
    source: str
    generations: int
    done: int = 0


@dataclass
class _Run:
    network: ValueNetwork  # a running average of `fitted`, which has far less of its noise
    fitted: ValueNetwork
    shards: list[Shard]


def notes_of(path: Path) -> TrainingNotes:
    try:
        return msgspec.json.decode(read_entry(path, NOTES), type=TrainingNotes)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadInput(f"{path} is not a table file, or is damaged") from error


def checkpoint_of(out: Path) -> Path:
    return out.with_name(out.name + ".checkpoint")


def train(
    out: Path,
    source: Path | None,
    seed: int,
    generations: int | None,
    report: Callable[[int, int], None],
    jobs: int | None = None,
    kits: Sequence[Kit] = (),
) -> None:
    """Train a network into `out`. `report` is told how many generations are done, and of how many.

    It plays and meets `kits`, or the whole roster. The baselines' tables are copied as they are.
    """
    content = Content()
    trained = source if source and NETWORK in names_in(source) else None
    generations = generations or (CATCH_UP_GENERATIONS if trained else GENERATIONS)
    # A checksum, or the notes of each run would hold those of all before it.
    ancestry = f"{zlib.crc32(repr(notes_of(source)).encode()):08x}" if source else ""
    plan = TrainingNotes(rules_fingerprint(content), seed, ancestry, generations)
    tables = source or shipped_tables(content)
    baselines = {name: read_entry(tables, name) for name in names_in(tables) if not name.startswith(".")}
    checkpoint = checkpoint_of(out)
    done = _resumable(checkpoint, plan)
    run = _start(content, list(kits or roster(content).values()), trained, seed)
    if done:
        _resume(run, checkpoint)
    start = CATCH_UP_START if trained else 0.0
    with workers(jobs) as pool:
        for generation in range(done, generations):
            _write(checkpoint, plan, generation, _checkpoint_entries(run))
            report(generation, generations)
            progress = start + (1 - start) * generation / generations
            _generation(run, pool, progress, f"{seed} {plan.source} {generation}")
    _write(out, plan, generations, baselines | {NETWORK: run.network.to_bytes()})
    checkpoint.unlink(missing_ok=True)
    report(generations, generations)


def _generation(run: _Run, pool: Pool, progress: float, seed: str) -> None:
    rate, exploration, averaging = (a + progress * (b - a) for a, b in (RATES, EXPLORATIONS, AVERAGINGS))
    jobs = [
        (shard, run.network, SHARD_DECISIONS, exploration, f"{seed} {number}")
        for number, shard in enumerate(run.shards)
    ]
    played = wait_for(pool.starmap_async(play_shard, jobs, 1))
    run.shards = [shard for shard, _ in played]
    rng = np.random.default_rng(Random(seed).getrandbits(64))
    fit(run.fitted, Examples.joined([examples for _, examples in played]), rate, EPOCHS, rng)
    run.network.weights += averaging * (run.fitted.weights - run.network.weights)


def _start(content: Content, kits: list[Kit], source: Path | None, seed: int) -> _Run:
    rng = np.random.default_rng(seed)
    network = read_network(source) if source else ValueNetwork.untrained(STATE_SIZE, OPTION_SIZE, rng)
    shards = [
        Shard(
            content,
            kits,
            kits[n % len(kits)],
            LinearExploiter.untrained() if 2 * n < SHARDS else LoopSearch(dict.fromkeys(ONCE_WON, 0.0)),
        )
        for n in range(SHARDS)
    ]
    return _Run(network, network.copy(), shards)


def _checkpoint_entries(run: _Run) -> dict[str, bytes]:
    entries = {NETWORK: run.network.to_bytes(), _FITTED: run.fitted.to_bytes()}
    for number, shard in enumerate(run.shards):
        exploiter = shard.exploiter
        entries[_EXPLOITER.format(number)] = (
            msgspec.json.encode([*exploiter.scores.items()])
            if isinstance(exploiter, LoopSearch)
            else exploiter.tobytes()
        )
    return entries


def _resume(run: _Run, checkpoint: Path) -> None:
    run.network, run.fitted = read_network(checkpoint), read_network(checkpoint, _FITTED)
    for number, shard in enumerate(run.shards):
        data = read_entry(checkpoint, _EXPLOITER.format(number))
        if isinstance(shard.exploiter, LoopSearch):
            shard.exploiter.scores = dict(msgspec.json.decode(data, type=list[tuple[ButtonLoop, float]]))
        else:
            shard.exploiter = np.frombuffer(data, np.float32).reshape(shard.exploiter.shape).copy()


def _resumable(checkpoint: Path, plan: TrainingNotes) -> int:
    if not checkpoint.exists():
        return 0
    notes = notes_of(checkpoint)
    if notes.done and msgspec.structs.replace(notes, done=0) != plan:
        raise BadInput(
            f"{checkpoint} is from a run with other options or rules: repeat that run, or delete it"
        )
    return notes.done


def _write(path: Path, plan: TrainingNotes, done: int, entries: dict[str, bytes]) -> None:
    notes = msgspec.json.encode(msgspec.structs.replace(plan, done=done))
    try:
        write_atomically(path, pack({NOTES: notes} | entries))
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
