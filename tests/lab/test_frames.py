import pytest

from game.engine.context import offscreen_context
from game.engine.scene_runner import SceneRunner
from game.lab.bench.frames.suite import frames_to_show, time_frames
from tests.engine.harness import Witness


@pytest.mark.parametrize("lag", [0, 3])
def test_the_delay_of_a_screen_that_answers_late_is_measured(lag):
    class Sluggish(Witness):
        def draw(self, canvas):
            canvas.fill("white" if self.seen[-1 - lag].held else "black")

    assert frames_to_show(lambda context: SceneRunner(context, Sluggish()), "u") == lag + 1


def test_a_screen_that_ends_is_opened_again_until_enough_frames_are_timed():
    made = []

    class Brief(Witness):
        def step(self, inputs):
            return super().step(inputs) if len(self.seen) < 6 else Witness()

    def make():
        made.append(Brief())
        return made[-1]

    costs = time_frames(offscreen_context(), make, 16)
    assert (len(costs.open), len(made)) == (16, 3)
    assert costs.summary()["frames"] == 16
