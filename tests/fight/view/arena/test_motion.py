from itertools import combinations, pairwise

import pygame
import pytest

from game.fight.roster import roster
from game.fight.rules.state import PIXEL, new_fight
from game.fight.rules.step import step
from game.fight.script import parse
from game.fight.view.arena.animator import Animator
from game.fight.view.arena.attacks import attack_cels
from game.fight.view.arena.clips import clip_pose, clip_poses
from game.fight.view.arena.look import load_look
from game.fight.view.arena.painter import Lighting, Painter
from game.fight.view.arena.posebook import load_book
from game.fight.view.arena.skeleton import SIDES, solve

each_fighter = pytest.mark.parametrize("fighter", roster())


def every_pose(fighter):
    for key, move in roster()[fighter].moves.items():
        yield from ((key, cel.pose) for cel in set(attack_cels(fighter, move)))
    for name in load_book(fighter).clips:
        yield from ((name, pose) for pose in set(clip_poses(fighter, name)))


def footprints(fighter, script):
    """Where the balls of the two feet are in the ring, frame by frame."""
    fight, animator = new_fight(roster()[fighter], roster()[fighter], gap=500 * PIXEL), Animator(fighter)
    for buttons in parse(script):
        step(fight, (buttons, 0))
        bones = solve(animator.step(fight.p1, fight).pose, load_look(fighter).build)
        yield [bones[f"{side}_toe"].origin + fight.p1.x / PIXEL for side in SIDES]


@each_fighter
@pytest.mark.parametrize("script", ["forward*45", "back*50", "wait*90", "strong_punch wait*40"])
def test_a_foot_on_the_floor_does_not_slide(fighter, script):
    planted = 0
    for before, after in pairwise(footprints(fighter, script)):
        for was, now in zip(before, after, strict=True):
            if max(was.imag, now.imag) < 0.3:
                assert abs(now.real - was.real) < 0.5
                planted += 1
    assert planted >= len(parse(script)) / 2


@each_fighter
def test_knees_bend_forwards_and_no_joint_goes_through_the_floor(fighter):
    for name, pose in every_pose(fighter):
        bones = solve(pose, load_look(fighter).build)
        for side in SIDES:
            assert (bones[f"{side}_shin"].x / bones[f"{side}_thigh"].x).imag < 1e-3, name
        if not name.startswith(("air", "held")):
            assert min(bone.origin.imag for bone in bones.values()) > -1, name


@each_fighter
def test_a_fighter_is_drawn_about_as_tall_as_its_hurt_box(canvas, fighter):
    kit, painter = roster()[fighter], Painter(fighter, 0, 1.0, Lighting())
    for clip, height in (("idle", kit.height), ("crouch", kit.crouch_height)):
        crown = painter.paint(clip_pose(fighter, clip, 0)).bones["head"].place(36j)
        assert crown.imag == pytest.approx(height, rel=0.13), clip


def test_fighters_can_be_told_apart_by_silhouette(canvas):
    def shape(fighter):
        sprite = Painter(fighter, 0, 1.0, Lighting()).paint(clip_pose(fighter, "idle", 0))
        mask = pygame.Mask((400, 400))
        mask.draw(pygame.mask.from_surface(sprite.image), (200 - sprite.origin[0], 390 - sprite.origin[1]))
        return mask

    for one, other in combinations(map(shape, roster()), 2):
        shared = one.overlap_area(other, (0, 0))
        assert shared / (one.count() + other.count() - shared) < 0.62


def test_a_press_changes_the_drawing_in_the_next_frame():
    for button in ("fast_punch", "strong_kick", "down", "up", "block", "fireball"):
        fight, animator = new_fight(roster()["sola"], roster()["sola"]), Animator("sola")
        step(fight, (0, 0))
        before = animator.step(fight.p1, fight).pose
        step(fight, (parse(button)[0], 0))
        assert animator.step(fight.p1, fight).pose != before, button
