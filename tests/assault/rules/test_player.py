from game.assault.rules.events import EnemyKilled, Fired, Stunned
from tests.assault.rules.scene import Scene, play

FAR_ENEMY = " XXXXXXXX E......."


def test_a_step_answers_at_once_and_takes_14_frames():
    scene = play("P......." + FAR_ENEMY, "right")
    assert scene.player.tile == (1, 0)
    assert scene.play("right*13").player.tile == (1, 0)
    assert scene.play("right").player.tile == (2, 0)


def test_a_tap_during_a_step_is_not_lost():
    assert play("P....... ........" + FAR_ENEMY, "right wait*2 down wait*30").player.tile == (1, 1)


def test_one_press_is_one_step():
    assert play("P......." + FAR_ENEMY, "right*10 wait*40").player.tile == (1, 0)


def test_two_held_directions_turn_at_the_first_opening():
    assert play("P....... XX.XXXXX ........" + FAR_ENEMY, "right right+down*50").player.tile == (2, 2)


def test_walls_pits_and_the_edge_stop_the_player():
    assert play("~PX..... X~X....." + FAR_ENEMY, "left*20 right*20 up*20 down*20").player.tile == (1, 0)


def test_two_shots_54_frames_apart_kill():
    scene = play("P....E..", "fire*54")
    assert scene.enemies[0].health == 1
    assert scene.play("fire").saw(EnemyKilled)


def test_shots_need_sight_and_range_but_cross_pits():
    assert play("P..X.E..", "fire").enemies[0].health == 2
    assert play("P........E", "fire").enemies[0].health == 2
    assert play("P..~.E....", "fire").enemies[0].health == 1


def test_a_shot_at_nothing_costs_nothing():
    scene = play("P......." + FAR_ENEMY, "fire right")
    assert [shot.enemy for shot in scene.saw(Fired)] == [0]
    assert scene.player.tile == (1, 0)


def test_firing_roots_for_14_frames_on_top_of_a_step():
    scene = play("E..P......", "right right+fire right*26")
    assert scene.player.tile == (4, 0)
    assert scene.play("right").player.tile == (5, 0)


def test_the_nearest_is_the_target_unless_another_is_picked():
    assert play("1...P..2.", "wait").player.target == 2
    assert play("1...P..2.", "wait next_target wait*5").player.target == 1
    assert Scene("1...P..2.").play("fire", aim=1).enemies[0].health == 1


def test_a_dash_passes_through_an_enemy_and_then_cools_down():
    scene = play("PE........", "right+dash")
    assert scene.player.tile == (2, 0)
    assert scene.play("wait*20 dash wait*5").player.tile == (2, 0)


def test_a_dash_crosses_no_pit():
    assert play("P~......" + FAR_ENEMY, "right+dash").player.tile == (0, 0)


def test_a_dash_is_briefly_untouchable():
    assert play("G..P......", "wait*72 right+dash wait*20").player.health == 5
    assert play("G..P......", "wait*48 right+dash wait*40").player.health == 4


def test_a_shove_pushes_back_everyone_beside_and_cancels_their_blows():
    scene = play("...EPE...", "wait*5 shove wait*40")
    assert [enemy.tile for enemy in scene.enemies] == [(1, 0), (7, 0)]
    assert scene.player.health == 5
    assert not scene.saw(Stunned)


def test_a_shove_at_nobody_costs_a_moment_and_one_that_lands_does_not():
    assert play("P..... XXXXXX .....E", "shove right*19").player.tile == (0, 0)
    assert play("P..... XXXXXX .....E", "shove right*21").player.tile == (1, 0)
    assert play("PE....", "shove right").player.tile == (1, 0)


def test_a_shove_into_a_wall_or_an_enemy_stuns():
    assert play("PEX....", "shove wait*110").player.health == 5
    assert len(play("PEE....", "shove").saw(Stunned)) == 2


def test_a_shove_into_a_pit_kills():
    assert play("PE.~....", "shove").saw(EnemyKilled)[0].fell


def test_smoke_blocks_sight_both_ways_until_it_clears():
    scene = play("P.....G.", "smoke wait*230")
    assert not scene.player.target
    assert scene.player.health == 5
    assert scene.play("wait*80").player.target


def test_a_shield_stops_shots_from_the_front_and_covers_those_behind():
    assert play("P...S...", "fire").saw(Fired)[0].blocked
    assert Scene("P...SE..").play("fire", aim=2).enemies[1].health == 2


def test_the_aim_passes_over_a_raised_shield():
    assert play("2....P.S", "wait").player.target == 1


def test_three_blocked_shots_stun_a_shield():
    assert play("P...S...", "fire*109").saw(Stunned)


def test_a_shield_can_be_shot_from_behind_or_after_a_shove():
    assert play("PS......", "wait right+dash fire").enemies[0].health == 1
    assert play("PS......", "shove fire").enemies[0].health == 1


def frames_of_shots(script):
    scene, frames = Scene("EEEEEP.." + FAR_ENEMY), []
    scene.player.safe_until = 10**6
    for word in script.split():
        name, count = word.split("*")
        for _ in range(int(count)):
            shots = len(scene.saw(Fired))
            frames += [scene.mission.frame] * (len(scene.play(name).saw(Fired)) - shots)
    return [frame - frames[0] for frame in frames]


def test_the_gun_fires_four_shots_and_then_reloads():
    assert frames_of_shots("fire*250") == [0, 28, 56, 84, 214, 242]


def test_a_magazine_fills_again_while_the_player_holds_fire():
    assert frames_of_shots("fire*30 wait*128 fire*120") == [0, 28, 158, 186, 214, 242]
    assert frames_of_shots("fire*30 wait*120 fire*120") == [0, 28, 150, 178]
