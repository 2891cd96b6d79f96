"""`Audio` on SDL's own mixer, whose disk driver lets a test read what would have been heard."""

import subprocess
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.content import Content
from game.engine.audio import Audio, definitions, mastering, synthesis_worker
from game.engine.audio.mixer import CHANNELS

LOUD = np.full((definitions.RATE, 2), 20_000, np.int16)  # two of these would clip


@pytest.fixture
def heard(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "heard"))
    return lambda: np.fromfile(tmp_path / "heard", np.int16).reshape(-1, 2)


@pytest.fixture
def audio(heard, monkeypatch):
    master = mastering.Samples(LOUD, [20_000 / 32767])
    monkeypatch.setattr(synthesis_worker, "effect_takes", lambda library, name: [master])
    monkeypatch.setattr(synthesis_worker, "music_loop", lambda library, name: master)
    pygame.mixer.quit()
    audio = Audio(Content())
    audio.start()
    run_until(audio, lambda: len(audio._clips) == len(audio._library.effects))
    yield audio
    audio.close()


def run_until(audio, done):
    deadline = time.monotonic() + 30
    while not done():
        assert time.monotonic() < deadline
        audio.update()
        time.sleep(0.005)


def playing(audio):
    return [voice.name for voice in audio._mixer.playing]


def test_a_sound_comes_from_its_side_at_its_volume(audio, heard):
    audio.set_volumes(master=100, music=0, effects=50)
    audio.play("shot", pan=-1)
    run_until(audio, lambda: heard().any())
    left, right = heard().max(axis=0)
    assert left == pytest.approx(20_000 * 0.5**1.5, rel=0.03)
    assert 0 < right < left / 3


def test_everything_at_once_does_not_clip(audio, heard):
    audio.music("menu")
    audio.crowd(1)
    run_until(audio, lambda: heard().max(initial=0) > 25_000)
    for name in audio._library.effects:
        audio.play(name)
    assert len(playing(audio)) == CHANNELS
    so_far = len(heard())
    run_until(audio, lambda: len(heard()) > so_far + 8000)
    assert 20_000 < heard()[-1000:].max() <= heard().max() < 32767


def test_a_squad_that_fires_as_one_is_one_shot(audio):
    audio._clock = lambda: 0.0
    for _ in range(30):
        audio.play("enemy_shot")
    assert playing(audio) == ["enemy_shot"]


def test_one_tune_fades_into_the_next(audio):
    audio.music("menu")
    run_until(audio, lambda: playing(audio) == ["menu"] and audio._loops["menu"][1] > 0.3)
    audio.music("assault")
    run_until(audio, lambda: playing(audio) == ["assault"])
    audio.music(None)
    run_until(audio, lambda: not pygame.mixer.get_busy())
    assert playing(audio) == []


def test_it_goes_quiet_when_the_mixer_goes_away(audio):
    audio.music("menu")
    pygame.mixer.quit()
    audio.play("ko")
    audio.update()
    assert audio._mixer is None


def test_with_no_device_it_says_nothing(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    code = (
        "from game.content import Content; from game.engine.audio import Audio;"
        "audio = Audio(Content()); audio.start();"
        "audio.music('menu'); audio.play('ko'); audio.crowd(1); audio.update(); audio.close()"
    )
    result = subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[3], capture_output=True)
    assert (result.returncode, result.stderr) == (0, b"")


def test_a_misspelt_name_is_an_error_even_in_silence():
    with pytest.raises(KeyError, match="kapow"):
        Audio(Content()).play("kapow")
    with pytest.raises(KeyError, match="polka"):
        Audio(Content()).music("polka")


def test_another_folder_adds_effects_and_tunes_but_replaces_none(tmp_path):
    effect = '[{}]\npeak = 0.123\nlayers = [{{ source = "sine", seconds = 0.1 }}]\n'
    for folder in ("sounds", "tunes"):
        (tmp_path / folder).mkdir()
    (tmp_path / "sounds/added.toml").write_text(effect.format("kapow") + effect.format("ko"))
    (tmp_path / "tunes/polka.toml").write_bytes(Content().find("tunes/menu.toml").read_bytes())
    audio = Audio(Content((tmp_path,)))
    audio.play("kapow")
    audio.music("polka")
    assert audio._library.effects["kapow"].peak == 0.123 != audio._library.effects["ko"].peak


def test_a_tune_waits_only_for_the_short_effects(heard, monkeypatch):
    made, requested = [], threading.Event()
    samples = mastering.Samples(LOUD, [1.0])

    def render(library, name):
        requested.wait()
        made.append(name)
        return samples if name in library.tunes else [samples]

    monkeypatch.setattr(synthesis_worker, "effect_takes", render)
    monkeypatch.setattr(synthesis_worker, "music_loop", render)
    with closing(Audio(Content())) as audio:
        audio.start()
        audio.music("menu")
        requested.set()
        run_until(audio, lambda: len(made) > len(audio._library.effects))
    assert made.index("confirm") < made.index("menu") < min(map(made.index, ("ko", "explosion", "roar")))
