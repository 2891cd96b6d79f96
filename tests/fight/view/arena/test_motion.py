from itertools import combinations, pairwise

import pygame
import pytest

from game.fight.rules.frame_data import MOVE_KEYS
from game.fight.rules.hitboxes import hurt_boxes
from game.fight.rules.state import PIXEL, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse
from game.fight.view.arena.fighters.animator import EASE_FRAMES, Animator
from game.fight.view.arena.fighters.attack_animation import attack_cels
from game.fight.view.arena.fighters.clips import clip_pose, clip_poses
from game.fight.view.arena.fighters.costume import load_look
from game.fight.view.arena.fighters.pose_library import load_poses
from game.fight.view.arena.fighters.skeleton import SIDES, solve
from game.fight.view.arena.fighters.sprite_painter import Lighting, SpritePainter
from tests.fight.shipped import ART, ROSTER, RULES

HAND_PX = 38  # how far a hand, a horn or a hat may stand out of the hurt box
STRIDE_PX = 72  # and a foot

each_fighter = pytest.mark.parametrize("fighter", ROSTER)


def every_pose(fighter):
    for key, move in ROSTER[fighter].moves.items():
        yield from ((key, cel.pose) for cel in set(attack_cels(ART, fighter, move)))
    for name in load_poses(ART, fighter).clips:
        yield from ((name, pose) for pose in set(clip_poses(ART, fighter, name)))


def footprints(fighter, script):
    """Where the balls of the two feet are in the ring, frame by frame."""
    fight, animator = (
        new_fight(ROSTER[fighter], ROSTER[fighter], RULES, gap=500 * PIXEL),
        Animator(ART, fighter),
    )
    fight.p1.mana = RULES.full_mana
    for buttons in parse(script):
        step(fight, (buttons, 0))
        bones = solve(animator.step(fight.p1, fight).pose, load_look(ART, fighter).build)
        yield [bones[f"{side}_toe"].origin + complex(fight.p1.x, fight.p1.y) / PIXEL for side in SIDES]


@each_fighter
@pytest.mark.parametrize(
    "script",
    ["forward*45", "back*50", "wait*90", "strong_punch wait*40", "special wait*120", "super wait*45"],
)
def test_a_foot_on_the_floor_does_not_slide(fighter, script):
    planted = 0
    for before, after in pairwise(footprints(fighter, script)):
        for was, now in zip(before, after, strict=True):
            if max(was.imag, now.imag) < 0.3:
                assert abs(now.real - was.real) < 0.5
                planted += 1
    assert planted >= len(parse(script)) / 2


@each_fighter
@pytest.mark.parametrize("key", [key for key in MOVE_KEYS if key.startswith(("stand", "crouch", "throw"))])
def test_an_attack_on_the_ground_keeps_a_foot_on_it(fighter, key):
    for cel in attack_cels(ART, fighter, ROSTER[fighter].moves[key]):
        bones = solve(cel.pose, load_look(ART, fighter).build)
        assert min(bones[f"{side}_toe"].origin.imag for side in SIDES) < 1


@each_fighter
@pytest.mark.parametrize("held", ["wait", "forward", "back", "down", "block", "down+block"])
def test_a_fighter_at_ease_is_drawn_where_it_can_be_hit(canvas, fighter, held):
    """Otherwise a blow would pass through a hand and miss, or land on thin air."""
    fight, animator = (
        new_fight(ROSTER[fighter], ROSTER[fighter], RULES, gap=700 * PIXEL),
        Animator(ART, fighter),
    )
    poses = []
    for buttons in parse(f"{held}*85"):
        step(fight, (buttons, 0))
        poses.append(animator.step(fight.p1, fight).pose)
    ((_, front, _, top),) = hurt_boxes(fight.p1)
    half, height = (front - fight.p1.x) / PIXEL, top / PIXEL
    for sprite in map(SpritePainter(ART, fighter, 0, 1.0, Lighting()).paint, set(poses[EASE_FRAMES:])):
        x, y = sprite.origin
        whole = sprite.image.get_bounding_rect(128)
        upper = sprite.image.subsurface(0, 0, sprite.image.width, y - height * 0.45).get_bounding_rect(128)
        assert -12 < upper.right - x - half < HAND_PX
        assert x - upper.left - half < HAND_PX
        assert abs(y - whole.top - height) < HAND_PX
        assert max(whole.right - x, x - whole.left) - half < STRIDE_PX


