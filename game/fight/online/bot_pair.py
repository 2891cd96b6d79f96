"""Two games played by bots on a link in memory, with a clock of their own. For tests and benchmarks."""

from collections.abc import Callable
from random import Random

from game.content import Content
from game.fight.roster import roster
from game.fight.rules.buttons import Buttons
from game.frame_rate import STEPS_PER_SECOND

from .bots import attend, bot_maker
from .compatibility import greeting
from .memory_link import Conditions, MemoryNetwork
from .peer import Peer


class BotPair:
    def __init__(
        self,
        content: Content,
        conditions: Conditions,
        seed: int = 0,
        bots: tuple[str, str] = ("masher", "masher"),
    ) -> None:
        chance = Random(seed)
        self.network = MemoryNetwork(conditions, seed)
        self.peers = [
            Peer(link, side, content, greeting(content, "Bot"), bot_maker(content, bots[side], seed))
            for side, link in enumerate(self.network.links)
        ]
        self.fighters = chance.choices([*roster(content)], k=2)
        self.matches = 1  # to be played
        self.unattended = [*self.peers]  # those with no screen
        self.clock_rates = [1.0, 1.0]
        self.due = [chance.random() / STEPS_PER_SECOND for _ in self.peers]  # each one's next tick

    @property
    def finished(self) -> bool:
        return all(peer.ended or (peer.matches == self.matches and not peer.fighting) for peer in self.peers)

    def tick(self, held: Buttons = 0) -> Peer:
        """Tick whichever game is due first, and return it. `held` is the host's."""
        side = int(self.due[1] < self.due[0])
        peer, rate = self.peers[side], self.clock_rates[side]
        self.network.advance(self.due[side])
        if peer in self.unattended:
            attend(peer, self.fighters[side], self.matches)
        peer.tick(self.due[side], 0 if side else held)
        self.due[side] += 1 / (STEPS_PER_SECOND * rate * peer.pace)
        return peer

    def step(self, held: Buttons = 0) -> None:
        """Run until the host has ticked."""
        while self.tick(held).side:
            pass

    def run(self, until: Callable[["BotPair"], object] = lambda pair: pair.finished) -> None:
        while not until(self):
            self.tick()

    def run_for(self, seconds: float) -> None:
        end = self.network.now + seconds
        self.run(lambda _: self.network.now >= end)
