"""Several targets, diagonals, terrain, doors, reach along sight, cut-off NPCs, and saving."""

import heapq
import pickle
from dataclasses import replace
from itertools import product
from math import inf, nan

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai import nash
from ai.squad import FAR, KINDS, Board, Diagonal, Move, Npc, Planner, Role, Stage, settle_clashes
from ai.squad.game.gaps import GAP_CAP, GapTable
from tests.ai.squad.scenes import FIGURE_1, ROLES, drawn, played

MOVEMENTS = {
    "4-way": {},
    "8-way": {"diagonals": True},
    "8-way, cutting corners": {"diagonals": True, "cut_corners": True},
}
on_every_board = pytest.mark.parametrize("movement", MOVEMENTS.values(), ids=MOVEMENTS)
seeds = st.integers(0, 2**32 - 1)


def dungeon(seed, movement, most=4):
    """A board with pits, and perhaps terrain; one to three targets; and a squad of all sorts."""
    rng = np.random.default_rng(seed)
    shape, party = (rng.integers(5, 8), rng.integers(5, 11)), rng.integers(1, 4)
    walls = rng.random(shape) < rng.choice([0.1, 0.3])
    cells = rng.permutation(walls.size)[: party + rng.integers(1, most + 1)]
    walls.flat[cells] = False
    costs = rng.choice([1, 1, 1.5, 6], shape) if rng.random() < 0.5 else None
    board = Board(walls, ~walls | (rng.random(shape) < 0.3), costs=costs, **movement)
    tiles = [divmod(int(cell), int(shape[1]))[::-1] for cell in cells]
    npcs = [
        Npc(id, tile, rng.choice(list(ROLES.values())), *rng.random(3) < [0.1, 0.2, 0.2])
        for id, tile in enumerate(tiles[party:])
    ]
    return board, tiles[:party], npcs


def swing_a_door(planner, taken, rng):
    tile = (int(rng.integers(planner.board.width)), int(rng.integers(planner.board.height)))
    if tile not in taken:
        planner.board = planner.board.changed(tile, wall=planner.board.is_floor(tile))


def with_doors(scene, turns, seed, **options):
    board, targets, npcs = scene
    planner, rng = Planner(board, **{"budget_ms": inf, **options}), np.random.default_rng(seed)
    for _ in range(turns):
        turn = planner.plan(targets, npcs)
        npcs = turn.npcs
        swing_a_door(planner, [*targets, *turn.tiles], rng)
        yield turn


def steps_from(board, tile):
    for dx, dy in product((-1, 0, 1), repeat=2):
        end, corners = (tile[0] + dx, tile[1] + dy), [(tile[0] + dx, tile[1]), (tile[0], tile[1] + dy)]
        round_corner = board.diagonals and (board.cut_corners or all(map(board.is_floor, corners)))
        if board.is_floor(end) and (not (dx and dy) or round_corner):
            yield end


def by_hand(board, starts, costs):
    found, frontier = np.full(board.walls.shape, float(FAR)), sorted((0, tile) for tile in starts)
    while frontier:
        cost, tile = heapq.heappop(frontier)
        if cost < found[tile[::-1]]:
            found[tile[::-1]] = cost
            for end in steps_from(board, tile):
                heapq.heappush(frontier, (cost + costs[end[::-1]], end))
    return found


@on_every_board
@settings(max_examples=15)
@given(seeds)
def test_distances_costs_and_gaps_agree_with_a_search_by_hand(movement, seed):
    board, targets, _ = dungeon(seed, movement)
    table = GapTable(board)
    for tile in {(1, 1), (3, 2)}.difference(targets):
        board = board.changed(tile, wall=board.is_floor(tile))
        table = table.changed(board)
    ones = np.ones(board.walls.shape)
    assert np.array_equal(board.distances(targets), by_hand(board, targets, ones))
    assert np.array_equal(board.travel_costs(targets), by_hand(board, targets, board.costs))
    cells = np.flatnonzero(board.floor)
    gaps = table.between(np.array([board.grid.cell(targets[0])]), cells)[0]
    steps = by_hand(board, targets[:1], ones).clip(max=GAP_CAP)
    for (cell, after), move in product(zip(cells, gaps, strict=True), board.moves):
        if board.is_floor(end := move.apply(board.grid.tile(cell))):
            assert after[move] == steps[end[::-1]]


@on_every_board
@settings(max_examples=25, deadline=None)
@given(seeds, st.sampled_from(["nash", "nash", "paper"]))
def test_a_solved_turn_is_an_equilibrium_of_the_full_table(movement, seed, kind):
    for turn in list(with_doors(dungeon(seed, movement, most=3), 5, seed, kind=kind)):
        chances = [row[moves] for row, moves in zip(turn.mixture, turn.game.legal_moves, strict=True)]
        assert turn.method != "greedy"
        assert nash.regret(turn.game.table(), chances) <= 1e-6
        assert turn.regret <= 1e-6


