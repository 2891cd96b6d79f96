"""Whole matches on the link in memory, and the figures in docs/online.md.

python -m tests.fight.online.measure [MATCHES]
"""

import statistics
import sys
import time
from collections import Counter
from random import Random

import msgspec

from game.fight.modes.session import MatchSession
from game.fight.online.bot_pair import BotPair
from game.fight.online.memory_link import Conditions
from game.fight.online.rollback import MOST_PREDICTED
from game.fight.replay import MatchPlayback
from game.fight.rules.match import Phase
from game.frame_rate import STEPS_PER_SECOND
from tests.fight.shipped import CONTENT

BOTS = ("masher", "random", "expert", "state-machine")
TYPICAL = Conditions(round_trip=0.15, jitter=0.01, loss=0.05)
QUIC_OVERHEAD = 80  # bytes a datagram, at most: IPv6, UDP and QUIC's own


def fighting(conditions=TYPICAL, seed=0, frames=30):
    pair = BotPair(CONTENT, conditions, seed)
    pair.run(lambda _: all(peer.match and peer.match.confirmed.state.fought >= frames for peer in pair.peers))
    return pair


def checked_match(number, out_of):
    """Play one of a series with round trips from 0 to 300 ms, and compare both sides with a local run."""
    chance, share = Random(number), number / (out_of - 1)
    conditions = Conditions(0.3 * share, chance.uniform(0, 0.04), chance.choice((0, 0.05, 0.1, 0.2, 0.2)))
    pair = BotPair(CONTENT, conditions, number, ("masher", chance.choice(BOTS))[:: chance.choice((1, -1))])
    pair.run()
    assert [peer.ended for peer in pair.peers] == ["", ""]
    host, guest = (peer.match for peer in pair.peers)
    local = MatchSession(host.replay().setup, (None, None), pair.peers[0].names, 0)
    for buttons in zip(host._mine, guest._mine, strict=False):  # as pressed, and not as received
        if not local.over:
            local.tick(buttons)
    assert local.over and host.checksum == guest.checksum == local.replay.checksums[-1]
    assert host.confirmed.state == guest.confirmed.state == local.match
    assert len({msgspec.msgpack.encode(one) for one in (host.replay(), guest.replay(), local.replay)}) == 1
    assert MatchPlayback(guest.replay()).ending == local.match
    blows, rollbacks = sum(side.hits for side in local.stats), host.rollbacks + guest.rollbacks
    assert blows and rollbacks
    return Counter(matches=1, frames=local.match.fought, blows=blows, rollbacks=rollbacks)


def smoothness(seed, clock_rates=(1.0, 1.0), frames=10**6):
    """Of a match at 150 ms with 5% loss: stalls, the longest delay, the widest gap, and bytes a second."""
    pair = BotPair(CONTENT, TYPICAL, seed)
    pair.clock_rates, stalls, delay, gap = list(clock_rates), 0, 0, 0.0
    while not pair.finished:
        match = pair.tick().match
        both = [peer.match for peer in pair.peers]
        if match and not match.session.over:
            stalls, delay = stalls + bool(match.waiting), max(delay, match.delay)
        if all(one and one.timeline.state.fought and not one.session.over for one in both):
            first, second = (
                one.timeline.frame - due * STEPS_PER_SECOND for one, due in zip(both, pair.due, strict=True)
            )
            gap = max(gap, abs(first - second))
            if match.timeline.frame > frames:
                break
    sent = max(link.bytes_sent + QUIC_OVERHEAD * link.datagrams_sent for link in pair.network.links)
    return stalls, delay, gap, sent / pair.network.now


def rollback_milliseconds():
    """Processor time for the deepest rollback, on each frame of a match."""
    pair = BotPair(CONTENT, TYPICAL)
    pair.run()
    played, times = pair.peers[0].match.replay(), []
    session = MatchSession(played.setup, (None, None), played.tags, 0, MOST_PREDICTED)
    while not session.over:
        match = session.match
        session.tick(played.buttons[match.fought] if match.phase is Phase.FIGHT else (0, 0))
        if match.phase is Phase.FIGHT and match.clock > MOST_PREDICTED:
            began = time.thread_time()
            session.timeline.roll_back(session.replay.buttons[-MOST_PREDICTED:])
            times.append(1000 * (time.thread_time() - began))
    return statistics.median(times), statistics.quantiles(times, n=100)[-1], max(times)


def main(matches=200):
    print(dict(sum((checked_match(number, matches) for number in range(matches)), Counter())))
    for rates in ((1, 1), (1.01, 1), (1, 1.01)):
        stalls, delays, gaps, traffic = zip(*(smoothness(seed, rates) for seed in range(5)), strict=True)
        print(
            f"150 ms, 5% loss, clocks {rates}: {sum(stalls)} stalls, delay {max(delays)},"
            f" at most {max(gaps):.2f} frames apart, {max(traffic) / 1000:.1f} kB/s"
        )
    print("16-frame rollback: median {:.2f} ms, 99% {:.2f}, worst {:.2f}".format(*rollback_milliseconds()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
