"""A saves folder as the first version wrote it. Every later version must open it: never make it again."""

import shutil
from pathlib import Path

import numpy as np
import pytest

from ai.adaptive import ValueTable
from game.assault.modes import campaign
from game.assault.modes.run.records import endless_scores
from game.assault.view import entry as assault
from game.fight.modes import records, version_1
from game.fight.view import entry as fight
from game.saves import open_saves
from tests.saves.samples import play_a_round

SAMPLE = Path(__file__).parent / "version_1"


@pytest.fixture
def saves(saves_folder):
    shutil.copytree(SAMPLE, saves_folder)
    with open_saves() as saves:
        yield saves
    assert saves.notices.take() == []


def test_settings(saves):
    assert saves.settings.music_volume == 30
    assert saves.settings.players[0].keys["block"] == "left_shift"
    assert [profile.name for profile in saves.profiles.all] == ["Player 1", "Íñigo"]
    assert saves.profile.name == "Íñigo"


def rescaled(level):
    return np.interp(level, version_1.OLD_LEVELS, version_1.NEW_LEVELS)


def test_fight_progress(saves):
    profile = saves.profile
    assert records.StartingLevel.of(profile).level == rescaled(7)
    assert records.Picks.of(profile).stage == "harbour"
    assert records.UsedKeys.of(profile).names == {"block"}
    assert records.Bests.of(profile) == records.Bests(4200, frozenset({"sola"}), 3)
    assert records.Rating.of(profile).rank
    assert [rescaled(result.level) for result in profile.history("fight").latest(9)] == [
        records.PlayerLevel.of(profile).rank
    ]


def test_the_learned_table_stays_until_the_opponent_is_reset(saves):
    def table_in_the_file():
        saves.flush()
        with open_saves() as other:
            return other.profile.learned("toro")

    play_a_round(saves.profile)
    assert ValueTable.from_bytes(table_in_the_file()).actions > 0
    saves.profile.reset_learning()
    assert saves.profile.learned("toro") is table_in_the_file() is None


def test_assault_progress(saves):
    profile = saves.profile
    (result,) = profile.history("assault").latest(9)
    assert campaign.campaign_progress(profile).records["first-contact"].score == result.score > 0
    assert campaign.lasting_rank(profile) == result.level
    assert [(each.score, each.seed) for each in endless_scores(profile)] == [(900, 123)]


@pytest.mark.parametrize(("name", "mode"), [("fight", fight), ("assault", assault)])
def test_a_replay_reruns_as_it_was_recorded(saves, name, mode):
    ((path, header),) = saves.replays.newest_first(name)
    assert header.marked
    assert "checksum" in mode.verify_replay(path)
