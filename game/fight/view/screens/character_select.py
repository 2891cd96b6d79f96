"""Choosing fighters, then the stage and whatever else the mode offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import pygame

from game.engine.context import Context
from game.engine.debounce import Debounced
from game.engine.graphics import shapes, text
from game.engine.graphics.art import Art
from game.engine.graphics.easing import ease_out
from game.engine.graphics.theme import EDGE, GOLD, HEIGHT, INK, PAPER, WIDTH
from game.engine.input.controls import MOVES, Control, Input, PlayerInput
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import Item, Menu
from game.engine.widgets.prompts import Row, prompt_row
from game.fight.modes.records import Picks
from game.fight.roster import load_rules, roster
from game.fight.rules.frame_data import Kit
from game.fight.rules.match import Setup
from game.fight.view.arena import MenuFighter, StageView, stage_names, stage_title
from game.fight.view.arena.fighters.clips import clip_poses
from game.fight.view.arena.fighters.mesh import compile_mesh
from game.fight.view.arena.fighters.sprite_painter import SAMPLES
from game.fight.view.widgets.face_grid import FaceGrid
from game.fight.view.widgets.lettering import lettering
from game.fight.view.widgets.name_plate import draw_name_plate
from game.fight.view.widgets.result_cards import ScoreCard
from game.fight.view.widgets.sides import COLORS, FACINGS, OUTER, across, face_card

OPTIONS = pygame.Rect(410, 196, 460, 0)
RECORD = pygame.Rect(900, 272, 320, 212)
FEET = (215, 648)  # as on the left
STAGE_HINT = "Every stage is the same size, and favours nobody."
FIGURE_SCALE = 1.4
SMALLEST_NAME, SMALLEST_TAG = 17, 0.75  # px, and a share of its full size: on the cards of a large roster
PICKED = "stand_strong_kick"  # the move that a fighter makes when it is
SWAP_TICKS = 12
LOCK_TICKS = 26  # that the last pick is shown before the mode begins


@dataclass
class _Cursor:
    label: str
    place: int
    locked: bool = False
    age: int = 0  # ticks on this fighter


class CharacterSelect(Scene):
    def __init__(
        self,
        context: Context,
        mode: str,
        labels: Sequence[str],
        begin: Callable[[Setup], Scene],
        back: Back,
        options: Sequence[Item] = (),
        together: bool = False,
        record: ScoreCard | None = None,
    ) -> None:
        """There is a pick for each of `labels`; with only one, there is no stage to choose either.

        Two players pick `together`; one picks for each side in turn. A `record` stands where the
        second fighter would.
        """
        self._context, self._mode, self._begin, self._back = context, mode, begin, back
        self._together, self._options, self._record = together, options, record
        self._kits, picks = list(roster(context.content).values()), Picks.of(context.profile)
        self._picks, self._art, self._stages = picks, context.art("fight"), stage_names(context.content)
        keys = [kit.key for kit in self._kits]
        places = [keys.index(key) if key in keys else 0 for key in picks.fighters]
        self._cursors = [_Cursor(*pair) for pair in zip(labels, places, strict=False)]
        self._stage_name = picks.stage if picks.stage in self._stages else self._stages[0]
        self._stage = Debounced(lambda name: StageView(self._art, name, _shade()), self._stage_name)
        self._figures: dict[int, MenuFighter] = {}  # by side
        self._worn: dict[int, tuple[str, int]] = {}  # the costume of each
        for side in range(len(self._cursors)):
            self._dress(side)
        self._grid = FaceGrid(len(self._kits))
        for kit in self._kits:
            _prepare(self._art, kit, self._grid.size)
        self._menu: Menu | None = None
        self._age = self._locked_for = 0

    def _costume(self, side: int) -> tuple[str, int]:
        place = self._cursors[side].place
        return self._kits[place].key, int(side == 1 and place == self._cursors[0].place)

    def _step_figure(self, side: int) -> None:
        """The two take turns at what is slow: a new fighter, or a new drawing."""
        its_turn = side == self._age % 2
        if its_turn and self._worn[side] != self._costume(side):
            self._dress(side)
        else:
            self._figures[side].step(its_turn)

    def _dress(self, side: int) -> None:
        self._worn[side] = self._costume(side)
        self._figures[side] = MenuFighter(self._art, *self._worn[side], FIGURE_SCALE, FACINGS[side])
        if self._cursors[side].locked:
            self._figures[side].play(PICKED)

    def _turn(self) -> int:
        """Whose pick it is."""
        return next(
            (side for side, cursor in enumerate(self._cursors) if not cursor.locked), len(self._cursors) - 1
        )

    def step(self, inputs: Input) -> Scene:
        self._context.devices.versus = self._together
        self._context.audio.music("menu")
        self._age += 1
        self._stage.follow(self._stage_name)
        self._stage.value.step()
        for side, cursor in enumerate(self._cursors):
            cursor.age += 1
            self._step_figure(side)
        return self._choose(inputs)

    def _choose(self, inputs: Input) -> Scene:
        if inputs.cancelled:
            return self._undo()
        if self._menu:
            return self._menu.step(inputs) or self
        if not all(cursor.locked for cursor in self._cursors):
            self._pick(inputs)
        elif len(self._cursors) == 2:
            self._offer_options()
        else:
            self._locked_for += 1
        return self._go() if self._locked_for > LOCK_TICKS else self

    def _pick(self, inputs: Input) -> None:
        turn, mouse = self._turn(), inputs.mouse
        pointed = next((n for n in range(len(self._kits)) if self._grid.covers(n, mouse.at)), None)
        if pointed is not None and (mouse.moved or mouse.clicked):
            self._move(turn, pointed)
        players: list[tuple[int, PlayerInput]] = (
            list(enumerate(inputs.players)) if self._together else [(turn, inputs)]
        )
        own_button = False
        for side, player in players:
            self._move(side, self._grid.moved(self._cursors[side].place, *player.menu_step))
            if player.pressed & {Control.FAST_PUNCH, Control.FAST_KICK}:
                own_button = True
                self._lock(side)
        if (Control.CONFIRM in inputs.pressed and not own_button) or (pointed is not None and mouse.clicked):
            self._lock(turn)

    def _move(self, side: int, place: int) -> None:
        cursor = self._cursors[side]
        if place != cursor.place and not cursor.locked:
            cursor.place, cursor.age = place, 0
            self._context.audio.play("move", pan=-0.5 * FACINGS[side])

    def _lock(self, side: int) -> None:
        if not self._cursors[side].locked:
            self._cursors[side].locked = True
            self._figures[side].play(PICKED)
            self._stage.value.rouse(0.6)
            self._context.audio.play("confirm")
            self._context.audio.play("whiff_heavy", pan=-0.5 * FACINGS[side])

    def _undo(self) -> Scene:
        self._context.audio.play("back")
        self._menu, self._locked_for = None, 0
        for cursor in reversed(self._cursors):
            if cursor.locked:
                cursor.locked = False
                return self
        self._context.devices.versus = False
        return self._back()

    def _offer_options(self) -> None:
        stage = Item(
            "Stage",
            None,
            STAGE_HINT,
            lambda: stage_title(self._context.content, self._stage_name),
            self._change_stage,
        )
        items = [Item("Fight!", self._go, self._pairing()), stage, *self._options]
        self._menu = Menu(self._context, items, (OPTIONS.x + 30, OPTIONS.y + 20), OPTIONS.width - 50, 30)

    def _pairing(self) -> str:
        return " against ".join(self._kits[cursor.place].name for cursor in self._cursors) + "."

    def _change_stage(self, turn: int) -> None:
        self._stage_name = self._stages[(self._stages.index(self._stage_name) + turn) % len(self._stages)]

    def _go(self) -> Scene:
        first, second = (self._kits[self._cursors[side].place] for side in (0, -1))
        foe = second.key if len(self._cursors) == 2 else self._picks.fighters[1]
        Picks((first.key, foe), self._stage_name).store(self._context.profile)
        return self._begin(Setup((first, second), self._stage_name, load_rules(self._context.content)))

    def draw(self, canvas: pygame.Surface) -> None:
        self._stage.value.draw(canvas)
        for side, cursor in enumerate(self._cursors):
            entered = ease_out(cursor.age / SWAP_TICKS)
            self._figures[side].draw(canvas, (across(side, FEET[0] - 70 * (1 - entered)), FEET[1]))
            draw_name_plate(self._art, canvas, side, cursor.label, self._kits[cursor.place], entered)
        if self._record:
            shapes.panel(canvas, RECORD)
            self._record.draw(self._art, canvas, RECORD, self._age)
        text.place(canvas, lettering(self._art, self._mode.upper(), 60, GOLD), (WIDTH / 2, 66))
        text.write(canvas, self._question(), (WIDTH / 2, 118), 24, PAPER, "SemiBold", "center", shadow=True)
        if self._menu:
            self._draw_options(canvas, self._menu)
        else:
            self._draw_faces(canvas)
        self._draw_prompts(canvas)

    def _question(self) -> str:
        if self._menu:
            return "Ready?"
        if self._together:
            return "Choose your fighters"
        return f"Choose {self._cursors[self._turn()].label.lower()}"

    def _draw_options(self, canvas: pygame.Surface, menu: Menu) -> None:
        hint = menu.current.hint
        shapes.panel(canvas, OPTIONS.move_to(height=menu.bottom - OPTIONS.y + (80 if self._options else 56)))
        text.paragraph(canvas, hint, (OPTIONS.x + 30, menu.bottom + 12), OPTIONS.width - 60, 20, GOLD)
        menu.draw(canvas)

    def _cursor_tags(self) -> dict[int, str]:
        """The word on each cursor that is shown, by side."""
        return {0: "1P", 1: "2P"} if self._together else dict.fromkeys(range(self._turn() + 1), "PICK")

    def _draw_faces(self, canvas: pygame.Surface) -> None:
        shown, grid = self._cursor_tags(), self._grid
        name_size = max(SMALLEST_NAME, round(26 * grid.scale))
        for place, kit in enumerate(self._kits):
            here = [side for side in shown if self._cursors[side].place == place]
            entered = ease_out((self._age + 3 - 8 * place / len(self._kits)) / SWAP_TICKS)
            rect = grid.rect(place).move(0, round(50 * (1 - entered)))
            card = face_card(
                self._art, kit.key, 0, grid.size, COLORS[here[-1]] if here else EDGE, dim=not here
            )
            text.place(canvas, card, rect.center, alpha=entered)
            name = text.fit(kit.name.upper(), round(0.74 * rect.width), name_size, "BlackItalic")
            at = (rect.centerx - 12 * grid.scale, rect.bottom - 0.77 * name_size)
            text.place(canvas, lettering(self._art, name, name_size), at, alpha=entered)
        for side, tag in shown.items():
            cursor, scale = self._cursors[side], max(grid.scale, SMALLEST_TAG)
            rect = grid.rect(cursor.place).move(0, round(50 * (1 - ease_out(self._age / SWAP_TICKS))))
            at = (
                rect.right - 28 * grid.scale if side else rect.left + 48 * grid.scale,
                rect.top + 8 * grid.scale,
            )
            text.place(canvas, shapes.slab((round(56 * scale), round(28 * scale)), COLORS[side]), at)
            words = "OK" if cursor.locked else tag
            text.write(canvas, words, (at[0], at[1] - 1), round(22 * scale), INK, "BlackItalic", "center")

    def _draw_prompts(self, canvas: pygame.Surface) -> None:
        y = HEIGHT - 30
        rows: list[Row] = [(Control.CONFIRM, "Choose"), (Control.BACK, "Back")]
        if self._together and not self._menu:
            rows = rows[1:]
            for side in (0, 1):
                own: list[Row] = [(MOVES, "Move"), (Control.FAST_PUNCH, "Choose")]
                prompt_row(canvas, self._context, own, (across(side, 40), y), OUTER[side], side)
        prompt_row(canvas, self._context, rows, (WIDTH / 2, y), "center")


def _prepare(art: Art, kit: Kit, size: tuple[int, int]) -> None:
    """Make while loading what moving the cursor on to this fighter needs."""
    compile_mesh(art, kit.key, SAMPLES * FIGURE_SCALE)
    clip_poses(art, kit.key, "idle")
    for border in (*COLORS, EDGE):
        face_card(art, kit.key, 0, size, border, dim=border == EDGE)


def _shade() -> pygame.Surface:
    stops = (
        (0, (80, 70, 110)),
        (0.25, (110, 100, 140)),
        (0.5, (215, 205, 220)),
        (0.88, (190, 180, 200)),
        (1, (60, 50, 80)),
    )
    return shapes.gradient((WIDTH, HEIGHT), stops)
