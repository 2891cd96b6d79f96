"""A fighter's moves, each shown off as it is picked. It opens over the pause menu."""

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import GOLD, MUTED, PAPER, SLOT, WELL, mix
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.page import MARGIN, draw_heading
from game.engine.widgets.prompts import Row, prompt_row
from game.fight.cpu.move_data import move_data
from game.fight.roster import load_rules
from game.fight.rules import buttons as b
from game.fight.rules.frame_data import FOLLOW_UP_KEYS, MOVE_KEYS, Guard, Kit, Move
from game.fight.rules.moves import CANCELS
from game.fight.rules.ruleset import Rules
from game.fight.rules.state import LIFE_POINT
from game.fight.view.arena import MenuFighter, accent
from game.fight.view.arena.camera import ZOOM
from game.fight.view.widgets.button_notation import Direction, draw_row, move_notation, notation_images

ORDER = (
    *("fireball", "charged_fireball", "special", "special_ex", "forward_special", "forward_special_ex"),
    *(*FOLLOW_UP_KEYS, "down_special", "down_special_ex", "air_special", "super"),
    *("parry", "throw", "back_throw", "overhead", "lunge", *MOVE_KEYS[:-4]),
)
ROWS, ROW_HEIGHT = 15, 32  # shown at a time
TABLE = pygame.Rect(MARGIN, 166, 730, ROWS * ROW_HEIGHT)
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
    Guard.HIGH: "Overhead: beats a crouching block.",
    Guard.THROW: "Beats any block, but can be escaped.",
    Guard.GRAB: "Beats any block, and cannot be escaped.",
}


def input_notation(key: str, motions: bool) -> tuple[str | Direction, ...]:
    if motions and key in MOTIONS:
        return (key, "or", *MOTIONS[key], "punch")
    return ("then",) * (key in FOLLOW_UP_KEYS) + move_notation(key)


def describe(move: Move, kit: Kit, rules: Rules) -> str:
    if move.parry:
        return "Catches any strike or shot, and leaves a striker open. A miss or a throw costs you dearly."
    data, cancels = move_data(kit, kit, rules)[move.key], CANCELS.get(move.key, 0) * (not move.knocks_down)
    remarks = (
        (move.trap_frames, "Stays on the floor until it is touched or shot, or you are hit."),
        (not move.trap_frames, GUARDS[move.guard]),
        (move.anti_air, "Beats a jump-in."),
        (data.launches, "Launches for a juggle."),
        (move.knocks_down, "Knocks down."),
        (move.swaps_sides, "Swaps sides."),
        (move.invulnerable, "Cannot be hit as it starts."),
        (move.armour, f"Goes through {'a strike' if move.armour == 1 else 'strikes'} with its armour."),
        (move.breaks_armour, "Breaks armour."),
        (data.ducks, "Goes under high attacks."),
        (data.on_block > 0 and not (data.projectile or data.airborne), "If blocked, you still act first."),
        (cancels & b.STRONG_PUNCH, "Chains into a strong attack."),
        (cancels & b.SPECIAL, "Cancels into a special."),
        (move.follow_ups, "Press Special again to go on."),
        (move.mana, f"Costs {data.mana:.0%} of the mana bar."),
    )
    return " ".join(words for holds, words in remarks if holds)


class MoveList(Scene):
    def __init__(self, kits: tuple[Kit, Kit], context: Context, back: Back) -> None:
        self._context, self._kits, self._back = context, kits, back
        self._art = context.art("fight")
        self._row = self._top = 0
        self._rules = load_rules(context.content)
        self._turn_to(0)

    @property
    def _move(self) -> Move:
        return self._moves[self._row]

    def _turn_to(self, side: int) -> None:
        self._side, self._wait = side, REST_TICKS // 2
        moves = self._kits[side].moves
        self._moves = [moves[key] for key in ORDER if key in moves]
        self._row = min(self._row, len(self._moves) - 1)
        self._figure = MenuFighter(self._art, self._kits[side].key, scale=ZOOM)

    def step(self, inputs: Input) -> Scene:
        self._context.backdrop.step()
        before, mouse = (self._side, self._row), inputs.mouse
        self._row = (self._row + inputs.menu_step[1] - mouse.wheel) % len(self._moves)
        if mouse.moved and TABLE.collidepoint(mouse.at):
            self._row = self._top + int(mouse.at[1] - TABLE.y) // ROW_HEIGHT
        if inputs.pressed & {Control.LEFT, Control.RIGHT} or mouse.clicked:
            self._turn_to(1 - self._side)
        self._top = min(max(self._top, self._row - ROWS + 1), self._row, len(self._moves) - ROWS)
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
        for row in range(self._top, self._top + ROWS):
            self._draw_row(canvas, row, self._moves[row])
        share = TABLE.height / len(self._moves)
        shapes.box(canvas, (TABLE.right + 6, TABLE.y, 5, TABLE.height), WELL, 2)
        shapes.box(
            canvas, (TABLE.right + 6, TABLE.y + round(self._top * share), 5, round(ROWS * share)), GOLD, 2
        )
        shapes.shine(canvas, (FEET[0], FEET[1] - 170), 260, accent(self._art, kit.key), 0.4)
        self._figure.draw(canvas, FEET)
        text.paragraph(
            canvas, describe(self._move, kit, self._rules), (1040, 574), 420, 22, GOLD, anchor="midtop"
        )
        other = self._kits[1 - self._side].name
        rows: list[Row] = [((Control.LEFT, Control.RIGHT), f"{other}’s moves"), (Control.BACK, "Back")]
        prompt_row(canvas, context, rows, (MARGIN, 688))
        text.write(
            canvas,
            f"Arrows are for facing right. Tap twice to dash{', in the air too' * bool(kit.air_dash_speed)}.",
            (TABLE.right, 688),
            18,
            MUTED,
            anchor="midright",
        )

    def _draw_row(self, canvas: pygame.Surface, row: int, move: Move) -> None:
        rect = pygame.Rect(TABLE.x, TABLE.y + (row - self._top) * ROW_HEIGHT, TABLE.width, ROW_HEIGHT)
        lit = row == self._row
        if lit:
            shapes.box(canvas, rect, mix(SLOT, GOLD, 0.12), outline=GOLD)
        elif row % 2 == 0:
            canvas.fill(WELL, rect)
        name, press, damage, startup = ((rect.x + x, rect.centery) for _, x in COLUMNS)
        words = text.fit(move.name, press[0] - name[0] - 6, 22, "SemiBold")
        text.write(canvas, words, name, 22, GOLD if lit else PAPER, "SemiBold", "midleft")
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
        text.write(
            canvas,
            f"{move.damage / LIFE_POINT:.1f}{hits}" if move.damage else "–",
            damage,
            20,
            anchor="midleft",
        )
        text.write(canvas, f"{move.startup} frames", startup, 20, MUTED, anchor="midleft")
