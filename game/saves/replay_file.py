"""The replay file: a line that names the format, a line of JSON for lists, and the mode's own data."""

import time
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec

from game.errors import BadInput
from game.saves.compression import compress, decompress
from game.saves.files import read_at_most, write_atomically
from game.saves.history import Mode

SUFFIX = ".replay"
SIGNATURE = b"Even Odds replay "
VERSION = 1
MAX_BYTES = 16 * 1024 * 1024  # of the file, and of its data once unpacked
MAX_HEADER_BYTES = 8 * 1024
MAX_TEXT_LENGTH = 200

Payload = TypeVar("Payload")


class ReplayHeader(msgspec.Struct, frozen=True):
    mode: Mode
    title: str
    summary: str = ""
    date: Annotated[float, msgspec.Meta(ge=0, le=2**34)] = msgspec.field(default_factory=time.time)
    marked: bool = False
    revision: int = 1  # of the mode's data; the mode raises it when older games could not read that

    def __post_init__(self) -> None:
        for field in ("title", "summary"):
            text = getattr(self, field)[:MAX_TEXT_LENGTH]
            msgspec.structs.force_setattr(self, field, "".join(c if c.isprintable() else " " for c in text))


def encode_replay(header: ReplayHeader, payload: object) -> bytes:
    return _heading(header) + compress(msgspec.msgpack.encode(payload), MAX_BYTES)


def write_replay(path: Path, header: ReplayHeader, payload: object) -> None:
    write_atomically(path, encode_replay(header, payload))


def read_header(path: Path) -> ReplayHeader:
    """Read only the top of the file. BadInput if it is not a replay that this game knows."""
    return _split(path, read_at_most(path, MAX_BYTES, head=MAX_HEADER_BYTES))[0]


def read_replay(path: Path, kind: type[Payload], revision: int = 1) -> tuple[ReplayHeader, Payload]:
    """The header and the mode's data, as `kind`. `revision` is the newest that the caller can play."""
    header, packed = _split(path, read_at_most(path, MAX_BYTES))
    if header.revision > revision:
        raise _too_new(path)
    try:
        return header, msgspec.msgpack.decode(decompress(packed, MAX_BYTES), type=kind)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"cannot play {path}: {error}") from error


def set_mark(path: Path, marked: bool) -> None:
    header, packed = _split(path, read_at_most(path, MAX_BYTES))
    write_atomically(path, _heading(msgspec.structs.replace(header, marked=marked)) + packed)


def _heading(header: ReplayHeader) -> bytes:
    return b"%s%d\n%s\n" % (SIGNATURE, VERSION, msgspec.json.encode(header))


def _split(path: Path, data: bytes) -> tuple[ReplayHeader, bytes]:
    if not data.startswith(SIGNATURE):
        raise BadInput(f"{path} is not an Even Odds replay")
    try:
        version, json, _ = data[len(SIGNATURE) : MAX_HEADER_BYTES].split(b"\n", 2)
        if int(version) > VERSION:
            raise _too_new(path)
        return msgspec.json.decode(json, type=ReplayHeader), data.split(b"\n", 2)[2]
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"cannot play {path}: its header is damaged") from error


def _too_new(path: Path) -> BadInput:
    return BadInput(f"cannot play {path}: it comes from a newer version of the game")