@on_every_board
@settings(max_examples=25, deadline=None)
@given(seeds, st.sampled_from(KINDS), st.sampled_from([0, 3]))
def test_nobody_clashes_or_takes_a_step_that_the_board_forbids(movement, seed, kind, budget_ms):
    for turn in with_doors(dungeon(seed, movement, most=12), 5, seed, kind=kind, budget_ms=budget_ms):
        s = turn.game.situation
        ends = {npc.tile: end for npc, end in zip(s.npcs, turn.tiles, strict=True)}
        assert len({*s.targets, *turn.tiles}) == len(s.targets) + s.size
        assert all(end in steps_from(s.board, start) for start, end in ends.items())
        assert not any(end != start and ends.get(end) == start for start, end in ends.items())
        assert all(ends[npc.tile] == npc.tile for npc in s.npcs if npc.stunned)
        assert turn.regret < inf


@on_every_board
@settings(max_examples=8, deadline=None)
@given(seeds, st.integers(0, 5))
def test_a_restored_or_unpickled_planner_goes_on_as_the_first_does(movement, seed, turns):
    board, targets, npcs = dungeon(seed, movement)
    first, rng = Planner(board, budget_ms=inf, seed=seed), np.random.default_rng(seed)
    for _ in range(turns):
        npcs = first.plan(targets, npcs).npcs
        swing_a_door(first, [*targets, *(npc.tile for npc in npcs)], rng)
    restored, unpickled = Planner(first.board, budget_ms=inf), pickle.loads(pickle.dumps(first))
    restored.restore(first.snapshot())
    for _ in range(4):
        played = [planner.plan(targets, npcs) for planner in (first, restored, unpickled)]
        assert len({repr((turn.tiles, turn.stages, turn.posts, turn.payoffs)) for turn in played}) == 1
        npcs = played[0].npcs


def test_a_bad_snapshot_is_refused_and_changes_nothing():
    board, player, npcs = drawn(FIGURE_1)
    planner = Planner(board, budget_ms=0)
    planner.prepare(player, npcs)
    good = planner.snapshot()
    assert pickle.loads(pickle.dumps(planner)).snapshot() == good  # with posts half chosen
    for bad in ("", "é", None, good[:-8], good[:20] + good[24:], Planner(drawn("P.")[0]).snapshot()):
        with pytest.raises(ValueError, match="snapshot"):
            planner.restore(bad)
    assert planner.snapshot() == good


def test_each_npc_goes_for_the_nearest_target():
    board, _, npcs = drawn("E....P......E")
    assert played((board, [(5, 0), (8, 0)], npcs), 9)[-1].in_reach == [[(5, 0)], [(8, 0)]]


def test_eight_surround_a_target_on_a_board_with_diagonals():
    board, player, npcs = drawn("EEE....... EEE....... EE.....P.. .......... ..........")
    turns = played((Board(board.walls, diagonals=True), player, npcs), 25)
    assert turns[-1].in_reach == [[player]] * 8
    assert turns[-1].moves == [Move.WAIT] * 8
    assert any(isinstance(move, Diagonal) for turn in turns for move in turn.moves)


@pytest.mark.parametrize(("cost", "wades"), [(1.25, True), (4, False)])
def test_a_swamp_is_waded_only_if_that_is_cheaper(cost, wades):
    board, player, npcs = drawn("E.......P ......... .........")
    swamp = list(product(range(3, 6), range(2)))
    turns = played((board.changed(swamp, wall=False, cost=cost), player, npcs), 16)
    assert any(turn.tiles[0] in swamp for turn in turns) == wades
    assert turns[-1].in_reach == [[player]]


def test_a_squad_waits_behind_a_door_and_goes_round_one_that_shuts():
    board, player, npcs = drawn("EE..X.... ....X..P. ....X.... ....X.... ....X....")
    planner = Planner(board, budget_ms=inf)
    assert planner.plan(player, npcs).moves == [Move.WAIT] * 2
    planner.board = board.changed([(4, 0), (4, 4)], wall=False)
    npcs = planner.plan(player, npcs).npcs
    planner.board = planner.board.changed((4, 0), wall=True)
    assert played_on(planner, player, npcs, 30).in_reach == [[player]] * 2


