import msgspec
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.fight.rules.frame_data import MOVE_KEYS, Box
from game.fight.rules.hitboxes import hit_box
from game.fight.rules.state import PIXEL, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse
from game.fight.view.arena.fighters.animator import Animator
from game.fight.view.arena.fighters.attack_animation import attack_cels
from game.fight.view.arena.fighters.costume import load_look
from game.fight.view.arena.fighters.skeleton import solve, tip
from game.fight.view.arena.fighters.sprite_painter import Lighting, SpritePainter
from tests.fight.shipped import ART, ROSTER, RULES

ATTACKS = [(fighter, key) for fighter in ROSTER for key in MOVE_KEYS]
STRIKES = [(fighter, key) for fighter, key in ATTACKS if not ROSTER[fighter].moves[key].shot_speed]


def script_for(key):
    posture, _, button = key.partition("_")
    return {"stand": button, "crouch": f"down+{button}", "air": f"up*4 wait*6 {button}"}.get(posture, key)


def active_frames(fighter, key):
    """Play the move under the real rules, and yield the body and its drawing whenever it has a hit box."""
    fight = new_fight(ROSTER[fighter], ROSTER[fighter], RULES, gap=900 * PIXEL)
    fight.p1.mana = RULES.full_mana
    animator = Animator(ART, fighter)
    for buttons in parse(f"{script_for(key)} wait*90"):
        step(fight, (buttons, 0))
        cel = animator.step(fight.p1, fight)
        if hit_box(fight.p1):
            assert fight.p1.move.key == key
            yield fight.p1, cel


@pytest.mark.parametrize(("fighter", "key"), STRIKES)
def test_the_drawn_limb_is_inside_its_hit_box_on_every_active_frame(canvas, fighter, key):
    painter, frames, sprites = SpritePainter(ART, fighter, 0, 1.0, Lighting()), 0, {}
    for body, cel in active_frames(fighter, key):
        sprite = sprites[cel.pose] = sprites.get(cel.pose) or painter.paint(cel.pose)
        point = tip(sprite.bones, cel.strike.limb)
        left, right, bottom, top = hit_box(body)
        assert left < body.x + point.real * PIXEL < right
        assert bottom < body.y + point.imag * PIXEL < top
        pixel = pygame.Vector2(sprite.origin) + pygame.Vector2(point.real, -point.imag)
        assert sprite.image.get_at(pixel).a == 255, "the limb is really painted there"
        frames += 1
    assert frames == ROSTER[fighter].moves[key].active


@pytest.mark.parametrize(("fighter", "key"), [attack for attack in ATTACKS if attack not in STRIKES])
def test_a_projectile_leaves_from_the_hand_that_throws_it(fighter, key):
    move = ROSTER[fighter].moves[key]
    for cel in attack_cels(ART, fighter, move)[move.startup : move.startup + move.active]:
        point = tip(solve(cel.pose, load_look(ART, fighter).build), cel.strike.limb)
        assert move.box.near < point.real < move.box.far
        assert move.box.bottom < point.imag < move.box.top


@pytest.mark.parametrize(("fighter", "key"), ATTACKS)
def test_an_attack_has_a_drawing_for_each_frame_and_stretches_no_limb_out_of_shape(fighter, key):
    move = ROSTER[fighter].moves[key]
    cels = attack_cels(ART, fighter, move)
    assert len(cels) == move.frames
    assert [bool(cel.strike) for cel in cels] == [
        0 <= n - move.startup < move.active for n in range(len(cels))
    ]
    for pose, _ in cels:
        assert (
            max(limb.stretch for limb in (pose.lead_arm, pose.rear_arm, pose.lead_foot, pose.rear_foot))
            < 1.15
        )


@given(
    st.sampled_from(STRIKES), st.integers(-25, 30), st.integers(0, 30), st.tuples(*[st.integers(1, 25)] * 3)
)
def test_the_limb_follows_its_box_when_the_frame_data_is_retuned(attack, further, higher, frames):
    fighter, key = attack
    move = ROSTER[fighter].moves[key]
    box = Box(
        move.box.near + further, move.box.far + further, move.box.bottom + higher, move.box.top + higher
    )
    startup, active, recovery = frames
    retuned = msgspec.structs.replace(move, box=box, startup=startup, active=active, recovery=recovery)
    cels = attack_cels(ART, fighter, retuned)
    assert len(cels) == retuned.frames
    for cel in cels[startup : startup + active]:
        point = tip(solve(cel.pose, load_look(ART, fighter).build), cel.strike.limb)
        assert box.near < point.real < box.far
        assert box.bottom < point.imag < box.top


@pytest.mark.parametrize("key", MOVE_KEYS)
def test_no_two_fighters_share_an_attack_pose(key):
    contacts = {
        attack_cels(ART, kit.key, kit.moves[key])[kit.moves[key].startup].pose for kit in ROSTER.values()
    }
    assert len(contacts) == len(ROSTER)
