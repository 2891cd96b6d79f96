from game.menus.replay_browser import DELETE_BUTTON, ReplayBrowser
from game.saves import ReplayHeader, read_header, write_replay


def browse(harness, *titles):
    replays = harness.context.saves.replays
    paths = [
        replays.add(ReplayHeader("fight", title, date=1e9 + n), b"junk") for n, title in enumerate(titles)
    ]
    harness.context.saves.flush()
    harness.choose("Replays")
    return paths


def test_the_newest_comes_first_and_can_be_kept(harness):
    older, newer = browse(harness, "Older", "Newer")
    harness.tap("r")
    harness.context.saves.flush()
    assert (read_header(older).marked, read_header(newer).marked) == (False, True)


def test_deleting_the_last_one_by_mouse_asks_and_leaves_a_way_back(harness):
    (path,) = browse(harness, "Only")
    harness.click(DELETE_BUTTON.center)
    assert harness.scene.asking
    harness.tap("down enter")
    harness.runner.draw()
    harness.context.saves.flush()
    assert not path.exists()
    harness.tap("delete r enter")
    assert not isinstance(harness.scene, ReplayBrowser)


def test_it_says_which_replays_the_game_may_delete(harness):
    gift = harness.context.saves.replays.folder / "fight-20010101-120000-abcd.replay"
    write_replay(gift, ReplayHeader("fight", "Gift", date=1e8), b"junk")
    browse(harness, "Mine")
    mine, theirs = harness.scene.menu.items
    assert "deletes its oldest recordings" in mine.hint
    assert "stays until you delete it" in theirs.hint


def test_a_damaged_replay_says_why_it_cannot_be_played(harness):
    browse(harness, "Damaged")
    harness.tap("enter")
    assert isinstance(harness.scene, ReplayBrowser)
    assert "cannot play" in harness.context.toasts.showing[0]
