"""One fighter in the arena: its animation, and the smears, ghosts and dust that its movement leaves."""

from collections import deque
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Surface

from game.engine.graphics import shapes
from game.engine.graphics.art import Art
from game.engine.graphics.theme import GOLD, WHITE, Color
from game.fight.rules.frame_data import Kit, Move
from game.fight.rules.state import Fight, Fighter, State
from game.fight.view.arena.camera import CLOSE_UP, ZOOM, View
from game.fight.view.arena.effects.hit_sparks import Smear, Sparks, aged
from game.fight.view.arena.effects.move_effects import STRONGER, TRAILING, Stroke, fill_box, start_effects
from game.fight.view.arena.effects.projectiles import draw_comet
from game.fight.view.arena.move_kinds import is_special
from game.fight.view.arena.shape_parser import unit
from game.fight.view.arena.stage.layers import Scenery

from .attack_animation import attack_cels
from .costume import rgb
from .pose_library import Key, listed, load_poses
from .skeleton import tip
from .sprite import FighterSprite, Floor
from .sprite_painter import SpritePainter, silhouette
from .staging import Figure
from .stand_ins import drawn_as

GHOST_EVERY = 3  # frames
TRAIL_EVERY = 5
GHOST_ALPHAS = (0.55, 0.37, 0.2)  # newest first
SHUDDER_PX = 4  # of one who is hit, through the hit-stop
GLARE = 0.25  # for each frame of it that is left
SKID_PX = 3  # a frame; push-back faster than this raises dust
ROOTS = {"hand": "upper", "fore": "upper", "foot": "thigh", "shin": "thigh"}
AURA_PX = 4  # the outline of one who has armour, or is making a stronger special
COMET_PX = {"hand": 34, "foot": 46}  # its radius; round any other part it is a bow wave
BOW_WAVE_PX = 82


