"""Gamepads, and which player holds which. A button is named for its position on an Xbox pad."""

import math
import os

import pygame
from pygame._sdl2 import controller

from game.engine.graphics.theme import Point

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_BACK: "back",
}
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
STICK_DIRECTIONS = {"stick_up": (0, -1), "stick_down": (0, 1), "stick_left": (-1, 0), "stick_right": (1, 0)}
PLAYSTATION_LABELS = {
    **{"a": "Cross", "b": "Circle", "x": "Square", "y": "Triangle", "start": "Options", "back": "Share"},
    **{"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2", "ls": "L3", "rs": "R3"},
}
NINTENDO_LABELS = {
    **{"a": "B", "b": "A", "x": "Y", "y": "X", "start": "Plus", "back": "Minus"},
    **{"lb": "L", "rb": "R", "lt": "ZL", "rt": "ZR"},
}
GAMECUBE_LABELS = {"b": "X", "x": "B", "rb": "Z", "lt": "L", "rt": "R"}
# What is printed on a pad's buttons, by the first of these words that is in its name.
LABELS_BY_WORD = {
    **dict.fromkeys(("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"), PLAYSTATION_LABELS),
    "gamecube": GAMECUBE_LABELS,
    **{"xbox": {}, "ultimate": {}},  # the 8BitDo pads that are lettered as an Xbox's
    **dict.fromkeys(("nintendo", "switch", "joy-con", "snes", "8bitdo"), NINTENDO_LABELS),
}

AXIS_RANGE = 32767
TRIGGER_PULL = 0.55  # past the half-way mark, where some triggers rest until first touched
RELEASE_SHARE = 0.8  # of the threshold that pressed it, so that nothing chatters at the edge
DIAGONAL = math.sin(math.radians(27))  # a little narrower than an eighth, to spare accidental jumps


def listen_for_pads() -> None:
    """From now on, each pad announces itself with an event, those already plugged in too."""
    os.environ.setdefault("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")  # some desktops never grant focus
    os.environ.setdefault("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0")  # by position, not by letter
    controller.init()


class Pad:
    """One pad's buttons. Its triggers and the left stick's directions count as buttons too."""

    def __init__(self, index: int) -> None:
        self._device = controller.Controller(index)
        joystick = self._device.as_joystick()
        self.instance, self.model = joystick.get_instance_id(), joystick.get_guid()
        name = self._device.name.lower()
        self._labels = next((labels for word, labels in LABELS_BY_WORD.items() if word in name), {})
        self._axes = [0.0] * 6
        # An axis far off centre from the start is stuck or mislabelled: ignore it until it moves back.
        self._stuck = {
            axis for axis in range(6) if abs(self._device.get_axis(axis)) > TRIGGER_PULL * AXIS_RANGE
        }
        self.held: set[str] = set()
        self.pressed: list[str] = []

    def label(self, name: str) -> str:
        """Return what is printed on the button that an Xbox pad calls `name`."""
        return self._labels.get(name) or button_label(name)

    def handle(self, event: pygame.Event, dead_zone: float) -> None:
        if event.type == pygame.CONTROLLERAXISMOTION:
            self._move_axis(event.axis, event.value / AXIS_RANGE, dead_zone)
        elif event.button in BUTTONS:
            self._set(BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)

    def aim(self, dead_zone: float) -> Point | None:
        x, y = (self._axes[axis] for axis in RIGHT_STICK)
        return (x, y) if math.hypot(x, y) > dead_zone else None

    def release(self) -> None:
        self.held.clear()
        self._axes = [0.0] * 6

    def rumble(self, strength: float, milliseconds: int) -> None:
        self._device.rumble(strength, strength * 0.7, milliseconds)

    def _move_axis(self, axis: int, value: float, dead_zone: float) -> None:
        if axis in self._stuck and abs(value) > dead_zone:
            return
        self._stuck.discard(axis)
        self._axes[axis] = value
        if axis in TRIGGERS:
            self._set(TRIGGERS[axis], value > TRIGGER_PULL * self._hysteresis(TRIGGERS[axis]))
        elif axis in LEFT_STICK:
            x, y = (self._axes[axis] for axis in LEFT_STICK)
            tilt = math.hypot(x, y)
            for name, (dx, dy) in STICK_DIRECTIONS.items():
                share = self._hysteresis(name)
                self._set(name, tilt > dead_zone * share and x * dx + y * dy > tilt * DIAGONAL * share)

    def _hysteresis(self, name: str) -> float:
        return RELEASE_SHARE if name in self.held else 1

    def _set(self, name: str, down: bool) -> None:
        if not down:
            self.held.discard(name)
        elif name not in self.held:
            self.held.add(name)
            self.pressed.append(name)


def button_label(name: str) -> str:
    return name.upper() if len(name) <= 2 else name.capitalize()


class Pads:
    """Every connected pad. Two have a player's slot, which they get back after being unplugged."""

    def __init__(self) -> None:
        self.connected: dict[int, Pad] = {}
        self.slots: list[Pad | None] = [None, None]
        self._last_models = ["", ""]  # the model that each slot last lost

    def attach(self, index: int) -> bool:
        """Open a device, and return whether it is a pad that was not yet connected."""
        try:
            pad = Pad(index)
        except (pygame.error, IndexError):  # not a pad, or already gone again
            return False
        if pad.instance in self.connected:
            return False
        self.connected[pad.instance] = pad
        self.assign(pad)
        return True

    def detach(self, instance: int) -> bool:
        pad = self.connected.pop(instance, None)
        if pad and pad in self.slots:
            slot = self.slots.index(pad)
            self.slots[slot], self._last_models[slot] = None, pad.model
        return pad is not None

    def assign(self, pad: Pad) -> None:
        free = [slot for slot, holder in enumerate(self.slots) if holder is None]
        if free and pad not in self.slots:
            last = self._last_models
            self.slots[max(free, key=lambda slot: (last[slot] == pad.model, bool(last[slot])))] = pad

    def swap(self) -> None:
        self.slots.reverse()
        self._last_models.reverse()
