"""The keys, along the foot of the screen until each has been used."""

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes
from game.engine.graphics.theme import HEIGHT, INK, WIDTH
from game.engine.input.controls import MOVES, Control, PlayerInput
from game.engine.widgets.prompts import prompt_row
from game.fight.modes.records import UsedKeys

HINTS: tuple[tuple[tuple[Control, ...], str], ...] = (
    (MOVES, "Move"),
    ((Control.FAST_PUNCH, Control.STRONG_PUNCH), "Punch"),
    ((Control.FAST_KICK, Control.STRONG_KICK), "Kick"),
    ((Control.BLOCK,), "Block"),
    ((Control.THROW,), "Throw"),
    ((Control.FIREBALL,), "Fireball"),
    ((Control.SPECIAL,), "Special"),
    ((Control.SUPER,), "Super"),
    ((Control.OVERLAY,), "See what it thinks"),
)
# Shown once most of the hints above have gone. Each is used by pressing its last key with the first held.
CHORD_HINTS: tuple[tuple[tuple[Control, ...], str], ...] = (
    ((Control.DOWN, Control.SPECIAL), "Another special"),
    ((Control.BLOCK, Control.SPECIAL), "Stronger special"),
    ((Control.DOWN, Control.THROW), "Parry"),
)
FEW_HINTS = 3
STRIP_HEIGHT = 44
VERSUS_STRIP_HEIGHT = 33  # two of them fit below the fighters' feet
LINGER_TICKS = 90  # after a key's first use, so that the row does not jump under the player's eye


class KeyHints:
    def __init__(
        self, context: Context, player: int = 0, remembered: bool = True, overlay: bool = True
    ) -> None:
        """Hints that are not `remembered` are for a guest: they start afresh, and leave the profile alone."""
        self._context, self._player, self._remembered = context, player, remembered
        self._used = set(UsedKeys.of(context.profile).names if remembered else [Control.OVERLAY])
        self._hints = [row for row in HINTS if overlay or Control.OVERLAY not in row[0]]
        self._rows = self._unused()
        self._wait = 0
        self._strip: pygame.Surface | None = None
        self._labels: list[str] = []
        self._refresh()

    def _unused(self) -> list[tuple[tuple[Control, ...], str]]:
        rows = [row for row in self._hints if self._used.isdisjoint(row[0])]
        chords = [row for row in CHORD_HINTS if "+".join(row[0]) not in self._used]
        return chords + rows if len(rows) <= FEW_HINTS else rows

    def step(self, inputs: PlayerInput, blocking: bool) -> None:
        """`blocking` by holding back counts as the block button, which an arcade stick may lack."""
        if not self._rows:
            return
        used: set[str] = {*inputs.pressed, *[Control.BLOCK] * blocking}
        used |= {
            "+".join(keys) for keys, _ in CHORD_HINTS if keys[0] in inputs.held and keys[1] in inputs.pressed
        }
        if new := used - self._used:
            self._used |= new
            self._wait = self._wait or LINGER_TICKS
        elif self._wait:
            self._wait -= 1
            self._rows = self._rows if self._wait else self._unused()

    def save(self) -> None:
        if self._remembered:
            UsedKeys.add(self._context.profile, frozenset(map(str, self._used)))

    def draw(self, canvas: pygame.Surface, lift: int = 0) -> None:
        """`lift` counts the strips below this one."""
        self._refresh()
        if self._strip:
            canvas.blit(self._strip, (0, HEIGHT - self._strip.height * (1 + lift)))

    def _refresh(self) -> None:
        """Bake the strip anew if a hint has gone, or the player has changed device or keys."""
        devices = self._context.devices
        labels = [devices.label(control, self._player) for controls, _ in self._rows for control in controls]
        if labels != self._labels:
            self._labels, self._strip = labels, self._bake() if labels else None

    def _bake(self) -> pygame.Surface:
        stops = [(at, (*INK, alpha)) for at, alpha in ((0, 90), (0.15, 185), (0.85, 185), (1, 90))]
        rows, height = list(self._rows), STRIP_HEIGHT
        if self._context.devices.versus:
            rows, height = [((), f"PLAYER {self._player + 1}"), *rows], VERSUS_STRIP_HEIGHT
        strip = shapes.gradient((WIDTH, height), stops, across=True)
        prompt_row(strip, self._context, rows, strip.get_rect().center, "center", self._player)
        return strip
