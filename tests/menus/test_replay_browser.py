from game.menus.replay_browser import DELETE_BUTTON, ReplayBrowser
from game.saves import ReplayHeader, read_header, write_replay


def browse(desk, *titles):
    replays = desk.context.saves.replays
    paths = [
        replays.add(ReplayHeader("fight", title, date=1e9 + n), b"junk") for n, title in enumerate(titles)
    ]
    desk.context.saves.flush()
    desk.choose("Replays")
    return paths


def test_the_newest_comes_first_and_can_be_kept(desk):
    older, newer = browse(desk, "Older", "Newer")
    desk.tap("r")
    desk.context.saves.flush()
    assert (read_header(older).marked, read_header(newer).marked) == (False, True)


def test_deleting_the_last_one_by_mouse_asks_and_leaves_a_way_back(desk):
    (path,) = browse(desk, "Only")
    desk.click(DELETE_BUTTON.center)
    assert desk.scene.asking
    desk.tap("down enter")
    desk.runner.draw()
    desk.context.saves.flush()
    assert not path.exists()
    desk.tap("delete r enter")
    assert not isinstance(desk.scene, ReplayBrowser)


def test_it_says_which_replays_the_game_may_delete(desk):
    gift = desk.context.saves.replays.folder / "fight-20010101-120000-abcd.replay"
    write_replay(gift, ReplayHeader("fight", "Gift", date=1e8), b"junk")
    browse(desk, "Mine")
    mine, theirs = desk.scene.menu.items
    assert "deletes its oldest recordings" in mine.hint
    assert "stays until you delete it" in theirs.hint


def test_a_damaged_replay_says_why_it_cannot_be_played(desk):
    browse(desk, "Damaged")
    desk.tap("enter")
    assert isinstance(desk.scene, ReplayBrowser)
    assert "cannot play" in desk.context.toasts.showing[0]
