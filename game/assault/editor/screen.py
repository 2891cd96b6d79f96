"""The editor's screen: its input, commands and drawing."""

import time
from functools import partial
from pathlib import Path

import pygame

from game.assault.rules.level import Level, Problem, Sign, printable, problems, with_default_name
from game.assault.rules.ruleset import load_ruleset
from game.assault.view import mission_flow
from game.assault.view.play import hud
from game.engine.context import Context
from game.engine.debounce import Debounced
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Scene
from game.engine.widgets.dialog import Confirm
from game.engine.widgets.menu import Item
from game.engine.widgets.prompts import Row, prompt_row
from game.errors import BadInput
from game.frame_rate import STEPS_PER_SECOND

from . import autosave, toolbar
from .autosave import Autosave, DraftFile
from .brushes import brushes
from .canvas import Canvas
from .draft import Draft
from .level_file import LevelFile
from .level_settings import LevelSettingsPage
from .menu import EditorMenu, VersionChooser
from .squad_preview import PreviewRequest, SquadPreview
from .toolbar import Command

MAX_MARKED_PROBLEMS = 40
AUTOSAVE_FRAMES = STEPS_PER_SECOND


class Editor(Scene):
    def __init__(self, context: Context, path: Path, back: Back) -> None:
        self._art = context.art("assault")
        self._context, self._back = context, back
        self.file = LevelFile(path, load_ruleset(context.content))
        self.draft = Draft(self.file.saved)
        self._autosave = Autosave(self.file, context.saves.folder)
        self.board = Canvas(self._art, self.draft)
        self.brush = 0
        self.problems: list[Problem] = []
        self.squad_preview: SquadPreview | None = None
        self._squad_previews = Debounced[PreviewRequest | None, SquadPreview | None](
            lambda request: request and SquadPreview(context, request), None
        )
        self._preview_runs = 0
        self._checked: Level | None = None
        self._showing_plan = False
        self._frames = 0
        # Pages run inside the editor, so that closing the window on one still keeps the draft.
        self._page: Scene | None = None
        self._question: Confirm | None = None
        self._mouse: tuple[float, float] = (-1, -1)
        self._offer_drafts()
        self._refresh()

    @property
    def changed(self) -> bool:
        return self.draft.level != self.file.saved

    @property
    def typing(self) -> bool:
        return self._page is not None and self._page.typing

    @property
    def resting(self) -> bool:
        return self._page is None and (bool(self.problems) or not self._showing_plan)

    @property
    def unsaved(self) -> str:
        self._keep_draft()
        return self._autosave.warning

    def interrupt(self) -> None:
        self.board.end_stroke()
        self._keep_draft()  # there are no more steps while the window is out of focus

    def leave(self) -> None:
        self._keep_draft()

    def _keep_draft(self) -> None:
        before = self._autosave.warning
        if self.changed:
            self._autosave.write(self.draft.level)
        else:
            self._autosave.discard()
        if self._autosave.warning not in ("", before):
            self._context.toast(self._autosave.warning)

    def _offer_drafts(self) -> None:
        """Restore a lone draft of this version of the file. Let the player choose among any others."""
        drafts, name = self._autosave.find(), self.file.name
        if [draft.base for draft in drafts] == [self.file.base]:
            self._restore(drafts[0])
            self._context.toast("Your unsaved draft is back. Undo to see the file as saved.")
        elif drafts:
            later = "Open the file as it is now. Drafts are offered again next time."
            choices = [(Item("The file", lambda: self, later), self.file.saved)]
            for draft in drafts:
                label = time.strftime("Draft of %d %b, %H:%M", time.localtime(draft.modified))
                backup = " If you save it, the file is first backed up." * (draft.base != self.file.base)
                item = Item(label, partial(self._restore, draft), f"Go on with this unsaved work.{backup}")
                choices.append((item, draft.level))
            hint = f"Open the file, and keep each draft as a .bak file beside {name}."
            item = Item("The file, and stop asking", partial(self._archive, drafts), hint)
            choices.append((item, self.file.saved))
            self._page = VersionChooser(self._context, f"{name} has unsaved work", choices, lambda: self)

    def _restore(self, draft: DraftFile) -> Scene:
        self.draft.change(draft.level)
        self.file.continue_draft(draft.data, draft.base)
        self._autosave.restored = draft
        return self

    def _archive(self, drafts: list[DraftFile]) -> Scene:
        for draft in drafts:
            self._context.toast(f"The draft is kept as {printable(self.file.back_up(draft.data).name)}")
            autosave.remove(draft)
        return self

    def _commands(self) -> list[Command]:
        draft, playable = self.draft, not self.problems
        return [
            Command("Play", "ctrl+p", self._play, "Try it now. Nothing is saved or scored.", playable),
            Command(
                "Plan",
                "f1",
                self._toggle_plan,
                "Watch the squad close in while you paint.",
                playable,
                self._showing_plan,
            ),
            Command("Undo", "ctrl+z", draft.undo, "Take back the last change.", draft.can_undo),
            Command("Redo", "ctrl+y", draft.redo, "Put it back again.", draft.can_redo),
            Command(
                "Boxes",
                "ctrl+b",
                self._toggle_boxes,
                "Drag to fill a box, or to draw a line.",
                lit=self.board.boxes,
            ),
            Command(
                "Details", "ctrl+d", self._open_details, "Name, objective, setting, size, waves and hints."
            ),
            Command("Save", "ctrl+s", self._save, f"Write {self.file.name}."),
            Command("Leave", "", self._ask_to_leave, "Asks first if there are unsaved changes."),
        ]

    def step(self, inputs: Input) -> Scene:
        self._context.suspended = None
        self._context.audio.music("menu")
        if self._question and self._question.open:
            scene = self._question.step(inputs)
        elif self._page:
            scene = self._step_page(self._page, inputs)
        else:
            scene = self._edit(inputs)
        if not self._page:
            self._refresh()
        if not self.changed:
            self._autosave.restored = None  # undone, but its own editor may still want it
        self._frames += 1
        if self._frames % AUTOSAVE_FRAMES == 0:
            self._keep_draft()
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
            self.board.end_stroke()
            name = self.file.name
            self._page = EditorMenu(self._context, self.draft.level, name, self._commands(), lambda: self)
        elif command := self._command_given(inputs):
            self.board.end_stroke()
            return self._run(command)
        elif not any(shortcut.startswith("ctrl+") for shortcut in inputs.shortcuts):
            self._pick_brush(inputs)
            if sign := self.board.step(inputs, brushes(self._art)[self.brush].sign):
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
        before, count = self.brush, len(brushes(self._art))
        turn = (Control.NEXT in inputs.repeated) - (Control.PREVIOUS in inputs.repeated)
        self.brush = (self.brush + turn) % count
        for key in set(inputs.keys) & set(toolbar.BRUSH_KEYS):
            self.brush = toolbar.BRUSH_KEYS.index(key)
        pointed = toolbar.pointed(toolbar.swatch_rect, count, inputs.mouse.at)
        if inputs.mouse.clicked and pointed is not None:
            self.brush = pointed
        if self.brush != before:
            self._context.audio.play("move")

    def _refresh(self) -> None:
        """Update the picture, the problems and the squad preview. The slow two wait for a stroke to end."""
        level = self.draft.level
        self.board.refresh()
        if level != self._checked and not self.board.painting:
            self._checked, self.problems = level, problems(level)
        self._preview_runs += bool(self.squad_preview and self.squad_preview.over)
        wanted = self._showing_plan and level == self._checked and not self.problems
        request = PreviewRequest(level, self.board.camera, self._preview_runs) if wanted else None
        self._squad_previews.follow(request)
        ready = self._squad_previews.value
        self.squad_preview = ready if ready and ready.request == request else None
        if self.squad_preview and not self.board.painting:
            self.squad_preview.step()

    def _open_details(self) -> None:
        self._page = LevelSettingsPage(self._context, self.draft, lambda: self)

    def _play(self) -> Scene:
        level = with_default_name(self.draft.level, self.file.path)
        self._context.suspended = self if self.unsaved else None
        return mission_flow.MissionFlow(self._context, level, lambda: self, trial=True).play()

    def _toggle_plan(self) -> None:
        self._showing_plan = not self._showing_plan

    def _toggle_boxes(self) -> None:
        self.board.boxes = not self.board.boxes

    def _save(self) -> None:
        if not self.file.changed_on_disk():
            self._write_file()
            return
        theirs, hint = None, "Open the file as it is now. Your version is kept as a .bak file."
        try:
            theirs = LevelFile(self.file.path, self.file.ruleset).saved
        except BadInput as error:
            hint = str(error)
        mine = Item("Save mine", self._write_file, "The other version is kept as a .bak file.")
        choices = [
            (Item("Cancel", lambda: self, "Go on editing, and write nothing."), self.draft.level),
            (mine, self.draft.level),
            (Item("Load the file", self._reload, hint, enabled=theirs is not None), theirs),
        ]
        reason = f"{self.file.name} was changed outside this editor"
        self._page = VersionChooser(self._context, reason, choices, lambda: self)

    def _write_file(self) -> Scene:
        backup = self.file.save(self.draft.level)
        self._autosave.discard()
        kept = f". The old file is kept as {printable(backup.name)}" if backup else ""
        self._context.toast(f"Saved {self.file.name}{kept}")
        return self

    def _reload(self) -> Scene:
        backup = self.file.back_up(self.file.text_for(self.draft.level))
        self.file.load()
        self.draft.change(self.file.saved)
        self._autosave.discard()
        self._context.toast(f"Your version is kept as {printable(backup.name)}")
        return self

    def _ask_to_leave(self) -> Scene | None:
        if not self.changed:
            return self._back()
        detail = f"Your changes to {self.file.name} will be lost."
        self._question = Confirm(
            self._context, "Leave without saving?", detail, "Lose the changes", self._discard
        )
        return None

    def _discard(self) -> Scene:
        self._autosave.discard()
        self.draft.change(self.file.saved)
        return self._back()

    def draw(self, canvas: pygame.Surface) -> None:
        if self._page:
            self._page.draw(canvas)
            return
        level = self.draft.level
        canvas.blit(hud.shaded_sky(self._art, level.setting))
        if self.squad_preview:
            self.squad_preview.draw(canvas)
        else:
            self.board.draw_level(canvas)
        marked = [problem.tile for problem in self.problems[:MAX_MARKED_PROBLEMS] if problem.tile]
        self.board.draw_cursor(canvas, brushes(self._art)[self.brush].sign, marked)
        toolbar.draw_heading(canvas, self.file, level, self.board.cursor)
        toolbar.draw_brushes(self._art, canvas, level.setting, self.brush, self._mouse)
        toolbar.draw_buttons(canvas, self._commands(), self._mouse)
        minimap = self.board.map_rect
        toolbar.draw_problems(self._art, canvas, self.problems, minimap.top if minimap else None)
        self.board.draw_map(canvas)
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
