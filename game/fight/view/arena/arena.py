"""The whole picture of a fight, under the HUD. It listens to the rules and never touches them."""

from pygame import Rect, Surface

from game.engine.graphics.theme import Point
from game.fight.rules.events import Event
from game.fight.rules.state import PIXEL, Fight, Fighter, State
from game.saves.settings import Settings

from .camera import ZOOM, ArenaCamera, View
from .effects.event_effects import ArenaEffects
from .effects.projectiles import draw_shot
from .fighters.renderer import FighterRenderer
from .hitbox_display import draw_boxes
from .stage.stage_view import StageView

PAINTINGS_A_FRAME = 2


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
        self.painted = 0  # drawings, in the last step
        self._stage = StageView(stage)
        palettes = palettes or (0, int(fighters[0] == fighters[1]))
        self._actors = [
            FighterRenderer(*pair, self._stage.scenery) for pair in zip(fighters, palettes, strict=True)
        ]
        self._effects = ArenaEffects(self._stage, self._actors, settings)
        self.reset()

    def reset(self) -> None:
        """Drop every effect. The next step puts the camera and the cloth in place at once."""
        self._fight: Fight | None = None
        self._camera, self._camera_travel = ArenaCamera(), 0j
        self._effects.reset()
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

    def step(self, fight: Fight, events: list[Event], seen: bool = True) -> None:
        """Follow one step of the rules. One that is not `seen`, as in fast forward, costs no painting."""
        self._stage.step()
        self._step_actors(fight, seen)
        self._effects.step(fight, events)
        if seen:
            self._paint_ahead(fight)
        before = self._camera.view().origin
        first, second = (actor.puppet.at for actor in self._actors)
        self._camera.follow(first, second, snap=self._fight is None)
        self._camera_travel = self._camera.view().origin - before
        self._fight = fight

    def draw(self, surface: Surface, between: float = 1.0) -> None:
        """Paint every pixel. For slow motion, `between` runs from the step before (0) to this one (1)."""
        if not (fight := self._fight):
            self._stage.draw(surface)
            return
        origin = self._camera.view(self._effects.shake.offset).origin - self._camera_travel * (1 - between)
        view = View(origin, ZOOM)
        if self._effects.impact_left:
            self._effects.draw_impact(surface, view)
            return
        actors = [self._actors[body.side] for body in sorted(fight.fighters, key=_nearness)]
        lags = [actor.travel.conjugate() * ZOOM * (1 - between) for actor in actors]
        self._stage.draw(surface, *view.displacement)
        for actor, lag in zip(actors, lags, strict=True):
            actor.puppet.draw_shadow(surface, View(origin - lag.real, ZOOM))
        self._effects.draw_backdrop(surface, view)
        for actor, lag in zip(actors, lags, strict=True):
            actor.draw(surface, View(origin - lag, ZOOM))
        for shot in fight.projectiles:
            owner = self._actors[shot.side]
            draw_shot(surface, view, shot, owner.look.shot, owner.energy, fight.frame)
        self._effects.sparks.draw(surface, view)
        if self.boxes:
            draw_boxes(surface, view, fight)

    def _step_actors(self, fight: Fight, seen: bool) -> None:
        bodies = sorted(fight.fighters, key=lambda body: body.state is State.THROWN)
        pairs = [(self._actors[body.side], body, self._actors[1 - body.side]) for body in bodies]
        for actor, body, foe in pairs:
            actor.choose(body, fight, foe)
        self.painted = sum(actor.needs_painting for actor in self._actors)
        for actor, body, foe in pairs:
            actor.step(body, fight, self._effects.sparks, foe, seen)

    def _paint_ahead(self, fight: Fight) -> None:
        """Painting is the dearest thing in a frame. Done in pairs, it leaves most frames with none."""
        called = fight.frame == 0  # the round is being called
        if self._fight and (self.painted or called) and not (self._effects.sparks.waves or fight.projectiles):
            for actor, body in zip(self._actors, fight.fighters, strict=True):
                while self.painted < PAINTINGS_A_FRAME and actor.paint_ahead(body, reactions=called):
                    self.painted += 1


def _nearness(body: Fighter) -> tuple[bool, bool, int]:
    """Whoever is acting is drawn in front."""
    return body.move is not None, body.state < State.BLOCK_STUN, -body.side
