"""Bad invitations, games that differ, and a peer that sends what it likes."""

import subprocess
import sys
from contextlib import suppress
from importlib.metadata import distributions

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.cli import main
from game.content import Content
from game.errors import BadInput
from game.fight.online import messages as m
from game.fight.online.bot_pair import BotPair
from game.fight.online.compatibility import greeting
from game.fight.online.invitation import Invitation, parse_invitation
from game.fight.online.link import BAD_DATA, LARGEST_MESSAGE, MOST_WAITING
from game.fight.online.memory_link import Conditions
from game.fight.replay import MatchPlayback
from tests.fight.online.measure import fighting
from tests.fight.shipped import CONTENT

INVITATION = Invitation("endpoint" + "abc234" * 17, bytes(range(16)))
TEXT = str(INVITATION)


def test_an_invitation_survives_a_chat():
    for text in (TEXT.upper(), f"Here: `{TEXT}` be quick!", f"\ufeff> {TEXT[:70]}\r\n> {TEXT[70:]}\r\n"):
        assert parse_invitation(text) == INVITATION


def test_a_bad_invitation_is_told_what_is_wrong_with_it():
    cases = [("hello", "not an invitation"), (TEXT[5:], "not an invitation")]
    cases += [(TEXT[:end], "cut off") for end in range(9, len(TEXT))]
    cases += [(TEXT[:at] + "7" + TEXT[at + 1 :], "wrong or missing") for at in range(9, 110)]
    for text, cause in cases:
        with pytest.raises(BadInput, match=cause):
            parse_invitation(text)


@given(st.text() | st.builds(lambda at, more: TEXT[:at] + more + TEXT[at:], st.integers(0, 170), st.text()))
def test_any_text_is_the_invitation_or_is_refused(text):
    with suppress(BadInput):
        assert parse_invitation(text) == INVITATION


def endings(hello):
    pair = BotPair(CONTENT, Conditions(0.1, loss=0.2))
    pair.peers[1].hello = hello
    pair.run_for(3)
    assert not any(peer.match for peer in pair.peers)
    return [peer.ended for peer in pair.peers]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": "9.9.9"}, "9.9.9"),
        ({"protocol": 7}, "protocol 7"),
        ({"rules": 1}, "fight/rules.toml"),
        ({"stages": [*CONTENT.names("stages"), "moon"]}, "the stage “moon”"),
        ({"fighters": {**greeting(CONTENT, "").fighters, "toro": 1}}, "“toro” differs"),
    ],
)
def test_another_version_or_other_data_is_named_to_both(change, words):
    assert all(words in end for end in endings(msgspec.structs.replace(greeting(CONTENT, "Bruno"), **change)))


def test_a_mod_that_only_one_has_is_named(tmp_path):
    (tmp_path / "fighters").mkdir()
    vega = CONTENT.find("fighters/sola.toml").read_text("utf-8").replace('"sola"', '"vega"')
    (tmp_path / "fighters/vega.toml").write_text(vega, "utf-8")
    host, guest = endings(greeting(Content((tmp_path,)), "Bru\x1b\nno"))
    assert "Only Bruno has the fighter “vega”" in host and "Only you have the fighter “vega”" in guest


numbers = st.integers(0, 3) | st.integers(0, 400) | st.integers(-(2**40), 2**40)
words = st.sampled_from(["sola", "bullring"]) | st.text(max_size=70)
picks = st.builds(m.Pick, numbers, words, words, st.booleans(), st.booleans())
datagrams = st.builds(
    m.Inputs, *[numbers] * 2, st.just(1), *[numbers] * 4, st.lists(numbers, max_size=70), numbers, numbers
)
messages = st.one_of(
    picks,
    st.builds(m.Start, picks, picks),
    st.builds(m.GhostOffer, numbers),
    st.builds(m.GhostAnswer, st.booleans()),
    st.builds(m.GhostPart, st.binary()),
    st.just(greeting(CONTENT, "Eve")),
)


