"""The announcer: "Round 1", "Fight!", "K.O." and who won. All of it follows from the match's clock."""

from dataclasses import dataclass
from functools import cache

import pygame

from game.engine.graphics import shapes, text
from game.engine.graphics.easing import clamp, ease_in, ease_out
from game.engine.graphics.theme import GOLD, INK, PAPER, RED, WIDTH, Color
from game.fight.rules.match import CALL_TICKS, FINISH_TICKS, SLOW_TICKS, Match, Phase, Setup
from game.fight.view.widgets.lettering import lettering, stamp
from game.fight.view.widgets.sides import COLORS

CENTRE = (WIDTH // 2, 236)  # above the fighters' heads
BAND_HEIGHT = 132
ENTER_TICKS = 9
LEAVE_TICKS = 8
ROUND_AT, FIGHT_AT = 8, CALL_TICKS - 32  # ticks into the call
VERDICT_AT = SLOW_TICKS + 30  # ticks into the finish


@dataclass(frozen=True)
class Call:
    words: str
    color: Color
    begins: int
    ends: int
    sound: str
    slams: bool = False  # drops on to the screen; otherwise it slides in on a band
    note: str = ""

    @property
    def image(self) -> pygame.Surface:
        return lettering(self.words, 190 if self.slams else 104, self.color)


FIGHT = Call("FIGHT!", GOLD, FIGHT_AT, CALL_TICKS, "fight", slams=True)
KNOCK_OUT = Call("K.O.", RED, 1, SLOW_TICKS, "ko", slams=True)
DOUBLE_KNOCK_OUT = Call("DOUBLE K.O.", RED, 1, SLOW_TICKS, "ko")
TIME = Call("TIME", GOLD, 1, SLOW_TICKS, "time_up", slams=True)


def present_call(match: Match, opening: str = "") -> Call | None:
    """`opening` replaces "Round 1"."""
    calls: tuple[Call, ...] = ()
    if match.phase is Phase.CALL:
        calls = (_round_call(match, opening), FIGHT)
    elif match.phase is Phase.FINISH:
        ended = match.rounds[-1]
        how = TIME if ended.timed_out else DOUBLE_KNOCK_OUT if ended.winner is None else KNOCK_OUT
        calls = (how, _verdict_call(match))
    return next((call for call in calls if call.begins <= match.clock < call.ends), None)


def _round_call(match: Match, opening: str) -> Call:
    words = "FINAL ROUND" if match.final_round else f"ROUND {len(match.rounds) + 1}"
    return Call(
        opening.upper() if opening and not match.rounds else words, PAPER, ROUND_AT, FIGHT_AT, "round"
    )


def _verdict_call(match: Match) -> Call:
    ended = match.rounds[-1]
    if ended.winner is None:
        return Call("DRAW", PAPER, VERDICT_AT, FINISH_TICKS, "draw")
    words = f"{match.setup.kits[ended.winner].name.upper()} WINS"
    note = "PERFECT" if ended.perfect else ""
    return Call(words, COLORS[ended.winner], VERDICT_AT, FINISH_TICKS, "round_won", note=note)


def prepare_calls(setup: Setup, opening: str) -> None:
    """Bake the largest lettering before a fight, not at its most dramatic moment."""
    for call in (_round_call(Match.start(setup), opening), FIGHT, KNOCK_OUT):
        _ = call.image
    _band()


def draw_call(canvas: pygame.Surface, call: Call, clock: int) -> None:
    entered = (clock - call.begins + 1) / ENTER_TICKS
    left = 1 - clamp((call.ends - clock) / LEAVE_TICKS)
    x, y = CENTRE
    if call.slams:
        zoom = 1 + 1.1 * (1 - ease_out(entered)) + 0.35 * left
        stamp(canvas, call.image, CENTRE, zoom, clamp(entered * 1.5) * (1 - left))
        return
    band = _band()
    height = round(BAND_HEIGHT * ease_out(entered) * (1 - left))
    canvas.blit(band, (0, y - height // 2), (0, 0, WIDTH, height // 2))
    canvas.blit(band, (0, y), (0, BAND_HEIGHT - height // 2, WIDTH, height // 2))
    drift = 14 - 28 * (clock - call.begins) / (call.ends - call.begins)
    x += round(drift + 700 * (1 - ease_out(entered)) - 900 * ease_in(left))
    text.place(canvas, call.image, (x, y + 4), alpha=clamp(entered) * (1 - left))
    if call.note:
        text.place(
            canvas, lettering(call.note, 44, GOLD), (WIDTH - x, y + BAND_HEIGHT // 2 + 6), alpha=1 - left
        )


@cache
def _band() -> pygame.Surface:
    def fading(color: Color, alpha: int, height: int) -> pygame.Surface:
        stops = [(at, (*color, alpha * on)) for at, on in ((0.05, 0), (0.3, 1), (0.7, 1), (0.95, 0))]
        return shapes.gradient((WIDTH, height), stops, across=True)

    band = fading(INK, 190, BAND_HEIGHT)
    for y in (0, BAND_HEIGHT - 3):
        band.blit(fading(GOLD, 255, 3), (0, y))
    return band
