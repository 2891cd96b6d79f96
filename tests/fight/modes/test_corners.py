import pytest

from game.errors import BadInput
from game.fight import corners
from game.fight.belts import belts, rated, standing
from game.fight.cpu.tables import fingerprint
from game.fight.match import Phase
from game.fight.progress import Level, Rating, Start
from game.saves import open_saves, throwaway_saves
from tests.fight.modes.bouts import SHORT, against, finish, play_round, run_until


@pytest.fixture
def profile():
    with throwaway_saves() as saves:
        yield saves.profile


def lessons(profile):
    return profile.table("toro", fingerprint("toro"))


def test_the_level_table_and_belt_are_kept_after_each_round():
    with open_saves() as saves:
        rival = corners.Rival(saves.profile, SHORT, "even", 1)
        play_round(against(rival, bot="idle"))
    with open_saves() as saves:
        assert Level.of(saves.profile).rank == pytest.approx(rival.agent.controller.level)
        assert Level.of(saves.profile).rank > corners.NEW_PLAYER_LEVEL
        assert Rating.of(saves.profile).rounds == 1
        again = corners.Rival(saves.profile, SHORT, "even", 1)
        assert again.agent.controller.level == pytest.approx(rival.agent.controller.level)
        assert again.agent.learner.table.to_bytes() == rival.agent.learner.table.to_bytes()


def test_a_round_that_is_left_keeps_the_level_but_not_the_belt(profile):
    bout = against(corners.Rival(profile, SHORT, "even", 1))
    run_until(bout, Phase.FIGHT)
    bout.tick()
    bout.save()
    assert Level.of(profile).rank and lessons(profile)
    assert Rating.of(profile) == Rating()


@pytest.mark.parametrize("band", [(3, 3), (2, 4)])
def test_a_band_holds_the_rank_and_leaves_the_level_and_belt_alone(profile, band):
    Level(9.25).store(profile)
    foe = corners.banded(profile, SHORT, band, 1)
    finish(against(foe))
    assert all(band[0] <= reading.rank <= band[1] for reading in foe.diary.readings)
    assert (Level.of(profile), Rating.of(profile)) == (Level(9.25), Rating())
    assert lessons(profile)


@pytest.mark.parametrize("level", [1.0, 7.0, 13.0])
def test_changing_the_challenge_alone_does_not_move_the_level(profile, level):
    Level(level).store(profile)
    for challenge in corners.CHALLENGES:
        corners.Rival(profile, SHORT, challenge, 1).save()
        assert corners.level_of(profile) == level


def test_forgetting_returns_to_the_players_own_answer(profile):
    Start(4.0).store(profile)
    Level(9.0).store(profile)
    profile.reset_learning()
    assert corners.level_of(profile) == 4.0


def test_any_ranked_agent_can_be_locked_but_a_bot_cannot():
    assert corners.named("paper", SHORT, 1, 0, rank=2).diary.band == (2, 2)
    with pytest.raises(BadInput, match="does not play by rank"):
        corners.named("idle", SHORT, 1, 0, rank=2)


def test_belts_are_earned_in_order_and_one_bad_round_does_not_lose_one():
    rating, worn = Rating(), [standing(Rating()).belt]
    for _ in range(60):
        rating = rated(rating, 1.0)
        worn.append(standing(rating).belt)
    assert (worn[0], worn[-1]) == (belts()[0], belts()[-1])
    assert worn == sorted(worn, key=belts().index)
    for belt in belts():
        assert standing(rated(Rating(belt.rank, belt.rank), min(13, belt.rank + 3))).belt == belt
    for _ in range(120):
        rating = rated(rating, 13.0)
    assert standing(rating).belt == belts()[0]
