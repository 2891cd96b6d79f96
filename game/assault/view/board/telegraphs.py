"""Draws what is about to happen: steps, attacks, charges and the player's aim."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise

import pygame

from game.assault.rules.grid import DIRECTIONS, Tile, ahead, main_direction, offset
from game.assault.rules.ruleset import Weapon
from game.assault.rules.shooting import shield_before, shield_raised, shots_left
from game.assault.rules.state import Attack, Mission
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp, lerp
from game.engine.graphics.theme import EMBER, GOLD, INK, MUTED, PAPER, RED, TEAL, VIOLET, Color, Point, mix

from . import icons, unit_sprites
from .camera import BoardCamera
from .unit_animation import CHEST, PLAYER, AnimatedUnit

ARROW_REACH = {(0, -1): 1.2, (0, 1): 0.92}  # tiles; a figure hides the tile behind it
SIDE_ARROW_REACH = 0.8
ARROW_SIZE = 0.5  # tiles
ROUTE_FLOW_FRAMES = 16  # for a chevron to pass along one tile
GRENADE_ARC = 2.2  # tiles
DIM_EMBER = mix(EMBER, INK, 0.22)


def draw_destinations(art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission) -> None:
    plate = icons.plate(art, camera.tile)
    tiles = [ahead(enemy.tile, enemy.order) for enemy in mission.enemies if enemy.order]
    canvas.fblits([(plate, camera.rect(tile).move(2, 2).topleft) for tile in tiles])


def draw_arrow(
    art: Art, canvas: pygame.Surface, camera: BoardCamera, place: Point, way: Tile, color: Color, due: float
) -> None:
    reach = ARROW_REACH.get(way, SIDE_ARROW_REACH) + 0.14 * due
    at = camera.centre((place[0] + way[0] * reach, place[1] + way[1] * reach))
    text.place(canvas, icons.chevron(art, way, round(camera.tile * ARROW_SIZE), color), at)


def draw_routes(
    art: Art, canvas: pygame.Surface, camera: BoardCamera, routes: Sequence[Sequence[Tile]], age: int
) -> None:
    """Chevrons flow along each route of an announced charge."""
    flow, size = age % ROUTE_FLOW_FRAMES / ROUTE_FLOW_FRAMES, round(camera.tile * 0.42)
    for route in routes:
        if len(route) > 1:
            points = [camera.centre(tile) for tile in route]
            pygame.draw.lines(canvas, INK, False, points, 7)
            pygame.draw.lines(canvas, VIOLET, False, points, 3)
    chevrons = {way: icons.chevron(art, way, size, VIOLET) for way in (DIRECTIONS if routes else ())}
    for route in routes:
        steps = [
            (start, main_direction(offset(start, end))) for start, end in pairwise(route) if start != end
        ]
        for (x, y), (dx, dy) in steps:
            text.place(
                canvas,
                chevrons[dx, dy],
                camera.centre((x + dx * flow, y + dy * flow)),
            )
        if steps:
            text.place(
                canvas, icons.chevron(art, steps[-1][1], round(size * 1.6), VIOLET), camera.centre(route[-1])
            )


def draw_danger(art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission) -> None:
    """Where attacks overlap, the one that lands first is shown."""
    soonest = {
        tile: attack for attack in sorted(mission.attacks, key=lambda a: -a.lands_at) for tile in attack.tiles
    }
    for tile, attack in soonest.items():
        stage = round(_due(mission, attack) * icons.DANGER_STAGES)
        canvas.blit(icons.danger(art, camera.tile, stage, attack.crossfire), camera.rect(tile))


def draw_shield_arcs(
    art: Art,
    canvas: pygame.Surface,
    camera: BoardCamera,
    mission: Mission,
    actors: Mapping[int, AnimatedUnit],
) -> None:
    for enemy in mission.enemies:
        if shield_raised(mission, enemy) and (actor := actors.get(enemy.id)) and actor.seen:
            degrees = unit_sprites.heading(actor.angle) * 360 // unit_sprites.HEADINGS
            text.place(canvas, icons.guard(art, camera.tile, degrees), camera.centre(actor.place))


def draw_danger_frame(art: Art, canvas: pygame.Surface, camera: BoardCamera, mission: Mission) -> None:
    """Frame the player's own tile if it is marked, over the figures that crowd it."""
    if not mission.outcome and mission.is_marked(mission.player.tile):
        text.place(canvas, icons.danger_edge(art, camera.tile), camera.centre(mission.player.tile))


