"""Where a pose puts each bone of a given build. Pixels, y up, from the floor under the fighter."""

import math
from functools import lru_cache
from typing import NamedTuple

from game.fight.view.arena.shape_parser import heading, unit

from .costume import Build
from .pose import PLANTED, Arm, Foot, Pose

BALL = complex(20, -12)  # the ball of a foot of common size, from its ankle
KNUCKLES = 15.0  # the middle of the knuckles of a hand of common size, from its wrist
BROW = complex(10, 24)  # the forehead of a head of common size, from the top of its neck
TOES = 12.0  # their length on a foot of common size
KNEE_PX = 14.0  # the height of a knee that rests on the floor
ARM_PX = 9.0  # the same for an elbow, a wrist or a fist
SIDES = ("lead", "rear")


class Bone(NamedTuple):
    """A frame in which shapes are drawn. A limb hangs from its origin along -y."""

    origin: complex
    x: complex
    y: complex

    def place(self, point: complex) -> complex:
        return self.origin + self.x * point.real + self.y * point.imag


Skeleton = dict[str, Bone]
Disc = tuple[complex, float]  # a centre and a radius


def pose_unit(build: Build) -> float:
    """Pixels in one unit of a pose."""
    return (build.thigh + build.shin - BALL.imag * build.foot) / 100


@lru_cache(maxsize=256)
def solve(pose: Pose, build: Build) -> Skeleton:
    """Place every bone. The result is shared."""
    twist = pose.spine.twist
    feet = (pose.lead_foot, pose.rear_foot)
    pelvis_way = heading(-pose.spine.pelvis)
    sockets = [pelvis_way * build.hips * side * (1 - 1.5 * twist) for side in (1, -1)]
    hip = _within_reach(complex(pose.hip.x, pose.hip.y) * pose_unit(build), sockets, feet, build)
    pelvis = _upright(hip, pelvis_way)
    chest = _upright(pelvis.place(1j * build.waist), heading(-pose.spine.chest))
    neck = chest.place(complex(2 + 2 * twist, build.neck - build.waist))
    bones = {"pelvis": pelvis, "chest": chest, "head": _upright(neck, heading(-pose.spine.head) * build.head)}
    for side, sign, arm in zip(SIDES, (1, -1), (pose.lead_arm, pose.rear_arm), strict=True):
        across = sign * build.shoulders * (1 - 1.7 * twist)
        bones |= _arm(side, chest.place(complex(across, build.shoulder - build.waist)), arm, build)
    for side, socket, foot in zip(SIDES, sockets, feet, strict=True):
        bones |= _leg(side, hip + socket, foot, build)
    if pose.hip.spin:
        turn, centre = heading(-pose.hip.spin), chest.origin
        return {
            name: Bone(centre + (bone.origin - centre) * turn, bone.x * turn, bone.y * turn)
            for name, bone in bones.items()
        }
    return bones


def tip(bones: Skeleton, limb: str) -> complex:
    """The point that strikes, for a limb such as "lead_hand", "rear_foot", "rear_shin" (a knee) or "head"."""
    ends = {"hand": -1j * KNUCKLES, "foot": BALL * 0.8, "head": BROW}
    return bones[limb].place(ends.get(limb.rpartition("_")[2], 0j))


def discs(bones: Skeleton, build: Build) -> list[Disc]:
    """The hips, chest and head."""
    return [
        (bones["pelvis"].place(8j), 0.5 * build.chest + 10),
        (bones["chest"].place(0.6j * (build.shoulder - build.waist)), build.chest),
        (bones["head"].place(2 + 14j), 22 * build.head),
    ]


def overlap(left: list[Disc], right: list[Disc]) -> float:
    """How far to the right the second discs must move to be clear of the first."""
    return max(
        (
            math.sqrt(squared) - (there - here).real
            for here, near in left
            for there, far in right
            if (squared := (near + far) ** 2 - (there - here).imag ** 2) > 0
        ),
        default=0.0,
    )


def middle_joint(root: complex, end: complex, first: float, second: float, bend: int) -> complex:
    """Two-bone IK: the knee or elbow, anticlockwise of the line from `root` to `end` if `bend` is 1."""
    span = min(max(abs(end - root), abs(first - second) + 1e-6), first + second)
    along = (first * first - second * second + span * span) / (2 * span)
    return root + unit(end - root) * complex(along, bend * math.sqrt(max(0.0, first * first - along * along)))


def ankle(foot: Foot, build: Build) -> complex:
    return complex(foot.x, foot.y) * pose_unit(build) - BALL * build.foot * heading(foot.slope)


def _within_reach(hip: complex, sockets: list[complex], feet: tuple[Foot, Foot], build: Build) -> complex:
    """Lower the hips until each planted foot can stay where it is."""
    for socket, foot in zip(sockets, feet, strict=True):
        if foot.y < PLANTED:
            leg, down = (build.thigh + build.shin) * foot.stretch, ankle(foot, build) - socket - hip
            if abs(down.real) < leg < abs(down):
                hip += 1j * (down.imag + math.sqrt(leg * leg - down.real * down.real))
    return hip


def _upright(origin: complex, way: complex) -> Bone:
    return Bone(origin, way, way * 1j)


def _hanging(origin: complex, way: complex, stretch: float) -> Bone:
    return Bone(origin, way * 1j, -way * stretch)


def _clear_of_floor(origin: complex, way: complex, length: float, gap: float = ARM_PX) -> complex:
    """`way`, raised if a bone that points along it would go through the floor."""
    rise = min(1.0, (gap - origin.imag) / length)
    return way if way.imag >= rise else complex(math.copysign(math.sqrt(1 - rise * rise), way.real), rise)


def _arm(side: str, shoulder: complex, arm: Arm, build: Build) -> Skeleton:
    upper = _clear_of_floor(shoulder, heading(arm.upper), build.upper * arm.stretch)
    elbow = shoulder + upper * build.upper * arm.stretch
    fore = _clear_of_floor(elbow, heading(arm.fore), build.fore * arm.stretch)
    wrist = elbow + fore * build.fore * arm.stretch
    hand = _clear_of_floor(wrist, heading(arm.fore + arm.wrist), KNUCKLES * build.hand, ARM_PX * build.hand)
    return {
        f"{side}_upper": _hanging(shoulder, upper, arm.stretch),
        f"{side}_fore": _hanging(elbow, fore, arm.stretch),
        f"{side}_hand": _hanging(wrist, hand * build.hand, 1.0),
    }


def _leg(side: str, socket: complex, foot: Foot, build: Build) -> Skeleton:
    goal, stretch = ankle(foot, build), foot.stretch
    knee = middle_joint(socket, goal, build.thigh * stretch, build.shin * stretch, bend=1)
    # A knee that would go through the floor turns towards the viewer instead, which shortens the leg.
    while knee.imag < KNEE_PX and stretch > max(0.6, abs(goal - socket) / (build.thigh + build.shin) + 0.02):
        stretch -= 0.02
        knee = middle_joint(socket, goal, build.thigh * stretch, build.shin * stretch, bend=1)
    down = unit(goal - knee)
    sole = _upright(knee + down * build.shin * stretch, heading(foot.slope) * build.foot)
    toes = _clear_of_floor(sole.place(BALL), heading(foot.slope), TOES * build.foot, gap=0) * build.foot
    return {
        f"{side}_thigh": _hanging(socket, unit(knee - socket), stretch),
        f"{side}_shin": _hanging(knee, down, stretch),
        f"{side}_foot": sole,
        f"{side}_toe": _upright(sole.place(BALL), toes),
    }
