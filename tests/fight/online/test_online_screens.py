"""The online screens, worked with keys, against a bot on the link in memory."""

import msgspec
import pygame
import pytest

from game.fight.online import network
from game.fight.online import peer as peer_module
from game.fight.online.bot_pair import BotPair
from game.fight.replay import MatchPlayback
from game.fight.rules.events import Event, Kind
from game.fight.view.match_view import MatchView
from game.fight.view.online import ghost_trade
from game.fight.view.online.character_select import OnlineSelect
from game.fight.view.online.flow import OnlineFlow, online_menu
from game.fight.view.online.match import OnlineMatchScreen
from game.fight.view.online.results import OnlineResults
from game.fight.view.online.screen_catalog import PairRunner
from game.fight.view.online.sparring import Sparring
from game.fight.view.screens.result_panels import coached_side
from game.saves import open_saves
from tests.engine.harness import Harness, Witness
from tests.fight.modes.sessions import SETUP
from tests.fight.online.measure import TYPICAL
from tests.fight.shipped import CONTENT, RULES


@pytest.fixture
def hosting(monkeypatch):
    rules = msgspec.structs.replace(RULES, round_frames=70, most_rounds=1, call_ticks=40, finish_ticks=20)
    monkeypatch.setattr(peer_module, "load_rules", lambda content: rules)
    pair = BotPair(CONTENT, TYPICAL)
    pair.unattended.remove(pair.peers[0])
    pair.peers[0].make_bot = None
    with Harness(
        lambda context: OnlineFlow(context, PairRunner(pair), Witness).waiting(), open_saves()
    ) as harness:
        yield harness, pair


def until(harness, kind):
    for _ in range(600):
        if isinstance(harness.scene, kind):
            harness.step(25)
            harness.runner.draw()
            return
        harness.step()
    raise AssertionError(f"still at {harness.scene}")


def into_a_match(harness):
    until(harness, OnlineSelect)
    harness.tap("d enter enter")
    until(harness, OnlineMatchScreen)


def replays(harness):
    harness.context.saves.flush()
    return [MatchPlayback.of_file(one.path) for one in harness.context.saves.replays.newest_first()]


def test_from_sparring_through_a_match_and_ghosts_to_a_rematch(hosting, monkeypatch):
    harness, pair = hosting
    host, guest = pair.peers
    toasts = []
    harness.context.toast = toasts.append
    harness.choose("Spar while you wait")
    assert isinstance(harness.scene, Sparring)
    into_a_match(harness)
    harness.post(pygame.WINDOWFOCUSLOST)
    until(harness, OnlineResults)
    harness.post(pygame.WINDOWFOCUSGAINED)
    assert [one.replay.buttons for one in replays(harness)] == [guest.match.replay().buttons]
    assert host.match.replay().setup.kits[0].key == "chispa"
    assert [coached_side(peer.match.session, False) for peer in pair.peers] == [0, 1]

    monkeypatch.setattr(ghost_trade, "own_ghost_bytes", lambda *_: bytes(range(256)) * 200)
    harness.tap("e")
    harness.step(30)
    assert guest.ghosts.asked and guest.ghosts.received is None
    guest.ghosts.answer(True)
    guest.ghosts.offer(b"not a ghost", 1)
    harness.step(60)
    harness.tap("enter")  # the question starts on Cancel
    harness.step(30)
    assert guest.ghosts.received == bytes(range(256)) * 200 and guest.ghosts.taken is False

    pair.matches = 2
    harness.choose("Rematch")
    until(harness, OnlineMatchScreen)
    until(harness, OnlineResults)
    guest.ghosts.offer(b"not a ghost", 2)
    harness.step(30)
    harness.tap("down enter")
    harness.step(60)
    assert toasts[-1].startswith("What Guest sent") and len(replays(harness)) == 2


@pytest.mark.parametrize("who", ["friend", "player", "window"])
def test_a_match_that_is_broken_off_keeps_its_replay(hosting, who):
    harness, pair = hosting
    into_a_match(harness)
    harness.step(40)
    if who == "friend":
        pair.peers[1].leave()
        harness.step(30)
        assert "Guest has left" in harness.scene.words and "kept in Replays" in harness.scene.words
    else:
        harness.tap("escape down enter") if who == "player" else harness.runner.quit()
        pair.run_for(1)
        assert pair.peers[1].ended == "Host has left."
    (kept,) = replays(harness)
    assert kept.ending.fought and not kept.ending.decided


def test_a_fighter_that_the_friend_lacks_cannot_be_chosen_but_another_can(hosting):
    harness, pair = hosting
    toasts = []
    harness.context.toast = toasts.append
    del pair.peers[1].hello.fighters["sola"]
    pair.fighters[1] = "toro"
    until(harness, OnlineSelect)
    harness.tap("enter")
    assert len(toasts) == 2 and all("Only you have the fighter “sola”" in toast for toast in toasts)
    into_a_match(harness)


def test_join_names_what_is_wrong_with_what_was_pasted(monkeypatch):
    monkeypatch.setattr(network, "available", lambda: True)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "evenodds-endpointab")
    with Harness(lambda context: online_menu(context, Witness)) as harness:
        harness.choose("Join")
        harness.choose("Paste and join")
        assert "cut off" in harness.scene.words


def test_without_iroh_the_menu_says_why_online_is_off():
    with Harness(lambda context: online_menu(context, Witness)) as harness:
        assert [item.label for item in harness.scene.menu.items if item.enabled] == ["Back"]
        assert "iroh" in harness.scene.words


def test_a_cancelled_hit_loses_its_sound_and_its_spark():
    with Harness() as harness:
        stopped, view = [], MatchView(harness.context, SETUP, ("", ""))
        harness.context.audio.stop = stopped.append
        fight, hit = SETUP.new_round(), Event(Kind.HIT, 0, move=SETUP.kits[0].moves["stand_fast_punch"])
        view.show_practice(fight, [hit])
        assert view.arena._effects.sparks.waves
        view.cancel([hit])
        view.show_practice(fight, [])
        assert stopped == ["hit_light"] and not view.arena._effects.sparks.waves
