"""The computer's side of a match, and what of it lasts in a profile.

Only the rival moves the level and the rating. A banded opponent keeps what it learns of the player's
habits, but its level is not the player's. One that is merely named keeps nothing.
"""

from collections.abc import Callable
from dataclasses import replace

import msgspec

from ai.adaptive import EVALUATION_FRAMES, FairController, level_after, rating_after
from ai.fighter import Bot, RankedFighter
from game.content import Content
from game.errors import BadInput
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.decision_log import DecisionLogger
from game.fight.cpu.difficulty import NEW_PLAYER_LEVEL, Adapting, Challenge, controller_for
from game.fight.cpu.players import adaptive_fighter, make_player
from game.fight.rules.buttons import Buttons
from game.fight.rules.match import Match, Setup
from game.saves import Profile

from .player_model import StoredPlayerModel
from .records import PlayerLevel, Rating, StartingLevel

ADAPTIVE = "adaptive"


class ComputerPlayer:
    """Any bot or agent, playing one side. One that plays by rank has a decision log."""

    def __init__(self, bot: Bot, side: int, save: Callable[[], object] = lambda: None) -> None:
        """`save` is called after each round."""
        self.bot, self._side, self._save = bot, side, save
        self._logger = DecisionLogger(bot) if isinstance(bot, RankedFighter) else None
        self.log = self._logger.log if self._logger else None

    def begin_round(self, match: Match) -> None:
        self._controller = BotController(self.bot, match.fight, self._side)
        if self._logger:
            self._logger.note_rank(match, self._side, opening=True)

    def buttons(self, match: Match) -> Buttons:
        self._controller.follow(match.fight)
        buttons = self._controller.buttons()
        if self._logger:
            if match.fight.frame and match.fight.frame % EVALUATION_FRAMES == 0:
                self._logger.note_rank(match, self._side)
            self._logger.note_decision(match, self._controller.foe_as_seen)
        return buttons

    def end_round(self, match: Match) -> None:
        self._controller.follow(match.fight)
        self._controller.finish()
        self._save()


def level_of(profile: Profile) -> float:
    return PlayerLevel.of(profile).rank or StartingLevel.of(profile).level or NEW_PLAYER_LEVEL


def rival(
    content: Content,
    profile: Profile,
    setup: Setup,
    challenge: Challenge,
    seed: int,
    adapting: Adapting = "fair",
) -> ComputerPlayer:
    """The opponent of an ordinary match."""
    controller = controller_for(adapting, challenge, level_of(profile), PlayerLevel.of(profile).rounds)
    return _learning(
        content, profile, setup, controller, seed, lambda: _rate(profile, controller.performance)
    )


def banded(
    content: Content, profile: Profile, setup: Setup, band: tuple[float, float], seed: int
) -> ComputerPlayer:
    """An opponent that adapts only between those two ranks, or is locked if they are equal."""
    return _learning(content, profile, setup, controller_for(level=level_of(profile), band=band), seed)


def named(
    content: Content, name: str, setup: Setup, side: int, seed: int, rank: int | None = None
) -> ComputerPlayer:
    """Any player that the command line can name, locked at `rank` if there is one."""
    player = make_player(content, name, setup.kits[side], seed)
    if rank:
        if not isinstance(player, RankedFighter):
            raise BadInput(f"{name!r} does not play by rank, so its rank cannot be locked")
        player.controller = replace(player.controller, band=(rank, rank))
    return ComputerPlayer(player, side)


def _learning(
    content: Content,
    profile: Profile,
    setup: Setup,
    controller: FairController,
    seed: int,
    also_save: Callable[[], object] = lambda: None,
) -> ComputerPlayer:
    """The second side, with what it has learned of this profile's player."""
    stored = StoredPlayerModel(content, profile, setup.kits[1].key)
    agent = adaptive_fighter(content, setup.kits[1], controller, seed, stored.model)

    def save() -> None:
        stored.save()
        also_save()

    return ComputerPlayer(agent, 1, save)


def _rate(profile: Profile, performance: float) -> None:
    """Each stored figure is moved, not replaced, so that another copy's rounds count too."""
    start = level_of(profile)
    PlayerLevel.update(
        profile,
        lambda old: PlayerLevel(level_after(old.rank or start, old.rounds, performance), old.rounds + 1),
    )
    Rating.update(
        profile,
        lambda old: msgspec.structs.replace(
            old, rank=rating_after(old.rank or start, old.rounds, performance), rounds=old.rounds + 1
        ),
    )
