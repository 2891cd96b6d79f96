"""The saves, content, audio and input devices that every scene is given."""

import os
from collections.abc import Callable
from dataclasses import dataclass, field

import pygame

from game.content import Content
from game.engine.audio import Audio
from game.engine.graphics.art import Art
from game.engine.graphics.backdrop import Backdrop
from game.engine.input.devices import Devices
from game.engine.scene import Back, Scene
from game.engine.widgets.toasts import Toasts
from game.saves import Profile, Saves, Settings, throwaway_saves
from game.saves.history import Mode


@dataclass
class Context:
    saves: Saves
    content: Content = field(default_factory=Content)
    # The pause menu opens the settings, but the modes may not import the menus.
    settings_screen: Callable[["Context", Back], Scene] | None = None
    # Takes in any mod that has been saved since, and says whether `content` changed.
    reload_mods: Callable[[], bool] = lambda: False
    audio: Audio = field(init=False)
    backdrop: Backdrop = field(default_factory=Backdrop)
    toasts: Toasts = field(default_factory=Toasts)
    # A scene that will be returned to, and whose unsaved work quitting would lose: the editor, in a trial.
    suspended: Scene | None = None
    hints_shown: set[str] = field(default_factory=set)  # those that come once each time the game is started
    devices: Devices = field(init=False)
    _art: tuple[str, Art] | None = field(default=None, init=False)

    def __post_init__(self) -> None:
        self.audio = Audio(self.content)
        self.devices = Devices(self.settings)

    @property
    def settings(self) -> Settings:
        return self.saves.settings

    @property
    def profile(self) -> Profile:
        return self.saves.profile

    def art(self, mode: Mode) -> Art:
        """That mode's pictures. Asking for them lets go of the other mode's."""
        if self._art is None or self._art[0] != mode:
            self._art = mode, Art(self.content)
        return self._art[1]

    def use(self, content: Content) -> bool:
        """Screens that are made from now on have this content. Returns whether it is new."""
        if content == self.content:
            return False
        self.content, self._art = content, None
        self.audio.use(content)
        return True

    def toast(self, words: str) -> None:
        self.toasts.add(words)

    def toggle_overlay(self) -> None:
        self.settings.overlay = not self.settings.overlay
        self.saves.save_settings()
        self.audio.play("toggle")


def offscreen_context(saves: Saves | None = None, content: Content | None = None) -> Context:
    """For pictures, benchmarks and tests: no window, no sound and, by default, nothing saved."""
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or being told to end would be an event that nobody reads
        pygame.display.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((1, 1), pygame.HIDDEN)
    return Context(saves or throwaway_saves(), content or Content())
