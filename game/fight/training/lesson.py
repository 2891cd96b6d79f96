"""The tutorial: ten tasks for a newcomer to fighting games, then ten on defence and specials."""

from collections.abc import Callable
from dataclasses import dataclass

from game.content import Content
from game.fight.rules.frame_data import Move

from ..roster import ALL_ROUNDER, kit_named, load_rules
from ..rules import buttons as b
from ..rules.commands import COMMANDS
from ..rules.events import Event, Kind
from ..rules.state import BLOCK, PIXEL, Fight, State
from .dummy import facing_right
from .room import Room

PARTNER = "toro"
NEAR = 170 * PIXEL
JUMPING_GAP = 330 * PIXEL  # from which the partner's jump lands on the player
RUSHING_GAP = 385 * PIXEL  # from which his rush is seen coming in time to parry it
TOUCHING = 130 * PIXEL
KICKING_HEIGHT = 190 * PIXEL
BEAT = 80  # frames between the partner's attacks
PRAISE_FRAMES = 70

Goal = Callable[[Fight, list[Event]], bool]


def _gap(fight: Fight) -> int:
    return abs(fight.p1.x - fight.p2.x)


def _lands(wanted: Callable[[Move], bool]) -> Goal:
    return lambda _, events: any(
        e.kind is Kind.HIT and e.side == 0 and e.move and wanted(e.move) for e in events
    )


def _happens(kind: Kind, *sides: int) -> Goal:
    return lambda _, events: any(event.kind is kind and event.side in sides for event in events)


_blocks = _happens(Kind.BLOCKED, 1)


def _meets_a_jump(fight: Fight, events: list[Event]) -> bool:
    return fight.p2.y > 0 and _lands(lambda move: move.anti_air)(fight, events)


def _juggles(fight: Fight, events: list[Event]) -> bool:
    return fight.p2.y > 0 and _combo(fight, events)


def _combo(_: Fight, events: list[Event]) -> bool:
    return any(event.side == 0 and event.combo == 2 for event in events)


def _waits(_: Fight) -> b.Buttons:
    return 0


def _guards(_: Fight) -> b.Buttons:
    return b.BLOCK


def _attacks(key: str, gap: int = NEAR) -> Callable[[Fight], b.Buttons]:
    def partner(fight: Fight) -> b.Buttons:
        if _gap(fight) > gap:
            return b.RIGHT
        return COMMANDS[key].buttons(1) if fight.frame % BEAT == 0 and fight.p1.state <= BLOCK else 0

    return partner


def _jumps_in(fight: Fight) -> b.Buttons:
    me = fight.p2
    if me.state is State.JUMP:
        return b.STRONG_KICK if me.vy < 0 and me.y < KICKING_HEIGHT else 0
    return _from_afar(fight, JUMPING_GAP, b.UP | b.RIGHT)


def _rushes(fight: Fight) -> b.Buttons:
    return _from_afar(fight, RUSHING_GAP, COMMANDS["forward_special"].buttons(1))


def _from_afar(fight: Fight, gap: int, buttons: b.Buttons) -> b.Buttons:
    """Walk to that gap, and press them on the beat."""
    me = fight.p2
    if _gap(fight) > gap + me.kit.walk_speed:
        return b.RIGHT
    if (_gap(fight) >= gap or abs(me.x) == fight.rules.wall) and fight.frame % BEAT == 0:
        return buttons
    return _backs_off(fight, gap)


def _backs_off(fight: Fight, gap: int = JUMPING_GAP) -> b.Buttons:
    threatened = fight.p1.move or fight.projectiles  # walking back would block
    return b.LEFT if _gap(fight) < gap and not threatened else 0


@dataclass(frozen=True)
class Task:
    title: str
    why: str
    keys: tuple[str, ...]  # names of buttons, with words between them
    done: Goal
    times: int = 1
    partner: Callable[[Fight], b.Buttons] = _waits  # as if facing right


BASICS = (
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
        _attacks("stand_strong_punch"),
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
        "They cost mana, the thin bar, which you earn by fighting.",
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
DEFENCE = (
    Task(
        "Block two sweeps",
        "Only a crouching block stops a low attack.",
        ("hold", "down", "and", "block"),
        _blocks,
        2,
        _attacks("crouch_strong_kick"),
    ),
    Task(
        "Block two overheads",
        "It beats a crouching block, so do not stay down for long.",
        ("stand, and hold", "block"),
        _blocks,
        2,
        _attacks("overhead"),
    ),
    Task(
        "Knock him out of the air",
        "The uppercut beats a jump-in. Start it as he begins to fall.",
        ("hold", "down", "and press", "strong_punch"),
        _meets_a_jump,
        partner=_jumps_in,
    ),
    Task(
        "Escape his throw",
        "Press as he takes hold of you. Blocking will not help.",
        ("throw",),
        _happens(Kind.ESCAPE, 0, 1),
        partner=_attacks("throw", TOUCHING),
    ),
    Task(
        "Get up early",
        "Let him sweep you. Vary when you rise, and he must guess.",
        ("hold", "up", "as you fall"),
        _happens(Kind.RISE, 0),
        partner=_attacks("crouch_strong_kick"),
    ),
    Task(
        "Parry his rush",
        "Just before it lands. It leaves him open; a miss leaves you open.",
        ("hold", "down", "and press", "throw"),
        _happens(Kind.PARRY, 0),
        partner=_rushes,
    ),
    Task(
        "Dash twice",
        "Dash in to attack, or away from a grab.",
        ("tap", "left", "or", "right", "twice"),
        _happens(Kind.DASH, 0),
        2,
    ),
    Task(
        "Land three specials",
        "There are three: the button alone, with forward, and with down.",
        ("special",),
        _lands(lambda move: "special" in move.key),
        3,
    ),
    Task(
        "Land a stronger special",
        "It costs a third of your mana. Use it to break out of pressure.",
        ("hold", "block", "and press", "special"),
        _lands(lambda move: move.ex),
    ),
    Task(
        "Launch him, and hit him again",
        "After the uppercut, wait, and strike as he comes down.",
        ("down", "and", "strong_punch", "then", "strong_kick"),
        _juggles,
    ),
)


class Lesson:
    def __init__(self, content: Content, tasks: tuple[Task, ...] = BASICS) -> None:
        self.tasks = tasks
        self.kits = (kit_named(content, ALL_ROUNDER), kit_named(content, PARTNER))
        self.room = Room(self.kits, load_rules(content))
        self.number = self.count = 0
        self.praise = 0  # frames until the next task

    @property
    def finished(self) -> bool:
        return self.number == len(self.tasks)

    @property
    def task(self) -> Task:
        return self.tasks[min(self.number, len(self.tasks) - 1)]

    def skip(self) -> None:
        self.number, self.count, self.praise = min(self.number + 1, len(self.tasks)), 0, 0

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
