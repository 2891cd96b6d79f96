"""The editor's screen."""

from dataclasses import replace
from pathlib import Path

import pygame

from game.assault.rules.level import Level, Problem, Sign, problems
from game.assault.view import mission_flow
from game.assault.view.board.level_preview import preview
from game.assault.view.menus.cards import PREVIEW
from game.assault.view.play import hud
from game.engine.context import Context
from game.engine.debounce import Debounced
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import Confirm
from game.engine.widgets.prompts import Row, prompt_row
from game.errors import BadInput

from . import toolbar
from .brushes import brushes
from .canvas import Canvas, bake_board
from .draft import Draft
from .level_file import LevelFile
from .level_settings import LevelSettingsPage
from .menu import EditorMenu
from .squad_preview import PreviewRequest, SquadPreview
from .toolbar import Command

MOST_MARKED_FAULTS = 40


class Editor(Scene):
    def __init__(self, context: Context, path: Path, back: Back) -> None:
        self._context, self._back = context, back
        self.document = LevelFile(path)
        self.draft = Draft(self.document.saved)
        if rescued := self.document.rescued():
            self.draft.change(rescued)
            context.toast("Unsaved work from last time is back. Undo to see the file as saved.")
        self.easel = Canvas(self.draft)
        self.brush = 0
        self.problems: list[Problem] = []
        self.rehearsal: SquadPreview | None = None
        self._rehearsals = Debounced[PreviewRequest | None, SquadPreview | None](
            lambda cue: cue and SquadPreview(context.settings, cue), None
        )
        self._take = 0
        self._checked: Level | None = None
        self._watching = self._discarding = False
        # Pages run inside the editor, so that closing the window on one still rescues the work.
        self._page: Scene | None = None
        self._question: Confirm | None = None
        self._mouse: tuple[float, float] = (-1, -1)
        self._next_board = Debounced(bake_board, self.draft.level)
        preview(self.draft.level, PREVIEW)  # now, so that the first page opens within a frame
        self._catch_up()

    @property
    def changed(self) -> bool:
        return self.draft.level != self.document.saved

    @property
    def typing(self) -> bool:
        return self._page is not None and self._page.typing

    @property
    def resting(self) -> bool:
        return self._page is None and (bool(self.problems) or not self._watching)

    def interrupt(self) -> None:
        self.easel.lift()

    def leave(self) -> None:
        if not self.changed or self._discarding:
            self.document.forget_rescue()
            return
        try:
            self.document.rescue(self.draft.level)
        except OSError as error:
            self._context.toast(f"Could not set the unsaved work aside: {error.strerror}")

    def _commands(self) -> list[Command]:
        draft, playable = self.draft, not self.problems
        return [
            Command("Play", "ctrl+p", self._play, "Try it now. Nothing is saved or scored.", playable),
            Command(
                "Plan",
                "f1",
                self._watch,
                "Watch the squad close in while you paint.",
                playable,
                self._watching,
            ),
            Command("Undo", "ctrl+z", draft.undo, "Take back the last change.", draft.can_undo),
            Command("Redo", "ctrl+y", draft.redo, "Put it back again.", draft.can_redo),
            Command(
                "Boxes",
                "ctrl+b",
                self._switch_shape,
                "Drag to fill a box, or to draw a line.",
                lit=self.easel.boxes,
            ),
            Command(
                "Details", "ctrl+d", self._open_details, "Name, objective, setting, size, waves and hints."
            ),
            Command("Save", "ctrl+s", self._save, f"Write {self.document.path.name}."),
            Command("Leave", "", self._ask_to_leave, "Asks first if there are unsaved changes."),
        ]

    def step(self, inputs: Input) -> Scene:
        self._context.audio.music("menu")
        if self._question and self._question.open:
            scene = self._question.step(inputs)
        elif self._page:
            scene = self._step_page(self._page, inputs)
        else:
            scene = self._edit(inputs)
        if self._page:
            self._next_board.follow(self.draft.level)
        else:
            self._catch_up()
        return scene or self

    def _step_page(self, page: Scene, inputs: Input) -> Scene | None:
        following = page.step(inputs)
        if following is page:
            return None
        if self._page is page:  # and not replaced by one that it opened
            self._page = None
        return following

    def _edit(self, inputs: Input) -> Scene | None:
        self._mouse = inputs.mouse.at
        if inputs.pressed & {Control.PAUSE, Control.BACK}:
            self.easel.lift()
            name = self.document.path.name
            self._page = EditorMenu(self._context, self.draft.level, name, self._commands(), lambda: self)
        elif command := self._command_given(inputs):
            self.easel.lift()
            return self._run(command)
        elif not any(shortcut.startswith("ctrl+") for shortcut in inputs.shortcuts):
            self._pick_brush(inputs)
            if sign := self.easel.step(inputs, brushes()[self.brush].sign):
                self._context.audio.play("erase" if sign == Sign.FLOOR else "paint")
        return None

    def _command_given(self, inputs: Input) -> Command | None:
        given = {"ctrl+y" if shortcut == "ctrl+shift+z" else shortcut for shortcut in inputs.shortcuts}
        given |= {"ctrl+z"} if Control.OPTION in inputs.repeated else set()
        given |= {"f1"} if Control.OVERLAY in inputs.pressed else set()
        for number, command in enumerate(self._commands()):
            clicked = inputs.mouse.clicked and toolbar.button_rect(number).collidepoint(inputs.mouse.at)
            if clicked or command.shortcut in given:
                return command
        return None

    def _run(self, command: Command) -> Scene | None:
        self._context.audio.play("confirm" if command.enabled else "refuse")
        return command.run() if command.enabled else None

    def _pick_brush(self, inputs: Input) -> None:
        before, count = self.brush, len(brushes())
        turn = (Control.NEXT in inputs.repeated) - (Control.PREVIOUS in inputs.repeated)
        self.brush = (self.brush + turn) % count
        for key in set(inputs.keys) & set(toolbar.BRUSH_KEYS):
            self.brush = toolbar.BRUSH_KEYS.index(key)
        pointed = toolbar.pointed(toolbar.swatch_rect, count, inputs.mouse.at)
        if inputs.mouse.clicked and pointed is not None:
            self.brush = pointed
        if self.brush != before:
            self._context.audio.play("move")

    def _catch_up(self) -> None:
        """Checks and the rehearsal wait for the end of a stroke, since on a large board they take a while."""
        level = self.draft.level
        self.easel.refresh()
        if level != self._checked and not self.easel.painting:
            self._checked, self.problems = level, problems(level)
        self._take += bool(self.rehearsal and self.rehearsal.over)
        wanted = self._watching and level == self._checked and not self.problems
        cue = PreviewRequest(level, self.easel.camera, self._take) if wanted else None
        self._rehearsals.follow(cue)
        ready = self._rehearsals.value
        self.rehearsal = ready if ready and ready.cue == cue else None
        if self.rehearsal and not self.easel.painting:
            self.rehearsal.step()

    def _open_details(self) -> None:
        self._page = LevelSettingsPage(self._context, self.draft, lambda: self)

    def _play(self) -> Scene:
        level = replace(self.draft.level, name=self.draft.level.name or self.document.path.stem)
        return mission_flow.MissionFlow(self._context, level, lambda: self, trial=True).play()

    def _watch(self) -> None:
        self._watching = not self._watching

    def _switch_shape(self) -> None:
        self.easel.boxes = not self.easel.boxes

    def _save(self) -> None:
        document = self.document
        try:
            backed_up = document.save(self.draft.level)
        except BadInput as fault:
            self._context.audio.play("refuse")
            self._context.toast(str(fault))
            return
        kept = f". The old file is kept as {document.backup_path.name}" if backed_up else ""
        self._context.toast(f"Saved {document.path.name}{kept}")

    def _ask_to_leave(self) -> Scene | None:
        if not self.changed:
            return self._back()
        detail = f"Your changes to {self.document.path.name} will be lost."
        self._question = Confirm(
            self._context, "Leave without saving?", detail, "Lose the changes", self._discard
        )
        return None

    def _discard(self) -> Scene:
        self._discarding = True
        return self._back()

    def draw(self, canvas: pygame.Surface) -> None:
        if self._page:
            self._page.draw(canvas)
            return
        level = self.draft.level
        canvas.blit(hud.shaded_sky(level.setting))
        if self.rehearsal:
            self.rehearsal.draw(canvas)
        else:
            self.easel.draw_level(canvas)
        faults = [problem.tile for problem in self.problems[:MOST_MARKED_FAULTS] if problem.tile]
        self.easel.draw_cursor(canvas, brushes()[self.brush].sign, faults)
        toolbar.draw_heading(canvas, self.document, level, self.easel.cursor)
        toolbar.draw_brushes(canvas, level.setting, self.brush, self._mouse)
        toolbar.draw_buttons(canvas, self._commands(), self._mouse)
        whole = self.easel.map_rect
        toolbar.draw_problems(canvas, self.problems, whole.top if whole else None)
        self.easel.draw_map(canvas)
        rows: list[Row] = [
            (Control.CONFIRM, "Paint"),
            (Control.REMOVE, "Erase"),
            ((Control.PREVIOUS, Control.NEXT), "Brush"),
            (Control.OPTION, "Undo"),
            (Control.OVERLAY, "Plan"),
            (Control.PAUSE, "Menu"),
        ]
        prompt_row(canvas, self._context, rows, (14, hud.BAR_Y))
        if self._question:
            self._question.draw(canvas)
