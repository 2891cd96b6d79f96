import os

import pytest

from game.errors import BadInput
from game.saves import files, read_at_most, write_atomically
from game.saves.crash_log import write_crash_log


def test_the_variable_names_the_folder(saves_folder):
    assert files.saves_folder() == saves_folder


def test_a_checkout_uses_its_own_folder_and_an_installed_copy_the_users(monkeypatch, tmp_path):
    monkeypatch.delenv("EVENODDS_SAVES")
    monkeypatch.setattr(files, "PROJECT_ROOT", tmp_path)
    assert files.saves_folder().name == "evenodds"
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "saves").mkdir()
    assert files.saves_folder() == tmp_path / "saves"


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    path = tmp_path / "level.txt"
    write_atomically(path, b"old")

    def no_room(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", no_room)
    with pytest.raises(OSError, match="No space"):
        write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_a_link_stays_a_link(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "real")
    write_atomically(tmp_path / "link", b"new")
    assert (tmp_path / "real").read_bytes() == b"new"


@pytest.mark.parametrize(
    ("name", "cause"), [("big", "limit"), ("absent", "cannot read"), (".", "not a file")]
)
def test_reading_names_what_is_wrong(tmp_path, name, cause):
    (tmp_path / "big").write_bytes(bytes(70_000))
    with pytest.raises(BadInput, match=cause):
        read_at_most(tmp_path / name, 65_536)


def test_a_crash_is_logged_even_if_the_saves_folder_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))
    (tmp_path / "file").touch()
    assert write_crash_log(KeyError("olé"), tmp_path).parent == tmp_path / "logs"
    assert "KeyError: 'olé'" in write_crash_log(KeyError("olé"), tmp_path / "file").read_text("utf-8")
