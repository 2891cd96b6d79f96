import pygame
import pytest

from game.saves import Result, open_saves


def names(desk):
    return [profile.name for profile in desk.context.saves.profiles.all]


def create(desk, name):
    desk.choose("New profile")
    desk.post(pygame.TEXTINPUT, text=name)
    desk.tap("enter")


@pytest.mark.parametrize(
    "name", ["Zoë", "Жанна", "小明", "x'); DROP TABLE--", "../../a", '"%s{0}\\n', "W" * 24]
)
def test_any_name_stays_text_and_is_there_next_time(desk, name):
    desk.choose("Profile")
    create(desk, name)
    desk.runner.draw()
    desk.context.saves.flush()
    with open_saves() as later:
        assert later.profile.name == name


def test_a_name_in_use_is_refused_and_can_be_mended(desk):
    desk.choose("Profile")
    create(desk, "player 1")
    assert desk.scene.asking
    desk.tap("backspace backspace enter")
    assert names(desk) == ["Player 1", "player"]


def test_a_pad_can_spell_a_name(desk):
    pad = desk.plug()
    desk.choose("Profile", pad=pad)
    desk.choose("New profile", pad=pad)
    desk.tap("down a right a a x start", pad)
    assert desk.context.profile.name == "As"


def test_deleting_asks_first_and_starts_on_cancel(desk):
    desk.choose("Profile")
    create(desk, "Guest")
    desk.choose("Delete profile")
    desk.tap("enter")
    assert names(desk) == ["Player 1", "Guest"]
    desk.tap("enter down enter")
    assert names(desk) == [desk.context.profile.name] == ["Player 1"]


def test_switching_changes_whose_history_is_kept(desk):
    desk.context.profile.history("fight").add(Result("won", 5))
    desk.choose("Profile")
    create(desk, "Guest")
    assert desk.context.profile.history("fight").played == 0
    desk.choose("Switch profile")
    desk.choose("Player 1")
    assert desk.context.profile.history("fight").played == 1


def test_resetting_the_opponent_keeps_the_history(desk):
    profile = desk.context.profile
    profile.update_learned("toro", lambda _: b"learned")
    profile.history("fight").add(Result("won", 5))
    desk.choose("Profile")
    desk.choose("Reset opponent")
    desk.tap("down enter")
    assert (profile.learned("toro"), profile.history("fight").played) == (None, 1)


@pytest.mark.parametrize("matches", [1, 2, 45])
def test_the_progress_chart_shows_the_chosen_modes_history(desk, matches):
    for number in range(matches):
        desk.context.profile.history("assault").add(Result("lost", 1 + number % 13))
    desk.choose("Profile")
    desk.choose("Progress")

    def charted():
        desk.step(20)
        plot = desk.runner.draw().subsurface((120, 280, 690, 310))
        return pygame.mask.from_threshold(plot, (54, 214, 212), (30, 30, 30)).count() > 0

    assert not charted()
    desk.tap("right")
    assert charted()
