"""Whether a mode's opponent is held at one rank.

The settings file says so for everyone. A profile's own choice comes first, until that line is changed.
"""

from msgspec import Struct

from ai.adaptive import RANKS
from game.saves.history import Mode
from game.saves.saves import Saves
from game.saves.settings import RankLock


class Choice(Struct, frozen=True):
    rank: RankLock = 0
    instead_of: RankLock = 0  # what the file said then


def locked_rank(saves: Saves, mode: Mode) -> int:
    """0 if it adapts."""
    choice, for_all = saves.profile.get(f"{mode}.lock", Choice), _for_all(saves, mode)
    return choice.rank if choice.instead_of == for_all else for_all


def turn_lock(saves: Saves, mode: Mode, by: int) -> None:
    """Go on through the ranks, and round to adapting."""
    rank = (locked_rank(saves, mode) + by) % (RANKS + 1)
    saves.profile.put(f"{mode}.lock", Choice(rank, _for_all(saves, mode)))


def _for_all(saves: Saves, mode: Mode) -> int:
    return saves.settings.fight_rank if mode == "fight" else saves.settings.assault_rank
