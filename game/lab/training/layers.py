"""The kinds of move that a player may favour, or do without."""

from ai.fighter import choices as c
from game.fight.cpu.move_data import move_data
from game.fight.rules.frame_data import Kit
from game.fight.rules.ruleset import Rules

LAYERS = ("throws", "jumps", "specials", "lows and overheads", "parry")


def choices_in(layer: str, kit: Kit, rules: Rules) -> frozenset[c.Choice]:
    """A jumping attack counts as a jump, and not as an overhead."""
    moves = [move for move in move_data(kit, kit, rules).values() if not move.airborne]
    return frozenset(
        {
            "throws": [c.choice_for(move) for move in moves if move.throw],
            "jumps": [*c.JUMPS],
            "specials": [c.SPECIAL, c.FORWARD_SPECIAL, c.DOWN_SPECIAL, c.AIR_SPECIAL, *c.EX_SPECIALS],
            "lows and overheads": [c.choice_for(move) for move in moves if move.low or move.overhead],
            "parry": [c.PARRY],
        }[layer]
    )
