import pytest

from ai.adaptive import ValueTable
from ai.fighter.habits import Moment
from game.errors import BadInput
from game.fight.cpu.difficulty import MARGINS, NEW_PLAYER_LEVEL
from game.fight.cpu.players import baseline_table
from game.fight.modes import opponents, version_1
from game.fight.modes.player_model import StoredPlayerModel
from game.fight.modes.records import PlayerLevel, Rating, StartingLevel
from game.saves import open_saves, throwaway_saves
from tests.fight.modes.sessions import SHORT, against, finish, play_round
from tests.fight.shipped import CONTENT


@pytest.fixture
def profile():
    with throwaway_saves() as saves:
        yield saves.profile


def learned(profile):
    return StoredPlayerModel(CONTENT, profile, "toro").model


def test_the_level_the_rating_and_what_it_learned_are_kept_after_each_round():
    with open_saves() as saves:
        rival = opponents.rival(CONTENT, saves.profile, SHORT, "even", 1)
        play_round(against(rival, bot="idle"))
    with open_saves() as saves:
        assert PlayerLevel.of(saves.profile).rank == pytest.approx(rival.bot.controller.level)
        assert PlayerLevel.of(saves.profile).rank > NEW_PLAYER_LEVEL
        assert Rating.of(saves.profile).rounds == 1
        again = opponents.rival(CONTENT, saves.profile, SHORT, "even", 1).bot
        assert again.controller.level == pytest.approx(rival.bot.controller.level)
        assert again.player.corrections == rival.bot.player.corrections.largest(10_000)
        assert again.player.corrections.rows


def test_two_copies_playing_at_once_both_count():
    with open_saves() as first, open_saves() as second:
        rivals = [opponents.rival(CONTENT, saves.profile, SHORT, "even", 1) for saves in (first, second)]
        for rival, deed, state in zip(rivals, ("Sweep", "Throw"), (-1, -2), strict=True):
            rival.bot.player.habits.note(Moment.FAR, deed)
            rival.bot.player.corrections.rows[state] = {0: 1.0}
            play_round(against(rival, bot="idle"))
    with open_saves() as saves:
        assert (PlayerLevel.of(saves.profile).rounds, Rating.of(saves.profile).rounds) == (2, 2)
        assert PlayerLevel.of(saves.profile).rank > rivals[0].bot.controller.level
        assert sorted(learned(saves.profile).habits.deeds[Moment.FAR]) == ["Sweep", "Throw"]
        assert {-1, -2} <= learned(saves.profile).corrections.rows.keys()


def test_a_round_that_is_left_while_losing_still_counts(profile):
    session = against(opponents.rival(CONTENT, profile, SHORT, "even", 1), bot="idle")
    while not session.blow_landed:
        session.tick()
    session.abandon()
    assert Rating.of(profile).rounds == 1 and opponents.level_of(profile) > NEW_PLAYER_LEVEL


@pytest.mark.parametrize("band", [(3, 3), (2, 4)])
def test_a_band_holds_the_rank_and_leaves_the_level_and_belt_alone(profile, band):
    PlayerLevel(9.25).store(profile)
    foe = opponents.banded(CONTENT, profile, SHORT, band, 1)
    finish(against(foe))
    assert all(band[0] <= sample.rank <= band[1] for sample in foe.log.samples)
    assert (PlayerLevel.of(profile), Rating.of(profile)) == (PlayerLevel(9.25), Rating())
    assert learned(profile).corrections.rows


@pytest.mark.parametrize("level", [1.0, 7.0, 13.0])
def test_changing_the_challenge_alone_does_not_move_the_level(profile, level):
    PlayerLevel(level).store(profile)
    for challenge in MARGINS:
        assert opponents.rival(CONTENT, profile, SHORT, challenge, 1).bot.controller.level == level


def test_forgetting_returns_to_the_players_own_answer(profile):
    StartingLevel(4.0).store(profile)
    play_round(against(opponents.rival(CONTENT, profile, SHORT, "even", 1), bot="idle"))
    profile.reset_learning()
    assert opponents.level_of(profile) == 4.0
    assert not learned(profile).corrections.rows


def test_any_ranked_agent_can_be_locked_but_a_bot_cannot():
    assert opponents.named(CONTENT, "paper", SHORT, 1, 0, rank=2).log.band == (2, 2)
    with pytest.raises(BadInput, match="does not play by rank"):
        opponents.named(CONTENT, "idle", SHORT, 1, 0, rank=2)


@pytest.mark.parametrize(("held", "belt"), [(12, ""), (9.2, "Yellow"), (6.6, "Orange"), (3.5, "Black")])
def test_a_version_1_belt_is_kept_whatever_follows(profile, held, belt):
    profile.put("fight.rating", version_1._Record(rank=held + 0.4, held=held))
    play_round(against(opponents.rival(CONTENT, profile, SHORT, "even", 1), bot="idle"))
    assert Rating.of(profile).belt == belt


def test_a_version_1_level_moves_to_the_new_scale(profile):
    for old, new in zip(version_1.OLD_LEVELS, version_1.NEW_LEVELS, strict=True):
        profile.put("learned.fight.level", version_1._Record(rank=old))
        assert opponents.level_of(profile) == new


@pytest.mark.parametrize("damaged", [False, True])
def test_corrections_start_from_what_a_version_1_table_had_learned(profile, monkeypatch, damaged):
    shipped, lessons = baseline_table(CONTENT, "toro"), ValueTable(24)
    state = min(shipped.states())
    lessons.row(state).best[:] = [
        value - 2 + 0.5 * (n == 3) for n, value in enumerate(shipped.row(state).best)
    ]
    monkeypatch.setattr(profile, "learned", lambda fighter: lessons.to_bytes()[: -1 if damaged else None])
    assert learned(profile).corrections.rows == ({} if damaged else {state: {3: 0.5}})
