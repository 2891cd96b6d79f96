"""A look compiled into one matrix, so that one product places every corner of every polygon."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import clamp
from game.fight.view.arena.shape_parser import heading, normals, outline

from .costume import Build, Part, load_look, unpack_kits
from .pose import Pose
from .skeleton import BALL, SIDES, Skeleton

LIGHT = heading(52)  # towards the key light, for a figure that faces +x
INK_PX = 1.35  # the outline's width at scale 1
WAIST_BLEND_PX = 22.0  # the torso bends over this much above and below the waist

LIMB_BONES = ("upper", "fore", "hand", "thigh", "shin", "foot", "toe")
BONES = ("pelvis", "chest", "head", *(f"{side}_{bone}" for side in SIDES for bone in LIMB_BONES))
BONE_NUMBERS = {bone: number for number, bone in enumerate((*BONES, "torso", "back"))}
TWISTS = (-0.5, 0.0, 0.5, 1.0)  # the trunk is worked out at these, and blended between them
BACK_SHOWS = 0.55  # the twist from which shapes on the back are drawn
RIM = 0.85  # of the trunk's half-width: what lies further out is its edge, which does not turn
HIPS_TURN = 0.65  # of the shoulders' turn
# The matrix has three columns for each bone (origin, x, y), one for each of TWISTS, and one for the light.
TWIST_COLUMN = 3 * len(BONES)
LIGHT_COLUMN = TWIST_COLUMN + len(TWISTS)

# Each layer of a style: its tone, then how far it shrinks and how far it moves to the light, as
# fractions of the shape's thickness. Shrinking and moving alike leaves a crescent of the layer below.
Shading = tuple[str, float, float]
SHADINGS: dict[str, tuple[Shading, ...]] = {
    "flat": (("", 0, 0),),
    "inked": (("ink", 0, 0), ("", 0, 0)),
    "solid": (("ink", 0, 0), ("shade", 0, 0), ("", 0.17, 0.17)),
    "glossy": (("ink", 0, 0), ("shade", 0, 0), ("", 0.17, 0.17), ("light", 0.39, 0.24)),
}


class Polygon(NamedTuple):
    paint: str
    far: bool
    when: frozenset[str]
    corners: slice


class _Ring(NamedTuple):
    """A polygon's corners on their bone, those of the shape that it shades, and their shift to the light."""

    bone: str
    points: NDArray[np.complex128]
    drawn: NDArray[np.complex128]
    to_light: NDArray[np.float64]


@dataclass(frozen=True)
class Mesh:
    weights: NDArray[np.float32]
    polygons: list[Polygon]

    def corners(self, bones: Skeleton, pose: Pose, zoom: float) -> NDArray[np.float32]:
        """The x of every corner, then its y, on a surface (y down)."""
        terms = [vector for name in BONES for vector in bones[name]]
        twist = clamp(pose.spine.twist, TWISTS[0], TWISTS[-1])
        terms += [bones["chest"].x * max(0.0, 1 - 2 * abs(twist - known)) for known in TWISTS]
        terms.append(LIGHT)
        placed = np.array(terms, np.complex64).conj() * zoom
        corners: NDArray[np.float32] = np.stack([placed.real, placed.imag]) @ self.weights
        return corners


def showing(pose: Pose) -> frozenset[str]:
    """The conditions that hold in `pose`, to match against each polygon's `when`."""
    side = "back" if pose.spine.twist > BACK_SHOWS else "front"
    return frozenset((pose.face, side, f"lead {pose.hands[0]}", f"rear {pose.hands[1]}"))


@baked
def compile_mesh(art: Art, fighter: str, zoom: float) -> Mesh:
    """Polygons from back to front, with curves fine enough to draw at `zoom`."""
    look = load_look(art, fighter)
    layers = [
        ("lead", look.arm), ("lead", look.leg), ("rear", look.leg),
        ("", look.torso), ("", look.head), ("rear", look.arm),
    ]  # fmt: skip
    rings: list[_Ring] = []
    polygons, row = [], 0
    for side, parts in layers:
        for part in unpack_kits(art.content, parts):
            when = frozenset(f"{side} {condition}".strip() for condition in part.when)
            for paint, ring in _layers(part, side, look.build, zoom):
                shown = frozenset({"back"}) if ring.bone == "back" else when
                polygons.append(Polygon(paint, side == "lead", shown, slice(row, row + len(ring.points))))
                rings.append(ring)
                row += len(ring.points)
    trunk = _shape(unpack_kits(art.content, look.torso)[0].shapes[0], look.build, zoom)[1]
    return Mesh(_matrix(rings, look.build, trunk), polygons)


