import pytest

from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.fight.modes.belts import award, belts, standing
from game.fight.modes.records import Rating
from game.fight.view.flow import main_menu, single_match
from game.fight.view.screens.results import MatchResults
from game.lab.offscreen import OffscreenGame
from game.saves import throwaway_saves
from tests.fight.modes.sessions import SHORT
from tests.fight.shipped import CONTENT

WHITE, YELLOW, ORANGE, *_, BLACK = belts(CONTENT)


def test_a_rating_alone_earns_no_belt_but_opens_the_highest_exam_whose_mark_it_has_reached():
    now = standing(CONTENT, Rating(ORANGE.rank - 0.5, 40))
    assert (now.belt, now.exam, now.share) == (WHITE, ORANGE, 1)
    assert standing(CONTENT, Rating(ORANGE.rank + 0.1, 40)).exam == YELLOW


@pytest.mark.parametrize("rating", [Rating(), Rating(1.0, 2), Rating(YELLOW.rank - 0.1, 6), Rating(13.0, 99)])
def test_no_exam_opens_on_a_rating_that_is_short_or_unproven(rating):
    assert standing(CONTENT, rating).exam is None and standing(CONTENT, rating).share < 1


def test_a_belt_is_kept_for_good():
    with throwaway_saves() as saves:
        Rating(13.0, 99).store(saves.profile)
        award(CONTENT, saves.profile, BLACK)
        award(CONTENT, saves.profile, YELLOW)
        assert standing(CONTENT, Rating.of(saves.profile)).belt == BLACK


@pytest.mark.parametrize(("loser", "belt"), [(1, YELLOW), (0, WHITE)])
def test_only_winning_the_exam_at_its_locked_rank_earns_the_belt(loser, belt):
    context = offscreen_context()
    Rating(YELLOW.rank - 0.5, 40).store(context.profile)
    assert (
        OffscreenGame(lambda c: main_menu.home(c, Quit), context).scene.menu.items[-1].label
        == "Yellow belt exam"
    )
    game = OffscreenGame(lambda c: single_match.exam(c, SHORT, YELLOW, Quit), context)
    assert game.scene.session.replay.logs[1].band == (YELLOW.exam, YELLOW.exam)
    while not isinstance(game.scene, MatchResults):
        game.scene.session.match.fight.fighters[loser].life = 0
        game.play("wait")
    assert standing(CONTENT, Rating.of(context.profile)).belt == belt
    assert Rating.of(context.profile).rounds == 40
