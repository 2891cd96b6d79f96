"""Filters that move in time, and reverberation. Both work on spectra, which numpy does quickly."""

from functools import cache

import numpy as np

from game.engine.audio.definitions import RATE, SoundLayer
from game.engine.audio.dsp import Signal, glide, sample_times, samples

HOP = 256  # samples from one spectrum to the next; each covers twice that
BAND_SHARPNESS = 2.5
BODY_SHARPNESS = 4.0
BODY_BOOST = 1.5
FORMANT_SHARPNESS = 5.0
FORMANT_GAINS = (1.0, 0.8, 0.35)
FORMANTS = {  # Hz; the five Spanish vowels, and the l of "olé"
    "a": (750, 1300, 2600),
    "e": (500, 1950, 2650),
    "i": (320, 2300, 3000),
    "o": (500, 900, 2550),
    "u": (340, 750, 2450),
    "l": (330, 1450, 2700),
}
ROOM_SECONDS = 1.3
ROOM_DELAY = 0.018  # before the first reflection
ROOM = SoundLayer("noise", ROOM_SECONDS, highpass=(220,), lowpass=(7000,), damping=2.0)
ROOM_DECAY = 0.27
ROOM_BLOCK = 2**17  # samples in each transform

_HERTZ = np.maximum(np.fft.rfftfreq(2 * HOP, 1 / RATE), 20).astype(np.float32)
_WINDOW = np.sin(np.pi * (np.arange(2 * HOP, dtype=np.float32) + 0.5) / (2 * HOP))


def filtered(signal: Signal, layer: SoundLayer, transpose: float) -> Signal:
    """`signal` through the layer's filters, whose frequencies are multiplied by `transpose`."""
    if not any((layer.lowpass, layer.highpass, layer.band, layer.resonances, layer.vowels, layer.damping)):
        return signal
    hops = np.pad(signal, (HOP, HOP + -len(signal) % HOP)).reshape(-1, HOP)
    spectra = np.fft.rfft(np.hstack((hops[:-1], hops[1:])) * _WINDOW)
    spectra *= _response(layer, sample_times(len(spectra))[:, None] * HOP, _HERTZ / np.float32(transpose))
    frames = np.fft.irfft(spectra) * _WINDOW
    joined = np.add(frames[:-1, HOP:], frames[1:, :HOP], dtype=np.float32).ravel()
    return joined[: len(signal)]


def reverberate(signal: Signal, stereo: Signal) -> None:
    """Add the reverberation of `signal` to `stereo`, up to the end of `stereo`."""
    stride = ROOM_BLOCK - samples(ROOM_SECONDS)
    for start in range(0, len(signal), stride):
        echo = np.fft.irfft(np.fft.rfft(signal[start : start + stride], ROOM_BLOCK) * _room_spectra())
        heard = stereo[:, start : start + ROOM_BLOCK]
        heard += echo[:, : heard.shape[1]]


@cache
def _room_spectra() -> np.ndarray:
    times = sample_times(samples(ROOM_SECONDS))
    shape = np.exp(-times / ROOM_DECAY) * np.clip(times / ROOM_DELAY - 1, 0, 1) * (1 - times / ROOM_SECONDS)
    noises = np.random.default_rng(0).standard_normal((2, len(times)), dtype=np.float32)
    stereo = np.array([filtered(noise, ROOM, 1.0) * shape for noise in noises])
    return np.fft.rfft(stereo / np.linalg.norm(stereo, axis=1, keepdims=True), ROOM_BLOCK)


def _response(layer: SoundLayer, times: Signal, hertz: Signal) -> Signal:
    """The gain at each time (rows) and frequency (columns)."""
    sweep = layer.sweep or layer.seconds
    gain = np.ones((1, len(hertz)), np.float32)
    if layer.resonances:
        gain = gain + BODY_BOOST * sum(_peak(hertz / each, BODY_SHARPNESS) for each in layer.resonances)
    if layer.lowpass:
        gain = gain * _slope(hertz / glide(layer.lowpass, sweep, times))
    if layer.highpass:
        gain = gain * _slope(glide(layer.highpass, sweep, times) / hertz)
    if layer.band:
        gain = gain * _peak(hertz / glide(layer.band, sweep, times), BAND_SHARPNESS)
    if layer.vowels:
        tracks = zip(*(FORMANTS[vowel] for vowel in layer.vowels), strict=True)
        gain = gain * sum(
            strength * _peak(hertz / glide(track, sweep, times), FORMANT_SHARPNESS)
            for strength, track in zip(FORMANT_GAINS, tracks, strict=True)
        )
    if layer.damping:
        gain = gain * np.exp(-np.minimum(layer.damping * times * hertz / 1000, 30))
    return gain


def _slope(ratio: Signal) -> Signal:
    """Flat while `ratio` is under 1, then down by 12 dB an octave."""
    gain: Signal = 1 / np.sqrt(1 + np.square(np.square(ratio)))
    return gain


def _peak(ratio: Signal, sharpness: float) -> Signal:
    gain: Signal = 1 / np.sqrt(1 + np.square(sharpness * (ratio - 1 / ratio)))
    return gain
