"""Draws the player's gadgets, and the barrels, crates and doors of a board."""

import math
from collections.abc import Callable, Iterable

import pygame

from game.assault.rules.breakables import barrel_blast, barrels_beside, crate_in_sights, crates_beside
from game.assault.rules.gadgets import landing_tile
from game.assault.rules.grid import Tile, ahead, offset, within
from game.assault.rules.level import Level
from game.assault.rules.ruleset import GadgetKind
from game.assault.rules.state import Door, Gadget, Mission
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp, lerp, pulse
from game.engine.graphics.theme import EMBER, GOLD, INK, TEAL, Color, Point, mix

from . import icons, tool_sprites
from .camera import BoardCamera
from .objective_sprites import outline
from .tool_sprites import DOOR_STAGES, FIELD
from .unit_animation import FEET_DROP, AnimatedUnit, Tint, draw_figure
from .unit_sprites import UnitPose

HOLOGRAM: Tint = ((70, 150, 150), (20, 120, 120))
FLIGHT_FRAMES = 9
WAVE_FRAMES = 45  # for a jammer's ripple to reach its edge
DOOR_STAGE_FRAMES = 2


def draw_pieces(art: Art, canvas: pygame.Surface, camera: BoardCamera, level: Level) -> None:
    """Barrels and crates."""
    columns, rows = camera.in_view()
    for x, y in sorted(at for at in (*level.barrels, *level.crates) if at[0] in columns and at[1] in rows):
        image = (tool_sprites.crate if (x, y) in level.crates else tool_sprites.barrel)(art, camera.tile)
        canvas.blit(image, image.get_rect(midbottom=camera.rect((x, y)).midbottom))


def draw_doors(art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission, shut: bool) -> None:
    """The open ones lie under everything, and the shut ones stand with the walls."""
    rules = mission.ruleset.tools
    for door in (door for door in mission.doors if door.shut == shut):
        left = door.until - mission.frame
        moved = ((rules.door_shut_frames if shut else rules.door_rest_frames) - left) // DOOR_STAGE_FRAMES + 1
        stage = min(moved, DOOR_STAGES) if shut else max(0, DOOR_STAGES - moved) * (left > 0)
        draw_door(art, canvas, camera, door, stage, resting=left > 0 and not shut)
        for x, y in door.tiles if shut else ():
            _draw_timer(art, canvas, camera, (x, y - 0.3), left / rules.door_shut_frames, TEAL, 0.3)


def draw_door(
    art: Art, canvas: pygame.Surface, camera: BoardCamera, door: Door, stage: int = 0, resting: bool = False
) -> None:
    image = tool_sprites.door(art, camera.tile, stage, resting)
    canvas.fblits([(image, image.get_rect(midbottom=camera.rect(at).midbottom)) for at in sorted(door.tiles)])


def draw_reaches(art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission, age: int) -> None:
    """Each jammer's field, the blast of a barrel that a shot would set off, and where a mine would land."""
    player, radius = mission.player, mission.ruleset.tools.jammer.radius
    for jammer in mission.placed(GadgetKind.JAMMER):
        span = range(-radius, radius + 1)
        field = {ahead(jammer.tile, (x, y)) for x in span for y in span if within((0, 0), (x, y), radius)}
        columns, rows = camera.in_view()
        outline(canvas, camera, {(x, y) for x, y in field if x in columns and y in rows}, FIELD, (0, 10, 24))
        spread = age % WAVE_FRAMES / WAVE_FRAMES
        ripple = mix(FIELD, INK, 0.6 * spread)
        pygame.draw.circle(canvas, ripple, camera.centre(jammer.tile), radius * camera.tile * spread, 2)
    for barrel in _in_sights(mission, barrels_beside):
        outline(canvas, camera, set(barrel_blast(mission, barrel)), GOLD, (26, 16, 0))
    if mission.level.carried is GadgetKind.MINES and mission.frame >= player.gadget_at and player.target:
        image = tool_sprites.mine(art, camera.tile, lit=False)
        text.place(canvas, image, camera.centre(landing_tile(mission)), alpha=0.35)


