"""From the list of ghosts to fighting one, watching it, and sending it to a friend."""

from functools import partial

from msgspec.structs import replace

from game.engine.context import Context
from game.engine.scene import Back, Loading, Scene, behind_wipe
from game.engine.widgets.dialog import Confirm
from game.engine.widgets.menu import Item
from game.fight.cpu.ghost_file import Ghost
from game.fight.ghosts.folder import StoredGhost, delete_ghost, export_ghost
from game.fight.ghosts.learning import kit_of
from game.fight.modes import opponents
from game.fight.modes.history import record_result
from game.fight.modes.ladders import story
from game.fight.modes.session import MatchSession
from game.fight.roster import load_rules
from game.fight.rules.match import Setup
from game.fight.view.screens.character_select import CharacterSelect
from game.fight.view.screens.ghosts import GhostList, GhostPage
from game.fight.view.screens.match import MatchScreen
from game.fight.view.screens.results import MatchResults
from game.fight.view.widgets.result_cards import ScoreCard

from .ladders import choose_arcade
from .single_match import COUNTS_AS_LOSS, belt_tag, fresh_seed, new_session


@behind_wipe
def choose_ghost(context: Context, back: Back) -> Scene:
    return GhostList(context, partial(ghost_menu, context), back)


def ghost_menu(context: Context, stored: StoredGhost, back: Back) -> Scene:
    ghost = stored.ghost

    def here() -> Scene:
        return page

    def send() -> None:
        context.toast(f"Send your friend this file: {export_ghost(context.saves, ghost)}")
        context.audio.play("notice")

    def delete() -> Scene:
        delete_ghost(stored)
        return back()

    def ask_to_delete() -> None:
        detail = (
            "It forgets you, and starts anew with your next match." if stored.own else "Its file is deleted."
        )
        page.dialog = Confirm(context, "Delete this ghost?", detail, "Delete", delete)

    items = [
        Item(
            "Fight it",
            lambda: choose_fighter(context, ghost, here),
            "Best of three. Your belt stays as it is.",
        ),
        Item(
            "Watch it", lambda: watch(context, ghost, here), "It plays a match against the adaptive fighter."
        ),
        Item("Meet it in Arcade", lambda: choose_arcade(context, here, ghost), "It is the last rival."),
        Item("Send to a friend", send, "Writes one small file, with its name and nothing else about you."),
        Item("Delete", ask_to_delete),
    ]
    page = GhostPage(context, ghost, items, back)
    return page


def _card(context: Context, ghost: Ghost) -> ScoreCard:
    rows = (
        ("Fighter", kit_of(context.content, ghost).name),
        ("Rating", f"rank {ghost.rating:.1f}" if ghost.rating else "none"),
    )
    return ScoreCard("Rounds the ghost has studied", ghost.rounds, rows, ghost.rounds)


@behind_wipe
def choose_fighter(context: Context, ghost: Ghost, back: Back) -> Scene:
    def begin(setup: Setup) -> Scene:
        kit = kit_of(context.content, ghost)
        setup = replace(setup, kits=(setup.kits[0], kit), stage=story(context.content, kit).home)
        return fight(context, ghost, setup, back)

    return CharacterSelect(context, "Ghost", ["Your fighter"], begin, back, record=_card(context, ghost))


@behind_wipe
def fight(context: Context, ghost: Ghost, setup: Setup, back: Back) -> Scene:
    def items(label: str, hint: str = "") -> list[Item]:
        return [
            Item(label, lambda: fight(context, ghost, setup, back), hint),
            Item("Change fighter", lambda: choose_fighter(context, ghost, back), hint),
            Item("Leave", back, hint),
        ]

    def after(session: MatchSession) -> Scene:
        record_result(context.profile, session)
        return Loading(MatchResults, context, session, items("Rematch"), back, _card(context, ghost))

    seed = fresh_seed()
    foe = opponents.ComputerPlayer(ghost.player(seed), 1)
    session = new_session(context, setup, (None, foe), (belt_tag(context), ghost.title), seed)
    return MatchScreen(context, session, after, items("Restart", COUNTS_AS_LOSS), "Ghost", ranked=True)


@behind_wipe
def watch(context: Context, ghost: Ghost, back: Back) -> Scene:
    content, seed = context.content, fresh_seed()
    kit = kit_of(content, ghost)
    setup = Setup((kit, kit), story(content, kit).home, load_rules(content))
    sides = (
        opponents.ComputerPlayer(ghost.player(seed), 0),
        opponents.named(content, opponents.ADAPTIVE, setup, 1, seed),
    )

    def items(label: str) -> list[Item]:
        return [Item(label, lambda: watch(context, ghost, back)), Item("Leave", back)]

    return MatchScreen(
        context,
        MatchSession(setup, sides, (ghost.title, "Adaptive"), seed),
        lambda session: Loading(MatchResults, context, session, items("Another"), back),
        items("Restart"),
        "Watch",
    )
