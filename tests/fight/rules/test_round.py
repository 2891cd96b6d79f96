"""How a round ends."""

from game.fight.rules.events import Kind
from game.fight.rules.state import FULL_LIFE, LIFE_POINT, Outcome, State, new_fight
from tests.fight.rules.ring import Ring
from tests.fight.shipped import RULES


def test_a_round_is_100_life_and_90_seconds(kit):
    fight = new_fight(kit, kit, RULES)
    assert fight.p1.life == fight.p2.life == 100 * LIFE_POINT
    assert fight.time_limit == 90 * 60


def test_a_knock_out_wins_and_the_loser_stays_down(kit):
    ring = Ring(kit)
    ring.foe.life = 1
    ring.play("fast_punch wait*300", "wait*20 up*280")
    assert ring.fight.outcome == Outcome(0, timed_out=False, frame=ring.frames(Kind.HIT)[0])
    assert len(ring.events(Kind.KNOCK_OUT, 1)) == 1
    assert (ring.foe.life, ring.foe.state) == (0, State.KNOCKED_DOWN)


def test_a_double_knock_out_is_a_draw(kit):
    ring = Ring(kit)
    ring.me.life, ring.foe.life = 1, 2
    outcome = ring.play("fast_punch wait*20", "fast_punch").fight.outcome
    assert (outcome.winner, outcome.timed_out) == (None, False)


def test_at_time_out_more_life_wins(kit):
    for mine, theirs, winner in (("fast_punch", "", 0), ("", "fast_punch", 1), ("", "", None)):
        ring = Ring(kit, time_limit=50).play(f"{mine} wait*60", theirs)
        assert ring.fight.outcome == Outcome(winner, timed_out=True, frame=50)
        assert ring.frames(Kind.TIME_OUT) == [50]


def test_nothing_hurts_once_time_is_out(kit):
    for key in ("fireball", "throw"):
        ring = Ring(kit, time_limit=12).play(f"{key} wait*100")
        assert (ring.foe.life, ring.foe.state) == (FULL_LIFE, State.STAND)
