"""Animates and draws units: sliding between tiles, turning, striking and flinching."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame

from game.assault.rules.grid import Tile, offset
from game.assault.rules.ruleset import Weapon
from game.assault.rules.shooting import shield_raised
from game.assault.rules.state import Enemy, Mission, MissionOutcome, Unit
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp, lerp
from game.engine.graphics.theme import EMBER, PAPER, TEAL, WHITE, Color, Point

from . import icons, unit_sprites
from .camera import BoardCamera
from .unit_sprites import UnitPose

PLAYER = 0  # the id that no enemy has
FEET_DROP = 0.24  # tiles below the centre of its tile that a figure stands
CHEST = 0.26  # tiles above the centre that shots leave and land
TURN_RATE = 0.35  # of the way left, each frame
ENEMY_SLIDE_SPEED = 1.25  # enemies arrive early, so that they are seen where they are
STRIDE_FRAMES = 5
BREATH_FRAMES = 32
ACT_FRAMES = 12
DROP_FRAMES, DROP_TILES = 12, 2.5  # an arrival
VIEW_MARGIN = 2  # tiles beyond the view, within which a figure turns and poses
NEW_SPRITES = 2  # a frame. Each may need baking, so the rest of a crowd keeps its last look a moment longer

Tint = tuple[Color, Color]  # multiplied, then added
IN_SHADOW: Tint = ((196, 176, 200), (14, 8, 24))
GHOST: Tint = ((170, 200, 200), (40, 100, 100))
STRUCK: Tint = (WHITE, (190, 170, 150))


SpriteKey = tuple[str, UnitPose, int]  # figure, pose, heading


@dataclass(slots=True)
class AnimatedUnit:
    id: int
    figure: str
    height: float  # tiles
    place: Point
    start: Point
    goal: Tile
    angle: float
    look: SpriteKey | None = None
    slide: float = 1  # share of the way from `start` to `goal`
    pace: float = 1
    walked: int = 0  # frames
    act: UnitPose = UnitPose.STAND
    acting: int = 0  # frames left, as are the next two
    flash: int = 0
    dropping: int = 0
    lunge: Point = (0, 0)  # tiles, at the start of the act
    seen: bool = True
    solid: bool = True  # a double has no shadow and no ring

    def perform(self, pose: UnitPose, towards: Point = (0, 0), tiles: float = 0) -> None:
        length = math.hypot(*towards) or 1
        self.act, self.acting = pose, ACT_FRAMES
        self.lunge = towards[0] * tiles / length, towards[1] * tiles / length

    def feet(self, camera: BoardCamera) -> Point:
        x, y = self.place
        if self.acting:
            left = (self.acting / ACT_FRAMES) ** 2
            x, y = x + self.lunge[0] * left, y + self.lunge[1] * left
        return camera.centre((x, y + FEET_DROP))

    def bounds(self, camera: BoardCamera) -> pygame.Rect:
        """The part of the screen that text should keep clear of."""
        x, y = self.feet(camera)
        size = 1.4 * camera.tile, 1.7 * camera.tile
        return pygame.Rect((0, 0), size).move_to(midbottom=(x, y + camera.tile / 3))

    def head_top(self, camera: BoardCamera) -> Point:
        x, y = self.feet(camera)
        return x, y - self.height * camera.tile


class AnimatedUnits:
    def __init__(self, art: Art, mission: Mission, camera: BoardCamera) -> None:
        self._art = art
        self._age = 0
        self._sprites_made: set[SpriteKey] = set()
        self.by_id = {id: _animated(art, mission, id, unit) for id, unit in _units(mission)}
        for enemy in mission.enemies:
            self.by_id[enemy.id].angle = _angle(offset(enemy.tile, mission.player.tile))
        self.step(mission, camera)

    @property
    def player(self) -> AnimatedUnit:
        return self.by_id[PLAYER]

    def step(self, mission: Mission, camera: BoardCamera) -> None:
        """Those far outside the view of `camera` move, but keep their looks."""
        columns, rows = (
            range(span.start - VIEW_MARGIN, span.stop + VIEW_MARGIN) for span in camera.in_view()
        )
        self._age += 1
        known, self.by_id = self.by_id, {}
        most_sprites = len(self._sprites_made) + NEW_SPRITES
        for id, unit in _units(mission):
            actor = self.by_id[id] = known.get(id) or _animated(self._art, mission, id, unit, DROP_FRAMES)
            _slide(actor, unit)
            actor.acting -= actor.acting > 0
            actor.flash -= actor.flash > 0
            actor.dropping -= actor.dropping > 0
            if actor.look and not (unit.tile[0] in columns and unit.tile[1] in rows):
                continue
            turn = (_angle(_facing(mission, unit, actor)) - actor.angle + math.pi) % math.tau - math.pi
            actor.angle += turn * TURN_RATE
            actor.seen = id == PLAYER or mission.sees(unit.tile)
            look = actor.figure, self._pose(mission, unit, actor), unit_sprites.heading(actor.angle)
            if look in self._sprites_made or len(self._sprites_made) < most_sprites or self._age == 1:
                self._sprites_made.add(look)
                actor.look = look

    def _pose(self, mission: Mission, unit: Unit, actor: AnimatedUnit) -> UnitPose:
        if unit.health <= 0:
            return UnitPose.FALLEN
        if actor.acting:
            return actor.act
        if isinstance(unit, Enemy):
            if mission.frame < unit.stunned_until:
                return UnitPose.REEL
            if mission.frame < unit.rooted_until:
                return UnitPose.WIND_UP
            if mission.class_of(unit).shielded and not shield_raised(mission, unit):
                return UnitPose.REEL
        if actor.slide < 1:
            return unit_sprites.WALK[actor.walked // STRIDE_FRAMES % len(unit_sprites.WALK)]
        if actor.id == PLAYER and mission.player.target and not mission.outcome:
            return UnitPose.WIND_UP
        return UnitPose.BREATHE if (self._age + 11 * actor.id) // BREATH_FRAMES % 2 else UnitPose.STAND

    def in_view(self, camera: BoardCamera) -> list[AnimatedUnit]:
        """From the back of the board to the front."""
        columns, rows = camera.in_view()
        shown = [actor for actor in self.by_id.values() if actor.goal[0] in columns and actor.goal[1] in rows]
        return sorted(shown, key=lambda actor: actor.place[1])


def draw_ground_shadows(
    art: Art, canvas: pygame.Surface, camera: BoardCamera, actors: Sequence[AnimatedUnit]
) -> None:
    # A unit in sight gets its own light, since the line to it may be too thin to show.
    pool, size = shapes.glow(camera.tile * 4 // 5, PAPER, 0.3), camera.tile
    standing = [(actor, *actor.feet(camera)) for actor in actors if actor.solid]
    pools = [(pool, (x - pool.width / 2, y - pool.height / 2)) for actor, x, y in standing if actor.seen]
    canvas.fblits(pools, pygame.BLEND_RGB_ADD)
    own, seen, unseen = (icons.ground_shadow(art, size, color) for color in (TEAL, EMBER, None))
    for actor, x, y in standing:
        ring = own if actor.id == PLAYER else seen if actor.seen else unseen
        canvas.blit(ring, (x - ring.width / 2, y - ring.height / 2))


def draw_actors(
    art: Art, canvas: pygame.Surface, camera: BoardCamera, actors: Sequence[AnimatedUnit], mission: Mission
) -> None:
    untouchable = mission.frame < mission.player.safe_until and mission.outcome is None
    for actor in actors:
        if actor.look:
            (x, y), fall = actor.feet(camera), actor.dropping / DROP_FRAMES
            ghost = GHOST if actor.id == PLAYER and untouchable else None
            tint = STRUCK if actor.flash else ghost if actor.seen else IN_SHADOW
            feet = x, y - fall * fall * DROP_TILES * camera.tile
            _draw_sprite(art, canvas, actor.look, feet, camera.tile, tint, 1 - fall)


def draw_figure(
    art: Art,
    canvas: pygame.Surface,
    name: str,
    pose: UnitPose,
    angle: float,
    feet: Point,
    tile: int,
    tint: Tint | None = None,
    alpha: float = 1.0,
) -> None:
    _draw_sprite(art, canvas, (name, pose, unit_sprites.heading(angle)), feet, tile, tint, alpha)


def _draw_sprite(
    art: Art, canvas: pygame.Surface, look: SpriteKey, feet: Point, tile: int, tint: Tint | None, alpha: float
) -> None:
    image, (left, top) = (
        unit_sprites.tinted(art, *look, tile, *tint) if tint else unit_sprites.sprite(art, *look, tile)
    )
    corner = feet[0] + left, feet[1] + top
    if alpha < 1:
        text.place(canvas, image, corner, "topleft", alpha)
    else:
        canvas.blit(image, corner)


def _units(mission: Mission) -> Iterator[tuple[int, Unit]]:
    yield PLAYER, mission.player
    for enemy in mission.enemies:
        yield enemy.id, enemy


def _animated(art: Art, mission: Mission, id: int, unit: Unit, dropping: int = 0) -> AnimatedUnit:
    if isinstance(unit, Enemy):
        figure, solid = unit_sprites.figure_for(art, unit.kind), not mission.class_of(unit).harmless
    else:
        figure, solid = f"player+{mission.ruleset.gun.picture}".removesuffix("+"), True
    model, tile = unit_sprites.figure(art, figure), unit.tile
    height = model.height * model.scale / unit_sprites.MODEL_TILE
    return AnimatedUnit(
        id, figure, height, tile, tile, tile, _angle(unit.facing), dropping=dropping, solid=solid
    )


def _slide(actor: AnimatedUnit, unit: Unit) -> None:
    """On the view's own clock, so that a unit settles on its tile even while the rules stand still."""
    if unit.tile != actor.goal:
        actor.start, actor.goal, actor.slide = actor.place, unit.tile, 0
        actor.pace = (1 if actor.id == PLAYER else ENEMY_SLIDE_SPEED) / unit.slide_frames
    if actor.slide < 1:
        actor.walked += 1
        actor.slide = clamp(actor.slide + actor.pace)
        share = actor.slide if actor.id == PLAYER else actor.slide * (2 - actor.slide)
        actor.place = lerp(actor.start[0], actor.goal[0], share), lerp(actor.start[1], actor.goal[1], share)


def _facing(mission: Mission, unit: Unit, actor: AnimatedUnit) -> Tile:
    """Units at rest watch their foe, but a shield always faces the way that the rules say it guards."""
    if isinstance(unit, Enemy):
        kind = mission.class_of(unit)
        aiming = mission.frame < unit.rooted_until and kind.weapon is not Weapon.GRENADE
        if kind.shielded or aiming or unit.order or actor.slide < 1:
            return unit.facing
        return offset(unit.tile, mission.player.tile)
    if mission.outcome is MissionOutcome.WON:
        return 0, 1
    target = mission.enemy(mission.player.target)
    return offset(unit.tile, target.tile) if target and actor.slide >= 1 and not actor.acting else unit.facing


def _angle(direction: Point) -> float:
    return math.atan2(direction[1], direction[0])
