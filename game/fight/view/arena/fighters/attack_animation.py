"""An attack's drawings, timed from its frame data: anticipation, snap, contact and follow-through."""

from functools import cache
from typing import NamedTuple

from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import ease_in_out, ease_out
from game.fight.rules.frame_data import Box, Move
from game.fight.rules.state import PIXEL

from .clips import STEP_HEIGHT, tween
from .costume import load_look
from .pose import PLANTED, Pose, blend
from .pose_library import Key, load_poses
from .skeleton import pose_unit
from .strike_alignment import aim

SNAP = 0.55  # of the way from wind-up to contact, on the last frame of the start-up
CONTACT_HELD = 0.2  # of the recovery
FOLLOW_THROUGH = 0.35  # of the recovery
LONG_RECOVERY = 12  # frames; from this long, each drawing of it is held for three frames and not two
FASTEST_STEP = 400  # a move that advances faster than this leaps or runs, and does not plant its feet
RESTING = {"crouch": "crouch", "air": "air"}


class Cel(NamedTuple):
    """One frame's drawing. `strike` is set on the active frames."""

    pose: Pose
    strike: Key | None = None


def attack_cels(art: Art, fighter: str, move: Move) -> tuple[Cel, ...]:
    frames = move.startup, move.active, move.recovery
    return _cels(art, fighter, move.key, frames, move.box, move.advance, bool(move.leap))


@baked
def _cels(
    art: Art, fighter: str, key: str, frames: tuple[int, int, int], box: Box, advance: int, leaps: bool
) -> tuple[Cel, ...]:
    library, build = load_poses(art, fighter), load_look(art, fighter).build
    startup, active, recovery = frames
    posture, attack = RESTING.get(key.partition("_")[0], "stance"), library.moves[key]
    rest, wind = library.named(posture), library.pose(attack.wind, posture)
    strikes = attack.hit if isinstance(attack.hit, tuple) else (attack.hit,)
    speed = advance / PIXEL / pose_unit(build)
    pace = speed if advance <= FASTEST_STEP and not leaps else 0  # of a step that keeps a foot planted

    @cache
    def contact(strike: Key, travelled: float) -> Cel:
        pose = library.pose(strike, posture)
        lead = pose.lead_foot._replace(x=pose.lead_foot.x - travelled)
        rear = pose.rear_foot._replace(x=pose.rear_foot.x - travelled - pace * (startup + 1))
        return Cel(aim(pose._replace(lead_foot=lead, rear_foot=rear), strike.limb, box, build), strike)

    during = [contact(strikes[frame * len(strikes) // active], pace * frame) for frame in range(active)]
    # A super freezes on its first frame, which therefore shows the whole wind-up.
    before = tween(wind if key == "super" else rest, wind, startup - 1, ease_out)
    before.append(blend(wind, during[0].pose, SNAP))
    if pace:
        before = [_stepping(pose, rest.rear_foot.x - pace * frame) for frame, pose in enumerate(before, 1)]
    elif speed:
        before = [_pushing_off(pose, speed * frame) for frame, pose in enumerate(before, 1)]
    # The rules carry the body forward for one frame after the last active one.
    last = contact(strikes[-1], pace * active).pose
    follow = library.pose(attack.follow, posture) if attack.follow else _relaxed(last, rest)
    if pace:  # the feet stay where the step left them, and come home last
        follow = follow._replace(lead_foot=last.lead_foot, rear_foot=last.rear_foot)
    after = _recovery(last, follow, library.named("falling") if leaps else rest, recovery)
    return (*map(Cel, before), *during, *map(Cel, after))


def _recovery(contact: Pose, follow: Pose, rest: Pose, frames: int) -> list[Pose]:
    held, through = round(frames * CONTACT_HELD), round(frames * FOLLOW_THROUGH)
    hold = 2 if frames < LONG_RECOVERY else 3
    return [
        *[contact] * held,
        *tween(contact, follow, through, ease_out, hold),
        *tween(follow, rest, frames - held - through, ease_in_out, hold),
    ]


def _relaxed(contact: Pose, rest: Pose) -> Pose:
    return blend(contact, rest, 0.3)._replace(lead_foot=contact.lead_foot, rear_foot=contact.rear_foot)


def _stepping(pose: Pose, rear_x: float) -> Pose:
    """While the body advances, the rear foot stays where it was on the floor and the lead foot steps."""
    return pose._replace(
        lead_foot=pose.lead_foot._replace(y=max(pose.lead_foot.y, STEP_HEIGHT)),
        rear_foot=pose.rear_foot._replace(x=rear_x, y=0),
    )


def _pushing_off(pose: Pose, travelled: float) -> Pose:
    """Before a leap or a run, the body moves on and leaves behind any foot that is still on the floor."""
    lead, rear = (
        foot._replace(x=foot.x - travelled) if foot.y < PLANTED else foot
        for foot in (pose.lead_foot, pose.rear_foot)
    )
    return pose._replace(lead_foot=lead, rear_foot=rear)
