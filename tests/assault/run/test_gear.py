"""Weapons, upgrades and bosses, pinned by short scenes."""

import pytest

from game.assault.modes.run.gear import changed, fits, upgrades, weapons
from game.assault.modes.run.state import Run, rules_of
from game.assault.rules import events
from game.assault.rules.inputs import Controls, Strike
from game.assault.rules.level import Spawn
from game.assault.rules.shooting import shots_left
from game.assault.rules.step import step
from game.assault.rules.waves import add_enemy
from game.content import Content
from game.errors import BadInput
from tests.assault.rules.scene import Scene
from tests.assault.shipped import CONTENT, RULESET

GEAR = weapons(CONTENT) | upgrades(CONTENT)


def scene(gear, drawing, **bosses):
    made = Scene(drawing, ruleset=changed(RULESET, [GEAR[name] for name in gear.split()]))
    made.enemies += [
        add_enemy(made.mission, Spawn(tile, kind)) for kind, tiles in bosses.items() for tile in tiles
    ]
    return made


def health(played):
    return [enemy.health if played.mission.enemy(enemy.id) else 0 for enemy in played.enemies]


@pytest.mark.parametrize(
    ("gear", "drawing", "script", "left"),
    [
        ("carbine", "P...R.R", "fire", [1, 2]),
        ("scatter", "...R. P.R.. ...R. R....", "fire", [1, 0, 1, 2]),
        ("scatter", "P.......R", "fire", [2]),
        ("rail", "P.R..S..RXR", "fire", [1, 0, 0, 2]),
        ("launcher", "PX..R .X..R ....X ....R", "fire", [2, 2, 2]),
        ("launcher", "PX..R .X..R ....X ....R", "fire wait*30", [1, 1, 2]),
        ("rail", "..P.........R", "left+fire", [0]),
        ("scatter", "..P.....R", "left+fire", [1]),
        ("launcher", "PR", "fire wait*30", [2]),
        ("long_rounds", "P...R.R", "fire", [1, 1]),
        ("armour_piercing", "P...S", "fire", [1]),
        ("opening_shot", "P...R ....R", "fire*29", [0, 1]),
        ("blade_dash", "P..R", "right+dash", [1]),
        ("spiked_gauntlet", "PR....", "shove", [1]),
        ("executioner", "PRX", "shove fire", [0]),
        ("glass_cannon volatile", "P..RR.R", "fire", [0, 1, 2]),
        ("battering_ram", "PR......~", "shove", [0]),
        ("thermal_sight", "P.....R", "smoke wait fire", [1]),
        ("carbine", "P.....R", "smoke wait fire", [2]),
        ("riposte", "PR ..", "wait down*40", [1]),
        ("riposte", "PR ..", "wait*41", [2]),
    ],
)
def test_who_is_hurt(gear, drawing, script, left):
    assert health(scene(gear, drawing).play(script)) == left


@pytest.mark.parametrize(
    ("gear", "drawing", "script", "stunned"),
    [
        ("smoke_trail tear_gas", "RP...", "right+dash", 1),
        ("smoke_trail", "RP...", "right+dash", 0),
        ("flash_step shockwave", "R...R.R.RP...", "right+dash", 3),
    ],
)
def test_one_upgrade_sets_off_another(gear, drawing, script, stunned):
    assert len(scene(gear, drawing).play(script).saw(events.Stunned)) == stunned


def test_a_dash_reloads_an_empty_gun():
    played = scene("quick_draw", "..P..S.R").play("fire*90")
    assert shots_left(played.mission) == 0
    played.play("left+dash wait*28")
    assert shots_left(played.mission) == 4 and played.player.fire_at <= played.mission.frame


@pytest.mark.parametrize(("drawing", "healed"), [("GG.P.GG", 1), ("P.GGGG", 0)])
def test_only_a_kill_in_crossfire_heals_and_only_once(drawing, healed):
    played = scene("glass_cannon defiance", drawing)
    played.player.health = 1
    played.mission.trigger_counts[0] = played.mission.ruleset.triggers[0].every - 1
    assert played.play("fire*30").mission.stats.kills == 2 and played.player.health == 1 + healed


def test_two_upgrades_with_a_synergy_do_more_than_both_apart():
    def left(*held):
        rules = rules_of(CONTENT, Run(upgrades=held))
        return health(Scene("P.R...R", ruleset=rules).play("fire*29"))

    assert left("ricochet") == left("volatile") == [0, 2]
    assert left("ricochet", "volatile") == left("volatile", "ricochet") == [0, 1]


def test_every_upgrade_is_offered_with_some_weapon_and_names_real_partners():
    known = upgrades(CONTENT)
    assert len(known) >= 24
    for upgrade in known.values():
        assert any(fits(changed(RULESET, [gun]), upgrade) for gun in weapons(CONTENT).values())
        assert set(upgrade.synergies) <= known.keys()


def test_the_warden_takes_its_squads_wounds_only_in_sight():
    whole = RULESET.classes["warden"].health
    assert health(scene("", "P.R...", warden=[(5, 0)]).play("fire")) == [2, whole - 1]
    assert health(scene("", "P.R.X.", warden=[(5, 0)]).play("fire")) == [1, whole]


def test_a_boss_cannot_be_shoved_into_a_pit():
    assert all(health(scene("", "P.~", warden=[(1, 0)]).play("shove")))


@pytest.mark.parametrize(
    ("drawing", "strikers", "marks"), [("...P...", (1, 2), 2), ("...P...", (1,), 0), ("...P.X.", (1, 2), 0)]
)
def test_twins_fire_together_or_not_at_all(drawing, strikers, marks):
    mission = scene("", drawing, twin=[(0, 0), (6, 0)]).mission
    step(mission, Controls(), {}, tuple(Strike(id, (3, 0)) for id in strikers))
    assert len(mission.attacks) == marks


def test_twins_fall_together():
    played = scene("", "...P.X.", twin=[(0, 0), (6, 0)])
    for twin in played.enemies:
        twin.health = 2
    assert health(played.play("fire")) == [1, 1] and health(played.play("fire*30")) == [0, 0]


def test_a_hurt_mirage_hides_among_new_doubles():
    played = scene("", "P.......... ...........", mirage=[(4, 0)])
    (mirage,) = played.enemies
    while not played.saw(events.Blinked):
        assert played.play("fire").mission.frame < 900
    assert [enemy.kind for enemy in played.mission.enemies] == ["mirage", "double", "double", "double"]
    assert mirage.tile != (4, 0) and len({enemy.tile for enemy in played.mission.enemies}) == 4


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("set.player.magazin = 9", "no rule is called 'magazin'"),
        ("set.player.magazine = -1", "player.magazine"),
        ("add.gun.pattern = 1", "whole number"),
        ("needs.gun.patern = 1", "no rule is called"),
        ('triggers = [{ when = "sneeze", then = "heal" }]', "sneeze"),
        ("set.player.magazine = 9", None),
    ],
)
def test_a_mod_adds_an_upgrade_or_is_told_why_not(tmp_path, line, message):
    (tmp_path / "assault").mkdir()
    (tmp_path / "assault/upgrades.toml").write_text(f'[drum]\ntitle = "Drum"\ntext = ""\n{line}')
    if message:
        with pytest.raises(BadInput, match=message):
            upgrades(Content([tmp_path]))
    else:
        assert changed(RULESET, [upgrades(Content([tmp_path]))["drum"]]).player.magazine == 9
