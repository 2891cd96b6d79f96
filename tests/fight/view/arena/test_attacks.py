import msgspec
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content import Content, Folder
from game.engine.audio import Audio
from game.engine.audio.definitions import load_sounds
from game.engine.graphics.art import Art
from game.fight.rules.events import Event, Kind
from game.fight.rules.frame_data import FOLLOW_UP_KEYS, MOVE_KEYS, SPECIAL_KEYS, Box, Guard
from game.fight.rules.hitboxes import hit_box
from game.fight.rules.state import PIXEL, State, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse, script_for
from game.fight.view.arena.fighters.animator import Animator
from game.fight.view.arena.fighters.attack_animation import attack_cels
from game.fight.view.arena.fighters.costume import load_look
from game.fight.view.arena.fighters.pose_library import listed, load_poses
from game.fight.view.arena.fighters.skeleton import solve, tip
from game.fight.view.arena.fighters.sprite_painter import Lighting, SpritePainter
from game.fight.view.arena.fighters.stand_ins import drawn_as
from game.fight.view.sounds import own_sound, sounds_of
from tests.fight.shipped import ART, CONTENT, ROSTER, RULES

ATTACKS = [(kit.key, key) for kit in ROSTER.values() for key in kit.moves]
SIGNATURE_KEYS = {
    *(f"{key}{stronger}" for key in SPECIAL_KEYS for stronger in ("", "_ex")),
    *("overhead", "crouch_strong_punch", "charged_fireball", "air_special", *FOLLOW_UP_KEYS),
}
AUDIO, SOUNDS = Audio(CONTENT), load_sounds(CONTENT).effects
SHOTS = [(fighter, key) for fighter, key in ATTACKS if ROSTER[fighter].moves[key].shot_speed]
STRIKES = [
    (kit.key, key)
    for kit in ROSTER.values()
    for key, move in kit.moves.items()
    if not (move.shot_speed or move.parry or move.disjointed)
]


def active_frames(fighter, key):
    """Play the move under the real rules, and yield the body and its drawing whenever it has a hit box."""
    fight = new_fight(ROSTER[fighter], ROSTER["sola"], RULES, gap=900 * PIXEL)
    fight.p1.mana = RULES.full_mana
    animator = Animator(ART, fighter)
    if key in FOLLOW_UP_KEYS:  # as if the move before it had just connected
        fight.p1.enter(State.ATTACK, 60)
        fight.p1.move = next(move for move in fight.p1.kit.moves.values() if key in move.follow_ups)
        fight.p1.connected = True
    for buttons in parse(f"{'up*4 wait*8' * key.startswith('air')} {script_for(key)} wait*90"):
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
    move = ROSTER[fighter].moves[key]
    assert frames == move.active or (move.dive and frames), "only landing cuts it short"


@pytest.mark.parametrize(("fighter", "key"), SHOTS)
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


@pytest.mark.parametrize("key", [*MOVE_KEYS, "overhead", "lunge", "parry", *SPECIAL_KEYS[1:]])
def test_no_two_fighters_share_an_attack_pose(key):
    contacts = {
        attack_cels(ART, kit.key, kit.moves[key])[kit.moves[key].startup].pose for kit in ROSTER.values()
    }
    assert len(contacts) == len(ROSTER)


def animation(fighter, move):
    """As it is written, since aiming it at another box would make a borrowed drawing look new."""
    library = load_poses(ART, fighter)
    drawings = [library.pose(key) for key in listed(library.moves[drawn_as(ART, fighter, move)].hit)]
    return {*drawings, *([library.clips[f"hold_{move.key}"]] if move.guard is Guard.GRAB else [])}


def effect(fighter, move):
    strikes = listed(load_poses(ART, fighter).moves[drawn_as(ART, fighter, move)].hit)
    names = frozenset(name for strike in strikes for name in strike.effects)
    return {(load_look(ART, fighter).shot, names, move.disjointed)} if names or move.disjointed else set()


def sound(fighter, move):
    event = Event(Kind.SHOT if move.shot_speed else Kind.SWING, 0, move=move)
    return {SOUNDS[name].layers for name in sounds_of(event, own_sound(AUDIO, fighter, move))}


@pytest.mark.parametrize("part", [animation, effect, sound])
def test_no_special_stronger_special_overhead_or_launcher_shares_a_part_with_another_move(part):
    parts = {(fighter, key): part(fighter, ROSTER[fighter].moves[key]) for fighter, key in ATTACKS}
    signatures = [(fighter, key) for fighter, key in ATTACKS if key in SIGNATURE_KEYS]
    assert len(signatures) >= 8 * len(ROSTER)
    for attack in signatures:
        assert parts[attack], attack
        assert [other for other in parts if parts[other] & parts[attack]] == [attack]


def test_a_stronger_special_with_no_art_or_sound_of_its_own_takes_the_plain_ones(tmp_path):
    (tmp_path / "poses").mkdir()
    (tmp_path / "poses/stranger.toml").write_text('[moves.special]\nwind = {}\nhit = { limb = "head" }')
    (tmp_path / "sounds").mkdir()
    (tmp_path / "sounds/stranger.toml").write_text("[stranger_special]\npeak = 0.3")
    content, moves = Content([Folder(tmp_path)]), ROSTER["toro"].moves
    assert drawn_as(Art(content), "stranger", moves["special_ex"]) == "special"
    assert own_sound(Audio(content), "stranger", moves["special_ex"]) == "stranger_special"
    assert not own_sound(Audio(content), "stranger", moves["down_special_ex"])


@pytest.mark.parametrize(("fighter", "key"), STRIKES + SHOTS)
def test_a_fighter_with_no_art_borrows_drawings_that_reach_its_boxes(fighter, key):
    move, build = ROSTER[fighter].moves[key], load_look(ART, "stranger").build
    pose, strike = attack_cels(ART, "stranger", move)[move.startup]
    point = tip(solve(pose, build), strike.limb)
    assert move.box.near < point.real < move.box.far
    assert move.box.bottom < point.imag < move.box.top
    assert max(limb.stretch for limb in (pose.lead_arm, pose.rear_arm, pose.lead_foot, pose.rear_foot)) < 1.15
