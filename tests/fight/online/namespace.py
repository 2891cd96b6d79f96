"""Trials over real iroh endpoints. Each runs in new network namespaces, with no way out of the machine.

python -m tests.fight.online.namespace TRIAL, where TRIAL is whole_match, outage, killed, frozen or quit
"""

import asyncio
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from game.content import Content
from game.fight.online import network
from game.fight.online.compatibility import greeting
from game.fight.online.invitation import SECRET_BYTES, parse_invitation
from game.fight.online.peer import Peer
from game.fight.online.real_time import PeerRunner
from game.fight.replay import MatchPlayback, verdict
from tests.fight.online.wire import Wire

UNSHARE = ["unshare", "--net", "--map-root-user"]
INTO_THE_FIGHT = 60_000  # bytes sent, which is some 8 seconds
GAME = "from game.cli import main; main()"
QUICK_GAME = f"""
import msgspec
from game.fight.online import peer
rules = peer.load_rules
peer.load_rules = lambda content: msgspec.structs.replace(
    rules(content), most_rounds=1, round_frames=150, call_ticks=40, finish_ticks=40, starting_gap=12000
)
{GAME}
"""


def in_namespace(trial):
    """What the trial returns."""
    outer = str(Path("/proc/self/ns/net").readlink())
    command = [*UNSHARE, sys.executable, "-m", "tests.fight.online.namespace", trial, outer]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=600).stdout)


def two_games(meanwhile=lambda guest, wire: None, game=GAME):
    """Run `host` and `join`, and report on each. `meanwhile` is called once both have started."""
    wire = Wire(round_trip=0.15, loss=0.05)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["EVENODDS_SAVES"] = folder  # with no mods
        replays = [Path(folder, f"{side}.replay") for side in (1, 2)]

        def start(side, *words):
            wire.enter_next_end()
            options = ["--lan", "--json", "--bot", "masher", "--seed", "1", "--replay", replays[side]]
            command = [sys.executable, "-c", game, *words, *options]
            return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)

        games = [start(0, "host")]
        try:
            games.append(
                start(1, "join", json.loads(games[0].stdout.readline())["invitation"], "--fighter=toro")
            )
            joined = time.monotonic()
            stopped = meanwhile(games[1], wire)
            began, report = time.monotonic(), []
            for process, replay in zip(games[:1] if stopped else games, replays, strict=False):
                error = process.stderr.readline()
                seconds = time.monotonic() - began
                output, more = process.communicate()
                playback = MatchPlayback.of_file(replay)
                report.append(
                    {
                        "status": process.returncode,
                        "row": json.loads(output or "null"),
                        "error": error + more,
                        "seconds": round(seconds, 1),
                        "replay": [
                            verdict(playback.ending),
                            playback.ending.fought,
                            playback.replay.checksums[-1],
                        ],
                        "life": playback.ending.rounds[-1].life if playback.ending.rounds else None,
                        "bytes_a_second": round(wire.bytes_sent[len(report)] / (time.monotonic() - joined)),
                    }
                )
            return report
        finally:
            for process in games:
                process.kill()


def whole_match():
    return two_games()


def quick_match():
    return two_games(game=QUICK_GAME)


def outage():
    def cut(guest, wire):
        wait_for(lambda: wire.bytes_sent[1] > INTO_THE_FIGHT)
        usual, wire.loss = wire.loss, 1
        time.sleep(3)
        wire.loss = usual

    return two_games(cut)


def signalled(number):
    def send(guest, wire):
        wait_for(lambda: wire.bytes_sent[1] > INTO_THE_FIGHT)
        guest.send_signal(number)
        return True

    return two_games(send)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return found


def callers():
    """What those who should not get in are told, and what becomes of the friend's connection meanwhile."""
    import iroh

    from game.fight.online.iroh_link import ALPN, MOST_CALLERS

    def attended(link, side, name):
        runner = PeerRunner(Peer(link, side, Content(), greeting(Content(), name)))
        runner.start_thread()
        return runner.peer

    def refusal(invitation):
        link = network.join(str(invitation), lan=True)
        return [wait_for(lambda: link.failure), len(link.messages) + len(link.datagrams)]

    async def without_the_secret(invitation):
        """Open more connections than the host keeps, send datagrams, and count what comes back."""
        endpoint = await iroh.Endpoint.bind(iroh.EndpointOptions(preset=iroh.preset_minimal()))
        address = iroh.EndpointTicket.from_string(invitation.ticket).endpoint_addr()
        connections = [await endpoint.connect(address, ALPN) for _ in range(MOST_CALLERS + 2)]
        for _ in range(2000):
            connections[-1].send_datagram(bytes(300))
        heard = 0
        with suppress(TimeoutError):
            heard = len(await asyncio.wait_for(connections[-1].read_datagram(), 0.2))
        closed = sum(one.close_reason() is not None for one in connections)
        await endpoint.close()
        return {"heard": heard, "closed": closed}

    host = attended(network.host(lan=True), 0, "Host")
    invitation = parse_invitation(wait_for(lambda: host.link.invitation))
    report = {"wrong": refusal(invitation._replace(secret=bytes(SECRET_BYTES)))}
    report["unreadable"] = refusal(invitation._replace(ticket="endpointabc"))
    guest = attended(network.join(str(invitation), lan=True), 1, "Guest")
    wait_for(lambda: host.their_name and guest.their_name)
    report["used"] = refusal(invitation)
    report["silent"] = asyncio.run(without_the_secret(invitation))
    report["friends"] = [host.their_name, host.ended, guest.their_name, guest.ended]
    guest.link.send_message(bytes(1_000_000))
    report["oversized"] = wait_for(lambda: host.ended)
    return report


TRIALS = {
    **{trial.__name__: trial for trial in (whole_match, quick_match, outage, callers)},
    "killed": lambda: signalled(signal.SIGKILL),
    "frozen": lambda: signalled(signal.SIGSTOP),
    "quit": lambda: signalled(signal.SIGINT),
}


def main(trial, outer_namespace=None):
    if outer_namespace is None:
        print(json.dumps(in_namespace(trial)))
        return
    assert str(Path("/proc/self/ns/net").readlink()) != outer_namespace
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    subprocess.run(["ip", "link", "set", "lo", "up"], check=True)
    print(json.dumps(TRIALS[trial]()))


if __name__ == "__main__":
    main(*sys.argv[1:])
