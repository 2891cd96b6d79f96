"""The replay format: a level, its rules, both sides' inputs, and checksums. Playing one needs no planner."""

from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Raw, Struct, convert, field, msgpack

from game.content import Content
from game.errors import BadInput
from game.frame_rate import STEPS_PER_SECOND
from game.saves import ReplayHeader, read_replay, write_replay
from game.timeline import Desync, Recording, Timeline

from .cpu.turn_report import BY_ENEMY, TurnReport
from .rules.inputs import Button, Controls, Strike
from .rules.level import Level, parse, problems, to_text
from .rules.ruleset import Ruleset, Weapon
from .rules.state import Mission
from .rules.step import checksum, start
from .simulation import CHECKSUM_FRAMES, SIMULATION, MissionInput, MissionTimeline

REVISION = 2
MAX_FRAMES = 2 * 3600 * STEPS_PER_SECOND
MAX_LEVEL_LENGTH = 200_000  # the largest board with the most waves
MAX_RULES_BYTES = 32 * 1024
# A long seek takes several frames. Its work is counted in enemies moved by one step of the rules.
SEEK_WORK_PER_FRAME = 5000
PLAYER_WORK = 8  # what the rest of a step costs


class ControlsRun(Struct, array_like=True, frozen=True):
    frames: Annotated[int, Meta(ge=1, le=MAX_FRAMES)]
    buttons: Annotated[int, Meta(ge=0, lt=2 * max(Button))]
    aim: int


