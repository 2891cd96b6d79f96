from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from game.assault.editor.brushes import brushes
from game.assault.editor.draft import Draft, box, line, painted, resized
from game.engine.graphics.art import Art
from tests.assault.shipped import (
    CONTENT,
    parse,
)

LEVEL = parse("......\n.P..R.\n..XX..\n......")
tiles = st.tuples(st.integers(0, 5), st.integers(0, 3))
strokes = st.tuples(
    tiles, tiles, st.sampled_from([line, box]), st.sampled_from([b.sign for b in brushes(Art(CONTENT))])
)


@given(st.lists(strokes, max_size=8))
def test_undo_and_redo_walk_through_every_state(drawn):
    draft, states = Draft(LEVEL), [LEVEL]
    for start, end, shape, sign in drawn:
        draft.change(painted(draft.level, shape(start, end), sign))
        assert draft.level.sign(end) in (sign, "P") or (sign, shape) == ("P", box)
        assert len(draft.level.find("P")) == 1
        states += [draft.level] * (draft.level != states[-1])
    for state in reversed(states):
        assert draft.level == state
        draft.undo()
    assert not draft.can_undo
    for state in states:
        assert draft.level == state
        draft.redo()


@given(tiles, tiles)
def test_a_line_has_no_gaps(start, end):
    drawn = line(start, end)
    assert (drawn[0], drawn[-1]) == (start, end)
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(drawn))


def test_a_new_change_ends_what_could_be_redone():
    draft = Draft(LEVEL)
    draft.change(painted(LEVEL, [(0, 0)], "X"))
    draft.undo()
    draft.change(painted(LEVEL, [(0, 0)], "~"))
    assert not draft.can_redo


def test_resizing_cuts_or_adds_floor():
    assert resized(LEVEL, 3, 5).rows == ("...", ".P.", "..X", "...", "...")
