"""Each tip is checked against a script in which the true count is known, or against a second count."""

from statistics import fmean

import pytest

from game.fight.cpu.decision_log import DecisionLog, LoggedDecision
from game.fight.modes.coach import Notes, tips
from game.fight.modes.match_stats import FighterStats, StatsCounter
from game.fight.replay import MatchPlayback
from game.fight.rules.match import Phase
from game.fight.rules.state import FULL_LIFE, JUMP, LAUNCHED, PREJUMP, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse
from tests.fight.modes.sessions import SOLA, counted, fought
from tests.fight.shipped import RULES

JUMP_IN = "up+forward*4"
ANTI_AIR = "down*16 down+strong_punch"
SWEEP = "wait*2 down+strong_kick"


def facts(stats, log=None):
    return [tip.fact for tip in tips(Notes(*stats, SOLA, SOLA, log))]


def test_jump_ins_are_counted_and_other_jumps_are_not():
    others = [(JUMP_IN, ""), (JUMP_IN, ""), ("up*4", ""), ("up+back*4", "")]
    stats = counted(*[(JUMP_IN, ANTI_AIR)] * 3, *others, gap=240)
    assert "You jumped in 5 times and were hit out of 3." in facts(stats)


def test_a_hit_after_landing_does_not_stop_a_jump_in():
    mine, theirs = counted((JUMP_IN, "wait*56 fast_kick"), gap=400)
    assert (mine.jump_ins, theirs.hits, mine.jump_ins_stopped) == (1, 1, 0)


def test_unanswered_jump_ins():
    assert "Sola jumped in 5 times and you stopped none." in facts(counted(*[("", JUMP_IN)] * 5, gap=300))


def test_lows_under_a_block_by_button_or_by_holding_back_but_not_under_no_block():
    stats = counted(("block*30", SWEEP), ("back*30", SWEEP), ("", SWEEP), ("down+block*30", SWEEP))
    assert "Low attacks went under your standing block twice." in facts(stats)


def test_jump_ins_over_a_crouching_block():
    kick = f"{JUMP_IN} wait*28 strong_kick"
    stats = counted(*[("down+block*70", kick)] * 3, ("block*70", kick), gap=330)
    assert "Jumping attacks came over your crouching block 3 times." in facts(stats)


def test_blocks_against_openings():
    stats = counted(*[("", "fast_punch")] * 9, ("block*20", "fast_punch"), ("", "throw"))
    assert "Strikes opened you up 9 times and you blocked 1." in facts(stats)


def test_throws_and_escapes():
    stats = counted(*[("", "throw")] * 3, ("wait*8 throw", "throw"))
    assert "Throws caught you 4 times and you escaped 1." in facts(stats)


def test_a_punished_move_is_told_from_one_that_was_beaten_to_the_punch():
    punished = ("down+strong_kick", "down+block*34 wait*2 fast_kick")
    beaten = ("down+strong_kick", "down+fast_kick")
    stats = counted(*[punished] * 3, beaten)
    assert "You used Sweep 4 times and were hit while recovering 3 times." in facts(stats)


def test_misses():
    stats = counted(*[("fast_punch", "")] * 16, ("fireball", ""), gap=500)
    assert "16 of your 16 punches and kicks on the ground touched nothing." in facts(stats)


def test_fast_attacks_that_led_nowhere():
    stats = counted(*[("fast_punch", "")] * 5, ("fast_punch wait*8 strong_punch", ""))
    assert "You opened with a fast hit on the ground 6 times and followed up 1." in facts(stats)


def test_getting_up_into_an_attack():
    stopped = ("wait*88 " + "strong_kick wait " * 6, f"{SWEEP} wait*42 forward*50 wait*4 fast_kick")
    stats = counted(stopped, stopped, ("wait*140 strong_kick", SWEEP))
    assert "You got up attacking 2 times and were hit out of 2." in facts(stats)


def test_the_corner_and_an_unspent_bar():
    fight, counter = new_fight(SOLA, SOLA, RULES), StatsCounter()
    fight.p1.x, fight.p2.x, fight.p1.mana = -RULES.wall, -RULES.wall + 11_000, RULES.full_mana
    for buttons in parse("strong_kick wait*60 forward*30 " * 8, -1):
        counter.watch(fight, step(fight, (0, buttons)))
    lost = round((FULL_LIFE - fight.p1.life) / 100)
    assert f"Of the {lost} life you lost, {lost} went in the corner." in facts(counter.stats)
    assert "Your mana stood full for 12 seconds and you never used High Noon." in facts(counter.stats)


def test_the_opponents_values_are_quoted_only_from_enough_decisions():
    def log(**hopes):
        pairs = [(doing, value) for doing, values in hopes.items() for value in values]
        return DecisionLog(
            decisions=[LoggedDecision(0, (("a", value), ("b", -9)), 1, (), doing) for doing, value in pairs]
        )

    jumping = [1.0, 4.0] * 6
    (tip, *_) = tips(
        Notes(FighterStats(), FighterStats(), SOLA, SOLA, log(jumping=jumping, blocking=[-1] * 12, rare=[50]))
    )
    assert tip.fact == "By its own values, it would rather see you jumping than blocking."
    assert f"{fmean(jumping):+.1f} life from the first and -1.0" in tip.advice
    assert not any(
        "values" in fact for fact in facts((FighterStats(), FighterStats()), log(jumping=jumping, rare=[50]))
    )


def test_with_nothing_to_fault_it_invents_nothing():
    assert facts(counted(("fast_punch", ""))) == [
        "Jab was your best move: 2 damage.",
        "Sola did you no damage at all.",
    ]


@pytest.mark.parametrize("bot", ["novice", "jumper", "masher"])
def test_a_real_matchs_stats_agrees_with_a_count_made_from_its_states(bot):
    session = fought(bot)
    playback, jump_ins, stopped, in_the_air = MatchPlayback(session.replay), 0, 0, False
    while playback.timeline.frame < playback.length:
        me, counts = playback.timeline.state.fight.p1, playback.timeline.state.phase is Phase.FIGHT
        before = me.state
        playback.timeline.play()
        if counts and before is PREJUMP and me.state is JUMP and me.vx * me.facing > 0:
            jump_ins, in_the_air = jump_ins + 1, True
        stopped += counts and in_the_air and me.state is LAUNCHED and me.y > 0
        in_the_air &= counts and me.y > 0 and me.state is not LAUNCHED
    mine, theirs = session.stats
    assert (mine.jump_ins, mine.jump_ins_stopped) == (jump_ins, stopped)
    assert theirs.damage == sum(FULL_LIFE - ended.life[0] for ended in session.match.rounds)
    assert all(move.hit <= move.used and move.punished <= move.used for move in mine.moves.values())
    assert 2 <= len(tips(Notes(mine, theirs, *session.match.setup.kits, session.replay.logs[1]))) <= 3
