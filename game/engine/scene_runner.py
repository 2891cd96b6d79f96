"""Runs scenes one after another. It has no window, so tests and pictures run it too."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from time import perf_counter

import pygame

from game.engine.context import Context
from game.engine.garbage_collection import sweep
from game.engine.graphics.surface_cache import make_room
from game.engine.graphics.theme import INK, SIZE
from game.engine.input.controls import Input
from game.engine.input.devices import PAD_EVENTS
from game.engine.loading import PICTURE_SECONDS, Chore, breathe
from game.engine.scene import Later, Quit, Scene, made
from game.engine.transition import Transition
from game.engine.widgets.page import Page
from game.errors import BadInput
from game.frame_rate import STEPS_PER_SECOND

SETTLE_FRAMES = STEPS_PER_SECOND // 2  # for a menu to stop gliding after the last touch
SLICE_SECONDS = 0.009  # of each frame, for opening a screen
FIRST_SLICE_SECONDS = 0.002  # in the frame that chose it, which has had other work
SAVING_SECONDS = 0.05  # the longest that an opening gives way to saving


class SceneRunner:
    def __init__(self, context: Context, scene: Scene, paced: bool = False) -> None:
        """If `paced`, a screen opens over as many frames as it needs. Otherwise it opens at once."""
        self.context, self.scene, self._paced = context, made(scene), paced
        self.canvas = pygame.Surface(SIZE).convert()
        self.canvas.fill(INK)
        self.focused = True
        self._transition: Transition | None = None
        self._opening: Chore | None = None
        self._interrupted = False  # since the opening began
        self._frames_idle = 0

    @property
    def finished(self) -> bool:
        return isinstance(self.scene, Quit)

    @property
    def opening(self) -> bool:
        """Whether the next screen is still being made. Meanwhile, what is pressed waits for it."""
        return self._opening is not None

    @property
    def still(self) -> bool:
        """Whether another picture would look like the last."""
        moving = self._transition or self.context.toasts.moving or self._frames_idle < SETTLE_FRAMES
        return (self.scene.resting or not self.focused) and not moving

    def handle(self, event: pygame.Event) -> None:
        devices = self.context.devices
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self.focused = False
            self.interrupt()
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED):
            self.focused = True
            self.context.saves.catch_up()
            self._frames_idle = 0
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
            self._transition.step(waiting=self.opening)
            self._transition = None if self._transition.over else self._transition
        with self._faults_as_toasts():
            if self._opening:
                self._go_on_opening(SLICE_SECONDS)
            else:
                self._step_scene(inputs or context.devices.take(self.scene.typing))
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
        if self._transition and self._opening:
            return self._transition.waiting_picture()
        self.scene.draw(self.canvas)
        if self._transition:
            self._transition.draw(self.canvas)
        self.context.toasts.draw(self.canvas)
        return self.canvas

    def quit(self) -> None:
        with self._faults_as_toasts():
            self._go_on_opening(math.inf)  # so that each scene that was made also leaves
        self._enter(Quit())

    def go(self, following: Scene) -> None:
        self.context.devices.settle()
        self._transition = Transition(
            self.canvas, wipe=not (isinstance(self.scene, Page) and isinstance(following, Page | Later))
        )
        self._opening, self._interrupted = Chore(partial(self._open, following)), False
        self._go_on_opening(FIRST_SLICE_SECONDS if self._paced else math.inf)

    def _go_on_opening(self, seconds: float) -> None:
        opening, self._opening = self._opening, None  # which ends one that fails
        if opening and not opening.advance(seconds):
            self._opening = opening

    def _open(self, following: Scene) -> None:
        self._give_way_to_saving()
        make_room()
        self._enter(made(following))
        if self._interrupted:
            self.scene.interrupt()
        if self._paced:
            self._give_way_to_saving()
            sweep()
            breathe(PICTURE_SECONDS)
            self.scene.draw(self.canvas)  # unseen, for the sake of what it bakes
            breathe(PICTURE_SECONDS)

    def _give_way_to_saving(self) -> None:
        """Packing a large replay and a slice of opening are together too much for one frame."""
        until = perf_counter() + SAVING_SECONDS
        while self._paced and self.context.saves.busy and perf_counter() < until:
            breathe(math.inf)

    def _enter(self, scene: Scene) -> None:
        old, self.scene = self.scene, scene
        old.leave()
