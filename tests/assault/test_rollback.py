"""Rolls back on every frame of whole missions, and compares with a straight run."""

from collections import Counter
from dataclasses import fields
from functools import cache, partial
from math import inf

import pygame
import pytest

from game.assault.rules.inputs import Button, Controls
from game.assault.rules.step import start
from game.assault.simulation import SIMULATION, MissionInput
from game.assault.view.play.mission_view import MissionView
from game.assault.view.play.sounds import play_sounds
from game.engine.context import offscreen_context
from game.engine.graphics.theme import SIZE
from game.timeline import Timeline
from tests.assault.shipped import new_session, parse

MOST = 16
BOARD = "+....X.....+\n..XX....~...\n..X..*..~.X.\n.....P>...X.\n.~~....XX...\n+.S.BC.R.G.+"
MISSIONS = {
    "won": ("wave: 2 rushers\nwave seconds: 3\n" + BOARD, "veteran", 9),
    "lost": ("objective: collect\n" + BOARD, "still", 2),
}


@cache
def straight(name):
    text, bot, health = MISSIONS[name]
    session = new_session(parse(text), bot=bot, rank=1, locked=True, budget_ms=inf, health=health)
    while not session.mission.outcome:
        session.step()
    assert session.mission.outcome == name
    return session


class Run:
    """A timeline with the game's own view and sounds, and a note of all that they are told."""

    def __init__(self, name, rollback_frames):
        mission = start(straight(name).mission.level, MISSIONS[name][2])
        self.timeline = timeline = Timeline(SIMULATION, mission, rollback_frames=rollback_frames)
        self.heard, self.confirmed, self.sounds = Counter(), [], []
        context = offscreen_context()
        context.audio.play = lambda sound, *_: self.sounds.append((timeline.frame, sound))
        self.view = MissionView(context, timeline, str, None)
        timeline.listeners += [
            partial(play_sounds, context, self.view.board.camera),
            lambda frame: self.heard.update((frame.number, event) for event in frame.events),
        ]
        timeline.confirmed_listeners.append(
            lambda frame: self.confirmed.append((state(frame.state), frame.events))
        )


def state(mission):
    copy = mission.copy()
    return [
        copy.visible.tobytes(),
        *(getattr(copy, each.name) for each in fields(copy) if each.name != "visible"),
    ]


def expected(name):
    run = Run(name, 0)
    for inputs in straight(name).timeline.recording.inputs:
        run.timeline.record(inputs)
    return run


@pytest.mark.parametrize("name", MISSIONS)
def test_rolling_back_on_every_frame_changes_nothing(name):
    inputs, run, right = straight(name).timeline.recording.inputs, Run(name, MOST), expected(name)
    for frame, given in enumerate(inputs, 1):
        run.timeline.record(given)
        assert run.timeline.roll_back(inputs[max(0, frame - 1 - frame % MOST) : frame]) == []
    run.timeline.confirm(len(inputs))
    assert (run.confirmed, run.heard, run.sounds) == (right.confirmed, right.heard, right.sounds)
    assert run.timeline.recording == straight(name).timeline.recording
    assert len({sound for _, sound in run.sounds}) > 5


@pytest.mark.parametrize("name", MISSIONS)
def test_wrong_guesses_leave_no_trace_once_corrected(name):
    inputs, run, right = straight(name).timeline.recording.inputs, Run(name, MOST), expected(name)
    timeline, cancelled, canvas = run.timeline, Counter(), pygame.Surface(SIZE)
    while (known := timeline.frame) < len(inputs):
        late = inputs[known : known + 1 + known % MOST]
        for _ in late:
            timeline.record(MissionInput(Controls(Button(known * 37 % 512)), "<^>v" * 2))
            run.view.animate(None)
        cancelled.update(timeline.roll_back(late))
        run.view.draw(canvas)
    timeline.confirm(len(inputs))
    assert cancelled and (run.confirmed, run.heard - cancelled) == (right.confirmed, right.heard)
    assert set(right.sounds) <= set(run.sounds)
    assert timeline.recording == straight(name).timeline.recording
