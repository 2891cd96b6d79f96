"""The whole picture of a fight, under the HUD. It listens to the rules and never touches them."""

from pygame import Rect, Surface

from game.engine.graphics.art import Art
from game.engine.graphics.theme import Point
from game.fight.rules.events import Event
from game.fight.rules.state import PIXEL, Fight, Fighter, State
from game.saves.settings import Settings

from .camera import ZOOM, ArenaCamera, View
from .effects.event_effects import ArenaEffects
from .effects.projectiles import draw_shot
from .fighters.renderer import FighterRenderer
from .fighters.staging import Figure, Staging
from .hitbox_display import draw_boxes
from .stage.stage_view import StageView


class Arena:
    def __init__(
        self,
        art: Art,
        stage: str,
        fighters: tuple[str, str],
        settings: Settings,
    ) -> None:
        """In a mirror match the second fighter wears the second palette."""
        self.boxes = False
        self._art, self.fighters = art, fighters
        self._stage = StageView(art, stage)
        palettes = (0, int(fighters[0] == fighters[1]))
        self._renderers = [
            FighterRenderer(art, *pair, self._stage.scenery) for pair in zip(fighters, palettes, strict=True)
        ]
        self._effects = ArenaEffects(art, self._stage, self._renderers, settings)
        self.reset()

    def reset(self) -> None:
        """Drop every effect. The next step puts the camera and the cloth in place at once."""
        self._fight: Fight | None = None
        self._camera, self._camera_travel = ArenaCamera(), 0j
        self._staging = Staging(self._art, self.fighters)
        self._effects.reset()
        for renderer in self._renderers:
            renderer.reset()

    @property
    def excitement(self) -> float:
        return self._stage.excitement

    @property
    def fighter_rects(self) -> tuple[Rect, Rect]:
        first, second = (
            renderer.figure.rect(self._camera.view()) if self._fight else Rect()
            for renderer in self._renderers
        )
        return first, second

    def to_screen(self, x: int, y: int) -> Point:
        return self._camera.view().point(complex(x, y) / PIXEL)

    def step(self, fight: Fight, events: list[Event], seen: bool = True) -> None:
        """Follow one step of the rules. One that is not `seen`, as in fast forward, costs no painting."""
        self._stage.step()
        for body, renderer in zip(fight.fighters, self._renderers, strict=True):
            renderer.prepare_close_up(body.kit)
        figures = self._staging.step(fight)
        if seen:
            self._paint(figures)
        for body, renderer, figure in zip(fight.fighters, self._renderers, figures, strict=True):
            renderer.step(body, fight, figure, self._effects.sparks)
        self._effects.step(fight, events)
        before = self._camera.view().origin
        first, second = (renderer.figure.at for renderer in self._renderers)
        self._camera.follow(first, second, snap=self._fight is None)
        self._camera_travel = self._camera.view().origin - before
        self._fight = fight

    def _paint(self, figures: list[Figure]) -> None:
        """A frame has time to paint one fighter well, or to draft both."""
        wanted = [
            (self._renderers[side].figure, one.cel.pose, one.facing) for side, one in enumerate(figures)
        ]
        urgencies = [sprite.urgency(pose) for sprite, pose, _ in wanted]
        unhurried = None if min(urgencies) > 1 else urgencies.index(max(urgencies))
        for side, (sprite, pose, facing) in enumerate(wanted):
            sprite.set_pose(pose, facing, hurry=side != unhurried)

    def cancel(self, event: Event) -> None:
        """Remove the effects of an event that turned out not to have happened."""
        self._effects.cancel(event)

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
        renderers = [self._renderers[body.side] for body in sorted(fight.fighters, key=_nearness)]
        lags = [renderer.travel.conjugate() * ZOOM * (1 - between) for renderer in renderers]
        self._stage.draw(surface, *view.displacement)
        for renderer, lag in zip(renderers, lags, strict=True):
            renderer.figure.draw_shadow(surface, View(origin - lag.real, ZOOM))
        view = self._effects.draw_backdrop(surface, view)
        self._draw_shots(surface, view, fight, traps=False)  # behind, or a large one would hide its thrower
        for draw in (FighterRenderer.draw_behind, FighterRenderer.draw):
            for renderer, lag in zip(renderers, lags, strict=True):
                draw(renderer, surface, View(view.origin - lag, view.zoom))
        self._draw_shots(surface, view, fight, traps=True)
        if self.boxes:
            draw_boxes(surface, view, fight)
        self._effects.draw_foreground(surface, view)

    def _draw_shots(self, surface: Surface, view: View, fight: Fight, traps: bool) -> None:
        for shot in fight.projectiles:
            if traps == bool(shot.move.trap_frames):
                owner = self._renderers[shot.side]
                draw_shot(surface, view, shot, owner.look.shot, owner.energy, fight.frame)


def _nearness(body: Fighter) -> tuple[bool, bool, int]:
    """Whoever is acting is drawn in front."""
    return body.move is not None, body.state < State.BLOCK_STUN, -body.side
