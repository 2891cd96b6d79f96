"""The HUD: objective, health and clock above the board; abilities and the squad's turn timer below it."""

import pygame

from game.assault.rules import objectives
from game.assault.rules.bosses import living_boss
from game.assault.rules.level import Setting
from game.assault.rules.ruleset import GadgetKind
from game.assault.rules.shooting import shots_left
from game.assault.rules.state import Mission
from game.assault.view.board.icons import MOST_PIPS
from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import clamp, pulse
from game.engine.graphics.theme import (
    EMBER,
    FAINT,
    GOLD,
    HEIGHT,
    INK,
    MUTED,
    PAPER,
    RED,
    SLOT,
    TEAL,
    WIDTH,
    mix,
)
from game.engine.input.controls import Control
from game.engine.widgets.overlay import meter
from game.engine.widgets.prompts import caps
from game.engine.widgets.replay_controls import clock
from game.frame_rate import STEPS_PER_SECOND

from ..scenery import tiles

BAND = 84  # px of sky darkened behind each half of the HUD
BAR_Y = HEIGHT - 26
ABILITIES_WIDTH = 710


@baked
def shaded_sky(art: Art, setting: Setting) -> pygame.Surface:
    top = shapes.gradient((WIDTH, BAND), [(0, (70, 70, 84)), (0.6, (130, 130, 140)), (1, (255, 255, 255))])
    bottom, shaded = pygame.transform.flip(top, False, True), tiles.sky(art, setting).copy()
    shaded.fblits([(top, (0, 0)), (bottom, (0, HEIGHT - BAND))], pygame.BLEND_RGB_MULT)
    return shaded


def draw_status(
    canvas: pygame.Surface, column: pygame.Rect, mission: Mission, kicker: str, progress: float
) -> None:
    """`progress` is the bar's, which trails the mission's."""
    level, frames, x = mission.level, mission.frames_played, column.left
    text.write(canvas, text.fit(kicker.upper(), 290, 18, "SemiBold"), (x, 10), 18, MUTED, "SemiBold")
    title = text.fit((level.name or "Untitled").upper(), 290, 38, "BoldItalic")
    text.write(canvas, title, (x, 26), 38, PAPER, "BoldItalic", shadow=True)

    bar = pygame.Rect(x + 305, 46, 320, 13)
    text.write(canvas, objectives.goal_text(mission).upper(), (bar.left, 18), 21, GOLD, "SemiBold")
    # Those who are on the board at the start count as the first wave.
    wave, waves = (count + bool(level.enemies) for count in (mission.waves_called, len(level.waves)))
    if level.waves and not level.boss:
        words = f"WAVE {max(1, wave)} OF {waves}"
        text.write(canvas, words, (bar.right, 21), 18, MUTED, "SemiBold", "topright")
    boss = living_boss(mission) if level.boss else None
    meter(canvas, bar, *((boss.health / mission.class_of(boss).health, RED) if boss else (progress, GOLD)))

    late = frames > level.par_seconds * STEPS_PER_SECOND
    text.write(
        canvas, f"PAR {clock(level.par_seconds * STEPS_PER_SECOND)}", (x + 660, 14), 17, MUTED, "SemiBold"
    )
    text.write(canvas, clock(frames), (x + 660, 31), 30, MUTED if late else PAPER, "Bold")
    health = mission.player.health
    draw_health(canvas, column.right, 14, health, mission.ruleset.player.health, mission.frame)


def draw_health(canvas: pygame.Surface, right: int, top: int, health: int, most: int, age: int = 0) -> None:
    whole, last = min(MOST_PIPS, max(most, health)), health == 1
    text.write(
        canvas,
        "LAST HIT" if last else "HEALTH",
        (right, top),
        17,
        RED if last else MUTED,
        "SemiBold",
        "topright",
    )
    pitch = min(34, 190 // whole)
    for number in range(whole):
        at = right - (whole - number) * pitch, top + 25
        full = number < health
        color = (RED if last else TEAL) if full else SLOT
        canvas.blit(
            shapes.slab((pitch, 21) if full else (pitch - 3, 9), color), (at[0], at[1] + 12 * (not full))
        )
        if full and last:
            shapes.shine(canvas, (at[0] + pitch / 2, top + 36), 34, RED, 0.7 * pulse(age, 50))


def draw_abilities(canvas: pygame.Surface, context: Context, column: pygame.Rect, mission: Mission) -> None:
    player, rules = mission.player, mission.ruleset.player
    shots = shots_left(mission)
    gun = ("Reload", rules.reload_frames) if rules.magazine and not shots else ("Fire", rules.fire_cooldown)
    abilities = [
        (Control.FIRE, gun[0], player.fire_at, gun[1]),
        (Control.DASH, "Dash", player.dash_at, rules.dash_cooldown),
        (Control.SHOVE, "Shove", player.shove_at, rules.shove_cooldown),
        (Control.SMOKE, "Smoke", player.smoke_at, rules.smoke_cooldown),
        (Control.NEXT_TARGET, "Target", 0, 1),
    ]
    if (kind := mission.level.carried) is not GadgetKind.NONE:
        cooldown = mission.ruleset.tools.gadget(kind).cooldown
        abilities.insert(-1, (Control.GADGET, kind.capitalize(), player.gadget_at, cooldown))
    room = ABILITIES_WIDTH // len(abilities)
    for number, (control, name, ready_at, cooldown) in enumerate(abilities):
        share = 1 - clamp((ready_at - mission.frame) / cooldown)
        cap = caps(context, control)[0]
        at = column.left + number * room, BAR_Y
        x = text.place(canvas, cap, at, "midleft", 1 if share >= 1 else 0.45).right + 8
        text.write(canvas, name, (x, BAR_Y - 6), 20, PAPER if share >= 1 else FAINT, "SemiBold", "midleft")
        length = max(24, at[0] + room - 24 - x)
        if control is Control.FIRE and shots > 0:
            pitch = (length + 3) / rules.magazine
            for shot in range(rules.magazine):
                meter(canvas, (x + shot * pitch, BAR_Y + 9, max(1, pitch - 3), 5), shot < shots, GOLD)
            continue
        meter(canvas, (x, BAR_Y + 9, length, 5), share, TEAL if share >= 1 else mix(TEAL, INK, 0.4))


def draw_turn_timer(canvas: pygame.Surface, column: pygame.Rect, mission: Mission, frozen: bool) -> None:
    bar = pygame.Rect(column.right - 100, BAR_Y - 4, 100, 9)
    words = "TIME WAITS FOR YOU" if frozen else "SQUAD STEPS IN"
    text.write(
        canvas, words, (bar.left - 10, BAR_Y - 1), 18, GOLD if frozen else MUTED, "SemiBold", "midright"
    )
    due = (mission.turn_frame + 1) / mission.ruleset.squad.turn_frames
    meter(canvas, bar, due if mission.enemies and not mission.outcome else 0, EMBER)
