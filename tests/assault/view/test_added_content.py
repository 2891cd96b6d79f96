"""An enemy class and a campaign from another folder, with no code."""

import pytest

from game.assault.cpu.teamwork_rank import START_RANK
from game.assault.cpu.weights import SquadWeights
from game.assault.modes.campaign import campaign_progress, campaigns, lasting_rank
from game.assault.rules.ruleset import load_ruleset
from game.assault.view import entry
from game.assault.view.menus.results import MissionResults
from game.content import Content
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.errors import BadInput
from game.lab.offscreen import OffscreenGame
from tests.assault.shipped import CAMPAIGN

SNIPER = '[sniper]\nsign = "N"\nweapon = "shot"\nhealth = 1\npoints = 250\n'
FILES = {
    "assault/classes.toml": SNIPER,
    "assault/weights.toml": "[classes.sniper]\nreach = [6, 7]\nweights = { sight_line = 0.4 }\n",
    "campaigns/ambush.toml": 'title = "Ambush"\nmissions = ["ridge", "pass"]\n',
    "levels/ridge.txt": "name: The ridge\nP.....N.\n........\n",
    "levels/pass.txt": "wave: 2 snipers\nP......+\n........\n",
}


def content_with(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("\ufeff" + text, encoding="utf-8", newline="\r\n")
    return Content((folder,))


def test_they_are_played_through_the_menus(tmp_path):
    context = offscreen_context(content=content_with(tmp_path, FILES))
    game = OffscreenGame(lambda context: entry.menu(context, Quit), context)
    assert [item.label for item in game.scene.menu.items[:3]] == ["Campaign", "Ambush", "The run"]
    game.play("down").still()
    game.play("confirm").still()
    for snipers in (1, 2):
        game.play("confirm").still()
        session = game.play("confirm overlay").scene.session
        while not isinstance(game.play("fire*10").scene, MissionResults):
            game.still()
        assert session.mission.stats.points == 250 * snipers
        game.play("wait*30").still()
    progress = campaign_progress(context.profile)
    assert (set(progress.records), progress.won(CAMPAIGN)) == ({"ridge", "pass"}, [])
    assert not progress.is_open(CAMPAIGN, CAMPAIGN.missions[1])
    assert lasting_rank(context.profile) == START_RANK
    assert SquadWeights(context.content).of_class("sniper").reach == (6, 7)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("assault/classes.toml", SNIPER.replace('"N"', '"G"'), "the sign of sniper must be one of A D"),
        ("assault/classes.toml", SNIPER.replace("sniper", "Sniper"), "lower-case"),
        ("assault/classes.toml", SNIPER.replace("shot", "laser"), "laser"),
        ("assault/weights.toml", "[classes.sniper]\nweights = { luck = 1 }", "unknown term 'luck'"),
        ("campaigns/ambush.toml", 'title = "A"\nmissions = ["nowhere"]', "no level 'nowhere'"),
        ("campaigns/ambush.toml", 'title = "A"\nmissions = []', "ambush.toml"),
    ],
)
def test_a_mistake_in_them_is_named(tmp_path, name, text, message):
    content = content_with(tmp_path, FILES | {name: text})
    with pytest.raises(BadInput, match=message):
        load_ruleset(content), SquadWeights(content), campaigns(content)
