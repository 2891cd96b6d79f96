"""Replays that 0.1.0 recorded. Every later version must play them exactly: never make them again."""

import re
import shutil
from dataclasses import field, make_dataclass
from pathlib import Path

import pytest

import assets
from game.assault.replay import load_replay, replay_timeline, verify
from game.assault.rules import events, step
from game.assault.rules.inputs import Button
from game.assault.rules.level import Objective, to_text
from game.assault.rules.ruleset import Weapon, load_ruleset
from game.assault.rules.state import Mission
from game.content import Content, Folder
from game.saves import read_header
from tests.assault.shipped import RULESET, parse

FOLDER = Path(__file__).parents[1] / "saves" / "version_1_replays" / "assault"
REPLAYS = sorted(FOLDER.glob("*.replay"))
CLASSES = {"rusher", "gunner", "shield", "grenadier", "captain"}


def rerun(path):
    replay = load_replay(path)
    timeline = replay_timeline(replay)
    return timeline, [event for _ in range(replay.frames) for event in timeline.play()]


@pytest.mark.parametrize("path", REPLAYS, ids=lambda path: path.stem)
def test_it_verifies(path):
    assert read_header(path).revision == 1
    assert verify(load_replay(path)).outcome


def test_between_them_they_use_every_button_class_weapon_and_objective():
    timelines, runs = zip(*map(rerun, REPLAYS), strict=True)
    happened = [event for run in runs for event in run]

    def every(kind):
        return [event for event in happened if isinstance(event, kind)]

    held = {
        button for each in timelines for frame in each.recording.inputs for button in frame.controls.buttons
    }
    assert held == set(Button(511))
    assert {each.state.level.objective for each in timelines if each.state.outcome == "won"} == set(Objective)
    assert {each.state.outcome for each in timelines} == {"won", "lost"}
    assert {death.kind for death in every(events.EnemyKilled)} == CLASSES
    assert {landed.attack.weapon for landed in every(events.AttackLanded) if landed.hit} == set(Weapon)
    assert any(death.fell for death in every(events.EnemyKilled))
    assert any(shot.blocked for shot in every(events.Fired))
    for kind in ("Dashed", "Stunned", "SmokeThrown", "Bumped", "Crossfire", "Leaderless", "EnemyArrived"):
        assert every(getattr(events, kind))


def test_shots_still_cross_a_diagonal_wall_both_ways_in_a_replay_of_that():
    timeline, happened = rerun(FOLDER / "diagonal-wall.replay")
    assert {events.PlayerHurt, events.EnemyHit} <= set(map(type, happened))
    assert not {events.Stepped, events.SquadStepped} & set(map(type, happened))
    assert not parse(to_text(timeline.state.level)).board.sight((1, 2))[4, 3]


def test_they_verify_with_a_field_added_to_the_state(monkeypatch):
    grown = make_dataclass("Mission", [("ammunition", int, field(default=6))], bases=(Mission,), slots=True)
    monkeypatch.setattr(step, "Mission", grown)
    assert all(verify(load_replay(path)).ammunition == 6 for path in REPLAYS)


def test_they_verify_with_every_shipped_number_and_sign_changed(monkeypatch, tmp_path):
    shutil.copytree(assets.ROOT / "assault", tmp_path / "assault")
    for name in ("rules.toml", "classes.toml"):
        text = (tmp_path / "assault" / name).read_text(encoding="utf-8")
        text = re.sub(
            r"(?<== )\d+", lambda number: str(int(number[0]) - 1 if int(number[0]) > 1 else 2), text
        )
        text = re.sub(r'(?<=sign = ")\w', lambda sign: "GSBCR"["RGSBC".index(sign[0])], text)
        text = text.replace('plain_class = "rusher"', 'plain_class = "gunner"')
        (tmp_path / "assault" / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr("game.content.SHIPPED", Folder(tmp_path))
    changed = load_ruleset(Content())
    assert changed.player.step_frames != RULESET.player.step_frames
    assert not changed.enemy_signs.items() & RULESET.enemy_signs.items()
    for path in REPLAYS:
        verify(load_replay(path))
