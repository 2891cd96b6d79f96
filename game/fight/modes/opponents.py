"""The computer's side of a match, and what of it lasts in a profile.

Only the rival moves the level and the belt. A banded opponent keeps what it learns of the player's
habits, but its level is not the player's. One that is merely named keeps nothing.
"""

from collections import deque
from dataclasses import replace

from ai.adaptive import EVALUATION_FRAMES, RANKS
from ai.fighter import Bot, Decision, RankedFighter, Stance
from game.content import Content
from game.errors import BadInput
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.decision_log import DecisionLog, LoggedDecision, RankSample
from game.fight.cpu.observation import view_of
from game.fight.cpu.players import CHALLENGE_MARGINS, NEW_PLAYER_LEVEL, adaptive_fighter, make_player
from game.fight.cpu.table_file import fingerprint
from game.fight.rules.buttons import Buttons
from game.fight.rules.match import Match, Setup
from game.fight.rules.state import LIFE_POINT
from game.saves import Profile

from .belts import rate_round
from .records import Challenge, PlayerLevel, StartingLevel

ADAPTIVE = "adaptive"
CHALLENGES: tuple[Challenge, ...] = ("gentle", "even", "fierce")
STARTING_LEVELS = {"new": 10.5, "some": NEW_PLAYER_LEVEL, "veteran": 5.5}
CHALLENGE_OFFSETS = {
    "gentle": 0.4,
    "even": 0.0,
    "fierce": -0.1,
}  # ranks by which the same player's level differs

MOST_RULED_OUT = 7  # of a decision's, which is all that the overlay has room for

DOINGS = {
    Stance.STANDING: "standing or walking",
    Stance.JUMPING: "jumping",
    Stance.JUMP_ATTACKING: "jumping",
    Stance.CROUCHING: "crouching",
    Stance.ATTACKING: "attacking high",
    Stance.CROUCH_ATTACKING: "attacking low",
    Stance.BLOCKING: "blocking",
}


class Computer:
    """Any bot or agent, playing one side."""

    def __init__(self, bot: Bot, side: int) -> None:
        self._bot, self._side = bot, side
        self.log: DecisionLog | None = None

    def begin_round(self, match: Match) -> None:
        self._controller = BotController(self._bot, match.fight, self._side)

    def buttons(self, match: Match) -> Buttons:
        self._controller.follow(match.fight)
        return self._controller.buttons()

    def end_round(self, match: Match) -> None:
        self._controller.follow(match.fight)
        self._controller.finish()

    def save(self) -> None:
        """It keeps nothing."""


class Thinker(Computer):
    """A learning agent, whose ranks and decisions go in a decision log."""

    def __init__(self, agent: RankedFighter, side: int) -> None:
        super().__init__(agent, side)
        self.agent = agent
        self.log = self._log = DecisionLog(agent.controller.band)
        self._noted: Decision | None = None
        self._seen: deque[Stance] = deque(maxlen=agent.reaction_frames + 1)

    def begin_round(self, match: Match) -> None:
        super().begin_round(match)
        self._seen.clear()
        self._read_rank(match, opening=True)

    def buttons(self, match: Match) -> Buttons:
        buttons, fight = super().buttons(match), match.fight
        self._seen.append(view_of(fight, fight.fighters[1 - self._side]).stance)
        if fight.frame and fight.frame % EVALUATION_FRAMES == 0:
            self._read_rank(match)
        if (decision := self.agent.decision) and decision is not self._noted:
            self._noted = decision
            options = tuple((choice.label, round(value, 2)) for choice, value in decision.options)
            ruled_out = tuple(
                (choice.label, reason) for choice, reason in decision.ruled_out[:MOST_RULED_OUT]
            )
            doing = DOINGS.get(self._seen[0], "")
            self._log.decisions.append(
                LoggedDecision(match.moment + 1, options, decision.place, ruled_out, doing)
            )
        return buttons

    def _read_rank(self, match: Match, opening: bool = False) -> None:
        me, foe = match.fight.fighters[self._side], match.fight.fighters[1 - self._side]
        gap = (foe.life - me.life) / LIFE_POINT
        moment = match.moment if opening else match.moment + 1  # it shows once the coming frame has run
        self._log.samples.append(RankSample(moment, self.agent.controller.rank, gap, opening))


class Student(Thinker):
    """The second side, with what it has learned of one profile's player."""

    def __init__(
        self,
        content: Content,
        profile: Profile,
        setup: Setup,
        seed: int,
        level: float,
        margin: float,
        band: tuple[float, float],
    ) -> None:
        self._profile, self._fighter = profile, setup.kits[1].key
        self._content = content
        learned = profile.table(self._fighter, fingerprint(self._content, self._fighter))
        super().__init__(adaptive_fighter(content, setup.kits[1], seed, level, margin, band, learned), 1)

    def save(self) -> None:
        lessons = self.agent.learner.table.changes()
        self._profile.put_table(self._fighter, fingerprint(self._content, self._fighter), lessons.to_bytes)


class Rival(Student):
    """The opponent of an ordinary match."""

    def __init__(
        self, content: Content, profile: Profile, setup: Setup, challenge: Challenge, seed: int
    ) -> None:
        self._even_level = level_of(profile)
        level = self._even_level + CHALLENGE_OFFSETS[challenge]
        super().__init__(content, profile, setup, seed, level, CHALLENGE_MARGINS[challenge], (1, RANKS))
        self._first_level = self.agent.controller.level

    @property
    def _level(self) -> float:
        """As it would be on Even."""
        moved = self.agent.controller.level - self._first_level
        return min(RANKS, max(1, self._even_level + moved))

    def end_round(self, match: Match) -> None:
        super().end_round(match)
        rate_round(self._content, self._profile, self._level)

    def save(self) -> None:
        super().save()
        PlayerLevel(self._level).store(self._profile)


def level_of(profile: Profile) -> float:
    return PlayerLevel.of(profile).rank or StartingLevel.of(profile).level or NEW_PLAYER_LEVEL


def banded(content: Content, profile: Profile, setup: Setup, band: tuple[float, float], seed: int) -> Student:
    return Student(content, profile, setup, seed, level_of(profile), 0.0, band)


def named(
    content: Content, name: str, setup: Setup, side: int, seed: int, rank: int | None = None
) -> Computer:
    """Any player that the command line can name, locked at `rank` if there is one."""
    player = make_player(content, name, setup.kits[side], seed)
    if not isinstance(player, RankedFighter):
        if rank:
            raise BadInput(f"{name!r} does not play by rank, so its rank cannot be locked")
        return Computer(player, side)
    if rank:
        player.controller = replace(player.controller, band=(rank, rank))
    return Thinker(player, side)
