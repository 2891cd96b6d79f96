"""Life, mana, the clock, rounds won and names."""

import math
from dataclasses import dataclass

import pygame

from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import ease_out, overshoot, pulse
from game.engine.graphics.surfaces import transparent
from game.engine.graphics.theme import GOLD, INK, PAPER, RED, SLOT, VIOLET, WHITE, WIDTH, Color, mix
from game.fight.rules.match import Setup
from game.fight.rules.state import FULL_LIFE, Fight, Fighter
from game.fight.view.widgets.lettering import lettering, stamp
from game.fight.view.widgets.sides import COLORS, FACINGS, OUTER, across, costumes, face_card
from game.frame_rate import STEPS_PER_SECOND

# As on the left; the right is its mirror image.
FACE = pygame.Rect(16, 16, 104, 92)
LIFE = pygame.Rect(112, 27, 478, 30)
MANA = pygame.Rect(128, 66, 216, 11)
MANA_NOTCHES = 3  # parts, of which a stronger special costs one
NAME_AT = (122, 97)
FIRST_PIP = (572, 76)
PIP_PITCH = 25

LOW_LIFE = FULL_LIFE // 4
ALARM_SHADES = tuple(mix(RED, WHITE, share / 22) for share in range(6))
LAST_SECONDS = 10
TRAIL_WAIT = 26  # ticks that lost life stays lit after a combo
TRAIL_DRAIN = 45  # life units a tick
FILL_TICKS = 40  # in which the bars fill as a round opens
POP_TICKS = 16


@dataclass
class _Gauge:
    trail: int = FULL_LIFE
    wait: int = 0
    wins: int = 0
    won_for: int = POP_TICKS  # ticks


