"""The synthesised sound itself, measured."""

from functools import cache

import numpy as np
import pytest

from game.content import Content
from game.engine.audio.definitions import PEAK_SECONDS, RATE, load_sounds
from game.engine.audio.mastering import MUSIC_PEAK, effect_takes, music_loop
from game.engine.audio.synthesizer import render_layers

FULL_SCALE = 32767
LIBRARY = load_sounds(Content())
takes_of = cache(lambda name: effect_takes(LIBRARY, name))


def loudness(frames):
    """Root mean square of the first fifth of a second."""
    return np.sqrt(np.mean(np.square(frames[: RATE // 5] / FULL_SCALE)))


def assert_seamless(frames):
    """The join bends the wave no more sharply than it bends around there, and leaves no gap."""
    around = np.vstack((frames[-RATE // 10 :], frames[: RATE // 10])).astype(float)
    bends, join = np.abs(np.diff(around, 2, axis=0)).max(axis=1), RATE // 10 - 2
    assert bends[join : join + 2].max() <= np.percentile(bends, 99)
    assert around[join - 200 : join].std() > 0.1 * around.std()
    assert around[join : join + 200].std() > 0.1 * around.std()


@pytest.mark.parametrize("name", LIBRARY.effects)
def test_an_effect_has_its_level_and_no_click(name):
    effect = LIBRARY.effects[name]
    for frames, peaks in takes_of(name):
        sound = np.abs(frames / FULL_SCALE)
        assert frames.shape[1] == 2
        assert sound.max() == pytest.approx(effect.peak, abs=0.01)
        assert sound.max() < 0.9
        assert abs(frames.mean()) < 0.02 * FULL_SCALE
        if effect.loop:
            assert_seamless(frames)
        else:
            assert sound[0].max() < 0.005 and sound[-1].max() < 0.001
            assert sound[round(3 * PEAK_SECONDS * RATE) :].max(initial=0) <= peaks[min(3, len(peaks) - 1)]


def test_no_file_hides_an_effect_of_another():
    files = [name for name in Content().names("sounds") if name != "instruments"]
    assert sum(len(Content().file(f"sounds/{name}.toml").toml) for name in files) == len(LIBRARY.effects)


def test_harder_hits_are_louder_and_no_two_takes_are_alike():
    levels = [
        [loudness(take.frames) for take in takes_of(f"hit_{each}")] for each in ("light", "medium", "heavy")
    ]
    assert max(levels[0]) < min(levels[1]) <= max(levels[1]) < min(levels[2])
    assert len(set(levels[0])) == 4


@pytest.mark.parametrize("name", LIBRARY.tunes)
def test_a_tune_loops_without_a_click_and_leaves_room_for_effects(name):
    frames, (peak,) = music_loop(LIBRARY, name)
    assert len(frames) > 40 * RATE
    assert np.abs(frames).max() / FULL_SCALE <= peak <= MUSIC_PEAK
    assert min(loudness(frames[start:]) for start in range(0, len(frames) - RATE, RATE)) > 0.01
    assert_seamless(frames)


@pytest.mark.parametrize("name", ["guitar", "bass", "trumpet", "horns", "flute", "accordion", "bell"])
def test_an_instrument_is_in_tune(name):
    note = render_layers(LIBRARY.instruments[name].layers, np.random.default_rng(0), pitch=1.5, seconds=1)
    power = np.abs(np.fft.rfft(note[:RATE] * np.hanning(RATE)))[600:720] ** 2
    assert np.average(np.arange(600, 720), weights=power) == pytest.approx(660, rel=0.005)
