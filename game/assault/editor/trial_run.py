"""Carries the editor's warning about unsaved work through the screens of a trial run."""

import pygame

from game.engine.input.controls import Input
from game.engine.scene import Loading, Quit, Scene, loaded


def with_warning(scene: Scene, editor: Scene) -> Scene:
    """`scene` and those that follow it, up to `editor`, with the editor's `unsaved`."""
    if isinstance(scene, Loading):
        return Loading(lambda: with_warning(loaded(scene), editor))
    return scene if scene is editor or isinstance(scene, Quit) else TrialScreen(scene, editor)


class TrialScreen(Scene):
    def __init__(self, scene: Scene, editor: Scene) -> None:
        self.scene, self._editor = scene, editor

    def step(self, inputs: Input) -> Scene:
        following = self.scene.step(inputs)
        return self if following is self.scene else with_warning(following, self._editor)

    def draw(self, canvas: pygame.Surface) -> None:
        self.scene.draw(canvas)

    def interrupt(self) -> None:
        self.scene.interrupt()

    def leave(self) -> None:
        self.scene.leave()

    @property
    def unsaved(self) -> str:
        return self._editor.unsaved

    @property
    def playing(self) -> bool:
        return self.scene.playing

    @property
    def resting(self) -> bool:
        return self.scene.resting

    @property
    def typing(self) -> bool:
        return self.scene.typing
