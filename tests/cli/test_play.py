import os
import signal
import subprocess
import sys

import pygame
import pytest

from game.cli import launch as launching
from game.engine import crash_screen
from game.engine.context import offscreen_context
from game.errors import BadInput
from game.saves import Result, open_saves
from tests.cli.test_main import COMMAND
from tests.engine.harness import Witness


@pytest.fixture
def launch():
    """Launches in this process, and leaves its signals as they were."""
    offscreen_context()
    pygame.event.clear()
    handlers = {number: signal.getsignal(number) for number in signal.valid_signals()}
    yield launching.launch
    for number, handler in handlers.items():
        if signal.getsignal(number) != handler:
            signal.signal(number, handler)


def winner_until(ending):
    class Winner(Witness):
        def __init__(self, context, back):
            super().__init__()
            self.context = context

        def step(self, inputs):
            if not self.seen:
                ending()
            return super().step(inputs)

        def leave(self):
            self.context.profile.history("fight").add(Result("won", 5))

    return Winner


def matches_saved():
    with open_saves() as saves:
        return saves.profile.history("fight").played


def close_button():
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))


ENDINGS = [
    close_button,
    lambda: signal.raise_signal(signal.SIGINT),
    lambda: signal.raise_signal(signal.SIGTERM),
]


@pytest.mark.parametrize("ending", ENDINGS)
def test_quitting_by_any_route_saves_quietly(launch, capsys, ending):
    launch(winner_until(ending))
    assert matches_saved() == 1
    assert capsys.readouterr() == ("", "")


def test_a_bot_leaves_the_saves_alone(launch, saves_folder):
    launch(winner_until(close_button), overlay=True, bot="random")
    assert not saves_folder.exists()


def test_an_unexpected_error_saves_and_says_where_its_log_is(launch, capsys, monkeypatch, saves_folder):
    monkeypatch.setattr(crash_screen, "SHOWN_FRAMES", 1)
    with pytest.raises(SystemExit, match="1"):
        launch(winner_until(lambda: 1 / 0))
    (log,) = (saves_folder / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    (line,) = capsys.readouterr().err.splitlines()
    assert str(log) in line
    assert matches_saved() == 1


def test_a_refused_command_does_not_switch_the_overlay_on(launch):
    def refuse(context, back):
        raise BadInput("no such level")

    with pytest.raises(BadInput):
        launch(refuse, overlay=True)
    with open_saves() as saves:
        assert not saves.settings.overlay


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_line_points_to_the_headless_commands():
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    done = subprocess.run(COMMAND, env=environment, capture_output=True, text=True, timeout=60)
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    assert "no display" in line and "spar" in line


def test_it_starts_from_a_folder_with_spaces_and_accents(tmp_path):
    folder = tmp_path / "mes jeux à moi"
    folder.mkdir()
    quit_at_once = "from game.engine.scene_runner import SceneRunner as R; R.step = R.quit; "
    environment = os.environ | {"EVENODDS_SAVES": str(folder / "données")}
    done = subprocess.run(
        [*COMMAND[:2], quit_at_once + COMMAND[2]], cwd=folder, env=environment, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert (folder / "données" / "settings.toml").exists()
