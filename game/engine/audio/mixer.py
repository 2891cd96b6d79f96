"""Gives each sound a channel and a volume, so that their sum never clips."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.engine.audio.definitions import PEAK_SECONDS

CHANNELS = 24
CEILING = 0.98  # of full scale
DEEPEST_DUCK = 0.3  # the least gain to which music and crowd give way
RECOVERY = 1.5  # gain a second, by which ducking and limiting let go
LAG_SECONDS = 0.05  # how far the sound card may be behind the clock
PAN_DEPTH = 0.7  # how much the far ear loses at the edge of the screen


class SoundClip(NamedTuple):
    sound: pygame.mixer.Sound
    peaks: list[float]  # the highest peak still to come, every PEAK_SECONDS


@dataclass(eq=False)
class Voice:
    name: str
    clip: SoundClip
    started: float
    gain: float
    pan: float = 0.0
    loops: bool = False

    def peak(self, now: float) -> float:
        """The most that it can still add to the mix."""
        block = int(max(now - self.started - LAG_SECONDS, 0) / PEAK_SECONDS)
        return self.gain * self.clip.peaks[min(block, len(self.clip.peaks) - 1)]


class Mixer:
    """SDL clips the sum of its channels. While their peaks could add up to that, the loops are ducked
    so that effects stay loud; if that is not enough, everything is turned down."""

    def __init__(self) -> None:
        pygame.mixer.set_num_channels(CHANNELS)
        self._free = [pygame.mixer.Channel(number) for number in range(CHANNELS)]
        self._duck = self._limiter = 1.0
        self.playing: dict[Voice, pygame.mixer.Channel] = {}

    def add(self, voice: Voice) -> None:
        if not self._free:
            once = [each for each in self.playing if not each.loops] or self.playing
            self.remove(min(once, key=lambda each: each.peak(voice.started)))
        channel = self.playing[voice] = self._free.pop()
        self._balance(voice.started)
        channel.play(voice.clip.sound, loops=-1 if voice.loops else 0)
        self._set_level(voice)

    def remove(self, voice: Voice) -> None:
        if channel := self.playing.pop(voice, None):
            channel.stop()
            self._free.append(channel)

    def update(self, now: float, elapsed: float) -> None:
        for voice in [voice for voice, channel in self.playing.items() if not channel.get_busy()]:
            self.remove(voice)
        self._duck = min(self._duck + RECOVERY * elapsed, 1.0)
        self._limiter = min(self._limiter + RECOVERY * elapsed, 1.0)
        self._balance(now)

    def _balance(self, now: float) -> None:
        loops = sum(voice.peak(now) for voice in self.playing if voice.loops)
        effects = sum(voice.peak(now) for voice in self.playing if not voice.loops)
        if loops:
            self._duck = min(self._duck, max((CEILING - effects) / loops, DEEPEST_DUCK))
        self._limiter = min(self._limiter, CEILING / max(effects + loops * self._duck, CEILING))
        for voice in self.playing:
            self._set_level(voice)

    def _set_level(self, voice: Voice) -> None:
        gain = voice.gain * self._limiter * (self._duck if voice.loops else 1)
        shade = PAN_DEPTH * voice.pan
        self.playing[voice].set_volume(gain * min(1 - shade, 1), gain * min(1 + shade, 1))
