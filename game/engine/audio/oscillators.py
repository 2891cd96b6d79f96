"""The raw tones and noises from which a layer starts."""

import numpy as np

from game.engine.audio.definitions import RATE, SoundLayer, Source
from game.engine.audio.dsp import Signal, follow, glide, sample_times, samples

TABLE = 4096  # samples in one stored cycle
HIGHEST_HARMONIC = 15_000  # Hz: far enough under half the rate that a bent note does not alias
PLUCKED_AT = 0.17  # of the string's length
VIBRATO_HZ = 5.6
VIBRATO_ONSET = (0.0, 0.1, 1.0)  # depth over VIBRATO_ONSET_SECONDS, as a player leans into a long note
VIBRATO_ONSET_SECONDS = 0.45
WANDER_HZ = 5.0
GRAIN_SECONDS = 0.004
CONTROL = 32  # samples for which a voice's pitch and loudness stay the same


def source(layer: SoundLayer, length: int, transpose: float, rng: np.random.Generator) -> Signal:
    if layer.source == "noise":
        return _noise(layer, length, rng)
    times = sample_times(length)[::CONTROL]
    pitch = glide(layer.pitch, layer.sweep or layer.seconds, times) * np.float32(transpose)
    total = np.zeros(length, np.float32)
    for order, partial in enumerate(layer.partials, 1):
        for voice in range(layer.voices):
            detune = layer.spread * ((voice + 0.5) / layer.voices - 0.5)
            hertz = pitch * partial * 2 ** ((detune + _bend(layer, times, rng)) / 12)
            # Voices that all began in phase would open with a spike.
            tone = _oscillate(layer.source, hertz, rng.random() if voice else 0.0, rng)
            if layer.chatter:
                tone *= np.repeat(np.maximum(_drift(layer.chatter, times, rng), 0), CONTROL)
            total += tone[:length] / np.float32(order**0.5)
    return total


def _noise(layer: SoundLayer, length: int, rng: np.random.Generator) -> Signal:
    noise = rng.standard_normal(length, dtype=np.float32)
    if layer.grains:
        grain = np.exp(-sample_times(samples(6 * GRAIN_SECONDS)) / GRAIN_SECONDS)
        bursts = np.zeros(length + len(grain), np.float32)
        for start in rng.integers(length, size=1 + int(layer.grains * length / RATE)):
            bursts[start : start + len(grain)] += grain * rng.uniform(0.2, 1)
        noise *= bursts[:length]
    return noise


def _bend(layer: SoundLayer, times: Signal, rng: np.random.Generator) -> Signal:
    """Semitones by which a voice strays from its pitch."""
    depth = layer.vibrato * follow(VIBRATO_ONSET, VIBRATO_ONSET_SECONDS, times)
    vibrato = depth * np.sin(2 * np.pi * (VIBRATO_HZ * times + rng.random()))
    bend: Signal = vibrato + layer.wander * _drift(WANDER_HZ, times, rng)
    return bend


def _drift(turns_a_second: float, times: Signal, rng: np.random.Generator) -> Signal:
    """A random walk between -1 and 1."""
    turns = 3 + int(turns_a_second * times[-1])
    pace = rng.uniform(0.8, 1.25)  # or a crowd would speak in time
    return follow(rng.uniform(-1, 1, turns), (turns - 1) / turns_a_second / pace, times)


def _oscillate(kind: Source, hertz: Signal, phase: float, rng: np.random.Generator) -> Signal:
    turns = np.cumsum(np.repeat(hertz.astype(np.float64) * (TABLE / RATE), CONTROL)) + phase * TABLE
    return _cycle(kind, float(hertz.max()), rng).take(turns.astype(np.int64) & (TABLE - 1))


def _cycle(kind: Source, top_pitch: float, rng: np.random.Generator) -> Signal:
    """One cycle, with only the harmonics that the sample rate can carry."""
    count = 1 if kind == "sine" else int(np.clip(HIGHEST_HARMONIC / top_pitch, 1, TABLE // 32))
    harmonic = np.arange(1, count + 1)
    strength = 1 / harmonic
    if kind == "square":
        strength *= harmonic % 2
    elif kind == "string":  # no harmonic with a node under the finger, and no two plucks alike
        strength *= np.sin(np.pi * PLUCKED_AT * harmonic) * rng.uniform(0.7, 1.3, count) / harmonic**0.2
    return np.fft.irfft(np.append(0, -1j * strength) * (TABLE / 2), TABLE).astype(np.float32)
