"""Figures: small models of balls, rods and plates, posed, turned and baked into sprites."""

import math
from dataclasses import dataclass
from enum import Enum
from typing import Annotated, Literal

import msgspec
import pygame
from pygame import Vector3

from game.assault.rules.ruleset import load_ruleset
from game.engine.graphics.art import Art, baked
from game.engine.graphics.surfaces import transparent
from game.engine.graphics.theme import EMBER, GOLD, INK, RED, TEAL, VIOLET, WHITE, Color, Point, mix

MODEL_TILE = 36  # model units to a tile
HEADINGS = 16
SUPERSAMPLE = 3
SPRITE_SPAN = 2.6  # tiles, each way
FEET = (0.5, 0.66)  # where the origin lies in a sprite
GROUND_SQUASH, HEIGHT_SQUASH = 0.62, 0.92  # the camera looks down at a slant
HIP, SHOULDER = Vector3(0, 0, 11), Vector3(0, 0, 20)
OUTLINE = 1.15  # model units
SHADE, GLINT = 0.34, 0.38  # how far a part's underside goes to ink, and its highlight to white
GEAR_SPAN = 72  # model units, across the room that a piece of gear is drawn in
GEAR_COLORS: dict[str, Color] = {
    "main": TEAL,
    "suit": (44, 88, 120),
    "plate": (240, 246, 244),
    "lamp": (130, 255, 250),
    "gold": GOLD,
    "ember": EMBER,
    "red": RED,
    "violet": VIOLET,
    "cloud": (176, 174, 204),
    "wood": (176, 110, 66),
    "moss": (96, 178, 130),
}


