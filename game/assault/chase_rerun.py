"""Plays the last few seconds of a mission again, with the player's same presses, against a plain chase."""

from game.frame_rate import STEPS_PER_SECOND
from game.timeline import Recording, Timeline

from .cpu.chase import chase
from .simulation import SIMULATION, MissionInput, MissionTimeline, order_signs

RERUN_FRAMES = 5 * STEPS_PER_SECOND


def rerun(timeline: MissionTimeline) -> tuple[MissionTimeline, MissionTimeline]:
    """What happened, and what a chase does in its place. Each is recorded, and stands at its last frame."""
    end = timeline.state.frames_played
    first = max(0, end - RERUN_FRAMES)
    start = timeline.state_at(first - first % timeline.state.ruleset.squad.turn_frames)
    played, chased = (Timeline(SIMULATION, start.copy(), Recording()) for _ in range(2))
    for inputs in timeline.recording.inputs[start.frame : end]:
        played.record(inputs)
        mission = chased.state
        chased.record(
            MissionInput(inputs.controls, "" if mission.turn_frame else order_signs(mission, chase(mission)))
        )
    return played, chased