def _matrix(rings: list[_Ring], build: Build, trunk: NDArray[np.complex128]) -> NDArray[np.float32]:
    bones = np.repeat([BONE_NUMBERS[ring.bone] for ring in rings], [len(ring.points) for ring in rings])
    points = np.concatenate([ring.points for ring in rings])
    drawn = np.concatenate([ring.drawn for ring in rings])
    rows = np.zeros((len(points), LIGHT_COLUMN + 1), np.float32)
    for bone in {ring.bone for ring in rings}:
        own = bones == BONE_NUMBERS[bone]
        rows[own] = _weights(bone, points[own], build)
        if bone in ("torso", "back"):
            rows[own, TWIST_COLUMN:LIGHT_COLUMN] = _turned(drawn[own], trunk, build, bone == "back")
    rows[:, LIGHT_COLUMN] = np.concatenate([ring.to_light for ring in rings])
    return rows.T.copy()


def _layers(part: Part, side: str, build: Build, zoom: float) -> Iterator[tuple[str, _Ring]]:
    """Each layer goes over all the part's shapes before the next, which joins them without a seam."""
    # A leg may include the pelvis, so that the two have no seam. Only the near leg draws it.
    shapes = [_shape(words, build, zoom) for words in part.shapes if side != "lead" or "torso" not in words]
    ink = INK_PX * min(1.0, (3.6 / zoom) ** 0.4)
    for tone, shrink, shift in SHADINGS[part.style]:
        paint = f"{part.paint.partition('.')[0]}.{tone}" if tone else part.paint
        for bone, points, outward, thickness in shapes:
            grown = points + outward * (ink if tone == "ink" else -shrink * thickness)
            name = f"{side}_{bone}" if bone in LIMB_BONES else bone
            yield paint, _Ring(name, grown, points, shift * thickness)


def _shape(
    words: str, build: Build, zoom: float
) -> tuple[str, NDArray[np.complex128], NDArray[np.complex128], NDArray[np.float64]]:
    """The bone, the corners, their outward directions, and how thick the shape is at each."""
    bone, drawing = words.split(maxsplit=1)
    polygon = outline(drawing, zoom, getattr(build, bone, 1.0))
    points = np.array(polygon)
    if drawing.startswith(("tube", "band")):
        level = np.abs(points.imag[:, None] - points.imag) < 12
        thickness = 2 * (level * np.abs(points.real)).max(axis=1)
    else:
        edges = np.roll(points, -1) - points
        thickness = np.full(len(points), 1.2 * abs((points.conj() * edges).imag.sum()) / np.abs(edges).sum())
    return bone, points, np.array(normals(polygon)), thickness


def _weights(bone: str, points: NDArray[np.complex128], build: Build) -> NDArray[np.float32]:
    block = np.zeros((len(points), LIGHT_COLUMN + 1), np.float32)

    def attach(name: str, local: NDArray[np.complex128], share: NDArray[np.float64] | float) -> None:
        column = 3 * BONES.index(name)
        block[:, column] = share
        block[:, column + 1] = share * local.real
        block[:, column + 2] = share * local.imag

    if bone.endswith("foot"):
        on_toe = (points.real > BALL.real).astype(float)
        attach(bone, points, 1 - on_toe)
        attach(bone.replace("foot", "toe"), points - BALL, on_toe)
        return block
    if bone not in ("torso", "back"):
        attach(bone, points, 1.0)
        return block
    upper = np.clip(0.5 + (points.imag - build.waist) / (2 * WAIST_BLEND_PX), 0, 1)
    attach("pelvis", points, 1 - upper)
    attach("chest", points - 1j * build.waist, upper)
    return block


def _turned(
    points: NDArray[np.complex128], trunk: NDArray[np.complex128], build: Build, on_back: bool
) -> NDArray[np.float64]:
    """How far forward each point is at each of TWISTS: what is on the trunk travels round it, as on a drum.

    A shape on the back is drawn as it is seen at a twist of 1, and any other at 0.
    """
    edge = np.linspace(trunk, np.roll(trunk, -1), 8).ravel()
    rear, front = (
        np.interp(points.imag, side.imag[order := side.imag.argsort()], side.real[order])
        for side in (edge[edge.real <= -0.2 * build.chest], edge[edge.real >= 0.2 * build.chest])
    )
    half = RIM * (front - rear) / 2
    across = np.clip((points.real - (front + rear) / 2) / half, -1, 1)[:, None]
    share = np.interp(points.imag, (0, 15, build.waist, build.shoulder), (0, HIPS_TURN, HIPS_TURN, 1))
    turn = np.tanh(share[:, None] * (np.array(TWISTS) - on_back))
    moved: NDArray[np.float64] = ((across + turn) / (1 + across * turn) - across) * half[:, None]
    return moved
