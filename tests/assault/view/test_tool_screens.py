import pytest

from game.assault.rules.bosses import living_boss
from game.assault.rules.objectives import goal_text
from game.assault.rules.step import checksum, start
from game.assault.view.menus.results import MissionResults
from game.assault.view.play.hints import tool_hints
from tests.assault.shipped import parse
from tests.assault.view.test_play import playing, until

TOOLS = "gadget: {}\nfriendly fire: on\n..........\n.|P....@.R\n.....%...G"


def test_a_hint_about_a_boss_waits_for_it():
    game = playing("objective: captain\nwave: rusher\nwave: warden\nhint: Shove the warden.\nP.......+")
    mission = game.play("wait*60").scene.session.mission
    assert game.scene.hints.current is None and goal_text(mission) == "Draw the warden out"
    while not living_boss(mission):
        game.play("fire")
    assert game.play("wait").scene.hints.current and goal_text(mission) == "Kill the warden"


def test_a_defeat_by_flames_says_so(monkeypatch):
    monkeypatch.setattr("game.assault.session.start", lambda level, _: start(level, 1))
    game = playing("G......P.\n~~~~~~~..")
    mission = game.scene.session.mission
    while not mission.attacks:
        game.play("wait")
    game.play("down wait*70 up")
    while not game.scene.recap:
        game.play("wait").still()
    assert game.scene.recap.verdict.cause == "You stepped into flames"


@pytest.mark.parametrize("gadget", ["decoy", "jammer", "mines"])
def test_the_button_throws_the_gadget_that_the_hint_names(gadget):
    game = playing(TOOLS.format(gadget), overlay=True)
    assert gadget.rstrip("s") in game.scene.hints.current
    before = game.still()
    game.play("gadget wait*12")
    (placed,) = game.scene.session.mission.gadgets
    at = game.scene.view.board.camera.centre(placed.tile)
    assert game.still().get_at(at) != before.get_at(at)


def test_a_level_with_no_tools_has_no_hints_for_them():
    assert len(tool_hints(parse(TOOLS.format("mines")))) == 5
    assert not tool_hints(parse("P..R"))


@pytest.mark.parametrize(
    ("drawing", "cause"), [("P..R", "A rusher's blow got you"), ("P....G", "A gunner's shot got you")]
)
def test_a_defeat_plays_its_last_three_seconds_again_and_says_what_did_it(drawing, cause, monkeypatch):
    monkeypatch.setattr("game.assault.session.start", lambda level, _: start(level, 2))
    game = playing(drawing)
    screen = game.scene
    while not screen.recap:
        game.play("wait")
    recap, mission = screen.recap, screen.session.mission
    assert recap.verdict.cause == cause
    assert recap.timeline.state.frame == max(0, mission.frames_played - 180)
    game.play("wait*240").still()
    assert checksum(recap.timeline.state) == checksum(mission)
    until(game, MissionResults)


def test_the_recap_starts_again_only_once_it_has_ended(monkeypatch):
    monkeypatch.setattr("game.assault.session.start", lambda level, _: start(level, 2))
    game = playing("P..R")
    while not (recap := game.scene.recap):
        game.play("wait")
    game.play("wait*30 option")
    assert recap.timeline.frame >= 30
    game.play("wait*220 option")
    assert recap.timeline.frame < 30
