"""A seeded monkey at the keyboard, the mouse and two pads.

For a long run: python -m tests.menus.monkey MINUTES [SEED]
"""

import os
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import pygame

from game.assault.view import entry as assault
from game.engine.graphics.theme import HEIGHT, WIDTH
from game.engine.input.keyboard import SCANCODES
from game.fight.view import entry as fight
from game.frame_rate import STEPS_PER_SECOND
from game.menus.screen_catalog import every_screen
from game.menus.title import Title
from game.saves import Saves
from tests.engine.harness import AXES, BUTTON_NUMBERS, Harness

KEYS = [
    *SCANCODES,
    *[
        "w",
        "a",
        "s",
        "d",
        "s",
        "d",
        "u",
        "i",
        "j",
        "k",
        "o",
        "l",
        "enter",
        "enter",
        "up",
        "down",
        "left",
        "right",
        "e",
    ]
    * 12,
]
# What a player might try, and how often: back, the last item of a pause menu, and yes to its question.
WAYS_OUT = {"escape": 10, "escape up enter": 3, "escape up enter down enter": 3, "down enter": 1, "enter": 1}
TRIES_TO_GET_OUT = 500
DRAW_EVERY = 4


class Monkey:
    def __init__(self, harness, seed):
        self.harness, self.random = harness, random.Random(seed)
        context, title = harness.context, lambda: Title(harness.context)
        self.screens = every_screen(context, seed) | {
            "own fight": lambda: fight.start(context, title, rank=None, agent=None, bot=None, seed=seed),
            "own mission": lambda: assault.start(context, title, level=None, bot=None, seed=seed),
        }
        self.pads = [harness.plug(), harness.plug()]
        self.visited = Counter()

    def visit(self, screen, frames, draw_every=DRAW_EVERY):
        self.harness.runner.go(self.screens[screen]())
        for frame in range(frames):
            if self.random.random() < 0.35:
                self._act()
            self.harness.step()
            if self.harness.runner.finished:
                self.harness.runner.go(Title(self.harness.context))
            self.visited[type(self.harness.scene).__name__] += 1
            if frame % draw_every == 0:
                self.harness.runner.draw()

    def find_the_way_out(self):
        """Escape, Enter and the keys bound to up and down must lead to the title screen from anywhere."""
        self.harness.post(pygame.WINDOWFOCUSGAINED)
        self.harness.context.devices.release_all()
        for _ in range(TRIES_TO_GET_OUT):
            for key in self.random.choices(list(WAYS_OUT), list(WAYS_OUT.values()))[0].split():
                if isinstance(self.harness.scene, Title):
                    return
                self.harness.tap(self.harness.context.settings.players[0].keys.get(key, key))
        raise AssertionError(f"no way out of {self.harness.scene} with {self.harness.context.settings}")

    def _act(self):
        chance, harness = self.random, self.harness
        number, down = chance.randrange(2), chance.random() < 0.5
        at = (chance.uniform(-40, WIDTH + 40), chance.uniform(-40, HEIGHT + 40))
        weights = {
            "key": 50,
            "lift": 25,
            "button": 16,
            "axis": 8,
            "mouse": 16,
            "text": 2,
            "focus": 0.2,
            "plug": 0.1,
        }
        match chance.choices(list(weights), list(weights.values()))[0]:
            case "key":
                key = chance.choice(KEYS)
                harness.key(key, True, mod=chance.choice([0] * 6 + [pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT]))
                if not down:
                    harness.key(key, False)
            case "lift":
                for key in sorted(harness.context.devices.keyboard.held):
                    harness.key(key, False)
            case "button":
                button = chance.choice(list(BUTTON_NUMBERS))
                self.pads[number].set(button, True)
                self.pads[number].set(button, chance.random() < 0.1)
            case "axis":
                self.pads[number].tilt(
                    chance.choice(list(AXES)), chance.choice([0, 0, chance.uniform(-1, 1)])
                )
            case "mouse":
                kind = chance.choice(
                    [pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL]
                )
                harness.post(kind, pos=at, button=chance.choice([1, 1, 1, 1, 2, 3]), y=chance.choice([-1, 1]))
            case "text":
                harness.post(
                    pygame.TEXTINPUT,
                    text=chance.choice(["a", " ", "é", "Ж", "你", "🥊", "'; --", "\0", "../"]),
                )
            case "focus":
                harness.post(pygame.WINDOWFOCUSLOST)
                harness.post(pygame.WINDOWFOCUSGAINED)
            case "plug":
                self.pads[number].unplug()
                self.pads[number] = harness.plug()


def memory():
    status = Path("/proc/self/status")
    lines = status.read_text().splitlines() if status.exists() else []
    sizes = [
        f"{line.split()[0]} {int(line.split()[1]) // 1024} MB"
        for line in lines
        if line[:5] in ("VmRSS", "VmHWM")
    ]
    return ", ".join([f"{sys.getallocatedblocks():,} Python blocks", *sizes])


def main(minutes, seed=0):
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    sys.modules["iroh"] = None  # or it would choose Host
    visit_frames = 15 * STEPS_PER_SECOND
    with (
        tempfile.TemporaryDirectory() as folder,
        Harness(saves=Saves(Path(folder)), live=True) as harness,
    ):
        harness.context.audio.start()
        monkey = Monkey(harness, seed)
        screens = list(monkey.screens)
        for visit in range(4 * minutes):
            monkey.visit(screens[visit % len(screens)], visit_frames, draw_every=1)
            monkey.find_the_way_out()
            if visit % 20 == 19:
                print(f"minute {(visit + 1) // 4}: {memory()}", flush=True)
        print("frames by screen:", dict(monkey.visited.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
