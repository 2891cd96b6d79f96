"""The modes that are one match: Match, Versus and Watch."""

import random
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial

import msgspec

from ai.adaptive import RANKS
from game.content import Content
from game.engine.context import Context
from game.engine.scene import Back, Loading, Scene, behind_wipe
from game.engine.widgets.menu import Item
from game.fight.cpu.players import player_tag
from game.fight.modes import opponents
from game.fight.modes.belts import Belt, award, standing
from game.fight.modes.history import record_result
from game.fight.modes.records import ChallengeChoice, Rating
from game.fight.modes.session import Controller, MatchSession
from game.fight.rules.match import Setup
from game.fight.view.screens.character_select import CharacterSelect
from game.fight.view.screens.match import MatchScreen
from game.fight.view.screens.results import MatchResults
from game.fight.view.widgets.result_cards import BeltCard, rating_note
from game.saves.rank_lock import locked_rank, turn_lock

COUNTS_AS_LOSS = "Once a blow has landed, this counts as a loss."
CHALLENGES = {"gentle": "Gentle", "even": "Even", "fierce": "Fierce"}
ADAPTINGS = {"fair": "Fairly", "close": "For a close finish", "rounds": "Between rounds"}
CHOICE_HINTS = {
    "challenge": "Gentle aims to finish a little behind you, Even to be level, Fierce a little ahead.",
    "adapting": "Fairly, your play decides. For a close finish, it plays for a tie. Or only between rounds.",
}


def fresh_seed() -> int:
    return random.getrandbits(32)


@dataclass(frozen=True)
class MatchOptions:
    """What the command line may fix about a match. Whatever is None follows the settings."""

    rank: int | None = None
    agent: str | None = None
    bot: str | None = None
    seed: int | None = None


USUAL = MatchOptions()


def new_session(
    context: Context,
    setup: Setup,
    controllers: tuple[Controller | None, Controller | None],
    tags: tuple[str, str],
    seed: int,
) -> MatchSession:
    """A match in which the people's sides follow the setting for motions."""
    motions = tuple(bool(controller) or context.settings.motions for controller in controllers)
    return MatchSession(msgspec.structs.replace(setup, motions=motions), controllers, tags, seed)


def belt_tag(context: Context) -> str:
    return f"{standing(context.content, Rating.of(context.profile)).belt.name} belt"


@behind_wipe
def choose_match(context: Context, back: Back, options: MatchOptions = USUAL) -> Scene:
    profile, saves = context.profile, context.saves

    def choice(label: str, field: str, names: Mapping[str, str]) -> Item:
        def chosen() -> str:
            return str(getattr(ChallengeChoice.of(profile), field))

        def change(turn: int) -> None:
            following = [*names][([*names].index(chosen()) + turn) % len(names)]
            msgspec.structs.replace(ChallengeChoice.of(profile), **{field: following}).store(profile)

        return Item(label, None, CHOICE_HINTS[field], lambda: names[chosen()], change)

    items = [
        choice("Challenge", "challenge", CHALLENGES),
        choice("It adapts", "adapting", ADAPTINGS),
        Item(
            "Rank",
            hint="Lock it at a rank from 1, its best, to 13. A locked match leaves your belt as it is.",
            value=lambda: f"Locked at {rank}" if (rank := locked_rank(saves, "fight")) else "Adapts to you",
            change=lambda turn: turn_lock(saves, "fight", turn),
        ),
    ]
    unlocked = replace(options, rank=None)
    labels = ("Your fighter", "Your opponent")
    return CharacterSelect(
        context, "Match", labels, lambda setup: match(context, setup, back, unlocked), back, items
    )


@behind_wipe
def match(context: Context, setup: Setup, back: Back, options: MatchOptions = USUAL) -> Scene:
    profile = context.profile
    seed = fresh_seed() if options.seed is None else options.seed
    rank = options.rank or locked_rank(context.saves, "fight")
    player = opponents.named(context.content, options.bot, setup, 0, seed + 1) if options.bot else None
    if options.agent and options.agent.lower() != opponents.ADAPTIVE:
        foe, tag = (
            opponents.named(context.content, options.agent, setup, 1, seed, options.rank),
            player_tag(options.agent),
        )
        note = "Only the adaptive opponent moves your belt."
    elif rank:
        foe, tag = opponents.banded(context.content, profile, setup, (rank, rank), seed), f"Rank {rank}"
        note = "A locked rank leaves your belt as it is."
    else:
        challenge, adapting = msgspec.structs.astuple(ChallengeChoice.of(profile))
        foe, tag = (
            opponents.rival(context.content, profile, setup, challenge, seed, adapting),
            f"Adaptive · {challenge}",
        )
        note = ""
    session = new_session(
        context,
        setup,
        (player, foe),
        (player_tag(options.bot) if options.bot else belt_tag(context), tag),
        seed,
    )
    before = standing(context.content, Rating.of(profile))
    following = replace(options, seed=None if options.seed is None else seed + 2)
    items = partial(
        _menu_items,
        lambda: match(context, setup, back, following),
        lambda: choose_match(context, back, following),
        back,
    )

    def after(session: MatchSession) -> Scene:
        record_result(profile, session)
        now, ways_on = standing(context.content, Rating.of(profile)), items("Rematch")
        if now.exam and not (note or options.bot):
            ways_on[1] = exam_item(context, setup, now.exam, back)
        card = BeltCard(before, now, note or rating_note(now))
        return Loading(MatchResults, context, session, ways_on, back, card)

    return MatchScreen(context, session, after, items("Restart", COUNTS_AS_LOSS), "Match", ranked=True)


