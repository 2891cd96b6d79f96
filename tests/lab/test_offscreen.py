from game.engine.input.controls import Control
from game.lab.offscreen import GUTTER, OffscreenGame, read_script, sheet
from tests.engine.harness import Witness


def test_a_held_control_is_pressed_on_its_first_frame_only():
    inputs = list(read_script("wait down+block*2 down"))
    both = {Control.DOWN, Control.BLOCK}
    assert [one.held for one in inputs] == [set(), both, both, {Control.DOWN}]
    assert [one.pressed for one in inputs] == [set(), both, set(), {Control.DOWN}]


def test_a_still_keeps_its_frame_and_a_sheet_lays_stills_out():
    class Dawn(Witness):
        def draw(self, canvas):
            canvas.fill((len(self.seen), 0, 0))

    game = OffscreenGame(Dawn).play("wait*9")
    frames = [game.play("wait*2").still().subsurface(0, 0, 40, 20) for _ in range(3)]
    assert [frame.get_at((0, 0)).r for frame in frames] == [11, 13, 15]
    assert sheet(frames, columns=2).get_size() == (40 + GUTTER, 20 + GUTTER)
