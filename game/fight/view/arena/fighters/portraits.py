"""A fighter outside a fight: an animated figure for the menus, and portraits."""

import pygame
from pygame import Rect, Surface

from game.engine.graphics.art import Art, baked
from game.engine.graphics.surfaces import transparent
from game.engine.graphics.theme import Point
from game.fight.roster import kit_named
from game.fight.rules.state import Projectile
from game.fight.view.arena.camera import View
from game.fight.view.arena.effects.projectiles import draw_shot

from .attack_animation import attack_cels
from .clips import clip_pose, clip_poses
from .costume import load_look
from .pose_library import load_poses
from .skeleton import solve
from .sprite import FighterSprite, Floor
from .sprite_painter import Lighting, SpritePainter

SHOT_FRAMES = 150  # by when a projectile has left the screen
LASTING = ("idle", "win", "lose")
PORTRAIT_SPAN = 94  # the height that a portrait shows, in the units in which a head is drawn
CUT_IN_SPAN = 172
BLEED_PX = 10  # painted beyond the picture, so that the rim light does not run down its edge
FACE = complex(2, 12)  # the point of the head at its centre
CHEST = complex(8, -12)  # the same for a cut-in


class MenuFighter:
    def __init__(self, art: Art, fighter: str, palette: int = 0, scale: float = 1.0, facing: int = 1) -> None:
        self._art, self.fighter = art, fighter
        self._facing = facing
        self._figure = FighterSprite(SpritePainter(art, fighter, palette, scale, Lighting()), Floor())
        self.play("idle")
        self.step()

    def play(self, name: str) -> None:
        """Start a clip, or a move by its key. All but "win" and "lose" go back to "idle"."""
        self._name, self._frame = name, -1
        self._move = kit_named(self._art.content, self.fighter).moves.get(name)
        self._shots: list[Projectile] = []
        if self._move:
            self._poses = tuple(cel.pose for cel in attack_cels(self._art, self.fighter, self._move))
        else:
            self._poses = clip_poses(self._art, self.fighter, name)

    def step(self, may_paint: bool = True) -> None:
        """Unless it `may_paint`, a new drawing is a frame late: two figures take turns, to share the cost."""
        self._frame += 1
        if self._name not in LASTING and self._frame >= len(self._poses):
            self._name, self._frame = "idle", 0
        if self._name in LASTING:
            pose = clip_pose(self._art, self.fighter, self._name, self._frame)
        else:
            pose = self._poses[self._frame]
        if may_paint or not self._figure.urgency(pose):
            self._figure.set_pose(pose, pose.facing(self._facing))
        self._figure.move(0j)
        self._shoot()

    def draw(self, surface: Surface, feet: Point) -> None:
        view = View(complex(*feet), self._figure.painter.scale)
        self._figure.draw_shadow(surface, view)
        self._figure.draw(surface, view)
        look, palette = self._figure.painter.look, self._figure.painter.palette
        for shot in self._shots:
            draw_shot(surface, view, shot, look.shot, look.colour("energy", palette), shot.age)

    def _shoot(self) -> None:
        self._shots = [shot for shot in self._shots if shot.age < SHOT_FRAMES]
        for shot in self._shots:
            if not shot.move.trap_frames or shot.age < shot.move.travel_frames:
                shot.x += shot.move.shot_speed * shot.facing
            shot.age += 1
        move = self._move
        if move and move.shot_speed and self._name == move.key:
            into = self._frame - move.startup
            if 0 <= into < move.active and len(self._shots) < move.hits_due(into):
                self._shots.append(Projectile(0, move, 0, self._facing, last=False))


@baked
def portrait(
    art: Art, fighter: str, size: tuple[int, int], palette: int = 0, facing: int = 1, close: bool = False
) -> Surface:
    """Head and shoulders on a clear background, or if `close`, a fierce figure down to the waist."""
    if facing < 0:
        return pygame.transform.flip(portrait(art, fighter, size, palette, 1, close), True, False)
    build = load_look(art, fighter).build
    pose = load_poses(art, fighter).named("cut_in" if close else "portrait")
    scale = size[1] / (CUT_IN_SPAN if close else PORTRAIT_SPAN) / build.head
    face = solve(pose, build)["head"].place(CHEST if close else FACE) * scale
    window = Rect((0, 0), size).move_to(center=(face.real, -face.imag))
    painter = SpritePainter(
        art, fighter, palette, scale, Lighting(), window.inflate(2 * BLEED_PX, 2 * BLEED_PX)
    )
    figure = FighterSprite(painter, Floor())
    figure.set_pose(pose, 1)
    figure.move(0j)
    image = transparent(size)
    figure.draw(image, View(-complex(*window.topleft), scale))
    return image