def draw_gadgets(art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission, age: int) -> None:
    size = camera.tile
    for gadget in mission.gadgets:
        share = clamp((mission.frame - gadget.placed_at) / FLIGHT_FRAMES)
        x, y = (lerp(start, end, share) for start, end in zip(gadget.thrown_from, gadget.tile, strict=True))
        at = camera.centre((x, y - 2.4 * share * (1 - share)))
        left = (gadget.ends_at - mission.frame) / (gadget.ends_at - gadget.placed_at)
        shapes.shine(canvas, at, size * 3 // 4, FIELD if gadget.kind is GadgetKind.JAMMER else TEAL, 0.4)
        if gadget.kind is GadgetKind.MINES:
            text.place(canvas, tool_sprites.mine(art, size, pulse(age, 40) > 0.7), at)
            if gadget.spotted:
                text.place(canvas, icons.eye(art, size // 2), (at[0], at[1] - size * 0.42))
        elif gadget.kind is GadgetKind.JAMMER:
            _draw_timer(art, canvas, camera, (x, y), left, FIELD)
            text.place(canvas, tool_sprites.jammer(art, size), at)
        else:
            _draw_timer(art, canvas, camera, (x, y), left, TEAL)
            _draw_decoy(art, canvas, mission, gadget, (at[0], at[1] + FEET_DROP * size), size, age)


def _draw_decoy(
    art: Art, canvas: pygame.Surface, mission: Mission, decoy: Gadget, feet: Point, size: int, age: int
) -> None:
    dx, dy = offset(decoy.thrown_from, decoy.tile)
    alpha = 0.6 + 0.25 * pulse(age, 24)
    draw_figure(art, canvas, "player", UnitPose.WIND_UP, math.atan2(dy, dx), feet, size, HOLOGRAM, alpha)
    whole = mission.ruleset.tools.decoy.power
    text.place(canvas, icons.pips(art, whole - decoy.hits, whole, TEAL), (feet[0], feet[1] + size * 0.36))


def draw_tags(
    art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission, actors: Iterable[AnimatedUnit]
) -> None:
    """Over everything: who is jammed, the barrels that are lit, and what a shot would break."""
    size = camera.tile
    for actor in actors if mission.gadgets else ():
        if (enemy := mission.enemy(actor.id)) and mission.is_jammed(enemy):
            x, y = actor.head_top(camera)
            text.place(canvas, icons.bolt(art, size * 5 // 9, FIELD), (x + size * 0.36, y + size * 0.1))
    for attack in mission.attacks:
        if not attack.owner:
            shapes.shine(canvas, camera.centre(attack.aim), size, EMBER, 0.9)
            text.place(canvas, tool_sprites.barrel(art, size), camera.rect(attack.aim).midbottom, "midbottom")
            text.place(canvas, icons.alarm(art, size * 2 // 3), camera.rect(attack.aim).midtop, "midbottom")
    crate = None if mission.player.target or mission.outcome else crate_in_sights(mission)
    for x, y in (
        [crate] if crate else _in_sights(mission, barrels_beside) + _in_sights(mission, crates_beside)
    ):
        text.place(
            canvas,
            icons.brackets(art, size * 5 // 4, TEAL if crate else GOLD, 0.12),
            camera.centre((x, y - 0.1)),
        )


def _in_sights(mission: Mission, beside: Callable[[Mission, Tile], list[Tile]]) -> list[Tile]:
    target = mission.enemy(mission.player.target)
    return beside(mission, target.tile) if target and not mission.outcome else []


def _draw_timer(
    art: Art,
    canvas: pygame.Surface,
    camera: BoardCamera,
    place: Point,
    left: float,
    color: Color,
    tiles: float = 0.56,
) -> None:
    stage = math.ceil(clamp(left) * icons.DIAL_STAGES)
    text.place(canvas, icons.dial(art, round(camera.tile * tiles), stage, color), camera.centre(place))
