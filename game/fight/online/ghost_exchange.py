"""Offering a ghost to the other player. No byte of it is sent or taken until they have said yes."""

from collections.abc import Callable

from .messages import PART_BYTES, GhostAnswer, GhostOffer, GhostPart, Message, ProtocolError


class GhostExchange:
    """Each side may make one offer after each match."""

    def __init__(self, send: Callable[[Message], None]) -> None:
        self._send = send
        self.last_offer = 0  # the match after which I made it
        self.taken: bool | None = None  # their answer to my last offer
        self.asked = False  # whether an offer of theirs waits for my answer
        self.received: bytes | None = None  # not yet checked
        self._offered = b""
        self._offers_heard = self._size = 0
        self._incoming: bytearray | None = None
        self._outgoing = b""

    @property
    def offering(self) -> bool:
        return bool(self._offered or self._outgoing)

    def offer(self, ghost: bytes, match: int) -> None:
        self._offered, self.taken, self.last_offer = ghost, None, match
        self._send(GhostOffer(len(ghost)))

    def answer(self, wanted: bool) -> None:
        self.asked, self._incoming = False, bytearray() if wanted else None
        self._send(GhostAnswer(wanted))

    def send_part(self) -> None:
        if self._outgoing:
            self._send(GhostPart(self._outgoing[:PART_BYTES]))
            self._outgoing = self._outgoing[PART_BYTES:]

    def receive(self, message: GhostOffer | GhostAnswer | GhostPart, matches: int) -> None:
        """`matches` is how many have been begun."""
        match message:
            case GhostOffer() if self._offers_heard < matches and not self.asked and self._incoming is None:
                self.asked, self._size = True, message.size
                self._offers_heard += 1
            case GhostAnswer() if self._offered:
                self._outgoing = self._offered if message.wanted else b""
                self._offered, self.taken = b"", message.wanted
            case GhostPart(data) if (
                self._incoming is not None and len(self._incoming) + len(data) <= self._size
            ):
                self._incoming += data
                if len(self._incoming) == self._size:
                    self.received, self._incoming = bytes(self._incoming), None
            case _:
                raise ProtocolError
