"""Matches between two peers on the link in memory."""

from collections import Counter

import msgspec
import pytest

from game.fight.online import peer as peer_module
from game.fight.online.bot_pair import BotPair
from game.fight.online.memory_link import Conditions
from game.fight.online.messages import Inputs, encode
from game.fight.online.peer import DESYNC
from game.fight.online.real_time import PeerRunner
from game.fight.online.rollback import MOST_PREDICTED, RollbackMatch
from game.fight.replay import MatchPlayback, verdict
from game.fight.rules import buttons as b
from game.fight.rules.events import Kind
from game.fight.rules.match import Phase, Setup
from game.fight.rules.state import PIXEL
from tests.fight.online.measure import TYPICAL, checked_match, fighting, smoothness
from tests.fight.shipped import CONTENT, ROSTER, RULES


@pytest.fixture
def short_rounds(monkeypatch):
    rules = msgspec.structs.replace(RULES, round_frames=200, most_rounds=1)
    monkeypatch.setattr(peer_module, "load_rules", lambda content: rules)


@pytest.mark.parametrize("number", range(3))
def test_a_whole_match_ends_on_both_sides_as_a_local_run_of_its_buttons_does(number):
    checked_match(number, 3)


@pytest.mark.parametrize("clock_rates", [(1.01, 1), (1, 1.01)])
def test_a_typical_link_never_stalls_and_unlike_clocks_stay_together(clock_rates):
    stalls, delay, gap, bytes_a_second = smoothness(0, clock_rates, frames=1200)
    assert (stalls, delay) == (0, 1) and gap < 1 and bytes_a_second < 10_000


def test_a_press_shows_in_the_frame_after_its_own_at_150_ms():
    pair = BotPair(CONTENT, TYPICAL, bots=("idle", "idle"))
    host = pair.peers[0]
    host.make_bot = None
    pair.run(lambda _: host.match and host.match.timeline.state.fought)
    shown = []
    for _ in range(2):
        pair.step(b.FAST_PUNCH)
        shown.append(host.match.feed.take().match.fight.p1.move is not None)
    assert shown == [False, True]


def test_a_brief_spike_in_the_round_trip_adds_no_delay():
    pair = fighting(frames=100)
    pair.network.conditions = Conditions(0.9)
    pair.run_for(0.5)
    pair.network.conditions = TYPICAL
    for _ in range(90):
        pair.step()
        assert pair.peers[0].ping.input_delay == 1


def test_the_delay_changes_only_between_rounds():
    pair = fighting(Conditions(0.02))
    match = pair.peers[0].match
    pair.network.conditions.round_trip = 0.32
    while match.timeline.state.phase is not Phase.CALL:
        assert match.delay == 0
        pair.step()
    pair.step()
    assert match.delay == 4


def test_a_three_second_outage_is_survived(short_rounds):
    pair = fighting()
    pair.network.down = True
    pair.run_for(3)
    assert all(peer.match.waiting > 150 for peer in pair.peers)
    pair.network.down = False
    pair.run()
    host, guest = pair.peers
    assert not host.ended and host.match.over and host.match.replay() == guest.match.replay()


@pytest.mark.parametrize(
    ("how", "words"), [("quits", "Guest has left"), ("silent", "Guest has not answered")]
)
def test_a_peer_that_goes_ends_the_match_and_the_replay_so_far_plays(how, words):
    pair = fighting(frames=200)
    host, guest = pair.peers
    guest.leave() if how == "quits" else setattr(pair.network, "down", True)
    pair.run_for(9)
    assert words in host.ended and host.score == [0, 0]
    ending = MatchPlayback(host.match.replay()).ending
    assert ending == host.match.confirmed.state and ending.fought >= 200 and "Unfinished" in verdict(ending)


def test_a_peer_that_answers_but_plays_no_frame_is_given_up():
    pair = fighting()
    pair.peers[1].match.tick = lambda *_: None
    pair.run_for(9)
    assert "Guest has not answered" in pair.peers[0].ended


@pytest.mark.parametrize(("seconds", "ended"), [(12, False), (31, True)])
def test_a_slow_machine_is_given_time_to_load(seconds, ended):
    pair = BotPair(CONTENT, TYPICAL)
    pair.run(lambda _: pair.peers[0].match)
    host, guest = pair.peers[0], pair.unattended.pop()
    pair.run_for(seconds)
    guest.begin()
    pair.run_for(1)
    assert ("had not loaded" in host.ended) == ended != bool(host.match.timeline.frame)


def test_leaving_during_the_win_pose_does_not_take_the_win_away(short_rounds):
    pair = fighting()
    pair.run(lambda _: pair.peers[0].match.confirmed.state.decided)
    pair.peers[1].leave()
    pair.run()
    assert pair.peers[0].match.over and sum(pair.peers[0].score) == 1