def crossed_over(script):
    """The drawn facing and pose of one who is jumped over, from the frame in which the rules turn it."""
    fight, animator = (
        new_fight(ROSTER["sola"], ROSTER["chispa"], RULES, gap=110 * PIXEL),
        Animator(ART, "sola"),
    )
    jump = iter(parse("up+forward*4 wait*200", -1))
    while fight.p1.facing == 1:
        step(fight, (parse(script)[0], next(jump)))
        cel = animator.step(fight.p1, fight)
    yield animator.facing, cel.pose
    for buttons in parse(script)[1:]:
        step(fight, (buttons, 0))
        cel = animator.step(fight.p1, fight)
        yield animator.facing, cel.pose


@pytest.mark.parametrize(("held", "clip"), [("wait", "turn"), ("down", "turn_low"), ("block", "turn")])
def test_a_fighter_who_is_jumped_over_turns_round_over_a_few_frames(held, clip):
    facings, poses = zip(*crossed_over(f"{held}*12"), strict=True)
    turn = clip_poses(ART, "sola", clip)
    assert facings == (1,) * 3 + (-1,) * 9
    assert poses[: len(turn)] == turn
    assert poses[-1] not in turn


@pytest.mark.parametrize("press", ["fast_punch", "block", "up", "down"])
def test_a_press_cuts_a_turn_short(press):
    _, (facing, pose) = crossed_over(f"wait {press}")
    assert facing == -1
    assert pose not in clip_poses(ART, "sola", "turn")


@each_fighter
@pytest.mark.parametrize("clip", ["crouch", "win", "lose"])
def test_a_pose_that_is_held_breathes_in_a_few_drawings(fighter, clip):
    assert len({clip_pose(ART, fighter, clip, frame) for frame in range(200, 400)}) == 4


@each_fighter
def test_knees_bend_forwards_and_no_joint_goes_through_the_floor(fighter):
    for name, pose in every_pose(fighter):
        bones = solve(pose, load_look(ART, fighter).build)
        for side in SIDES:
            assert (bones[f"{side}_shin"].x / bones[f"{side}_thigh"].x).imag < 1e-3, name
        if not name.startswith(("air", "held")):
            assert min(bone.origin.imag for bone in bones.values()) > -1, name


@each_fighter
def test_a_fighter_is_drawn_about_as_tall_as_its_hurt_box(canvas, fighter):
    kit, painter = ROSTER[fighter], SpritePainter(ART, fighter, 0, 1.0, Lighting())
    for clip, height in (("idle", kit.height), ("crouch", kit.crouch_height)):
        crown = painter.paint(clip_pose(ART, fighter, clip, 0)).bones["head"].place(36j)
        assert crown.imag == pytest.approx(height, rel=0.13), clip


def test_fighters_can_be_told_apart_by_silhouette(canvas):
    def shape(fighter):
        sprite = SpritePainter(ART, fighter, 0, 1.0, Lighting()).paint(clip_pose(ART, fighter, "idle", 0))
        mask = pygame.Mask((400, 400))
        mask.draw(pygame.mask.from_surface(sprite.image), (200 - sprite.origin[0], 390 - sprite.origin[1]))
        return mask

    for one, other in combinations(map(shape, ROSTER), 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.62


def test_a_press_changes_the_drawing_in_the_next_frame():
    for button in ("fast_punch", "strong_kick", "down", "up", "block", "fireball"):
        fight, animator = new_fight(ROSTER["sola"], ROSTER["sola"], RULES), Animator(ART, "sola")
        step(fight, (0, 0))
        before = animator.step(fight.p1, fight).pose
        step(fight, (parse(button)[0], 0))
        assert animator.step(fight.p1, fight).pose != before, button
