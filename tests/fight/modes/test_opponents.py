import pytest

from game.errors import BadInput
from game.fight.cpu.table_file import fingerprint
from game.fight.modes import opponents
from game.fight.modes.belts import belts, rated, standing
from game.fight.modes.records import PlayerLevel, Rating, StartingLevel
from game.fight.rules.match import Phase
from game.saves import open_saves, throwaway_saves
from tests.fight.modes.sessions import SHORT, against, finish, play_round, run_until
from tests.fight.shipped import CONTENT


@pytest.fixture
def profile():
    with throwaway_saves() as saves:
        yield saves.profile


def lessons(profile):
    return profile.table("toro", fingerprint(CONTENT, "toro"))


def test_the_level_table_and_belt_are_kept_after_each_round():
    with open_saves() as saves:
        rival = opponents.Rival(CONTENT, saves.profile, SHORT, "even", 1)
        play_round(against(rival, bot="idle"))
    with open_saves() as saves:
        assert PlayerLevel.of(saves.profile).rank == pytest.approx(rival.agent.controller.level)
        assert PlayerLevel.of(saves.profile).rank > opponents.NEW_PLAYER_LEVEL
        assert Rating.of(saves.profile).rounds == 1
        again = opponents.Rival(CONTENT, saves.profile, SHORT, "even", 1)
        assert again.agent.controller.level == pytest.approx(rival.agent.controller.level)
        assert again.agent.learner.table.to_bytes() == rival.agent.learner.table.to_bytes()


def test_a_round_that_is_left_keeps_the_level_but_not_the_belt(profile):
    session = against(opponents.Rival(CONTENT, profile, SHORT, "even", 1))
    run_until(session, Phase.FIGHT)
    session.tick()
    session.save()
    assert PlayerLevel.of(profile).rank and lessons(profile)
    assert Rating.of(profile) == Rating()


@pytest.mark.parametrize("band", [(3, 3), (2, 4)])
def test_a_band_holds_the_rank_and_leaves_the_level_and_belt_alone(profile, band):
    PlayerLevel(9.25).store(profile)
    foe = opponents.banded(CONTENT, profile, SHORT, band, 1)
    finish(against(foe))
    assert all(band[0] <= sample.rank <= band[1] for sample in foe.log.samples)
    assert (PlayerLevel.of(profile), Rating.of(profile)) == (PlayerLevel(9.25), Rating())
    assert lessons(profile)


@pytest.mark.parametrize("level", [1.0, 7.0, 13.0])
def test_changing_the_challenge_alone_does_not_move_the_level(profile, level):
    PlayerLevel(level).store(profile)
    for challenge in opponents.CHALLENGES:
        opponents.Rival(CONTENT, profile, SHORT, challenge, 1).save()
        assert opponents.level_of(profile) == level


def test_forgetting_returns_to_the_players_own_answer(profile):
    StartingLevel(4.0).store(profile)
    PlayerLevel(9.0).store(profile)
    profile.reset_learning()
    assert opponents.level_of(profile) == 4.0


def test_any_ranked_agent_can_be_locked_but_a_bot_cannot():
    assert opponents.named(CONTENT, "paper", SHORT, 1, 0, rank=2).log.band == (2, 2)
    with pytest.raises(BadInput, match="does not play by rank"):
        opponents.named(CONTENT, "idle", SHORT, 1, 0, rank=2)


def test_belts_are_earned_in_order_and_one_bad_round_does_not_lose_one():
    rating, worn = Rating(), [standing(CONTENT, Rating()).belt]
    for _ in range(60):
        rating = rated(CONTENT, rating, 1.0)
        worn.append(standing(CONTENT, rating).belt)
    assert (worn[0], worn[-1]) == (belts(CONTENT)[0], belts(CONTENT)[-1])
    assert worn == sorted(worn, key=belts(CONTENT).index)
    for belt in belts(CONTENT):
        assert (
            standing(CONTENT, rated(CONTENT, Rating(belt.rank, belt.rank), min(13, belt.rank + 3))).belt
            == belt
        )
    for _ in range(120):
        rating = rated(CONTENT, rating, 13.0)
    assert standing(CONTENT, rating).belt == belts(CONTENT)[0]
