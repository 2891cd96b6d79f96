"""Gathers the events of every device into one `Input` a step."""

from dataclasses import dataclass, field

import pygame

from game.engine.graphics.theme import Point
from game.engine.input import mapping
from game.engine.input.controls import Control, Input, Mouse, PlayerInput, repeats_after
from game.engine.input.keyboard import Keyboard
from game.engine.input.pads import Pad, Pads, button_label
from game.frame_rate import STEPS_PER_SECOND
from game.saves import Settings

PAD_EVENTS = (pygame.CONTROLLERAXISMOTION, pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP)
COMBINED = 2  # the accumulator for all devices together, after those of the two players


@dataclass
class _Accumulator:
    """One player's controls, as they are gathered for a step."""

    held: set[Control] = field(default_factory=set)
    pressed: set[Control] = field(default_factory=set)
    aim: Point | None = None
    frames_held: dict[Control, int] = field(default_factory=dict)

    def add(self, table: mapping.Table, held: set[str], pressed: tuple[str, ...]) -> None:
        self.held |= mapping.controls(table, held)
        self.pressed |= mapping.controls(table, pressed)

    def take(self) -> PlayerInput:
        held, pressed = frozenset(self.held | self.pressed), frozenset(self.pressed)
        still_held = {control: frames + 1 for control, frames in self.frames_held.items() if control in held}
        self.frames_held = still_held | dict.fromkeys(pressed, 0)
        again = {control for control, frames in self.frames_held.items() if repeats_after(frames)}
        player = PlayerInput(held, pressed, pressed | again, self.aim)
        self.held, self.pressed, self.aim = set(), set(), None
        return player


class Devices:
    """The keyboard, the mouse and every pad."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.keyboard, self.pads = Keyboard(), Pads()
        self.last_player = 0  # who last pressed something
        self._versus = False
        self._accumulators = (_Accumulator(), _Accumulator(), _Accumulator())
        self._last_pad: list[Pad | None] = [None, None, None]  # by accumulator; None for the keyboard
        self._mouse = Mouse()

    @property
    def versus(self) -> bool:
        """Whether two people are playing, each with their own prompts and rumble."""
        return self._versus

    @versus.setter
    def versus(self, versus: bool) -> None:
        if versus and not self._versus:
            if self.pads.slots[0] and not self.pads.slots[1]:
                self.pads.swap()  # which leaves the roomier side of the keyboard to the other player
            self._last_pad[:2] = self.pads.slots
        self._versus, self.last_player = versus, 0

    @property
    def _dead_zone(self) -> float:
        return self._settings.dead_zone / 100

    def handle(self, event: pygame.Event) -> None:
        if event.type in PAD_EVENTS:
            if pad := self.pads.connected.get(event.instance_id):
                pad.handle(event, self._dead_zone)
        else:
            self.keyboard.handle(event)
            self._mouse = self._mouse.after(event)

    def release_all(self) -> None:
        self.keyboard.held.clear()
        self._mouse = Mouse(self._mouse.at)
        for pad in self.pads.connected.values():
            pad.release()

    def settle(self) -> None:
        """Forget the press that changed the screen, so that it does not also act in the next one."""
        self._mouse = Mouse(self._mouse.at)
        for accumulator in self._accumulators:
            accumulator.frames_held.clear()
        for pad in self.pads.connected.values():
            pad.held -= {"a", "b"}

    def take(self, typing: bool = False) -> Input:
        """Return the input since the last step."""
        keys, shortcuts, text = self.keyboard.take()
        if keys or self.keyboard.held:
            self._add_keys(keys, typing)
        buttons = tuple(name for pad in self.pads.connected.values() for name in self._add_pad(pad))
        first, second, combined = (accumulator.take() for accumulator in self._accumulators)
        mouse, self._mouse = self._mouse, Mouse(self._mouse.at, held=self._mouse.held - self._mouse.released)
        if mouse.pressed:
            self._last_pad[COMBINED] = None
        if self._versus and (first.pressed or second.pressed):
            self.last_player = 0 if first.pressed else 1
        players = (first, second)
        return Input(
            combined.held,
            combined.pressed,
            combined.repeated,
            combined.aim,
            players,
            mouse,
            keys,
            buttons,
            shortcuts,
            text,
        )

    def _add_keys(self, pressed: tuple[str, ...], typing: bool) -> None:
        for who, accumulator in enumerate(self._accumulators):
            table = mapping.WHILE_TYPING if typing else self._keys(who)
            accumulator.add(table, self.keyboard.held, pressed)
            if pressed and (who == COMBINED or accumulator.pressed - mapping.FIXED_KEYS.keys()):
                self._last_pad[who] = None

    def _add_pad(self, pad: Pad) -> tuple[str, ...]:
        pressed, aim = tuple(pad.pressed), pad.aim(self._dead_zone)
        pad.pressed.clear()
        if pressed:
            self.pads.assign(pad)
        if pressed or aim or pad.held:
            slot = [self.pads.slots.index(pad)] if pad in self.pads.slots else []
            table = mapping.buttons_of(self._settings, slot[0] if slot and self._versus else 0)
            for who in (*slot, COMBINED):
                self._accumulators[who].add(table, pad.held, pressed)
                self._accumulators[who].aim = aim or self._accumulators[who].aim
                if pressed:
                    self._last_pad[who] = pad
        return pressed

    def _keys(self, who: int) -> mapping.Table:
        return mapping.keys_alone(self._settings) if who == COMBINED else mapping.keys_of(self._settings, who)

    def _pad(self, player: int) -> Pad | None:
        if self._versus:
            return self.pads.slots[player] if self._last_pad[player] else None
        pad = self._last_pad[COMBINED] if player == 0 else self.pads.slots[1]
        return pad if pad and pad.instance in self.pads.connected else None

    def using_pad(self, player: int = 0) -> bool:
        return self._pad(player) is not None

    def label(self, control: Control, player: int = 0) -> str:
        """The name of the key or button for `control`, on the device that the player last touched."""
        if pad := self._pad(player):
            own = self._settings.players[player].pad
            return pad.label(own.get(control) or mapping.FIXED_BUTTONS[control])
        name = self._settings.players[player].keys.get(control) or mapping.fixed_key(self._settings, control)
        return self.keyboard.label(name)

    def button_label(self, name: str) -> str:
        pad = self._last_pad[COMBINED] or next(iter(self.pads.connected.values()), None)
        return pad.label(name) if pad else button_label(name)

    def rumble(self, strength: float, frames: int, player: int = 0) -> None:
        if self._settings.rumble and (self._versus or player == 0) and (pad := self._pad(player)):
            pad.rumble(min(1, strength), 1000 * frames // STEPS_PER_SECOND)