class FighterRenderer:
    def __init__(self, art: Art, fighter: str, palette: int, scenery: Scenery) -> None:
        self._art, self.fighter = art, fighter
        self.palette = palette
        self.figure = FighterSprite(
            SpritePainter(art, fighter, palette, ZOOM, scenery.light),
            Floor(rgb(scenery.shadow), scenery.wet),
        )
        self.look = self.figure.painter.look
        self.energy: Color = self.look.colour("energy", palette)
        self._prepared: Kit | None = None
        self.reset()

    def reset(self) -> None:
        self.figure.reset()
        self.glare = 0  # frames of brightness left after a blow
        self.travel = 0j  # in the last step
        self._strike: Key | None = None
        self._charge: complex | None = None
        self._shudder = 0
        self._ball = 0.0  # the radius of a fireball that is being charged
        self._aura: Color | None = None
        self._comet: Callable[[Surface, View], None] | None = None
        self._smears: list[Smear] = []
        self._ghosts: deque[tuple[Surface, complex]] = deque(maxlen=len(GHOST_ALPHAS))

    def prepare_close_up(self, kit: Kit) -> None:
        """Paint the pose in which a super freezes, as large as the camera will show it, once."""
        if kit is self._prepared:
            return
        self._prepared = kit
        light = self.figure.painter.lighting
        painter = SpritePainter(self._art, self.fighter, self.palette, ZOOM * CLOSE_UP, light)
        self.figure.sharpen(painter, attack_cels(self._art, self.fighter, kit.moves["super"])[0].pose)

    @property
    def striking_point(self) -> complex | None:
        return self._tip(self._strike.limb) if self._strike else None

    def _tip(self, limb: str) -> complex:
        return self.figure.world(tip(self.figure.sprite.bones, limb))

    def step(self, body: Fighter, fight: Fight, figure: Figure, sparks: Sparks) -> None:
        """Follow one frame, once the sprite has been given its pose."""
        cel, _, at, _ = figure
        self.travel = at - self.figure.at
        self.figure.move(at)
        self.glare = max(0, self.glare - 1)
        reeling = fight.hitstop and body.clock == 0 and State.BLOCK_STUN <= body.state < State.THROWING
        self._shudder = (
            min(fight.hitstop, SHUDDER_PX) * (1 if fight.hitstop % 4 < 2 else -1) if reeling else 0
        )
        self._smears = aged(self._smears)
        move = body.move if body.state is State.ATTACK else None
        colour = GOLD if move and move.ex else self.energy
        if move and cel.strike and not (fight.hitstop and cel.strike is self._strike):
            self._swing(body, move, cel.strike, colour, sparks)
        self._strike = cel.strike
        self._light_up(
            body, move if move and body.clock < move.startup + move.active else None, colour, fight
        )
        self._leave_traces(body, fight, colour, sparks)

    def draw_behind(self, surface: Surface, view: View) -> None:
        """What would hide the other fighter, and so goes behind both."""
        for (ghost, corner), alpha in zip(self._ghosts, GHOST_ALPHAS, strict=False):
            surface.blit(shapes.faded(ghost, alpha), view.point(corner))
        for smear in self._smears:
            smear.draw(surface, view, smear.age / smear.life)
        if self._comet:
            self._comet(surface, view)

    def draw(self, surface: Surface, view: View) -> None:
        if self._aura:
            shape, rect = silhouette(self.figure.sprite.image, self._aura), self.figure.rect(view)
            around = [rect.move(x, y) for x in (-AURA_PX, AURA_PX) for y in (-AURA_PX, AURA_PX)]
            surface.fblits([(shapes.packed(shape), place) for place in around])
        self.figure.draw(surface, View(view.origin + self._shudder, view.zoom), self.glare * GLARE)
        if self._charge is not None:
            shapes.shine(surface, view.point(self._charge), 80, self.energy, 1.0)
            for colour, share in ((self.energy, 1), (WHITE, 0.65)) if self._ball else ():
                pygame.draw.aacircle(surface, colour, view.point(self._charge), self._ball * share)

    def grab(self, body: Fighter, move: Move, sparks: Sparks) -> complex:
        """A grab that connects never shows its strike, so start its effects. Returns the hand's place."""
        stroke = self._stroke("rear_hand")
        start_effects(sparks, body, move, self._first_strike(move).effects, stroke)
        return stroke.tip

    def _first_strike(self, move: Move) -> Key:
        return listed(load_poses(self._art, self.fighter).moves[drawn_as(self._art, self.fighter, move)].hit)[
            0
        ]

    def _swing(self, body: Fighter, move: Move, strike: Key, colour: Color, sparks: Sparks) -> None:
        """Start what a strike leaves in the air, on one of its frames."""
        stroke, fresh = self._stroke(strike.limb), strike is not self._strike
        if fresh and strike.arc is not None:
            self._smears.append(Smear(stroke.root, stroke.tip, strike.arc * self.figure.facing, colour))
        if self._strike and body.connected and move.hits == 1 and not body.y:
            return  # it has been stopped, and more would pile up in one place
        if fresh:
            stroke = fill_box(sparks, body, move, stroke) if move.disjointed else stroke
            start_effects(sparks, body, move, strike.effects, stroke)
        elif (body.clock - move.startup) % TRAIL_EVERY == 0:
            start_effects(sparks, body, move, [name for name in strike.effects if name in TRAILING], stroke)

    def _stroke(self, limb: str) -> Stroke:
        side, _, end = limb.partition("_")
        root = self.figure.sprite.bones[f"{side}_{ROOTS[end]}" if end in ROOTS else "pelvis"].origin
        return Stroke(self.figure.world(root), self._tip(limb), self.look.shot, self.energy)

    def _light_up(self, body: Fighter, move: Move | None, colour: Color, fight: Fight) -> None:
        """What glows until a move's recovery."""
        strike, self._comet = self._strike, None
        self._aura = colour if move and (move.ex or move.armour > body.absorbed) else None
        if body.move and body.move.ex and fight.fighters[1 - body.side].state is State.THROWN:
            self._aura = GOLD
        self._charge = (
            self._tip((strike or self._first_strike(move)).limb) if move and is_special(move) else None
        )
        self._ball = 0
        if move and move.charge and body.charge and not strike:
            self._ball = 12 + 22 * body.charge / move.charge + fight.frame % 3
        if fight.hitstop and body.connected:  # nothing may hide the blow
            self._charge = None
        if strike and "comet" in strike.effects and (body.y or fight.hitstop or not body.connected):
            root, tip, kind, _ = self._stroke(strike.limb)
            radius = COMET_PX.get(strike.limb.partition("_")[2], BOW_WAVE_PX)
            way = unit(tip - root) if radius < BOW_WAVE_PX else body.facing
            self._comet = partial(
                draw_comet,
                centre=tip - 12 * way,
                half=radius * (1.2 + 1j) * (STRONGER if move and move.ex else 1),
                kind="sun" if kind == "quake" else kind,  # rock does not fly
                colour=colour,
                frame=fight.frame,
                way=way,
            )

    def _leave_traces(self, body: Fighter, fight: Fight, colour: Color, sparks: Sparks) -> None:
        if self._charge is not None:
            sparks.embers(self._charge, 1, colour, speed=4)
        if fight.hitstop:
            self._ghosts.clear()  # they would hide the blow
        if fight.hitstop or fight.frame % GHOST_EVERY:
            return
        if abs(self.travel) > 8 and (body.state is State.DASH or body.hover or self._charge is not None):
            left, top = self.figure.rect(View(0j, ZOOM)).topleft
            self._ghosts.appendleft(
                (silhouette(self.figure.sprite.image, colour), complex(left, -top) / ZOOM)
            )
        elif self._ghosts:
            self._ghosts.pop()
        if not body.y and (body.slide or self._charge is not None) and abs(self.travel.real) > SKID_PX:
            sparks.dust(self.figure.at.real, -1 if self.travel.real > 0 else 1, count=1, size=8)
