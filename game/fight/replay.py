"""A match as a file: the frame data in force, both sides' buttons, and checksums to prove the rerun."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.errors import BadInput
from game.saves import read_replay

from .cpu.decision_log import DecisionLog, Words
from .rules.buttons import SUPER, Buttons
from .rules.events import Event
from .rules.frame_data import LONGEST_NAME
from .rules.match import MOST_FRAMES, Match, Phase, Setup

CHECK_FRAMES = 60  # between checksums; each round's last frame has one too
SNAPSHOT_TICKS = 120  # between the copies that seeking starts from
MOST_PROJECTILES = 64  # in flight at once: far more than any real frame data allows

Held = Annotated[int, Meta(ge=0, lt=2 * SUPER)]


class MatchReplay(Struct):
    setup: Setup
    seed: str  # for the record only, in decimal: the buttons hold all that chance decided
    tags: tuple[Words, Words]  # under each name in the HUD
    diaries: tuple[DecisionLog | None, DecisionLog | None] = (None, None)
    buttons: Annotated[list[tuple[Held, Held]], Meta(max_length=MOST_FRAMES)] = []
    checksums: Annotated[list[int], Meta(max_length=MOST_FRAMES)] = []

    def __post_init__(self) -> None:
        names = [kit.name for kit in self.setup.kits]
        names += [move.name for kit in self.setup.kits for move in kit.moves.values()]
        if not all(0 < len(name) <= LONGEST_NAME and name.isprintable() for name in names):
            raise ValueError(f"the name of a fighter or a move is not 1 to {LONGEST_NAME} plain characters")

    def record(self, match: Match, buttons: tuple[Buttons, Buttons]) -> None:
        """Call after each tick in which the buttons counted."""
        self.buttons.append(buttons)
        if _checked(match):
            self.checksums.append(match.fight.checksum())


def _checked(match: Match) -> bool:
    return match.fought % CHECK_FRAMES == 0 or match.phase is not Phase.FIGHT


def verdict(match: Match) -> str:
    """Such as "Sola wins 2–1"."""
    score = "–".join(map(str, sorted(match.wins, reverse=True)))
    return (
        f"A draw, {score}" if match.winner is None else f"{match.setup.kits[match.winner].name} wins {score}"
    )


class MatchPlayback:
    """A replay that has been rerun and found true, and can be shown from any tick."""

    def __init__(self, replay: MatchReplay) -> None:
        """ValueError if the rerun is not the match that was recorded."""
        self.replay = replay
        self.match = Match.start(replay.setup)
        self.position = 0
        self._snapshots: list[Match] = []
        self._rerun()
        self.length, self.ending = self.position, self.match
        self.seek(0)

    @classmethod
    def of_file(cls, path: Path) -> "MatchPlayback":
        try:
            return cls(read_replay(path, MatchReplay)[1])
        except ValueError as error:
            raise BadInput(f"cannot play {path}: {error}") from error

    def tick(self) -> list[Event] | None:
        self.position += 1
        match = self.match
        return match.tick(self.replay.buttons[match.fought] if match.phase is Phase.FIGHT else (0, 0))

    def seek(self, position: int) -> None:
        number = min(position // SNAPSHOT_TICKS, len(self._snapshots) - 1)
        self.match, self.position = self._snapshots[number].copy(), number * SNAPSHOT_TICKS
        while self.position < position:
            self.tick()

    def _rerun(self) -> None:
        match, checksums = self.match, iter(self.replay.checksums)
        while match.phase is not Phase.OVER:
            if self.position % SNAPSHOT_TICKS == 0:
                self._snapshots.append(match.copy())
            counts = match.phase is Phase.FIGHT
            if counts and match.fought == len(self.replay.buttons):
                raise ValueError("it stops before the match does")
            number = len(match.rounds) + 1
            self.tick()
            differs = counts and _checked(match) and next(checksums, None) != match.fight.checksum()
            if differs or len(match.fight.projectiles) > MOST_PROJECTILES:
                raise ValueError(
                    f"by frame {match.fight.frame} of round {number} it is not the fight that was recorded;"
                    " it is damaged, or from a version with other rules"
                )
        if match.fought < len(self.replay.buttons):
            raise ValueError("it goes on after the match has ended")
