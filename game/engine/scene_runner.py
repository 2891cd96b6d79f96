"""Runs scenes one after another. It has no window, so tests and pictures run it too."""

import gc
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from game.engine.context import Context
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import INK, SIZE
from game.engine.input.controls import Input
from game.engine.input.devices import PAD_EVENTS
from game.engine.scene import Back, Loading, Quit, Scene, loaded
from game.engine.transition import Transition
from game.engine.widgets.dialog import Confirm
from game.engine.widgets.page import Page
from game.errors import BadInput
from game.frame_rate import STEPS_PER_SECOND

SETTLE_FRAMES = STEPS_PER_SECOND // 2  # for a menu to stop gliding after the last touch
NEVER = 2**30  # collections of the young
TERMINATE = pygame.event.custom_type()  # ends the game with no question


class SceneRunner:
    def __init__(
        self,
        context: Context,
        scene: Scene,
        live: bool = False,
        home: Back | None = None,
        on_drop: Callable[[Context, Path], object] | None = None,
    ) -> None:
        """If `live`, a slow screen loads behind a closed wipe. Otherwise it loads at once.

        `home` is where a player goes who decides not to quit after the scene has already ended.
        `on_drop` is given each file that is dropped on the window.
        """
        self.context, self.scene, self._live = context, loaded(scene), live
        self.canvas = opaque(SIZE)
        self.canvas.fill(INK)
        self.focused = True
        self._transition: Transition | None = None
        self._loading: Loading | None = None
        self._interrupted = False  # since the wipe began to close
        self._frames_idle = 0
        self._home, self._on_drop = home, on_drop
        self._quit_question: Confirm | None = None
        self._scene_left = False  # whether its `leave` has been called
        self.lost = ""  # what the last scene had not saved when the game ended

    @property
    def finished(self) -> bool:
        return isinstance(self.scene, Quit)

    @property
    def asking(self) -> bool:
        """Whether the player is being asked about quitting. Meanwhile, the scene stands still."""
        return self._quit_question is not None

    @property
    def loading(self) -> bool:
        """Whether the wipe is closing for the next screen. Meanwhile, what is pressed waits for it."""
        return self._loading is not None

    @property
    def still(self) -> bool:
        """Whether another picture would look like the last."""
        if self.scene.pace is not None:
            return False
        moving = self._transition or self.context.toasts.moving or self._frames_idle < SETTLE_FRAMES
        return (self.scene.resting or not self.focused) and not moving

    def handle(self, event: pygame.Event) -> None:
        devices = self.context.devices
        if event.type == TERMINATE:
            self.quit()
        elif event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.request_quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.focused = False
            self.interrupt()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED):
            self.focused = True
            self.context.saves.catch_up()
            self._frames_idle = 0
        elif event.type == pygame.DROPFILE and self._on_drop:
            self._interrupt_scene()
            with self._faults_as_toasts():
                self._on_drop(self.context, Path(event.file))
        elif event.type == pygame.CONTROLLERDEVICEADDED:
            if devices.pads.attach(event.device_index):
                self._pads_changed("Pad connected")
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            if devices.pads.detach(event.instance_id):
                self._pads_changed("Pad disconnected")
        elif self.focused or event.type not in PAD_EVENTS:
            devices.handle(event)

    def _pads_changed(self, news: str) -> None:
        self.context.toast(news)
        self._interrupt_scene()

    def interrupt(self) -> None:
        self.context.devices.release_all()
        self._interrupt_scene()

    def _interrupt_scene(self) -> None:
        self.scene.interrupt()
        self._interrupted, self._frames_idle = True, 0

    def step(self, inputs: Input | None = None) -> None:
        """Advance one frame, on the devices' input unless given another."""
        context = self.context
        if self._transition:
            self._transition.step(waiting=self.loading)
            self._transition = None if self._transition.over else self._transition
        with self._faults_as_toasts():
            if self._quit_question:
                self._step_question(self._quit_question, inputs or context.devices.take())
            elif not self._loading:
                self._step_scene(inputs or context.devices.take(self.scene.typing))
            elif self._transition and self._transition.closed:
                self._load(self._loading)
        for notice in context.saves.notices.take():
            context.toast(notice)
            context.audio.play("notice")
        context.toasts.step()
        settings = context.settings
        context.audio.set_volumes(settings.master_volume, settings.music_volume, settings.effects_volume)
        context.audio.update()

    @contextmanager
    def _faults_as_toasts(self) -> Iterator[None]:
        try:
            yield
        except BadInput as fault:  # such as a damaged file, chosen from a menu
            self.context.toast(str(fault))
            self.context.audio.play("refuse")

    def _step_scene(self, inputs: Input) -> None:
        busy = self.focused and (inputs.active or not self.scene.resting)
        self._frames_idle = 0 if busy else self._frames_idle + 1
        if "f11" in inputs.keys:
            self.context.settings.full_screen = not self.context.settings.full_screen
            self.context.saves.save_settings()
        if (self.focused or not self.still) and (following := self.scene.step(inputs)) is not self.scene:
            self.go(following)

    def draw(self) -> pygame.Surface:
        if self._transition and self._loading and not self.asking:
            return self._transition.waiting_picture()
        self.scene.draw(self.canvas)
        if self._transition:
            self._transition.draw(self.canvas)
        if self._quit_question:
            self._quit_question.draw(self.canvas)
        self.context.toasts.draw(self.canvas)
        return self.canvas

    def request_quit(self) -> None:
        """Quit, but ask first if anything would be lost."""
        if self.asking or self.finished:
            return
        if not (unsaved := self._unsaved()):
            self._scene_left = True
            self.scene.leave()
            unsaved = self._unsaved()  # since leaving may have saved something, and failed
        if unsaved:
            self.interrupt()
            self._quit_question = Confirm(self.context, "Quit without saving?", unsaved, "Quit", self.quit)
        else:
            self.quit()

    def quit(self) -> None:
        if not self.finished:
            last = self.context.suspended or self.scene
            self._loading = self._quit_question = None
            self._enter(Quit())
            self.lost = last.unsaved

    def _unsaved(self) -> str:
        scene = self.context.suspended or self.scene
        return f"{scene.unsaved} {self.context.saves.unsaved()}".strip()

    def _step_question(self, question: Confirm, inputs: Input) -> None:
        self._frames_idle = 0 if inputs.active else self._frames_idle + 1
        question.step(inputs)
        if question.open or self.finished:
            return
        self._quit_question = None
        self.context.devices.settle()
        if self._scene_left and self._home and not self.scene.unsaved:
            self.context.suspended = None
            self.go(self._home())
        else:
            self._scene_left = False

    def go(self, following: Scene) -> None:
        if isinstance(following, Quit):
            self.request_quit()
            return
        self.context.devices.settle()
        between_menus = isinstance(self.scene, Page) and isinstance(following, Page)
        self._transition = Transition(self.canvas, wipe=not between_menus)
        self._interrupted = False
        if isinstance(following, Loading) and self._live:
            self._loading = following
        else:
            self._enter(loaded(following))

    def _load(self, loading: Loading) -> None:
        self._loading = None
        self._enter(loaded(loading))
        if self._interrupted:
            self.scene.interrupt()
        self.scene.draw(self.canvas)  # unseen, for the sake of what it bakes
        collect_and_freeze()

    def _enter(self, scene: Scene) -> None:
        old, self.scene = self.scene, scene
        left, self._scene_left = self._scene_left, False
        if not left:
            old.leave()


def collect_and_freeze() -> None:
    """Free the last screen, and spare the collections during play from looking at what is loaded."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], NEVER)  # a full one would still go through every new picture
