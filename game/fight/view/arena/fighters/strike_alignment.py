"""Bends a drawn strike so that it lands in the hit box that the frame data gives it."""

import cmath
import math

from game.engine.graphics.easing import clamp
from game.fight.rules.frame_data import Box
from game.fight.view.arena.shape_parser import heading, unit

from .costume import Build
from .pose import PLANTED, Arm, Pose
from .skeleton import ankle, middle_joint, pose_unit, solve, tip

INSET_PX = 9.0  # the striking point stays this far inside the box
LEAN_PX = (-22, 20)  # how far the hips move back or forward to help
SHIFT_PX = 20  # how far a body in the air moves up or down to help
CARRY_PASSES = 6  # planted feet hold the hips down, so moving the body takes a few goes
LONGEST = 1.13  # and stretched to this
SHORTEST = 0.86  # a limb may be foreshortened to this before it bends further


def aim(pose: Pose, limb: str, box: Box, build: Build) -> Pose:
    """The hips move a little; then a hand or foot reaches by IK, or the body carries any other part."""
    drawn = tip(solve(pose, build), limb)
    side, _, end = limb.partition("_")
    goal = _goal(drawn, box, reaches=end in ("hand", "foot"))
    clearance = min(pose.lead_foot.y, pose.rear_foot.y) * pose_unit(build)
    airborne, miss = clearance >= PLANTED, goal - drawn
    lean = complex(
        clamp(miss.real, *LEAN_PX), clamp(miss.imag, -min(clearance, SHIFT_PX), SHIFT_PX) * airborne
    )
    pose = moved(pose, lean / pose_unit(build), feet_by=lean * airborne / pose_unit(build))
    if end in ("hand", "foot"):
        extend, root = (reach, "upper") if end == "hand" else (_kick, "thigh")
        length = build.upper + build.fore if end == "hand" else build.thigh + build.shin
        aimed = extend(pose, side, goal, build)
        for _ in range(CARRY_PASSES):  # where the limb would be drawn too long, the whole body goes after it
            if (excess := getattr(aimed, f"{side}_arm" if end == "hand" else limb).stretch - LONGEST) < 0.01:
                break
            by = unit(goal - solve(pose, build)[f"{side}_{root}"].origin) * excess * length / pose_unit(build)
            pose = moved(pose, by, feet_by=by if airborne or by.imag > abs(by.real) else by.real)
            aimed = extend(pose, side, goal, build)
        return aimed
    for _ in range(CARRY_PASSES):
        by = (goal - tip(solve(pose, build), limb)) / pose_unit(build)
        pose = moved(pose, by, feet_by=by if airborne or by.imag > 0 else by.real)
    return pose


def _goal(drawn: complex, box: Box, reaches: bool) -> complex:
    """The nearest point that shows the box's reach: its top if the blow rises, or else its far end."""
    near, far = box.near + INSET_PX, box.far - INSET_PX
    bottom, top = box.bottom + INSET_PX, box.top - INSET_PX
    if top - bottom > 1.3 * (far - near) and drawn.imag > (top + bottom) / 2:
        bottom, near = top - (top - bottom) * (0.25 if reaches else 0.7), (near + far) / 2
    else:
        near = far if reaches else (near + far) / 2
    return complex(clamp(drawn.real, near, far), clamp(drawn.imag, bottom, top))


def moved(pose: Pose, hip_by: complex, feet_by: complex) -> Pose:
    hip = pose.hip._replace(x=pose.hip.x + hip_by.real, y=pose.hip.y + hip_by.imag)
    feet = (pose.lead_foot, pose.rear_foot)
    lead, rear = (foot._replace(x=foot.x + feet_by.real, y=foot.y + feet_by.imag) for foot in feet)
    return pose._replace(hip=hip, lead_foot=lead, rear_foot=rear)


def _stretch(needed: float, drawn: float, length: float) -> float:
    return max(clamp(needed / drawn, SHORTEST, 1), needed / length)


def reach(pose: Pose, side: str, goal: complex, build: Build) -> Pose:
    bones = solve(pose, build)
    arm = pose.lead_arm if side == "lead" else pose.rear_arm
    shoulder, drawn_wrist = bones[f"{side}_upper"].origin, bones[f"{side}_hand"].origin
    knuckles = tip(bones, f"{side}_hand")
    turn = unit(goal - shoulder) / unit(knuckles - shoulder)
    wrist = goal - (knuckles - drawn_wrist) * turn
    stretch = _stretch(abs(wrist - shoulder), abs(drawn_wrist - shoulder), build.upper + build.fore)
    bend = -1 if arm.elbow >= 0 else 1
    elbow = middle_joint(shoulder, wrist, build.upper * stretch, build.fore * stretch, bend)
    upper, fore = _nearest_angle(elbow - shoulder, arm.upper), _nearest_angle(wrist - elbow, arm.fore)
    aimed = Arm(upper, fore, arm.fore + arm.wrist + _nearest_angle(turn, 0) - fore, stretch)
    return pose._replace(lead_arm=aimed) if side == "lead" else pose._replace(rear_arm=aimed)


def _kick(pose: Pose, side: str, goal: complex, build: Build) -> Pose:
    bones = solve(pose, build)
    foot = pose.lead_foot if side == "lead" else pose.rear_foot
    socket, drawn_ankle = bones[f"{side}_thigh"].origin, bones[f"{side}_foot"].origin
    wanted = drawn_ankle + goal - tip(bones, f"{side}_foot")
    by = (wanted - ankle(foot, build)) / pose_unit(build)
    stretch = _stretch(abs(wanted - socket), abs(drawn_ankle - socket), build.thigh + build.shin)
    aimed = foot._replace(x=foot.x + by.real, y=foot.y + by.imag, stretch=stretch)
    return pose._replace(lead_foot=aimed) if side == "lead" else pose._replace(rear_foot=aimed)


def _nearest_angle(way: complex, near: float) -> float:
    """The direction of `way` in degrees, within half a turn of `near`."""
    return near + math.degrees(cmath.phase(way / heading(near)))
