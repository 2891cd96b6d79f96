"""Plays effects, the crowd and music by name."""

import random
import time
from collections.abc import Callable

import pygame

from game.content import Content
from game.engine.audio.definitions import load_sounds
from game.engine.audio.device import open_device
from game.engine.audio.mixer import Mixer, SoundClip, Voice
from game.engine.audio.synthesis_worker import SynthesisWorker

VOLUME_CURVE = 1.5  # gain is the setting to this power, so that the steps sound about even
FAINTEST = 0.3  # gain of an effect of no strength
REPEAT_SECONDS = 0.03  # within which an effect is not started again: a squad that fires as one is one shot
MAX_COPIES = 4  # copies of one effect at a time
MUSIC_FADE_SECONDS = 0.8
CROWD_FADE_SECONDS = 0.6
ROAR_FROM = 0.3  # the crowd level at which the murmur is full, and the roar starts


class Audio:
    """Plays sound without ever waiting. It is silent until started, and always if there is no device."""

    def __init__(self, content: Content, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._library = load_sounds(content)
        self._updated = clock()
        self._mixer: Mixer | None = None
        self._worker: SynthesisWorker | None = None
        self._clips: dict[str, list[SoundClip]] = {}
        self._requested_tunes: set[str] = set()
        self._music: str | None = None
        self._crowd = 0.0
        self._loops: dict[str, tuple[Voice, float]] = {}  # each with how far it has faded in
        self._music_gain = self._effects_gain = 1.0
        self._random = random.Random()

    def start(self) -> None:
        if self._mixer is None and open_device():
            self._mixer, self._worker = Mixer(), SynthesisWorker(self._library)
            self.music(self._music)

    def close(self) -> None:
        if self._worker:
            self._worker.close()
            pygame.mixer.quit()
        self._mixer = self._worker = None
        self._clips, self._loops, self._requested_tunes = {}, {}, set()

    def use(self, content: Content) -> None:
        """Take this content's sounds and tunes, if they differ."""
        if (library := load_sounds(content)) != self._library:
            started = self._mixer is not None
            self.close()
            self._library, self._music = library, None
            if started:
                self.start()

    def set_volumes(self, master: int, music: int, effects: int) -> None:
        """Each from 0 to 100."""
        self._music_gain = (master * music / 100**2) ** VOLUME_CURVE
        self._effects_gain = (master * effects / 100**2) ** VOLUME_CURVE

    def has(self, name: str) -> bool:
        return name in self._library.effects

    def play(self, name: str, pan: float = 0.0, strength: float = 1.0) -> None:
        """Play an effect. `pan` runs from -1, the left of the screen, to 1; `strength` from 0 to 1."""
        if not self.has(name):
            raise KeyError(f"there is no sound called {name!r}")
        if not (mixer := self._open_mixer()) or not (takes := self._clips.get(name)):
            return
        now = self._clock()
        copies = [voice for voice in mixer.playing if voice.name == name]
        if copies and now - copies[-1].started < REPEAT_SECONDS:
            return
        if len(copies) >= MAX_COPIES:
            mixer.remove(copies[0])
        takes.append(takes.pop(self._random.randrange(max(len(takes) - 1, 1))))  # never the same twice
        gain = self._effects_gain * (FAINTEST + (1 - FAINTEST) * min(max(strength, 0), 1))
        mixer.add(Voice(name, takes[-1], now, gain, min(max(pan, -1), 1)))

    def stop(self, name: str) -> None:
        """Cut short the latest copy of an effect, if it is playing."""
        if mixer := self._open_mixer():
            for voice in [voice for voice in mixer.playing if voice.name == name][-1:]:
                mixer.remove(voice)

    def music(self, name: str | None) -> None:
        """Fade to a tune, or to none."""
        if name is not None and name not in self._library.tunes:
            raise KeyError(f"there is no tune called {name!r}")
        self._music = name
        if name and self._worker and name not in self._requested_tunes:
            self._worker.request(name)
            self._requested_tunes.add(name)

    def crowd(self, level: float) -> None:
        """From 0, an empty arena, through a murmur to 1, a roar."""
        self._crowd = min(max(level, 0), 1)

    def update(self) -> None:
        """Call on each step: takes in what has been synthesised, and moves the fades."""
        if not (mixer := self._open_mixer()):
            return
        now = self._clock()
        elapsed, self._updated = min(now - self._updated, 0.1), now
        self._clips.update(self._worker.collect() if self._worker else ())
        roar = max(self._crowd - ROAR_FROM, 0) / (1 - ROAR_FROM)
        for name, level in (("murmur", min(self._crowd / ROAR_FROM, 1)), ("roar", roar)):
            self._fade(mixer, name, level, elapsed / CROWD_FADE_SECONDS, self._effects_gain)
        for name in self._library.tunes:
            self._fade(mixer, name, name == self._music, elapsed / MUSIC_FADE_SECONDS, self._music_gain)
        mixer.update(now, elapsed)

    def _open_mixer(self) -> Mixer | None:
        if self._mixer and not pygame.mixer.get_init():
            self.close()
        return self._mixer

    def _fade(self, mixer: Mixer, name: str, target: float, most: float, gain: float) -> None:
        """Move a loop's level towards `target`, by no more than `most`. It plays only while it is heard."""
        if name not in self._loops:
            if not target or name not in self._clips:
                return
            self._loops[name] = (Voice(name, self._clips[name][0], self._updated, 0.0, loops=True), 0.0)
            mixer.add(self._loops[name][0])
        voice, level = self._loops[name]
        level = min(max(target, level - most), level + most)
        voice.gain = level * gain
        self._loops[name] = (voice, level)
        if not level and not target:
            mixer.remove(voice)
            del self._loops[name]
