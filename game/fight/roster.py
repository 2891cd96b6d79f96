"""Loads the fighters and the rules from the content."""

from functools import cache

from msgspec.structs import astuple

from game.content import Content
from game.errors import BadInput

from .rules.frame_data import Kit, Move
from .rules.ruleset import Rules

ALL_ROUNDER = "sola"
LONGEST_MOVE = 300  # frames
FURTHEST_BOX = 600  # px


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


def drawing_fault(move: Move) -> str | None:
    """Why a move that the rules allow cannot be drawn."""
    if move.frames > LONGEST_MOVE or max(map(abs, astuple(move.box))) > FURTHEST_BOX:
        return f"too long or too large to draw; at most {LONGEST_MOVE} frames and {FURTHEST_BOX} pixels"
    return None


def _read(content: Content, name: str) -> Kit:
    file = f"fighters/{name}.toml"
    kit, full_mana = content.load(file, Kit), load_rules(content).full_mana
    if kit.key != name:
        raise content.fault(file, f"key must be the file's name, {name!r}, not {kit.key!r}", "key")
    for move in kit.moves.values():
        if move.mana > full_mana:
            cause = f"moves.{move.key}: it costs more than a full mana bar, {full_mana}"
            raise content.fault(file, cause, "moves", move.key, "mana")
    return kit
