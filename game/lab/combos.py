"""A search over inputs for a fighter's combos: the most damaging, the longest, and those worth knowing."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from game.fight.cpu.observation import BODY_WIDTH, reach_of_move
from game.fight.rules import buttons as b
from game.fight.rules.commands import COMMANDS
from game.fight.rules.events import Kind
from game.fight.rules.frame_data import FOLLOW_UP_KEYS, HOLDS, Kit, Move
from game.fight.rules.moves import can_air_dash, open_moves, openings
from game.fight.rules.physics import airtime
from game.fight.rules.ruleset import Rules
from game.fight.rules.state import FULL_LIFE, LIFE_POINT, PIXEL, Fight, Fighter, State, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse, script_for

LOOP_HITS = 20  # a combo this long is taken for a loop
MOST_DAMAGE = 40 * LIFE_POINT
MOST_POSITIONS = 1_000_000  # in a search whose stride is 1; a coarser one gets fewer
PETTY_MANA = 0.2  # of the bar. A cheaper move counts as free, since a combo earns as much as it goes
FAR_FROM_WALL = 300 * PIXEL


@dataclass(frozen=True, order=True)
class Combo:
    damage: int = 0
    moves: tuple[str, ...] = ()  # one for each hit

    @property
    def route(self) -> tuple[str, ...]:
        """Its moves, with the hits of each counted once."""
        return tuple(key for key, _ in groupby(self.moves))


class SearchTooLong(Exception):
    """The stuns are so long that there are too many ways to go on."""


class _Way(NamedTuple):
    """One thing to do next, and what comes of it."""

    mana: int
    hits: list[Move]
    to: "_Position | None"  # None once the foe is free or on the floor


@dataclass(eq=False)
class _Position:
    fight: Fight
    ways: list[_Way] | None = None


class ComboSearch:
    """Tries waiting, every attack, and a walk, dash or jump in, for as long as the foe is helpless.

    It waits and walks `stride` frames at a time. Lines of play that reach the same position, to the nearest
    `grain` pixels, are played once; damage and mana are added up afterwards.
    """

    def __init__(self, rules: Rules, stride: int, grain: int) -> None:
        self._rules, self._stride, self._grain = rules, stride, grain * PIXEL
        self._positions: dict[object, _Position] = {}
        self._best: dict[tuple[_Position, int, int], Combo] = {}
        self.most_hits = 0

    def best(self, fight: Fight, hits: list[Move], mana: int) -> Combo:
        """The most damaging combo that began with those hits, for that much more mana."""
        try:
            return self._after(_Way(0, hits, self._position(fight)), 0, mana)
        except RecursionError:
            raise SearchTooLong from None

    def _after(self, way: _Way, earlier_hits: int, mana: int) -> Combo:
        hits, rest = earlier_hits + len(way.hits), Combo()
        self.most_hits = max(self.most_hits, hits)
        if way.to and self.most_hits < LOOP_HITS:
            if (case := (way.to, hits, mana)) not in self._best:
                self._best[case] = rest  # a line that comes back here without a hit has gained nothing
                ways = [each for each in self._ways(way.to) if each.mana <= mana]
                self._best[case] = max(self._after(each, hits, mana - each.mana) for each in ways)
            rest = self._best[case]
        if not way.hits:
            return rest
        damage = sum(self._rules.scaled(move.damage, n) for n, move in enumerate(way.hits, earlier_hits))
        return Combo(damage + rest.damage, (*(move.key for move in way.hits), *rest.moves))

    def _position(self, fight: Fight) -> _Position | None:
        (me, foe), grain = fight.fighters, self._grain
        if not _frames_left(foe):
            return None
        fight.hitstop = 0  # nothing moves in it
        key = (
            *((me.state, me.clock, me.vx) if me.state > State.BLOCK and me.state is not State.JUMP else ()),
            *(
                me.move and me.move.key,
                me.connected,
                me.facing,
                me.y // grain,
                me.vy // PIXEL // self._stride,
            ),
            *((me.vx, me.hits_spent, me.hover, me.air_dashed) if me.y else ()),
            *((foe.juggles, foe.vx, foe.y // grain) if foe.juggles else (foe.combo, foe.crouching)),
            _frames_left(foe) // (self._stride if foe.juggles else 1),
            *((foe.x - me.x) // grain, me.slide // grain, foe.slide // grain),
            min(fight.rules.wall - foe.x, FAR_FROM_WALL) // (2 * grain),
            *[(shot.move.key, (foe.x - shot.x) // (2 * grain)) for shot in fight.projectiles],
        )
        if len(self._positions) > MOST_POSITIONS // self._stride**2:
            raise SearchTooLong
        return self._positions.setdefault(key, _Position(fight))

    def _ways(self, position: _Position) -> list[_Way]:
        if position.ways is None:
            fight, me = position.fight, position.fight.p1
            me.stick, me.held, me.heading = (), 0, 0  # single buttons do all that motions do
            me.mana, fight.p2.life = fight.rules.full_mana, FULL_LIFE
            forward = b.RIGHT if me.facing > 0 else b.LEFT
            ways = [self._follow(fight, [0] * (self._stride if openings(me) else 1))]
            for move in _worth_trying(fight):
                script = parse(script_for(move.key, me.kit), me.facing)
                ways.append(self._follow(fight, script, _cost(move, fight.rules)))
            if me.state <= State.BLOCK:
                ways += [self._follow(fight, held) for held in ([forward] * self._stride, [b.UP | forward])]
            if me.state <= State.BLOCK or can_air_dash(me):
                ways.append(self._follow(fight, [0], dash=True))
            position.ways = ways
        return position.ways

    def _follow(self, fight: Fight, script: list[b.Buttons], mana: int = 0, dash: bool = False) -> _Way:
        fight, hits = fight.copy(), []
        me, foe = fight.fighters
        if dash:  # as if both taps had been made in good time
            me.buffered_dash, me.buffer_left = me.facing, 1
        while _frames_left(foe) and (script or not openings(me)):
            hits += _hits(fight, script.pop(0) if script else 0)
            fight.hitstop = 0
        return _Way(mana, hits, self._position(fight))


def _cost(move: Move, rules: Rules) -> int:
    return move.mana if move.mana > PETTY_MANA * rules.full_mana else 0


def _frames_left(foe: Fighter) -> int:
    """For which a combo can go on."""
    if foe.juggles:
        return airtime(foe)
    return foe.duration - foe.clock if foe.state is State.HIT_STUN else 0


def _worth_trying(fight: Fight) -> Iterator[Move]:
    """Not one that is too short; nor one that is too slow, unless a shot may stun again."""
    me, foe = fight.fighters
    gap = abs(foe.x - me.x) / BODY_WIDTH
    for move in map(me.kit.moves.__getitem__, open_moves(fight, me, openings(me))):
        in_time = move.startup + move.travel_frames < _frames_left(foe) or fight.projectiles
        in_reach = me.y or gap < reach_of_move(move, foe.kit)
        if in_time and in_reach and not (move.guard in HOLDS or move.parry):
            yield move


def _hits(fight: Fight, mine: b.Buttons, theirs: b.Buttons = 0) -> list[Move]:
    events = step(fight, (mine, theirs))
    return [event.move for event in events if event.kind is Kind.HIT and event.side == 0 and event.move]


def _first_moves(kit: Kit, foe_kit: Kit, stride: int) -> Iterator[tuple[int, str, int]]:
    """(gap in pixels, input script, frames until the foe is up). A larger stride gives fewer."""
    close = (kit.width + foe_kit.width) // 2
    for key, move in kit.moves.items():
        if key.startswith("air"):
            for gap in range(close + 250, close + 30, -30 * stride):
                for wait in range(42 - move.startup, 22, -stride):
                    yield gap, f"up+forward wait*{wait} {COMMANDS[key]} wait*20", 0
        elif key not in FOLLOW_UP_KEYS and not (move.guard in HOLDS or move.parry):
            for gap in range(close, close + (300 if move.trap_frames else 120), 20 * stride):
                for rises in (0, move.startup + move.active - 1):  # a late hit leaves more time for the next
                    yield gap, f"{script_for(key, kit)} wait*60", rises
    for gap in range(300, 1000, 25 * stride):
        for chase in ("wait*90", "forward wait forward wait*15 " * 5, "up+forward*90"):
            yield gap, f"fireball wait*{kit.moves['fireball'].frames - 3} {chase}", 0


def _first_hits(fight: Fight, script: list[b.Buttons]) -> Iterator[tuple[Fight, list[Move]]]:
    """The fight just after the script's first hit; and again with the foe caught starting an attack."""
    start = fight.copy()
    for frame, buttons in enumerate(script):
        if hits := _hits(fight, buttons):
            yield fight, hits
            for earlier in script[:frame]:
                step(start, (earlier, 0))
            if hits := _hits(start, buttons, b.STRONG_KICK):
                yield start, hits
            return


