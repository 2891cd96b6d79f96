"""Sound mods load, whatever lies beside them, and a broken one is named with its file and line."""

import pickle
import shutil

import pytest

from game.assault.modes.campaign import campaigns
from game.assault.modes.level_generator import generate
from game.content import SHIPPED, Content, DataFile
from game.fight.modes.ladders import story
from game.fight.roster import roster
from game.mods.art_checks import check_art
from game.mods.loader import Mods
from tests.fight.shipped import ROSTER
from tests.mods.made import CAMPAIGN, fighter, shipped, write_mod

HERE = "  # here"
TRIAL = '[[ox.trials]]\ntitle = "Chain"\nmoves = ["stand_fast_punch", "stand_strong_punch"]\n'
ICON = 'thorn = { parts = [{ at = [[0, 0, 0]], radius = 2, color = "gold" }] }\n'
THORNS = 'thorns = { title = "Thorns", text = "", icon = "thorn", add.player.magazine = -1 }\n'
MOO = 'ox_special = { peak = 0.3, layers = [{ source = "saw", seconds = 0.2 }] }\n'
STORY = '[stories.ox]\nhome = "harbour"\nrival = "sola"\ntaunt = "Moo."\nending = "The end."\n'


def load(saves):
    mods = Mods(saves / "mods", check_art)
    return mods, mods.load()


def marked(text, old, new):
    """`text` with the first `old` changed, and its line marked."""
    head, found, tail = text.partition(old)
    assert found
    return head + new + (tail.replace("\n", f"{HERE}\n", 1))


