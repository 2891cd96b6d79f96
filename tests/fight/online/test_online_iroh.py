"""Real endpoints, in a network namespace."""

import os
import shutil
import subprocess
from importlib.metadata import distributions

import pytest

from game.fight.online.link import BAD_DATA
from tests.fight.online.namespace import UNSHARE, in_namespace
from tests.fight.online.wire import TUN


@pytest.fixture(autouse=True)
def namespace():
    path = os.environ["PATH"] + ":/usr/sbin:/sbin"
    if not (
        any(distributions(name="iroh")) and all(shutil.which(tool, path=path) for tool in ("unshare", "ip"))
    ):
        pytest.skip("needs iroh, unshare and ip")
    if subprocess.run([*UNSHARE, "test", "-w", TUN], capture_output=True).returncode:
        pytest.skip("no network namespace with a tunnel can be made here")


def test_two_processes_play_a_short_match_with_loss():
    host, guest = in_namespace("quick_match")
    for game in (host, guest):
        assert (game["status"], game["error"], game["row"]["frames"]) == (0, "", 150)
        assert game["row"]["checksum"] == host["replay"][2] and min(game["life"]) < 10_000
        assert game["row"]["rollbacks"]
    assert host["replay"] == guest["replay"]


def test_only_the_first_caller_with_the_secret_gets_in_or_hears_anything():
    report = in_namespace("callers")
    for caller, cause in (
        ("wrong", "secret is wrong"),
        ("used", "already been used"),
        ("unreadable", "no address"),
    ):
        assert cause in report[caller][0] and report[caller][1] == 0
    assert report["silent"]["heard"] == 0 and report["silent"]["closed"]
    assert report["friends"] == ["Guest", "", "Host", ""] and report["oversized"] == BAD_DATA
