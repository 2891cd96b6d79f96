"""Who attacks, when, and at which tile.

This is a small game of its own. Each enemy that is ready may hold its attack or aim it, and is paid for the
part of the forecast that it covers and no other attack does. Where the player is about to dodge and habit
says nothing of which way, the aims are drawn from the equilibrium of a zero-sum game against the dodges.
"""

from dataclasses import dataclass
from itertools import islice, product

import numpy as np
from numpy.typing import NDArray

from ai import nash
from game.assault.rules.bosses import twins_of
from game.assault.rules.enemy_attacks import attack_at_tile, can_aim, can_attack, flankers, windup_frames
from game.assault.rules.grid import Tile, neighbours
from game.assault.rules.inputs import Strike
from game.assault.rules.ruleset import Weapon
from game.assault.rules.shooting import targets
from game.assault.rules.state import Attack, Enemy, Mission

from .habits import Forecast, Habits
from .restraint import DECISION_FRAMES, Rationing, leaves_a_way_out, spares_squadmates
from .weights import Tactics

BLOW_LOOKOUT = 3  # tiles past its reach from which a blow is considered: a runner comes so far in a wind-up
PARTNER_TILES = 8  # with no squadmate this near the player, there is no crossfire to wait for
LIKELY_TILES = 3  # of the forecast, at which a shot or a grenade may be aimed
MOST_ATTACKERS = 8  # the nearest, in one decision
IDLE_FRAMES = 180  # one that has stood for longer begins to come before the others
MOST_GUESSERS = 2
# Before it has seen any, the squad believes that of 2 well-aimed attacks so many have landed.
PRIOR_ATTACKS, PRIOR_LONE_HITS, PRIOR_CROSSFIRE_HITS = 2.0, 0.4, 1.6
# Against a player whose likeliest tile has less than this chance, no better opening is worth waiting for.
PREDICTABLE = 0.65
PREDICTABILITY_RATE = 0.03  # how far each decision moves the estimate of that chance
PREDICTABILITY_FRAMES = 30
LEAST_LONE_TRUST = 0.4

Chances = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class _Option:
    attack: Attack
    covers: NDArray[np.bool_]  # for each path of the forecast, then each dodge
    worth: float  # beside a crossfire attack that covers the same
    trust: float  # how far the others count on it


@dataclass
class _LandingRate:
    """Hits, over the hits that the forecast promised."""

    hits: float
    promised: float = PRIOR_ATTACKS

    def add(self, hit: float, chance: float) -> None:
        self.hits, self.promised = self.hits + hit, self.promised + chance

    def __float__(self) -> float:
        return min(1.0, self.hits / self.promised)


