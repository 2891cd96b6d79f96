"""Finished effects and music: at their place in the mix, in the mixer's format."""

import zlib
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.audio import definitions
from game.engine.audio.definitions import PEAK_SECONDS, Effect
from game.engine.audio.dsp import Signal, faded_out, overlaid, samples, saturated, silence, with_peak, wrapped
from game.engine.audio.filters import ROOM_SECONDS, reverberate
from game.engine.audio.sequencer import perform, tune_samples
from game.engine.audio.synthesizer import CLOSING_SHARE, render_layers

MUSIC_PEAK = 0.5  # of full scale, which leaves the rest for effects
MUSIC_RMS = 0.1
KNEE = 0.6  # share of MUSIC_PEAK above which the music's peaks are rounded off
INAUDIBLE = 0.004  # share of an effect's peak under which its tail is cut
TAIL_FADE = 0.02  # seconds


class Master(NamedTuple):
    frames: NDArray[np.int16]  # two columns
    peaks: list[float]  # the highest peak still to come, every PEAK_SECONDS


def effect_takes(name: str) -> list[Master]:
    effect, rng = definitions.effects()[name], _generator(name)
    detunes = [effect.vary * ((take + 0.5) / effect.takes - 0.5) for take in range(effect.takes)]
    return [_master(_take(effect, 2 ** (detune / 12), rng), effect.loop) for detune in detunes]


def music_loop(name: str) -> Master:
    tune = definitions.tune(name)
    loop = wrapped(perform(tune, _generator(name)), tune_samples(tune))
    loop *= MUSIC_RMS / MUSIC_PEAK / np.sqrt(np.mean(np.square(loop[:, ::7])))
    for ear in loop:
        loud = np.flatnonzero((ear > KNEE) | (ear < -KNEE))
        excess = (np.abs(ear[loud]) - KNEE) / (1 - KNEE)
        ear[loud] = np.sign(ear[loud]) * (KNEE + (1 - KNEE) * np.tanh(excess))
    loop *= MUSIC_PEAK
    return _master(loop, loops=True)


def _take(effect: Effect, ratio: float, rng: np.random.Generator) -> Signal:
    pieces = [perform(effect.phrase, rng)] if effect.phrase else []
    if effect.layers:
        ears = np.array([render_layers(effect.layers, rng, ratio, ratio) for _ in range(1 + effect.wide)])
        ears = saturated(ears, effect.drive)
        if effect.loop:
            return with_peak(_cross_faded(ears), effect.peak)
        pieces.append(np.broadcast_to(ears, (2, ears.shape[1])))
        if effect.room:
            pieces.append(np.zeros((2, ears.shape[1] + samples(ROOM_SECONDS)), np.float32))
            reverberate(ears.mean(axis=0) * np.float32(effect.room), pieces[-1])
    sound = with_peak(overlaid([(0, piece) for piece in pieces]), effect.peak)
    end = np.flatnonzero(np.abs(sound).max(axis=0) > INAUDIBLE * effect.peak)[-1]
    return faded_out(sound[:, : end + samples(TAIL_FADE)], samples(TAIL_FADE))


def _cross_faded(ears: Signal) -> Signal:
    """A loop of a steady sound: its end melts into its start at constant power."""
    steady = ears[:, : int(ears.shape[1] * (1 - CLOSING_SHARE))]
    overlap = steady.shape[1] // 8
    rise = np.sin(np.linspace(0, np.pi / 2, overlap, dtype=np.float32))
    steady[:, :overlap] *= rise
    steady[:, -overlap:] *= rise[::-1]
    return wrapped(steady, steady.shape[1] - overlap)


def _master(sound: Signal, loops: bool) -> Master:
    frames = silence(sound.shape[::-1], np.int16)
    np.multiply(sound.T, 32767, out=frames, casting="unsafe")
    if loops:
        return Master(frames, [float(max(sound.max(), -sound.min()))])
    blocks = np.maximum.reduceat(np.abs(sound).max(axis=0), np.arange(0, len(frames), samples(PEAK_SECONDS)))
    return Master(frames, np.maximum.accumulate(blocks[::-1])[::-1].tolist())


def _generator(name: str) -> np.random.Generator:
    return np.random.default_rng(zlib.crc32(name.encode()))
