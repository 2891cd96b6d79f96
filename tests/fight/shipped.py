"""The shipped content and rules, for the tests."""

import msgspec

from game.content import Content
from game.engine.graphics.art import Art
from game.fight.roster import load_rules, roster
from game.fight.rules.frame_data import MOVE_KEYS

CONTENT = Content()
ART = Art(CONTENT)
RULES = load_rules(CONTENT)
ROSTER = roster(CONTENT)


def basic(kit, **changes):
    """The fighter with only the sixteen moves that every fighter must have."""
    moves = {key: msgspec.structs.replace(kit.moves[key], charge=0) for key in MOVE_KEYS}
    return msgspec.structs.replace(kit, moves=moves, **changes)
