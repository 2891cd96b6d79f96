"""What replays need from other libraries. A version that fails here would make them play differently."""

import zlib

import numpy as np
import tcod.constants
import tcod.map

# The viewer at P sees each *. Before 21.2.5, tcod also let it see each ?.
SIGHT = """
.X******
.X******
....****
.....XP*
....****
..?X****
?..*****
..******
"""


def field_of_view(clear, viewer):
    algorithm = tcod.constants.FOV_SYMMETRIC_SHADOWCAST
    return tcod.map.compute_fov(clear, viewer, light_walls=False, algorithm=algorithm)


def test_sight_does_not_slip_past_the_corner_of_a_wall():
    tiles = np.array([list(row) for row in SIGHT.split()])
    assert (field_of_view(tiles != "X", (3, 6)) == np.isin(tiles, ["*", "P"])).all()


def test_sight_is_unchanged_from_every_tile_of_a_cluttered_board():
    clear = np.array([[zlib.crc32(b"%d" % (x * x + 31 * y)) % 9 > 0 for x in range(30)] for y in range(20)])
    views = np.array([field_of_view(clear, tuple(viewer)) for viewer in np.argwhere(clear)])
    assert zlib.crc32(np.packbits(views)) == 1662845184
