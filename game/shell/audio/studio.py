"""The thread that synthesises, so that neither start-up nor a frame waits for it."""

import queue
import threading
from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.shell.audio import recipes

if TYPE_CHECKING:
    from game.shell.audio.mastering import Master


class Studio:
    """Makes every effect once, and a tune whenever one is ordered. A tune jumps the queue."""

    def __init__(self) -> None:
        self._orders: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._finished: queue.SimpleQueue[tuple[str, list[Master]]] = queue.SimpleQueue()
        self._open = True
        threading.Thread(target=self._work, name="studio", daemon=True).start()

    def order(self, tune: str) -> None:
        self._orders.put(tune)

    def collect(self) -> Iterator[tuple[str, list["Master"]]]:
        """The name and takes of all that has been finished since the last call."""
        while not self._finished.empty():
            yield self._finished.get()

    def close(self) -> None:
        self._open = False
        self._orders.put(None)

    def _work(self) -> None:
        from game.shell.audio.mastering import effect_takes, music_loop  # numpy is slow to import

        effects = list(recipes.effects().items())
        while self._open:
            # Short effects are quick to make and are missed at once; the crowd can wait for the band.
            if effects and (self._orders.empty() or not effects[0][1].wide):
                name, _ = effects.pop(0)
                self._finished.put((name, effect_takes(name)))
            elif tune := self._orders.get():
                self._finished.put((tune, [music_loop(tune)]))
