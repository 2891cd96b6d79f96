"""Starts the visual effects of each event of the rules."""

import math
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import pygame

from game.assault.rules import events
from game.assault.rules.grid import Tile, offset
from game.assault.rules.ruleset import Pattern, Trigger, TriggerEffect, Weapon
from game.assault.rules.state import Attack, Mission
from game.assault.view.scenery.terrain import Terrain
from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp, lerp
from game.engine.graphics.particles import Particles
from game.engine.graphics.screen_shake import Flashes, Shake
from game.engine.graphics.theme import EMBER, GOLD, PAPER, RED, TEAL, VIOLET, Color, Point, mix
from game.saves.settings import Settings

from . import effect_shapes, telegraphs
from .camera import BoardCamera
from .tool_sprites import WOOD, splinters
from .unit_animation import CHEST, FEET_DROP, PLAYER, AnimatedUnits
from .unit_sprites import UnitPose

DUST: Color = (150, 150, 176)
COLLAPSE_FRAMES, LANDED_FRAMES = 36, 24
FLASH_FRAMES = 5
KNOCK_BACK = 0.3  # tiles
MOST_REMAINS = 30  # more bodies than this would hide which floor is lit
PELLETS = 14
TRIGGER_WORDS = {
    TriggerEffect.HEAL: "Healed",
    TriggerEffect.PROTECT: "Untouchable",
    TriggerEffect.EMPOWER: "Charged",
}


class RunningEffect(NamedTuple):
    draw: effect_shapes.Effect
    born: int
    life: int
    behind: bool


