from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.assault.rules.level import (
    Level,
    Objective,
    level_names,
    problems,
    to_text,
    update_text,
    with_default_name,
)
from game.errors import BadInput
from tests.assault.shipped import (
    CONTENT,
    RULESET,
    load_level,
    parse,
)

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


@pytest.mark.parametrize("name", level_names(CONTENT))
def test_level_names_are_playable_and_survive_the_editor(name):
    level = load_level(name)
    assert parse(to_text(level)) == level


rows = st.integers(1, 6).flatmap(
    lambda width: st.lists(st.text(".X~P+O*>E1GSBC", min_size=width, max_size=width), min_size=1, max_size=5)
)


@given(rows, st.sampled_from(["", "Yard", "a: b", "# 1", "....", "é=ß"]), st.sampled_from(Objective))
def test_any_draft_is_written_and_read_back_unchanged(rows, name, objective):
    level = Level(tuple(rows), RULESET, name=name, objective=objective)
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


BOARD = "........\n.P..O..R\n+.......\n"


@pytest.mark.parametrize(
    ("top", "message"),
    [
        ("GGGGGGG", "line 1, column 8: this looks like a row, but it has 7 tiles and the others have 8"),
        ("ggggggggg", "has 9 tiles"),
        ("GGGG", "has 4 tiles"),
        ("ERERER", "has 6 tiles"),
        ("1234567", "has 7 tiles"),
        ("EGEOEGE", "has 7 tiles"),
        ("GGGGGGG\nGGGGGGGG", "line 1, column 8"),
        ("Yard\nGGGGGGG", "line 2, column 8"),
        ("name: Yard\nGGGGGGG", "line 2, column 8"),
        ("GGGQGGGG", "line 1, column 4: this looks like a row, but it has the unknown sign 'Q'"),
        ("GGG GGGG", "unknown sign ' '"),
        ("GG?GGGG", "unknown sign '?'"),
        ("goal: hold", "line 1, column 1: unknown setting 'goal': did you mean 'objective: hold'?"),
        ("GOAL = HOLD", "'objective: HOLD'"),
        ("Goal: survive", "unknown setting 'Goal'"),
        ("mission: hold", "'objective: hold'"),
        ("theme: temple", "'setting: temple'"),
        ("time: 45", "'par seconds: 45'"),
        ("Title: Yard", "'name: Yard'"),
        ("objective - hold", "line 1, column 10: put a colon after 'objective'"),
        ("objective – win", "put a colon after 'objective'"),
        ("objective; hold", "put a colon after 'objective'"),
        ("- objective: hold", "line 1"),
        ("objectve hold", "'objective: hold'"),
        ("hold_seconds 30", "put a colon after 'hold seconds'"),
        ("name - Yard", "put a colon after 'name'"),
        ("name The yard", "put a colon after 'name'"),
        (
            "Yard\nwaves 3 rushers",
            "line 2, column 1: unknown setting 'waves': did you mean 'wave: 3 rushers'",
        ),
        ("Yard\nwaves 3 rushrs", "line 2"),
        ("Yard\nWave 1 - 3 rushers", "put a colon after 'wave'"),
        ("Yard\n1st wave: 3 rushers", "'wave: 3 rushers'"),
        ("Yard\n3 rushers", "line 2, column 1: did you mean 'wave: 3 rushers'"),
        ("wave: gunner,\n2 rushers", "line 2"),
        ("Yard\nhint use the walls", "put a colon after 'hint'"),
    ],
)
def test_a_mistyped_row_or_setting_is_not_taken_for_a_title(top, message):
    with pytest.raises(BadInput) as error:
        parse(f"{top}\n{BOARD}")
    assert message in str(error.value)


@pytest.mark.parametrize(
    "title",
    [
        *("BOSS", "Process", "BOSS 2", "ESCORT", "CROSSBOW", "2024", "Cave B", "Wave 2", "Captain"),
        *("Hold the relay", "Wave after wave", "wave after wave", "Brief encounter", "Setting sun"),
        *("Operation: Glacier", "Mission: Impossible", "level 3: temple", "Stage 2 - Temple", "3 rushers"),
        *("Time to go", "Name of the game", "Goal line", "Boss Rush 3000", "EXPRESS CROSSING"),
    ],
)
@pytest.mark.parametrize("notes", ["", "by Ann, 2024\nWaves come from the north.\n"])
def test_a_real_title_names_the_level(title, notes):
    assert parse(f"{title}\n{notes}{BOARD}") == replace(parse(BOARD), name=title)


@pytest.mark.parametrize("stem", ["caf\udce9", "a\x1bb", "long" * 60])
def test_a_name_taken_from_any_file_name_can_be_stored(stem):
    level = with_default_name(parse(BOARD), Path(f"{stem}.txt"))
    assert level.name and parse(to_text(level).encode().decode()) == level


COMMENTED = "# by Ann\nBOSS\nfor Bo\n\nWave 1 = R R\n// hard\nwave: G\n\n  +..X.E\n# mid\n  .P.XO.\n# end\n"


def test_an_update_changes_only_the_lines_that_differ():
    level = parse(COMMENTED)
    assert update_text(COMMENTED, level) == COMMENTED
    windows = COMMENTED.replace("\n", "\r\n")
    changed = replace(level, rows=("+..X.E", "XP.XO."), par_damage=3)
    expected = windows.replace(".P.", "XP.").replace("wave: G", "wave: G\r\npar damage: 3")
    assert update_text(windows, changed) == expected


levels = st.builds(
    Level,
    rows.map(tuple),
    ruleset=st.just(RULESET),
    name=st.sampled_from(["", "BOSS", "a: b"]),
    objective=st.sampled_from(Objective),
    waves=st.lists(st.just(("rusher", "gunner")), max_size=3).map(tuple),
    hints=st.lists(st.just("Run"), max_size=2).map(tuple),
)


@given(st.lists(levels, max_size=4))
def test_comments_and_the_title_survive_any_updates(versions):
    text = COMMENTED
    for level in versions:
        text = update_text(text, level)
        assert parse(text) == level
        assert all(kept in text for kept in ("# by Ann", "BOSS\n", "for Bo", "// hard", "# mid", "# end"))
