"""Each tool changes the squad's equilibrium as the player would expect. Every test has its control."""

from dataclasses import replace
from math import inf

import pytest

from ai.squad import Move
from game.assault.cpu.weights import SquadWeights
from game.assault.replay import verify
from game.assault.rules import events as ev
from game.assault.rules.gadgets import place_gadget
from game.assault.rules.grid import within
from game.assault.rules.inputs import Button, Controls
from game.assault.rules.level import Sign
from game.assault.rules.ruleset import GadgetKind, Weapon
from game.assault.rules.state import Attack, Flames
from game.assault.rules.step import checksum
from game.lab.bench.squad.tools import BOARD
from tests.assault.shipped import CONTENT, new_session, parse

TURN = 20


def begin(drawing, settings="", hunting=False):
    level = parse(f"{settings}\n{drawing.replace(' ', chr(10))}")
    weights = SquadWeights(CONTENT, {"running_turns": 0} if hunting else None)
    return new_session(level, rank=1, locked=True, budget_ms=inf, health=99, weights=weights)


def run(session, frames, buttons=Button.NONE):
    return [event for _ in range(frames) for event in session.step(Controls(buttons))]


def trail(session, turns):
    """Every tile that the first enemy comes to."""
    enemy = session.mission.enemies[0]
    return {enemy.tile for _ in range(turns) if run(session, TURN) is not None}


def test_a_decoy_splits_the_squad():
    def after(decoy):
        session = begin("R.................R .........P......... R.................R")
        if decoy:
            place_gadget(session.mission, GadgetKind.DECOY, (14, 1))
        marked = [each.attack for each in run(session, 11 * TURN) if isinstance(each, ev.AttackMarked)]
        assert session.squad.turn.regret == 0
        return session, {each.owner for each in marked if each.aim == (14, 1)}

    (plain, none), (fooled, attackers) = after(False), after(True)
    assert all(within(enemy.tile, (9, 1), 3) for enemy in plain.mission.enemies)
    assert [within(enemy.tile, (14, 1), 1) for enemy in fooled.mission.enemies] == [False, True, False, True]
    assert (none, attackers) == (set(), {2, 4})
    assert fooled.report.plan == "2 of 4 are going for your decoy."


AMBUSH = ".R...............R. ..XX...........XX.. ..XX.....P.....XX.. ..XX...........XX.. .R...............R."


def test_a_jammer_makes_the_charge_late_and_ragged():
    def first_charge(jammer):
        session = begin(AMBUSH)
        if jammer:
            place_gadget(session.mission, GadgetKind.JAMMER, (1, 2))
        while not session.squad.charge:
            run(session, 1)
        return set(session.squad.charge), session.mission.frame, session.report.why_greedy

    (whole, on_time, _), (ragged, late, why) = first_charge(False), first_charge(True)
    assert whole == {1, 2, 3, 4}
    assert {2, 4} <= ragged < whole
    assert late > on_time
    assert why == "jammed"


@pytest.mark.parametrize("jammer", [False, True])
def test_the_jammed_have_no_crossfire(jammer):
    session = begin("G....P....G")
    if jammer:
        place_gadget(session.mission, GadgetKind.JAMMER, (5, 0))
    marked = [each.attack for each in run(session, 15 * TURN) if isinstance(each, ev.AttackMarked)]
    assert marked
    assert any(attack.crossfire for attack in marked) != jammer


@pytest.mark.parametrize("warned", [False, True])
def test_the_squad_walks_onto_a_mine_until_one_has_gone_off(warned):
    session = begin("P.......R ......... ......... ..R......", hunting=True)
    place_gadget(session.mission, GadgetKind.MINES, (6, 0))
    if warned:
        place_gadget(session.mission, GadgetKind.MINES, (2, 3))
    tiles = trail(session, 14)
    assert ((6, 0) in tiles, (4, 0) in tiles or (4, 1) in tiles) == (not warned, warned)


@pytest.mark.parametrize(("piece", "wall"), [(Sign.BARREL, Sign.PIT), (Sign.CRATE, Sign.WALL)])
def test_the_squad_comes_through_where_a_piece_has_gone(piece, wall):
    def came_through(sign):
        session = begin(f"P....{sign}........R .XXXXXXXXXXXXX. ...............", hunting=True)
        run(session, 1, Button.RIGHT)
        run(session, 1, Button.FIRE)
        return (5, 0) in trail(session, 20)

    assert came_through(piece)
    assert not came_through(wall)


def test_an_enemy_leaves_its_post_once_its_crate_is_broken():
    def tiles_after(buttons):
        session = begin("............ P.....%R.... ............ XXXXXXXXXXX. R...........")
        run(session, 2 * TURN)
        run(session, 1, buttons)
        return trail(session, 8)

    assert tiles_after(Button.NONE) == {(7, 1)}
    assert len(tiles_after(Button.FIRE)) > 2


@pytest.mark.parametrize("door", ["|", "."])
def test_a_shut_door_sends_the_squad_the_long_way(door):
    session = begin(f"..{door}P......R .XXXXXXXXX. ...........", hunting=True)
    run(session, 15, Button.LEFT)
    run(session, 7)
    assert (session.squad.turn.moves[0] is Move.LEFT) == (door == ".")
    assert ((5, 2) in trail(session, 12)) == (door == "|")


@pytest.mark.parametrize("switch", ["on", "off"])
def test_under_friendly_fire_the_squad_keeps_off_its_own_marks(switch):
    session = begin("P......R", f"friendly fire: {switch}")
    session.mission.attacks.append(Attack(9, Weapon.GRENADE, (7, 0), (5, 0), ((5, 0),), 0, 1000))
    assert ((5, 0) in trail(session, 6)) == (switch == "off")


@pytest.mark.parametrize("switch", ["on", "off"])
def test_under_friendly_fire_the_squad_keeps_out_of_its_own_flames(switch):
    session = begin("P......R", f"friendly fire: {switch}")
    session.mission.flames = (Flames(Attack(9, Weapon.GRENADE, (7, 0), (5, 0), ((5, 0),), 0, 0), 1000),)
    assert ((5, 0) in trail(session, 6)) == (switch == "off")


@pytest.mark.parametrize("switch", ["on", "off"])
def test_under_friendly_fire_a_gunner_holds_its_shot_for_a_squadmate(switch):
    session = begin("PR....G", f"friendly fire: {switch}")
    session.mission.enemies[0].stunned_until = 1000
    shots = [each for each in run(session, 8 * TURN) if isinstance(each, ev.AttackMarked)]
    assert bool(shots) == (switch == "off")


@pytest.mark.parametrize(
    ("gadget", "bot"), [("decoy", "veteran"), ("jammer", "novice"), ("mines", "regular")]
)
def test_a_replay_holds_the_tools(gadget, bot):
    level = parse(f"gadget: {gadget}\nfriendly fire: on\nwave: 5 R, 2 G, 2 B\n{BOARD}")
    level = replace(level.changed([(6, 5), (17, 6), (12, 1)], Sign.BARREL), name="Yard")
    level = level.changed([(14, 3), (14, 4), (14, 7), (14, 8), (9, 8)], "R")
    session = new_session(level, seed=1, bot=bot, budget_ms=inf, health=99)
    assert ev.GadgetPlaced in set(map(type, run(session, 900)))
    replayed = verify(session.replay())
    assert session.mission.level != level
    assert (checksum(replayed), replayed.level) == (checksum(session.mission), session.mission.level)
