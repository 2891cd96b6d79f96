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

from ai.fighter.ghost import Examples
from ai.fighter.ghost.examples import ROW
from game.content import Content
from game.errors import BadInput
from game.fight.cpu.ghost_file import encode_ghost, read_ghost
from game.fight.replay import MatchReplay
from game.saves import read_at_most, write_atomically
from game.saves.compression import compress, decompress

from .learning import examples_in, latest, learn_ghost, rating_of

SUFFIX = ".examples"
MAX_BYTES = 8 * 2**20
MOST_SOURCES = 1000

T = TypeVar("T")


class Memory(Struct, frozen=True, forbid_unknown_fields=True):
    rows: bytes = b""
    rounds: int = 0
    sources: tuple[str, ...] = ()  # so that no side of a replay counts twice

    def __post_init__(self) -> None:
        if not (self.examples["possible"] >> self.examples["option"] & 1).all() or self.rounds < 0:
            raise ValueError("it holds an impossible example")

    @property
    def examples(self) -> Examples:
        return np.frombuffer(self.rows, ROW)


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
    memory = Memory(latest([memory.examples, new]).tobytes(), memory.rounds + rounds, sources)
    write_atomically(path.with_suffix(SUFFIX), compress(msgspec.msgpack.encode(memory), MAX_BYTES))

    old = _or_set_aside(path, read_ghost)
    ghost = learn_ghost(content, name, replay.setup.kits[side].key, memory.examples, memory.rounds)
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
