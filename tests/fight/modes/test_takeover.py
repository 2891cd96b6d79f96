"""Taking a replay over, and the moments and mistakes that lead there."""

from functools import cache

import numpy as np
import pytest

from ai.fighter import choices as c
from ai.fighter.features import FOOTWORK
from game.engine.context import offscreen_context
from game.engine.scene import Quit
from game.engine.widgets.menu import Item
from game.fight.cpu.players import make_player
from game.fight.modes import opponents
from game.fight.modes.coach import Notes, tips
from game.fight.modes.mistakes import CHECK_FRAMES, costliest_mistakes, costly_decisions
from game.fight.modes.takeover import LEAD_IN_TICKS, Attempt, rest_of_round
from game.fight.replay import MatchPlayback
from game.fight.rules import buttons as b
from game.fight.rules.events import Kind
from game.fight.rules.match import Phase
from game.fight.view.screens.coach import CoachPage
from game.fight.view.screens.practice import PracticeScreen
from game.fight.view.screens.replay_viewer import MatchReplayViewer, rerun
from game.fight.view.screens.results import MatchResults
from game.lab.offscreen import OffscreenGame
from game.saves import open_saves
from tests.fight.modes.sessions import SETUP, SOLA, against, counted, finish
from tests.fight.shipped import CONTENT


@cache
def session():
    return finish(against(opponents.named(CONTENT, "expert", SETUP, 1, 1), SETUP, "jumper"))


@cache
def playback():
    return MatchPlayback(session().replay)


def test_rounds_and_moments_are_found_on_the_timeline():
    for frames in playback().rounds:
        first, last = playback().match_at(frames.start), playback().match_at(frames.stop)
        assert (first.phase, first.clock, last.phase, last.clock) == (Phase.FIGHT, 0, Phase.FINISH, 0)
        assert (playback().frame_of(first.moment), playback().frame_of(last.moment)) == (
            frames.start,
            frames.stop,
        )


@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize("share", [0, 0.05, 0.5, 0.7, 1])
def test_taking_over_with_the_same_buttons_ends_as_the_replay_did_and_leaves_it_alone(side, share):
    buttons = [*session().replay.buttons]
    frames = rest_of_round(playback(), round(share * playback().length))
    attempt = Attempt(playback(), frames, side)
    while not attempt.over:
        attempt.tick(buttons[attempt.match.fought % len(buttons)][side])
    assert attempt.match.rounds == playback().match_at(frames.stop).rounds
    assert attempt.gain == attempt.recorded_gain
    assert session().replay.buttons == buttons


def test_buttons_count_only_after_the_lead_in_and_a_bot_fights_the_round_out():
    frames = playback().rounds[0][300:310]
    attempt = Attempt(playback(), frames, 1, make_player(CONTENT, "masher", SOLA, 1))
    for _ in range(LEAD_IN_TICKS):
        attempt.tick(b.DOWN)
    assert attempt.match.fight.checksum() == playback().match_at(frames.start).fight.checksum()
    while not attempt.over:
        attempt.tick(b.DOWN)
    assert attempt.match.rounds[0].winner == 0


def test_each_count_has_as_many_moments():
    for stats in session().stats:
        strikes = [move for key, move in stats.moves.items() if key.startswith(("stand", "crouch"))]
        counts = {
            "jump stopped": stats.jump_ins_stopped,
            "jumped in freely": stats.jump_ins - stats.jump_ins_stopped,
            "opened": stats.openings,
            "thrown": stats.grabbed - stats.escapes,
            "wake-up stopped": stats.wake_ups_stopped,
            "not followed up": stats.fast_openers - stats.chains,
            "missed": sum(move.used - move.hit - move.blocked for move in strikes),
            **{f"{guard} through a block": count for guard, count in stats.wrong_blocks.items()},
            **{f"{key} punished": move.punished for key, move in stats.moves.items()},
        }
        assert {what: len(stats.moments[what]) for what in counts} == counts


def test_a_moment_is_the_frame_of_the_blow():
    moments = session().stats[0].moments["opened"]
    assert moments[-1] > len(playback().rounds[0])
    for moment in moments:
        playback().timeline.seek(playback().frame_of(moment) - 1)
        assert any(event.kind is Kind.HIT and event.side for event in playback().timeline.play())


def test_a_tip_holds_the_moments_that_it_counted():
    sweep = "wait*2 down+strong_kick"
    stats = counted(("block*30", sweep), ("down+block*30", sweep), ("back*30", sweep))
    (tip,) = [tip for tip in tips(Notes(*stats, SOLA, SOLA, None)) if tip.title == "Low attacks"]
    assert len(tip.moments) == 2


class Favours:
    """In place of the network: one piece of footwork is worth more than anything else."""

    def __init__(self, choice):
        self._place = FOOTWORK.index(choice)

    def values(self, state, options):
        return options[:, self._place].astype(np.float32)


def test_the_networks_advice_is_given_only_where_it_proves_better():
    def hurt(mistake):
        before, after = (
            playback().match_at(mistake.frame + later).fight.p1.life for later in (0, CHECK_FRAMES)
        )
        return after < before

    blocks = Favours(c.BLOCK_LOW)
    costly, marked = costly_decisions(blocks, playback(), 0), costliest_mistakes(blocks, playback(), 0)
    assert marked and {one.better for one in marked} == {c.BLOCK_LOW}
    assert all(map(hurt, marked)) and not all(map(hurt, costly))


def test_from_a_tip_to_its_moments_and_its_drill_and_back():
    game = OffscreenGame(lambda context: MatchResults(context, session(), [Item("Leave", Quit)], Quit))
    results, page = game.scene, game.play("wait*20 option").scene
    assert isinstance(page, CoachPage)
    viewer = game.play("confirm").scene
    assert 0 < viewer.review.marks[0].frame - viewer.playback.timeline.frame <= 75
    game.still()
    drill = game.play("back option").scene
    while not drill.attempt.over:
        drill.tick((0, 0))
    game.play("wait*20").still()
    assert game.play("confirm").scene.part == 1
    assert game.play("pause up confirm").scene is page
    assert game.play("back").scene is results


def test_a_replay_is_taken_over_tried_again_and_taught_to_the_ghost(ghost_jobs):
    with open_saves() as saves:
        game = OffscreenGame(lambda context: rerun(context, session().replay, Quit), offscreen_context(saves))
        frame = game.play("right right").scene.playback.timeline.frame
        game.play("option down right up up confirm confirm").still()
        assert [job[-1] for job in ghost_jobs] == [1]
        practice = game.play("down down down right up up confirm wait*5").scene
        assert isinstance(practice, PracticeScreen) and practice.attempt.ticks == 5 - LEAD_IN_TICKS
        assert game.play("option").scene.attempt.ticks == -LEAD_IN_TICKS
        viewer = game.play("pause up confirm wait").scene
        assert isinstance(viewer, MatchReplayViewer) and viewer.playback.timeline.frame == frame