def test_games_that_come_to_differ_both_stop_and_say_so():
    pair = fighting()
    match = pair.peers[1].match
    for state in (match.timeline.state, *(state for _, state, _ in match.timeline._recent)):
        state.fight.p1.life -= 1
    pair.run_for(3)
    assert [peer.ended for peer in pair.peers] == [DESYNC, DESYNC]
    assert MatchPlayback(pair.peers[0].match.replay()).ending.fought > 30


def test_rematches_keep_a_score_and_take_no_inputs_from_the_last_match(short_rounds):
    pair = fighting(Conditions(0.1, 0.05, 0.1))
    host, guest = pair.peers
    pair.matches, stale = 2, encode(Inputs(1, 0, match=1, buttons=[b.SUPER] * 60))
    while not pair.finished:
        host.link.deliver_datagram(stale, pair.network.now) if host.matches == 2 else None
        pair.step()
    assert not host.ended and host.score == guest.score and sum(host.score) == 2
    assert host.match.replay() == guest.match.replay()


def test_both_sides_use_the_hosts_stage_and_each_players_own_motions():
    pair = BotPair(CONTENT, TYPICAL)
    pair.unattended.clear()
    host, guest = pair.peers
    stage = next(name for name in host.hello.stages if name != "bullring")
    pair.run_for(1)
    host.pick("toro", stage, motions=True, ready=True)
    guest.pick("bruma", "bullring", motions=False, ready=True)
    pair.run(lambda _: host.match)
    guest.pick("sola", "bullring", motions=True, ready=False)  # too late
    pair.run_for(1)
    setup = guest.match.replay().setup
    assert setup == host.match.replay().setup and not host.ended
    assert (setup.title, setup.stage, setup.motions) == ("Toro v Bruma", stage, (True, False))


def face_to_face(life=10_000):
    rules = msgspec.structs.replace(RULES, starting_gap=110 * PIXEL, call_ticks=1)
    setup = Setup((ROSTER["sola"], ROSTER["sola"]), "bullring", rules, life=(life, life))
    return RollbackMatch(1, setup, ("Host", "Guest"), 0)


def jab(match, theirs, late):
    """Jab while the other side's buttons are `late` frames behind. Returns each tick's update."""
    updates = []
    for tick in range(40):
        if tick >= late:
            match.receive(Inputs(0, 0, 1, buttons=theirs[: tick + 1]))
        match.tick(b.FAST_PUNCH if tick == 2 else 0, 0)
        updates.append(match.feed.take())
    return updates


def kinds(updates, part="events"):
    return Counter(event.kind for update in updates for event in getattr(update, part))


def test_a_correction_at_the_very_limit_is_taken():
    match = face_to_face()
    updates = jab(match, [b.BLOCK] * 40, late=MOST_PREDICTED + 3)
    assert match.last_rollback == MOST_PREDICTED and sum(update.match is None for update in updates) == 3
    assert kinds(updates, "cancelled") == {Kind.HIT: 1} and kinds(updates)[Kind.BLOCKED] == 1


def test_a_hit_that_a_rollback_only_moves_is_shown_once():
    match, heard = face_to_face(), []
    match.timeline.listeners.append(lambda frame: heard.extend(event.kind for event in frame.events))
    updates = jab(match, [b.LEFT] * 40, late=14)
    assert heard.count(Kind.HIT) == 2
    assert kinds(updates)[Kind.HIT] == 1 and not kinds(updates, "cancelled")


@pytest.mark.parametrize(("theirs", "knock_outs"), [(b.BLOCK, 0), (0, 1)])
def test_a_knock_out_is_shown_only_once_it_is_confirmed(theirs, knock_outs):
    match, heard = face_to_face(life=100), []
    match.timeline.listeners.append(lambda frame: heard.extend(event.kind for event in frame.events))
    updates = jab(match, [theirs] * 40, late=14)
    assert Kind.KNOCK_OUT in heard and kinds(updates)[Kind.KNOCK_OUT] == knock_outs
    ended = [bool(update.match and update.match.rounds) for update in updates]
    assert not any(ended[:14]) and any(ended) == bool(knock_outs)


@pytest.mark.parametrize("away", [0.2, 3])
def test_a_game_that_is_held_up_does_not_stall_the_other(away):
    pair = fighting(frames=100)
    (host, guest), now = pair.peers, pair.due[0]
    runner, next_step = PeerRunner(host, lambda: now), now
    began, stalls = now, 0
    while now < began + away + 2:
        pair.network.advance(now := now + 0.001)
        if now >= pair.due[1]:
            guest.tick(now)
            pair.due[1] += 1 / 60 / guest.pace
            stalls += guest.match.waiting
        if now < began + away:
            runner.catch_up(0.08)
            next_step = max(next_step, now - 0.25)  # the main loop makes up this much
        while now >= max(next_step, began + away):
            runner.step()
            next_step += 1 / 60 / host.pace
            stalls += host.match.waiting
    assert not stalls and abs(host.match.timeline.frame - guest.match.timeline.frame) <= 2
