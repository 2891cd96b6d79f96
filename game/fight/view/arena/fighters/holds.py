"""Fits a thrower's drawing and its victim's together, so that hands hold what they throw."""

from typing import NamedTuple

from game.engine.graphics.art import Art, baked
from game.fight.view.arena.shape_parser import unit

from .clips import clip_poses
from .costume import Build, load_look
from .pose import PLANTED, Pose
from .pose_library import Grip, load_poses
from .skeleton import KNUCKLES, Skeleton, discs, overlap, pose_unit, solve, tip
from .strike_alignment import moved, reach

STOOP_PASSES = 3
ELBOW_ROOM_PX = 14  # between the two trunks, while both stand


class Clinch(NamedTuple):
    """Both drawings. The victim faces the thrower, and stands `at` this point of the thrower's figure."""

    thrower: Pose
    victim: Pose
    at: complex


def hold_pose(art: Art, thrower: str, key: str, frame: int, slam: int, end: int) -> Pose:
    """The thrower after the slam: what is left of its clip is fitted to what is left of the move."""
    poses, held = clip_poses(art, thrower, f"hold_{key}"), len(clip_poses(art, thrower, f"held_{key}"))
    return poses[min(held + (frame - slam) * (len(poses) - held) // max(1, end - slam), len(poses) - 1)]


def clinch(art: Art, thrower: str, victim: str, key: str, frame: int, slam: int) -> Clinch:
    """The victim's clip is fitted to the hold, so that its last drawing comes on the frame of the slam."""
    holding, held = (clip_poses(art, thrower, f"{role}_{key}") for role in ("hold", "held"))
    index = min(frame, slam) * (len(held) - 1) // slam
    grips = load_poses(art, thrower).clips[f"held_{key}"].grips
    builds = load_look(art, thrower).build, load_look(art, victim).build
    return _fitted(art, holding[min(index, len(holding) - 1)], held[index], grips, builds, frame >= slam)


@baked
def _fitted(
    art: Art, pose: Pose, held: Pose, grips: tuple[Grip, ...], builds: tuple[Build, Build], slammed: bool
) -> Clinch:
    """The victim goes where the hands are drawn, unless the floor has a say. Then the hands go to it."""
    build, victim = builds
    bones, body = solve(pose, build), solve(held, victim)
    hands = {side: tip(bones, f"{side}_hand") for side in ("rear", "lead")[: len(grips)]}
    places = [_grip(body, victim, grip) for grip in grips]
    at = (sum(hands.values()) - sum(centre for centre, _ in places)) / len(grips)
    towards = unit(bones["rear_upper"].origin - hands["rear"])
    points = [centre + towards * depth for centre, depth in places]
    at -= towards * places[0][1]
    on_floor = -_lowest(body, victim)
    stands = min(held.lead_foot.y, held.rear_foot.y) < PLANTED and not held.hip.spin
    at = complex(at.real, 0 if stands else on_floor if slammed else max(at.imag, on_floor))
    if stands:
        facing_back = [(at - centre.conjugate(), radius) for centre, radius in discs(body, victim)]
        at += max(0.0, overlap(discs(bones, build), facing_back) + ELBOW_ROOM_PX)
    for _ in range(STOOP_PASSES):
        by = _beyond_reach(pose, "rear", at + points[0], build) / pose_unit(build)
        pose = moved(pose, complex(0, min(by.imag, 0)), feet_by=0j)
        at -= by.real * pose_unit(build)
    at -= _beyond_reach(pose, "rear", at + points[0], build)
    for side, point in zip(hands, points, strict=True):
        pose = reach(pose, side, at + point - _beyond_reach(pose, side, at + point, build), build)
    return Clinch(pose, held, at)


def _grip(body: Skeleton, build: Build, grip: Grip) -> tuple[complex, float]:
    """The middle of what is held, on a figure that faces -x, and how far from there a hand closes on it."""
    centre, depth = {
        "collar": (body["chest"].place(1j * (build.shoulder - build.waist)), 0.5 * build.chest),
        "belt": (body["pelvis"].place(0.7j * build.waist), 0.4 * build.chest),
        "wrist": (body["rear_hand"].place(-5j), 0.0),
    }[grip]
    return -centre.conjugate(), depth


def _lowest(body: Skeleton, build: Build) -> float:
    trunk = (centre.imag - radius for centre, radius in discs(body, build))
    return min(*trunk, body["lead_toe"].origin.imag, body["rear_toe"].origin.imag)


def _beyond_reach(pose: Pose, side: str, goal: complex, build: Build) -> complex:
    span = goal - solve(pose, build)[f"{side}_upper"].origin
    return unit(span) * max(0.0, abs(span) - build.upper - build.fore - KNUCKLES * build.hand)
