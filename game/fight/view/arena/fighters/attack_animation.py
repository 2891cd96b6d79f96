"""An attack's drawings, timed from its frame data: anticipation, snap, contact and follow-through."""

from functools import cache
from itertools import pairwise
from math import copysign
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import clamp, ease_in_out, ease_out
from game.fight.rules.frame_data import Box, Move
from game.fight.rules.state import PIXEL

from .clips import STEP_HEIGHT, tween
from .costume import load_look
from .pose import PLANTED, Pose, blend
from .pose_library import Key, listed, load_poses, resting_pose
from .skeleton import pose_unit
from .stand_ins import drawn_as
from .strike_alignment import aim

# The last frames of a start-up: how far the trunk, and then the limbs, are from wind-up to contact.
UNCOILING = ((0.3, 0.06), (0.62, 0.25), (0.9, 0.6))
FRAMES_TO_UNCOIL = 3  # of start-up, for each of those drawings
CONTACT_HELD = 0.2  # of the recovery
LONG_CONTACT = 7  # active frames; one that has been seen for this long is not held
FOLLOW_THROUGH = 0.35  # of the recovery
LONG_RECOVERY = 12  # frames; from this long, each drawing of it is held for three frames and not two
FASTEST_STEP = 400  # a move that advances faster than this leaps or runs, and does not plant its feet
PUSH_OFF = 18  # units of a pose that it travels before its feet leave the floor
WOUND_UP = (
    "super",
    "charged_fireball",
)  # these start at the top of their wind-up, after a freeze or a charge
TRAP_PX = 90  # a trap leaves the hand within this much of the near end of its box


class Cel(NamedTuple):
    """One frame's drawing. `strike` is set on the active frames."""

    pose: Pose
    strike: Key | None = None


def attack_cels(art: Art, fighter: str, move: Move, short: int = 0) -> tuple[Cel, ...]:
    """The limb stops `short` pixels before the end of its box, where there is a body in its way."""
    far = min(move.box.far, move.box.near + TRAP_PX) if move.trap_frames else move.box.far - short
    box = None if move.disjointed else replace(move.box, far=far)
    frames, keys = (move.startup, move.active, move.recovery), (move.key, drawn_as(art, fighter, move))
    return _cels(art, fighter, keys, frames, box, move.advance, move.lands)


