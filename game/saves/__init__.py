"""Everything that is kept between runs: settings, profiles, replays and the player's own levels."""

from game.saves.files import read_at_most, saves_folder, write_atomically
from game.saves.history import Result
from game.saves.profile import Profile
from game.saves.replay_file import ReplayHeader, read_header, read_replay, write_replay
from game.saves.saves import Saves, open_saves, throwaway_saves
from game.saves.settings import Settings

__all__ = [
    "Profile",
    "ReplayHeader",
    "Result",
    "Saves",
    "Settings",
    "open_saves",
    "read_at_most",
    "read_header",
    "read_replay",
    "saves_folder",
    "throwaway_saves",
    "write_atomically",
    "write_replay",
]
