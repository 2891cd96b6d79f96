"""The ghost file: a line that names the format, and then compressed data. Nothing in it is ever run."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ai.fighter.ghost import GhostPlayer, policy_from_bytes
from ai.fighter.ghost.inputs import OPTIONS
from ai.fighter.ghost.tendencies import Occasion
from game.errors import BadInput
from game.saves import read_at_most
from game.saves.compression import compress, decompress
from game.saves.profile_list import MAX_NAME_LENGTH

from .decision_log import Rank

SUFFIX = ".ghost"
SIGNATURE = b"Even Odds ghost "
VERSION = 1
MAX_BYTES = 200_000
MAX_UNPACKED_BYTES = 2**20

Count = Annotated[int, Meta(ge=0, le=10**6)]


class GhostHabit(Struct, array_like=True, frozen=True):
    occasion: Occasion
    choice: str  # its label
    times: Count
    total: Count

    def __post_init__(self) -> None:
        if self.choice not in [option.label for option in OPTIONS] or not 0 < self.times <= self.total:
            raise ValueError("it has an impossible habit")


class Ghost(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
    fighter: Annotated[str, Meta(min_length=1, max_length=40)]  # the key of the one that it learned to play
    rounds: Count  # that it has learned from
    habits: Annotated[tuple[GhostHabit, ...], Meta(max_length=len(Occasion))]
    weights: bytes
    rating: Rank | None = None

    def __post_init__(self) -> None:
        if not (self.name.isprintable() and self.name.strip() and self.fighter.isprintable()):
            raise ValueError("its name is not plain text")
        policy_from_bytes(self.weights)

    @property
    def title(self) -> str:
        return f"{self.name}’s ghost"

    def player(self, seed: int | None = None) -> GhostPlayer:
        return GhostPlayer(policy_from_bytes(self.weights), seed)


def is_ghost_file(name: str) -> bool:
    return name.lower().endswith(SUFFIX)


def encode_ghost(ghost: Ghost) -> bytes:
    return b"%s%d\n%s" % (SIGNATURE, VERSION, compress(msgspec.msgpack.encode(ghost), MAX_UNPACKED_BYTES))


def decode_ghost(data: bytes, source: str) -> Ghost:
    """BadInput, naming `source`, unless `data` is a whole ghost that this game can play."""
    if len(data) > MAX_BYTES:
        raise BadInput(f"{source} is larger than a ghost's limit of {MAX_BYTES // 1000} KB")
    if not data.startswith(SIGNATURE):
        raise BadInput(f"{source} is not an Even Odds ghost")
    version, _, packed = data.removeprefix(SIGNATURE).partition(b"\n")
    if version != b"%d" % VERSION:
        newer = version.isdigit() and len(version) < 6 and int(version) > VERSION
        raise BadInput(f"{source} {'comes from a newer version of the game' if newer else 'is damaged'}")
    try:
        return msgspec.msgpack.decode(decompress(packed, MAX_UNPACKED_BYTES), type=Ghost)
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise BadInput(f"{source} is a damaged ghost") from error


def read_ghost(path: Path) -> Ghost:
    return decode_ghost(read_at_most(path, MAX_UNPACKED_BYTES), str(path))
