"""Small operations on sampled sound."""

import numpy as np
from numpy.typing import NDArray

from game.engine.audio.definitions import RATE, Curve

Signal = NDArray[np.float32]  # time is the last axis; stereo has two rows


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def sample_times(length: int) -> Signal:
    """The time of each of `length` samples."""
    return np.divide(np.arange(length), RATE, dtype=np.float32)


def follow(curve: Curve | NDArray[np.floating], seconds: float, times: Signal) -> Signal:
    """The value at each of `times` of a curve that takes `seconds`, and then stays."""
    return np.interp(times, np.linspace(0, seconds, len(curve)), curve).astype(np.float32)


def glide(hertz: Curve, seconds: float, times: Signal) -> Signal:
    """As `follow`, but evenly in pitch."""
    return np.exp(follow(np.log(hertz), seconds, times))


def with_peak(signal: Signal, peak: float) -> Signal:
    return signal * np.float32(peak / max(float(np.abs(signal).max()), 1e-9))


def saturated(signal: Signal, drive: float) -> Signal:
    """Soft-clip `signal` by `drive`, and scale it to a peak of 1."""
    return with_peak(np.tanh(with_peak(signal, drive)) if drive else signal, 1.0)


def faded_out(signal: Signal, length: int) -> Signal:
    """A copy whose last `length` samples fall smoothly to nothing."""
    length = min(length, signal.shape[-1])
    faded = signal.copy()
    faded[..., -length:] *= np.cos(np.linspace(0, np.pi / 2, length, dtype=np.float32)) ** 2
    return faded


def overlaid(pieces: list[tuple[int, Signal]]) -> Signal:
    """The sum of signals, each starting at its own sample."""
    length = max(start + piece.shape[-1] for start, piece in pieces)
    total = np.zeros((*pieces[0][1].shape[:-1], length), np.float32)
    for start, piece in pieces:
        total[..., start : start + piece.shape[-1]] += piece
    return total


def wrapped(signal: Signal, length: int) -> Signal:
    """A loop of `length` samples: what rings on past the end is heard over the start."""
    loop = signal[..., :length]
    loop[..., : signal.shape[-1] - length] += signal[..., length:]
    return loop
