"""The small cards that say how a player stands: a belt, or a score."""

from dataclasses import dataclass
from typing import Protocol

import pygame

from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import ease_out, lerp, pulse
from game.engine.graphics.theme import GOLD, INK, MUTED, PAPER, TEAL, Color, mix
from game.engine.widgets.overlay import meter, section
from game.fight.modes.belts import Standing

from .lettering import lettering

PADDING = 20
COUNT_FROM, COUNT_TICKS = 20, 50  # when a card's figures run up


class Card(Protocol):
    @property
    def sound(self) -> str | None:
        """What to play once its figures have run up."""

    def draw(self, art: Art, canvas: pygame.Surface, rect: pygame.Rect, age: int) -> None: ...


def counted(age: int) -> float:
    return ease_out((age - COUNT_FROM) / COUNT_TICKS)


def rating_note(now: Standing) -> str:
    if now.rating is None:
        return "Fight matches for a rating.\nIt opens each belt’s exam."
    if now.exam:
        goal = f"Beat rank {now.exam.exam} to earn it."
    else:
        goal = f"Hold {now.following.rank:g} for the exam." if now.following else "1 is the best."
    return f"You play as well as rank {now.rating:.1f}.\n{goal}"


def draw_belt(canvas: pygame.Surface, band: pygame.Rect, color: Color) -> None:
    """A belt, knotted in the middle of `band`. Its ends hang about 34 px below."""
    edge = mix(color, PAPER, 0.45)
    shapes.box(canvas, band, color, 4, outline=edge)
    tail = shapes.polygon(
        ((22, 0), (38, 4), (16, 44), (0, 36)), mix(color, edge if sum(color) < 150 else INK, 0.25)
    )
    text.place(canvas, tail, (band.centerx + 4, band.centery), "topright")
    text.place(canvas, pygame.transform.flip(tail, True, False), (band.centerx - 4, band.centery), "topleft")
    shapes.box(canvas, pygame.Rect(0, 0, 28, 28).move_to(center=band.center), color, 6, outline=edge)


@dataclass(frozen=True)
class BeltCard:
    before: Standing
    now: Standing
    note: str

    @property
    def promoted(self) -> bool:
        return self.now.belt.rank < self.before.belt.rank

    @property
    def sound(self) -> str | None:
        return "unlock" if self.promoted or (self.now.exam and not self.before.exam) else None

    def draw(self, art: Art, canvas: pygame.Surface, rect: pygame.Rect, age: int) -> None:
        inner, now = rect.inflate(-2 * PADDING, -28), self.now
        if self.promoted:
            shapes.shine(
                canvas, (inner.centerx, inner.y + 90), 110, GOLD, counted(age) * (0.3 + 0.3 * pulse(age, 90))
            )
        section(canvas, inner.x, inner.y, inner.width, "Promoted!" if self.promoted else "Your belt")
        name = lettering(art, f"{now.belt.name.upper()} BELT", 40, GOLD if self.promoted else PAPER)
        text.place(canvas, name, (inner.x - 2, inner.y + 48), "midleft")
        draw_belt(canvas, pygame.Rect(inner.x, inner.y + 80, inner.width, 18), now.belt.color)
        start = self.before.share if self.before.belt == now.belt else float(not self.promoted)
        share = lerp(start, now.share, counted(age))
        goal = f"Towards {now.following.name}" if now.following else "There is none higher"
        goal, figure = (f"{now.exam.name} belt exam", "open") if now.exam else (goal, f"{share:.0%}")
        y = section(canvas, inner.x, inner.y + 134, inner.width, goal, figure if now.following else "")
        meter(canvas, (inner.x, y, inner.width, 8), share, GOLD if now.exam else TEAL)
        text.paragraph(canvas, self.note, (inner.x, y + 11), inner.width, 18, MUTED)


@dataclass(frozen=True)
class ScoreCard:
    label: str
    total: int
    rows: tuple[tuple[str, str], ...]
    start: int = 0  # what the total runs up from
    record: bool = False

    @property
    def sound(self) -> str | None:
        return "unlock" if self.record else None

    def draw(self, art: Art, canvas: pygame.Surface, rect: pygame.Rect, age: int) -> None:
        inner = rect.inflate(-2 * PADDING, -28)
        section(canvas, inner.x, inner.y, inner.width, self.label)
        if self.record:
            text.write(canvas, "NEW RECORD", inner.topright, 17, GOLD, "Bold", "topright", counted(age))
        x = inner.x - 2
        for digit in f"{round(lerp(self.start, self.total, counted(age))):,}":
            x = text.place(canvas, lettering(art, digit, 60, GOLD), (x, inner.y + 58), "midleft").right - 9
        for number, (words, value) in enumerate(self.rows):
            y, alpha = inner.y + 96 + 27 * number, ease_out((age - COUNT_FROM - 6 * number) / 12)
            text.write(canvas, words, (inner.x, y), 21, MUTED, alpha=alpha)
            text.write(canvas, value, (inner.right, y), 21, PAPER, "SemiBold", "topright", alpha)