OX = fighter("ox")["fighters/ox.toml"]
LOOK, POSES, STAGE = map(shipped, ("looks/sola.toml", "poses/sola.toml", "stages/harbour.toml"))
MISTAKES = [
    ("fighters/ox.toml", OX, "width = ", "width ", "not valid TOML"),
    ("fighters/ox.toml", OX, 'guard = "throw"', "gaurd = 1", "no field 'gaurd'; did you mean 'guard'?"),
    ("fighters/ox.toml", OX, "walk_speed", "walkspeed", "did you mean 'walk_speed'?"),
    ("fighters/ox.toml", OX, 'guard = "low"', 'guard = "Low"', "did you mean 'low'?"),
    ("fighters/ox.toml", OX, "moves.parry", "moves.pary", "no such move; did you mean 'parry'?"),
    ("fighters/ox.toml", OX, '"Ox"', "El Buey", 'quotes round it, as in "El Buey"'),
    ("fighters/ox.toml", OX, '"Ox"', "“Ox”", 'straight quotes round it, as in "Ox"'),
    ("fighters/ox.toml", OX, "= true", "= True", "write true in lower case"),
    ("looks/ox.toml", LOOK, "style = ", "stile = ", "did you mean 'style'?"),
    ("fighters/ox.toml", OX, 'guard = "low"', 'guard = "lo"', "moves.crouch_fast_kick.guard"),
    ("fighters/ox.toml", OX, '"ox"', '"sola"', "the file's name"),
    ("fighters/ox.toml", OX, '"Ox"', '"O\\nx"', "one line"),
    ("fighters/ox.toml", OX, '"Ox"', '"O\\u0000"', "control character"),
    ("fighters/sola.toml", shipped("fighters/sola.toml"), "width = 1", "width = 2", "only adds"),
    ("fight/rules.toml", shipped("fight/rules.toml"), "full_mana = ", "full_mana = 1", "only adds"),
    ("looks/ox.toml", LOOK, 'trim = "#', 'trim = "#z', "not a colour"),
    ("looks/ox.toml", LOOK, 'paint = "sash"', 'paint = "belt"', "nothing is called 'belt'"),
    ("looks/ox.toml", LOOK, "fore band", "fore bend", "not a shape"),
    ("poses/ox.toml", POSES, "chamber = { ", 'chamber = { like = "chamber", ', "itself"),
    ("poses/ox.toml", POSES, "hip = [-3", "hip = [nan", "must be a number"),
    ("stages/pier.toml", STAGE, "scatter = [150", "scatter = [99999999", "at most"),
    ("stages/pier.toml", STAGE, 'dust = "#', 'dust = "', "not a colour"),
    ("looks/ox.toml", LOOK, "chest = ", "chest = -", "above 0"),
    ("tunes/pier.toml", shipped("tunes/harbour.toml"), 'instrument = "', 'instrument = "x', "no instrument"),
    ("tunes/pier.toml", shipped("tunes/harbour.toml"), 'riff = "', 'riff = "x ', "not a line of bars"),
    ("fight/combo_trials.toml", TRIAL, "moves", "move", "did you mean 'moves'?"),
    ("fight/combo_trials.toml", TRIAL, "strong_punch", "strog_punch", "did you mean 'stand_strong_punch'?"),
    ("fight/combo_trials.toml", TRIAL, "[[ox", "[[oxx", "no fighter 'oxx'; did you mean 'ox'?"),
    ("fight/characters.toml", "[ox]\n", "ox", "oxx", "no fighter 'oxx'"),
    ("assault/upgrades.toml", THORNS, '"thorn"', '"brust"', "no icon 'brust'; did you mean 'burst'?"),
    ("assault/weapons.toml", THORNS, '"thorn"', '"rale"', "no icon 'rale'"),
    (
        "assault/upgrades.toml",
        THORNS,
        'icon = "thorn"',
        'synergies.thorn.text = "Ow"',
        "did you mean 'thorns'?",
    ),
    ("poses/ox.toml", POSES, "moves.parry", "moves.pary", "no move 'pary'; did you mean 'parry'?"),
    ("poses/ox.toml", POSES, "intro = ", "intr = ", "no clip 'intr'; did you mean 'intro'?"),
    ("poses/ox.toml", POSES, '"rear_hand", arc = -140', '"rear_hnd"', "did you mean 'rear_hand'?"),
    ("poses/ox.toml", POSES, '["beam"]', '["bean"]', "did you mean 'beam'?"),
    ("looks/ox.toml", LOOK, "style = ", 'when = ["shot"], style = ', "did you mean 'shout'?"),
    ("sounds/ox.toml", MOO, "0.3", "3", "ox_special.peak"),
    ("sounds/ox.toml", MOO, "seconds = 0.2", "seconds = 0", "not a sound that can be made"),
    ("sounds/ox.toml", MOO, "seconds = 0.2", "seconds = 0.2, pitch = []", "not a sound that can be made"),
    ("assault/icons.toml", ICON, '"gold"', '"glod"', "nothing is called 'glod'"),
    ("assault/upgrades.toml", THORNS, "magazine", "magazin", "did you mean 'magazine'?"),
    ("ladders.toml", STORY, "harbour", "moon", "no stage called 'moon'"),
    (
        "campaigns/ambush.toml",
        CAMPAIGN["campaigns/ambush.toml"],
        "ridge",
        "rigde",
        "'rigde'; did you mean 'ridge'?",
    ),
    ("campaigns/ambush.toml", CAMPAIGN["campaigns/ambush.toml"], "ridge", "ridge.txt", "leave out the .txt"),
    ("assault/classes.toml", CAMPAIGN["assault/classes.toml"], '"N"', '"G"', "the sign of sniper"),
    ("assault/classes.toml", CAMPAIGN["assault/classes.toml"], "sniper", "rusher", "only adds"),
    ("assault/endless.toml", "[classes]\nsniper = { first_stage = 1 }\n", "sniper", "dragon", "no class"),
]


@pytest.mark.parametrize(("file", "text", "old", "new", "cause"), MISTAKES, ids=lambda value: value[:20])
def test_a_broken_mod_is_named_with_its_line_and_the_rest_load(saves_folder, file, text, old, new, cause):
    text = marked(text, old, new)
    line = next(number for number, words in enumerate(text.splitlines(), 1) if HERE in words)
    broken = write_mod(saves_folder, "broken", fighter("ox") | CAMPAIGN | {file: text})
    write_mod(saves_folder, "vega", fighter("vega"))
    mods, (notice,) = load(saves_folder)
    assert notice.startswith(f"The mod broken is left out. {broken / file}: line {line}") and cause in notice
    assert roster(mods.content) == ROSTER | {"vega": roster(mods.content)["vega"]}


