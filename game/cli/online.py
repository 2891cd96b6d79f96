"""The commands for an online match."""

import json
import random
import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from game.cli.options import SeedOrChance
from game.cli.play import Bot
from game.errors import BadInput

Lan = Annotated[bool, Option("--lan", help="Use no outside service: for a friend on the same network.")]
Json = Annotated[bool, Option("--json", help="Open no window, let --bot play one match, and print JSON.")]
Fighter = Annotated[str | None, Option(metavar="NAME", help="With --json: whom the bot plays.")]
Replay = Annotated[Path | None, Option(metavar="FILE", help="With --json: write the replay here.")]


def host(
    lan: Lan = False,
    bot: Bot = None,
    as_json: Json = False,
    fighter: Fighter = None,
    replay: Replay = None,
    seed: SeedOrChance = None,
) -> None:
    """Make an invitation, and fight the friend who joins with it."""
    _play(None, lan, bot, as_json, fighter, replay, seed)


def join(
    invitation: Annotated[str, Argument(metavar="INVITATION", help="What the host sent you.")],
    lan: Lan = False,
    bot: Bot = None,
    as_json: Json = False,
    fighter: Fighter = None,
    replay: Replay = None,
    seed: SeedOrChance = None,
) -> None:
    """Fight the friend who sent you an invitation."""
    _play(invitation, lan, bot, as_json, fighter, replay, seed)


def _play(
    invitation: str | None,
    lan: bool,
    bot: str | None,
    as_json: bool,
    fighter: str | None,
    replay: Path | None,
    seed: int | None,
) -> None:
    seed = random.getrandbits(32) if seed is None else seed
    if as_json and bot:
        _play_headless(invitation, lan, bot, fighter, replay, seed)
    elif as_json:
        raise BadInput("--json opens no window, so it needs --bot")
    elif fighter or replay:
        raise BadInput("--fighter and --replay need --json")
    else:
        _play_in_window(invitation, lan, bot, seed)


def _play_in_window(invitation: str | None, lan: bool, bot: str | None, seed: int) -> None:
    from game.cli.launch import launch
    from game.engine.context import Context
    from game.engine.scene import Back, Scene
    from game.fight.online.bots import bot_maker
    from game.fight.view.online import flow

    def first(context: Context, back: Back) -> Scene:
        make_bot = bot_maker(context.content, bot, seed) if bot else None
        if invitation is None:
            return flow.host(context, back, lan, make_bot, announce=lambda text: print(text, flush=True))
        return flow.join(context, back, invitation, lan, make_bot)

    launch(first, bot=bot)


def _play_headless(
    invitation: str | None, lan: bool, bot: str, fighter: str | None, replay: Path | None, seed: int
) -> None:
    from game.fight.online import network
    from game.fight.online.bots import bot_maker, play_in_real_time
    from game.fight.online.compatibility import greeting
    from game.fight.online.peer import GUEST, HOST, Peer
    from game.fight.online.real_time import PeerRunner
    from game.fight.replay import verdict
    from game.fight.roster import ALL_ROUNDER, kit_named
    from game.mods.loader import installed_content
    from game.saves.replay_file import write_replay

    content = installed_content()
    kit, make_bot = kit_named(content, fighter or ALL_ROUNDER), bot_maker(content, bot, seed)
    hello = greeting(content, bot.rpartition(".py:")[2])
    if invitation is None:
        link = network.host(lan, announce=lambda text: print(json.dumps({"invitation": text}), flush=True))
    else:
        link = network.join(invitation, lan)
    peer = Peer(link, HOST if invitation is None else GUEST, content, hello, make_bot)
    try:
        play_in_real_time(PeerRunner(peer), kit.key)
    finally:
        peer.leave()
        if replay and peer.match:
            kept = peer.match.replay()
            write_replay(replay, kept.header(f"Online: {verdict(peer.match.confirmed.state)}"), kept)
    if not peer.match or peer.fighting:
        raise BadInput(peer.ended)
    for note in peer.unshared:
        print(f"evenodds: {note}", file=sys.stderr)
    match = peer.match
    winner = match.confirmed.state.winner
    row = {
        "winner": None if winner is None else winner + 1,
        "frames": match.confirmed.state.fought,
        "checksum": match.checksum,
        "rollbacks": match.rollbacks,
    }
    print(json.dumps(row))
