from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.assault.rules.level import (
    Level,
    Objective,
    load_level,
    parse,
    problems,
    shipped_levels,
    to_text,
)
from game.errors import BadInput

CLEAN = "objective: hold\nwave: 2 rushers, gunner\n+..X.E\n.P.XO.\n2....1\n"


@pytest.fixture
def load(tmp_path):
    def load(text):
        (tmp_path / "yard.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        return load_level(tmp_path / "yard.txt")

    return load


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.lower(),
        CLEAN.upper(),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("\n", " \t\n"),
        CLEAN.replace("\n", "\n    "),
        CLEAN.replace("2 rushers, gunner", "R r G"),
        CLEAN.replace("wave:", "Wave 1 ="),
        "# a comment\n" + CLEAN,
        *(title + "\n" + CLEAN for title in ("My yard", "Level 1: the yard", "BOSS", "Yard\n====", "Exit")),
    ],
)
def test_a_level_reads_the_same_however_it_was_saved(load, text):
    assert replace(load(text), name="yard") == load(CLEAN)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n...E\n....", "line 2, column 1: the drawing has no player"),
        ("Title\nP..E\n..P.", "line 3, column 3: a second player"),
        ("P..E\n...\n....", "line 2, column 4: rows of unequal length"),
        ("...\nP..E\n....", "line 1, column 4: rows of unequal length"),
        ("P..E\n .?..", "line 2, column 3: unknown sign '?'"),
        ("P?.E\n....", "line 1, column 2: unknown sign '?'"),
        ("####\n#PE#\n####", "line 1, column 1: unknown sign '#'"),
        ("\x1b[31m..E.\x1b[0m\nP..E", "line 1, column 1: terminal colour codes"),
        ("P.XE", "line 1, column 4: this enemy is walled off"),
        ("objectve: hold\nP..E", "line 1, column 1: unknown setting 'objectve'"),
        ("Yard\nobjective hold\nP.OE", "line 2, column 10: put a colon after 'objective'"),
        ("objective: win\nP..E", "line 1, column 12: objective: 'win' is not one of"),
        ("wave: 2 dragons\nP..+", "unknown class '2 dragons'"),
        ("wave: 999 rushers\nP..+", "at most 128"),
        ("wave: rusher\nP...", "waves need a gate"),
        ("objective: collect\nP..*", "no exit"),
        ("", "no drawing"),
        ("P" + "." * 127 + "E", "line 1, column 129: a board is at most 128×128"),
        ("P.E\n" + "...\n" * 128, "line 129, column 1: a board is at most 128×128"),
        ("P" + "E" * 64 + "\n" + "E" * 65 + "\n" + "." * 65, "at most 128 enemies"),
        ("." * 200_000, "at most 128 KB"),
        ("P..E".encode("utf-16"), "not UTF-8"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_mistake_is_named_in_one_line(load, text, message):
    with pytest.raises(BadInput) as error:
        load(text)
    assert message in str(error.value)
    assert "\n" not in str(error.value)


def test_the_largest_board_loads(load):
    level = load("\n".join(["E" * 128, *["." * 128] * 126, "P" + "." * 127]))
    assert (level.width, level.height, len(level.enemies)) == (128, 128, 128)


def test_numbered_enemies_come_first():
    assert [spawn.tile for spawn in parse(CLEAN).enemies] == [(5, 2), (0, 2), (5, 0)]


def test_a_missing_level_or_a_folder_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="first-contact"):
        load_level("no-such-level")
    with pytest.raises(BadInput, match="cannot read"):
        load_level(tmp_path)


@pytest.mark.parametrize("name", shipped_levels())
def test_shipped_levels_are_playable_and_survive_the_editor(name):
    level = load_level(name)
    assert parse(to_text(level)) == level


rows = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.text(".X~P+O*>E1GSBC", min_size=width, max_size=width), min_size=1, max_size=5)
)


@given(rows, st.sampled_from(["", "Yard", "a: b", "# 1", "....", "é=ß"]), st.sampled_from(Objective))
def test_any_draft_is_written_and_read_back_unchanged(rows, name, objective):
    level = Level(tuple(rows), name=name, objective=objective)
    assert parse(to_text(level)) == level


@given(
    st.lists(st.sampled_from([*".XPE+*:# \n\n\r\t1ß²\0", "wave:", "name:", "par damage:"])).map("".join)
    | st.text()
)
def test_any_text_gives_a_level_or_a_message(text):
    try:
        found = problems(parse(text))
    except BadInput as error:
        assert str(error).startswith("line ")
    else:
        assert all(problem.text for problem in found)
