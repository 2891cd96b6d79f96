from dataclasses import dataclass, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.timeline import Desync, Recording, Simulation, Timeline


@dataclass
class Counter:
    frame: int = 0
    total: int = 0

    def copy(self):
        return replace(self)


def step(state, number):
    state.frame += 1
    state.total = state.total * 3 % 1009 + number
    return ["even"] if state.total % 2 == 0 else []


# Every fifth frame takes no input, as between the rounds of a match.
COUNTING = Simulation(step, lambda s: s.total, lambda s: s.frame % 4 == 0, lambda s: s.frame % 5 != 4, 0)
INPUTS = st.lists(st.integers(0, 9), min_size=20, max_size=60)


def recorded(inputs, **options):
    timeline = Timeline(COUNTING, Counter(), snapshot_frames=7, **options)
    for number in inputs:
        timeline.record(number)
    return timeline


@given(INPUTS, st.lists(st.integers(0, 20), max_size=8))
def test_seeking_gives_the_state_of_a_straight_run(inputs, frames):
    timeline = Timeline(COUNTING, Counter(), recorded(inputs).recording, snapshot_frames=7)
    for frame in frames:
        timeline.seek(frame)
        assert timeline.state == recorded(inputs[:frame]).state


def test_a_long_seek_can_be_taken_in_parts():
    timeline = Timeline(COUNTING, Counter(), recorded(range(30)).recording)
    timeline.seek(25, most_steps=10)
    assert timeline.frame == 10


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: Recording([9, *r.inputs[1:]], r.checksums), "by frame 4"),
        (lambda r: Recording(r.inputs, r.checksums[:-1]), "by frame 20"),
        (lambda r: Recording(r.inputs[:-1], r.checksums), "cut short"),
        (lambda r: Recording([*r.inputs, 1], r.checksums), "goes on"),
    ],
)
def test_a_changed_recording_fails_to_verify(change, message):
    recording = recorded(range(20)).recording
    Timeline(COUNTING, Counter(), recording).verify(lambda state: state.frame == 20)
    with pytest.raises(Desync, match=message):
        Timeline(COUNTING, Counter(), change(recording)).verify(lambda state: state.frame == 20)


def test_recording_after_a_seek_replaces_the_rest():
    timeline = recorded(range(30))
    timeline.seek(10)
    for number in [1] * 12:
        timeline.record(number)
    straight = recorded([*range(10), *[1] * 12])
    assert timeline.recording == straight.recording
    timeline.seek(15)
    straight.seek(15)
    assert timeline.state == straight.state


@given(INPUTS, st.integers(1, 6))
def test_wrong_guesses_rolled_back_leave_what_a_straight_run_does(inputs, depth):
    def listened(timeline):
        heard, confirmed = [], []
        timeline.listeners.append(lambda frame: heard.extend((frame.number, e) for e in frame.events))
        timeline.confirmed_listeners.append(lambda f: confirmed.append((f.number, f.state.total, f.events)))
        return timeline, heard, confirmed

    straight, expected, expected_confirmed = listened(recorded([]))
    timeline, heard, confirmed = listened(recorded([], rollback_frames=depth))
    for done, number in enumerate(inputs, 1):
        straight.record(number)
        timeline.record(0)
        for cancelled in timeline.roll_back(inputs[max(0, done - depth) : done]):
            heard.remove(cancelled)
    timeline.confirm(timeline.frame)
    assert (timeline.state, timeline.recording) == (straight.state, straight.recording)
    assert (heard, confirmed) == (expected, expected_confirmed)


def test_a_confirmed_frame_cannot_be_rolled_back():
    with pytest.raises(ValueError, match="only 2 frames"):
        recorded(range(9), rollback_frames=2).roll_back([1, 1, 1])
