"""Two links joined in memory, with seeded delay, jitter and loss. For tests and pictures."""

import heapq
from dataclasses import dataclass
from random import Random

from .link import LOST, Link

RESEND_SECONDS = 0.05  # on top of a round trip, before a lost message is sent again


@dataclass
class Conditions:
    round_trip: float = 0.0  # seconds
    jitter: float = 0.0  # seconds either way, for each datagram; over half a frame, it reorders them
    loss: float = 0.0  # the share of datagrams


class MemoryNetwork:
    def __init__(self, conditions: Conditions, seed: int = 0) -> None:
        self.conditions, self.now = conditions, 0.0
        self.down = False  # an outage: datagrams are lost, and messages wait
        self.links = MemoryLink(self, Random(2 * seed)), MemoryLink(self, Random(2 * seed + 1))

    def advance(self, now: float) -> None:
        """Deliver all that is due by `now`."""
        self.now = now
        for sender, receiver in (self.links, self.links[::-1]):
            sender.deliver_to(receiver)


class MemoryLink(Link):
    def __init__(self, network: MemoryNetwork, chance: Random) -> None:
        super().__init__()
        self.connected, self.bytes_sent, self.datagrams_sent = True, 0, 0
        self._network, self._chance = network, chance
        self._datagrams_on_the_way: list[tuple[float, bytes]] = []
        self._messages_on_the_way: list[tuple[float, bytes | None]] = []  # None hangs up

    def send_datagram(self, data: bytes) -> None:
        self.bytes_sent += len(data)
        self.datagrams_sent += 1
        if not self._network.down and self._chance.random() >= self._network.conditions.loss:
            heapq.heappush(self._datagrams_on_the_way, (self._arrival(), data))

    def send_message(self, data: bytes | None) -> None:
        conditions, arrival = self._network.conditions, self._arrival()
        while self._chance.random() < conditions.loss:
            arrival += conditions.round_trip + RESEND_SECONDS
        self._messages_on_the_way.append((arrival, data))

    def close(self) -> None:
        self.send_message(None)

    def deliver_to(self, other: Link) -> None:
        now, datagrams, messages = self._network.now, self._datagrams_on_the_way, self._messages_on_the_way
        while datagrams and datagrams[0][0] <= now:
            arrival, datagram = heapq.heappop(datagrams)
            other.deliver_datagram(datagram, arrival)
        while messages and messages[0][0] <= now and not self._network.down:
            if (message := messages.pop(0)[1]) is None:
                other.failure = other.failure or LOST
            else:
                other.deliver_message(message)

    def _arrival(self) -> float:
        conditions = self._network.conditions
        jitter = self._chance.uniform(-conditions.jitter, conditions.jitter)
        return self._network.now + max(0, conditions.round_trip / 2 + jitter)
