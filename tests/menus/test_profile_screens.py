import pygame
import pytest

from game.saves import Result, open_saves
from tests.saves.samples import learn, learned


def names(harness):
    return [profile.name for profile in harness.context.saves.profiles.all]


def create(harness, name):
    harness.choose("New profile")
    harness.post(pygame.TEXTINPUT, text=name)
    harness.tap("enter")


@pytest.mark.parametrize(
    "name", ["Zoë", "Жанна", "小明", "x'); DROP TABLE--", "../../a", '"%s{0}\\n', "W" * 24]
)
def test_any_name_stays_text_and_is_there_next_time(harness, name):
    harness.choose("Profile")
    create(harness, name)
    harness.runner.draw()
    harness.context.saves.flush()
    with open_saves() as later:
        assert later.profile.name == name


def test_a_name_in_use_is_refused_and_can_be_mended(harness):
    harness.choose("Profile")
    create(harness, "player 1")
    assert harness.scene.asking
    harness.tap("backspace backspace enter")
    assert names(harness) == ["Player 1", "player"]


def test_a_pad_can_spell_a_name(harness):
    pad = harness.plug()
    harness.choose("Profile", pad=pad)
    harness.choose("New profile", pad=pad)
    harness.tap("down a right a a x start", pad)
    assert harness.context.profile.name == "As"


def test_deleting_asks_first_and_starts_on_cancel(harness):
    harness.choose("Profile")
    create(harness, "Guest")
    harness.choose("Delete profile")
    harness.tap("enter")
    assert names(harness) == ["Player 1", "Guest"]
    harness.tap("enter down enter")
    assert names(harness) == [harness.context.profile.name] == ["Player 1"]


def test_switching_changes_whose_history_is_kept(harness):
    harness.context.profile.history("fight").add(Result("won", 5))
    harness.choose("Profile")
    create(harness, "Guest")
    assert harness.context.profile.history("fight").played == 0
    harness.choose("Switch profile")
    harness.choose("Player 1")
    assert harness.context.profile.history("fight").played == 1


def test_resetting_the_opponent_keeps_the_history(harness):
    profile = harness.context.profile
    learn(profile, lambda _: b"learned")
    profile.history("fight").add(Result("won", 5))
    harness.choose("Profile")
    harness.choose("Reset opponent")
    harness.tap("down enter")
    assert (learned(profile), profile.history("fight").played) == (b"", 1)


@pytest.mark.parametrize("matches", [1, 2, 45])
def test_the_progress_chart_shows_the_chosen_modes_history(harness, matches):
    for number in range(matches):
        harness.context.profile.history("assault").add(Result("lost", 1 + number % 13))
    harness.choose("Profile")
    harness.choose("Progress")

    def charted():
        harness.step(20)
        plot = harness.runner.draw().subsurface((120, 280, 690, 310))
        return pygame.mask.from_threshold(plot, (54, 214, 212), (30, 30, 30)).count() > 0

    assert not charted()
    harness.tap("right")
    assert charted()