def test_a_squad_on_its_way_to_its_posts_goes_round_a_new_wall():
    board, player, npcs = drawn(FIGURE_1)
    planner = Planner(board, budget_ms=inf)
    turn = planner.plan(player, npcs)
    planner.board = board.changed((0, 13), wall=True)
    assert planner.plan(player, turn.npcs).posts == turn.posts
    planner.board = planner.board.changed([(9, y) for y in range(1, 4)], wall=True)
    assert played_on(planner, player, turn.npcs, 45).in_reach == [[player]] * 3


def played_on(planner, player, npcs, turns):
    for _ in range(turns):
        turn = planner.plan(player, npcs)
        npcs = turn.npcs
    return turn


@pytest.mark.parametrize("last_row", [".........", "....X...."], ids=["a long way round", "no way round"])
def test_an_archer_shoots_across_a_moat(last_row):
    board, player, (archer, far_archer) = drawn("..G.X.P.." + " ....X...." * 8 + " G...X.... " + last_row)
    moated = Board(board.walls, clear=np.ones(board.walls.shape))
    turns = played((moated, player, [archer, far_archer]), 16)
    assert {turn.tiles[0] for turn in turns} == {archer.tile}
    assert turns[-1].in_reach == [[player]] * 2
    on_foot = replace(archer, role=Role(reach=(3, 6), along_sight=False))
    assert played((moated, player, [on_foot]), 1)[0].in_reach == [[]]


def test_npcs_that_are_cut_off_miss_the_charge_and_come_later():
    board, player, npcs = drawn(FIGURE_1)
    turns = played((board, player, [*npcs[:2], replace(npcs[2], greedy=True)]), 60)
    charge = next(turn for turn in turns if turn.charge_starts)
    assert (charge.breaking_cover, charge.stages[2]) == ((0, 1), Stage.POSTED)
    assert turns[-1].in_reach == [[player]] * 3


@settings(max_examples=15)
@given(seeds)
def test_a_squad_that_is_all_cut_off_moves_as_a_greedy_one(seed):
    board, targets, npcs = dungeon(seed, {}, most=8)
    cut_off = [replace(npc, greedy=True) for npc in npcs]
    greedy = played((board, targets, npcs), 1, kind="greedy-idle")[0]
    assert played((board, targets, cut_off), 1)[0].moves == greedy.moves


def test_lists_arrays_and_sets_do_as_well_as_tuples():
    board, player, npcs = drawn(FIGURE_1)
    smoke, mask = frozenset({(16, 3), (17, 5)}), np.zeros(board.walls.shape, bool)
    mask[[3, 5], [16, 17]] = True

    def ends(player, npcs, smoke):
        planner = Planner(board, budget_ms=inf)
        return [turn.tiles for turn in (planner.plan(player, npcs, smoke), *planner.forecast(player, npcs))]

    expected = ends(player, npcs, smoke)
    listed = [Npc(npc.id, list(npc.tile), Role(reach=[1, 1])) for npc in npcs]
    assert ends(list(player), listed, [list(tile) for tile in smoke]) == expected
    arrays = [Npc(npc.id, np.array(npc.tile, np.uint8)) for npc in npcs]
    assert ends(np.array(player), arrays, np.array(list(smoke))) == expected
    assert ends({player}, {npc.id: npc for npc in npcs}.values(), set(smoke)) == expected
    assert ends(np.array([player], float), npcs, mask) == expected
    assert settle_clashes(np.array([[0, 0], [2, 0]]), np.array([1, 1]), [[3, 0]]) == [Move.RIGHT, Move.WAIT]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda board: Board([[0, 0]], costs=[[1, 0]]), r"\(1, 0\) costs 0"),
        (lambda board: Board([[0, 0]], costs=[[nan, 1]]), "costs nan"),
        (lambda board: Board([[0, 0]], costs=[[1]]), "costs has shape"),
        (lambda board: Board([[0, 0], [0]]), "rows of one length"),
        (lambda board: Board([["#", "."]]), "not text"),
        (lambda board: board.changed((-1, 0), wall=True), "not a tile of this"),
        (lambda board: Npc(0, (0.5, 1)), "two whole numbers"),
        (lambda board: Planner(board).plan([], []), "at least one target"),
        (lambda board: Planner(board).plan(None, []), "a tile or a collection"),
        (lambda board: Planner(board).plan([(0, 0), (2, 0)], []), "not a floor tile"),
        (lambda board: Planner(board).plan([(0, 0), (1, 0)], [Npc(0, (1, 0))]), "one tile"),
        (lambda board: setattr(Planner(board), "board", Board([[0]])), "new Planner"),
    ],
)
def test_bad_input_is_refused_by_name(call, cause):
    with pytest.raises(ValueError, match=cause):
        call(drawn("P.X.")[0])
