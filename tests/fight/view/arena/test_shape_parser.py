import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fight.view.arena.fighters.skeleton import middle_joint
from game.fight.view.arena.shape_parser import normals, outline

points = st.builds(complex, st.integers(-99, 99), st.integers(-99, 99))


def test_a_path_passes_through_its_knots_and_gets_finer_with_zoom():
    words = "path 0,0! 40,0 50,30 0,40"
    assert {0, 40, 50 + 30j, 40j} <= set(outline(words, 1))
    assert len(outline(words, 8)) > len(outline(words, 1))


def test_a_tube_hangs_down_its_bone_with_round_ends():
    polygon = outline("tube 0:10,10 1:5,5", 2, length=60)
    assert max(point.imag for point in polygon) == pytest.approx(10)
    assert min(point.imag for point in polygon) == pytest.approx(-65)


@pytest.mark.parametrize("turn", [1, -1])
def test_normals_point_outwards_whichever_way_a_polygon_runs(turn):
    ring = outline("oval 0,0 20,20", 2)[::turn]
    assert all(abs(point + way) > abs(point) for point, way in zip(ring, normals(ring), strict=True))


def test_an_unknown_shape_is_named():
    with pytest.raises(ValueError, match="blob"):
        outline("blob 1,2", 1)


@given(points, points, st.sampled_from([1, -1]))
def test_ik_keeps_bone_lengths_and_reaches_what_it_can(root, end, bend):
    joint = middle_joint(root, end, 70, 60, bend)
    assert abs(joint - root) == pytest.approx(70)
    if 10 < abs(end - root) < 130:
        assert abs(end - joint) == pytest.approx(60)
        assert ((joint - root) / (end - root)).imag * bend > 0
