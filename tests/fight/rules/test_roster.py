"""Reading fighter files."""

import re
import shutil

import pytest

import assets
from game.content import Content, Folder
from game.errors import BadInput
from game.fight.roster import kit_named, roster
from tests.fight.shipped import CONTENT, ROSTER

SOLA = (assets.ROOT / "fighters/sola.toml").read_text(encoding="utf-8")


@pytest.fixture
def read(tmp_path, monkeypatch):
    """Reads a roster made of these files alone."""

    def read(**files):
        (tmp_path / "fighters").mkdir()
        for name, data in files.items():
            (tmp_path / f"fighters/{name}.toml").write_bytes(data)
        shutil.copytree(assets.ROOT / "fight", tmp_path / "fight")
        monkeypatch.setattr("game.content.SHIPPED", Folder(tmp_path))
        return roster(Content())

    return read


def edited(section, field, value):
    """Sola's file with one line set, or with it removed if `value` is None."""
    head, mark, rest = SOLA.partition(f"[moves.{section}]\n") if section else ("", "", SOLA)
    body, gap, tail = rest.partition("\n\n")
    lines = [line for line in body.splitlines() if not line.startswith(f"{field} =")]
    lines += [f"{field} = {value}"] * (value is not None)
    return head + mark + "\n".join(lines) + gap + tail


def test_a_fighter_is_found_in_any_letter_case_or_the_choices_are_listed():
    assert kit_named(CONTENT, "SOLA") is ROSTER["sola"]
    with pytest.raises(BadInput, match=r"'nobody'.*sola, chispa"):
        kit_named(CONTENT, "nobody")


def test_a_new_file_joins_the_roster_in_its_order(read):
    vega = edited("", "order", 0).replace('"sola"', '"vega"')
    assert list(read(sola=SOLA.encode(), Vega=vega.encode(), **{"._sola": b"\0\5"})) == ["vega", "sola"]


def test_a_file_saved_on_windows_reads_the_same(read):
    shipped = kit_named(CONTENT, "sola")
    assert read(sola=SOLA.replace("\n", "\r\n").encode("utf-8-sig")) == {"sola": shipped}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "it needs the field 'key'"),
        ("key = sola\n" + SOLA, "line 1"),
        (edited("", "key", '"toro"'), "the file's name, 'sola'"),
        (edited("", "width", 5000), "line 11: width"),
        (edited("", "name", '""'), "line 11: name"),
        (edited("", "walk_speed", None), "walk_speed"),
        (edited("throw", "startup", 0), "moves.throw.startup"),
        (edited("throw", "damage", 7.5), "moves.throw.damage"),
        (edited("throw", "start_up", 5), "moves.throw: there is no field 'start_up'"),
        (edited("throw", "guard", '"overhead"'), "moves.throw.guard"),
        (edited("throw", "box", "[1, 2, 3]"), "moves.throw.box"),
        (edited("throw", "box", "[90, 30, 0, 50]"), "moves.throw: a box is"),
        (edited("throw", "leap", 900), "moves.throw: a move can be only one of"),
        (edited("air_fast_kick", "guard", '"grab"'), "moves.air_fast_kick: a move can be only one of"),
        (edited("throw", "mana", 100), "moves.throw: only the fireball"),
        (edited("fireball", "hits", 99), "moves.fireball: it has more hits"),
        (edited("special", "mana", 9000), "moves.special: it costs more"),
        (SOLA.replace("[moves.special]", "[moves.uppercut]"), "uppercut"),
        (SOLA.partition("[moves.super]")[0], "moves: super"),
    ],
    ids=lambda value: value if len(value) < 60 else "file",
)
def test_a_faulty_file_is_refused_in_one_line_that_names_the_cause(read, text, cause):
    with pytest.raises(BadInput, match=rf"\A.*sola\.toml: .*{re.escape(cause)}.*\Z"):
        read(sola=text.encode())


def test_a_file_in_another_encoding_is_refused(read):
    with pytest.raises(BadInput, match="not UTF-8"):
        read(sola=SOLA.encode("utf-16"))
