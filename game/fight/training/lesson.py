"""The tutorial: ten tasks for someone who has never played a fighting game."""

from collections.abc import Callable
from dataclasses import dataclass

from game.content import Content
from game.fight.rules.frame_data import Move

from ..roster import ALL_ROUNDER, kit_named, load_rules
from ..rules import buttons as b
from ..rules.events import Event, Kind
from ..rules.state import PIXEL, Fight
from .dummy import facing_right
from .room import Room

PARTNER = "toro"
NEAR = 170 * PIXEL
JUMPING_GAP = 330 * PIXEL  # from which the partner's jump lands on the player
BEAT = 80  # frames between the partner's attacks
PRAISE_FRAMES = 70

Goal = Callable[[Fight, list[Event]], bool]


def _gap(fight: Fight) -> int:
    return abs(fight.p1.x - fight.p2.x)


def _lands(wanted: Callable[[Move], bool]) -> Goal:
    return lambda _, events: any(
        e.kind is Kind.HIT and e.side == 0 and e.move and wanted(e.move) for e in events
    )


def _blocks(_: Fight, events: list[Event]) -> bool:
    return any(event.kind is Kind.BLOCKED and event.side == 1 for event in events)


def _combo(_: Fight, events: list[Event]) -> bool:
    return any(event.side == 0 and event.combo == 2 for event in events)


def _waits(_: Fight) -> b.Buttons:
    return 0


def _guards(_: Fight) -> b.Buttons:
    return b.BLOCK


def _punches(fight: Fight) -> b.Buttons:
    if _gap(fight) > NEAR:
        return b.RIGHT
    return b.STRONG_PUNCH if fight.frame % BEAT == 0 else 0


def _backs_off(fight: Fight) -> b.Buttons:
    threatened = fight.p1.move or fight.projectiles  # walking back would block
    return b.LEFT if _gap(fight) < JUMPING_GAP and not threatened else 0


@dataclass(frozen=True)
class Task:
    title: str
    why: str
    keys: tuple[str, ...]  # names of buttons, with words between them
    done: Goal
    times: int = 1
    partner: Callable[[Fight], b.Buttons] = _waits  # as if facing right


TASKS = (
    Task(
        "Walk up to Toro",
        "Punches and kicks only land from close by.",
        ("left", "right"),
        lambda fight, _: _gap(fight) <= NEAR,
    ),
    Task(
        "Land three fast attacks",
        "They do little harm, but they come out first.",
        ("fast_punch", "or", "fast_kick"),
        _lands(lambda move: "fast" in move.key),
        3,
    ),
    Task(
        "Land two strong attacks",
        "They hurt and reach further, but a miss leaves you open.",
        ("strong_punch", "or", "strong_kick"),
        _lands(lambda move: "strong" in move.key),
        2,
    ),
    Task(
        "Block three punches",
        "Holding the direction away from him blocks too.",
        ("hold", "block"),
        _blocks,
        3,
        _punches,
    ),
    Task(
        "Sweep under his guard",
        "A standing block does not stop a low kick.",
        ("hold", "down", "and press", "strong_kick"),
        _lands(lambda move: move.key == "crouch_strong_kick"),
        partner=_guards,
    ),
    Task(
        "Throw him",
        "No block stops a throw, but you must be touching.",
        ("walk right up, then", "throw"),
        _lands(lambda move: move.key == "throw"),
        partner=_guards,
    ),
    Task(
        "Hit him with two fireballs",
        "They cost mana, the thin bar, which refills by itself.",
        ("fireball",),
        _lands(lambda move: move.key == "fireball"),
        2,
        _backs_off,
    ),
    Task(
        "Jump in with a kick",
        "Jump towards him, and kick on the way down.",
        ("up", "and", "right", "then", "strong_kick"),
        _lands(lambda move: move.key.startswith("air")),
    ),
    Task(
        "Make a combo",
        "From close up, a fast hit stuns him long enough for a strong one.",
        ("fast_punch", "then at once", "strong_punch"),
        _combo,
    ),
    Task(
        "Finish with your super",
        "It takes a full mana bar, and it is worth it.",
        ("super",),
        _lands(lambda move: move.key == "super"),
    ),
)


class Lesson:
    def __init__(self, content: Content) -> None:
        self.kits = (kit_named(content, ALL_ROUNDER), kit_named(content, PARTNER))
        self.room = Room(self.kits, load_rules(content))
        self.number = self.count = 0
        self.praise = 0  # frames until the next task

    @property
    def finished(self) -> bool:
        return self.number == len(TASKS)

    @property
    def task(self) -> Task:
        return TASKS[min(self.number, len(TASKS) - 1)]

    def skip(self) -> None:
        self.number, self.count, self.praise = min(self.number + 1, len(TASKS)), 0, 0

    def step(self, held: b.Buttons) -> list[Event]:
        fight, task = self.room.fight, self.task
        events = self.room.step(held, 0 if self.praise else facing_right(task.partner(fight), fight.p2))
        if self.praise:
            self.praise -= 1
            if not self.praise:
                self.skip()
        elif not self.finished and task.done(fight, events):
            self.count += 1
            self.praise = PRAISE_FRAMES if self.count == task.times else 0
        return events
