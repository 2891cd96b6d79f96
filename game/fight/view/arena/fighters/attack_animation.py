"""An attack's drawings, timed from its frame data: anticipation, snap, contact and follow-through."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import clamp, ease_in_out, ease_out
from game.fight.rules.frame_data import Box, Move
from game.fight.rules.state import PIXEL

from .clips import STEP_HEIGHT, tween
from .costume import load_look
from .pose import PLANTED, Pose, blend
from .pose_library import Key, load_poses
from .skeleton import pose_unit
from .strike_alignment import aim

# The last frames of a start-up: how far the trunk, and then the limbs, are from wind-up to contact.
UNCOILING = ((0.3, 0.06), (0.62, 0.25), (0.9, 0.6))
FRAMES_TO_UNCOIL = 3  # of start-up, for each of those drawings
CONTACT_HELD = 0.2  # of the recovery
FOLLOW_THROUGH = 0.35  # of the recovery
LONG_RECOVERY = 12  # frames; from this long, each drawing of it is held for three frames and not two
FASTEST_STEP = 400  # a move that advances faster than this leaps or runs, and does not plant its feet
RESTING = {"crouch": "crouch", "air": "air"}


class Cel(NamedTuple):
    """One frame's drawing. `strike` is set on the active frames."""

    pose: Pose
    strike: Key | None = None


def attack_cels(art: Art, fighter: str, move: Move, short: int = 0) -> tuple[Cel, ...]:
    """The limb stops `short` pixels before the end of its box, where there is a body in its way."""
    frames = move.startup, move.active, move.recovery
    box = replace(move.box, far=move.box.far - short)
    return _cels(art, fighter, move.key, frames, box, move.advance, bool(move.leap))


@baked
def _cels(
    art: Art, fighter: str, key: str, frames: tuple[int, int, int], box: Box, advance: int, leaps: bool
) -> tuple[Cel, ...]:
    library, build = load_poses(art, fighter), load_look(art, fighter).build
    startup, active, recovery = frames
    posture, attack = RESTING.get(key.partition("_")[0], "stance"), library.moves[key]
    rest, wind = library.named(posture), library.pose(attack.wind, posture)
    strikes = _listed(attack.hit)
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
    uncoiling = UNCOILING[-max(1, startup // FRAMES_TO_UNCOIL) :]
    before = tween(wind if key == "super" else rest, wind, startup - len(uncoiling), ease_out)
    before += [_led_by_trunk(wind, during[0].pose, *shares) for shares in uncoiling]
    if pace:
        before = [_stepping(pose, rest.rear_foot.x - pace * frame) for frame, pose in enumerate(before, 1)]
    elif speed:
        before = [_pushing_off(pose, speed * frame) for frame, pose in enumerate(before, 1)]
    # The rules carry the body forward for one frame after the last active one.
    last = contact(strikes[-1], pace * active).pose
    follow = [library.pose(key, posture) for key in _listed(attack.follow)] or [_relaxed(last, rest)]
    if pace:  # the feet stay where the step left them, and come home last
        follow = [pose._replace(lead_foot=last.lead_foot, rear_foot=last.rear_foot) for pose in follow]
    after = _recovery(last, follow, library.named("falling") if leaps else rest, recovery)
    return (*map(Cel, before), *during, *map(Cel, after))


def _listed(keys: Key | tuple[Key, ...] | None) -> tuple[Key, ...]:
    return keys if isinstance(keys, tuple) else (keys,) if keys else ()


def _led_by_trunk(start: Pose, end: Pose, trunk: float, limbs: float) -> Pose:
    """A blow starts in the hips and shoulders, and the limb is whipped after them."""
    return blend(start, end, limbs)._replace(spine=blend(start, end, trunk).spine)


def _recovery(contact: Pose, follow: list[Pose], rest: Pose, frames: int) -> list[Pose]:
    poses = [contact] * round(frames * CONTACT_HELD)
    through = round(frames * FOLLOW_THROUGH / len(follow) ** 0.5)
    hold = 2 if frames < LONG_RECOVERY or len(follow) > 1 else 3
    for start, end in pairwise([contact, *follow]):
        poses += tween(start, end, through, ease_out if end is follow[-1] else clamp, hold)
    return (poses + tween(follow[-1], rest, max(0, frames - len(poses)), ease_in_out, hold))[:frames]


def _relaxed(contact: Pose, rest: Pose) -> Pose:
    """The limb is on its way home, while the shoulders have turned a little further."""
    eased = blend(contact, rest, 0.3)
    twist = contact.spine.twist + 0.1 * (contact.spine.twist - rest.spine.twist)
    spine = eased.spine._replace(twist=twist)
    return eased._replace(spine=spine, lead_foot=contact.lead_foot, rear_foot=contact.rear_foot)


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