class Aimer:
    def __init__(self, mission: Mission, habits: Habits, seed: int) -> None:
        self._mission, self._habits = mission, habits
        self._rng = np.random.default_rng(seed % 2**64)
        self._strike_at = 0
        self._holding_since: int | None = None
        self._pending: list[tuple[Attack, float]] = []  # each with its forecast chance
        self._lone, self._crossfire = _LandingRate(PRIOR_LONE_HITS), _LandingRate(PRIOR_CROSSFIRE_HITS)
        self.rationing = Rationing(mission)
        self._predictability = PREDICTABLE
        self.holding: set[int] = set()
        """The ids of those who could strike at the player's tile, and are waiting for crossfire."""
        self.guesses = 0
        """How many times the aims were drawn from a mixed equilibrium."""

    @property
    def lone_rate(self) -> float:
        """The share of well-aimed lone attacks that land: near 1 for a player who never dodges."""
        return float(self._lone)

    def strikes(self, tactics: Tactics, greedy: bool) -> tuple[Strike, ...]:
        """Call on every frame. Played `greedy`, each enemy takes it that the others will hold."""
        mission = self._mission
        self._learn_from_landings()
        self.rationing.observe()
        if mission.frame % DECISION_FRAMES or mission.frame < self._strike_at:
            return ()
        resting = {weapon for weapon in Weapon if self.rationing.is_resting(weapon, tactics)}
        if not (attackers := _ready(mission, resting)):
            self._holding_since, self.holding = None, set()
            return ()
        forecast, dodges = self._habits.forecast(tactics.foresight), _dodges(mission)
        dodging = min(1.0, tactics.guessing * (1 - self.lone_rate)) if dodges else 0.0
        chances = np.append((1 - dodging) * forecast.chances, [dodging / len(dodges) for _ in dodges])
        for attack in mission.attacks:
            chances *= 1 - self._trust(attack, tactics) * _covers(mission, attack, forecast, dodges)

        menus = [menu for enemy in attackers if (menu := self._options(enemy, forecast, dodges, tactics))]
        likeliest = max(forecast.likeliest(PREDICTABILITY_FRAMES).values())
        self._predictability += PREDICTABILITY_RATE * (likeliest - self._predictability)
        least = tactics.least_chance * min(1.0, self._predictability / PREDICTABLE) ** 2
        if greedy:
            picks = [_best_reply(menu, chances, least) for menu in menus]
        else:
            picks = _equilibrium(menus, chances, least)
            picks = self._guess(menus, picks, chances, len(dodges)) if dodging else picks
        chosen = self._allowed([pick for pick in picks if pick], tactics)

        for option in chosen:
            self._pending.append(
                (option.attack, float(forecast.chances @ option.covers[: len(forecast.chances)]))
            )
        lone = (each for menu in menus for each in menu if not each.attack.crossfire and each.worth < 1)
        waiting = {each.attack.owner for each in lone if each.attack.aim == mission.player.tile}
        self.holding = (
            waiting if self.rationing.may_cross(tactics) and not (chosen or mission.attacks) else set()
        )
        self._holding_since = None if chosen or not menus else self._holding_since or mission.frame
        return tuple(Strike(each.attack.owner, each.attack.aim, each.attack.crossfire) for each in chosen)

    def _options(
        self, enemy: Enemy, forecast: Forecast, dodges: list[Tile], tactics: Tactics
    ) -> list[_Option]:
        mission = self._mission
        may_cross = self.rationing.may_cross(tactics) and not mission.is_jammed(enemy)
        is_flanked = may_cross and bool(flankers(mission, enemy))
        worths = {True: 1.0, False: self._lone_worth(enemy, tactics) if may_cross else 1.0}
        idle = mission.frame - max(enemy.attack_at, enemy.moved_at)
        eagerness = 1 + max(0.0, idle / IDLE_FRAMES - 1) ** 2
        options = []
        for aim in _aims(mission, enemy, forecast, dodges, is_flanked):
            attack = _fair_attack(mission, enemy, aim, is_flanked)
            if attack and (covers := _covers(mission, attack, forecast, dodges)).any():
                spoiled = tactics.target_worth if _will_be_shot(mission, attack) else 1
                worth = worths[attack.crossfire] * spoiled * eagerness
                options.append(_Option(attack, covers, worth, self._trust(attack, tactics)))
        return options

    def _lone_worth(self, enemy: Enemy, tactics: Tactics) -> float:
        """Against a player who dodges, an attack is saved for crossfire, but not for ever."""
        mission, weapon = self._mission, self._mission.class_of(enemy).weapon
        others = (other.tile for other in mission.enemies if other is not enemy)
        if weapon is Weapon.GRENADE or all(
            _steps(tile, mission.player.tile) > PARTNER_TILES for tile in others
        ):
            return 1.0
        held = mission.frame - (self._holding_since or mission.frame)
        least = tactics.lone_shot_worth if weapon is Weapon.SHOT else 0.0
        beside_crossfire = (self.lone_rate / float(self._crossfire)) ** 2
        return min(1.0, max(beside_crossfire, least) + held / tactics.patience_frames)

    def _trust(self, attack: Attack, tactics: Tactics) -> float:
        trust = tactics.crossfire_trust if attack.crossfire else max(self.lone_rate, LEAST_LONE_TRUST)
        return min(1.0, trust) * (
            min(1.0, tactics.target_worth) if _will_be_shot(self._mission, attack) else 1
        )

    def _guess(
        self, menus: list[list[_Option]], picks: list[_Option | None], chances: Chances, dodges: int
    ) -> list[_Option | None]:
        """Aim again those that cover a dodge, so that no way of dodging is safer than it has to be."""
        guessers = [n for n, pick in enumerate(picks) if pick and pick.covers[-dodges:].any()][:MOST_GUESSERS]
        rows = list(product(*([each for each in menus[n] if each.covers[-dodges:].any()] for n in guessers)))
        if len(rows) < 2:
            return picks
        others = [pick for n, pick in enumerate(picks) if pick and n not in guessers]
        covered = np.array([np.any([option.covers for option in (*row, *others)], axis=0) for row in rows])
        by_habit, by_dodge = covered[:, :-dodges] @ chances[:-dodges], covered[:, -dodges:]
        hits = by_habit[:, None] + chances[-dodges:].sum() * by_dodge[:, by_dodge.any(axis=0)]
        mixture = nash.solve([hits, -hits]).strategies[0]
        self.guesses += int(np.count_nonzero(mixture) > 1)
        drawn = dict(zip(guessers, rows[self._rng.choice(len(rows), p=mixture)], strict=True))
        return [drawn.get(n, pick) for n, pick in enumerate(picks)]

    def _allowed(self, options: list[_Option], tactics: Tactics) -> list[_Option]:
        """Those that leave a way out together, and that this rank's pauses let through."""
        mission = self._mission
        allowed: list[_Option] = []
        for option in options:
            attacks = [*mission.attacks, *(each.attack for each in allowed), option.attack]
            if mission.frame >= self._strike_at and leaves_a_way_out(mission, attacks):
                allowed.append(option)
                self._strike_at = mission.frame + int(tactics.pause_frames)
        return allowed

    def _learn_from_landings(self) -> None:
        if self._pending:
            for attack, chance in self._pending:
                if attack.lands_at < self._mission.frame:
                    self._note_landing(attack, chance)
            owners = {attack.owner for attack in self._mission.attacks}
            self._pending = [pair for pair in self._pending if pair[0].owner in owners]

    def _note_landing(self, attack: Attack, chance: float) -> None:
        mission, player = self._mission, self._mission.player
        was_hurt = player.safe_until > mission.frame + mission.ruleset.player.dash_safe_frames
        hit = was_hurt and player.tile in attack.tiles
        (self._crossfire if attack.crossfire else self._lone).add(hit, chance)
        self.rationing.landed_at[attack.weapon] = mission.frame


