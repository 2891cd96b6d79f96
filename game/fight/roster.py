"""The fighters in assets/fighters."""

from functools import cache
from pathlib import Path

import msgspec

import assets
from game.errors import BadInput

from .rules.frame_data import MOVE_KEYS, Kit, Move
from .rules.state import FULL_MANA

ALL_ROUNDER = "sola"

# msgspec's messages name a faulty field but not a faulty key of a dict, so the moves are checked as fields.
_Moves = msgspec.defstruct("Moves", [(key, Move) for key in MOVE_KEYS], forbid_unknown_fields=True)
_WithMoves = msgspec.defstruct("WithMoves", [("moves", _Moves)])


@cache
def roster() -> dict[str, Kit]:
    kits = [_read(path) for path in sorted((assets.ROOT / "fighters").glob("[!.]*.toml"))]
    return {kit.key: kit for kit in sorted(kits, key=lambda kit: kit.order)}


def kit_named(name: str) -> Kit:
    if kit := roster().get(name.lower()):
        return kit
    raise BadInput(f"there is no fighter called {name!r}; choose from {', '.join(roster())}")


def _read(path: Path) -> Kit:
    try:
        table = assets.load(f"fighters/{path.name}", dict[str, object])
        msgspec.convert(table, _WithMoves)
        kit = msgspec.convert(table, Kit)
    except UnicodeDecodeError as error:
        raise BadInput(f"{path} is not UTF-8 text; save it as UTF-8") from error
    except (OSError, msgspec.MsgspecError) as error:
        raise BadInput(f"{path}: {str(error).replace('`$.', '`')}") from error
    if kit.key != path.stem.lower():
        raise BadInput(f"{path}: key must be the file's name, {path.stem.lower()!r}, not {kit.key!r}")
    for move in kit.moves.values():
        if move.mana > FULL_MANA:
            raise BadInput(f"{path}: moves.{move.key}: it costs more than a full mana bar, {FULL_MANA}")
    return kit
