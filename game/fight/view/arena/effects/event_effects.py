"""Turns the rules' events into effects: sparks, screen shake, flashes and the crowd's excitement."""

from collections import deque

from pygame import Surface

from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp
from game.engine.graphics.screen_shake import Flashes, Shake
from game.engine.graphics.theme import GOLD, INK, PAPER, RED, WHITE
from game.fight.rules.events import Event, Kind
from game.fight.rules.frame_data import HOLDS, Move
from game.fight.rules.state import PIXEL, Fight, Fighter, Projectile, State
from game.fight.view.arena.camera import ZOOM, View
from game.fight.view.arena.fighters.costume import accent, rgb
from game.fight.view.arena.fighters.portraits import portrait
from game.fight.view.arena.fighters.renderer import FighterRenderer
from game.fight.view.arena.move_kinds import HEAVY_BLOW, is_overhead, is_special
from game.fight.view.arena.stage.stage_view import StageView
from game.saves.settings import Settings

from .hit_sparks import Ring, Sparks, Wave
from .projectiles import extent
from .spikes import Halo, Spikes
from .super_flash import CUT_IN_SIZE, IMPACT_FRAMES, SuperFlash, draw_rays

GUARD_BLUE = (110, 200, 255)
PARRY_GREEN = (120, 255, 190)
SHAKE_PX = 8  # for a heavy blow
GLARE_FRAMES = 3
REMEMBERED_EVENTS = 32  # more than a rollback can undo
CONTACT_PX = 36  # the furthest that a spark moves from a limb to the body that it hits
CHEST_HEIGHT = 190j
CROWN, CHIN = 30j, 34 - 16j  # on a head; a spark at the second leaves the face in view
CONFETTI_FRAMES = range(40, 200)  # after a round is won


