"""The announcer: "Round 1", "Fight!", "K.O." and who won. All of it follows from the match's clock."""

from dataclasses import dataclass

import pygame

from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import clamp, ease_in, ease_out
from game.engine.graphics.theme import GOLD, INK, PAPER, RED, WIDTH, Color
from game.fight.rules.match import Match, Phase, Setup
from game.fight.rules.ruleset import Rules
from game.fight.view.widgets.lettering import lettering, stamp
from game.fight.view.widgets.sides import COLORS

CENTRE = (WIDTH // 2, 236)  # above the fighters' heads
BAND_HEIGHT = 132
ENTER_TICKS = 9
LEAVE_TICKS = 8
ROUND_AT = 8  # ticks into the call
FIGHT_TICKS = 32  # at the end of the call
VERDICT_DELAY = 30  # ticks after the slow motion


@dataclass(frozen=True)
class Call:
    words: str
    color: Color
    begins: int
    ends: int
    sound: str
    slams: bool = False  # drops on to the screen; otherwise it slides in on a band
    note: str = ""

    def image(self, art: Art) -> pygame.Surface:
        return lettering(art, self.words, 190 if self.slams else 104, self.color)


def verdict_tick(rules: Rules) -> int:
    """When, after a round has ended, its winner is announced."""
    return rules.slow_ticks + VERDICT_DELAY


def present_call(match: Match, opening: str = "") -> Call | None:
    """`opening` replaces "Round 1"."""
    calls: tuple[Call, ...] = ()
    if match.phase is Phase.CALL:
        calls = _opening_calls(match, opening)
    elif match.phase is Phase.FINISH:
        calls = (_ending_call(match), _verdict_call(match))
    return next((call for call in calls if call.begins <= match.clock < call.ends), None)


def _opening_calls(match: Match, opening: str) -> tuple[Call, Call]:
    words = "FINAL ROUND" if match.final_round else f"ROUND {len(match.rounds) + 1}"
    fight_at = match.rules.call_ticks - FIGHT_TICKS
    return (
        Call(opening.upper() if opening and not match.rounds else words, PAPER, ROUND_AT, fight_at, "round"),
        Call("FIGHT!", GOLD, fight_at, match.rules.call_ticks, "fight", slams=True),
    )


def _ending_call(match: Match) -> Call:
    ended, ends = match.rounds[-1], match.rules.slow_ticks
    if ended.timed_out:
        return Call("TIME", GOLD, 1, ends, "time_up", slams=True)
    return Call("DOUBLE K.O.", RED, 1, ends, "ko") if ended.winner is None else _knock_out(match.rules)


def _knock_out(rules: Rules) -> Call:
    return Call("K.O.", RED, 1, rules.slow_ticks, "ko", slams=True)


def _verdict_call(match: Match) -> Call:
    ended, begins, ends = match.rounds[-1], verdict_tick(match.rules), match.rules.finish_ticks
    if ended.winner is None:
        return Call("DRAW", PAPER, begins, ends, "draw")
    words = f"{match.setup.kits[ended.winner].name.upper()} WINS"
    return Call(words, COLORS[ended.winner], begins, ends, "round_won", note="PERFECT" * ended.perfect)


def prepare_calls(art: Art, setup: Setup, opening: str) -> None:
    """Bake the largest lettering before a fight, not at its most dramatic moment."""
    for call in (*_opening_calls(Match.start(setup), opening), _knock_out(setup.rules)):
        call.image(art)
    _band(art)


def draw_call(art: Art, canvas: pygame.Surface, call: Call, clock: int) -> None:
    entered = (clock - call.begins + 1) / ENTER_TICKS
    left = 1 - clamp((call.ends - clock) / LEAVE_TICKS)
    x, y = CENTRE
    if call.slams:
        zoom = 1 + 1.1 * (1 - ease_out(entered)) + 0.35 * left
        stamp(canvas, call.image(art), CENTRE, zoom, clamp(entered * 1.5) * (1 - left))
        return
    band = _band(art)
    height = round(BAND_HEIGHT * ease_out(entered) * (1 - left))
    canvas.blit(band, (0, y - height // 2), (0, 0, WIDTH, height // 2))
    canvas.blit(band, (0, y), (0, BAND_HEIGHT - height // 2, WIDTH, height // 2))
    drift = 14 - 28 * (clock - call.begins) / (call.ends - call.begins)
    x += round(drift + 700 * (1 - ease_out(entered)) - 900 * ease_in(left))
    text.place(canvas, call.image(art), (x, y + 4), alpha=clamp(entered) * (1 - left))
    if call.note:
        text.place(
            canvas, lettering(art, call.note, 44, GOLD), (WIDTH - x, y + BAND_HEIGHT // 2 + 6), alpha=1 - left
        )


@baked
def _band(art: Art) -> pygame.Surface:
    def fading(color: Color, alpha: int, height: int) -> pygame.Surface:
        stops = [(at, (*color, alpha * on)) for at, on in ((0.05, 0), (0.3, 1), (0.7, 1), (0.95, 0))]
        return shapes.gradient((WIDTH, height), stops, across=True)

    band = fading(INK, 190, BAND_HEIGHT)
    for y in (0, BAND_HEIGHT - 3):
        band.blit(fading(GOLD, 255, 3), (0, y))
    return band
