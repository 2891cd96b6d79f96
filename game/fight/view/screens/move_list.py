"""A fighter's moves, each shown off as it is picked. It opens over the pause menu."""

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, MUTED, PAPER, SLOT, WELL, mix
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.page import MARGIN, draw_heading
from game.engine.widgets.prompts import Row, prompt_row
from game.fight.roster import load_rules
from game.fight.rules.frame_data import MOVE_KEYS, Guard, Kit, Move
from game.fight.rules.state import LIFE_POINT
from game.fight.view.arena import MenuFighter, accent
from game.fight.view.arena.camera import ZOOM
from game.fight.view.widgets.button_notation import Direction, draw_row, notation_images

ORDER = (*MOVE_KEYS[-3:], MOVE_KEYS[-4], *MOVE_KEYS[:-4])
TABLE = pygame.Rect(MARGIN, 166, 730, 31 * len(ORDER))
ROW_HEIGHT = TABLE.height // len(ORDER)
COLUMNS = (("MOVE", 14), ("PRESS", 190), ("DAMAGE", 560), ("START-UP", 644))
FEET = (1010, 540)
REST_TICKS = 40  # between showings

DOWN, DOWN_FORWARD, FORWARD = (0, 1), (1, 1), (1, 0)
MOTIONS: dict[str, tuple[Direction, ...]] = {
    "fireball": (DOWN, DOWN_FORWARD, FORWARD),
    "special": (FORWARD, DOWN, DOWN_FORWARD),
    "super": (DOWN, DOWN_FORWARD, FORWARD) * 2,
}
GUARDS = {
    Guard.MID: "Either block stops it.",
    Guard.LOW: "Low: beats a standing block.",
    Guard.HIGH: "Beats a crouching block.",
    Guard.THROW: "Beats any block, but can be escaped.",
    Guard.GRAB: "Beats any block, and cannot be escaped.",
}


def input_notation(key: str, motions: bool) -> tuple[str | Direction, ...]:
    if motions and key in MOTIONS:
        return (key, "or", *MOTIONS[key], "punch")
    posture, _, button = key.partition("_")
    return {"stand": (button,), "crouch": (DOWN, button), "air": ("in the air", button)}.get(posture, (key,))


def describe(move: Move, full_mana: int) -> str:
    remarks = (
        (True, GUARDS[move.guard]),
        (move.anti_air, "Beats a jump-in."),
        (move.knocks_down, "Knocks down."),
        (move.invulnerable, "Cannot be hit as it starts."),
        (move.key.startswith(("stand_fast", "crouch_fast")), "Chains into a strong attack."),
        ("strong" in move.key and "air" not in move.key and not move.knocks_down, "Cancels into a special."),
        (move.mana, f"Costs {move.mana / full_mana:.0%} of the mana bar."),
    )
    return " ".join(words for holds, words in remarks if holds)


class MoveList(Scene):
    def __init__(self, kits: tuple[Kit, Kit], context: Context, back: Back) -> None:
        self._context, self._kits, self._back = context, kits, back
        self._art = context.art("fight")
        self._row, self._full_mana = 0, load_rules(context.content).full_mana
        self._turn_to(0)

    @property
    def _move(self) -> Move:
        return self._kits[self._side].moves[ORDER[self._row]]

    def _turn_to(self, side: int) -> None:
        self._side, self._wait = side, REST_TICKS // 2
        self._figure = MenuFighter(self._art, self._kits[side].key, scale=ZOOM)

    def step(self, inputs: Input) -> Scene:
        self._context.backdrop.step()
        before, mouse = (self._side, self._row), inputs.mouse
        self._row = (self._row + inputs.menu_step[1] - mouse.wheel) % len(ORDER)
        if mouse.moved and TABLE.collidepoint(mouse.at):
            self._row = int(mouse.at[1] - TABLE.y) // ROW_HEIGHT
        if inputs.pressed & {Control.LEFT, Control.RIGHT} or mouse.clicked:
            self._turn_to(1 - self._side)
        if before != (self._side, self._row):
            self._context.audio.play("move")
            self._wait = 0
        if inputs.cancelled or Control.PAUSE in inputs.pressed:
            self._context.audio.play("back")
            return self._back()
        self._wait -= 1
        if self._wait < 0:
            self._figure.play(self._move.key)
            self._wait = self._move.frames + REST_TICKS
        self._figure.step()
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        context, kit = self._context, self._kits[self._side]
        context.backdrop.draw(canvas)
        draw_heading(canvas, kit.name, "Move list")
        for label, x in COLUMNS:
            text.write(canvas, label, (TABLE.x + x, TABLE.y - 24), 17, MUTED, "SemiBold")
        for row, key in enumerate(ORDER):
            self._draw_row(canvas, row, kit.moves[key])
        shapes.shine(canvas, (FEET[0], FEET[1] - 170), 260, accent(self._art, kit.key), 0.4)
        self._figure.draw(canvas, FEET)
        text.paragraph(
            canvas, describe(self._move, self._full_mana), (1030, 584), 390, 22, GOLD, anchor="midtop"
        )
        other = self._kits[1 - self._side].name
        rows: list[Row] = [((Control.LEFT, Control.RIGHT), f"{other}’s moves"), (Control.BACK, "Back")]
        prompt_row(canvas, context, rows, (MARGIN, 688))
        text.write(
            canvas,
            "Arrows are for facing right. Tap twice to dash.",
            (TABLE.right, 688),
            18,
            MUTED,
            anchor="midright",
        )

    def _draw_row(self, canvas: pygame.Surface, row: int, move: Move) -> None:
        rect = pygame.Rect(TABLE.x, TABLE.y + row * ROW_HEIGHT, TABLE.width, ROW_HEIGHT)
        lit = row == self._row
        if lit:
            shapes.box(canvas, rect, mix(SLOT, GOLD, 0.12), outline=GOLD)
        elif row // 4 % 2 == 0:
            canvas.fill(WELL, rect)
        name, press, damage, startup = ((rect.x + x, rect.centery) for _, x in COLUMNS)
        text.write(canvas, move.name, name, 22, GOLD if lit else PAPER, "SemiBold", "midleft")
        draw_row(
            canvas,
            notation_images(
                self._context,
                input_notation(move.key, self._context.settings.motions),
                self._side * self._context.devices.versus,
                18,
            ),
            press,
        )
        hits = f" × {move.hits}" if move.hits > 1 else ""
        text.write(canvas, f"{move.damage / LIFE_POINT:.1f}{hits}", damage, 20, anchor="midleft")
        text.write(canvas, f"{move.startup} frames", startup, 20, MUTED, anchor="midleft")
