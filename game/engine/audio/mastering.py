"""Renders whole effects and tunes at their level in the mix, in the mixer's sample format."""

import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.audio.definitions import PEAK_SECONDS, Effect, SoundLibrary
from game.engine.audio.dsp import Signal, faded_out, overlaid, samples, saturated, with_peak, wrapped
from game.engine.audio.filters import ROOM_SECONDS, reverberate
from game.engine.audio.sequencer import render_tune, tune_samples
from game.engine.audio.synthesizer import CLOSING_SHARE, render_layers

MUSIC_PEAK = 0.5  # of full scale, which leaves the rest for effects
MUSIC_RMS = 0.1
KNEE = 0.6  # share of MUSIC_PEAK above which the music's peaks are rounded off
INAUDIBLE = 0.004  # share of an effect's peak under which its tail is cut
TAIL_FADE = 0.02  # seconds


class Samples(NamedTuple):
    frames: NDArray[np.int16]  # two columns
    peaks: list[float]  # the highest peak still to come, every PEAK_SECONDS


def effect_takes(library: SoundLibrary, name: str) -> list[Samples]:
    effect, rng = library.effects[name], _generator(name)
    detunes = [effect.vary * ((take + 0.5) / effect.takes - 0.5) for take in range(effect.takes)]
    return [_to_samples(_take(library, effect, 2 ** (detune / 12), rng), effect.loop) for detune in detunes]


def music_loop(library: SoundLibrary, name: str) -> Samples:
    tune = library.tunes[name]
    loop = wrapped(render_tune(tune, library.instruments, _generator(name)), tune_samples(tune))
    loop *= MUSIC_RMS / MUSIC_PEAK / np.sqrt(np.mean(np.square(loop[:, ::7])))
    for channel in loop:
        loud = np.flatnonzero((channel > KNEE) | (channel < -KNEE))
        excess = (np.abs(channel[loud]) - KNEE) / (1 - KNEE)
        channel[loud] = np.sign(channel[loud]) * (KNEE + (1 - KNEE) * np.tanh(excess))
    loop *= MUSIC_PEAK
    return _to_samples(loop, loops=True)


def _take(library: SoundLibrary, effect: Effect, ratio: float, rng: np.random.Generator) -> Signal:
    pieces = [render_tune(effect.phrase, library.instruments, rng)] if effect.phrase else []
    if effect.layers:
        stereo = np.array([render_layers(effect.layers, rng, ratio, ratio) for _ in range(1 + effect.wide)])
        stereo = saturated(stereo, effect.drive)
        if effect.loop:
            return with_peak(_cross_faded(stereo), effect.peak)
        pieces.append(np.broadcast_to(stereo, (2, stereo.shape[1])))
        if effect.room:
            pieces.append(np.zeros((2, stereo.shape[1] + samples(ROOM_SECONDS)), np.float32))
            reverberate(stereo.mean(axis=0) * np.float32(effect.room), pieces[-1])
    sound = with_peak(overlaid([(0, piece) for piece in pieces]), effect.peak)
    end = np.flatnonzero(np.abs(sound).max(axis=0) > INAUDIBLE * effect.peak)[-1]
    return faded_out(sound[:, : end + samples(TAIL_FADE)], samples(TAIL_FADE))


def _cross_faded(stereo: Signal) -> Signal:
    """Make a loop of a steady sound, by fading its end into its start at constant power."""
    steady = stereo[:, : int(stereo.shape[1] * (1 - CLOSING_SHARE))]
    overlap = steady.shape[1] // 8
    rise = np.sin(np.linspace(0, np.pi / 2, overlap, dtype=np.float32))
    steady[:, :overlap] *= rise
    steady[:, -overlap:] *= rise[::-1]
    return wrapped(steady, steady.shape[1] - overlap)


def _to_samples(sound: Signal, loops: bool) -> Samples:
    frames = (sound.T * 32767).astype(np.int16, order="C")
    if loops:
        return Samples(frames, [float(max(sound.max(), -sound.min()))])
    blocks = np.maximum.reduceat(np.abs(sound).max(axis=0), np.arange(0, len(frames), samples(PEAK_SECONDS)))
    return Samples(frames, np.maximum.accumulate(blocks[::-1])[::-1].tolist())


def _generator(name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(name.encode()))
