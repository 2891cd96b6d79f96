from math import inf

import pytest

from ai.squad import Move
from game.assault.cpu.bots import BOTS
from game.assault.rules.events import Leaderless
from game.assault.rules.inputs import Button, Controls
from game.assault.rules.step import checksum
from game.assault.session import IDLE
from game.errors import BadInput
from tests.assault.shipped import (
    CALLOUTS,
    CAMPAIGN,
    load_level,
    new_session,
    parse,
)


def session(level="the-pincer", **options):
    return new_session(load_level(level) if isinstance(level, str) else level, **{"budget_ms": inf} | options)


def run(session, frames, controls=IDLE):
    return [event for _ in range(frames) for event in session.step(controls)]


def reports(session, turns):
    for _ in range(turns):
        run(session, 20)
        yield session.report


def test_a_seed_fixes_the_mission_whether_or_not_anyone_is_watching():
    watched, headless = (
        session("thin-ice", bot="regular", seed=3, explain=explain) for explain in (True, False)
    )
    assert run(watched, 3000) == run(headless, 3000)
    assert checksum(watched.mission) == checksum(headless.mission)


@pytest.mark.parametrize("rank", [1, 13])
def test_each_move_is_a_best_reply_at_any_rank_and_is_the_arrow_shown(rank):
    playing = session("even-odds", rank=rank, locked=True, health=99)
    for _ in range(40):
        run(playing, 1)
        assert playing.report.method != "greedy"
        assert playing.report.regret < 1e-7
        for enemy in playing.mission.enemies:
            reasons = playing.report.reasons(enemy.id, CALLOUTS)
            assert reasons.sentence
            if enemy.order:
                assert enemy.order == reasons.move.step
            if playing.report.method == "pure":
                best = max(payoff for payoff in reasons.payoffs if payoff is not None)
                assert reasons.payoffs[reasons.move] == pytest.approx(best, abs=0.05)
        run(playing, 19)


def test_a_charge_is_announced_as_it_starts_and_not_before():
    playing = session("paper-figure-1", rank=1, locked=True)
    seen = list(reports(playing, 30))
    charge = next(index for index, report in enumerate(seen) if report.phase == "charging")
    assert [len(report.routes) for report in seen[: charge + 2]] == [0] * charge + [3, 3]
    assert seen[charge].plan == "Charging: 3 break cover together."
    waiting = next(report for report in seen if report.waits_for and "Waiting" in report.plan)
    assert f"rusher {next(iter(waiting.waits_for.values()))} " in waiting.plan
    assert seen[charge].calls
    assert all(seen[charge].reasons(enemy, CALLOUTS).move is not Move.WAIT for enemy in (1, 2, 3))


def test_the_overlay_is_told_why_a_turn_is_greedy():
    assert next(reports(session(budget_ms=0), 1)).why_greedy == "out of time"
    switched = session()
    switched.planner = "greedy"
    assert next(reports(switched, 1)).why_greedy == "switched"
    beheaded = session(parse("~CP.......\n.......XX.\n.........E"))
    assert Leaderless() in run(beheaded, 20, Controls(Button.SHOVE))
    assert next(reports(beheaded, 1)).why_greedy == "leaderless"


def test_the_squad_eases_off_a_hurt_player_and_presses_a_good_one():
    idle, good, locked = session(rank=7), session(rank=7, bot="veteran"), session(rank=7, locked=True)
    for each in (idle, good, locked):
        while not each.mission.outcome:
            each.step()
    assert good.level_rank < 7 < idle.level_rank
    assert set(locked.rank_history) == {7}


def test_at_tactical_pace_time_moves_only_with_the_player():
    playing = session(tactical=True)
    run(playing, 50)
    assert (playing.mission.frame, playing.frozen) == (1, True)
    assert playing.report
    run(playing, 1, Controls(Button.LEFT))
    run(playing, 50)
    assert playing.mission.frame == 15


def test_at_tactical_pace_pointing_picks_a_target():
    playing = session(parse("1....P..2"), tactical=True)
    run(playing, 5)
    run(playing, 5, Controls(aim=1))
    assert (playing.mission.player.target, playing.frozen) == (1, True)


def test_a_lone_enemy_calls_to_no_squadmate():
    tables = CALLOUTS.waiting, CALLOUTS.moving, CALLOUTS.charging
    alone = {call for table in tables for words in table.values() for call in words.alone}
    heard = {
        call
        for seed in range(4)
        for report in reports(
            session(parse("P......X...\n.......X..E\n..........."), seed=seed, health=99), 40
        )
        for call in report.calls.values()
    }
    assert heard and heard <= alone
    assert not alone & {"With you!", "Go, go!", "Stay together!", "You first", "Box them in!"}


@pytest.mark.parametrize("name", CAMPAIGN.missions)
def test_the_best_bot_gets_through_each_mission(name):
    playing = session(name, bot="veteran", rank=1, locked=True, explain=False, health=8)
    while not playing.mission.outcome and playing.mission.frame < 10_000:
        playing.step()
    assert playing.result().won


@pytest.mark.parametrize("bot", BOTS)
def test_every_bot_fights(bot):
    playing = session("first-contact", bot=bot, explain=False)
    run(playing, 1200)
    assert playing.mission.stats.kills


def test_an_unknown_bot_is_bad_input():
    with pytest.raises(BadInput, match="novice"):
        session(bot="robot")
