"""Bad invitations, games that differ, and a peer that sends what it likes."""

import subprocess
import sys
from contextlib import suppress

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
        ({"stages": ["moon"]}, "the stage “bullring”"),
    ],
)
def test_another_version_or_other_data_is_named_to_both(change, words):
    assert all(words in end for end in endings(msgspec.structs.replace(greeting(CONTENT, "Guest"), **change)))


def with_mods(folder, host_has, guest_has, picks):
    """A side's mod is a copy of the fighter named, as Vega."""
    pair = BotPair(CONTENT, Conditions(0.1))
    for peer, original in zip(pair.peers, (host_has, guest_has), strict=True):
        if original:
            (fighters := folder / str(peer.side) / "fighters").mkdir(parents=True)
            text = CONTENT.find(f"fighters/{original}.toml").read_text("utf-8")
            (fighters / "vega.toml").write_text(text.replace(f'"{original}"', '"vega"'), "utf-8")
            peer._content = Content((fighters.parent,))
            peer.hello = greeting(peer._content, peer.hello.name)
    pair.fighters = picks
    pair.run_for(1)
    return pair.peers


def test_a_fighter_that_only_one_has_is_named_to_both_when_picked(tmp_path):
    host, guest = with_mods(tmp_path, None, "sola", ["sola", "vega"])
    assert "Only Guest has the fighter “vega”" in host.ended and "Only you have" in guest.ended
    assert not host.match and not guest.match


def test_a_fighter_that_differs_is_named_to_both_when_picked(tmp_path):
    for peer in with_mods(tmp_path, "toro", "sola", ["vega", "sola"]):
        assert "“vega” differs" in peer.ended and not peer.match


@pytest.mark.parametrize(("guest_has", "pick", "notes"), [("toro", "vega", 0), ("sola", "toro", 1)])
def test_a_mod_that_is_shared_or_not_picked_is_no_obstacle(tmp_path, guest_has, pick, notes):
    for peer in with_mods(tmp_path, "toro", guest_has, [pick, pick]):
        assert not peer.ended and peer.match.timeline.frame and len(peer.unshared) == notes


def test_a_name_is_shown_as_plain_text():
    pair = BotPair(CONTENT, Conditions())
    pair.peers[1].hello = msgspec.structs.replace(pair.peers[1].hello, name="Gu\x1b\n\u202eest" + "!" * 40)
    pair.run_for(0.1)
    assert pair.peers[0].their_name == "Guest".ljust(24, "!")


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
    st.just(greeting(CONTENT, "Again")),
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
sys.modules["iroh"] = None  # so that no endpoint could be opened, even if the hook missed the import
from game.cli import launch
from game.fight.online import network
network.available = lambda: True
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


def test_no_socket_is_opened_and_iroh_is_not_imported_until_host_is_chosen():
    result = subprocess.run([sys.executable, "-c", WATCHED], capture_output=True, text=True)
    assert (result.stdout.splitlines()[-1], result.stderr.strip()) == ("Join", "import iroh")
