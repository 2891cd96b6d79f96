from game.saves import open_saves
from game.saves.rank_lock import locked_rank, turn_lock


def locks(saves):
    found = []
    for profile in saves.profiles.all:
        saves.profile = profile
        found.append((locked_rank(saves, "fight"), locked_rank(saves, "assault")))
    return found


def test_the_menu_locks_one_profile_and_the_file_locks_all(saves_folder):
    with open_saves() as saves:
        saves.profile = saves.profiles.create("Ana")
        turn_lock(saves, "fight", -1)
    with open_saves() as saves:
        assert locks(saves) == [(0, 0), (13, 0)]
    (saves_folder / "settings.toml").write_text("fight_rank = 1\nassault_rank = 5")
    with open_saves() as saves:
        assert locks(saves) == [(1, 5), (1, 5)]
        turn_lock(saves, "fight", -1)
        assert locks(saves) == [(1, 5), (0, 5)]