def best_combos(
    kit: Kit, foe_kit: Kit, rules: Rules, cornered: bool, stride: int, grain: int
) -> tuple[set[Combo], int]:
    """Each combo that does most damage from some first hit, distance and mana; and the most hits in any.

    If there is a loop, it is the only combo returned.
    """
    search, found = ComboSearch(rules, stride, grain), set()
    for gap, script, rises in _first_moves(kit, foe_kit, stride):
        start = new_fight(kit, foe_kit, rules, gap * PIXEL, time_limit=0)
        shift = rules.wall - start.p2.x if cornered else 0
        for fighter in start.fighters:
            fighter.mana, fighter.x = rules.full_mana, fighter.x + shift
        if rises:
            start.p2.enter(State.GET_UP, rises)
        for fight, hits in _first_hits(start, parse(script)):
            spent = _cost(hits[0], rules)
            for mana in {spent, max(spent, rules.full_mana // 3), rules.full_mana}:
                combo = search.best(fight, hits, mana - spent)
                if search.most_hits >= LOOP_HITS:
                    return {combo}, search.most_hits
                found.add(combo)
    return found, search.most_hits


def best_combo(
    kit: Kit, foe_kit: Kit, rules: Rules, cornered: bool, stride: int, grain: int
) -> tuple[Combo, int]:
    """The most damaging combo from full mana, and the most hits in any."""
    found, most_hits = best_combos(kit, foe_kit, rules, cornered, stride, grain)
    return max(found, default=Combo()), most_hits
