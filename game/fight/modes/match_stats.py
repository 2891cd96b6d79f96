"""Counting what each fighter did in a match, for the results, the score and the coach."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from game.fight.rules import buttons as b
from game.fight.rules.events import Event, Kind
from game.fight.rules.frame_data import Guard, Move
from game.fight.rules.match import Match
from game.fight.rules.state import (
    ATTACK,
    BLOCK,
    BLOCK_STUN,
    GET_UP,
    LAND,
    LIFE_POINT,
    PIXEL,
    Fight,
    Fighter,
    State,
)
from game.timeline import Frame

GROUND_STRIKES = ("stand", "crouch")  # how their keys begin
GAP_FRAMES = 50  # between samples of the life gap
CORNER = 60 * PIXEL  # from the wall
FULL_MANA_FRAMES = 300  # with a full bar, for each moment that is noted
WAKE_UP_FRAMES = 12  # an attack begun this soon after getting up is a wake-up attack


@dataclass
class MoveStats:
    """Each use of a move counts once, however many times it hits."""

    used: int = 0
    hit: int = 0
    blocked: int = 0
    punished: int = 0  # its owner was hit while recovering from it
    damage: int = 0


@dataclass
class FighterStats:
    """One side's match. Damage is in the rules' units."""

    moves: defaultdict[str, MoveStats] = field(default_factory=lambda: defaultdict(MoveStats))
    counters: int = 0
    longest_combo: int = 0
    fast_openers: int = 0  # fast attacks on the ground that began a combo, if only of one hit
    chains: int = 0  # those that a second hit followed
    jump_ins: int = 0
    jump_ins_stopped: int = 0  # hit before landing
    wake_ups: int = 0
    wake_ups_stopped: int = 0
    blocks: int = 0
    openings: int = 0  # strikes taken, but for the later hits of a combo
    wrong_blocks: Counter[Guard] = field(default_factory=Counter)  # hit while blocking, by what it needed
    grabbed: int = 0  # by throws that could be escaped
    escapes: int = 0
    corner_damage: int = 0  # taken with the wall just behind
    full_mana_frames: int = 0
    # When each thing was counted, as `Match.moment`s. A move's are under such keys as "throw used".
    moments: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    @property
    def attacks(self) -> int:
        return sum(move.used for move in self.moves.values())

    @property
    def hits(self) -> int:
        return sum(move.hit for move in self.moves.values())

    @property
    def damage(self) -> int:
        return sum(move.damage for move in self.moves.values())


class _Before(NamedTuple):
    """A fighter on the frame before: a hit wipes out what it was doing."""

    state: State
    clock: int
    facing: int


@dataclass
class _Doing:
    """What is still open about one fighter's latest acts."""

    before: _Before = field(default_factory=lambda: _Before(State.STAND, 0, 0))
    attack: Move | None = None
    counted: set[tuple[str, Kind]] = field(default_factory=set)  # since each move was last begun
    jumping_in: bool = False
    since_get_up: int = WAKE_UP_FRAMES + 1
    waking: bool = False
    opened_fast: bool = False


