"""macOS gives a window a pixel format with alpha, and some machines exchange red and blue."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import SIZE
from game.engine.window import copy_onto
from tests.engine.display_formats import MASKS

ROOT = Path(__file__).parents[2]


def test_every_screen_is_the_same_picture_in_every_display_format():
    command = [sys.executable, "-m", "tests.engine.display_formats"]
    runs = [subprocess.Popen([*command, name], cwd=ROOT, stdout=subprocess.PIPE, text=True) for name in MASKS]
    plain, argb, abgr = (run.communicate()[0].splitlines() for run in runs)
    assert [run.returncode for run in runs] == [0, 0, 0]
    assert len({line.rpartition(": ")[2] for line in plain}) > 50
    assert argb == plain
    assert abgr == plain


@pytest.mark.parametrize("name", MASKS)
@pytest.mark.parametrize("size", [(640, 480), SIZE, (2560, 1600)])
def test_a_window_of_any_size_and_format_gets_the_canvas_colours_and_black_bars(name, size):
    canvas, screen = (
        opaque(SIZE),
        pygame.Surface(size, pygame.SRCALPHA if MASKS[name][3] else 0, 32, MASKS[name]),
    )
    canvas.fill("red")
    copy_onto(screen, canvas)
    assert screen.get_at(screen.get_rect().center) == pytest.approx((255, 0, 0, 255), abs=3)
    assert screen.get_at((0, 0)) == pygame.Color("red" if size == SIZE else "black")
