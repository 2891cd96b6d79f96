"""A match as a file: its rules and frame data, both sides' buttons, and checksums to prove the rerun."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct, field

from game.content import Content
from game.errors import BadInput
from game.saves import ReplayHeader, read_header, read_replay
from game.timeline import Desync, Recording, Simulation, Timeline

from .cpu.decision_log import DecisionLog, Words
from .rules.buttons import SUPER, Buttons
from .rules.events import Event
from .rules.frame_data import LONGEST_NAME
from .rules.match import Match, Phase, Setup
from .rules.ruleset import MOST_FRAMES, Rules

REVISION = 2
CHECK_FRAMES = 60  # between checksums; each round's last frame has one too
MOST_PROJECTILES = 64  # in flight at once: far more than any real frame data allows

Held = Annotated[int, Meta(ge=0, lt=2 * SUPER)]
MatchTimeline = Timeline[Match, tuple[Buttons, Buttons], Event]

SIMULATION: Simulation[Match, tuple[Buttons, Buttons], Event] = Simulation(
    step=Match.tick,
    checksum=lambda match: match.fight.checksum(),
    is_checkpoint=lambda match: (
        match.just_fought and (match.fought % CHECK_FRAMES == 0 or match.phase is Phase.FINISH)
    ),
    takes_input=lambda match: match.phase is Phase.FIGHT,
    idle=(0, 0),
)


class MatchReplay(Struct):
    setup: Setup
    seed: str  # for the record only, in decimal: the buttons hold all that chance decided
    tags: tuple[Words, Words]  # under each name in the HUD
    logs: tuple[DecisionLog | None, DecisionLog | None] = field(default=(None, None), name="diaries")
    buttons: Annotated[list[tuple[Held, Held]], Meta(max_length=MOST_FRAMES)] = []
    checksums: Annotated[list[int], Meta(max_length=MOST_FRAMES)] = []
    profiles: tuple[Words, Words] = ("", "")  # the name of the profile that played each side, if one did
    stopped_at: int | None = None  # the timeline's last frame, if the match was broken off

    def __post_init__(self) -> None:
        names = [kit.name for kit in self.setup.kits]
        names += [move.name for kit in self.setup.kits for move in kit.moves.values()]
        if not all(0 < len(name) <= LONGEST_NAME and name.isprintable() for name in names):
            raise ValueError(f"the name of a fighter or a move is not 1 to {LONGEST_NAME} plain characters")

    def header(self, summary: str = "") -> ReplayHeader:
        return ReplayHeader("fight", self.setup.title, summary, revision=REVISION)

    def timeline(self, rollback_frames: int = 0) -> MatchTimeline:
        """A timeline at the start of the match, which plays from this replay and records into it."""
        recording = Recording(self.buttons, self.checksums)
        return Timeline(SIMULATION, Match.start(self.setup), recording, rollback_frames=rollback_frames)


class _Version1Setup(Setup, frozen=True):
    rules: Rules = field(default_factory=lambda: Content().load("fight/version_1_rules.toml", Rules))


class _Version1Replay(MatchReplay):
    setup: _Version1Setup


def verdict(match: Match) -> str:
    """Such as "Sola wins 2–1"."""
    score = "–".join(map(str, sorted(match.wins, reverse=True)))
    if not match.decided:
        return f"Unfinished, {score}"
    return (
        f"A draw, {score}" if match.winner is None else f"{match.setup.kits[match.winner].name} wins {score}"
    )


class MatchPlayback:
    """A replay that has been verified. Its `timeline` is at the start, and `length` frames long."""

    def __init__(self, replay: MatchReplay) -> None:
        """Raises Desync if the rerun is not the match that was recorded."""
        self.replay, self.timeline = replay, replay.timeline()
        self.timeline.verify(lambda match: _is_over(match) or self.timeline.frame == replay.stopped_at)
        self.length, self.ending = self.timeline.frame, self.timeline.state
        self.timeline.seek(0)
        self.rounds = _rounds(self.ending)

    def round_at(self, frame: int) -> range:
        """The one of `rounds` that is on the screen then, with its call and its finish."""
        call = self.replay.setup.rules.call_ticks
        return next((one for one in reversed(self.rounds) if frame >= one.start - call), self.rounds[0])

    def frame_of(self, moment: int) -> int:
        """The timeline's frame at that `Match.moment`."""
        for frames in self.rounds:
            if moment <= len(frames):
                return frames.start + moment
            moment -= len(frames) + 1
        return self.length

    def match_at(self, frame: int) -> Match:
        """A copy. It moves the timeline there."""
        self.timeline.seek(frame)
        return self.timeline.state.copy()

    @classmethod
    def of_file(cls, path: Path) -> "MatchPlayback":
        kind = _Version1Replay if read_header(path).revision == 1 else MatchReplay
        try:
            return cls(read_replay(path, kind, REVISION)[1])
        except Desync as error:
            raise BadInput(f"cannot play {path}, which is damaged: {error}") from error


def _rounds(ending: Match) -> list[range]:
    """For each round that was fought, the frames from which the timeline steps on with buttons."""
    lengths = [ended.frames for ended in ending.rounds]
    rounds, start = [], ending.rules.call_ticks
    for length in filter(None, (*lengths, ending.fought - sum(lengths))):
        rounds.append(range(start, start + length))
        start += length + ending.rules.finish_ticks + ending.rules.call_ticks
    return rounds


def _is_over(match: Match) -> bool:
    if len(match.fight.projectiles) > MOST_PROJECTILES:
        raise Desync("it has too many projectiles")
    return match.phase is Phase.OVER
