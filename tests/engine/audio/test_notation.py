import pytest

from game.engine.audio.definitions import Tune, TunePart
from game.engine.audio.notation import notes


def read(line, chords="Am"):
    tune = Tune(120, {"part": TunePart("guitar")}, {"a": {"chords": chords, "part": line}}, ("a",), bar=4)
    return [(note.step, note.steps, note.pitch) for note in notes(tune, "part")]


def test_notes_and_rests_take_their_steps():
    assert read("A4:2 . Bb3!") == [(0, 2, 69), (3, 1, 58)]


def test_a_line_repeats_and_follows_the_chords():
    assert [pitch for *_, pitch in read("1:2 4:2", "Am | G E")] == [45, 60, 43, 56]


def test_an_upward_strum_starts_from_the_top_string():
    assert [pitch for *_, pitch in read("^:4", "E")] == [64, 59, 56, 52]


@pytest.mark.parametrize(("line", "cause"), [("A4:3", "3 steps, not 4"), ("H4:4", "'H4:4' is not a note")])
def test_a_miswritten_bar_is_named(line, cause):
    with pytest.raises(ValueError, match=cause):
        read(line)