class BoardEffects:
    def __init__(
        self, art: Art, settings: Settings, actors: AnimatedUnits, terrain: Terrain, tile: int
    ) -> None:
        self._art = art
        self.shake, self.flashes = Shake(settings), Flashes(settings)
        self._actors, self._terrain, self._tile = actors, terrain, tile
        self._settings, self._particles = settings, Particles()
        self._live: list[RunningEffect] = []
        self._stains: list[tuple[int, Tile, str, pygame.Surface]] = []  # each with the age at which it is due
        self._age, self._stunned_at = 0, -1

    def step(self) -> None:
        self._age += 1
        self._live = [one for one in self._live if self._age - one.born < one.life]
        while self._stains and self._stains[0][0] <= self._age:
            self._terrain.stain(*self._stains.pop(0)[1:], self._tile)
        self._particles.step()
        self.shake.step()
        self.flashes.step()

    def draw_behind(self, canvas: pygame.Surface, camera: BoardCamera) -> None:
        """Draw the effects that go under the units."""
        self._draw(canvas, camera, (one for one in self._live if one.behind))

    def draw(self, canvas: pygame.Surface, camera: BoardCamera) -> None:
        self._draw(canvas, camera, (one for one in self._live if not one.behind))
        self._particles.draw(canvas, camera.origin)

    def _draw(self, canvas: pygame.Surface, camera: BoardCamera, drawings: Iterable[RunningEffect]) -> None:
        for one in drawings:
            one.draw(canvas, camera, clamp((self._age - one.born) / one.life))

    def show(self, event: events.Event, mission: Mission) -> None:
        """Call this before the actors step, while a killed enemy still has its actor."""
        match event:
            case events.Stepped():
                self._dust(self._actors.player.place, 2)
            case events.Fired():
                self._player_shot(event, mission.ruleset.gun.pattern)
            case events.ShellLanded(shell):
                for tile in shell.tiles:
                    self._add(18, effect_shapes.fireball(tile, TEAL), behind=True)
                self._particles.burst(self._px(shell.aim), 18, TEAL, (2, 8), (14, 32), 2.4)
                self.shake.add(5)
            case events.Triggered(trigger, tile):
                self._trigger(trigger, tile, mission)
            case events.Ricocheted(start, end):
                self._add(14, effect_shapes.tracer(_raised(start), _raised(end), TEAL))
            case events.Guarded(tile, guard):
                self._add(16, effect_shapes.tracer(_raised(tile), _raised(guard), GOLD, 7))
            case events.Blinked(tiles):
                for tile in tiles:
                    self._add(24, effect_shapes.ring(_raised(tile), 1.3, PAPER))
                    self._particles.burst(self._px(_raised(tile)), 12, PAPER, (1, 4), (14, 30), 2.4)
            case events.Dashed(start, end):
                self._dash(start, end)
            case events.Shoved(_, _, _, direction):
                self._act(PLAYER, UnitPose.STRIKE, direction, 0.35)
                self._add(12, effect_shapes.swipe(_raised(mission.player.tile), direction, TEAL))
                self.shake.add(3 if event.enemy else 0)
            case events.Stunned(enemy, tile) if mission.enemy(enemy):
                self._impact(tile, GOLD, 5)
                if self._age != self._stunned_at:  # one word for a crowd, or the words would hide it
                    self._add(45, effect_shapes.popup(self._art, tile, "Stunned", PAPER))
                self._stunned_at = self._age
            case events.SmokeThrown(smoke):
                self._add(
                    16, effect_shapes.ring(smoke.centre, mission.ruleset.player.smoke_radius + 0.5, PAPER)
                )
            case events.GadgetPlaced(gadget):
                self._act(PLAYER, UnitPose.STRIKE, offset(gadget.thrown_from, gadget.tile), 0.2)
                self._add(18, effect_shapes.ring(gadget.tile, 1.1, TEAL))
            case events.GadgetEnded(gadget, blast):
                self._big_blast(gadget.tile, blast)
                self._particles.burst(self._px(gadget.tile), 16, TEAL, (1, 6 if blast else 3), (14, 32), 2.4)
                self.shake.add(7 * bool(blast))
            case events.DecoyHit(tile):
                self._impact(tile, TEAL, 0)
            case events.FriendlyHit(tile):
                self._add(
                    50, effect_shapes.popup(self._art, (tile[0], tile[1] - 0.6), "Friendly fire", PAPER)
                )
            case events.CrateBroken(tile):
                self._particles.burst(self._px(tile), 22, WOOD, (1, 5), (16, 34), 3.4, glowing=False)
                self._terrain.stain(tile, "splinters", splinters(self._art, self._tile), self._tile)
                self._impact(tile, WOOD, 3)
            case events.DoorMoved(tile, shut):
                self._dust(tile, 6)
                self.shake.add(3 * shut)
            case events.EnemyHit(enemy, tile):
                self._wound(enemy, offset(mission.player.tile, tile))
            case events.EnemyKilled():
                self._death(event, mission)
            case events.Bumped(enemy, _, direction):
                self._act(enemy, UnitPose.REEL, direction, 0.3)
            case events.AttackLanded(attack, _):
                self._attack(attack)
            case events.Burned():
                self._add(45, effect_shapes.popup(self._art, mission.player.tile, "Burned", GOLD))
            case events.Crossfire(enemies):
                for flanker in filter(None, map(mission.enemy, enemies)):
                    self._add(30, effect_shapes.pincer(flanker.tile, mission.player.tile), behind=True)
                self._add(45, effect_shapes.popup(self._art, mission.player.tile, "CROSSFIRE", GOLD))
            case events.PlayerHurt(tile, source):
                self._wound(PLAYER, offset(source, tile))
                self._impact(tile, RED, 10)
                self._add(20, effect_shapes.ring(_raised(tile), 1.6, RED))
                self.flashes.flash(RED, 0.25)
            case events.Leaderless():
                for actor in self._actors.by_id.values():
                    if actor.id != PLAYER and mission.enemy(actor.id):
                        self._add(80, effect_shapes.popup(self._art, actor.place, "?", PAPER))
            case events.EnemyArrived(_, tile):
                self._add(22, effect_shapes.ring(tile, 0.9, EMBER))
                self._dust(tile, 5)
            case events.CoreTaken(tile, _):
                self._add(26, effect_shapes.ring(tile, 2.2, GOLD))
                self._add(
                    55, effect_shapes.popup(self._art, tile, f"+{mission.ruleset.goals.core_points}", GOLD)
                )
                self._particles.burst(self._px(tile), 26, GOLD, life=(20, 44))

    def _add(self, life: int, drawing: effect_shapes.Effect, behind: bool = False) -> None:
        self._live.append(RunningEffect(drawing, self._age, life, behind))

    def _px(self, place: Point) -> Point:
        return (place[0] + 0.5) * self._tile, (place[1] + 0.5) * self._tile

    def _place(self, id: int, otherwise: Point) -> Point:
        return self._actors.by_id[id].place if id in self._actors.by_id else otherwise

    def _act(self, id: int, pose: UnitPose, towards: Point, tiles: float) -> None:
        if actor := self._actors.by_id.get(id):
            actor.perform(pose, towards, tiles)

    def _dust(self, place: Point, count: int) -> None:
        at = self._px((place[0], place[1] + FEET_DROP))
        self._particles.burst(at, count, DUST, (0.2, 1.1), (10, 20), 2.4, glowing=False)

    def _flare(self, place: Point, color: Color) -> None:
        """Too small to count against the limit on flashes, but it goes off with them."""
        if self._settings.flashes:
            self._add(10, effect_shapes.flare(place, 1.4, color))

    def _impact(self, place: Point, color: Color, shake: float) -> None:
        self._add(8, effect_shapes.spark(_raised(place), 0.75, color))
        self._flare(_raised(place), color)
        self._particles.burst(self._px(_raised(place)), 10, color, (2, 6), (10, 22), 2.2)
        self.shake.add(shake)

    def _wound(self, id: int, away: Point) -> None:
        self._act(id, UnitPose.REEL, away, KNOCK_BACK)
        if id in self._actors.by_id and self.flashes.allow():
            self._actors.by_id[id].flash = FLASH_FRAMES

    def _beam(self, start: Point, end: Point, color: Color) -> None:
        barrel = pygame.Vector2(start).move_towards(end, 0.6)
        muzzle = _raised((barrel.x, barrel.y))
        self._add(14, effect_shapes.tracer(muzzle, _raised(end), color))
        self._add(6, effect_shapes.spark(muzzle, 0.42, color))
        self._flare(muzzle, color)

    def _trigger(self, trigger: Trigger, tile: Tile, mission: Mission) -> None:
        if words := TRIGGER_WORDS.get(trigger.then):
            self._add(45, effect_shapes.popup(self._art, mission.player.tile, words, TEAL))
        elif trigger.then in (TriggerEffect.WOUND, TriggerEffect.STUN):
            color = TEAL if trigger.then is TriggerEffect.WOUND else GOLD
            self._add(18, effect_shapes.ring(tile, trigger.radius + 0.6, color))

    def _player_shot(self, shot: events.Fired, pattern: Pattern) -> None:
        player, (dx, dy) = self._actors.player, offset(shot.start, shot.end)
        player.perform(UnitPose.WIND_UP, (dx, dy), -0.16)
        if dx or dy:
            player.angle = math.atan2(dy, dx)
        end = self._place(shot.enemy, shot.end) if shot.enemy else shot.end
        if pattern is Pattern.LOB:
            self._dust(player.place, 5)
            return
        if pattern is Pattern.LINE and shot.tiles:
            length = math.dist(shot.start, shot.tiles[-1])
            far = pygame.Vector2(dx, dy).normalize() * length + pygame.Vector2(player.place)
            self._add(26, effect_shapes.tracer(_raised(player.place), _raised((far.x, far.y)), VIOLET, 9))
        elif pattern is Pattern.CONE:
            for tile in sorted(shot.tiles, key=lambda tile: -math.dist(shot.start, tile))[:PELLETS]:
                self._add(12, effect_shapes.pellet(_raised(player.place), _raised(tile)))
        self._beam(player.place, end, TEAL)
        if shot.enemy:
            self._impact(end, PAPER if shot.blocked else GOLD, 2.5)
        if shot.blocked:
            self._add(40, effect_shapes.popup(self._art, end, "Blocked", PAPER))

    def _dash(self, start: Point, end: Point) -> None:
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        for number in range(4):
            place = lerp(start[0], end[0], number / 4), lerp(start[1], end[1], number / 4)
            self._add(12 + 3 * number, effect_shapes.afterimage(self._art, place, angle), behind=True)
        self._dust(start, 7)

    def _death(self, death: events.EnemyKilled, mission: Mission) -> None:
        kind, actor = mission.ruleset.classes[death.kind], self._actors.by_id.get(death.enemy)
        self._add(
            55,
            effect_shapes.popup(
                self._art, death.tile, f"+{kind.points}" if kind.points else "A double", GOLD
            ),
        )
        if actor is None:
            return
        dx, dy = offset(death.tile, mission.player.tile)
        angle = math.atan2(dy, dx)
        if death.fell:
            self._add(
                44, effect_shapes.fall_into_pit(self._art, actor.figure, actor.place, death.tile, angle)
            )
            return
        self._add(
            COLLAPSE_FRAMES,
            effect_shapes.collapse(self._art, actor.figure, actor.place, death.tile, angle),
            behind=True,
        )
        self._add(
            18,
            effect_shapes.ring(_raised(actor.place), 4 if kind.leads else 1.1, GOLD if kind.leads else EMBER),
        )
        at = self._px(_raised(actor.place))
        self._particles.burst(at, 12, EMBER, (2, 6), (16, 30), 2.6, angle + math.pi, 2, 0.15, glowing=False)
        if mission.stats.kills <= MOST_REMAINS:
            remains = effect_shapes.remains(self._art, actor.figure, angle, self._tile)
            self._stains.append((self._age + LANDED_FRAMES, death.tile, "remains", remains))
        self.shake.add(12 if kind.leads else 5)

    def _big_blast(self, centre: Tile, tiles: tuple[Tile, ...]) -> None:
        """Uneven flames from the edge inwards, behind the units so that they hide nobody."""
        chance = Random(sum(centre))
        for x, y in tiles[:0:-2]:
            place = x + chance.uniform(-0.3, 0.3), y + chance.uniform(-0.3, 0.3)
            flame = effect_shapes.fireball(place, mix(EMBER, RED, chance.random()), chance.uniform(0.6, 1))
            self._add(chance.randint(14, 26), flame, behind=True)
        if tiles:
            self._add(30, effect_shapes.fireball(centre, tiles=1.6), behind=True)
            self._add(16, effect_shapes.ring(centre, math.dist(centre, tiles[-1]) + 0.6, PAPER))

    def _attack(self, attack: Attack) -> None:
        way = offset(attack.origin, attack.aim)
        if attack.weapon is Weapon.BLOW:
            self._act(attack.owner, UnitPose.STRIKE, way, 0.5)
            self._add(12, effect_shapes.swipe(_raised(attack.origin), way, EMBER))
        elif attack.weapon is Weapon.SHOT:
            self._act(attack.owner, UnitPose.WIND_UP, way, -0.2)
            self._beam(attack.origin, telegraphs.shot_end(attack), EMBER)
        else:
            for tile in attack.tiles if attack.owner else ():
                self._add(24, effect_shapes.fireball(tile))
            self._big_blast(attack.aim, () if attack.owner else attack.tiles)
            if self.flashes.allow():
                self._add(16, effect_shapes.flare(attack.aim, 3, EMBER))
            self._particles.burst(self._px(attack.aim), 22, GOLD, (2, 8), (14, 32), 2.4)
            self._terrain.stain(
                attack.aim, "soot", effect_shapes.soot(self._art, self._tile * 5 // 2), self._tile
            )
            self.shake.add(8)


def _raised(place: Point) -> Point:
    return place[0], place[1] - CHEST
