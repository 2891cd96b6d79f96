"""Feeds real SDL events from a keyboard, a mouse and virtual pads to a running scene."""

import ctypes
from functools import cache
from pathlib import Path

import pygame
import pytest

from game.engine.context import offscreen_context
from game.engine.input.keyboard import SCANCODES
from game.engine.input.pads import BUTTONS, listen_for_pads
from game.engine.scene import Scene
from game.engine.scene_runner import SceneRunner

GAME_CONTROLLER, FLIGHT_STICK, ARCADE_PAD = 1, 4, 8  # SDL_JoystickType
BUTTON_NUMBERS = {name: number for number, name in BUTTONS.items()}
AXES = {"left_x": 0, "left_y": 1, "right_x": 2, "right_y": 3, "lt": 4, "rt": 5}


@cache
def sdl():
    """The copy of SDL that pygame has loaded."""
    home = Path(pygame.__file__).parent
    patterns = ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")
    found = [path for pattern in patterns for path in home.glob(pattern)]
    if not found:
        pytest.skip("this pygame does not ship its own SDL")
    library = ctypes.CDLL(str(found[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    def __init__(self, kind=GAME_CONTROLLER, resting=(), mappings=""):
        """`mappings` are lines for SDL's database of pads, with {guid} standing for this one."""
        if mappings:
            kind = ARCADE_PAD  # SDL never forgets a mapping, so this pad needs a GUID of its own
            index = sdl().SDL_JoystickAttachVirtual(kind, 6, 15, 0)
            for line in mappings.format(guid=pygame.Joystick(index).get_guid()).splitlines():
                sdl().SDL_GameControllerAddMapping(line.encode())
            sdl().SDL_JoystickDetachVirtual(index)
        index = sdl().SDL_JoystickAttachVirtual(kind, 6, 15, 0)
        self._handle = ctypes.c_void_p(sdl().SDL_JoystickOpen(index))
        self.instance = sdl().SDL_JoystickInstanceID(self._handle)
        for axis, value in {"lt": -1, "rt": -1, **dict(resting)}.items():
            self.tilt(axis, value)

    def set(self, button, down):
        sdl().SDL_JoystickSetVirtualButton(self._handle, BUTTON_NUMBERS[button], down)
        sdl().SDL_JoystickUpdate()

    def tilt(self, axis, value):
        sdl().SDL_JoystickSetVirtualAxis(self._handle, AXES[axis], round(value * 32767))
        sdl().SDL_JoystickUpdate()

    def unplug(self):
        for index in range(sdl().SDL_NumJoysticks()):
            if sdl().SDL_JoystickGetDeviceInstanceID(index) == self.instance:
                sdl().SDL_JoystickDetachVirtual(index)
                sdl().SDL_JoystickClose(self._handle)


class Witness(Scene):
    """Remembers what it was given."""

    def __init__(self, context=None):
        self.seen, self.interruptions, self.leavings, self.pictures = [], 0, 0, 0

    def step(self, inputs):
        self.seen.append(inputs)
        return self

    def draw(self, canvas):
        self.pictures += 1

    def interrupt(self):
        self.interruptions += 1

    def leave(self):
        self.leavings += 1


class Harness:
    def __init__(self, make=Witness, saves=None, live=False):
        self.context = offscreen_context(saves)
        listen_for_pads()
        pygame.event.clear()
        self.runner = SceneRunner(self.context, make(self.context), live)
        self._pads = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for pad in self._pads:
            pad.unplug()
        self.context.saves.close()

    @property
    def scene(self):
        return self.runner.scene

    def step(self, frames=1):
        """Returns the last input, if the scene is a Witness."""
        for _ in range(frames):
            for event in pygame.event.get():
                self.runner.handle(event)
            self.runner.step()
        return self.scene.seen[-1] if isinstance(self.scene, Witness) and self.scene.seen else None

    def post(self, kind, **fields):
        self.runner.handle(pygame.Event(kind, **fields))

    def key(self, name, down, letter=0, mod=0):
        self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=SCANCODES[name], key=letter, mod=mod)

    def tap(self, names, pad=None):
        """Press and release each in turn, on `pad` or else the keyboard."""
        for name in names.split():
            for down in (True, False):
                (pad.set if pad else self.key)(name, down)
                self.step()

    def click(self, at, button=1):
        self.post(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=at, button=button)
        return self.step()

    def plug(self, **how):
        self._pads.append(VirtualPad(**how))
        self.step()
        return self._pads[-1]

    def choose(self, label, menu=None, pad=None):
        """Walk down the menu to `label`, and confirm."""
        menu = menu or self.scene.menu
        self.select(label, menu, pad)
        self.tap("a" if pad else "enter", pad)

    def select(self, label, menu=None, pad=None):
        menu = menu or self.scene.menu
        for _ in menu.items:
            if menu.current.label == label:
                return
            self.tap("down", pad)
        raise AssertionError(f"{label!r} is not among {[item.label for item in menu.items]}")
