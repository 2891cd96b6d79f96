"""Replays: the data in force, both sides' inputs, and checksums. Playing one needs no planner."""

from bisect import bisect_right
from copy import copy
from itertools import accumulate
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Raw, Struct, msgpack

from game.errors import BadInput
from game.frame_rate import STEPS_PER_SECOND
from game.saves import ReplayHeader, read_replay, write_replay

from .cpu.turn_report import BY_ENEMY, TurnReport
from .hints import LevelHints
from .rules.events import Event
from .rules.grid import Tile
from .rules.inputs import Button, Controls, Orders
from .rules.level import Level, parse, problems, to_text
from .rules.ruleset import Ruleset, Weapon
from .rules.state import Mission
from .rules.step import checksum, start, step

MAX_FRAMES = 2 * 3600 * STEPS_PER_SECOND
CHECKSUM_FRAMES = 60
# Past this size the overlay's detail is left out, so that the longest mission still fits in a file.
MAX_REPORT_BYTES = 6 * 1024 * 1024
MAX_LEVEL_LENGTH = 200_000  # the largest board with the most waves

Frames = Annotated[int, Meta(ge=1, le=MAX_FRAMES)]
Signs = Annotated[str, BY_ENEMY]


class ControlsRun(Struct, array_like=True, frozen=True):
    frames: Frames
    buttons: Annotated[int, Meta(ge=0, lt=2 * max(Button))]
    aim: int