def _aims(
    mission: Mission, enemy: Enemy, forecast: Forecast, dodges: list[Tile], crossfire: bool
) -> list[Tile]:
    """One that is jammed hears neither the forecast nor its squadmates."""
    aims = [mission.player.tile]
    if not mission.is_jammed(enemy):
        aims += dodges
        aims += neighbours(enemy.tile) if mission.class_of(enemy).weapon is Weapon.BLOW else ()
        aims += islice(forecast.likeliest(windup_frames(mission, enemy, crossfire)), LIKELY_TILES)
    return [aim for aim in dict.fromkeys(aims) if can_aim(mission, enemy, aim)]


def _fair_attack(mission: Mission, enemy: Enemy, aim: Tile, is_flanked: bool) -> Attack | None:
    """Where crossfire would leave no way out, a plain attack takes its place."""
    for crossfire in (True, False) if is_flanked else (False,):
        attack = attack_at_tile(mission, enemy, aim, crossfire)
        if spares_squadmates(mission, attack) and leaves_a_way_out(mission, [*mission.attacks, attack]):
            return attack
    return None


def _equilibrium(menus: list[list[_Option]], chances: Chances, least: float) -> list[_Option | None]:
    """Best replies in turn, the best placed first. Each adds to the chance of a hit, so they settle."""
    picks: list[_Option | None] = [None] * len(menus)
    order = sorted(range(len(menus)), key=lambda n: -max(_value(option, chances) for option in menus[n]))
    for _ in range(MOST_ATTACKERS):
        before = list(picks)
        for n in order:
            uncovered = chances
            for other in filter(None, picks[:n] + picks[n + 1 :]):
                uncovered = uncovered * (1 - other.trust * other.covers)
            picks[n] = _best_reply(menus[n], uncovered, least)
        if picks == before:
            break
    return picks


def _best_reply(menu: list[_Option], chances: Chances, least: float) -> _Option | None:
    best = max(menu, key=lambda option: _value(option, chances))
    return best if _value(best, chances) > least else None


def _value(option: _Option, chances: Chances) -> float:
    return option.worth * float(chances @ option.covers)


def _covers(mission: Mission, attack: Attack, forecast: Forecast, dodges: list[Tile]) -> NDArray[np.bool_]:
    """By the attack itself, or by its flames."""
    area = np.zeros(mission.level.clear.shape, bool)
    last = attack.lands_at + mission.ruleset.weapons[attack.weapon].burn_frames
    first = max(attack.lands_at, mission.player.safe_until)
    for x, y in attack.tiles if first <= last else ():
        area[y, x] = True
    met = forecast.meets(area, first - mission.frame, last - mission.frame)
    if first > attack.lands_at:  # flames do not hurt one who is in them already
        met &= ~forecast.meets(area, first - mission.frame, first - mission.frame)
    return np.append(met, [first == attack.lands_at and tile in attack.tiles for tile in dodges]).astype(bool)


def _ready(mission: Mission, resting: set[Weapon]) -> list[Enemy]:
    """Those who could begin an attack that might land."""
    player, ready = mission.player, []
    for enemy in mission.enemies:
        if can_attack(mission, enemy) and not twins_of(mission, enemy):
            weapon = mission.class_of(enemy).weapon
            rules = mission.ruleset.weapons[weapon]
            is_near = (
                weapon is not Weapon.BLOW or _steps(enemy.tile, player.tile) <= rules.reach + BLOW_LOOKOUT
            )
            is_near = is_near and not mission.is_lured(enemy)
            if is_near and weapon not in resting and mission.frame >= player.safe_until - rules.windup:
                ready.append(enemy)
    return sorted(ready, key=lambda enemy: _steps(enemy.tile, player.tile))[:MOST_ATTACKERS]


def _dodges(mission: Mission) -> list[Tile]:
    """Where a player who stands on a mark can step to."""
    player = mission.player
    if not any(player.tile in a.tiles and a.lands_at >= player.safe_until for a in mission.attacks):
        return []
    marked = {tile for attack in mission.attacks for tile in attack.tiles} | mission.burning
    return [tile for tile in neighbours(player.tile) if tile not in marked and mission.is_free(tile)]


def _will_be_shot(mission: Mission, attack: Attack) -> bool:
    """Whether a shot at the nearest enemy would come in time to stop this attack."""
    if attack.weapon is Weapon.GRENADE or mission.player.fire_at > attack.lands_at:
        return False
    nearest = next(iter(targets(mission)), None)
    if nearest is None or nearest.id != attack.owner or mission.class_of(nearest).shielded:
        return False
    return not attack.crossfire or nearest.health <= mission.ruleset.player.fire_damage


def _steps(one: Tile, other: Tile) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])