def test_a_name_like_no_other_gets_no_advice(saves_folder):
    write_mod(saves_folder, "a", {"campaigns/a.toml": 'title = "A"\nmissions = ["zzz"]'})
    write_mod(saves_folder, "b", fighter("ox", "width", "zzz"))
    level, field = load(saves_folder)[1]
    assert level.endswith("there is no level 'zzz'") and field.endswith("there is no field 'zzz'")


def test_a_mod_saved_on_windows_or_zipped_on_a_mac_reads_the_same(saves_folder):
    text = "\ufeff" + fighter("vega")["fighters/vega.toml"].replace("\n", "\r\n")
    write_mod(
        saves_folder, "My Mod", {"Fighters/Vega.TOML": text, "Fighters/._Vega.toml": "\0", "README.txt": ""}
    )
    write_mod(saves_folder, "__MACOSX", {"x.toml": ""})
    mods, told = load(saves_folder)
    assert not told and roster(mods.content)["vega"].moves == ROSTER["sola"].moves
    assert "vega" in roster(pickle.loads(pickle.dumps(mods.content)))


@pytest.mark.parametrize(
    "file", ["vega.toml", "fighter/vega.toml", "vega/fighters/vega.toml", "fighters/vega.toml.txt"]
)
def test_a_file_in_the_wrong_place_is_pointed_out(saves_folder, file):
    mod = write_mod(saves_folder, "vega", {file: ""})
    assert load(saves_folder)[1][0].startswith(f"{mod / file} is not used")


def test_a_mod_may_use_a_later_one_but_not_take_its_names(saves_folder):
    campaign = "campaigns/ambush.toml"
    write_mod(saves_folder, "a", {campaign: CAMPAIGN[campaign]})
    needed = write_mod(saves_folder, "b", {name: text for name, text in CAMPAIGN.items() if name != campaign})
    write_mod(saves_folder, "c", {"levels/ridge.txt": "P..E"})
    mods, (notice,) = load(saves_folder)
    assert "The mod c is left out" in notice and "the mod b has" in notice
    assert campaigns(mods.content)[-1].title == "Ambush"
    shutil.rmtree(needed)
    assert not mods.load() and [path.name for path in mods.loaded] == ["c", "a"]


def test_stories_and_endless_classes_are_added(saves_folder):
    endless = {"assault/endless.toml": "[classes]\nsniper = { first_stage = 1 }"}
    write_mod(
        saves_folder, "ox", fighter("ox") | fighter("vega") | CAMPAIGN | endless | {"ladders.toml": STORY}
    )
    content = load(saves_folder)[0].content
    assert story(content, roster(content)["ox"]).taunt == "Moo."
    assert "Vega" in story(content, roster(content)["vega"]).ending
    assert "sniper" in generate(content, 1, 1).waves[0]


def test_a_kind_of_content_that_is_shipped_later_needs_no_code_here(saves_folder, tmp_path, monkeypatch):
    (tmp_path / "hats.toml").write_text("[cap]\nsize = 1")
    monkeypatch.setitem(SHIPPED.files, "fight/hats.toml", DataFile(tmp_path / "hats.toml"))
    write_mod(saves_folder, "a", {"fight/hats.toml": "[fez]\nsize = 2"})
    write_mod(saves_folder, "b", {"fight/hats.toml": "[cap]\nsize = 3"})
    mods, (notice,) = load(saves_folder)
    assert mods.content.merged("fight/hats.toml", dict) == {"cap": {"size": 1}, "fez": {"size": 2}}
    assert "The mod b is left out" in notice


def test_every_shipped_file_would_pass_as_a_mod(saves_folder):
    for folder in ("looks", "poses", "stages", "units", "tunes"):
        names = {*Content().names(folder)} - {"kits", "common"}
        write_mod(
            saves_folder,
            folder,
            {f"{folder}/my-{name}.toml": shipped(f"{folder}/{name}.toml") for name in names},
        )
    assert load(saves_folder)[1] == []