def raw(structs):
    whole = structs.map(m.encode)
    return whole | st.builds(lambda data, end: data[:end], whole, numbers) | st.binary()


@given(
    st.booleans(),
    st.integers(0, 1),
    st.lists(raw(datagrams), max_size=6),
    st.lists(raw(messages), max_size=2),
)
def test_fuzz_a_peer_that_sends_anything_causes_no_crash_or_hang(in_a_match, side, data, said):
    pair = fighting(frames=1) if in_a_match else BotPair(CONTENT, Conditions())
    peer = pair.peers[side]
    for datagram in data:
        peer.link.deliver_datagram(datagram, pair.network.now)
        pair.step()
    for message in said:
        peer.link.deliver_message(message)
    pair.run_for(0.5)
    assert 0.9 <= peer.pace <= 1
    if peer.match:
        MatchPlayback(peer.match.replay())


@pytest.mark.parametrize(
    "flood",
    [
        [bytes(LARGEST_MESSAGE + 1)],
        [b"\x91" * LARGEST_MESSAGE],
        [m.encode(m.Pick(2, "sola", "bullring", True, False))] * 10_000,
        [m.encode(m.GhostPart(b"unasked"))],
        [m.encode(m.GhostOffer(10))] * 2,
        [m.encode(m.GhostOffer(10**9))],
        [m.encode(m.GhostOffer(10)), m.encode(m.GhostPart(b"no answer"))],
    ],
)
def test_oversized_flooding_and_unasked_messages_end_the_connection(flood):
    pair = fighting(frames=1)
    host = pair.peers[0]
    for message in flood:
        host.link.deliver_message(message)
    assert len(host.link.messages) <= MOST_WAITING
    pair.step()
    assert host.ended == BAD_DATA and host.ghosts.received is None


def test_a_flood_of_inputs_takes_bounded_memory():
    pair = fighting(frames=1)
    host = pair.peers[0]
    for _ in range(20):
        for more in range(200):
            inputs = m.Inputs(1, 1, 1, first=len(host.match._theirs) + 64 * (more - 136), buttons=[0] * 64)
            host.link.deliver_datagram(m.encode(inputs), pair.network.now)
        assert len(host.link.datagrams) == MOST_WAITING
        pair.step()
    assert 64 <= len(host.match._theirs) - host.match.timeline.frame + 1 <= 2 * m.MOST_INPUTS


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["host", "--json"], "needs --bot"),
        (["host", "--json", "--bot", "nobody"], "no bot called"),
        (["join", TEXT[:50], "--json", "--bot", "idle"], "cut off"),
        (["host", "--lan", "--json", "--bot", "idle"], "needs the iroh library"),
    ],
)
def test_the_commands_refuse_in_one_line(arguments, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert cause in capsys.readouterr().err


WATCHED = """
import sys
def watch(event, arguments):
    if event == "socket.__new__" or (event == "import" and arguments[0] == "iroh"):
        sys.exit(f"{event} {arguments[0]}")
sys.addaudithook(watch)
from game.cli import launch
from game.menus.title import Title, install_menus
from tests.engine.harness import Harness
with Harness(lambda context: Title(install_menus(context))) as harness:
    for label in ("Online", "Host"):
        harness.choose(label)
    harness.tap("enter")  # the question starts on Cancel
    harness.choose("Join")
    print(harness.scene.title, flush=True)
    harness.tap("escape")
    harness.choose("Host on this network")
"""


@pytest.mark.skipif(not any(distributions(name="iroh")), reason="no iroh")
def test_no_socket_is_opened_and_iroh_is_not_imported_until_host_is_chosen():
    """The hook ends the process at the import, so it never opens an endpoint."""
    result = subprocess.run([sys.executable, "-c", WATCHED], capture_output=True, text=True)
    assert (result.stdout.splitlines()[-1], result.stderr.strip()) == ("Join", "import iroh")
