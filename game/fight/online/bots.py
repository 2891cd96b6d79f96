"""A bot in a player's place: it picks a fighter, plays one match, and needs no window."""

import time

from game.content import Content
from game.fight.modes import opponents
from game.fight.modes.records import Picks
from game.fight.roster import ALL_ROUNDER, kit_named, load_rules
from game.fight.rules.match import Setup
from game.frame_rate import STEPS_PER_SECOND

from .peer import MakeBot, Peer
from .real_time import PeerRunner


def bot_maker(content: Content, name: str, seed: int) -> MakeBot:
    """Raises BadInput now, before anyone is kept waiting, if there is no such bot."""

    def make(setup: Setup, side: int) -> opponents.ComputerPlayer:
        return opponents.named(content, name, setup, side, seed + side)

    kit = kit_named(content, ALL_ROUNDER)
    make(Setup((kit, kit), Picks().stage, load_rules(content)), 0)
    return make


def attend(peer: Peer, fighter: str, matches: int = 1) -> None:
    """Do what a player does on the screens. Call it before each tick."""
    if peer.fighting:
        peer.begin()
    elif peer.their_name and peer.matches < matches:
        peer.pick(fighter, Picks().stage, motions=True, ready=True)


def play_in_real_time(runner: PeerRunner, fighter: str) -> None:
    """Until one match is over, or the connection ends."""
    peer = runner.peer
    while not peer.ended and (peer.fighting or not peer.match):
        attend(peer, fighter)
        time.sleep(min(runner.catch_up(), 1 / STEPS_PER_SECOND))
