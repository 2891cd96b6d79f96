from game.engine.input.controls import Control
from game.lab.offscreen import GUTTER, OffscreenGame, read_script, sheet
from tests.engine.harness import Witness


def test_a_held_control_is_pressed_on_its_first_frame_only():
    inputs = list(read_script("wait down+block*2 down"))
    both = {Control.DOWN, Control.BLOCK}
    assert [one.held for one in inputs] == [set(), both, both, {Control.DOWN}]
    assert [one.pressed for one in inputs] == [set(), both, set(), {Control.DOWN}]


def test_a_strip_holds_consecutive_frames_and_a_sheet_lays_them_out():
    class Dawn(Witness):
        def draw(self, canvas):
            canvas.fill((len(self.seen), 0, 0))

    frames = OffscreenGame(Dawn).play("wait*10").strip("wait*6", every=2, crop=(0, 0, 40, 20))
    assert [frame.get_at((0, 0)).r for frame in frames] == [11, 13, 15]
    assert sheet(frames, columns=2).get_size() == (40 + GUTTER, 20 + GUTTER)
