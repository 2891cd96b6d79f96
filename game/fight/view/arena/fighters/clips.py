"""Turns a clip or a walk into one pose for each frame. Each pose is held for a few frames."""

import math
from collections.abc import Callable

from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import ease_in_out, ease_out, overshoot

from .costume import load_look
from .pose import Foot, Pose, blend
from .pose_library import load_poses
from .skeleton import pose_unit

EASES: dict[str, Callable[[float], float]] = {
    "smooth": ease_in_out,
    "in": lambda t: t * t,
    "out": ease_out,
    "linear": lambda t: t,
    "snap": overshoot,
}
STRIDE = 56.0  # units of a pose travelled in one step of each foot
LONGEST_STRIDE_FRAMES = 20
STEP_HEIGHT = 6.0
WALK_BOB = 2.0
BREATH = (0, 1, 2, 3, 3, 2, 1, 0)  # how far the body has sunk: three drawings more than a still pose
BREATH_HOLD = 8  # frames


def clip_pose(art: Art, fighter: str, name: str, frame: int) -> Pose:
    """A clip's pose at `frame`. One that does not loop stays on its last."""
    poses, clip = clip_poses(art, fighter, name), load_poses(art, fighter).clips[name]
    if clip.loop or frame < len(poses):
        return poses[frame % len(poses)]
    depth = BREATH[(frame - len(poses)) // BREATH_HOLD % len(BREATH)]
    return _exhaled(poses[-1], depth) if clip.breathes else poses[-1]


def _exhaled(pose: Pose, depth: int) -> Pose:
    return pose._replace(
        hip=pose.hip._replace(y=pose.hip.y - 0.5 * depth),
        spine=pose.spine._replace(chest=pose.spine.chest + 0.7 * depth),
        lead_arm=pose.lead_arm._replace(upper=pose.lead_arm.upper - depth),
    )


@baked
def clip_poses(art: Art, fighter: str, name: str) -> tuple[Pose, ...]:
    library = load_poses(art, fighter)
    clip = library.clips[name]
    poses = [library.pose(clip.keys[0])] * max(1, clip.keys[0].frames)
    for key in clip.keys[1:]:
        poses += tween(poses[-1], library.pose(key), key.frames, EASES[key.ease], clip.hold)
    return tuple(poses)


def tween(start: Pose, end: Pose, frames: int, ease: Callable[[float], float], hold: int = 2) -> list[Pose]:
    """`frames` poses that leave `start` at once and finish on `end`."""
    count = math.ceil(frames / hold)
    drawings = [blend(start, end, ease((index + 1) / count)) for index in range(count - 1)] + [end]
    return [drawings[frame * count // frames] for frame in range(frames)]


@baked
def walk_cycle(art: Art, fighter: str, speed: float) -> tuple[Pose, ...]:
    """A fighter's shuffle at `speed` pixels a frame, in which the foot on the floor stays exactly still."""
    base = load_poses(art, fighter).named("advance" if speed > 0 else "retreat")
    pace = speed / pose_unit(load_look(art, fighter).build)
    period = 2 * max(1, round(min(STRIDE / abs(pace), LONGEST_STRIDE_FRAMES) / 2))
    travel = pace * period / 2  # under the body, while one foot is down

    def carried(foot: Foot, phase: float) -> Foot:
        if phase >= 1:
            return foot._replace(x=foot.x + travel * (1.5 - phase))
        swing = math.sin(math.pi * phase)
        x = foot.x + travel * (2 * ease_in_out(phase) - phase - 0.5)
        return Foot(x, STEP_HEIGHT * swing, foot.slope - 10 * swing, foot.stretch)

    poses = []
    for frame in range(period):
        phase = 2 * frame / period + (0.5 if speed > 0 else 1.5)
        hip = base.hip._replace(y=base.hip.y - WALK_BOB * math.cos(math.tau * phase))
        sway = 3 * math.sin(math.pi * phase)
        poses.append(
            base._replace(
                hip=hip,
                lead_arm=base.lead_arm._replace(fore=base.lead_arm.fore + sway),
                rear_arm=base.rear_arm._replace(upper=base.rear_arm.upper - sway),
                lead_foot=carried(base.lead_foot, phase % 2),
                rear_foot=carried(base.rear_foot, (phase + 1) % 2),
            )
        )
    return tuple(poses)
