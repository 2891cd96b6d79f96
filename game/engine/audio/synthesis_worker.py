"""The thread that synthesises, so that neither start-up nor a frame waits for it."""

import queue
import threading
from collections.abc import Iterator

import pygame

from game.engine.audio import definitions
from game.engine.audio.mixer import SoundClip


class SynthesisWorker:
    """Makes every effect once, and a tune whenever one is ordered."""

    def __init__(self) -> None:
        self._orders: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._finished: queue.SimpleQueue[tuple[str, list[SoundClip]]] = queue.SimpleQueue()
        self._open = True
        threading.Thread(target=self._work, name="studio", daemon=True).start()

    def order(self, tune: str) -> None:
        self._orders.put(tune)

    def collect(self) -> Iterator[tuple[str, list[SoundClip]]]:
        """The name and takes of all that has been finished since the last call."""
        while not self._finished.empty():
            yield self._finished.get()

    def close(self) -> None:
        self._open = False
        self._orders.put(None)

    def _work(self) -> None:
        from game.engine.audio.mastering import effect_takes, music_loop  # numpy is slow to import

        effects = list(definitions.effects().items())
        while self._open:
            # A tune goes ahead of the slow effects. The quick ones would be missed at the first key press.
            slow = not effects or effects[0][1].wide or effects[0][1].phrase
            if effects and (self._orders.empty() or not slow):
                name, _ = effects.pop(0)
                takes = effect_takes(name)
            elif tune := self._orders.get():
                name, takes = tune, [music_loop(tune)]
            else:
                return
            try:
                clips = [SoundClip(pygame.mixer.Sound(buffer=take.frames.data), take.peaks) for take in takes]
            except pygame.error:  # the mixer has been shut meanwhile
                return
            self._finished.put((name, clips))
            del takes, clips  # or a tune would be held twice until the next order
