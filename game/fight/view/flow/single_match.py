"""The modes that are one match: Match, Versus and Watch."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from ai.adaptive import RANKS
from game.engine.context import Context
from game.engine.scene import Back, Loading, Scene, behind_wipe
from game.engine.widgets.menu import Item
from game.fight.modes import opponents
from game.fight.modes.belts import standing
from game.fight.modes.records import ChallengeChoice, Rating
from game.fight.modes.session import MatchSession
from game.fight.rules.match import Setup
from game.fight.view.screens.character_select import CharacterSelect
from game.fight.view.screens.match import MatchScreen
from game.fight.view.screens.results import MatchResults
from game.fight.view.widgets.result_cards import BeltCard, level_note
from game.saves import Result
from game.saves.rank_lock import locked_rank, turn_lock

LONGEST_TAG = 40  # characters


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


def _tag(name: str) -> str:
    """A bot from a file goes by its class."""
    return name.rpartition(".py:")[2][:LONGEST_TAG]


def belt_tag(context: Context) -> str:
    return f"{standing(Rating.of(context.profile)).belt.name} belt"


@behind_wipe
def choose_match(context: Context, back: Back, terms: MatchOptions = USUAL) -> Scene:
    profile, saves = context.profile, context.saves

    def change_challenge(turn: int) -> None:
        names = opponents.CHALLENGES
        ChallengeChoice(
            names[(names.index(ChallengeChoice.of(profile).challenge) + turn) % len(names)]
        ).store(profile)

    options = [
        Item(
            "Challenge",
            hint="Gentle aims to finish a little behind you, Even for a dead heat, Fierce a little ahead.",
            value=lambda: ChallengeChoice.of(profile).challenge.capitalize(),
            change=change_challenge,
        ),
        Item(
            "Rank",
            hint="Lock it at a rank from 1, its best, to 13. A locked match leaves your belt as it is.",
            value=lambda: f"Locked at {rank}" if (rank := locked_rank(saves, "fight")) else "Adapts to you",
            change=lambda turn: turn_lock(saves, "fight", turn),
        ),
    ]
    unlocked = replace(terms, rank=None)
    labels = ("Your fighter", "Your opponent")
    return CharacterSelect(
        context, "Match", labels, lambda setup: match(context, setup, back, unlocked), back, options
    )


@behind_wipe
def match(context: Context, setup: Setup, back: Back, terms: MatchOptions = USUAL) -> Scene:
    profile = context.profile
    seed = fresh_seed() if terms.seed is None else terms.seed
    rank = terms.rank or locked_rank(context.saves, "fight")
    player = opponents.named(terms.bot, setup, 0, seed + 1) if terms.bot else None
    if terms.agent and terms.agent.lower() != opponents.ADAPTIVE:
        foe, tag = opponents.named(terms.agent, setup, 1, seed, terms.rank), _tag(terms.agent)
        note = "Only the adaptive opponent moves your belt."
    elif rank:
        foe, tag = opponents.banded(profile, setup, (rank, rank), seed), f"Rank {rank}"
        note = "A locked rank leaves your belt as it is."
    else:
        challenge = ChallengeChoice.of(profile).challenge
        foe, tag = opponents.Rival(profile, setup, challenge, seed), f"Adaptive · {challenge}"
        note = ""
    bout = MatchSession(
        setup, (player, foe), (_tag(terms.bot) if terms.bot else belt_tag(context), tag), seed
    )
    before = standing(Rating.of(profile))
    following = replace(terms, seed=None if terms.seed is None else seed + 2)
    items = _ways_on(
        lambda: match(context, setup, back, following), lambda: choose_match(context, back, following), back
    )

    def after(bout: MatchSession) -> Scene:
        record_result(context, bout)
        return Loading(
            MatchResults,
            context,
            bout,
            items("Rematch"),
            back,
            BeltCard(before, standing(Rating.of(profile)), note or level_note(opponents.level_of(profile))),
        )

    return MatchScreen(context, bout, after, items("Restart"), "Match")


def record_result(context: Context, bout: MatchSession, score: int = 0) -> None:
    winner, level = bout.match.winner, opponents.level_of(context.profile)
    result = Result(
        "draw" if winner is None else "lost" if winner else "won", level, bout.match.setup.title, score
    )
    context.profile.history("fight").add(result)


def _ways_on(again: Back, choose: Back, back: Back) -> Callable[[str], list[Item]]:
    return lambda label: [Item(label, again), Item("Change fighters", choose), Item("Leave", back)]


@behind_wipe
def choose_versus(context: Context, back: Back) -> Scene:
    @behind_wipe
    def begin(setup: Setup) -> Scene:
        items = _ways_on(lambda: begin(setup), lambda: choose_versus(context, back), back)
        bout = MatchSession(setup, (None, None), ("Player 1", "Player 2"), 0)
        return MatchScreen(
            context,
            bout,
            lambda bout: Loading(MatchResults, context, bout, items("Rematch"), back),
            items("Restart"),
            "Versus",
        )

    return CharacterSelect(context, "Versus", ("Player 1", "Player 2"), begin, back, together=True)


@behind_wipe
def choose_watch(context: Context, back: Back) -> Scene:
    ranks = [0, 0]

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


def exhibition(setup: Setup, ranks: tuple[int, int], seed: int) -> MatchSession:
    """Two learners, as shipped, who leave no trace in the profile. A rank of 0 adapts."""
    first, second = (
        opponents.named(opponents.ADAPTIVE, setup, side, seed + side, ranks[side] or None) for side in (0, 1)
    )
    left, right = (f"Rank {rank}" if rank else "Adaptive" for rank in ranks)
    return MatchSession(setup, (first, second), (left, right), seed)


@behind_wipe
def watch(context: Context, setup: Setup, back: Back, ranks: tuple[int, int], seed: int) -> Scene:
    items = _ways_on(
        lambda: watch(context, setup, back, ranks, seed + 2), lambda: choose_watch(context, back), back
    )
    bout = exhibition(setup, ranks, seed)
    play = MatchScreen(
        context,
        bout,
        lambda bout: Loading(MatchResults, context, bout, items("Another"), back),
        items("Restart"),
        "Watch",
    )
    play.ringside.overlaid = True
    return play
