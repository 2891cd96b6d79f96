"""One fighter in the arena: its animation, and the smears, ghosts and dust that its movement leaves."""

from collections import deque

from pygame import Surface

from game.engine.graphics import shapes
from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp, ease_in_out
from game.engine.graphics.theme import Color
from game.fight.rules.state import PIXEL, Fight, Fighter, State
from game.fight.view.arena.camera import EDGE_PX, ZOOM, View
from game.fight.view.arena.effects.hit_sparks import Smear, Sparks, aged
from game.fight.view.arena.stage.layers import Scenery

from .animator import Animator
from .attack_animation import Cel
from .clips import clip_pose
from .costume import rgb
from .pose_library import Key
from .skeleton import tip
from .sprite import FighterSprite, Floor
from .sprite_painter import SpritePainter, silhouette

GHOST_EVERY = 3  # frames
GHOST_ALPHAS = (0.55, 0.37, 0.2)  # newest first
SHUDDER_PX = 4  # of one who is hit, through the hit-stop
SKID_PX = 3  # a frame; push-back faster than this raises dust
HOIST_FRAMES = (8, 14)  # of a throw: between these, the victim comes into the thrower's hands
FALLEN = (State.LAUNCHED, State.KNOCKED_DOWN, State.GET_UP)
CROWN = 52j  # of a head, with its hair or hat
ROOTS = {"hand": "upper", "fore": "upper", "foot": "thigh", "shin": "thigh"}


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
        self.reset()

    def reset(self) -> None:
        self.figure.reset()
        self.glare = 0  # frames of brightness left after a blow
        self.travel = 0j  # in the last step
        self._animator = Animator(self._art, self.fighter)
        self._strike: Key | None = None
        self._charge: complex | None = None
        self._shudder = 0
        self._smears: list[Smear] = []
        self._ghosts: deque[tuple[Surface, complex]] = deque(maxlen=len(GHOST_ALPHAS))

    def step(self, body: Fighter, fight: Fight, sparks: Sparks, foe: "FighterRenderer", seen: bool) -> None:
        """Follow one frame. If it is not `seen`, the old sprite stays. In a throw, step the thrower first."""
        at, cel = complex(body.x, body.y) / PIXEL, self._animator.step(body, fight)
        if body.state is State.THROWN and body.struck_by:  # posed by the thrower's sheet
            cel = Cel(clip_pose(self._art, foe.fighter, f"held_{body.struck_by.key}", body.clock))
        if seen:
            self.figure.set_pose(cel.pose, self._animator.facing)
        if body.state is State.THROWN:
            at = self._carried(at, body, foe)
        elif body.state in FALLEN:
            at = self._in_view(at)
        self.travel = at - self.figure.at
        self.figure.move(at)
        self.glare = max(0, self.glare - 1)
        reeling = fight.hitstop and body.clock == 0 and body.state >= State.BLOCK_STUN
        self._shudder = (
            min(fight.hitstop, SHUDDER_PX) * (1 if fight.hitstop % 4 < 2 else -1) if reeling else 0
        )
        self._smears = aged(self._smears)
        if cel.strike and cel.strike is not self._strike:
            self._smear(cel.strike)
        self._strike = cel.strike
        self._leave_traces(body, fight, cel, sparks)

    def draw(self, surface: Surface, view: View) -> None:
        for (ghost, corner), alpha in zip(self._ghosts, GHOST_ALPHAS, strict=False):
            surface.blit(shapes.faded(ghost, alpha), view.point(corner))
        for smear in self._smears:
            smear.draw(surface, view, smear.age / smear.life)
        self.figure.draw(surface, View(view.origin + self._shudder, view.zoom), (self.glare + 1) // 2)
        if self._charge is not None:
            shapes.shine(surface, view.point(self._charge), 80, self.energy, 1.0)

    def _carried(self, at: complex, body: Fighter, foe: "FighterRenderer") -> complex:
        """Where a victim is drawn: its waist comes into the thrower's hands, and leaves them for the slam."""
        hands = sum(tip(foe.figure.sprite.bones, f"{side}_hand") for side in ("lead", "rear")) / 2
        waist = self.figure.world(self.figure.sprite.bones["chest"].origin) - self.figure.at
        start, end = HOIST_FRAMES
        carried = ease_in_out((body.clock - start) / (end - start)) * clamp(
            (body.rules.slam_frame - body.clock) / 3
        )
        return at + (foe.figure.world(hands) - waist - at) * carried

    def _in_view(self, at: complex) -> complex:
        """One who falls against a wall is drawn further in, or its head would be off the screen."""
        crown = at.real + self.figure.sprite.bones["head"].place(CROWN).real * self.figure.facing
        return at + clamp(crown, -EDGE_PX, EDGE_PX) - crown

    def _smear(self, strike: Key) -> None:
        if strike.arc is not None:
            side, _, end = strike.limb.partition("_")
            bones = self.figure.sprite.bones
            root = bones[f"{side}_{ROOTS[end]}" if end else "pelvis"].origin
            ends = self.figure.world(root), self.figure.world(tip(bones, strike.limb))
            self._smears.append(Smear(*ends, strike.arc * self.figure.facing, self.energy))

    def _leave_traces(self, body: Fighter, fight: Fight, cel: Cel, sparks: Sparks) -> None:
        move = body.move if body.state is State.ATTACK else None
        self._charge = None
        if move and move.mana and body.clock < move.startup + move.active:
            limb = cel.strike.limb if cel.strike else "rear_hand"
            self._charge = self.figure.world(tip(self.figure.sprite.bones, limb))
            sparks.embers(self._charge, 1, self.energy, speed=4)
        if fight.hitstop:
            self._ghosts.clear()  # they would hide the blow
        if fight.hitstop or fight.frame % GHOST_EVERY:
            return
        if abs(self.travel) > 8 and (body.state is State.DASH or self._charge is not None):
            left, top = self.figure.rect(View(0j, ZOOM)).topleft
            self._ghosts.appendleft(
                (silhouette(self.figure.sprite.image, self.energy), complex(left, -top) / ZOOM)
            )
        elif self._ghosts:
            self._ghosts.pop()
        if not body.y and (body.slide or self._charge is not None) and abs(self.travel.real) > SKID_PX:
            sparks.dust(self.figure.at.real, -1 if self.travel.real > 0 else 1, count=1, size=8)