class ArenaEffects:
    def __init__(
        self, art: Art, stage: StageView, renderers: list[FighterRenderer], settings: Settings
    ) -> None:
        self._stage, self._renderers, self._settings = stage, renderers, settings
        self._art = art
        self._flashes = Flashes(settings)
        for renderer in renderers:
            _face(self._art, renderer, 1)  # too slow to paint in mid-fight
        self.reset()

    def reset(self) -> None:
        self.shake = Shake(self._settings)
        self.sparks = Sparks(self._art, rgb(self._stage.scenery.dust))
        self.impact_left = 0  # frames
        self._supers: list[tuple[SuperFlash, FighterRenderer]] = []  # two, if they began together
        self._last_blow = 0j
        self._waves_of: deque[tuple[Event, list[Wave]]] = deque(maxlen=REMEMBERED_EVENTS)

    def step(self, fight: Fight, events: list[Event]) -> None:
        for part in (self.shake, self._flashes, self.sparks):
            part.step()
        self.impact_left = max(0, self.impact_left - 1)
        for flash, _ in self._supers:
            flash.age += 1
        self._supers = [(flash, renderer) for flash, renderer in self._supers if not flash.over]
        # A knock-out goes first, so that the blow which caused it cannot use up the flashes allowed.
        for event in sorted(events, key=lambda event: event.kind is not Kind.KNOCK_OUT):
            before = len(self.sparks.waves)
            self._react(event, fight)
            self._waves_of.appendleft((event, self.sparks.waves[before:]))
        for shot in fight.projectiles if fight.frame % 2 else ():
            self._trail(shot)
        if outcome := fight.outcome:
            self._stage.rouse(0.9)
            if outcome.winner is not None and fight.frame - outcome.frame in CONFETTI_FRAMES:
                winner = self._renderers[outcome.winner]
                colours = (accent(self._art, winner.fighter, winner.palette), GOLD, PAPER)
                self.sparks.confetti(winner.figure.at.real, colours[fight.frame % len(colours)])

    def cancel(self, event: Event) -> None:
        for wave in next((waves for shown, waves in self._waves_of if shown.is_like(event)), []):
            wave.age = wave.life
        if event.kind is Kind.HIT:
            self._renderers[1 - event.side].glare = 0
        elif event.kind is Kind.ATTACK and event.move and event.move.key == "super":
            self._supers = [pair for pair in self._supers if pair[1] is not self._renderers[event.side]]

    def draw_backdrop(self, surface: Surface, view: View) -> View:
        """What goes between the stage and the fighters. Returns the view in which to draw them."""
        if len(self._supers) == 1:
            flash, renderer = self._supers[0]
            view = flash.move_in(surface, view, renderer.figure.at)
        if self._supers:
            self._supers[0][0].draw_dimming(surface)
        for flash, renderer in self._supers:
            flash.draw_rays(surface, view.point(renderer.figure.at + CHEST_HEIGHT))
        for flash, _ in self._supers:
            flash.draw_cut_in(surface)
        self.sparks.draw(surface, view, behind=True)
        return view

    def draw_foreground(self, surface: Surface, view: View) -> None:
        if view.zoom == ZOOM:  # particles cannot be enlarged
            self.sparks.draw(surface, view)
        for flash, _ in self._supers:
            flash.draw_name(surface)

    def draw_impact(self, surface: Surface, view: View) -> None:
        """The knock-out blow in silhouette. It takes the place of everything else."""
        surface.fill(PAPER)
        draw_rays(surface, view.point(self._last_blow), RED, inner=50, width=5, turn=self.impact_left * 0.4)
        for renderer in self._renderers:
            renderer.figure.draw_silhouette(surface, view, INK)

    def _react(self, event: Event, fight: Fight) -> None:
        body = fight.fighters[event.side]
        at, renderer, move = complex(event.x, event.y) / PIXEL, self._renderers[event.side], event.move
        if (
            event.kind in (Kind.HIT, Kind.BLOCKED, Kind.ARMOUR)
            and move
            and move is body.move
            and not (move.disjointed or move.shot_speed)
        ):
            at = self._point_of_contact(event.side) or at
        match event.kind:
            case Kind.HIT if move:
                self._hit(
                    event, move, at, body.facing, fight.fighters[1 - event.side].state is State.LAUNCHED
                )
            case Kind.BLOCKED if move:
                self.sparks.guard(at, body.facing, _power(move), GUARD_BLUE)
                self.shake.add(2 * _power(move))
            case Kind.PARRY:
                at = renderer.striking_point or at
                self.sparks.glint(at, 130, PARRY_GREEN)
                self.sparks.waves += [Ring(at, PARRY_GREEN, 14, complex(74, 74), way) for way in (1j, -1j)]
                renderer.glare = GLARE_FRAMES * self._flashes.allow()
                self._stage.rouse(0.7)
            case Kind.ARMOUR:  # chips fly back off it, and there is no burst
                self.sparks.guard(at, body.facing, 0.6, self._renderers[1 - event.side].energy)
                self.sparks.embers(at, 16, WHITE, speed=13, way=-body.facing + 1j, spread=1.4)
                self.shake.add(SHAKE_PX / 2)
            case Kind.AIR_DASH:
                self.sparks.waves.append(Ring(at + 130j, WHITE, 12, complex(30, 96), -body.facing))
            case Kind.CLASH:
                self.sparks.blow(at, body.facing, 0.9, renderer.energy, glows=False)
            case Kind.GRAB | Kind.ESCAPE:
                at = renderer.grab(body, move, self.sparks) if move else at
                self.sparks.waves += [Ring(at, WHITE, 7, complex(50, 50), way) for way in (1, -1)]
            case Kind.SHOT if move:
                self._launch_shot(renderer, move, at, body.facing)
            case Kind.ATTACK if move and move.key == "super":
                self._start_super(renderer, move, body)
            case Kind.ATTACK if move and move.ex:
                middle = at + CHEST_HEIGHT * 0.8
                self.sparks.waves += [Ring(middle, GOLD, 14, complex(170, 170), way, True) for way in (1, -1)]
                renderer.glare = GLARE_FRAMES * self._flashes.allow()
            case Kind.ATTACK if move and is_overhead(move):
                self.sparks.glint(at + (body.kit.height + 30) * 1j, 100, RED)
            case Kind.DASH:
                self.sparks.dust(at.real, -1 if body.vx > 0 else 1)
            case Kind.JUMP | Kind.LAND | Kind.RISE:
                self.sparks.thud(at.real, 0.2)
            case Kind.FALL:
                self.sparks.thud(at.real, 1.0)
                self.shake.add(SHAKE_PX * (0.7 if body.life else 1.6))
            case Kind.KNOCK_OUT:
                self.impact_left = IMPACT_FRAMES * self._flashes.allow()
                self.shake.add(3 * SHAKE_PX)

    def _point_of_contact(self, side: int) -> complex | None:
        """Where the drawn limb meets the drawn body, which the boxes only roughly tell."""
        attacker, defender = self._renderers[side], self._renderers[1 - side]
        if (point := attacker.striking_point) is None:
            return None
        head = defender.figure.sprite.bones["head"]
        crown = defender.figure.world(head.place(CROWN)).imag
        if point.imag - attacker.figure.at.imag > crown:  # a rising blow has gone past; a jump-in has not
            return defender.figure.world(head.place(CHIN))
        # A fist or a shoulder is measured at its middle, and may be a little short of the body or in it.
        skin = defender.figure.at.real - attacker.figure.facing * defender.look.build.chest
        return complex(point.real + clamp(skin - point.real, -CONTACT_PX, CONTACT_PX), min(point.imag, crown))

    def _start_super(self, renderer: FighterRenderer, move: Move, body: Fighter) -> None:
        together = [(flash, other) for flash, other in self._supers if not flash.age]
        bright = together[0][0].bright if together else self._flashes.allow()
        face, frames = _face(self._art, renderer, body.facing), body.rules.super_freeze_frames
        self._supers = [
            *together,
            (SuperFlash(move.name, renderer.energy, face, body.facing, frames, bright), renderer),
        ]
        self._stage.rouse(0.8)

    def _hit(self, event: Event, move: Move, at: complex, way: int, felled: bool) -> None:
        power, flashes = _power(move) + 0.2 * event.counter, self._flashes.allow()
        if move.guard in HOLDS:
            victim = self._renderers[1 - event.side].figure
            at = complex(victim.world(victim.sprite.bones["head"].origin).real, 8)
            self.sparks.thud(at.real, power)
        colour = self._renderers[event.side].energy if is_special(move) else RED if event.counter else GOLD
        if move.guard in HOLDS:
            self.sparks.crater(at.real, power * (1.8 if move.key == "super" else 1), colour)
        else:
            self.sparks.blow(at, way, power, colour, glows=flashes)
        kind = self._renderers[event.side].look.shot
        if move.key == "super" and felled:
            self.sparks.waves.append(Halo(kind, colour, 26, at=at, radius=290))
        if move.trap_frames or (move.ex and move.guard in HOLDS):
            half = 130 if move.ex else 75
            self.sparks.waves.append(
                Spikes(kind, colour, 24, left=at.real - half, right=at.real + half, height=250)
            )
        self._renderers[1 - event.side].glare = GLARE_FRAMES * flashes
        self.shake.add(SHAKE_PX * event.damage / HEAVY_BLOW)
        self._stage.rouse(0.55 * power**2 + 0.08 * event.combo)
        self._last_blow = at

    def _launch_shot(self, renderer: FighterRenderer, move: Move, at: complex, way: int) -> None:
        if move.trap_frames:
            return
        box = move.box
        muzzle = at + complex(box.far * way, (box.bottom + box.top) / 2)
        self.sparks.waves.append(
            Ring(muzzle, renderer.energy, 12, (0.4 + 1.1j) * (box.top - box.bottom), way)
        )
        self.sparks.dust(at.real - 50 * way, -way)
        if move.key in ("super", "charged_fireball") or not box.bottom:
            self.shake.add(SHAKE_PX)

    def _trail(self, shot: Projectile) -> None:
        if shot.move.trap_frames and shot.age > shot.move.travel_frames:
            return
        centre, half = extent(shot)
        self.sparks.embers(centre - half.real, 2, self._renderers[shot.side].energy, speed=half.imag / 9)
        if not shot.move.box.bottom:
            self.sparks.dust(centre.real - 2 * half.real, -shot.facing, count=1, size=11)


def _face(art: Art, renderer: FighterRenderer, facing: int) -> Surface:
    return portrait(art, renderer.fighter, CUT_IN_SIZE, renderer.palette, facing, True)


def _power(move: Move) -> float:
    """How large a blow looks: 1 for a heavy one."""
    return clamp(0.3 + 0.7 * move.damage / HEAVY_BLOW, 0.5, 1.5)
