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
ALONE = 2  # the tally for all devices together, after those of the two players


@dataclass
class _Tally:
    """One player's controls, as they are gathered for a step."""

    held: set[Control] = field(default_factory=set)
    pressed: set[Control] = field(default_factory=set)
    aim: Point | None = None
    frames_held: dict[Control, int] = field(default_factory=dict)

    def add(self, table: mapping.Table, held: set[str], struck: tuple[str, ...]) -> None:
        self.held |= mapping.controls(table, held)
        self.pressed |= mapping.controls(table, struck)

    def take(self) -> PlayerInput:
        held, pressed = frozenset(self.held | self.pressed), frozenset(self.pressed)
        self.frames_held = {c: n + 1 for c, n in self.frames_held.items() if c in held} | dict.fromkeys(
            pressed, 0
        )
        again = {control for control, frames in self.frames_held.items() if repeats_after(frames)}
        player = PlayerInput(held, pressed, pressed | again, self.aim)
        self.held, self.pressed, self.aim = set(), set(), None
        return player


class Devices:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.keyboard, self.pads = Keyboard(), Pads()
        self.used: set[Control] = set()
        self.last_player = 0  # who last pressed something
        self._versus = False
        self._tallies = (_Tally(), _Tally(), _Tally())
        self._in_hand: list[Pad | None] = [None, None, None]  # by tally; None for the keyboard
        self._mouse = Mouse()

    @property
    def versus(self) -> bool:
        """Whether two people are playing, each with their own prompts and rumble."""
        return self._versus

    @versus.setter
    def versus(self, versus: bool) -> None:
        if versus and not self._versus:
            if self.pads.seats[0] and not self.pads.seats[1]:
                self.pads.swap()  # which leaves the roomier side of the keyboard to the other player
            self._in_hand[:2] = self.pads.seats
        self._versus, self.last_player = versus, 0

    @property
    def pads_connected(self) -> int:
        return len(self.pads.connected)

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
        """A screen has changed: whatever chose it must not also act in the next."""
        self._mouse = Mouse(self._mouse.at)
        for tally in self._tallies:
            tally.frames_held.clear()
        for pad in self.pads.connected.values():
            pad.held -= {"a", "b"}

    def take(self, typing: bool = False) -> Input:
        """What happened since the last step."""
        keys, shortcuts, text = self.keyboard.take()
        if keys or self.keyboard.held:
            self._tally_keys(keys, typing)
        buttons = tuple(name for pad in self.pads.connected.values() for name in self._tally_pad(pad))
        first, second, alone = (tally.take() for tally in self._tallies)
        mouse, self._mouse = self._mouse, Mouse(self._mouse.at, held=self._mouse.held - self._mouse.released)
        if mouse.pressed:
            self._in_hand[ALONE] = None
        if self._versus and (first.pressed or second.pressed):
            self.last_player = 0 if first.pressed else 1
        self.used |= alone.pressed
        players = (first, second)
        return Input(
            alone.held,
            alone.pressed,
            alone.repeated,
            alone.aim,
            players,
            mouse,
            keys,
            buttons,
            shortcuts,
            text,
        )

    def _tally_keys(self, struck: tuple[str, ...], typing: bool) -> None:
        for who, tally in enumerate(self._tallies):
            table = mapping.WHILE_TYPING if typing else self._keys(who)
            tally.add(table, self.keyboard.held, struck)
            if struck and (who == ALONE or tally.pressed - mapping.FIXED_KEYS.keys()):
                self._in_hand[who] = None

    def _tally_pad(self, pad: Pad) -> tuple[str, ...]:
        struck, aim = tuple(pad.struck), pad.aim(self._dead_zone)
        pad.struck.clear()
        if struck:
            self.pads.seat(pad)
        if struck or aim or pad.held:
            seat = [self.pads.seats.index(pad)] if pad in self.pads.seats else []
            table = mapping.buttons_of(self._settings, seat[0] if seat and self._versus else 0)
            for who in (*seat, ALONE):
                self._tallies[who].add(table, pad.held, struck)
                self._tallies[who].aim = aim or self._tallies[who].aim
                if struck:
                    self._in_hand[who] = pad
        return struck

    def _keys(self, who: int) -> mapping.Table:
        return mapping.keys_alone(self._settings) if who == ALONE else mapping.keys_of(self._settings, who)

    def _pad(self, player: int) -> Pad | None:
        if self._versus:
            return self.pads.seats[player] if self._in_hand[player] else None
        pad = self._in_hand[ALONE] if player == 0 else self.pads.seats[1]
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
        pad = self._in_hand[ALONE] or next(iter(self.pads.connected.values()), None)
        return pad.label(name) if pad else button_label(name)

    def rumble(self, strength: float, frames: int, player: int = 0) -> None:
        if self._settings.rumble and (self._versus or player == 0) and (pad := self._pad(player)):
            pad.rumble(min(1, strength), 1000 * frames // STEPS_PER_SECOND)
