"""Runs scenes one after another. It has no window and no clock, so tests and pictures run it too."""

import pygame

from game.errors import BadInput
from game.shell.context import Context
from game.shell.input.controls import Input
from game.shell.input.devices import PAD_EVENTS
from game.shell.scene import Quit, Scene
from game.shell.theme import INK, SIZE, STEPS_PER_SECOND
from game.shell.transition import Transition
from game.shell.widgets.page import Page

SETTLE_FRAMES = STEPS_PER_SECOND // 2  # for a menu to stop gliding after the last touch


class Runner:
    def __init__(self, context: Context, scene: Scene) -> None:
        self.context, self.scene = context, scene
        self.canvas = pygame.Surface(SIZE).convert()
        self.canvas.fill(INK)
        self.focused = True
        self._transition: Transition | None = None
        self._frames_idle = 0

    @property
    def finished(self) -> bool:
        return isinstance(self.scene, Quit)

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
        self.scene.interrupt()
        self._frames_idle = 0

    def interrupt(self) -> None:
        self.context.devices.release_all()
        self.scene.interrupt()
        self._frames_idle = 0

    def step(self, inputs: Input | None = None) -> None:
        """Advance one frame, on the devices' input unless given another."""
        context = self.context
        inputs = inputs or context.devices.take(self.scene.typing)
        busy = self.focused and (inputs.active or not self.scene.resting)
        self._frames_idle = 0 if busy else self._frames_idle + 1
        if "f11" in inputs.keys:
            context.settings.full_screen = not context.settings.full_screen
            context.saves.save_settings()
        if self._transition:
            self._transition.step()
            self._transition = None if self._transition.over else self._transition
        if self.focused or not self.still:
            self._step_scene(inputs)
        for notice in context.saves.notices.take():
            context.toast(notice)
            context.audio.play("notice")
        context.toasts.step()
        settings = context.settings
        context.audio.set_volumes(settings.master_volume, settings.music_volume, settings.effects_volume)
        context.audio.update()

    def _step_scene(self, inputs: Input) -> None:
        try:
            following = self.scene.step(inputs)
        except BadInput as fault:  # such as a damaged file, chosen from a menu
            self.context.toast(str(fault))
            self.context.audio.play("refuse")
            return
        if following is not self.scene:
            self.go(following)

    def draw(self) -> pygame.Surface:
        self.scene.draw(self.canvas)
        if self._transition:
            self._transition.draw(self.canvas)
        self.context.toasts.draw(self.canvas)
        return self.canvas

    def quit(self) -> None:
        self.go(Quit())

    def go(self, following: Scene) -> None:
        old, self.scene = self.scene, following
        old.leave()
        self.context.devices.settle()
        self._transition = Transition(
            self.canvas, wipe=not (isinstance(old, Page) and isinstance(following, Page))
        )
