"""A training run: generations of seeded shards that start from one snapshot and merge in order."""

from collections.abc import Callable
from multiprocessing.pool import Pool
from pathlib import Path
from random import Random

import msgspec
from msgspec import Struct

from ai.adaptive import ValueTable
from ai.fighter import AdaptiveFighter, PaperFighter
from game.content import Content
from game.errors import BadInput
from game.fight.cpu.bots.simple import RandomPlayer
from game.fight.cpu.table_file import PAPER, names_in, pack, read_notes, read_table
from game.fight.roster import roster
from game.lab.workers import workers
from game.saves.files import write_atomically

from .fingerprint import rules_fingerprint
from .league import train_paper, train_shard

SHARDS = 2  # for each fighter in a generation; fixed, so that the number of cores cannot change the result
SHARD_FRAMES = 250_000
PAPER_FRAMES = 100_000  # in each generation
GENERATIONS = 40
LAST_SHARE = 0.125  # of its shards' changes, that a generation takes by the end of the run
CATCH_UP_GENERATIONS = 8
CATCH_UP_VISITS = 400  # old experience counts for no more, so that new rules can overrule it


class Notes(Struct, frozen=True):
    """How a table file was made. A checkpoint is resumed only by the run that would have made it."""

    rules: str
    seed: int
    source: str
    generations: int
    done: int = 0


def notes_of(path: Path) -> Notes:
    try:
        return msgspec.json.decode(read_notes(path), type=Notes)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadInput(f"{path} is not a table file, or is damaged") from error


def checkpoint_of(out: Path) -> Path:
    return out.with_name(out.name + ".checkpoint")


def train(
    out: Path, source: Path | None, seed: int, generations: int | None, report: Callable[[int, int], None]
) -> None:
    """Train every table into `out`. `report` is told how many generations are done, and of how many."""
    generations = generations or (CATCH_UP_GENERATIONS if source else GENERATIONS)
    content = Content()
    plan = Notes(rules_fingerprint(content), seed, repr(notes_of(source)) if source else "", generations)
    checkpoint = checkpoint_of(out)
    done = _resumable(checkpoint, plan)
    tables = _read(content, checkpoint if done else source)
    if source and not done:
        tables = {name: table.humbled(CATCH_UP_VISITS) for name, table in tables.items()}
    with workers() as pool:
        for generation in range(done, generations):
            _write(checkpoint, tables, plan, generation)
            report(generation, generations)
            share = _share(generation / generations)
            tables = _generation(content, pool, tables, share, f"{seed} {plan.source} {generation}")
    _write(out, tables, plan, generations)
    checkpoint.unlink(missing_ok=True)
    report(generations, generations)


def _share(progress: float) -> float:
    """Whole for half the run, then ever less, so that the result averages out the luck of its last rounds."""
    return 1 / (1 + (1 / LAST_SHARE - 1) * max(0, 2 * progress - 1))


def _generation(
    content: Content, pool: Pool, tables: dict[str, ValueTable], share: float, seed: str
) -> dict[str, ValueTable]:
    shards = {
        name: [
            pool.apply_async(train_shard, (content, name, tables, SHARD_FRAMES, f"{seed} {name} {n}"))
            for n in range(SHARDS)
        ]
        for name in roster(content)
    }
    paper = train_paper(content, tables[PAPER], RandomPlayer(Random(seed)), PAPER_FRAMES, seed)
    return {
        name: tables[name].merged([job.get() for job in jobs], share) for name, jobs in shards.items()
    } | {PAPER: paper}


def _resumable(checkpoint: Path, plan: Notes) -> int:
    if not checkpoint.exists():
        return 0
    notes = notes_of(checkpoint)
    if notes.done and msgspec.structs.replace(notes, done=0) != plan:
        raise BadInput(
            f"{checkpoint} is from a run with other options or rules: repeat that run, or delete it"
        )
    return notes.done


def _read(content: Content, path: Path | None) -> dict[str, ValueTable]:
    """A fighter that the file does not know starts from nothing."""
    known = names_in(path) if path else []
    actions = dict.fromkeys(roster(content), len(AdaptiveFighter.choices)) | {
        PAPER: len(PaperFighter.choices)
    }
    return {
        name: read_table(path, name, n) if path and name in known else ValueTable(n)
        for name, n in actions.items()
    }


def _write(path: Path, tables: dict[str, ValueTable], plan: Notes, done: int) -> None:
    notes = msgspec.json.encode(msgspec.structs.replace(plan, done=done)).decode()
    try:
        write_atomically(path, pack(tables, notes))
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from error