def draw_attack_lines(canvas: pygame.Surface, camera: BoardCamera, mission: Mission) -> None:
    """Join each marked attack to whoever makes it."""
    for attack in mission.attacks:
        due = _due(mission, attack)
        if attack.weapon is Weapon.SHOT:
            start, end = chest(camera, attack.origin), chest(camera, shot_end(attack))
            pygame.draw.aaline(canvas, mix(RED, PAPER, 0.55 + 0.45 * due), start, end, 2)
        elif attack.weapon is Weapon.GRENADE and attack.owner:
            for dot in range(math.ceil(due * 16), 16):
                text.place(canvas, shapes.disc(2, RED), lobbed(camera, attack.origin, attack.aim, dot / 16))
            at = lobbed(camera, attack.origin, attack.aim, due)
            shapes.shine(canvas, at, camera.tile // 2, EMBER, 0.9)
            text.place(canvas, shapes.disc(max(3, camera.tile // 6), INK), at)
            text.place(canvas, shapes.disc(max(2, camera.tile // 12), GOLD), at)


def draw_badges(
    art: Art,
    canvas: pygame.Surface,
    camera: BoardCamera,
    mission: Mission,
    actors: Sequence[AnimatedUnit],
    age: int,
) -> None:
    """Everyone's health, the player's shots, and each enemy's next step, wind-up or stun."""
    due = mission.turn_frame / mission.ruleset.squad.turn_frames
    enemies = {enemy.id: enemy for enemy in mission.enemies}
    for actor in actors:
        x, y = actor.feet(camera)
        if actor.id == PLAYER and not mission.outcome:
            whole = mission.ruleset.player.health
            text.place(
                canvas, icons.pips(art, mission.player.health, whole, TEAL), (x, y + camera.tile * 0.3)
            )
            if magazine := mission.ruleset.player.magazine:
                shots = icons.pips(art, shots_left(mission), magazine, GOLD)
                text.place(canvas, shots, (x, y + camera.tile * 0.3 + shots.height))
        if not (enemy := enemies.get(actor.id)) or actor.dropping:
            continue
        if not ((kind := mission.class_of(enemy)).boss or kind.harmless):
            text.place(canvas, icons.pips(art, enemy.health, kind.health), (x, y + camera.tile * 0.24))
        if mission.frame < enemy.stunned_until:
            _draw_stars(art, canvas, camera, actor, age)
        elif mission.frame < enemy.rooted_until:
            text.place(
                canvas, icons.alarm(art, round(camera.tile * 0.68)), actor.head_top(camera), "midbottom"
            )
        elif enemy.order:
            draw_arrow(art, canvas, camera, actor.place, enemy.order, EMBER if actor.seen else DIM_EMBER, due)


def draw_aim(
    art: Art,
    canvas: pygame.Surface,
    camera: BoardCamera,
    mission: Mission,
    actors: Mapping[int, AnimatedUnit],
) -> None:
    """The brackets close as the gun reloads, and say so if a shield is in the way."""
    player = mission.player
    target = mission.enemy(player.target)
    if target is None or target.id not in actors or mission.outcome:
        return
    loading = clamp((player.fire_at - mission.frame) / max(1, mission.ruleset.player.fire_cooldown))
    blocked = shield_before(mission, target) is not None
    size = round(camera.tile * (1.25 + round(loading * 5) / 10))
    color = MUTED if blocked or loading else TEAL
    at = chest(camera, actors[target.id].place)
    text.place(canvas, icons.brackets(art, size, color, 0.12), at, alpha=0.6 if loading else 1)
    if blocked:
        text.place(canvas, icons.label(art, "Shielded", 16, PAPER), (at[0], at[1] + size / 2 + 14))


def chest(camera: BoardCamera, place: Point) -> Point:
    return camera.centre((place[0], place[1] - CHEST))


def shot_end(attack: Attack) -> Point:
    """The point on the line of aim that is as far out as the farthest marked tile."""
    (x, y), (dx, dy) = attack.origin, offset(attack.origin, attack.aim)
    along = max(((tx - x) * dx + (ty - y) * dy for tx, ty in attack.tiles), default=0) / max(
        1, dx * dx + dy * dy
    )
    return x + dx * along, y + dy * along


def _due(mission: Mission, attack: Attack) -> float:
    return clamp((mission.frame - attack.marked_at) / max(1, attack.lands_at - attack.marked_at))


def lobbed(camera: BoardCamera, origin: Tile, aim: Tile, share: float) -> Point:
    x, y = (lerp(start, end, share) for start, end in zip(origin, aim, strict=True))
    return camera.centre((x, y - 4 * GRENADE_ARC * share * (1 - share) - 0.6 * (1 - share)))


def _draw_stars(art: Art, canvas: pygame.Surface, camera: BoardCamera, actor: AnimatedUnit, age: int) -> None:
    x, y = actor.head_top(camera)
    for number in range(3):
        turn = age / 9 + number * math.tau / 3
        at = x + math.cos(turn) * camera.tile * 0.35, y + 4 + math.sin(turn) * camera.tile * 0.12
        text.place(canvas, icons.star(art, round(camera.tile * 0.36)), at)
