"""Replays that version 0.1.0 recorded. They must play the same for ever: never record them again."""

import os
import re
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import msgspec
import pytest

from game.fight.replay import MatchPlayback, MatchReplay
from game.fight.rules import buttons as b
from game.fight.rules.events import Kind
from game.fight.rules.frame_data import MOVE_KEYS
from game.timeline import Desync
from tests.fight.shipped import RULES

ROOT = Path(__file__).parents[3]
FOLDER = ROOT / "tests/saves/version_1_replays/fight"
FIGHTERS = ("sola", "chispa", "toro", "bruma")


@cache
def played(name):
    """The playback, and each event with its fighter and the buttons that this one held."""
    playback, heard = MatchPlayback.of_file(FOLDER / f"{name}.replay"), []
    while playback.timeline.frame < playback.length:
        for event in playback.timeline.play():
            fighter = playback.timeline.state.fight.fighters[event.side]
            heard.append((event, fighter.kit.key, fighter.held, fighter.vx * fighter.facing))
    return playback, heard


@pytest.mark.parametrize("fighter", FIGHTERS)
def test_every_move_of_every_fighter_hits(fighter):
    _, heard = played(f"moves-{fighter}")
    hits = {event.move.key for event, key, *_ in heard if event.kind is Kind.HIT and key == fighter}
    assert hits == set(MOVE_KEYS)


ADDED_SINCE = {Kind.PARRY, Kind.ARMOUR, Kind.AIR_DASH, Kind.RISE}


def test_every_motion_both_dashes_and_every_kind_of_event_occur():
    _, heard = played("motions")
    by_punch = {
        event.move.key for event, _, held, _ in heard if event.kind is Kind.ATTACK and held & b.PUNCHES
    }
    assert by_punch >= {"fireball", "special", "super"}
    assert {speed > 0 for event, *_, speed in heard if event.kind is Kind.DASH} == {True, False}
    assert {event.kind for event, *_ in heard + played("moves-sola")[1]} == set(Kind) - ADDED_SINCE


@pytest.mark.parametrize("mended", ["motion_finish_frames", "special_tap_frames"])
def test_the_motions_that_have_since_been_mended_occur(mended):
    replay = played("motions")[0].replay
    rules = msgspec.structs.replace(replay.setup.rules, **{mended: getattr(RULES, mended)})
    setup = msgspec.structs.replace(replay.setup, rules=rules)
    with pytest.raises(Desync):
        MatchPlayback(MatchReplay(setup, "", ("", ""), buttons=replay.buttons, checksums=replay.checksums))


def test_rounds_are_drawn_by_a_double_knock_out_and_on_time():
    ending = played("draws")[0].ending
    assert {ended.timed_out for ended in ending.rounds if ended.winner is None} == {True, False}
    assert ending.winner is None


def test_the_learning_opponents_log_is_read():
    log = played("learning-opponent")[0].replay.logs[1]
    assert log.samples and log.decisions


def test_they_verify_with_a_field_added_to_the_state_and_every_shipped_number_changed(tmp_path):
    for folder in ("game", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for path in (tmp_path / "assets/fight/rules.toml", *(tmp_path / "assets/fighters").iterdir()):
        path.write_text(
            re.sub(r"\d+", lambda found: str(abs(int(found[0]) - 1)), path.read_text("utf-8")), "utf-8"
        )
    state = tmp_path / "game/fight/rules/state.py"
    source, count = re.subn(
        r"^    (buffer_left|age|outcome): .*\n",
        r"\g<0>    added: int = 7\n",
        state.read_text("utf-8"),
        flags=re.M,
    )
    state.write_text(source, "utf-8")
    program = """
import pathlib, sys
from game.content import Content
from game.fight.replay import MatchPlayback
from game.fight.roster import load_rules
print(load_rules(Content()).gravity)
for name in sys.argv[1:]:
    print(MatchPlayback.of_file(pathlib.Path(name)).ending.fight.p1.added)
"""
    files = [*FOLDER.iterdir(), ROOT / "tests/saves/version_1/replays/fight.replay"]
    done = subprocess.run(
        [sys.executable, "-c", program, *files],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert (count, done.stderr) == (3, "")
    assert done.stdout.split() == [str(RULES.gravity - 1), *["7"] * len(files)]