class LifeBars:
    def __init__(self, art: Art, setup: Setup, tags: tuple[str, str]) -> None:
        self._art = art
        self._plates = [_plate(self._art, setup, side, tags[side]) for side in (0, 1)]
        self._pips = setup.rounds_to_win
        self._gauges = (_Gauge(), _Gauge())
        self._age = 0

    def reset(self, fight: Fight, wins: tuple[int, int], filling: bool) -> None:
        self._gauges = (_Gauge(fight.p1.life, wins=wins[0]), _Gauge(fight.p2.life, wins=wins[1]))
        self._age = 0 if filling else FILL_TICKS

    def step(self, fight: Fight, wins: tuple[int, int]) -> None:
        self._age += 1
        for gauge, fighter, won in zip(self._gauges, fight.fighters, wins, strict=True):
            gauge.wait = (
                TRAIL_WAIT if fighter.combo and fighter.life and not fighter.y else max(0, gauge.wait - 1)
            )
            gauge.trail = max(fighter.life, gauge.trail - (0 if gauge.wait else TRAIL_DRAIN))
            gauge.won_for = 0 if won > gauge.wins else gauge.won_for + 1
            gauge.wins = won

    def draw(self, canvas: pygame.Surface, fight: Fight) -> None:
        for side, fighter in enumerate(fight.fighters):
            canvas.blit(self._plates[side], (side * WIDTH // 2, 0))
            self._draw_life(canvas, fighter)
            self._draw_mana(canvas, fighter)
            if fight.time_limit:
                self._draw_pips(canvas, side)
        if fight.time_limit:
            _draw_clock(self._art, canvas, seconds_left(fight))

    def _draw_life(self, canvas: pygame.Surface, fighter: Fighter) -> None:
        side, filled = fighter.side, ease_out(self._age / FILL_TICKS) / FULL_LIFE
        color = COLORS[side]
        if fighter.life <= LOW_LIFE:
            color = ALARM_SHADES[round(pulse(self._age, 50) * (len(ALARM_SHADES) - 1))]
        if (trail := self._gauges[side].trail) > fighter.life:
            _draw_bar(self._art, canvas, LIFE, side, trail * filled, PAPER)
        _draw_bar(self._art, canvas, LIFE, side, fighter.life * filled, color)

    def _draw_mana(self, canvas: pygame.Surface, fighter: Fighter) -> None:
        side, most = fighter.side, fighter.rules.full_mana
        full = fighter.mana == most
        cost = fighter.kit.moves["fireball"].mana
        color = GOLD if full else VIOLET if fighter.mana >= cost else mix(VIOLET, SLOT, 0.55)
        _draw_bar(self._art, canvas, MANA, side, fighter.mana / most, color, outwards=False)
        if full:
            alpha = 0.65 + 0.35 * pulse(self._age, 44)
            at = (across(side, MANA.right + 8), MANA.centery + 2)
            text.place(canvas, lettering(self._art, "SUPER", 22, GOLD), at, OUTER[side], alpha)
        else:
            for notch in range(1, MANA_NOTCHES):
                x = across(side, MANA.x + MANA.width * notch / MANA_NOTCHES)
                canvas.fill(INK, (round(x) - 1, MANA.y, 2, MANA.height))

    def _draw_pips(self, canvas: pygame.Surface, side: int) -> None:
        gauge = self._gauges[side]
        for number in range(self._pips):
            at = (across(side, FIRST_PIP[0] - number * PIP_PITCH), FIRST_PIP[1])
            text.place(canvas, _pip(self._art, False), at)
            if number < gauge.wins:
                newest = number == gauge.wins - 1
                stamp(
                    canvas,
                    _pip(self._art, True),
                    at,
                    3 - 2 * overshoot(gauge.won_for / POP_TICKS) if newest else 1,
                )


def seconds_left(fight: Fight) -> int:
    frame = fight.outcome.frame if fight.outcome else fight.frame
    return math.ceil((fight.time_limit - frame) / STEPS_PER_SECOND)


def _draw_clock(art: Art, canvas: pygame.Surface, seconds: int) -> None:
    color = RED if seconds <= LAST_SECONDS else PAPER
    for place, digit in zip((-16, 16), f"{seconds:02}", strict=True):
        text.place(canvas, lettering(art, digit, 64, color), (WIDTH / 2 + place, LIFE.centery + 8))


def _draw_bar(
    art: Art,
    canvas: pygame.Surface,
    rect: pygame.Rect,
    side: int,
    share: float,
    color: Color,
    outwards: bool = True,
) -> None:
    """Fill `share` of a bar, from its end nearer the clock if `outwards`: two ends of a full one, butted."""
    if share <= 0:
        return
    full = _bar(art, rect.size, color, side)
    shortest = round(rect.height * shapes.SLANT) + 4  # so that the last of it still shows
    length = round(shortest + (rect.width - shortest) * share)
    left = WIDTH - rect.right if side else rect.left
    if outwards != bool(side):
        left += rect.width - length
    half = length // 2
    canvas.blit(full, (left, rect.y), (0, 0, half, rect.height))
    canvas.blit(full, (left + half, rect.y), (rect.width - length + half, 0, length - half, rect.height))


@baked
def _bar(art: Art, size: tuple[int, int], color: Color, side: int) -> pygame.Surface:
    lit, shaded = mix(color, WHITE, 0.45), mix(color, INK, 0.18)
    bar = shapes.gradient(
        size, [(at, (*c, 255)) for at, c in ((0, lit), (0.24, lit), (0.3, color), (1, shaded))]
    )
    bar.blit(shapes.slab(size, WHITE), special_flags=pygame.BLEND_RGBA_MULT)
    return shapes.packed(pygame.transform.flip(bar, bool(side), False))


@baked
def _pip(art: Art, won: bool) -> pygame.Surface:
    """A hollow for a round still to win, and a star for one won."""
    pip = shapes.disc(11, INK).copy()
    text.place(pip, shapes.disc(8, GOLD if won else SLOT), (11, 11))
    if won:
        turns = ((7 if point % 2 == 0 else 3, math.tau * point / 10) for point in range(10))
        star = tuple((11 + reach * math.sin(turn), 11 - reach * math.cos(turn)) for reach, turn in turns)
        pip.blit(shapes.polygon(star, INK))
    return pip


def _plate(art: Art, setup: Setup, side: int, tag: str) -> pygame.Surface:
    """All of one half that never changes."""
    plate = transparent((WIDTH // 2, FACE.bottom + 10))
    for rect, rim, well in ((LIFE, 4, mix(SLOT, INK, 0.2)), (MANA, 3, mix(SLOT, INK, 0.6))):
        frame = rect.inflate(2 * rim + 4, 2 * rim)
        plate.blit(shapes.slab(frame.size, INK), frame)
        plate.blit(shapes.slab(rect.size, well), rect)
    plate = pygame.transform.flip(plate, bool(side), False)

    def put(image: pygame.Surface, x: float, y: float) -> int:
        return text.place(plate, image, (plate.width - x if side else x, y), OUTER[side]).width

    put(face_card(art, *costumes(setup)[side], FACE.size, COLORS[side], FACINGS[side]), FACE.x, FACE.centery)
    x, y = NAME_AT
    x += (
        put(lettering(art, text.fit(setup.kits[side].name.upper(), 200, 30, "BlackItalic"), 30), x, y + 2)
        + 10
    )
    tag = text.fit(tag.upper(), 260, 20, "SemiBold")
    words = text.render(tag, 20, COLORS[side], "SemiBold")
    put(pygame.transform.flip(shapes.slab((words.width + 26, 24), INK), bool(side), False), x - 6, y)
    put(words, x + 7, y - 1)
    return shapes.packed(plate)
