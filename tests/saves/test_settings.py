import tomllib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.saves import Saves, Settings, open_saves
from game.saves.controls import CONTROLS, rebind
from game.saves.settings_file import MAX_BYTES, read_settings, write_changes
from tests.saves.samples import EDITS, damaged

CLEAN = """music_volume = 30
shake = false
dead_zone = 70
[player1.keys]
block = "left_shift"
"""


@pytest.fixture
def file(saves_folder):
    saves_folder.mkdir()
    return saves_folder / "settings.toml"


def test_a_first_run_leaves_a_file_to_edit_that_is_strict_toml(file):
    open_saves().close()
    assert tomllib.loads(file.read_text())["player1"]["keys"]["fireball"] == "o"
    assert read_settings(file) == (Settings(), [])


def test_changes_are_kept_on_closing():
    with open_saves() as first:
        first.settings.game_speed = 60
        rebind(first.settings.players, 1, "keys", "block", "w")
        rebind(first.settings.players, 1, "pad", "block", "a")
    with open_saves() as second:
        assert second.settings == first.settings != Settings()
        assert second.notices.take() == []


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n"),
        "# Mine\r" + CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.upper(),
        CLEAN.title(),
        CLEAN.replace('"', ""),
        CLEAN.replace('"', "'"),
        CLEAN.replace("_", " "),
        CLEAN.replace("30", '"30"'),
        "# Mine\n\n" + CLEAN.replace("\n", " \t# why = not\n\n  "),
        CLEAN.replace("[player1.keys]\n", "player1.keys."),
        CLEAN.replace(
            '[player1.keys]\nblock = "left_shift"', 'player1 = { keys = { block = "left_shift" } }'
        ),
    ],
)
def test_a_file_reads_the_same_however_it_was_typed_and_can_still_be_changed(file, text):
    file.write_bytes(text.encode())
    expected = Settings(music_volume=30, shake=False, dead_zone=70)
    expected.players[0].keys["block"] = "left_shift"
    assert read_settings(file) == (expected, [])
    write_changes(file, {"shake": True, "vsync": False, "player1.keys.block": "z"})
    expected.shake, expected.vsync, expected.players[0].keys["block"] = True, False, "z"
    assert read_settings(file) == (expected, [])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("game_speed = 20", "game_speed must be a whole number from 50 to 100, not 20"),
        ("vsync = maybe", "vsync must be true or false, not 'maybe'"),
        ("vsync =", "vsync must be true or false"),
        ('profile = "Ana', ""),
        ("volume = 3", "volume is not a setting"),
        ("My settings", "this must be name = value"),
        ('player1.keys.up = "escape"', "player1.keys.up must be a key"),
        ('player2.pad.up = "start"', "player2.pad.up must be a button"),
        ('player2.keys.throw = "left_shift"', "player2.keys.throw cannot be 'left_shift'"),
    ],
)
def test_a_mistake_is_named_and_kept_and_the_rest_is_applied_and_saved(file, line, message):
    file.write_text(f"{line}\n{CLEAN}")
    with open_saves() as saves:
        (notice,) = saves.notices.take()
        assert (f"line 1: {message}" if message else "no profile") in notice
        assert (saves.settings.music_volume, saves.settings.players[0].keys["block"]) == (30, "left_shift")
        saves.settings.music_volume = 40
    assert file.read_text() == f"{line}\n{CLEAN}".replace("30", "40")
    assert saves.notices.take() == []


def test_a_profile_switch_is_remembered_in_spite_of_a_typo(file):
    file.write_text("shaek = false\n")
    with open_saves() as saves:
        saves.profile = saves.profiles.create("Ann")
    with open_saves() as saves:
        assert saves.profile.name == "Ann"


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("flashes = off  # for me", False),
        ('flashes = "Off"', False),
        ("flashes = no", False),
        ("overlay = On", True),
        ("overlay = yes", True),
        ("music_volume = 30%", 30),
        ('game_speed = "70 %"', 70),
        ("fight_rank = adapts", 0),
        ("assault_rank = Rank 5", 5),
        ("profile = 1984", "1984"),
    ],
)
def test_a_value_may_be_written_as_the_screens_show_it(file, line, value):
    file.write_text(line)
    read, mistakes = read_settings(file)
    assert (getattr(read, line.split()[0]), mistakes) == (value, [])


def test_changing_a_value_that_is_not_toml_keeps_its_comment(file):
    file.write_text("flashes = off  # for me\n")
    write_changes(file, {"flashes": True})
    assert file.read_text() == "flashes = true  # for me\n"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.tuples(st.integers(0, 1), st.integers(0, 17), st.sampled_from("wasdujikzm")), max_size=6))
def test_controls_that_have_no_line_get_one_and_comments_stay(file, rebinds):
    file.write_text(f"# Mine\n{CLEAN}")
    with open_saves() as saves:
        for player, number, name in rebinds:
            control = CONTROLS[player][number % len(CONTROLS[player])]
            rebind(saves.settings.players, player, "keys", control, name)
            saves.save_settings()
    assert read_settings(file) == (saves.settings, [])
    assert file.read_text().startswith("# Mine")
    assert tomllib.loads(file.read_text())["music_volume"] == 30


def test_a_setting_given_twice_is_a_mistake(file):
    file.write_text("shake = false\nSHAKE = true")
    assert read_settings(file) == (
        Settings(shake=False),
        ["settings.toml, line 2: shake is already set on line 1"],
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [(CLEAN.encode("utf-16"), "UTF-8"), (b"#" * (MAX_BYTES + 1), "limit"), (b"version = 2", "version")],
    ids=["utf16", "big", "newer"],
)
def test_an_unreadable_file_gives_the_defaults_and_is_left_alone(file, data, cause):
    file.write_bytes(data)
    with open_saves() as saves:
        assert saves.settings == Settings()
        assert cause in saves.notices.take()[0]
        saves.settings.shake = False
    assert file.read_bytes() == data
    assert "settings" in saves.unsaved()


def test_a_change_in_the_game_keeps_the_players_comments_and_later_edits(file):
    file.write_bytes(b"# Mine\r\nShake = true  # for now\r\n")
    with open_saves() as saves:
        file.write_bytes(file.read_bytes() + b"game_speed = 70\r\n")
        saves.settings.shake = False
    assert file.read_bytes() == b"# Mine\r\nShake = false  # for now\r\ngame_speed = 70\r\n"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(edits=EDITS)
def test_a_fuzzed_file_works_or_is_explained(file, edits):
    file.write_bytes(data := damaged(CLEAN.encode(), edits))
    _, mistakes = read_settings(file)
    assert all(mistake.isprintable() for mistake in mistakes)
    with Saves(file.parent) as saves:
        saves.settings.game_speed = 55
    assert file.read_bytes() == data if saves.unsaved() else read_settings(file)[0].game_speed == 55
