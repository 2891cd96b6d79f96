"""Renders the layers of an effect or instrument into samples."""

import math
from collections.abc import Iterable

import numpy as np

from game.engine.audio.definitions import SoundLayer
from game.engine.audio.dsp import Signal, follow, overlaid, sample_times, samples, saturated
from game.engine.audio.filters import filtered
from game.engine.audio.oscillators import source

CLOSING_SHARE = 0.2  # of a layer, over which it falls to nothing so that it cannot end in a click


def render_layers(
    layers: Iterable[SoundLayer],
    rng: np.random.Generator,
    pitch: float = 1.0,
    colour: float = 1.0,
    seconds: float = math.inf,
) -> Signal:
    """The first `seconds` of the layers, their pitches multiplied by `pitch` and filters by `colour`."""
    pieces = []
    for layer in layers:
        for start in layer.starts:
            length = samples(min(layer.seconds, seconds))
            tone = filtered(source(layer, length, pitch, rng), layer, colour)
            shaped = saturated(tone * _envelope(layer, sample_times(length)), layer.drive)
            pieces.append((samples(start), shaped * np.float32(layer.gain)))
    return overlaid(pieces)


def _envelope(layer: SoundLayer, times: Signal) -> Signal:
    opening = times / layer.attack
    closing = (layer.seconds - times) / (CLOSING_SHARE * layer.seconds)
    envelope: Signal = np.minimum(np.minimum(opening, closing), 1)
    if len(layer.swell) > 1:
        envelope *= follow(layer.swell, layer.seconds, times)
    if layer.decay:
        envelope *= np.exp(-np.minimum(times / layer.decay, 30))
    return envelope