class MissionReplay(Struct, frozen=True):
    """Every length is bounded, since a byte of a file can become fifty in memory."""

    level: Annotated[str, Meta(max_length=MAX_LEVEL_LENGTH)]
    book: Ruleset
    health: Annotated[int, Meta(ge=1)]
    seed: int
    controls: Annotated[list[ControlsRun], Meta(max_length=MAX_FRAMES)]
    orders: Annotated[list[Signs], Meta(max_length=MAX_FRAMES)]  # a turn each
    checksums: Annotated[list[int], Meta(max_length=MAX_FRAMES // CHECKSUM_FRAMES)]
    last_checksum: int
    reports: Annotated[list[Raw], Meta(max_length=MAX_FRAMES)]  # for display; encoded until their turn

    @property
    def frames(self) -> int:
        return sum(held.frames for held in self.controls)

    def report(self, turn: int) -> TurnReport | None:
        return msgpack.decode(self.reports[turn], type=TurnReport) if turn < len(self.reports) else None


_SIGNS: dict[Tile | None, str] = {(-1, 0): "<", (1, 0): ">", (0, -1): "^", (0, 1): "v", None: "."}
_STEPS = {sign: direction for direction, sign in _SIGNS.items() if direction}


class Recorder:
    def __init__(self, mission: Mission, seed: int) -> None:
        self._mission, self._seed = mission, seed % 2**64
        self._health = mission.player.health
        self._controls: list[ControlsRun] = []
        self._orders: list[str] = []
        self._checksums: list[int] = []
        self._reports: list[Raw] = []
        self._newest: TurnReport | None = None  # its routes may be yet to come
        self._report_bytes = 0
        self._last_checksum = checksum(mission)

    def step(self, controls: Controls, orders: Orders) -> list[Event]:
        """Step the mission, and record the frame."""
        mission = self._mission
        if mission.outcome or mission.frame >= MAX_FRAMES:
            return step(mission, controls, orders)
        if mission.turn_frame == 0:
            self._orders.append("".join(_SIGNS[orders.get(enemy.id)] for enemy in mission.enemies))
        last = self._controls[-1] if self._controls else None
        if last and (last.buttons, last.aim) == controls:
            self._controls[-1] = ControlsRun(last.frames + 1, last.buttons, last.aim)
        else:
            self._controls.append(ControlsRun(1, int(controls.buttons), controls.aim))
        events = step(mission, controls, orders)
        if mission.frame % CHECKSUM_FRAMES == 0:
            self._checksums.append(checksum(mission))
        if mission.outcome or mission.frame == MAX_FRAMES:
            self._last_checksum = checksum(mission)
        return events

    def keep(self, report: TurnReport) -> None:
        for encoded in self._pending():
            self._reports.append(encoded)
            self._report_bytes += len(encoded)
        self._newest = report if self._report_bytes < MAX_REPORT_BYTES else None

    def _pending(self) -> list[Raw]:
        return [Raw(msgpack.encode(self._newest))] if self._newest else []

    def replay(self) -> MissionReplay:
        mission = self._mission
        stopped = mission.outcome or mission.frame >= MAX_FRAMES
        return MissionReplay(
            to_text(mission.level),
            mission.book,
            self._health,
            self._seed,
            list(self._controls),
            list(self._orders),
            list(self._checksums),
            self._last_checksum if stopped else checksum(mission),
            self._reports + self._pending(),
        )


class MissionPlayback:
    """Steps like a Session. `diverged_at` is the first frame whose checksum was wrong."""

    frozen = False

    def __init__(self, replay: MissionReplay) -> None:
        self.replay = replay
        self.frames = replay.frames
        self.mission = start(_level_of(replay), replay.book, replay.health)
        self.report: TurnReport | None = None
        self.rank = first.rank if (first := replay.report(0)) else 1.0
        self.diverged_at: int | None = None
        self._ends = list(accumulate(held.frames for held in replay.controls))
        self._hints = LevelHints(self.mission.level.hints)

    @property
    def finished(self) -> bool:
        return self.mission.frame >= self.frames

    @property
    def hint(self) -> str | None:
        return self._hints.current

    def step(self) -> list[Event]:
        mission = self.mission
        if self.finished and not mission.outcome:
            return []
        orders = self._begin_turn() if mission.turn_frame == 0 and not self.finished else {}
        events = step(mission, self._controls(), orders)
        self._hints.advance(events)
        if self.diverged_at is None and not self._checksums_match():
            self.diverged_at = mission.frame
        return events

    def copy(self) -> "MissionPlayback":
        """One that can be stepped on its own, for seeking."""
        twin = copy(self)
        twin.mission, twin._hints = self.mission.copy(), copy(self._hints)
        return twin

    def _controls(self) -> Controls:
        if self.finished:
            return Controls()
        held = self.replay.controls[bisect_right(self._ends, self.mission.frame)]
        return Controls(Button(held.buttons), held.aim)

    def _begin_turn(self) -> Orders:
        turn = self.mission.frame // self.mission.book.squad.turn_frames
        self.report = self.replay.report(turn)
        self.rank = self.report.rank if self.report else self.rank
        pairs = zip(self.mission.enemies, self.replay.orders[turn], strict=False)
        return {enemy.id: _STEPS[sign] for enemy, sign in pairs if sign in _STEPS}

    def _checksums_match(self) -> bool:
        frame = self.mission.frame
        if frame == self.frames and checksum(self.mission) != self.replay.last_checksum:
            return False
        if frame > self.frames or frame % CHECKSUM_FRAMES:
            return True
        return checksum(self.mission) == self.replay.checksums[frame // CHECKSUM_FRAMES - 1]


def verify(replay: MissionReplay) -> Mission:
    """Run it again, and return its last state. Raises BadInput if that is not what was recorded."""
    playback = MissionPlayback(replay)
    while not playback.finished:
        playback.step()
        if playback.diverged_at is not None:
            raise BadInput(f"the replay no longer matches its checksums at frame {playback.diverged_at}")
    return playback.mission


def save_replay(path: Path, replay: MissionReplay, summary: str = "") -> None:
    write_replay(path, ReplayHeader("assault", parse(replay.level).name, summary), replay)


def load_replay(path: Path) -> MissionReplay:
    replay = read_replay(path, MissionReplay)[1]
    try:
        _level_of(replay)
        for turn in range(len(replay.reports)):
            replay.report(turn)
    except (BadInput, ValueError, RecursionError) as error:
        raise BadInput(f"cannot play {path}: {error}") from None
    return replay


def _level_of(replay: MissionReplay) -> Level:
    """Its level, once all that playback relies on has been checked."""
    frames, book = replay.frames, replay.book
    if frames > MAX_FRAMES:
        raise BadInput(f"a replay lasts at most {MAX_FRAMES // STEPS_PER_SECOND // 3600} hours")
    if (
        len(replay.orders) * book.squad.turn_frames < frames
        or len(replay.checksums) < frames // CHECKSUM_FRAMES
    ):
        raise BadInput("it is cut short")
    level = parse(replay.level)
    for problem in problems(level):
        raise BadInput(f"in its level, {problem.text}")
    kinds = {spawn.kind for spawn in level.enemies}.union(*level.waves)
    if not kinds <= book.classes.keys() or book.weapons.keys() != set(Weapon):
        raise BadInput("its rules lack a class or a weapon")
    return level
