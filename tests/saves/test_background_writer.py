import threading

from game.saves.background_writer import BackgroundWriter
from game.saves.notices import Notices


def test_consecutive_changes_to_one_file_are_written_together(tmp_path):
    writer, go_on, calls = BackgroundWriter(tmp_path, Notices()), threading.Event(), []

    def write(*changes):
        calls.append(changes)

    writer.submit(go_on.wait, 30)
    for change in range(3):
        writer.submit(write, change)
    go_on.set()
    writer.wait()
    assert calls == [(0, 1, 2)]


def test_a_refused_change_is_not_overtaken_and_does_not_hold_up_other_files(tmp_path):
    writer, refusing, written = BackgroundWriter(tmp_path, Notices()), {"old"}, []

    def write(*changes):
        if refusing.intersection(changes):
            raise OSError(28, "No space left on device")
        written.extend(changes)

    writer.submit(write, "old")
    writer.submit(written.append, "another file")
    writer.submit(write, "new")
    writer.wait()
    assert written == ["another file"]
    refusing.clear()
    writer.retry()
    writer.wait()
    assert (written, writer.unfinished) == (["another file", "old", "new"], [])
