"""All that two games say to each other. The other game is not trusted, so every field has bounds."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.fight.cpu import ghost_file
from game.fight.replay import Held

PROTOCOL = 1  # raise it when any message changes its meaning
MOST_INPUTS = 64  # in a datagram; an honest game never has so many unacknowledged
PART_BYTES = 16_000

Word = Annotated[str, Meta(max_length=64)]
Count = Annotated[int, Meta(ge=0, lt=2**32)]
Lead = Annotated[int, Meta(ge=-(2**15), lt=2**15)]


class Inputs(Struct, array_like=True):
    """The only datagram. One is sent on every frame, in a match or not."""

    sent_at: Count  # ms, by the sender's clock
    echo: Count  # the last `sent_at` received, plus the ms for which it was held; 0 before any
    match: Count = 0  # from 1; 0 before the first
    frame: Count = 0
    lead: Lead = 0  # hundredths of a frame by which the sender seems to itself to be ahead
    received: Count = 0  # how many of the receiver's inputs the sender has
    first: Count = 0  # how many of the sender's inputs come before `buttons`
    buttons: Annotated[list[Held], Meta(max_length=MOST_INPUTS)] = []
    checks: Count = 0  # how many checksums the sender has confirmed
    checksum: Count = 0  # the last of them


class Hello(Struct, tag=True):
    """The first message. Later versions may add fields but must keep these, to be told that they differ."""

    protocol: Count
    version: Word
    name: Word
    rules: Count  # a checksum
    fighters: dict[Word, Count]  # a checksum of each
    stages: list[Word]


class Pick(Struct, tag=True, frozen=True):
    """What a player wants for a match. Only the host's stage counts."""

    match: Count
    fighter: Word
    stage: Word
    motions: bool
    ready: bool


class Start(Struct, tag=True):
    """From the host, once both are ready."""

    host: Pick
    guest: Pick


class GhostOffer(Struct, tag=True):
    size: Annotated[int, Meta(ge=1, le=ghost_file.MAX_BYTES)]


class GhostAnswer(Struct, tag=True):
    wanted: bool


class GhostPart(Struct, tag=True):
    data: Annotated[bytes, Meta(min_length=1, max_length=PART_BYTES)]


class Goodbye(Struct, tag=True):
    cause: Literal["left", "desync"]


Message = Hello | Pick | Start | GhostOffer | GhostAnswer | GhostPart | Goodbye


class ProtocolError(Exception):
    """The other game sent what no honest one would."""


encode = msgspec.msgpack.encode
_INPUTS, _MESSAGE = msgspec.msgpack.Decoder(Inputs), msgspec.msgpack.Decoder(Message)
_MALFORMED = (msgspec.DecodeError, ValueError, RecursionError)


def decode_inputs(data: bytes) -> Inputs | None:
    """None if it is malformed. Another version's may be, and its Hello will say why."""
    try:
        return _INPUTS.decode(data)
    except _MALFORMED:
        return None


def decode_message(data: bytes) -> Message:
    try:
        return _MESSAGE.decode(data)
    except _MALFORMED as error:
        raise ProtocolError from error