class UnitPart(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """One point is a ball, two a rod, more a plate. Points are (forward, right, up)."""

    at: tuple[tuple[float, float, float], ...]
    radius: float
    color: str
    bone: Literal["leg", "body", "arm", "cloth"] = "body"
    paired: bool = False  # there is a mirror image on the other side
    flat: bool = False  # a lamp or a marking: no outline and no shading
    lift: float = 0  # towards the camera, to settle which of two close parts is in front


class UnitModel(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    colors: dict[str, Color]
    parts: tuple[UnitPart, ...]
    arms: tuple[float, float, float]  # degrees raised: at ease, winding up, striking
    height: float  # model units to the top of the head
    scale: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1
    habit: str = ""  # these two introduce a class in a briefing
    answer: str = ""


class GearModel(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    parts: tuple[UnitPart, ...]


@dataclass(frozen=True)
class Joints:
    stride: float = 0  # model units that the right foot is ahead
    bob: float = 0
    lean: float = 0  # degrees forward
    arms: int = 0  # which of `UnitModel.arms`
    reach: float = 0
    sway: float = 0  # of cloth
    topple: float = 0  # degrees backward, of the whole figure


class UnitPose(Enum):
    STAND = Joints()
    BREATHE = Joints(bob=-0.9, sway=1.5)
    STEP_RIGHT = Joints(stride=6, bob=-0.6, lean=10, sway=4)
    PASS = Joints(bob=1.6, lean=8, sway=2)
    STEP_LEFT = Joints(stride=-6, bob=-0.6, lean=10, sway=5)
    WIND_UP = Joints(stride=-4, bob=-2, lean=-8, arms=1, reach=-1)
    STRIKE = Joints(stride=6, bob=-1.5, lean=16, arms=2, reach=4, sway=5)
    REEL = Joints(stride=3, bob=-1.5, lean=-24, sway=-2)
    FALLEN = Joints(stride=3, topple=86)

    __hash__ = object.__hash__  # poses key the sprite cache, and Enum's own hash is slow


WALK = (UnitPose.STEP_RIGHT, UnitPose.PASS, UnitPose.STEP_LEFT, UnitPose.PASS)


@baked
def figure(art: Art, name: str) -> UnitModel:
    """A name such as "player+rail" is a figure that holds that gear in place of its own."""
    name, _, held = name.partition("+")
    model = art.content.load(f"units/{name}.toml", UnitModel)
    if not held:
        return model
    parts = [part for part in model.parts if part.bone != "arm"]
    parts += [msgspec.structs.replace(part, bone="arm") for part in _gear_parts(art, held)]
    return msgspec.structs.replace(model, parts=tuple(parts), colors=GEAR_COLORS | model.colors)


def _gear_parts(art: Art, name: str) -> tuple[UnitPart, ...]:
    models = art.content.merged("assault/icons.toml", GearModel)
    return models.get(name, models["star"]).parts


@baked
def gear_icon(art: Art, name: str, room: tuple[int, int]) -> pygame.Surface:
    """A weapon or an upgrade, from the side, as large as fits."""
    scale = max(room) * 2 / MODEL_TILE
    large = transparent((round(GEAR_SPAN * scale),) * 2)
    large.fill((*INK, 0))
    model = UnitModel(GEAR_COLORS, _gear_parts(art, name), (0, 0, 0), 0)
    _paint(large, large.get_rect().center, model, Joints(), 0, scale)
    used = large.get_bounding_rect()
    return pygame.transform.smoothscale(large.subsurface(used), used.fit((0, 0), room).size)


@baked
def figure_for(art: Art, kind: str) -> str:
    """A class with no figure of its own, as in a replay from a changed game, looks like a plain enemy."""
    ruleset = load_ruleset(art.content)
    makers = {each.doubles.kind: name for name, each in ruleset.classes.items() if each.doubles}
    kind = makers.get(kind, kind)
    return kind if kind in art.content.names("units") else ruleset.plain_class


def heading(angle: float) -> int:
    """The nearest baked heading to `angle`, in radians clockwise from east."""
    return round(angle / math.tau * HEADINGS) % HEADINGS


@baked
def sprite(art: Art, name: str, pose: UnitPose, facing: int, tile: int) -> tuple[pygame.Surface, Point]:
    """The picture, and its top left corner from the point between the feet."""
    if HEADINGS // 4 < facing < 3 * HEADINGS // 4:
        east, (left, top) = sprite(art, name, pose, (HEADINGS // 2 - facing) % HEADINGS, tile)
        return pygame.transform.flip(east, True, False), (-left - east.width, top)
    tile = round(tile * figure(art, name).scale)
    side = round(tile * SPRITE_SPAN)
    feet = round(side * FEET[0]), round(side * FEET[1])
    large = transparent((side * SUPERSAMPLE,) * 2)
    origin = feet[0] * SUPERSAMPLE, feet[1] * SUPERSAMPLE
    _paint(
        large, origin, figure(art, name), pose.value, facing * 360 / HEADINGS, tile * SUPERSAMPLE / MODEL_TILE
    )
    small = pygame.transform.smoothscale(large, (side, side))
    used = small.get_bounding_rect()
    return small.subsurface(used).copy(), (used.x - feet[0], used.y - feet[1])


@baked
def tinted(
    art: Art, name: str, pose: UnitPose, facing: int, tile: int, times: Color, plus: Color
) -> tuple[pygame.Surface, Point]:
    """A sprite in shadow, in a flash or as a ghost."""
    image, corner = sprite(art, name, pose, facing, tile)
    image = image.copy()
    image.fill(times, special_flags=pygame.BLEND_RGB_MULT)
    image.fill(plus, special_flags=pygame.BLEND_RGB_ADD)
    return image, corner


def _paint(
    surface: pygame.Surface, origin: Point, model: UnitModel, joints: Joints, yaw: float, scale: float
) -> None:
    placed = []
    for part in model.parts:
        for side in (1, -1) if part.paired else (1,):
            points = [
                _posed(Vector3(x, y * side, z), part, model, joints).rotate_z(yaw) for x, y, z in part.at
            ]
            depth = sum(p.y * HEIGHT_SQUASH + p.z * GROUND_SQUASH for p in points) / len(points)
            flat = [
                (origin[0] + p.x * scale, origin[1] + (p.y * GROUND_SQUASH - p.z * HEIGHT_SQUASH) * scale)
                for p in points
            ]
            placed.append((depth + part.lift, part, flat))
    for _, part, flat in sorted(placed, key=lambda entry: entry[0]):
        _paint_part(surface, flat, part, model.colors[part.color], scale)


def _posed(point: Vector3, part: UnitPart, model: UnitModel, joints: Joints) -> Vector3:
    if part.bone == "leg":
        swing = joints.stride * math.copysign(1 - point.z / HIP.z, point.y)
        point += Vector3(swing, 0, max(0, -swing) * 0.5)
    else:
        if part.bone == "arm":
            # The lean is taken back out, so that a levelled gun stays level.
            raised = model.arms[joints.arms] + joints.lean
            point = (point - SHOULDER).rotate_y(-raised) + SHOULDER + Vector3(joints.reach, 0, 0)
        elif part.bone == "cloth":
            point += Vector3(-0.6, 0.3, 0.8) * (joints.sway * max(0, -point.x - 4) / 9)
        point = (point - HIP).rotate_y(joints.lean) + HIP + Vector3(0, 0, joints.bob)
    if joints.topple:
        point = point.rotate_y(-joints.topple) + Vector3(model.height / 2, 0, 5)
    return point


def _paint_part(
    surface: pygame.Surface, points: list[Point], part: UnitPart, color: Color, scale: float
) -> None:
    radius = part.radius * scale
    if part.flat:
        _blob(surface, color, points, radius)
        return
    _blob(surface, INK, points, radius + OUTLINE * scale)
    _blob(surface, mix(color, (30, 14, 60), SHADE), points, radius)
    _blob(surface, color, [(x, y - radius * 0.22) for x, y in points], radius * 0.78)
    if len(points) == 1:
        x, y = points[0]
        glint = pygame.FRect(0, 0, radius * 0.75, radius * 0.4).move_to(center=(x, y - radius * 0.62))
        pygame.draw.ellipse(surface, mix(color, WHITE, GLINT), glint)


def _blob(surface: pygame.Surface, color: Color, points: list[Point], radius: float) -> None:
    """Everything within `radius` of a point, a segment or a polygon."""
    for point in points:
        pygame.draw.circle(surface, color, point, radius)
    if len(points) > 2:
        pygame.draw.polygon(surface, color, points)
    ends = points[1:] + points[:1] if len(points) > 2 else points[1:]
    for (x0, y0), (x1, y1) in zip(points, ends, strict=False):
        if length := math.hypot(x1 - x0, y1 - y0):
            dx, dy = (y1 - y0) * radius / length, (x0 - x1) * radius / length
            corners = (x0 + dx, y0 + dy), (x1 + dx, y1 + dy), (x1 - dx, y1 - dy), (x0 - dx, y0 - dy)
            pygame.draw.polygon(surface, color, corners)
