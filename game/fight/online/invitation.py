"""The text that a host sends to a friend: where the host is, a secret, and a checksum."""

import re
import zlib
from typing import NamedTuple

from game.errors import BadInput

SECRET_BYTES = 16
LONGEST_TEXT = 4000  # characters that are searched for an invitation

_START = "evenodds-"
_WHOLE = re.compile(rf"({_START}([a-z0-9]+)-([0-9a-f]{{{2 * SECRET_BYTES}}}))-([0-9a-f]{{8}})")


class Invitation(NamedTuple):
    ticket: str  # iroh's: the host's public key and addresses
    secret: bytes

    def __str__(self) -> str:
        body = f"{_START}{self.ticket}-{self.secret.hex()}"
        return f"{body}-{_checksum(body)}"


def parse_invitation(text: str) -> Invitation:
    """Find the invitation in `text`, which a chat or a mail may have wrapped, quoted or added to."""
    packed = re.sub(r"[^a-z0-9-]", "", text[:LONGEST_TEXT].lower())
    if _START not in packed:
        raise BadInput(f"That is not an invitation. One starts with “{_START}”.")
    if not (found := _WHOLE.search(packed)):
        raise BadInput("The invitation is cut off. Copy the whole of it.")
    body, ticket, secret, checksum = found.groups()
    if checksum != _checksum(body):
        raise BadInput("The invitation has a wrong or missing character. Copy it again.")
    return Invitation(ticket, bytes.fromhex(secret))


def _checksum(body: str) -> str:
    return f"{zlib.crc32(body.encode()):08x}"
