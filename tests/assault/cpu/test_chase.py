from game.assault.cpu.chase import chase
from game.assault.rules.grid import DIRECTIONS
from tests.assault.rules.scene import Scene

LEFT, RIGHT, UP, DOWN = DIRECTIONS


def test_a_file_moves_as_one_by_the_shortest_way():
    assert chase(Scene("12.XP .....").mission) == {1: RIGHT, 2: RIGHT}
    assert chase(Scene("..1XP .....").mission) == {1: DOWN}


def test_two_do_not_make_for_one_tile():
    assert chase(Scene(".1. 2.. ..P").mission) == {1: RIGHT, 2: RIGHT}


def test_a_gunner_stops_once_it_has_a_shot():
    assert chase(Scene("G.......P").mission) == {1: RIGHT}
    assert chase(Scene(".G......P").mission) == {}
    assert chase(Scene("....GX..P .........").mission) == {1: DOWN}
