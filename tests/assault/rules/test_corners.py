"""Nothing passes between two walls that touch at a corner."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.assault.rules.events import AttackMarked, Fired, SmokeThrown
from game.assault.rules.grid import spread
from game.assault.rules.inputs import Controls
from game.assault.rules.level import Level
from game.assault.rules.step import start, step
from tests.assault.rules.scene import Scene, play
from tests.assault.shipped import RULESET, new_session, parse

DIAGONAL = "...... ...X.. .PX... .X.... X..{}.. ......"
tiles = st.tuples(st.integers(0, 8), st.integers(0, 8))


def level_with(walls, player, ruleset=RULESET):
    signs = dict.fromkeys(walls, "X") | {player: "P"}
    return Level(tuple("".join(signs.get((x, y), ".") for x in range(9)) for y in range(9)), ruleset)


def test_neither_side_aims_or_shoots_through():
    scene = Scene(DIAGONAL.format("G")).play("fire*120", aim=1)
    assert (scene.player.target, scene.player.health, scene.enemies[0].health) == (0, 5, 2)
    assert not scene.saw(AttackMarked)


def test_a_shot_at_nothing_and_thrown_smoke_stop_at_the_corner():
    scene = Scene(DIAGONAL.format("G"))
    scene.player.facing = (1, 1)
    scene.play("fire smoke")
    assert scene.saw(Fired)[0].end == (1, 2)
    assert all(x + y < 4 for x, y in scene.saw(SmokeThrown)[0].smoke.tiles)


def test_a_shot_that_passes_the_player_stops_at_the_corner():
    (marked,) = play("G.... ..... ..PX. ..X.. .....", "wait*20").saw(AttackMarked)
    assert marked.attack.tiles == ((1, 1), (2, 2))


def test_a_grenade_is_lobbed_over_but_its_blast_stays_on_one_side():
    (marked,) = play(DIAGONAL.format("B"), "wait*140").saw(AttackMarked)
    assert set(marked.attack.tiles) == {(1, 2), (0, 2), (1, 1)}


@pytest.mark.parametrize(("drawing", "struck"), [(("PX", "XE"), False), (("P.", ".E"), True)])
def test_a_long_blow_does_not_reach_through(drawing, struck):
    weapons = {name: replace(rules, reach=2) for name, rules in RULESET.weapons.items()}
    mission = start(Level(drawing, replace(RULESET, weapons=weapons)))
    assert bool(step(mission, Controls(), {})) == struck


def test_the_squad_knows_that_it_is_out_of_sight():
    session = new_session(parse("...X...\nP.X....\n.X.....\nX.G....\n......."), budget_ms=float("inf"))
    for _ in range(200):
        session.step()
        assert not any(decision.seen for decision in session.report.decisions)


@given(st.sets(tiles, min_size=15, max_size=45), tiles)
def test_only_what_can_be_walked_to_is_seen(walls, player):
    level = level_with(walls, player)
    seen = {(x, y) for y, x in zip(*level.board.sight(player).nonzero(), strict=True)}
    assert seen <= {tile for tile, _ in spread([player], level.floor)}
    assert all(level.board.sight(tile)[player[::-1]] for tile in seen)
