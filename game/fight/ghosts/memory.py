"""The examples that a profile's ghost was learned from. They stay on this machine, beside the ghost."""

import hashlib
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from ai.fighter.ghost import Examples, examples_from_bytes, examples_to_bytes
from ai.fighter.ghost.examples import ROW
from game.content import Content
from game.errors import BadInput
from game.fight.cpu.ghost_file import Count, encode_ghost, read_ghost
from game.fight.replay import MatchReplay
from game.saves import read_at_most, write_atomically
from game.saves.compression import compress, decompress

from .learning import examples_in, latest, learn_ghost, rating_of

SUFFIX = ".examples"
MAX_BYTES = 8 * 2**20
MOST_SOURCES = 1000

T = TypeVar("T")


class Memory(Struct, frozen=True, forbid_unknown_fields=True):
    rows: bytes = examples_to_bytes(np.zeros(0, ROW))
    rounds: Count = 0
    sources: tuple[str, ...] = ()  # so that no side of a replay counts twice

    def __post_init__(self) -> None:
        examples_from_bytes(self.rows)

    @property
    def examples(self) -> Examples:
        return examples_from_bytes(self.rows)


def source_of(replay: MatchReplay, side: int) -> str:
    return hashlib.sha256(msgspec.msgpack.encode((replay.buttons, side))).hexdigest()[:16]


def read_memory(ghost: Path) -> Memory:
    path = ghost.with_suffix(SUFFIX)
    try:
        return msgspec.msgpack.decode(decompress(read_at_most(path, MAX_BYTES), MAX_BYTES), type=Memory)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{path} is damaged") from error


def update_ghost(content: Content, path: Path, name: str, replay: MatchReplay, side: int) -> None:
    """Add that side of the replay to the ghost at `path`, and rate it afresh."""
    memory = _or_set_aside(path.with_suffix(SUFFIX), read_memory) or Memory()
    if (source := source_of(replay, side)) in memory.sources:
        return
    new, rounds = examples_in(replay, side)
    sources = (*memory.sources, source)[-MOST_SOURCES:]
    examples = latest([memory.examples, new])
    memory = Memory(examples_to_bytes(examples), memory.rounds + rounds, sources)
    write_atomically(path.with_suffix(SUFFIX), compress(msgspec.msgpack.encode(memory), MAX_BYTES))

    old = _or_set_aside(path, read_ghost)
    ghost = learn_ghost(content, name, replay.setup.kits[side].key, examples, memory.rounds)
    ghost = replace(ghost, rating=old.rating if old else None)
    write_atomically(path, encode_ghost(ghost))
    write_atomically(path, encode_ghost(replace(ghost, rating=rating_of(content, ghost, memory.rounds))))


def _or_set_aside(path: Path, read: Callable[[Path], T]) -> T | None:
    """A file that is damaged, or from a newer game, is renamed rather than written over."""
    try:
        return read(path)
    except BadInput:
        if path.exists():
            path.rename(path.with_name(f"{path.name}.unreadable-{uuid.uuid4().hex[:8]}"))
        return None
