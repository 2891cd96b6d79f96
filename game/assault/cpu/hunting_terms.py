"""The utility terms by which enemies that have left cover hunt the player."""

from collections import Counter
from functools import lru_cache
from itertools import compress

import numpy as np

from ai.squad import IS_WAIT, JointTerm, Others, Situation, Term
from game.assault.rules.grid import ahead, neighbours
from game.assault.rules.ruleset import Weapon
from game.assault.rules.state import Mission

from .habits import Forecast
from .utility_terms import Values

CUT_OFF_FRAMES = 50  # how far ahead of the player an enemy heads
SHOVE_FRAMES = 40  # a shove that will be ready this soon is feared
SURROUND_RADIANS = 1.6  # to the nearest squadmate, past which a wider gap is worth no more
FLANK_RADIANS = 2.2  # the same, to a partner for crossfire
FLANK_STEPS = 8  # how near the player that partner must be
MOST_LEVERAGE = 5.0
CLOSE_CIRCLING = 0.5  # of the freedom to circle that a gunner has, for one who strikes blows
COMPANY = 4  # squadmates with whom an enemy wants to come under fire
PATIENT_TURNS = 40  # at the edge of the fire, over which that wish fades
WAITING_STEPS = 12  # a squadmate further behind than this is not waited for
MOST_PARTNERS = 12  # the nearest, whom the others take into account


class Geometry:
    """One turn's moves, as seen from where the player is expected to be when they are made."""

    def __init__(
        self, situation: Situation, mission: Mission, forecast: Forecast, waited: Counter[int]
    ) -> None:
        ruleset = mission.ruleset
        self.centre = next(iter(forecast.likeliest(ruleset.squad.turn_frames)))
        self.heading_for = next(iter(forecast.likeliest(CUT_OFF_FRAMES)))
        self.dx, self.dy = situation.x - self.centre[0], situation.y - self.centre[1]
        self.bearing = np.arctan2(self.dy, self.dx)
        squared = self.dx**2 + self.dy**2
        weapons = [mission.class_of(enemy).weapon for enemy in mission.enemies]
        reach = np.array([[max(ruleset.squad.flanking_distance, ruleset.weapons[w].reach)] for w in weapons])

        self.hunts = situation.charging[:, None]
        if (
            mission.gadgets
        ):  # these terms are the teamwork against the player, which a gadget cuts an enemy out of
            self.hunts = self.hunts & ~np.array([[mission.is_distracted(each)] for each in mission.enemies])
        self.melee = np.array([[weapon is Weapon.BLOW] for weapon in weapons])
        self.shoots = np.array([[weapon is Weapon.SHOT] for weapon in weapons])
        self.presses = situation.seen & (squared <= reach * (reach + 1))
        """It would count as a flanker for crossfire."""
        (x, y), gun = situation.player, ruleset.player.fire_range
        self.under_fire = situation.seen & (
            (situation.x - x) ** 2 + (situation.y - y) ** 2 <= gun * (gun + 1)
        )
        self.enters_fire = self.under_fire & ~self.under_fire[:, IS_WAIT] & self.hunts
        self.shovable = (squared == 1) & (mission.player.shove_at <= mission.frame + SHOVE_FRAMES)
        self.leverage = np.minimum(situation.distance[:, IS_WAIT] / 2, MOST_LEVERAGE) * self.hunts
        """Turns an angle into steps, so that going round counts as much from afar as from near."""
        exits = [tile for tile in (self.centre, *neighbours(self.centre)) if tile in mission.level.floor]
        exit_x, exit_y = np.array(exits).T
        self.reaches = (
            abs(situation.x[..., None] - exit_x) + abs(situation.y[..., None] - exit_y) <= 1
        ) & self.melee[..., None]
        """(n, 5, exits)"""

        steps = np.where(situation.charging, situation.distance[:, -1], np.inf)
        self.partners = np.argsort(steps, kind="stable")[: min(MOST_PARTNERS, int(situation.charging.sum()))]
        self.is_other = (np.arange(situation.size)[:, None] != self.partners)[:, None, :]
        in_support = self.is_other[:, 0] & (steps[self.partners] <= steps[:, None] + WAITING_STEPS)
        self.company_wanted = np.minimum(in_support.sum(axis=1, keepdims=True), COMPANY)
        self.caution = np.array([[max(0, 1 - waited[npc.id] / PATIENT_TURNS)] for npc in situation.npcs])
        self.angles = lru_cache(maxsize=1)(self._angles)

    def of_partners(self, others: Others, values: Values) -> Values:
        """(..., 1, 1, partners): each one's entry of the (n, 5) `values`, at its pick."""
        return others.pick(values).take(self.partners, axis=-1)

    def _angles(self, others: Others) -> Values:
        """(..., n, 5, partners): round the player, from each move to each partner's pick."""
        apart: Values = np.pi - abs(
            abs(self.bearing[..., None] - self.of_partners(others, self.bearing)) - np.pi
        )
        return apart


