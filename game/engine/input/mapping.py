"""Maps keys and buttons to controls, by the player's bindings and the fixed ones."""

from collections.abc import Collection, Iterable, Mapping

from game.engine.input.controls import MOVES, Control
from game.saves import Settings

Table = list[tuple[str, Control]]

FIXED_KEYS: Mapping[Control, tuple[str, ...]] = {
    Control.CONFIRM: ("enter", "keypad_enter"),
    Control.BACK: ("escape",),
    Control.PAUSE: ("escape",),
    Control.OVERLAY: ("f1", "tab"),
    Control.PREVIOUS: ("q", "page_up", "f5"),
    Control.NEXT: ("e", "page_down", "f6"),
    Control.OPTION: ("r", "f2"),
    Control.REMOVE: ("delete", "f8"),
}
FIXED_BUTTONS: Mapping[Control, str] = {
    Control.CONFIRM: "a",
    Control.BACK: "b",
    Control.PAUSE: "start",
    Control.OVERLAY: "back",
    Control.PREVIOUS: "lb",
    Control.NEXT: "rb",
    Control.OPTION: "x",
    Control.REMOVE: "y",
}
WHILE_TYPING: Table = [
    *((name, control) for control in (Control.CONFIRM, Control.BACK) for name in FIXED_KEYS[control]),
    *((move.value, move) for move in MOVES),
]


def _bound(bindings: Mapping[str, str]) -> Table:
    return [(name, Control(control)) for control, name in bindings.items()]


def _fixed_keys(settings: Settings) -> Table:
    """A fixed key gives way where a player has bound it; its control always has another."""
    taken = {name for player in settings.players for name in player.keys.values()}
    return [(name, control) for control, names in FIXED_KEYS.items() for name in names if name not in taken]


def keys_of(settings: Settings, player: int) -> Table:
    return _bound(settings.players[player].keys) + (_fixed_keys(settings) if player == 0 else [])


def keys_alone(settings: Settings) -> Table:
    """A lone player also moves with the arrows and the second player's keys, where those are free."""
    own = keys_of(settings, 0)
    spare = {move.value: move for move in MOVES} | {name: c for name, c in keys_of(settings, 1) if c in MOVES}
    return own + [
        (name, move) for name, move in spare.items() if name not in settings.players[0].keys.values()
    ]


def buttons_of(settings: Settings, player: int) -> Table:
    fixed = [(name, control) for control, name in FIXED_BUTTONS.items()]
    # A button that both moved and confirmed would make the menus unusable.
    bound = [(n, c) for n, c in _bound(settings.players[player].pad) if c not in MOVES or n not in ("a", "b")]
    return bound + fixed + [(f"stick_{move}", move) for move in MOVES]


def controls(table: Iterable[tuple[str, Control]], names: Collection[str]) -> set[Control]:
    return {control for name, control in table if name in names}


def fixed_key(settings: Settings, wanted: Control) -> str:
    return next(name for name, control in _fixed_keys(settings) if control is wanted)
