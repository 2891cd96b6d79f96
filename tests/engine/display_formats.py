"""Prints a checksum of every screen, as shown on a display with the pixel format that is named.

It is a program, since pictures that are already cached would hide a difference.
"""

import ctypes
import random
import sys
import time
import zlib

import pygame

MASKS = {
    "XRGB": (0xFF0000, 0xFF00, 0xFF, 0),
    "ARGB": (0xFF0000, 0xFF00, 0xFF, 0xFF000000),
    "ABGR": (0xFF, 0xFF00, 0xFF0000, 0xFF000000),
}
SET_DEFAULT_WINDOW_SURFACE = 22  # its place in pygame's C API


def imitate_display(name):
    """Return a surface that pygame takes for the display, so that all its default formats follow it."""
    display = pygame.Surface((1280, 720), pygame.SRCALPHA if MASKS[name][3] else 0, 32, MASKS[name])
    pointer_in = ctypes.PYFUNCTYPE(ctypes.POINTER(ctypes.c_void_p), ctypes.py_object, ctypes.c_char_p)(
        ("PyCapsule_GetPointer", ctypes.pythonapi)
    )
    api = pointer_in(pygame.base._PYGAME_C_API, b"pygame.base._PYGAME_C_API")
    ctypes.PYFUNCTYPE(None, ctypes.py_object)(api[SET_DEFAULT_WINDOW_SURFACE])(display)
    return display


def print_checksums(display_format):
    time.perf_counter = lambda: 0.0  # or the squad's time budget could change a mission
    from game.engine.context import offscreen_context
    from game.engine.scene import Quit
    from game.engine.scene_runner import SceneRunner
    from game.engine.transition import WIPE_FRAMES
    from game.engine.window import copy_onto
    from game.menus.screen_catalog import every_screen

    random.seed(0)
    context = offscreen_context()
    display = imitate_display(display_format)
    context.settings.overlay = True
    runner = SceneRunner(context, Quit())
    for name, make in every_screen(context, 0).items():
        runner.go(make())
        for moment, frames in (("opening", 3), ("open", WIPE_FRAMES)):
            for _ in range(frames):
                runner.step()
            copy_onto(display, runner.draw())
            print(f"{name}, {moment}: {zlib.crc32(pygame.image.tobytes(display, 'RGB'))}")
    assert pygame.Surface((1, 1), 0, 24).convert().get_masks() == MASKS[display_format]


if __name__ == "__main__":
    print_checksums(sys.argv[1])
