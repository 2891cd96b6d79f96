from game.fight.rules import buttons as b
from game.fight.rules.match import Match, Phase, Setup
from game.fight.rules.state import ATTACK, PIXEL
from tests.fight.modes.sessions import SOLA
from tests.fight.shipped import RULES

SUDDEN_DEATH = Setup((SOLA, SOLA), "bullring", RULES, life=(1, 1))
FIRST_WINS, SECOND_WINS, BOTH_FALL = (b.FAST_PUNCH, 0), (0, b.FAST_PUNCH), (b.FAST_PUNCH, b.FAST_PUNCH)


def knock_out(match, buttons):
    while match.phase is not Phase.FIGHT:
        match.tick()
    match.fight.p1.x, match.fight.p2.x = -55 * PIXEL, 55 * PIXEL
    while match.phase is Phase.FIGHT:
        match.tick(buttons)


def played(*rounds):
    match = Match.start(SUDDEN_DEATH)
    for buttons in rounds:
        knock_out(match, buttons)
        for _ in range(RULES.finish_ticks):
            match.tick()
    return match


def test_two_rounds_win_the_match():
    assert played(FIRST_WINS).phase is Phase.CALL
    assert played(FIRST_WINS, SECOND_WINS).final_round
    match = played(FIRST_WINS, SECOND_WINS, SECOND_WINS)
    assert (match.phase, match.winner, match.wins) == (Phase.OVER, 1, (1, 2))


def test_a_drawn_round_counts_for_nobody_and_draws_cannot_go_on_for_ever():
    assert played(BOTH_FALL).wins == (0, 0)
    match = played(*[BOTH_FALL] * RULES.most_rounds)
    assert (match.phase, match.winner) == (Phase.OVER, None)
    assert played(FIRST_WINS, *[BOTH_FALL] * (RULES.most_rounds - 1)).winner == 0


def test_buttons_count_from_the_end_of_the_call_and_then_at_once():
    match = Match.start(SUDDEN_DEATH)
    while match.phase is Phase.CALL:
        match.tick((b.RIGHT, 0))
    assert match.fight.checksum() == SUDDEN_DEATH.new_round().checksum()
    match.tick((b.FAST_KICK, 0))
    assert match.fight.p1.state is ATTACK


def test_the_final_round_is_called_once_however_many_are_drawn():
    for rounds in (
        [FIRST_WINS, SECOND_WINS, BOTH_FALL, BOTH_FALL],
        [BOTH_FALL] * 4,
        [FIRST_WINS, BOTH_FALL, SECOND_WINS, BOTH_FALL],
    ):
        assert sum(played(*rounds[:count]).final_round for count in range(5)) == 1


def frames_in_slow_ticks(match):
    before = match.fight.frame
    for _ in range(RULES.slow_ticks):
        match.tick()
    return match.fight.frame - before


def test_a_knock_out_plays_slowly_and_a_time_out_does_not():
    match = Match.start(SUDDEN_DEATH)
    knock_out(match, FIRST_WINS)
    assert frames_in_slow_ticks(match) < RULES.slow_ticks / 2
    match = Match.start(SUDDEN_DEATH)
    while match.phase is not Phase.FINISH:
        match.tick()
    assert match.rounds[0].timed_out
    assert frames_in_slow_ticks(match) == RULES.slow_ticks