class StatsCounter:
    """Listens to a match's timeline. For a lone round, call `watch` after every step of the rules."""

    def __init__(self) -> None:
        self.stats = (FighterStats(), FighterStats())
        self.life_gaps: list[float] = []  # life points by which the first side led
        self._doing = (_Doing(), _Doing())
        self._moment = -1

    def on_frame(self, frame: Frame[Match, Event]) -> None:
        match, fight = frame.state, frame.state.fight
        if match.just_fought:
            self.watch(fight, frame.events)
            if match.fought % GAP_FRAMES == 0:
                self.life_gaps.append((fight.p1.life - fight.p2.life) / LIFE_POINT)

    def watch(self, fight: Fight, events: list[Event]) -> None:
        if fight.frame == 1:
            self._doing = (_Doing(), _Doing())
        self._moment += 1 + (fight.frame == 1)
        for event in events:
            self._count(fight, event)
        for fighter, stats, doing in zip(fight.fighters, self.stats, self._doing, strict=True):
            full = fighter.mana == fight.rules.full_mana
            stats.full_mana_frames += full
            self._note(stats, "mana full", full and stats.full_mana_frames % FULL_MANA_FRAMES == 1)
            doing.since_get_up = 0 if fighter.state is GET_UP else doing.since_get_up + 1
            doing.waking &= fighter.state is ATTACK
            doing.before = _Before(fighter.state, fighter.clock, fighter.facing)

    def _note(self, stats: FighterStats, what: str, happened: bool = True) -> bool:
        if happened:
            stats.moments[what].append(self._moment)
        return happened

    def _forget(self, stats: FighterStats, what: str) -> None:
        """The last such moment has turned out well after all."""
        del stats.moments[what][-1:]

    def _count(self, fight: Fight, event: Event) -> None:
        fighter, move = fight.fighters[event.side], event.move
        stats, doing, theirs = self.stats[event.side], self._doing[event.side], self.stats[1 - event.side]
        if event.kind is Kind.JUMP:
            doing.jumping_in = fighter.vx * fighter.facing > 0
            self._note(stats, "jumped")
            stats.jump_ins += self._note(stats, "jumped in freely", doing.jumping_in)
            doing.attack = None
        elif event.kind is Kind.DASH:
            doing.before = doing.before._replace(state=State.DASH)
            self._note(stats, "dashed")
        elif event.kind is Kind.LAND:
            doing.jumping_in = False
        elif event.kind is Kind.ESCAPE:
            if doing.before.state is State.THROWN:
                stats.escapes += 1
                self._forget(stats, "thrown")
        elif move is None:
            return
        elif event.kind is Kind.ATTACK:
            stats.moves[move.key].used += 1
            self._note(stats, f"{move.key} used")
            self._note(stats, "missed", move.key.startswith(GROUND_STRIKES))
            doing.attack = move
            doing.before = doing.before._replace(state=ATTACK, clock=-1)
            doing.counted -= {(move.key, Kind.HIT), (move.key, Kind.BLOCKED)}
            doing.waking = doing.since_get_up <= WAKE_UP_FRAMES
            doing.since_get_up = WAKE_UP_FRAMES + 1
            stats.wake_ups += doing.waking
        elif event.kind is Kind.GRAB:
            theirs.grabbed += self._note(theirs, "thrown", move.guard is Guard.THROW)
        elif event.kind is Kind.ARMOUR:
            stats.moves[move.key].damage += event.damage
        elif event.kind in (Kind.HIT, Kind.BLOCKED):
            self._count_blow(event, move)
            self._count_taking(fight.fighters[1 - event.side], event, move)

    def _count_blow(self, event: Event, move: Move) -> None:
        stats, doing = self.stats[event.side], self._doing[event.side]
        used = stats.moves[move.key]
        used.damage += event.damage
        if (move.key, event.kind) not in doing.counted:
            first_touch = doing.counted.isdisjoint({(move.key, Kind.HIT), (move.key, Kind.BLOCKED)})
            if first_touch and move.key.startswith(GROUND_STRIKES):
                self._forget(stats, "missed")
            doing.counted.add((move.key, event.kind))
            used.hit += self._note(stats, f"{move.key} hit", event.kind is Kind.HIT)
            used.blocked += event.kind is Kind.BLOCKED
        stats.counters += event.counter
        stats.longest_combo = max(stats.longest_combo, event.combo)
        if event.combo == 1:
            doing.opened_fast = move.key.startswith(("stand_fast", "crouch_fast"))
            stats.fast_openers += self._note(stats, "not followed up", doing.opened_fast)
        elif event.combo == 2 and doing.opened_fast:
            stats.chains += 1
            self._forget(stats, "not followed up")

    def _count_taking(self, defender: Fighter, event: Event, move: Move) -> None:
        stats, doing = self.stats[defender.side], self._doing[defender.side]
        if defender.x * -doing.before.facing >= defender.rules.wall - CORNER:
            stats.corner_damage += event.damage
            self._note(stats, "hurt in the corner", event.damage > 0 and event.combo <= 1)
        if event.kind is Kind.BLOCKED:
            stats.blocks += self._note(stats, "blocked")
            return
        if doing.jumping_in:
            stats.jump_ins_stopped += self._note(stats, "jump stopped")
            self._forget(stats, "jumped in freely")
        stats.wake_ups_stopped += self._note(stats, "wake-up stopped", doing.waking)
        if event.combo == 1 and move.guard not in (Guard.THROW, Guard.GRAB):
            stats.openings += self._note(stats, "opened")
            if _guarding(doing.before, defender):
                stats.wrong_blocks[move.guard] += self._note(stats, f"{move.guard} through a block")
        if doing.attack and _recovering(doing.before, doing.attack):
            stats.moves[doing.attack.key].punished += self._note(stats, f"{doing.attack.key} punished")
        doing.jumping_in, doing.waking, doing.attack = False, False, None


def _guarding(before: _Before, fighter: Fighter) -> bool:
    wants_to = fighter.held & b.BLOCK or fighter.heading == -before.facing
    return before.state is BLOCK_STUN or bool(before.state <= BLOCK and wants_to and not fighter.held & b.UP)


def _recovering(before: _Before, attack: Move) -> bool:
    if before.state is LAND:
        return attack.lands
    return before.state is ATTACK and before.clock + 1 >= attack.startup + attack.active
