import pytest

from game.assault.editor.screen import Editor
from game.assault.view import entry
from game.assault.view.menus.briefing import Briefing
from game.assault.view.menus.campaign import CampaignPage
from game.assault.view.menus.home import AssaultMenu
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.lab.offscreen import OffscreenGame
from game.saves import open_saves
from tests.assault.shipped import (
    CAMPAIGN,
)


@pytest.fixture
def game():
    with open_saves() as saves:
        yield OffscreenGame(lambda context: entry.menu(context, Quit), offscreen_context(saves))


@pytest.mark.parametrize("row", range(4))
def test_each_page_draws_and_goes_back_to_its_row(game, row):
    game.play("down " * row + "confirm").still()
    assert not isinstance(game.scene, AssaultMenu)
    assert game.play("back").scene.menu.index == row


def test_a_locked_mission_does_not_open(game):
    game.play("confirm up confirm").still()
    assert isinstance(game.scene, CampaignPage) and game.scene.menu.index == len(CAMPAIGN.missions) - 1
    game.play("down confirm").still()
    assert isinstance(game.scene, Briefing)


def test_the_options_reach_the_mission(game):
    session = game.play("up right right right up right down down confirm confirm confirm").scene.session
    assert (session.rank, session.locked, session.tactical) == (3, True, True)


@pytest.mark.parametrize(("typed", "taken"), [("42", True), ("4x", False), ("²", False), ("9" * 20, False)])
def test_a_seed_is_a_small_whole_number(game, typed, taken):
    page = game.play(f"down confirm up confirm type:{typed} confirm").scene
    assert page.asking != taken
    if taken:
        assert game.play("down confirm").scene.session.seed == 42


def test_own_levels_are_listed_and_a_broken_one_says_why(game):
    folder = game.context.saves.levels_folder
    folder.mkdir(parents=True)
    (folder / "a draft.txt").write_text("....\n.R..")
    (folder / "b.TXT").write_bytes(b"\xef\xbb\xbf....\r\np..r\r\n")
    (folder / "b.TXT.bak").write_text("")
    page = game.play("down down down confirm").scene
    assert [item.label for item in page.menu.items] == ["a draft", "b", "New level"]
    game.play("confirm").still()
    assert game.scene is page
    assert isinstance(game.play("option").scene, Editor)
    assert isinstance(game.play("back up confirm down confirm").scene, Briefing)
