"""What a bot is told, and how late."""

import pytest

from ai.fighter import Action, Stance
from ai.fighter.actions import NORMALS
from game.fight.cpu.observation import BODY_WIDTH, reach_of_move
from game.fight.rules.events import Kind
from game.fight.rules.state import FULL_LIFE, LIFE_POINT, PIXEL
from tests.fight.cpu.seat import Seat
from tests.fight.rules.ring import KITS, Ring

A = Action


def test_the_first_observation_of_a_round(kit):
    seat = Seat(kit, [A.STAND], reaction_frames=None, gap=450)
    seat.foe.mana = 0
    seen = seat.run("wait").seen[0]
    assert (seen.frame, seen.distance, seen.fireball_distance, seen.in_reach) == (0, 4.5, None, set())
    assert (seen.me.life, seen.me.stance, seen.me.can_fireball) == (100, Stance.STANDING, True)
    assert (seen.foe.life, seen.foe.stance, seen.foe.can_fireball) == (100, Stance.STANDING, False)


def test_a_body_width_is_the_documented_100_pixels_and_a_middling_fighters():
    widths = [kit.width * PIXEL for kit in KITS]
    assert min(widths) < BODY_WIDTH == 100 * PIXEL < max(widths)


@pytest.mark.parametrize(
    ("script", "stance"),
    [
        ("forward*5", Stance.STANDING),
        ("back*5", Stance.STANDING),
        ("forward wait forward wait*3", Stance.STANDING),
        ("down*5", Stance.CROUCHING),
        ("up wait*10", Stance.JUMPING),
        ("block*5", Stance.BLOCKING),
        ("down+block*5", Stance.BLOCKING),
        ("fireball wait*5", Stance.ATTACKING),
        ("down+strong_kick wait*5", Stance.CROUCH_ATTACKING),
        ("up wait*5 strong_kick wait*5", Stance.JUMP_ATTACKING),
    ],
)
def test_stances(kit, script, stance):
    assert Seat(kit, [A.STAND], gap=800).run(script).seen[-1].foe.stance is stance


@pytest.mark.parametrize(
    ("action", "theirs", "stance"),
    [
        (A.STRONG_PUNCH, "back", Stance.BLOCKING),
        (A.STRONG_PUNCH, "wait", Stance.STUNNED),
        (A.THROW, "wait", Stance.THROWN),
        (A.THROW, "wait", Stance.KNOCKED_DOWN),
    ],
)
def test_stances_that_a_blow_causes(kit, action, theirs, stance):
    def stances(late):
        seat = Seat(kit, [action, A.STAND], late, cornered=True).run(f"{theirs}*100")
        return {seen.foe.stance for seen in seat.seen}

    assert stance in stances(40)


@pytest.mark.parametrize("key", ["stand_strong_kick", "special"])
def test_attacking_runs_from_start_up_to_the_end_of_recovery(kit, key):
    script = key.removeprefix("stand_")
    frames = 1 + (ring := Ring(kit, gap=900).play(script)).until_free(ring.me)
    seat = Seat(kit, [A.STAND], gap=900).run(f"{script} wait*100")
    attacking = [
        seen.frame for seen in seat.seen if seen.foe.stance in (Stance.ATTACKING, Stance.JUMP_ATTACKING)
    ]
    assert attacking == list(range(1, frames))


@pytest.mark.parametrize(("reaction_frames", "late"), [(None, 15), (0, 0), (1, 1), (40, 40)])
def test_the_foe_is_seen_late_and_oneself_at_once(kit, reaction_frames, late):
    def first(script, noticed):
        seat = Seat(kit, [A.CROUCH], reaction_frames, gap=1000).run(f"wait*4 {script} wait*70")
        assert seat.seen[1].me.stance is Stance.CROUCHING
        return next(seen.frame for seen in seat.seen if noticed(seen))

    assert first("down", lambda seen: seen.foe.stance is Stance.CROUCHING) == 5 + late
    assert first("forward", lambda seen: seen.distance < 10) == 5 + late
    assert first("fireball", lambda seen: seen.fireball_distance) == 5 + kit.moves["fireball"].startup + late


def test_own_life_is_current_and_the_foes_is_late(kit):
    seat = Seat(kit, [A.FAST_PUNCH, A.STAND], reaction_frames=60).run("fast_punch wait*50")
    left = (FULL_LIFE - kit.moves["stand_fast_punch"].damage) / LIFE_POINT
    assert (seat.seen[-1].me.life, seat.seen[-1].foe.life) == (left, 100)


def test_the_distance_of_a_fireball_falls_at_its_speed_and_ends_with_it(kit):
    seat = Seat(kit, [A.STAND], gap=700).run("fireball wait*170")
    distances = [seen.fireball_distance for seen in seat.seen if seen.fireball_distance is not None]
    assert distances[0] - distances[10] == pytest.approx(10 * kit.moves["fireball"].shot_speed / BODY_WIDTH)
    assert distances[-1] < 1.5 and seat.seen[-1].fireball_distance is None


def test_ones_own_fireball_is_not_coming(kit):
    seat = Seat(kit, [A.FIREBALL, A.STAND], gap=1000).run(f"wait*{kit.moves['fireball'].frames + 2}")
    assert seat.seen[-1].me.fireball_out and not seat.seen[-1].me.can_fireball
    assert seat.seen[-1].fireball_distance is None


@pytest.mark.parametrize("foe_kit", KITS, ids=lambda kit: kit.key)
@pytest.mark.parametrize("stance", [A.STAND, A.CROUCH])
def test_in_reach_is_what_connects_to_the_pixel(kit, foe_kit, stance):
    for action in NORMALS:
        move = kit.moves[f"{stance.name.lower()}_{action.name.lower()}"]
        edge = round(reach_of_move(move, foe_kit) * BODY_WIDTH / PIXEL)
        for gap, theirs in ((None, "down"), (edge - 1, "wait"), (edge - 1, "down"), (edge + 1, "wait")):
            seat = Seat(kit, [stance, action, A.STAND], foe_kit=foe_kit, gap=gap).run(f"{theirs}*22")
            assert (action in seat.seen[1].in_reach) == bool(seat.events(Kind.HIT)) == (gap != edge + 1)


@pytest.mark.parametrize("key", ["throw", "special", "super"])
def test_the_other_moves_reach_as_far_as_the_bot_is_told(kit, key):
    action = A[key.upper()]
    reach = Seat(kit, [A.STAND]).run("wait").seen[0].reach.standing[action]
    seat = Seat(kit, [action, A.STAND], gap=round(reach * BODY_WIDTH / PIXEL) - 1)
    assert seat.run("wait*150").events(Kind.HIT)
