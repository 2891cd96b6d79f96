from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.fight.cpu.ghost_file import encode_ghost, read_ghost
from game.fight.ghosts.folder import keep_ghost, own_path
from game.fight.modes.ladders import Arcade
from game.fight.view.flow import ghosts, single_match
from game.fight.view.flow.ladders import ArcadeRun
from game.lab.offscreen import OffscreenGame
from game.menus.profiles import ProfileScreen
from game.saves import open_saves, write_atomically
from tests.fight.ghosts.made import a_ghost
from tests.fight.modes.sessions import SHORT, TORO, finish
from tests.fight.shipped import CONTENT, RULES


def test_a_finished_match_names_its_profile_and_goes_to_the_worker(ghost_jobs):
    with open_saves() as saves:
        game = OffscreenGame(
            lambda context: single_match.match(context, SHORT, Quit), offscreen_context(saves)
        )
        finish(game.play(f"wait*{RULES.call_ticks} fast_kick").scene.session)
        game.play("wait")
    ((_, path, name, replay, side),) = ghost_jobs
    assert (path.name, side, replay.profiles) == ("sola.ghost", 0, (name, ""))


def test_a_ghost_that_arrives_is_listed_and_can_be_sent_on_and_fought(saves_folder):
    with open_saves() as saves:
        game = OffscreenGame(lambda context: ghosts.choose_ghost(context, Quit), offscreen_context(saves))
        game.still()
        keep_ghost(saves, encode_ghost(a_ghost()), "it")
        game.play("wait*30 confirm up up confirm").still()
        assert read_ghost(saves_folder / "ghosts" / "to-send" / "Ana-sola.ghost") == a_ghost()
        replay = game.play("down down confirm right confirm wait*30").scene.session.replay
    assert (replay.setup.title, replay.tags[1]) == ("Chispa v Sola", "Ana’s ghost")


def test_a_ghost_is_arcades_last_rival():
    arcade = Arcade(CONTENT, TORO, 1, ghost=a_ghost())
    assert not arcade.ghost_on(0)
    arcade.rung = len(arcade.foes) - 1
    game = OffscreenGame(lambda context: ArcadeRun(context, arcade, Quit).next_opponent())
    assert game.play("confirm").scene.session.replay.tags[1] == "Ana’s ghost"


def test_a_profiles_ghosts_are_deleted_with_it():
    with open_saves() as saves:
        saves.profile = saves.profiles.create("Ana")
        write_atomically(path := own_path(saves, "sola"), encode_ghost(a_ghost()))
        game = OffscreenGame(lambda context: ProfileScreen(context, Quit), offscreen_context(saves))
        game.play("up confirm wait down confirm")
        assert saves.profile.name != "Ana" and not path.exists()
