"""A pose of the body, and blending between two poses."""

import math
from typing import NamedTuple

PLANTED = 0.5  # a foot lower than this stands on the floor
STEP_LIFT = 0.22  # how high a foot is lifted, for each unit that it travels between two places on the floor
HIGHEST_STEP = 9.0
HANDOVER = 0.55  # when both feet must step, the lead one takes this share of the time, and the rear the rest


class Arm(NamedTuple):
    """Directions in degrees (0 forward, 90 up); the wrist's is relative to the forearm."""

    upper: float
    fore: float
    wrist: float = 0.0
    stretch: float = 1.0

    @property
    def elbow(self) -> float:
        """Degrees that the forearm is turned anticlockwise from the upper arm."""
        return math.remainder(self.fore - self.upper, 360)


class Foot(NamedTuple):
    """Where the ball of the foot is, and the slope of the sole in degrees (negative lifts the heel)."""

    x: float
    y: float = 0.0
    slope: float = 0.0
    stretch: float = 1.0


class Hip(NamedTuple):
    x: float
    y: float
    spin: float = 0.0


class Spine(NamedTuple):
    """Degrees forward from upright; `twist` runs from 0 (chest open) to 1 (rear shoulder in front)."""

    pelvis: float
    chest: float
    head: float
    twist: float = 0.0


class Pose(NamedTuple):
    """A figure that faces +x. Lengths are hundredths of its leg, so that any build can take any pose."""

    hip: Hip
    spine: Spine
    lead_arm: Arm
    rear_arm: Arm
    lead_foot: Foot
    rear_foot: Foot
    face: str = "calm"
    hands: tuple[str, str] = ("fist", "fist")
    turned: bool = False  # drawn facing the other way, in a spin

    def facing(self, facing: int) -> int:
        """The way that it is drawn, for a fighter who faces that way."""
        return -facing if self.turned else facing


def blend(start: Pose, end: Pose, t: float) -> Pose:
    """The pose `t` of the way from `start` to `end`. Feet step, one at a time, and do not slide."""
    nearer = start if t < 0.4 else end
    in_turn = _steps(start.lead_foot, end.lead_foot) and _steps(start.rear_foot, end.rear_foot)
    return Pose(
        Hip(*_mix(start.hip, end.hip, t)),
        Spine(*_mix(start.spine, end.spine, t)),
        _swing(start.lead_arm, end.lead_arm, t),
        _swing(start.rear_arm, end.rear_arm, t),
        _step(start.lead_foot, end.lead_foot, t / HANDOVER if in_turn else t),
        _step(start.rear_foot, end.rear_foot, (t - HANDOVER) / (1 - HANDOVER) if in_turn else t),
        nearer.face,
        nearer.hands,
        nearer.turned,
    )


def _mix(start: tuple[float, ...], end: tuple[float, ...], t: float) -> list[float]:
    return [a + (b - a) * t for a, b in zip(start, end, strict=True)]


def _swing(start: Arm, end: Arm, t: float) -> Arm:
    """The shoulder turns the short way round, and the elbow never folds through the upper arm."""
    upper = start.upper + math.remainder(end.upper - start.upper, 360) * t
    elbow, wrist, stretch = _mix((start.elbow, *start[2:]), (end.elbow, *end[2:]), t)
    return Arm(upper, upper + elbow, wrist, stretch)


def _steps(start: Foot, end: Foot) -> bool:
    return max(start.y, end.y) < PLANTED and start.x != end.x


def _step(start: Foot, end: Foot, t: float) -> Foot:
    t = min(max(t, 0.0), 1.0)
    x, y, slope, stretch = _mix(start, end, t)
    if _steps(start, end):
        y += min(abs(end.x - start.x) * STEP_LIFT, HIGHEST_STEP) * math.sin(math.pi * t)
    return Foot(x, y, slope, stretch)
