from itertools import product

import pytest

from game.fight.rules.events import Kind
from game.fight.rules.frame_data import HOLDS
from game.fight.rules.state import PIXEL, State, new_fight
from game.fight.rules.step import step
from game.fight.rules.throws import slam_frame
from game.fight.training.input_script import parse, script_for
from game.fight.view.arena.camera import EDGE_PX
from game.fight.view.arena.fighters.clips import clip_poses
from game.fight.view.arena.fighters.costume import load_look
from game.fight.view.arena.fighters.skeleton import discs, tip
from game.fight.view.arena.fighters.sprite_painter import Lighting, SpritePainter
from game.fight.view.arena.fighters.staging import Staging
from tests.fight.shipped import ART, ROSTER, RULES

GRABS = [(kit.key, key) for kit in ROSTER.values() for key, move in kit.moves.items() if move.guard in HOLDS]
SCALE = 0.2  # small pictures are quick to paint


def staged(first, second, script, gap, x=0):
    fight = new_fight(ROSTER[first], ROSTER[second], RULES, gap=gap * PIXEL)
    fight.p1.mana = RULES.full_mana
    for body in fight.fighters:
        body.x += x
    staging = Staging(ART, (first, second))
    for buttons in parse(script):
        events = step(fight, (buttons, 0))
        yield fight, events, staging.step(fight)


def holding(thrower, key, victim, gap, x):
    """Both figures, from the grab to the end of the slam's hit-stop."""
    slammed = False
    for fight, events, figures in staged(thrower, victim, f"{script_for(key)} wait*150", gap, x):
        slammed |= any(event.kind is Kind.HIT for event in events)
        if fight.p2.state is State.THROWN or slammed:
            yield figures
        if slammed and not fight.hitstop:
            return
    pytest.fail("the grab missed")


@pytest.mark.parametrize("victim", ROSTER)
@pytest.mark.parametrize(("thrower", "key"), GRABS)
def test_a_hand_holds_the_victim_until_the_release(canvas, thrower, key, victim):
    painter, sprites = SpritePainter(ART, victim, 0, SCALE, Lighting()), {}
    closest = (ROSTER[thrower].width + ROSTER[victim].width) // 2
    corner = RULES.wall - closest * PIXEL // 2
    furthest = ROSTER[thrower].moves[key].box.far + ROSTER[victim].width // 2 - 2
    for gap, x in ((furthest, 0), (closest, corner), (closest, -corner)):
        frames = list(holding(thrower, key, victim, gap, x))
        assert len(frames) > slam_frame(ROSTER[thrower].moves[key], RULES)
        for holder, held in frames:
            pose = held.cel.pose, held.facing
            image, (left, top), _ = sprites[pose] = sprites.get(pose) or painter.paint(*pose)
            hand = (holder.world(tip(holder.bones, "rear_hand")) - held.at) * SCALE
            assert (
                image.get_at((int(left + hand.real), int(top - hand.imag))).a > 245
            )  # shrinking bleeds a little
            assert max(holder.cel.pose.rear_arm.stretch, holder.cel.pose.lead_arm.stretch) < 1.15
            assert abs(held.world(held.bones["head"].origin).real) < EDGE_PX
        _, held = frames[-1]
        lowest = min(held.world(at).imag - radius for at, radius in discs(held.bones, painter.look.build))
        assert lowest == pytest.approx(0, abs=3), "it ends on the floor"


def test_toros_grabs_each_end_differently():
    endings = {clip_poses(ART, "toro", f"held_{key}")[-1] for key in ("special", "super")}
    assert len(endings) == 2


@pytest.mark.parametrize(("first", "second"), list(product(ROSTER, repeat=2)))
def test_a_blow_at_the_closest_range_leaves_the_two_trunks_apart(first, second):
    builds, hits = [load_look(ART, fighter).build for fighter in (first, second)], 0
    for button in ("strong_punch", "down+strong_punch", "strong_kick"):
        for fight, _, figures in staged(first, second, f"forward*12 {button} wait*20", 125):
            if fight.hitstop:
                hits += 1
                trunks = (
                    [(one.world(at), radius) for at, radius in discs(one.bones, build)]
                    for one, build in zip(figures, builds, strict=True)
                )
                assert min(abs(a - b) - r - s for (a, r), (b, s) in product(*trunks)) > -8, button
    assert hits > 20
