"""A search over inputs for each fighter's most damaging combo."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.fight.rules import buttons as b
from game.fight.rules.events import Event, Kind
from game.fight.rules.frame_data import MOVE_KEYS, NORMAL_NAMES, Kit
from game.fight.rules.moves import affordable, openings
from game.fight.rules.rule_set import Rules
from game.fight.rules.state import LIFE_POINT, PIXEL, Fight, State, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse, script_for

LOOP_HITS = 15  # a combo this long is taken for a loop
MOST_DAMAGE = 35 * LIFE_POINT
MOST_POSITIONS = 200_000  # in a search whose stride is 1; a coarser one gets fewer

_ON_THE_GROUND = {key: parse(script_for(key))[0] for key in MOVE_KEYS if not key.startswith("air")}
_IN_THE_AIR = {f"air_{name}": b.BY_NAME[name] for name in NORMAL_NAMES}


@dataclass(frozen=True, order=True)
class Combo:
    damage: int = 0
    moves: tuple[str, ...] = ()  # one for each hit

    def after(self, hits: list[Event]) -> "Combo":
        damage, moves = sum(hit.damage for hit in hits), tuple(hit.move.key for hit in hits if hit.move)
        return Combo(damage + self.damage, moves + self.moves) if hits else self


class SearchTooLong(Exception):
    """The stuns are so long that there are too many ways to go on."""


class ComboSearch:
    """Tries waiting, every attack, and a walk, dash or jump in, on every frame for which the foe is stunned.

    Lines of play that reach the same position, to the nearest `grain` pixels, are followed once.
    """

    def __init__(self, grain: int, most_positions: int) -> None:
        self._grain, self._most_positions = grain * PIXEL, most_positions
        self._known: dict[object, Combo] = {}
        self.most_hits = 0

    def best_from(self, fight: Fight) -> Combo:
        me, foe = fight.fighters
        self.most_hits = max(self.most_hits, foe.combo)
        if foe.state is not State.HIT_STUN or self.most_hits >= LOOP_HITS:
            return Combo()  # a launched fighter cannot be hit until it is free again
        position = (
            *(
                me.state,
                me.state > State.BLOCK and me.clock,
                me.move and me.move.key,
                me.hits_spent,
                me.connected,
            ),
            *(me.y, me.vy, me.state > State.BLOCK and me.vx, me.facing, affordable(fight, me)),
            *(foe.duration - foe.clock, foe.combo, foe.crouching),
            *((foe.x - me.x) // self._grain, me.slide // self._grain, foe.slide // self._grain),
            *[(shot.move.key, (foe.x - shot.x) // self._grain) for shot in fight.projectiles],
        )
        if position not in self._known:
            if len(self._known) > self._most_positions:
                raise SearchTooLong
            self._known[position] = max(self._follow(fight, *choice) for choice in _choices(fight))
        return self._known[position]

    def _follow(self, fight: Fight, buttons: b.Buttons, dash: int = 0) -> Combo:
        fight = fight.copy()
        me, foe = fight.fighters
        me.stick, me.held, me.heading = (), 0, 0  # single buttons do all that motions do
        if dash:  # as if both taps had been made in good time
            me.buffered_dash, me.buffer_left = dash, 1
        hits = _hits(fight, buttons)
        while foe.state is State.HIT_STUN and (fight.hitstop or not openings(me)):
            hits += _hits(fight, 0)
        return self.best_from(fight).after(hits)


def _choices(fight: Fight) -> list[tuple[int, ...]]:
    me, foe = fight.fighters
    allowed = 0 if fight.hitstop else openings(me) & affordable(fight, me)
    choices: list[tuple[int, ...]] = [(0,)]
    choices += [
        (chord,)
        for key, chord in (_IN_THE_AIR if me.y else _ON_THE_GROUND).items()
        # One that starts up for longer than the stun is too late, unless a shot stuns again.
        if chord & allowed and (me.kit.moves[key].startup < foe.duration - foe.clock or fight.projectiles)
    ]
    if allowed and me.state <= State.BLOCK:
        forward = b.RIGHT if me.facing > 0 else b.LEFT
        choices += [(forward,), (b.UP | forward,), (0, me.facing)]
    return choices


def _hits(fight: Fight, mine: b.Buttons, theirs: b.Buttons = 0) -> list[Event]:
    return [event for event in step(fight, (mine, theirs)) if event.kind is Kind.HIT and event.side == 0]


def _first_moves(kit: Kit, foe_kit: Kit, stride: int) -> Iterator[tuple[int, str, int]]:
    """(gap in pixels, input script, frames until the foe is up). A larger stride gives fewer."""
    close = (kit.width + foe_kit.width) // 2
    for key in _ON_THE_GROUND:
        move = kit.moves[key]
        for gap in range(close, close + 120, 20 * stride):
            for rises in (0, move.startup + move.active - 1):  # a late hit leaves more time for the next
                yield gap, f"{script_for(key)} wait*60", rises
    for name in NORMAL_NAMES:
        for gap in range(close + 40, close + 260, 30 * stride):
            for wait in range(42 - kit.moves[f"air_{name}"].startup, 22, -stride):
                yield gap, f"up+forward wait*{wait} {name} wait*20", 0
    for gap in range(300, 1000, 25 * stride):
        for chase in ("wait*90", "forward wait forward wait*15 " * 5, "up+forward*90"):
            yield gap, f"fireball wait*{kit.moves['fireball'].frames - 3} {chase}", 0


def _first_hits(fight: Fight, script: list[b.Buttons]) -> Iterator[tuple[Fight, list[Event]]]:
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


def best_combo(
    kit: Kit, foe_kit: Kit, rules: Rules, cornered: bool, stride: int, grain: int
) -> tuple[Combo, int]:
    """The most damaging combo from full mana, or the first loop; and the most hits in any."""
    search, best = ComboSearch(grain, MOST_POSITIONS // stride**2), Combo()
    for gap, script, rises in _first_moves(kit, foe_kit, stride):
        start = new_fight(kit, foe_kit, rules, gap * PIXEL, time_limit=0)
        shift = rules.wall - start.p2.x if cornered else 0
        for fighter in start.fighters:
            fighter.mana, fighter.x = rules.full_mana, fighter.x + shift
        if rises:
            start.p2.enter(State.GET_UP, rises)
        for fight, hits in _first_hits(start, parse(script)):
            try:
                found = search.best_from(fight).after(hits)
            except RecursionError:
                raise SearchTooLong from None
            if search.most_hits >= LOOP_HITS:
                return found, search.most_hits
            best = max(best, found)
    return best, search.most_hits
