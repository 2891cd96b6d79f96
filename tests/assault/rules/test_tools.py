import pytest

from game.assault.rules import events as ev
from game.assault.rules.gadgets import place_gadget
from game.assault.rules.level import problems, to_text
from game.assault.rules.ruleset import GadgetKind, Weapon
from game.assault.rules.state import Attack, Flames
from game.errors import BadInput
from tests.assault.rules.scene import Scene, play
from tests.assault.shipped import RULESET, parse

LEFT = (-1, 0)
TOOLS = RULESET.tools


def test_a_level_keeps_its_tools_in_text():
    level = parse("100%\nGadget: Mines\nfriendly_fire = YES\nP.@%|.\n....|R")
    assert (level.name, level.carried, level.has_friendly_fire) == ("100%", "mines", True)
    assert (level.barrels, level.crates, level.doors) == (((2, 0),), {(3, 0)}, (((4, 0), (4, 1)),))
    assert parse(to_text(level)) == level
    assert not problems(level)
    assert "walled off" in problems(parse("P.%.R"))[0].text


@pytest.mark.parametrize(
    ("line", "message"), [("gadget: laser", "none, decoy, jammer, mines"), ("friendly fire: 2", "on or off")]
)
def test_a_wrong_setting_is_told_its_choices(line, message):
    with pytest.raises(BadInput, match=f"line 1.*{message}"):
        parse(f"{line}\nP..R")


def test_the_button_does_nothing_unless_a_gadget_is_carried():
    assert not play("P.....R", "gadget").mission.gadgets


def test_a_gadget_goes_at_the_target_or_the_way_that_the_player_walks_and_then_must_recharge():
    scene = play("....P.......R", "gadget wait gadget", settings="gadget: decoy")
    assert [each.tile for each in scene.mission.gadgets] == [(7, 0)]
    assert play(".X..P.......R", "left+gadget", settings="gadget: decoy").mission.gadgets[0].tile == (2, 0)
    assert not scene.play(f"wait*{TOOLS.decoy.frames}").mission.gadgets


def test_a_decoy_takes_the_attacks_until_it_breaks():
    scene = Scene(".......G P......G .......G", "gadget: decoy").play("gadget wait*260")
    assert len(scene.saw(ev.DecoyHit)) == TOOLS.decoy.power
    assert not scene.mission.gadgets


def test_a_mine_kills_those_round_it_and_spares_the_player():
    scene = Scene("P.R...R .XXS...", "gadget: mines").play("gadget").play("wait*40", {1: LEFT})
    assert [each.enemy for each in scene.saw(ev.EnemyKilled)] == [1, 3]
    assert scene.player.health == RULESET.player.health


def test_one_mine_too_many_takes_the_place_of_the_oldest():
    mission = Scene("P......R").mission
    for x in range(1, TOOLS.mines.most + 2):
        place_gadget(mission, GadgetKind.MINES, (x, 0))
    assert [each.tile[0] for each in mission.gadgets] == list(range(2, TOOLS.mines.most + 2))


def test_a_shot_sets_off_the_barrel_beside_its_target_and_that_the_next():
    scene = play("P....R..... .....@.@.S. ......%....", "fire")
    assert not scene.mission.enemies
    assert {(5, 1), (7, 1), (6, 2)} <= scene.mission.level.floor
    assert len(scene.mission.drawn.barrels) == 2


def test_a_barrel_that_would_hurt_the_player_is_marked_first():
    assert play("P.R. ..@.", "fire").mission.level.barrels
    scene = play("..P@. XXXX. G....", "right shove wait*30")
    assert scene.player.tile in scene.mission.attacks[0].tiles
    assert scene.play(f"wait*{TOOLS.fuse_frames}").player.health == RULESET.player.health - 1
    assert not scene.mission.level.barrels


@pytest.mark.parametrize(
    ("drawing", "script"), [("P...%R", "fire"), ("PR%..", "shove"), ("P%.....R", "right shove")]
)
def test_a_crate_breaks(drawing, script):
    scene = play(drawing, script)
    assert len(scene.saw(ev.CrateBroken)) == 1
    assert scene.mission.visible.all()


def test_a_crate_wounds_and_stuns_whoever_hid_behind_it():
    scene = play("P...%C.R", "fire")
    assert [enemy.health for enemy in scene.mission.enemies] == [5 - TOOLS.crate_damage, 2]
    assert [each.enemy for each in scene.saw(ev.Stunned)] == [1]


def test_a_shot_breaks_the_crate_beside_its_target_but_not_the_players_own_cover():
    scene = play("P...R. ....%C", "fire")
    assert [enemy.health for enemy in scene.mission.enemies] == [5 - TOOLS.crate_damage]
    assert play("P.R. .%..", "fire").mission.level.crates


def test_a_barrel_stuns_further_than_it_wounds():
    scene = play("P....R....... .....@...R..R", "fire")
    assert [enemy.health for enemy in scene.mission.enemies] == [2, 2]
    assert [each.enemy for each in scene.saw(ev.Stunned)] == [2]


def test_a_door_that_slams_stuns_those_near_it():
    assert [each.enemy for each in play(".|PR...R", "left*15").saw(ev.Stunned)] == [1]


def test_a_door_shuts_behind_the_player_stops_a_shot_and_opens_in_time():
    scene = play(".|P...G", "wait*20 left*15 wait*70")
    assert scene.saw(ev.AttackLanded)
    assert scene.player.health == RULESET.player.health
    assert not scene.mission.sees((2, 0))
    assert scene.play(f"wait*{TOOLS.door_shut_frames}").mission.sees((2, 0))


def test_the_player_can_open_a_door_but_not_shut_it_again_at_once():
    scene = play(".|P.......R", "left*15 wait*20 right*30")
    assert [each.shut for each in scene.saw(ev.DoorMoved)] == [True, False]
    assert scene.player.tile[0] > 1


def test_a_door_does_not_shut_on_anybody():
    scene = Scene(".|P X|. X|R").play("wait*20", {1: LEFT}).play("left*15")
    assert (scene.player.tile, scene.saw(ev.DoorMoved)) == ((0, 0), [])


@pytest.mark.parametrize(("switch", "left"), [("on", 1), ("off", 2)])
def test_a_shove_puts_an_enemy_in_its_squadmates_fire(switch, left):
    scene = Scene("G....RP. ......X.", f"friendly fire: {switch}").play("wait*21 shove right*15 wait*45")
    assert len(scene.mission.enemies) == left


@pytest.mark.parametrize(("switch", "left"), [("on", 0), ("off", 1)])
def test_under_friendly_fire_flames_hurt_an_enemy_who_is_shoved_in(switch, left):
    scene = Scene("PR.....", f"friendly fire: {switch}")
    scene.mission.flames = (Flames(Attack(9, Weapon.GRENADE, (6, 0), (3, 0), ((3, 0),), 0, 0), 1000),)
    assert len(scene.play("wait shove").mission.enemies) == left
