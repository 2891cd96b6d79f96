"""Chooses the drawings for a move, which a fighter's pose file may not have."""

from game.engine.graphics.art import Art, baked
from game.engine.graphics.easing import clamp
from game.fight.rules.frame_data import HOLDS, Box, Move

from .costume import load_look
from .pose_library import PoseLibrary, listed, load_poses, resting_pose
from .skeleton import solve, tip

SAME_KEY_PX = 50  # how much further from the box a borrowed drawing may be, if it was made for the same key
STRIKES = ("stand", "crouch", "overhead", "lunge")  # how the keys of plain blows on the ground begin


def drawn_as(art: Art, fighter: str, move: Move) -> str:
    """The key of the move's own drawings, or else of those that suit what it does and where it strikes."""
    plain, own = move.key.removesuffix("_ex"), _own_keys(art, fighter)
    if move.key in own or plain in own:
        return move.key if move.key in own else plain
    if move.guard in HOLDS:
        return "throw"
    if move.shot_speed and move.box.bottom:
        return plain if plain in ("super", "charged_fireball") else "fireball"
    if move.parry or move.leap:
        return "parry" if move.parry else "special"
    if move.shot_speed or move.disjointed:
        return "crouch_fast_punch" if "down_special" in own else "down_special"
    return _nearest(art, fighter, plain, move.box)


@baked
def _own_keys(art: Art, fighter: str) -> frozenset[str]:
    file = f"poses/{fighter}.toml"
    return frozenset(art.content.load(file, PoseLibrary).moves if art.content.find(file) else ())


@baked
def _nearest(art: Art, fighter: str, key: str, box: Box) -> str:
    library, build = load_poses(art, fighter), load_look(art, fighter).build

    def miss(other: str) -> float:
        strike = listed(library.moves[other].hit)[0]
        point = tip(solve(library.pose(strike, resting_pose(other)), build), strike.limb)
        goal = complex(box.far, clamp(point.imag, box.bottom, box.top))
        return abs(goal - point) - SAME_KEY_PX * (other == key)

    kinds = ("air",) if key.startswith("air") else STRIKES
    return min((other for other in library.moves if other.startswith(kinds) or other == key), key=miss)