def exam_item(context: Context, setup: Setup, belt: Belt, back: Back) -> Item:
    hint = f"Win a match against a locked rank {belt.exam}, and the belt is yours for good."
    return Item(f"{belt.name} belt exam", lambda: exam(context, setup, belt, back), hint)


@behind_wipe
def exam(context: Context, setup: Setup, belt: Belt, back: Back) -> Scene:
    content, profile, seed = context.content, context.profile, fresh_seed()
    foe = opponents.banded(content, profile, setup, (belt.exam, belt.exam), seed)
    tags = belt_tag(context), f"{belt.name} belt exam · rank {belt.exam}"
    before, leave = standing(content, Rating.of(profile)), Item("Leave", back)

    def after(session: MatchSession) -> Scene:
        record_result(profile, session)
        ways_on = [Item("Next match", lambda: match(context, setup, back)), leave]
        if session.match.winner == 0:
            award(content, profile, belt)
        else:
            ways_on.insert(0, Item("Take it again", lambda: exam(context, setup, belt, back)))
        now = standing(content, Rating.of(profile))
        return Loading(MatchResults, context, session, ways_on, back, BeltCard(before, now, rating_note(now)))

    session = new_session(context, setup, (None, foe), tags, seed)
    items = [Item("Give up", back, COUNTS_AS_LOSS)]
    return MatchScreen(context, session, after, items, f"{belt.name} belt exam", ranked=True)


def _menu_items(again: Back, choose: Back, back: Back, label: str, hint: str = "") -> list[Item]:
    return [Item(label, again, hint), Item("Change fighters", choose, hint), Item("Leave", back, hint)]


@behind_wipe
def choose_versus(context: Context, back: Back) -> Scene:
    @behind_wipe
    def begin(setup: Setup) -> Scene:
        items = partial(_menu_items, lambda: begin(setup), lambda: choose_versus(context, back), back)
        session = new_session(context, setup, (None, None), ("Player 1", "Player 2"), 0)
        return MatchScreen(
            context,
            session,
            lambda session: Loading(MatchResults, context, session, items("Rematch"), back),
            items("Restart"),
            "Versus",
        )

    return CharacterSelect(context, "Versus", ("Player 1", "Player 2"), begin, back, together=True)


@behind_wipe
def choose_watch(context: Context, back: Back, last_ranks: tuple[int, int] = (0, 0)) -> Scene:
    ranks = list(last_ranks)

    def option(side: int, label: str) -> Item:
        def change(turn: int) -> None:
            ranks[side] = (ranks[side] + turn) % (RANKS + 1)

        hint = "Lock one side at a rank from 1 to 13, and watch the other find its level."
        return Item(label, None, hint, lambda: f"Rank {ranks[side]}" if ranks[side] else "Adapts", change)

    def begin(setup: Setup) -> Scene:
        return watch(context, setup, back, (ranks[0], ranks[1]), fresh_seed())

    return CharacterSelect(
        context,
        "Watch",
        ("The left side", "The right side"),
        begin,
        back,
        [option(0, "Left"), option(1, "Right")],
    )


def exhibition(content: Content, setup: Setup, ranks: tuple[int, int], seed: int) -> MatchSession:
    """Two learners, as shipped, who leave no trace in the profile. A rank of 0 adapts."""
    first, second = (
        opponents.named(content, opponents.ADAPTIVE, setup, side, seed + side, ranks[side] or None)
        for side in (0, 1)
    )
    left, right = (f"Rank {rank}" if rank else "Adaptive" for rank in ranks)
    return MatchSession(setup, (first, second), (left, right), seed)


@behind_wipe
def watch(context: Context, setup: Setup, back: Back, ranks: tuple[int, int], seed: int) -> Scene:
    items = partial(
        _menu_items,
        lambda: watch(context, setup, back, ranks, seed + 2),
        lambda: choose_watch(context, back, ranks),
        back,
    )
    session = exhibition(context.content, setup, ranks, seed)
    play = MatchScreen(
        context,
        session,
        lambda session: Loading(MatchResults, context, session, items("Another"), back),
        items("Restart"),
        "Watch",
    )
    play.view.overlaid = True
    return play
