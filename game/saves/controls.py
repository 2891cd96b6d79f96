"""Which key and which pad button does what, for each of two players."""

from collections.abc import Sequence
from string import ascii_lowercase
from typing import Literal

import msgspec

Device = Literal["keys", "pad"]

MOVEMENT = ("up", "down", "left", "right")
FIGHT = (
    *("fast_punch", "strong_punch", "fast_kick", "strong_kick"),
    *("fireball", "block", "throw", "special", "super"),
)
ASSAULT = ("fire", "dash", "shove", "smoke", "next_target", "gadget")
CONTROLS = (MOVEMENT + FIGHT + ASSAULT, MOVEMENT + FIGHT)  # by player: Assault has only one


def _numbered(first: int, names: str) -> dict[str, int]:
    return {name: code for code, name in enumerate(names.split(), first)}


# A key is named for what stands at its place on a US keyboard, and numbered by its USB (and SDL)
# scancode. Enter, Escape, Tab and the function keys are left out, so that the menus always work.
KEYS = {
    **_numbered(4, " ".join(ascii_lowercase + "1234567890")),
    "backspace": 42,
    **_numbered(44, "space minus equals left_bracket right_bracket backslash hash semicolon apostrophe"),
    **_numbered(53, "grave comma period slash"),
    **_numbered(73, "insert home page_up delete end page_down right left down up"),
    **_numbered(84, "keypad_divide keypad_multiply keypad_minus keypad_plus"),
    **_numbered(89, " ".join(f"keypad_{digit}" for digit in "1234567890")),
    **_numbered(99, "keypad_period less_than"),
    **_numbered(224, "left_ctrl left_shift left_alt"),
    **_numbered(228, "right_ctrl right_shift right_alt"),
}
# Named by position, as on an Xbox pad; ls and rs are the stick clicks. Start and Back are the menus'.
PAD_BUTTONS = ("a", "b", "x", "y", "lb", "rb", "lt", "rt", "ls", "rs", *MOVEMENT)

_DEFAULT_KEYS = (
    "w s a d  u i j k o l h p space  j k l i o u",
    "up down left right  semicolon apostrophe period slash left_bracket comma m right_bracket backslash",
)
# Many arcade sticks have only eight buttons. Block gets the ninth, since holding back blocks too.
_DEFAULT_PAD = "up down left right  x y a b rb rs lt rt lb  x a b y rb lb"


class Bindings(msgspec.Struct):
    """One player's controls, each with the name of its key or button."""

    keys: dict[str, str]
    pad: dict[str, str]

    def on(self, device: Device) -> dict[str, str]:
        return self.keys if device == "keys" else self.pad


def default_bindings() -> tuple[Bindings, Bindings]:
    first, second = (
        Bindings(
            keys=dict(zip(controls, keys.split(), strict=True)),
            pad=dict(zip(controls, _DEFAULT_PAD.split(), strict=False)),
        )
        for controls, keys in zip(CONTROLS, _DEFAULT_KEYS, strict=True)
    )
    return first, second


def rebind(players: Sequence[Bindings], player: int, device: Device, control: str, name: str) -> None:
    """Give `name` to `control`. Whatever would clash with it takes the name that `control` had."""
    sharing = [each.keys for each in players] if device == "keys" else [players[player].pad]
    old = players[player].on(device)[control]
    holders = [(table, other) for table in sharing for other in table if table[other] in (old, name)]
    if not any(other in MOVEMENT for _, other in holders):  # then the other mode is no part of this
        holders = [(table, other) for table, other in holders if (other in FIGHT) == (control in FIGHT)]
    for table, other in holders:
        table[other] = name if table[other] == old else old
