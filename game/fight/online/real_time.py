"""Runs a peer by the clock. While the game's own loop is held up, a thread keeps the match going."""

import atexit
import threading
import time
from collections.abc import Callable

from game.fight.rules.buttons import Buttons
from game.frame_rate import STEPS_PER_SECOND

from .peer import Peer

AWAY_SECONDS = 0.08  # by which the game's loop is late before the thread stands in for it
LONGEST_CATCH_UP = 0.25  # seconds; any more is forgotten, and the other side waits or slows


class PeerRunner:
    """Hold `lock` while changing the peer, or reading more than one thing from it."""

    def __init__(self, peer: Peer, clock: Callable[[], float] = time.monotonic) -> None:
        self.peer, self.lock, self._clock = peer, threading.RLock(), clock
        self._due = clock()  # of the next tick
        self._stood_in = False
        self._fault: Exception | None = None

    def start_thread(self) -> None:
        threading.Thread(target=self._watch, name="online stand-in", daemon=True).start()
        atexit.register(self.leave)

    def leave(self) -> None:
        atexit.unregister(self.leave)
        with self.lock:
            self.peer.leave()

    def step(self, held: Buttons = 0) -> None:
        """Call on each of the game's steps."""
        with self.lock:
            if self._fault:
                raise self._fault
            now = self._clock()
            if self._stood_in and now < self._due:
                return  # the game is making up steps that have been taken for it
            if self._stood_in and now > self._due + self._period:
                self.catch_up()
                return
            self._stood_in, self._due = False, now + self._period
            self.peer.tick(now, held)

    def catch_up(self, but_for: float = 0.0) -> float:
        """Run, with no buttons held, the ticks that are more than `but_for` seconds late.

        Returns the seconds until there is another.
        """
        with self.lock:
            now = self._clock()
            self._due = max(self._due, now - LONGEST_CATCH_UP)
            while self._due + but_for <= now:
                self._stood_in, self._due = True, self._due + self._period
                self.peer.tick(now)
            return self._due + but_for - now

    @property
    def _period(self) -> float:
        return 1 / (STEPS_PER_SECOND * self.peer.pace)

    def _watch(self) -> None:
        try:
            while not self.peer.ended:
                time.sleep(self.catch_up(AWAY_SECONDS))
        except Exception as fault:  # such as a player's own bot's: the game's loop reports it
            self._fault = fault
