"""The pieces that describe a mission: its board, its medals and its enemies."""

import pygame

from game.assault.rules.level import Level, Objective
from game.assault.view.board.level_preview import preview
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.theme import EDGE, EMBER, GOLD, INK, MUTED, PAPER, TEAL, WELL, Point, mix
from game.engine.widgets.page import SIDE
from game.engine.widgets.replay_controls import clock
from game.frame_rate import STEPS_PER_SECOND

PREVIEW = (SIDE.width, 340)
OBJECTIVES = {
    Objective.CLEAR: "Clear the board.",
    Objective.HOLD: "Stay by the relay until the upload is done.",
    Objective.COLLECT: "Take every core, then get to the exit.",
    Objective.CAPTAIN: "Kill every captain.",
}
TIME, DAMAGE = "time", "damage"
SHIELD = ((0, -0.5), (0.42, -0.36), (0.36, 0.18), (0, 0.54), (-0.36, 0.18), (-0.42, -0.36))


def minutes(seconds: float) -> str:
    return clock(seconds * STEPS_PER_SECOND)


def medal_terms(level: Level) -> dict[str, str]:
    hits = {0: "Take no hits", 1: "At most 1 hit"}.get(level.par_damage, f"At most {level.par_damage} hits")
    return {TIME: f"Within {minutes(level.par_seconds)}", DAMAGE: hits}


@baked
def medal(art: Art, kind: str, earned: bool, size: int) -> pygame.Surface:
    """A clock or a shield: solid gold on a ribbon if it is earned, and a bare outline if not."""

    def paint(large: pygame.Surface, k: int) -> None:
        radius = size * k * 0.4
        centre = pygame.Vector2(size * k / 2, radius + k)
        stroke = max(k, round(radius * 0.13))
        mark = mix(GOLD, INK, 0.75) if earned else EDGE
        if earned:
            for side in (-1, 1):
                tail = (0.1, 0.3), (0.7, 0.3), (1, 1.3), (0.6, 1.2), (0.35, 1.45)
                points = [centre + pygame.Vector2(side * x, y) * radius for x, y in tail]
                pygame.draw.polygon(large, TEAL if kind == TIME else EMBER, points)
        pygame.draw.circle(large, mix(GOLD, EMBER, 0.45) if earned else EDGE, centre, radius)
        pygame.draw.circle(large, GOLD if earned else WELL, centre, radius - stroke)
        if kind == TIME:
            pygame.draw.circle(large, mark, centre, radius * 0.6, stroke)
            hands = [centre + pygame.Vector2(x, y) * radius for x, y in ((0, -0.38), (0, 0), (0.28, 0.14))]
            pygame.draw.lines(large, mark, False, hands, stroke)
        else:
            pygame.draw.polygon(large, mark, [centre + pygame.Vector2(point) * radius for point in SHIELD])

    return shapes.bake((size, size), paint)


def draw_medals(art: Art, canvas: pygame.Surface, level: Level, earned: tuple[bool, bool], at: Point) -> None:
    x, y = at
    for (kind, terms), has in zip(medal_terms(level).items(), earned, strict=True):
        x = text.place(canvas, medal(art, kind, has, 40), (x, y + 3), "midleft").right + 6
        x = text.write(canvas, terms, (x, y - 1), 21, PAPER if has else MUTED, anchor="midleft").right + 22


def draw_board_card(art: Art, canvas: pygame.Surface, level: Level) -> pygame.Rect:
    """Draw a board at the side of a page, and return the room left under it."""
    shapes.panel(canvas, SIDE.inflate(20, 0).move(0, -10))
    canvas.blit(preview(art, level, PREVIEW), SIDE)
    text.write(
        canvas, OBJECTIVES[level.objective], (SIDE.left + 4, SIDE.top + PREVIEW[1] + 6), 22, PAPER, "SemiBold"
    )
    return pygame.Rect(SIDE.left + 4, SIDE.top + PREVIEW[1] + 38, SIDE.width - 8, 44)
