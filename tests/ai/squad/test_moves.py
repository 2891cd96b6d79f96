from hypothesis import given
from hypothesis import strategies as st

from ai.squad import Move, settle_clashes

LEFT, RIGHT, UP, DOWN, WAIT = Move
FAR_RIGHT = (9, 0)


def test_a_waiter_keeps_its_tile_and_stops_the_line_behind_it():
    assert settle_clashes([(0, 0), (1, 0), (2, 0)], [RIGHT, RIGHT, WAIT], FAR_RIGHT) == [WAIT] * 3


def test_the_mover_nearest_the_player_takes_a_tile():
    assert settle_clashes([(0, 0), (2, 0)], [RIGHT, LEFT], FAR_RIGHT) == [WAIT, LEFT]


def test_nobody_swaps_or_steps_on_the_player():
    assert settle_clashes([(0, 0), (1, 0), (8, 0)], [RIGHT, LEFT, RIGHT], FAR_RIGHT) == [WAIT] * 3


def test_a_line_and_a_ring_move_freely():
    assert settle_clashes([(0, 0), (1, 0)], [RIGHT, RIGHT], FAR_RIGHT) == [RIGHT, RIGHT]
    ring = [RIGHT, DOWN, LEFT, UP]
    assert settle_clashes([(0, 0), (1, 0), (1, 1), (0, 1)], ring, FAR_RIGHT) == ring


@given(st.dictionaries(st.tuples(st.integers(0, 3), st.integers(0, 2)), st.sampled_from(Move), min_size=3))
def test_settled_moves_never_clash(wishes):
    player, *tiles = wishes
    moves = settle_clashes(tiles, [wishes[tile] for tile in tiles], player)
    ends = {tile: move.apply(tile) for tile, move in zip(tiles, moves, strict=True)}
    assert all(move in (WAIT, wishes[tile]) for tile, move in zip(tiles, moves, strict=True))
    assert len({player, *ends.values()}) == len(wishes)
    assert not any(end != tile and ends.get(end) == tile for tile, end in ends.items())
    assert settle_clashes(tiles, moves, player) == moves
