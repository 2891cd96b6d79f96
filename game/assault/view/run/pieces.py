"""What several of a run's screens show: the track of stages and the gear held."""

import pygame

from game.assault.modes.run.gear import Gear, upgrades, weapons
from game.assault.modes.run.plan import load_plan
from game.assault.modes.run.state import Run
from game.assault.view.board import icons
from game.assault.view.board.unit_sprites import gear_icon
from game.content import Content
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.theme import EDGE, EMBER, FAINT, GOLD, TEAL, WELL

TILE = 46  # px, for a piece of gear


def gear_of(content: Content, run: Run) -> list[Gear]:
    """The weapon, then the upgrades."""
    guns, known = weapons(content), upgrades(content)
    return [guns.get(run.weapon) or next(iter(guns.values())), *filter(None, map(known.get, run.upgrades))]


def draw_tile(art: Art, canvas: pygame.Surface, icon: str, rect: pygame.Rect) -> None:
    shapes.box(canvas, rect, WELL, 8, 255, EDGE)
    text.place(canvas, gear_icon(art, icon, rect.inflate(-8, -8).size), rect.center)


def draw_track(art: Art, canvas: pygame.Surface, run: Run, rect: pygame.Rect) -> None:
    """A dot for each stage of this lap and a star for each boss, lit as far as the run has come."""
    plan = load_plan(art.content)
    done, pitch = (run.stage - 1) % plan.stages, rect.width / (plan.stages - 1)
    if run.won and not done and run.route is None:
        done = plan.stages
    canvas.fill(EDGE, (rect.left, rect.centery - 1, rect.width, 3))
    canvas.fill(TEAL, (rect.left, rect.centery - 1, min(rect.width, done * pitch), 3))
    for place in range(plan.stages):
        at, now = (rect.left + place * pitch, rect.centery), EMBER if run.over else GOLD
        color = TEAL if place < done else now if place == done else FAINT
        if place == done:
            shapes.shine(canvas, at, 30, now, 0.6)
            text.place(canvas, shapes.arrow((0, 1), 11, now), (at[0], at[1] - 23))
        text.place(
            canvas, icons.star(art, 30, color) if plan.is_boss(place + 1) else shapes.disc(7, color), at
        )