class HuntingTerms:
    def __init__(self, mission: Mission, forecast: Forecast) -> None:
        self._mission = mission
        self.forecast = forecast
        """Set this before each turn."""
        self._turns_at_the_edge: Counter[int] = Counter()
        self._latest: tuple[Situation, Geometry] | None = None

    def all(self) -> list[Term | JointTerm]:
        return [
            Term("cut_off", self.cut_off),
            Term("circling", self.circling),
            Term("footing", self.footing),
            Term("stand_off", self.stand_off),
            JointTerm("surround", self.surround),
            JointTerm("flank", self.flank),
            JointTerm("crossfire", self.crossfire),
            JointTerm("exits", self.exits),
            JointTerm("bait", self.bait),
            JointTerm("together", self.together),
        ]

    def cut_off(self, situation: Situation) -> Values:
        """A step towards where the player is going, less a step towards where they are."""
        g = self._geometry(situation)
        if g.heading_for == situation.player or not situation.board.is_floor(g.heading_for):
            return np.zeros(1)
        detour = situation.at(situation.board.distances(g.heading_for)) - situation.distance
        gain: Values = (detour[:, IS_WAIT] - detour) * (g.hunts & g.melee)
        return gain

    def circling(self, situation: Situation) -> Values:
        """Gives back the cost of leaving its route, to one that presses the player before and after."""
        g = self._geometry(situation)
        sidesteps = (situation.progress < 0) & g.presses & g.presses[:, IS_WAIT] & g.hunts
        refund: Values = sidesteps * np.where(g.melee, CLOSE_CIRCLING, 1.0)
        return refund

    def footing(self, situation: Situation) -> Values:
        """-1 for standing where a shove would stun it, and -2 where one would kill it."""
        g, level = self._geometry(situation), self._mission.level
        fines = np.zeros(situation.legal.shape)
        for npc, move in np.argwhere(g.shovable).tolist():
            direction = int(g.dx[npc, move]), int(g.dy[npc, move])
            behind = (ahead(g.centre, direction, 2 + n) for n in range(level.ruleset.player.shove_tiles))
            if obstacle := next((tile for tile in behind if tile not in level.floor), None):
                fines[npc, move] = -2 if obstacle in level.pits else -1
        return fines

    def stand_off(self, situation: Situation) -> Values:
        """A gunner's step towards the edge of its reach, where those in front draw the player's fire."""
        g = self._geometry(situation)
        astray = abs(np.hypot(g.dx, g.dy) - (self._mission.ruleset.weapons[Weapon.SHOT].reach - 0.5))
        gain: Values = (astray[:, IS_WAIT] - astray) * (
            g.hunts & g.shoots & situation.seen & situation.seen[:, IS_WAIT]
        )
        return gain

    def surround(self, situation: Situation, others: Others) -> Values:
        """The angle round the player to the nearest squadmate."""
        g = self._geometry(situation)
        gap: Values = g.angles(others).min(axis=-1, where=g.is_other, initial=SURROUND_RADIANS) * g.leverage
        return gap

    def flank(self, situation: Situation, others: Others) -> Values:
        """The widest angle to a squadmate near the player, if either of the two strikes blows."""
        g = self._geometry(situation)
        is_near = g.of_partners(others, situation.distance) <= FLANK_STEPS
        pairs = is_near & g.is_other & (g.melee[..., None] | g.melee[g.partners, 0])
        widest: Values = (
            np.minimum((g.angles(others) * pairs).max(axis=-1, initial=0), FLANK_RADIANS) * g.leverage
        )
        return widest

    def crossfire(self, situation: Situation, others: Others) -> Values:
        """1 for pressing the player from far enough round from another who does."""
        g = self._geometry(situation)
        wide = np.arccos(self._mission.ruleset.squad.flanking_cosine / 100) - 1e-9
        pairs = (g.angles(others) >= wide) & g.of_partners(others, g.presses).astype(bool) & g.is_other
        crossing: Values = pairs.any(axis=-1) & g.presses & g.hunts
        return crossing

    def exits(self, situation: Situation, others: Others) -> Values:
        """How many of the player's tile and the four beside it only this enemy could strike."""
        g = self._geometry(situation)
        if not g.reaches.any():
            return np.zeros(1)
        picked = g.reaches[np.arange(situation.size), others.picks]
        by_others = picked.sum(axis=-2, keepdims=True) > picked
        alone: Values = (g.reaches & ~by_others[..., None, :]).sum(axis=-1)
        return alone

    def bait(self, situation: Situation, others: Others) -> Values:
        """A fine for being the second within reach of a shove: one draws it, and the rest come after."""
        g = self._geometry(situation)
        if not g.shovable.any():
            return np.zeros(1)
        fine: Values = -1.0 * (g.shovable & (others.total(g.shovable) > 0))
        return fine

    def together(self, situation: Situation, others: Others) -> Values:
        """A fine for stepping under the player's gun with too little company. It fades as the enemy waits."""
        g = self._geometry(situation)
        if not g.enters_fire.any():
            return np.zeros(1)
        company = others.total(g.under_fire & g.hunts)
        fine: Values = -g.caution * g.enters_fire * (company < g.company_wanted)
        return fine

    def _geometry(self, situation: Situation) -> Geometry:
        if self._latest is None or self._latest[0] is not situation:
            geometry = Geometry(situation, self._mission, self.forecast, self._turns_at_the_edge)
            self._turns_at_the_edge.update(compress(situation.ids, geometry.enters_fire.any(axis=1).flat))
            self._latest = situation, geometry
        return self._latest[1]
