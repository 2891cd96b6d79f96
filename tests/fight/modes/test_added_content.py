"""A fighter, its art, a stage and a bot are added from another folder, with no code."""

import pygame
import pytest

from game.content import Content
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.fight.modes import opponents
from game.fight.modes.ladders import Arcade
from game.fight.modes.session import MatchSession
from game.fight.replay import MatchPlayback
from game.fight.roster import roster
from game.fight.rules.match import Setup
from game.fight.view.arena import MenuFighter, accent, stage_names
from game.fight.view.flow import single_match
from game.fight.view.screens.training import TrainingScreen
from game.lab.offscreen import OffscreenGame
from game.saves import throwaway_saves, write_replay
from tests.fight.modes.sessions import SOLA, finish
from tests.fight.shipped import CONTENT, ROSTER, RULES


def add_copy(folder, shipped, name, *changes):
    text = CONTENT.find(shipped).read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder / name).parent.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")


@pytest.fixture
def content(tmp_path):
    jab = f"damage = {roster(Content())['sola'].moves['stand_fast_punch'].damage}\n", "damage = 999\n"
    changes = ('"sola"', '"vega"'), ('"Sola"', '"Vega"'), ("order = 1", "order = 9"), jab
    add_copy(tmp_path, "fighters/sola.toml", "fighters/vega.toml", *changes)
    (tmp_path / "bots.toml").write_text(
        "[jabber]\nreaction_frames = 15\npause_frames = 0\nnear = {fast_punch = 1}\nfar = {approach = 1}"
    )
    return Content((tmp_path,))


def test_the_fighter_joins_the_roster_and_the_ladder(content):
    assert list(roster(content)) == [*ROSTER, "vega"]
    assert any(foe.key == "vega" for seed in range(9) for foe in Arcade(content, SOLA, seed).foes)
    assert Arcade(content, roster(content)["vega"], 1).setup.title.startswith("Vega")


def test_it_is_played_by_a_bot_and_by_the_learner_and_its_replay_needs_no_folder(content, tmp_path):
    vega = roster(content)["vega"]
    setup = Setup((vega, vega), "bullring", RULES, 1)
    with throwaway_saves() as saves:
        sides = (
            opponents.named(content, "jabber", setup, 0, 1),
            opponents.rival(content, saves.profile, setup, "even", 1),
        )
        session = finish(MatchSession(setup, sides, ("", ""), 1))
    assert session.stats[0].moves["stand_fast_punch"].damage >= 999 and session.stats[1].damage
    write_replay(tmp_path / "vega.replay", session.replay.header(), session.replay)
    assert MatchPlayback.of_file(tmp_path / "vega.replay").ending.rounds == session.match.rounds


def test_it_is_picked_and_drawn_in_its_own_look_on_an_added_stage(content, tmp_path):
    old = "#{:02x}{:02x}{:02x}".format(*accent(offscreen_context().art("fight"), "sola"))
    add_copy(tmp_path, "looks/sola.toml", "looks/vega.toml", (old, "#00ff00"))
    add_copy(tmp_path, "stages/harbour.toml", "stages/pier.toml", ("order = 2", "order = 9"))
    assert stage_names(content)[-1] == "pier"
    game = OffscreenGame(
        lambda context: single_match.choose_match(context, Quit), offscreen_context(content=content)
    )
    screen = game.play("left confirm confirm wait down left up confirm wait*60").scene
    assert (screen.session.match.setup.title, screen.session.match.setup.stage) == ("Vega v Toro", "pier")
    body = game.still().subsurface(screen.view.arena.fighter_rects[0])
    assert pygame.mask.from_threshold(body, (0, 220, 0), (40, 70, 40)).count() > 200


def test_it_is_posed_by_its_own_file_and_borrows_what_it_lacks(content, tmp_path):
    def picture(fighter):
        canvas = pygame.Surface((400, 400))
        MenuFighter(offscreen_context(content=Content([tmp_path])).art("fight"), fighter).draw(
            canvas, (200, 380)
        )
        return pygame.image.tobytes(canvas, "RGB")

    assert picture("vega") == picture("sola")
    add_copy(tmp_path, "poses/toro.toml", "poses/vega.toml")
    assert picture("vega") != picture("sola")


def test_a_grab_that_has_no_poses_of_its_own_is_drawn_as_a_throw(tmp_path):
    add_copy(tmp_path, "fighters/toro.toml", "fighters/ox.toml", ('"toro"', '"ox"'))
    content = Content((tmp_path,))
    setup = Setup((roster(content)["ox"], SOLA), "bullring", RULES)
    game = OffscreenGame(
        lambda context: TrainingScreen(context, setup, []), offscreen_context(content=content)
    )
    assert game.play("right*120 special wait*60").scene.room.meters.damage