class MissionReplay(Struct, frozen=True):
    """Every length is bounded, since a byte of a file can become fifty in memory."""

    level: Annotated[str, Meta(max_length=MAX_LEVEL_LENGTH)]
    rules: Raw = field(name="book")  # a Ruleset, which may lack the rules that came later
    health: Annotated[int, Meta(ge=1)]
    seed: int
    controls: Annotated[list[ControlsRun], Meta(max_length=MAX_FRAMES)]
    orders: Annotated[list[Annotated[str, BY_ENEMY]], Meta(max_length=MAX_FRAMES)]  # a turn each
    checksums: Annotated[list[int], Meta(max_length=MAX_FRAMES // CHECKSUM_FRAMES)]
    last_checksum: int
    reports: Annotated[list[Raw], Meta(max_length=MAX_FRAMES)]  # for display; encoded until their turn
    # Each with its frame. None if the enemies attacked by reflex.
    strikes: Annotated[list[tuple[int, Strike]], Meta(max_length=MAX_FRAMES)] | None = None

    @property
    def frames(self) -> int:
        return sum(held.frames for held in self.controls)

    def report(self, turn: int) -> TurnReport | None:
        """`turn` counts from 0."""
        return msgpack.decode(self.reports[turn], type=TurnReport) if 0 <= turn < len(self.reports) else None


def make_replay(timeline: MissionTimeline, health: int, seed: int, reports: list[Raw]) -> MissionReplay:
    """What `timeline` has recorded, up to MAX_FRAMES. `health` is the player's at the start."""
    mission, recording = timeline.state, timeline.recording
    inputs, checksums = recording.inputs[:MAX_FRAMES], recording.checksums[: MAX_FRAMES // CHECKSUM_FRAMES]
    runs = groupby(frame.controls for frame in inputs)
    strikes = [(number, strike) for number, frame in enumerate(inputs) for strike in frame.strikes or ()]
    return MissionReplay(
        to_text(mission.drawn),
        Raw(msgpack.encode(mission.ruleset)),
        health,
        seed % 2**64,
        [ControlsRun(len(list(run)), int(held.buttons), held.aim) for held, run in runs],
        [frame.orders for frame in inputs[:: mission.ruleset.squad.turn_frames]],
        checksums,
        checksums[-1] if len(inputs) == MAX_FRAMES else checksum(mission),
        reports,
        strikes if inputs and inputs[0].strikes is not None else None,
    )


def replay_timeline(replay: MissionReplay) -> MissionTimeline:
    """A timeline at the replay's first frame. Raises BadInput."""
    level = _checked_level(replay)
    inputs: list[MissionInput] = []
    no_strikes = None if replay.strikes is None else ()
    for held in replay.controls:
        inputs += [MissionInput(Controls(Button(held.buttons), held.aim), "", no_strikes)] * held.frames
    turns = range(0, len(inputs), level.ruleset.squad.turn_frames)
    for frame, orders in zip(turns, replay.orders, strict=False):
        inputs[frame] = inputs[frame]._replace(orders=orders)
    for frame, strikes in groupby(replay.strikes or (), key=lambda timed: timed[0]):
        if 0 <= frame < len(inputs):
            inputs[frame] = inputs[frame]._replace(strikes=tuple(strike for _, strike in strikes))
    return Timeline(SIMULATION, start(level, replay.health), Recording(inputs, list(replay.checksums)))


def seek_steps(timeline: MissionTimeline) -> int:
    """How many steps of a seek fit in half a frame's time."""
    return SEEK_WORK_PER_FRAME // (PLAYER_WORK + len(timeline.state.enemies))


def check_end(replay: MissionReplay, mission: Mission) -> None:
    """Raises Desync unless `mission` is the replay's last state."""
    if checksum(mission) != replay.last_checksum:
        raise Desync("it ends differently")


def verify(replay: MissionReplay) -> Mission:
    """Run it again, and return its last state. Raises BadInput if that is not what was recorded."""
    timeline, frames = replay_timeline(replay), replay.frames
    try:
        timeline.verify(lambda mission: mission.frame >= frames)
        check_end(replay, timeline.state)
    except Desync:
        raise BadInput(f"the replay no longer matches its checksums at frame {timeline.frame}") from None
    return timeline.state


def replay_header(level: Level, summary: str) -> ReplayHeader:
    return ReplayHeader("assault", level.name, summary, revision=REVISION)


def save_replay(path: Path, replay: MissionReplay, summary: str = "") -> None:
    write_replay(path, replay_header(parse(replay.level, _ruleset(replay)), summary), replay)


def load_replay(path: Path) -> MissionReplay:
    replay = read_replay(path, MissionReplay, REVISION)[1]
    try:
        _checked_level(replay)
        for turn in range(len(replay.reports)):
            replay.report(turn)
    except (BadInput, ValueError, RecursionError) as error:
        raise BadInput(f"cannot play {path}: {error}") from None
    return replay


def _ruleset(replay: MissionReplay) -> Ruleset:
    if len(replay.rules) > MAX_RULES_BYTES:
        raise BadInput("its rules are too long")
    # Only the shipped folder is searched: no other content may change how a replay plays.
    version_1 = Content().load("assault/version_1_rules.toml", dict[str, Any])
    try:
        return convert(_filled(msgpack.decode(replay.rules), version_1), Ruleset)
    except (ValueError, TypeError, RecursionError) as error:
        raise BadInput(f"in its rules, {error}") from None


def _filled(stored: object, defaults: object) -> object:
    """`stored`, with every key that it lacks, at any depth, taken from `defaults`."""
    if isinstance(stored, dict) and isinstance(defaults, dict):
        return defaults | {key: _filled(value, defaults.get(key)) for key, value in stored.items()}
    return stored


def _checked_level(replay: MissionReplay) -> Level:
    """The replay's level, once all that playing it relies on has been checked."""
    frames, ruleset = replay.frames, _ruleset(replay)
    if frames > MAX_FRAMES:
        raise BadInput(f"a replay lasts at most {MAX_FRAMES // STEPS_PER_SECOND // 3600} hours")
    if (
        len(replay.orders) * ruleset.squad.turn_frames < frames
        or len(replay.checksums) < frames // CHECKSUM_FRAMES
    ):
        raise BadInput("it is cut short")
    needed = {ruleset.plain_class, *(kind.doubles.kind for kind in ruleset.classes.values() if kind.doubles)}
    if not needed <= ruleset.classes.keys() or ruleset.weapons.keys() != set(Weapon):
        raise BadInput("its rules lack a class or a weapon")
    level = parse(replay.level, ruleset)
    for problem in problems(level):
        raise BadInput(f"in its level, {problem.text}")
    return level
