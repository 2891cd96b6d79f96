import numpy as np
import pytest
import tcod.path
from hypothesis import given

from ai.squad import FAR, Board, Move, search
from ai.squad.game.gaps import GAP_CAP, GapTable
from ai.squad.search import SLOW_COST
from tests.ai.squad.scenes import drawn, scenes


def dijkstra(costs, tile):
    field = np.full(costs.shape, FAR, np.int32)
    field[tile[::-1]] = 0
    return tcod.path.dijkstra2d(field, costs.astype(np.int32), 1, 0, out=field)


def floor(board):
    return [(x, y) for y, x in np.argwhere(~board.walls).tolist()]


@given(scenes())
def test_distances_agree_with_dijkstra(scene):
    board, player, _ = scene
    assert np.array_equal(board.distances(player), dijkstra(~board.walls, player))


@given(scenes())
def test_both_searches_charge_more_for_slow_tiles(scene):
    board, player, (npc, *_) = scene
    grid, slow = board.grid, board.sight(player)
    expected = dijkstra(~board.walls * np.where(slow, SLOW_COST, 1), npc.tile)
    question = grid.stride, grid.mask([grid.cell(npc.tile)]), board.floor, grid.by_cell(slow)
    assert np.array_equal(grid.by_tile(search.ring_search(*question, None)), expected)
    assert np.array_equal(grid.by_tile(search.dijkstra(*question)), expected)


@pytest.mark.parametrize("length", [30, 255, 256, 257, 485, 490, 850])
def test_a_winding_way_is_counted_in_full_whichever_search_the_board_uses(length):
    way = [(x, y) for y in range(41) for x in (range(40), [39], range(39, -1, -1), [0])[y % 4]][:length]
    walls = np.ones((41, 40), bool)
    walls[*np.transpose(way)[::-1]] = False
    board = Board(walls)
    cells = [board.grid.cell(tile) for tile in way]
    field = board.search(board.grid.mask(cells[:1]), board.floor, slow=board.grid.mask(cells[:3]))
    assert field[cells].tolist() == [0, 3, *range(6, length + 4)]
    assert np.count_nonzero(field < FAR) == length


@given(scenes())
def test_gaps_are_capped_path_distances(scene):
    board, player, _ = scene
    tiles = floor(board)
    cells = np.array([board.grid.cell(tile) for tile in tiles])
    gaps = GapTable(board).between(np.array([board.grid.cell(player)]), cells)[0]
    for tile, after in zip(tiles, gaps, strict=True):
        for move in Move:
            if board.is_floor(end := move.apply(tile)):
                assert after[move] == min(board.distances(player)[end[::-1]], GAP_CAP)


def test_gaps_on_a_large_board_are_right_when_first_asked_for_and_after():
    rng = np.random.default_rng(0)
    board = Board(rng.random((60, 60)) < 0.2)
    table, tiles = GapTable(board), floor(board)
    cells = np.array([board.grid.cell(tile) for tile in tiles])
    for asked in ([5, 900], [900, 2000, 2000], [5]):
        expected = [board.cell_distances(tiles[index])[cells].clip(max=GAP_CAP) for index in asked]
        assert np.array_equal(table.between(cells[asked], cells)[..., Move.WAIT], expected)


@given(scenes())
def test_sight_is_symmetric_even_in_smoke(scene):
    board, _, npcs = scene
    smoke = frozenset(npc.tile for npc in npcs)
    sees = np.array([board.sight(tile, smoke)[~board.walls] for tile in floor(board)])
    assert np.array_equal(sees, sees.T)


def test_walls_and_smoke_block_sight_and_pits_do_not():
    board, player, _ = drawn("P..X.")
    assert board.sight(player).tolist() == [[True, True, True, False, False]]
    assert board.sight(player, frozenset({(1, 0), (9, 9)})).tolist() == [[True, True, False, False, False]]
    pitted = Board(board.walls, clear=np.ones((1, 5)))
    assert pitted.sight(player).all()
    assert pitted.distances(player)[0, 4] == FAR


@pytest.mark.parametrize("walls", [[], [0, 1], [[]], np.zeros((2, 2, 2))])
def test_a_board_must_be_a_grid(walls):
    with pytest.raises(ValueError, match="2-D"):
        Board(walls)
