"""Renders a tune's notes on the synthesised instruments."""

import math
from collections.abc import Iterator

import numpy as np

from game.engine.audio.definitions import Instrument, Tune
from game.engine.audio.dsp import Signal, faded_out, samples, with_peak
from game.engine.audio.filters import reverberate
from game.engine.audio.notation import A4, Note, length_in_steps, notes
from game.engine.audio.synthesizer import render_layers

LONGEST_RING = 3.0  # seconds for which a note and its echo may outlast the tune
LATENESS = 0.006  # seconds, at most, by which a player misses the beat
UNEVENNESS = 0.12  # share by which a note may be softer than written
DRUM_TAKES = 4


def tune_samples(tune: Tune) -> int:
    return samples(length_in_steps(tune) * _step_seconds(tune))


def render_tune(tune: Tune, instruments: dict[str, Instrument], rng: np.random.Generator) -> Signal:
    """Render the tune once through in stereo, with its reverberation tail."""
    length = tune_samples(tune) + samples(LONGEST_RING)
    mix, send = np.zeros((2, length), np.float32), np.zeros(length, np.float32)
    for name, part in tune.parts.items():
        angle = (part.pan + 1) * math.pi / 4
        buses = ((mix[0], math.cos(angle)), (mix[1], math.sin(angle)), (send, part.room))
        for start, gain, sound in _render_part(tune, name, instruments[part.instrument], rng):
            for bus, share in buses:
                bus[start : start + len(sound)] += sound * np.float32(gain * share)
    reverberate(send, mix)
    return mix


def _render_part(
    tune: Tune, name: str, instrument: Instrument, rng: np.random.Generator
) -> Iterator[tuple[int, float, Signal]]:
    """The start, gain and sound of each note of a part. Each pitch is synthesised once."""
    part, step = tune.parts[name], _step_seconds(tune)
    by_pitch: dict[int, list[Note]] = {}
    for note in notes(tune, name):
        by_pitch.setdefault(note.pitch, []).append(note)
    for pitch, same in by_pitch.items():
        takes = _takes(instrument, pitch, max(note.steps for note in same) * step, rng)
        for turn, note in enumerate(same):
            sound = takes[turn % len(takes)]
            if instrument.release:
                held = sound[: samples(note.steps * step + instrument.release)]
                sound = faded_out(held, samples(instrument.release))
            start = note.step * step + note.strummed * part.strum + LATENESS * rng.random()
            yield samples(start), part.gain * note.force * (1 - UNEVENNESS * rng.random()), sound


def _takes(instrument: Instrument, pitch: int, longest: float, rng: np.random.Generator) -> list[Signal]:
    ratio = 2 ** ((pitch - A4) / 12)
    count, seconds = (1, longest + instrument.release) if instrument.release else (DRUM_TAKES, math.inf)
    return [with_peak(render_layers(instrument.layers, rng, ratio, seconds=seconds), 1) for _ in range(count)]


def _step_seconds(tune: Tune) -> float:
    return 60 / tune.tempo / tune.beat
