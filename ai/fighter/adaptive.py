"""The adaptive fighter: a network values its choices, its rank picks one, and it answers plain habits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import exp

import numpy as np

from ..adaptive import Corrections, Examples, RankController, Step, ValueNetwork, by_rank, lambda_returns
from ..adaptive.network import Floats
from . import choices as c
from .actions import Action
from .agent import Decision, RankedFighter
from .choices import Choice
from .features import Features
from .habits import Habit, HabitMemory, HabitWatcher, Moment
from .observation import Aftermath, Observation, Window
from .plausible import NEARLY, SIGHT_FRAMES, THREAT_RANGE, RecentChoices, expected_distance, objections
from .situation import phase_of, situation_of

DISCOUNT, DISCOUNT_FRAMES = 0.92, 12
TRACE = 0.7
VALUE_SCALE = 5.0  # life points in one unit of the network's output
# How far down its list each rank plays. Each step changes damage dealt over damage taken by one factor.
WEAKNESS_BY_RANK = (0, 0.06, 0.125, 0.195, 0.275, 0.36, 0.45, 0.55, 0.65, 0.74, 0.82, 0.88, 0.93)
# Life points within which choices are drawn by lot, so that it cannot be learned by heart.
NEAR_TIE, NEAR_TIE_AT_BEST = 0.3, 0.2
CORRECTION_RATE = 0.03
FORGETTING = 0.03  # of its corrections, after each round
NEGLIGIBLE = 0.02  # life points
ANSWER_FRAMES = 60  # for which it decides to answer a habit, or not to
ANSWER_CHANCE, SURE_COUNT = 0.9, 70  # the chance grows to this, as a habit is seen that many times
FORESIGHT, FORESIGHT_WEAKNESS = 0.6, 0.3  # body widths at rank 1, and the weakness by which none is left
PATIENCE_USED = 20  # frames of its patience that count as gone, after a pause that was not idleness
# Life points ahead by which it has stopped answering, unless its rank is locked. For a habit up close
# that is more than one super takes back. The other kinds are not tricks: good players have them too.
ANSWERED_LEAD, OTHER_ANSWERED_LEAD = 28, 15
FADING_LEAD = 15  # the life points before that, over which the chance falls to nothing
STAND_OFF_FRAMES = 600  # with nobody hurt, after which it stops giving ground unless it is ahead
WARY_RANGE = 4.5  # body widths
COMEBACK_GAP = 8  # life points behind, from which it takes a good chance for its super at any rank
SAVING_RANK = 2.0  # any stronger, and it spends mana as soon as that pays

_STALLING = (c.RETREAT, c.DASH_BACK, c.CROUCH, c.WAIT)
_INDEX = {choice: index for index, choice in enumerate(c.CHOICES)}


@dataclass(frozen=True)
class Character:
    """How one fighter likes to fight. It only settles near ties, so it costs next to no strength."""

    likes: Mapping[Choice, float] = field(default_factory=dict)  # times the usual chance
    saves_for_super: float = 0.0  # the share of rounds in which it keeps its mana until it has used its super


@dataclass
class PlayerModel:
    """All that it has learned of one player."""

    corrections: Corrections = field(default_factory=Corrections)
    habits: HabitMemory = field(default_factory=HabitMemory)


@dataclass
class _Round:
    features: Features
    watcher: HabitWatcher
    saving: bool  # its mana, until it has used its super
    costly: list[Choice]  # what it then goes without
    recent: RecentChoices = field(default_factory=RecentChoices)
    steps: list[Step] = field(default_factory=list)
    inputs: list[tuple[Floats, Floats]] = field(default_factory=list)  # each step's state and option
    taken: list[tuple[int, int]] = field(default_factory=list)  # each step's situation and choice
    chose_at: int = 0
    hurt_at: int = 0  # when the gap in life last changed
    advanced: bool = False  # by its last choice
    on_rising: Choice | None = None  # chosen while getting up
    roll: float = 1.0  # a habit is answered if its chance is above this
    roll_until: int = 0


class AdaptiveFighter(RankedFighter):
    """Ranks the choices that a person might make, by what they are worth at its present strength."""

    reaction_frames = SIGHT_FRAMES
    chooses_get_up = True

    def __init__(
        self,
        network: ValueNetwork,
        controller: RankController,
        seed: int | None = None,
        character: Character | None = None,
        player: PlayerModel | None = None,
    ) -> None:
        super().__init__(controller, seed)
        self.network = network
        self.character = character or Character()
        self.player = player or PlayerModel()
        self.learns = True  # whether it corrects its values, and answers habits above its rank
        self.answered_lead = ANSWERED_LEAD
        self.forbidden: frozenset[Choice] = frozenset()  # for measuring what a kind of move is worth
        self.examples: list[Examples] | None = None  # if a list, each round's are added, for training
        self._habits = {moment: self.player.habits.habit(moment) for moment in Moment}
        self._round: _Round | None = None

    @property
    def weakness(self) -> float:
        whole, part = divmod(self.controller.rank - 1, 1)
        weaker = WEAKNESS_BY_RANK[int(whole) + (part > 0)]
        return WEAKNESS_BY_RANK[int(whole)] * (1 - part) + weaker * part

    @property
    def plainest_habit(self) -> Habit | None:
        return max(filter(None, self._habits.values()), key=lambda habit: habit.count, default=None)

    def act(self, seen: Observation) -> Action:
        intent = self._intent
        if intent.holds(seen):
            return intent.carry_on(seen)
        if seen.window is Window.ESCAPE:
            return Action.THROW if intent.choice is c.EXPECT_THROW else Action.BLOCK
        now = self._round = self._round or self._new_round(seen)
        choice = now.on_rising or self._decide(seen, now)
        if seen.window is Window.GET_UP:  # the stance is taken now, so that the first frame up is not wasted
            now.on_rising = choice
            return Action.CROUCH if choice.low else Action.STAND
        now.on_rising = None
        return intent.begin(choice, seen)

    def end_round(self, my_life: float, foe_life: float) -> None:
        now, self._round = self._round, None
        if now and now.steps:
            now.steps[-1].reward = my_life - foe_life - self._lead
            self._learn(now)
        super().end_round(my_life, foe_life)

    def _new_round(self, seen: Observation) -> _Round:
        self._begin_round()
        habits = self.player.habits
        saving = self.controller.rank >= SAVING_RANK and self._rng.random() < self.character.saves_for_super
        costly = [c.choice_for(move) for move in seen.moves if 0 < move.mana < 1]
        return _Round(Features(seen, habits), HabitWatcher(habits), saving, costly)

    def _decide(self, seen: Observation, now: _Round) -> Choice:
        for moment, _ in now.watcher.watch(seen, self.reaction_frames):
            now.features.recount(moment)
            self._habits[moment] = self.player.habits.habit(moment)
        distance = expected_distance(seen)
        answering = self._habit_to_answer(seen, now)
        weakness = 0.0 if answering else self.weakness
        against = _objections(seen, distance, now, weakness, self.forbidden)
        allowed = [_INDEX[choice] for choice, objection in against.items() if not objection]
        if len(allowed) == 1 and seen.window is not Window.GROUND:
            return c.CHOICES[allowed[0]]

        state = now.features.state(seen, distance, phase_of(seen.foe), weakness)
        options = now.features.options(seen, distance, allowed)
        situation = situation_of(seen, distance)
        values = self._values(state, options, situation, allowed)
        order = sorted(range(len(allowed)), key=values.__getitem__, reverse=True)
        ranked = [(c.CHOICES[allowed[row]], values[row]) for row in order]
        target = ranked[by_rank(len(ranked), weakness, self._rng)][1]
        comeback = ranked[0][0] is c.SUPER and seen.foe.life - seen.me.life > COMEBACK_GAP
        place = 0 if comeback else self._draw(ranked, target, min(NEAR_TIE, NEAR_TIE_AT_BEST + weakness))
        choice, value = ranked[place]
        now.advanced = choice in c.ADVANCES
        now.saving &= choice is not c.SUPER

        self._close_last_step(seen, now)
        now.steps.append(Step(value, target))
        now.inputs.append((state, options[order[place]]))
        now.taken.append((situation, _INDEX[choice]))
        now.features.chose(choice, seen)
        now.recent.note(choice, seen.frame)
        self.decision = Decision(seen.frame, ranked, place, against, answering)
        return choice

    def _values(self, state: Floats, options: Floats, situation: int, allowed: Sequence[int]) -> list[float]:
        row = self.player.corrections.rows.get(situation, {})
        values = self.network.values(state, options).tolist()
        return [
            VALUE_SCALE * value + row.get(index, 0.0) for value, index in zip(values, allowed, strict=True)
        ]

    def _draw(self, ranked: Sequence[tuple[Choice, float]], target: float, near: float) -> int:
        """Any place, the likelier the nearer its value is to `target` and the more its choice is liked."""
        if self._explores():
            return self._rng.randrange(len(ranked))
        likes = self.character.likes
        weights = [likes.get(choice, 1.0) * exp(-abs(value - target) / near) for choice, value in ranked]
        return self._rng.choices(range(len(ranked)), weights)[0]

    def _habit_to_answer(self, seen: Observation, now: _Round) -> Habit | None:
        if not self.learns:
            return None
        if seen.frame >= now.roll_until:
            now.roll, now.roll_until = self._rng.random(), seen.frame + ANSWER_FRAMES
        # A beginner who knows one button should lose, but not be crushed.
        lead = seen.me.life - seen.foe.life
        for habit in filter(None, self._habits.values()):
            enough = self.answered_lead if habit.moment is Moment.NEAR else OTHER_ANSWERED_LEAD
            need = 1.0 if self.controller.locked else min(1.0, (enough - lead) / FADING_LEAD)
            chance = need * ANSWER_CHANCE * min(1.0, habit.count / SURE_COUNT)
            if now.roll < chance and habit.applies(seen):
                return habit
        return None

    def _close_last_step(self, seen: Observation, now: _Round) -> None:
        lead = seen.me.life - seen.foe.life
        if now.steps:
            now.steps[-1].reward = lead - self._lead
            now.steps[-1].elapsed = (seen.frame - now.chose_at) / DISCOUNT_FRAMES
        if lead != self._lead:
            now.hurt_at = seen.frame
        self._lead, now.chose_at = lead, seen.frame

    def _learn(self, now: _Round) -> None:
        returns = lambda_returns(now.steps, DISCOUNT, TRACE)
        if self.examples is not None:
            states, options = map(np.array, zip(*now.inputs, strict=True))
            self.examples.append(Examples(states, options, np.array(returns, np.float32) / VALUE_SCALE))
        if self.learns:
            errors = [actual - step.value for actual, step in zip(returns, now.steps, strict=True)]
            self.player.corrections.fade(FORGETTING, NEGLIGIBLE)
            self.player.corrections.learn(now.taken, errors, CORRECTION_RATE)


def _objections(
    seen: Observation, distance: float, now: _Round, weakness: float, forbidden: frozenset[Choice]
) -> dict[Choice, str]:
    """The stronger it plays, the further off it may strike and block, to meet a foe who is coming in."""
    foresight = FORESIGHT * max(0.0, 1 - weakness / FORESIGHT_WEAKNESS)
    engaged = seen.fireball_distance is not None or seen.foe.winding_up or now.advanced
    # Otherwise whoever kept it busy, or kept away, would know when it must attack.
    if seen.aftermath >= Aftermath.BLOCKED or (foresight and engaged):
        now.recent.attacked_at = max(now.recent.attacked_at, seen.frame - PATIENCE_USED)
    wary = _is_wary(seen, distance) or distance < seen.foe_reach.longest + THREAT_RANGE + 2 * foresight
    against = objections(seen, distance, now.recent, wary, NEARLY + foresight)
    stalled = seen.frame - now.hurt_at > STAND_OFF_FRAMES and seen.me.life <= seen.foe.life
    if stalled and against.get(c.APPROACH) == "":
        against |= {choice: against[choice] or "held back long enough" for choice in _STALLING}
    for choice in now.costly if now.saving else ():
        if against.get(choice) == "":
            against[choice] = "saving mana"
    against |= dict.fromkeys(forbidden & against.keys(), "forbidden")
    if all(against.values()):
        against[c.WAIT] = ""
    return against


def _is_wary(seen: Observation, distance: float) -> bool:
    """Whether something may be coming from beyond the reach of the foe's punches and kicks."""
    foe = seen.foe
    rush = foe.can_special and any(
        distance < move.reach < WARY_RANGE for move in seen.foe_moves if move.advance
    )
    return rush or foe.winding_up or seen.window is Window.GET_UP
