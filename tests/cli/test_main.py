import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.assault.replay import save_replay
from game.cli import main
from tests.assault.shipped import (
    load_level,
    new_session,
)

COMMAND = [sys.executable, "-c", "from game.cli import main; main()"]


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stopped:
        main(arguments)
    return stopped.value.code, *capsys.readouterr()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--fast", "--fast"),
        ("dance", "dance"),
        ("fight --rank 14", "--rank"),
        ("fight --seed -1", "--seed"),
        ("fight --bot nobody", "nobody"),
        ("fight --agent nobody", "nobody"),
        ("assault nowhere.txt", "nowhere.txt"),
        ("assault --bot nobody", "nobody"),
        ("replay nothing.replay", "nothing.replay"),
        ("replay nothing.replay --verify", "nothing.replay"),
        ("bench", "frames"),
        ("bench squad --fighter sola", "--fighter"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(capsys, arguments, cause):
    status, out, err = run(capsys, *arguments.split())
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


def test_plots_without_the_extra_are_refused_before_any_work(capsys, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    status, _, err = run(capsys, "bench", "squad", "--out", str(tmp_path))
    assert status == 2
    assert "plots" in err


def test_version(capsys):
    status, out, _ = run(capsys, "--version")
    assert status == 0
    assert out.startswith("evenodds ")


def test_help_gives_examples_and_imports_nothing_heavy():
    shown = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "--help"], capture_output=True, text=True
    )
    assert "evenodds fight --overlay" in shown.stdout
    imported = {line.rpartition("|")[2].strip() for line in shown.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"numpy", "pygame", "rich", "tcod"}


def test_the_way_to_the_title_does_not_import_assault():
    code = "import sys, game.cli.launch; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split()
    assert "game.menus.title" in imported and not {"game.assault", "tcod"} & {*imported}


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*COMMAND, "--version"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert done.stderr == b""


needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no full device")


@needs_full_device
@pytest.mark.parametrize(
    "arguments",
    [
        "--version",
        "spar --help",
        "spar idle --agent expert --fights 1 --json",
        "simulate paper-figure-1 --turns 2",
        "simulate paper-figure-1 --turns 200 --json",
        "replay tests/assault/version-1.replay --verify",
    ],
)
def test_output_to_a_full_device_is_one_line_and_status_2(arguments):
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*COMMAND, *arguments.split()], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr == "evenodds: cannot write the output: No space left on device\n"


@needs_full_device
def test_the_status_is_2_even_if_the_message_cannot_be_written():
    with Path("/dev/full").open("w") as full:
        assert subprocess.run([*COMMAND, "--version"], stdout=full, stderr=full).returncode == 2


def test_a_name_that_the_terminal_cannot_show_is_no_error(tmp_path):
    level = tmp_path / "yard.txt"
    level.write_text("name: Двор\nP..X..E\n.......\n", encoding="utf-8")
    session = new_session(load_level(level))
    save_replay(tmp_path / "a.replay", session.replay())
    command = [*COMMAND, "replay", tmp_path / "a.replay", "--verify"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert (done.returncode, done.stdout[:16]) == (0, b"????: unfinished")
