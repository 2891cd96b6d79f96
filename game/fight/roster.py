"""Loads the fighters and the rules from the content."""

from functools import cache

import msgspec

from game.content import Content
from game.errors import BadInput

from .rules.frame_data import EXTRA_KEYS, MOVE_KEYS, Kit, Move
from .rules.rule_set import Rules

ALL_ROUNDER = "sola"

# msgspec's messages name a faulty field but not a faulty key of a dict, so the moves are checked as fields.
_Moves = msgspec.defstruct(
    "Moves",
    [*((key, Move) for key in MOVE_KEYS), *((key, Move | None, None) for key in EXTRA_KEYS)],
    forbid_unknown_fields=True,
)
_WithMoves = msgspec.defstruct("WithMoves", [("moves", _Moves)])


def load_rules(content: Content) -> Rules:
    return content.load("fight/rules.toml", Rules)


@cache
def roster(content: Content) -> dict[str, Kit]:
    kits = [_read(content, name) for name in content.names("fighters")]
    return {kit.key: kit for kit in sorted(kits, key=lambda kit: kit.order)}


def kit_named(content: Content, name: str) -> Kit:
    if kit := roster(content).get(name.lower()):
        return kit
    raise BadInput(f"there is no fighter called {name!r}; choose from {', '.join(roster(content))}")


def _read(content: Content, name: str) -> Kit:
    file = f"fighters/{name}.toml"
    content.load(file, _WithMoves)
    kit, path, full_mana = content.load(file, Kit), content.find(file), load_rules(content).full_mana
    if kit.key != name.lower():
        raise BadInput(f"{path}: key must be the file's name, {name.lower()!r}, not {kit.key!r}")
    for move in kit.moves.values():
        if move.mana > full_mana:
            raise BadInput(f"{path}: moves.{move.key}: it costs more than a full mana bar, {full_mana}")
    return kit
