"""The whole picture of a fight, under the HUD. It listens to the rules and never touches them."""

from pygame import Rect, Surface

from game.fight.rules.boxes import projectile_box
from game.fight.rules.events import Event, Kind
from game.fight.rules.kit import Guard
from game.fight.rules.state import LIFE_POINT, PIXEL, Fight, Projectile, State
from game.saves.settings import Settings
from game.shell.easing import clamp
from game.shell.jolts import Flashes, Shake
from game.shell.theme import GOLD, INK, PAPER, RED, WHITE, Point

from .actor import Actor
from .boxes import draw_boxes
from .camera import ZOOM, Camera, View
from .drama import CUT_IN_SIZE, IMPACT_FRAMES, SuperFlash, draw_rays
from .figure import portrait
from .look import rgb
from .shots import draw_shot
from .sparks import Ring, Sparks
from .stage import Stage

GUARD_BLUE = (110, 200, 255)
HEAVY_BLOW = 5 * LIFE_POINT  # the damage that effects are sized against
SHAKE_PX = 8  # for a heavy blow
GLARE_FRAMES = 3


class Arena:
    def __init__(
        self,
        stage: str,
        fighters: tuple[str, str],
        settings: Settings,
        palettes: tuple[int, int] | None = None,
    ) -> None:
        """In a mirror match the second fighter wears the second palette, unless `palettes` says otherwise."""
        self.boxes = False
        self._settings = settings
        self._stage = Stage(stage)
        palettes = palettes or (0, int(fighters[0] == fighters[1]))
        self._actors = [Actor(*pair, self._stage.scenery) for pair in zip(fighters, palettes, strict=True)]
        for actor in self._actors:
            portrait(actor.fighter, CUT_IN_SIZE, actor.palette, 1, True)  # too slow to paint mid-fight
        self._flashes = Flashes(settings)
        self.reset()

    def reset(self) -> None:
        """Drop every effect. The next step puts the camera and the cloth in place at once."""
        self._fight: Fight | None = None
        self._camera, self._camera_travel = Camera(), 0j
        self._shake = Shake(self._settings)
        self._sparks = Sparks(rgb(self._stage.scenery.dust))
        self._super: tuple[SuperFlash, Actor] | None = None
        self._impact_left, self._last_blow = 0, 0j
        self._frame = 0
        for actor in self._actors:
            actor.reset()

    @property
    def excitement(self) -> float:
        return self._stage.excitement

    @property
    def fighter_rects(self) -> tuple[Rect, Rect]:
        first, second = (
            actor.puppet.rect(self._camera.view()) if self._fight else Rect() for actor in self._actors
        )
        return first, second

    def to_screen(self, x: int, y: int) -> Point:
        return self._camera.view().point(complex(x, y) / PIXEL)

    def step(self, fight: Fight, events: list[Event]) -> None:
        """Follow one step of the rules."""
        self._frame += 1
        for part in (self._stage, self._shake, self._flashes, self._sparks):
            part.step()
        self._step_drama(fight)
        self._step_actors(fight)
        for event in events:
            self._react(event, fight)
        for shot in fight.projectiles if self._frame % 2 else ():
            self._trail(shot)
        before = self._camera.view().origin
        first, second = (actor.puppet.at for actor in self._actors)
        self._camera.follow(first, second, snap=self._fight is None)
        self._camera_travel = self._camera.view().origin - before
        self._fight = fight

    def draw(self, surface: Surface, between: float = 1.0) -> None:
        """Paint every pixel. For slow motion, `between` runs from the step before (0) to this one (1)."""
        view = View(self._camera.view(self._shake.offset).origin - self._camera_travel * (1 - between), ZOOM)
        if not (fight := self._fight):
            self._stage.draw(surface)
            return
        # Whoever is acting is drawn in front.
        bodies = sorted(
            fight.fighters,
            key=lambda body: (body.move is not None, body.state < State.BLOCK_STUN, -body.side),
        )
        actors = [self._actors[body.side] for body in bodies]
        cast = [
            (actor, View(view.origin - actor.travel.conjugate() * ZOOM * (1 - between), ZOOM))
            for actor in actors
        ]
        if self._impact_left:
            self._draw_impact(surface, view)
            return
        self._stage.draw(surface, *view.displacement)
        for actor, own_view in cast:
            on_floor = View(complex(own_view.origin.real, view.origin.imag), ZOOM)
            actor.puppet.draw_shadow(surface, on_floor)
        if self._super:
            flash, star = self._super
            flash.draw_behind(surface, star.puppet.rect(view).center)
            flash.draw(surface)
        for actor, own_view in cast:
            actor.draw(surface, own_view)
        for shot in fight.projectiles:
            owner = self._actors[shot.side]
            draw_shot(surface, view, owner.look.shot, owner.energy, *_extent(shot), self._frame)
        self._sparks.draw(surface, view)
        if self.boxes:
            draw_boxes(surface, view, fight)

    def _draw_impact(self, surface: Surface, view: View) -> None:
        surface.fill(PAPER)
        draw_rays(surface, view.point(self._last_blow), RED, inner=50, width=5, turn=self._impact_left * 0.4)
        for actor in self._actors:
            actor.puppet.draw_silhouette(surface, view, INK)

    def _step_actors(self, fight: Fight) -> None:
        bodies = sorted(fight.fighters, key=lambda body: body.state is State.THROWN)
        pairs = [(self._actors[body.side], body, self._actors[1 - body.side]) for body in bodies]
        for actor, body, foe in pairs:
            actor.choose(body, fight, foe)
        # Painting is the dearest thing in a frame. If both need it, one may keep its drawing a frame longer.
        needs = [actor.needs_painting for actor in self._actors]
        if fight.frame == 0 and not any(needs):
            any(actor.rehearse(body) for actor, body, _ in pairs)
        waiting = next((actor for actor in reversed(self._actors) if all(needs) and not actor.urgent), None)
        for actor, body, foe in pairs:
            actor.step(body, fight, self._sparks, foe, waits=actor is waiting)

    def _step_drama(self, fight: Fight) -> None:
        self._impact_left = max(0, self._impact_left - 1)
        if self._super:
            self._super[0].age += 1
            self._super = None if self._super[0].over else self._super
        if fight.outcome:
            self._stage.rouse(0.9)

    def _trail(self, shot: Projectile) -> None:
        centre, half = _extent(shot)
        self._sparks.embers(
            centre - half.real, 1 + (half.imag > 50), self._actors[shot.side].energy, speed=half.imag / 9
        )
        if not shot.move.box.bottom:
            self._sparks.dust(centre.real - 2 * half.real, -shot.facing, count=1, size=11)

    def _react(self, event: Event, fight: Fight) -> None:
        at, actor, body = (
            complex(event.x, event.y) / PIXEL,
            self._actors[event.side],
            fight.fighters[event.side],
        )
        match event.kind:
            case Kind.HIT:
                self._hit(event, at, body.facing)
            case Kind.BLOCKED:
                self._sparks.guard(at, body.facing, _power(event), GUARD_BLUE)
                self._shake.add(2 * _power(event))
            case Kind.CLASH:
                self._sparks.blow(at, body.facing, 0.9, actor.energy, glows=False)
            case Kind.GRAB | Kind.ESCAPE:
                self._sparks.waves += [Ring(at, WHITE, 12, complex(70, 70), way) for way in (1, -1)]
            case Kind.SHOT if event.move:
                box = event.move.box
                muzzle = at + complex(box.far * body.facing, (box.bottom + box.top) / 2)
                self._sparks.waves.append(
                    Ring(muzzle, actor.energy, 12, complex(0.4, 1.1) * (box.top - box.bottom), body.facing)
                )
                self._sparks.dust(at.real - 50 * body.facing, -body.facing)
                self._shake.add(SHAKE_PX * (event.move.key == "super" or not box.bottom))
            case Kind.ATTACK if event.move and event.move.key == "super":
                face = portrait(actor.fighter, CUT_IN_SIZE, actor.palette, body.facing, True)
                self._super = SuperFlash(event.move.name, actor.energy, face, body.facing), actor
                self._stage.rouse(0.8)
            case Kind.DASH:
                self._sparks.dust(at.real, -1 if body.vx > 0 else 1)
            case Kind.JUMP | Kind.LAND:
                self._sparks.thud(at.real, 0.2)
            case Kind.FALL:
                self._sparks.thud(at.real, 1.0)
                self._shake.add(SHAKE_PX * (0.7 if body.life else 1.6))
            case Kind.KNOCK_OUT:
                self._impact_left = IMPACT_FRAMES * self._flashes.allow()
                self._shake.add(3 * SHAKE_PX)

    def _hit(self, event: Event, at: complex, way: int) -> None:
        power, flashes = _power(event), self._flashes.allow()
        if event.move and event.move.guard in (Guard.THROW, Guard.GRAB):
            at = complex(at.real, 30)
            self._sparks.thud(at.real, power)
        special = event.move and event.move.mana
        colour = self._actors[event.side].energy if special else RED if event.counter else GOLD
        self._sparks.blow(at, way, power, colour, glows=flashes)
        self._actors[1 - event.side].glare = GLARE_FRAMES * flashes
        self._shake.add(SHAKE_PX * event.damage / HEAVY_BLOW)
        self._stage.rouse(0.55 * power**2 + 0.08 * event.combo)
        self._last_blow = at


def _power(event: Event) -> float:
    """How large a blow looks: 1 for a heavy one."""
    damage = event.move.damage if event.move else 0
    return clamp(0.3 + 0.7 * damage / HEAVY_BLOW + 0.2 * event.counter, 0.5, 1.5)


def _extent(shot: Projectile) -> tuple[complex, complex]:
    """A projectile's centre, and half its size with the sign of its direction."""
    left, right, bottom, top = (edge / PIXEL for edge in projectile_box(shot))
    return complex(left + right, bottom + top) / 2, complex((right - left) * shot.facing, top - bottom) / 2
