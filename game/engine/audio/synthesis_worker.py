"""The thread that synthesises, so that neither start-up nor a frame waits for it."""

import math
import queue
import threading
from collections.abc import Iterator

import pygame

from game.engine.audio.definitions import Effect, SoundLibrary
from game.engine.audio.mastering import effect_takes, music_loop
from game.engine.audio.mixer import SoundClip

SHORT_SECONDS = 1.0


class SynthesisWorker:
    """Synthesises every effect once, and each tune that is requested."""

    def __init__(self, library: SoundLibrary) -> None:
        self._library = library
        self._requests: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._finished: queue.SimpleQueue[tuple[str, list[SoundClip]]] = queue.SimpleQueue()
        self._open = True
        threading.Thread(target=self._work, name="synthesis", daemon=True).start()

    def request(self, tune: str) -> None:
        self._requests.put(tune)

    def collect(self) -> Iterator[tuple[str, list[SoundClip]]]:
        """Yield the name and takes of all that has been finished since the last call."""
        while not self._finished.empty():
            yield self._finished.get()

    def close(self) -> None:
        self._open = False
        self._requests.put(None)

    def _work(self) -> None:
        # Short effects come first, since the first key press needs them. A tune goes ahead of the rest.
        lengths = {name: _seconds_to_render(effect) for name, effect in self._library.effects.items()}
        effects = sorted(lengths, key=lengths.__getitem__)
        while self._open:
            if effects and (self._requests.empty() or lengths[effects[0]] <= SHORT_SECONDS):
                name = effects.pop(0)
                takes = effect_takes(self._library, name)
            elif tune := self._requests.get():
                name, takes = tune, [music_loop(self._library, tune)]
            else:
                return
            try:
                clips = [SoundClip(pygame.mixer.Sound(buffer=take.frames.data), take.peaks) for take in takes]
            except pygame.error:  # the mixer has been shut meanwhile
                return
            self._finished.put((name, clips))


def _seconds_to_render(effect: Effect) -> float:
    """The length of all the effect's layers and takes. A musical phrase counts as the longest."""
    if effect.phrase:
        return math.inf
    return effect.takes * sum(layer.seconds * len(layer.starts) for layer in effect.layers)
