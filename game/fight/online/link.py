"""The connection between two games, as the rest of online play sees it."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable

LARGEST_DATAGRAM = 400  # bytes
LARGEST_MESSAGE = 20_000
MOST_WAITING = 64  # datagrams, and as many messages, that have arrived and not been read

LOST = "The connection was lost."
BAD_DATA = "The other game sent something that this one cannot accept, so the connection was closed."

Announce = Callable[[str], object]  # is given the invitation, once there is one


class Link(ABC):
    """Datagrams may be lost or reordered. Messages arrive once, in order. No method waits."""

    def __init__(self) -> None:
        self.invitation = ""  # a host's, once it is ready
        self.connected = False
        self.failure = ""  # a sentence, once nothing more will arrive
        self.datagrams: deque[tuple[float, bytes]] = deque(maxlen=MOST_WAITING)  # each with when it came
        self.messages: deque[bytes] = deque()

    @abstractmethod
    def send_datagram(self, data: bytes) -> None: ...

    @abstractmethod
    def send_message(self, data: bytes) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Deliver the messages already sent, if that is quick, and hang up."""

    def deliver_datagram(self, data: bytes, now: float) -> None:
        if len(data) <= LARGEST_DATAGRAM:
            self.datagrams.append((now, data))

    def deliver_message(self, data: bytes) -> None:
        if len(data) > LARGEST_MESSAGE or len(self.messages) >= MOST_WAITING:
            self.failure = BAD_DATA
        elif not self.failure:
            self.messages.append(data)