@baked
def _cels(
    art: Art,
    fighter: str,
    keys: tuple[str, str],
    frames: tuple[int, int, int],
    box: Box | None,
    advance: int,
    lands: bool,
) -> tuple[Cel, ...]:
    library, build = load_poses(art, fighter), load_look(art, fighter).build
    (key, drawn), (startup, active, recovery) = keys, frames
    posture, attack = resting_pose(drawn), library.moves[drawn]
    rest, strikes = library.named(resting_pose(key)), listed(attack.hit)
    winds, hits, follow = (
        [library.pose(one, posture) for one in listed(part)] for part in (attack.wind, strikes, attack.follow)
    )
    speed = advance / PIXEL / pose_unit(build)
    # A slow advance is a step, which leaves one foot where it was.
    pivot = _pivot([*winds, *hits]) if 0 < abs(advance) <= FASTEST_STEP and not lands else None

    @cache
    def contact(hit: int, frame: int) -> Cel:
        pose = _stepped(hits[hit], pivot, speed * frame, speed * (startup + 1), rest) if pivot else hits[hit]
        return Cel(aim(pose, strikes[hit].limb, box, build) if box else pose, strikes[hit])

    during = [contact(frame * len(hits) // active, frame if pivot else 0) for frame in range(active)]
    uncoiling = UNCOILING[-max(1, startup // FRAMES_TO_UNCOIL) :]
    before = _through([winds[0] if key in WOUND_UP else rest, *winds], startup - len(uncoiling))
    before += [_led_by_trunk(winds[-1], during[0].pose, *shares) for shares in uncoiling]
    if pivot:
        before = [_stepping(pose, pivot, speed * frame, rest) for frame, pose in enumerate(before, 1)]
    elif speed:
        before = [_pushing_off(pose, speed * frame) for frame, pose in enumerate(before, 1)]
    # The rules carry the body forward for one frame after the last active one.
    last = contact(len(hits) - 1, active if pivot else 0).pose
    follow = follow or [_relaxed(last, rest)]
    if pivot:  # the feet stay where the step left them, and come home last
        follow = [pose._replace(lead_foot=last.lead_foot) for pose in follow]
        follow = [pose._replace(rear_foot=last.rear_foot) if pivot == "rear" else pose for pose in follow]
    after = _recovery(
        last, follow, library.named("falling") if lands else rest, recovery, active < LONG_CONTACT
    )
    return (*map(Cel, before), *during, *map(Cel, after))


def _through(poses: list[Pose], frames: int) -> list[Pose]:
    """From the first pose through the others, slowing only into the last, and not if it is a tumble."""
    drawings: list[Pose] = []
    for leg, (start, end) in enumerate(pairwise(poses), 1):
        ease = ease_out if leg == len(poses) - 1 and start.hip.spin == end.hip.spin else clamp
        drawings += tween(start, end, frames * leg // (len(poses) - 1) - len(drawings), ease)
    return drawings


def _led_by_trunk(start: Pose, end: Pose, trunk: float, limbs: float) -> Pose:
    """A blow starts in the hips and shoulders, and the limb is whipped after them."""
    return blend(start, end, limbs)._replace(spine=blend(start, end, trunk).spine)


def _recovery(contact: Pose, follow: list[Pose], rest: Pose, frames: int, lingers: bool) -> list[Pose]:
    tumbles = follow[-1].hip.spin != contact.hip.spin
    poses = [contact] * (round(frames * CONTACT_HELD) if lingers and not tumbles else 0)
    poses += _through([contact, *follow], round(frames * min(FOLLOW_THROUGH * len(follow) ** 0.6, 0.8)))
    upright = rest._replace(hip=rest.hip._replace(spin=360 * round(follow[-1].hip.spin / 360)))
    hold = 2 if frames < LONG_RECOVERY else 3
    return (poses + tween(follow[-1], upright, max(0, frames - len(poses)), ease_in_out, hold))[:frames]


def _relaxed(contact: Pose, rest: Pose) -> Pose:
    """The limb is on its way home, while the shoulders have turned a little further."""
    eased = blend(contact, rest, 0.3)
    twist = contact.spine.twist + 0.1 * (contact.spine.twist - rest.spine.twist)
    spine = eased.spine._replace(twist=twist)
    return eased._replace(spine=spine, lead_foot=contact.lead_foot, rear_foot=contact.rear_foot)


def _pivot(poses: list[Pose]) -> str | None:
    """The foot that is on the floor throughout, if one is."""
    if all(pose.rear_foot.y < PLANTED for pose in poses):
        return "rear"
    return "lead" if all(pose.lead_foot.y < PLANTED for pose in poses) else None


def _stepping(pose: Pose, pivot: str, travelled: float, rest: Pose) -> Pose:
    """While the body advances, the pivot stays where it was on the floor, and the other foot is off it."""
    lead, rear = pose.lead_foot, pose.rear_foot
    if pivot == "lead":
        return pose._replace(lead_foot=lead._replace(x=rest.lead_foot.x - travelled, y=0))
    lead = lead._replace(y=max(lead.y, STEP_HEIGHT))
    return pose._replace(lead_foot=lead, rear_foot=rear._replace(x=rest.rear_foot.x - travelled, y=0))


def _stepped(pose: Pose, pivot: str, since: float, step: float, rest: Pose) -> Pose:
    """The same in the active frames, by when a lead foot that stepped has come down."""
    moved = _stepping(pose, pivot, step + since, rest)
    return (
        moved._replace(lead_foot=pose.lead_foot._replace(x=pose.lead_foot.x - since))
        if pivot == "rear"
        else moved
    )


def _pushing_off(pose: Pose, travelled: float) -> Pose:
    """Before a leap or a run, the body moves on and leaves behind any foot that is still on the floor.

    After a stride the feet come away, or the body would sink into the splits.
    """
    behind, lift = (
        (travelled, 0.0) if abs(travelled) < PUSH_OFF else (copysign(PUSH_OFF, travelled), STEP_HEIGHT)
    )
    lead, rear = (
        foot._replace(x=foot.x - behind, y=foot.y + lift) if foot.y < PLANTED else foot
        for foot in (pose.lead_foot, pose.rear_foot)
    )
    return pose._replace(lead_foot=lead, rear_foot=rear)
