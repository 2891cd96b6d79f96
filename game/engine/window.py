"""The window, which shows the canvas at any size without changing its shape."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame._sdl2.video import Renderer, Texture

from game.engine.graphics.icon import icon
from game.engine.graphics.theme import HEIGHT, SIZE, WIDTH
from game.engine.input.pads import listen_for_pads
from game.errors import BadInput
from game.frame_rate import STEPS_PER_SECOND
from game.saves import Settings

TITLE = "Even Odds"
SMALLEST = (320, 180)
DESKTOP_SHARE = 0.8  # of the desktop's height, which leaves room for a title bar and a taskbar
SCALE_STEP = 0.5  # a new window is enlarged by whole steps of this, which stay sharp
SMOOTH_UP_TO = 2.0  # times the canvas; past that, smoothing without a graphics card costs most of a frame
HEADLESS_DRIVERS = ("dummy", "offscreen")
GRAPHICS_DEVICES = ("/dev/dri", "/dev/nvidiactl", "/dev/dxg")
DESKTOP_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR")
POINTER_FRAMES = 4 * STEPS_PER_SECOND  # before an unused mouse pointer gets out of the way
POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
NO_DISPLAY = "there is no display to play on; spar, simulate, train, bench and replay --verify need none"


def viewport(size: tuple[int, int]) -> pygame.Rect:
    """The largest area with the canvas's shape, in the middle of a window of `size`."""
    scale = min(size[0] / WIDTH, size[1] / HEIGHT)
    width, height = max(1, round(WIDTH * scale)), max(1, round(HEIGHT * scale))
    return pygame.Rect((size[0] - width) // 2, (size[1] - height) // 2, width, height)


def _has_graphics_card() -> bool:
    """X11 without one emulates OpenGL, which takes 14 ms a frame where a plain copy takes 0.2."""
    driver = pygame.display.get_driver()
    if driver == "x11":
        return any(Path(device).exists() for device in GRAPHICS_DEVICES)
    return driver not in HEADLESS_DRIVERS


def _bare_x_server() -> bool:
    """Whether there is no window manager, and so no title bar or taskbar."""
    return pygame.display.get_driver() == "x11" and "XDG_CURRENT_DESKTOP" not in os.environ


class Window:
    """The game's window. It starts hidden, so that a command which turns out to be wrong never shows it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        self._driver_was_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
        if sys.platform == "linux" and not any(map(os.environ.get, DESKTOP_VARIABLES)):
            # Trying Wayland would print an error.
            os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm,offscreen")
        try:
            pygame.display.init()
        except pygame.error as error:
            raise BadInput(NO_DISPLAY) from error
        self._accelerated = _has_graphics_card()
        if not self._accelerated:
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self._window = pygame.Window(TITLE, _first_size(), hidden=True, resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self._window.set_icon(icon(64))
        self._full_screen = False
        self._windowed = self._window.position, self._window.size
        self._renderer_vsync = settings.vsync
        self._texture: Texture | None = None
        self._display = 0
        self._typing = True
        self._mouse_idle_frames = 0

    def open(self) -> None:
        if pygame.display.get_driver() in HEADLESS_DRIVERS and not self._driver_was_chosen:
            raise BadInput(NO_DISPLAY)
        self._window.show()
        self.set_typing(False)
        listen_for_pads()

    def close(self) -> None:
        self._texture = None
        self._window.destroy()

    def set_typing(self, typing: bool) -> None:
        """Text input is off in play, or an input method would swallow the keys."""
        if typing != self._typing:
            self._typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def events(self, let_threads_run: bool = False) -> Iterator[pygame.Event]:
        """The waiting events, with the mouse's place given on the canvas.

        Windows does not return from asking for them while the window is dragged. To `let_threads_run`
        meanwhile costs a millisecond: only `pygame.event.wait` asks without holding the GIL.
        """
        first = [pygame.event.wait(1)] if let_threads_run else []
        self._mouse_idle_frames += 1
        if self._mouse_idle_frames == POINTER_FRAMES:
            pygame.mouse.set_visible(False)
        for event in first + pygame.event.get(pump=not let_threads_run):
            if event.type == pygame.NOEVENT:
                continue
            if event.type == pygame.WINDOWDISPLAYCHANGED:
                self._display = event.display_index
            elif event.type in POINTER_EVENTS:
                if self._mouse_idle_frames >= POINTER_FRAMES:
                    pygame.mouse.set_visible(True)
                self._mouse_idle_frames = 0
                area, (x, y) = viewport(self._window.size), event.pos
                event.pos = ((x - area.x) * WIDTH / area.width, (y - area.y) * HEIGHT / area.height)
            yield event

    @property
    def vsync(self) -> bool:
        """Whether `present` may wait for the screen's refresh."""
        return self._accelerated and self._renderer_vsync

    @property
    def refresh_rate(self) -> int:
        """The hertz of the screen that the window is on, or 60 if the system does not say."""
        rates = dict(enumerate(pygame.display.get_desktop_refresh_rates()))
        return rates.get(self._display) or STEPS_PER_SECOND

    def draw(self, canvas: pygame.Surface) -> None:
        """Make `canvas` the picture that `present` shows."""
        if self._settings.full_screen != self._full_screen:
            self._toggle_full_screen()
        if self._accelerated:
            self._draw_with_renderer(canvas)
        else:
            copy_onto(self._window.get_surface(), canvas)

    def present(self) -> None:
        if self._texture is not None:
            self._texture.renderer.present()
        else:
            self._window.flip()

    def _toggle_full_screen(self) -> None:
        window = self._window
        self._full_screen = not self._full_screen
        by_hand = _bare_x_server()  # full screen is a request to the window manager
        if self._full_screen:
            self._windowed = window.position, window.size
            if by_hand:
                window.position, window.size = (0, 0), pygame.display.get_desktop_sizes()[0]
            window.set_fullscreen(desktop=True)
        else:
            window.set_windowed()
            if by_hand:
                window.position, window.size = self._windowed

    def _draw_with_renderer(self, canvas: pygame.Surface) -> None:
        if self._texture is None or self._renderer_vsync != self._settings.vsync:
            self._texture = None  # a window takes a new renderer only once the old one is gone
            self._renderer_vsync = self._settings.vsync
            self._texture = Texture(
                Renderer(self._window, vsync=self._renderer_vsync), SIZE, streaming=True, scale_quality=1
            )
        renderer = self._texture.renderer
        self._texture.update(canvas)
        renderer.clear()
        self._texture.draw(dstrect=viewport(renderer.get_viewport().size))


def copy_onto(screen: pygame.Surface, canvas: pygame.Surface) -> None:
    """Scale the canvas onto the screen without a graphics card."""
    area = viewport(screen.get_size())
    if area.size != screen.get_size():
        screen.fill("black")
    scale = pygame.transform.smoothscale if area.width < SMOOTH_UP_TO * WIDTH else pygame.transform.scale
    if area.size == SIZE:
        screen.blit(canvas, area)
    elif screen.get_masks() == canvas.get_masks():
        scale(canvas, area.size, screen.subsurface(area))
    else:  # scaling copies pixels as they are, and only a blit converts them
        screen.blit(scale(canvas, area.size), area)


def _first_size() -> tuple[int, int]:
    """Size a new window from the desktop. No size is saved, since that monitor may be gone next time."""
    if pygame.display.get_driver() in HEADLESS_DRIVERS:
        return SIZE
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = min(width / WIDTH, height / HEIGHT * (1 if _bare_x_server() else DESKTOP_SHARE))
    if scale > 1:
        scale -= scale % SCALE_STEP
    return round(WIDTH * scale), round(HEIGHT * scale)
