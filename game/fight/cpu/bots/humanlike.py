"""A bot that plays a style as a person would: late, by habit, and with slips."""

from itertools import accumulate
from random import Random

from ai.fighter import Action, Aftermath, MoveData, Observation, Stance, Window
from ai.fighter import choices as c
from ai.fighter.choices import Choice, Intent, can_pay_for, choice_for, reach_of
from game.frame_rate import STEPS_PER_SECOND

from .style import BY_HABIT, Style, between

STRIKING_MARGIN = 0.25  # body widths beyond its longest reach at which it starts to swing
FIREBALL_ALARM = 4.2  # body widths
JUMP_ALARM = 3.9
ANTI_AIR_RANGE = 2.3
STRIKING_HEIGHT = 1.9
PUSH_BACK = 0.3  # that a hit adds to the distance before the next can land
PUNISH_FRAMES = 9
POKE_FRAMES = 10  # before a long attack strikes
MEATY_FRAMES = 7  # before the foe can act, to start an attack that meets it
ATTENTION_FRAMES = 24  # after a reaction or a slip, before it can notice another threat
PREDICTABLE_REPEATS = 3
PATIENCE_FRAMES = 120
TRAP_ALARM = 1.7  # body widths
PARRY_FRAMES = 11  # before a blow lands, in which a parry catches it
CANCEL_STARTUP = 17  # frames: a slower move does not follow a strong attack in time
JUGGLE_MARGINS = range(2, 15)  # frames between a strike and the foe's landing, at which it is low enough
REVERSAL_SHARE, AIR_MOVE_SHARE = 0.2, 0.25  # of the chances that its technique gives it

_PUNISHABLE = (Action.STRONG_PUNCH, Action.STRONG_KICK, Action.SPECIAL)
_PASSIVE = (c.BLOCK_LOW, c.WAIT, c.CROUCH, c.RETREAT, c.APPROACH)
_GROUND = Window.GROUND


class HumanlikeBot:
    chooses_get_up = True

    def __init__(self, style: Style, rng: Random) -> None:
        self._rng = rng
        self._intent = Intent()
        self._attentive_at = self._ready_at = self._frame = 0
        self._jump_seen: bool | None = None  # whether it means to anti-air the jump in sight
        self._foe_attack: Action | None = None
        self._foe_attack_ends = self._repeats = 0
        self._expects_throw = False
        self.take_up(style)

    def take_up(self, style: Style) -> None:
        self.style = style
        self.reaction_frames = style.reaction_frames
        self._habits = [
            ([BY_HABIT[name] for name in habits], list(accumulate(habits.values())))
            for habits in (style.near, style.far)
        ]

    def act(self, seen: Observation) -> Action:
        if seen.frame < self._frame:
            self._attentive_at = self._ready_at = self._foe_attack_ends = 0
        self._frame = seen.frame
        if seen.foe.attack and seen.frame > self._foe_attack_ends:
            self._repeats = self._repeats + 1 if seen.foe.attack is self._foe_attack else 0
            self._foe_attack, self._foe_attack_ends = seen.foe.attack, seen.frame + seen.foe.busy
        intent = self._intent
        if seen.window is _GROUND and (reaction := self._reaction(seen)):
            return intent.begin(reaction[0], seen, reaction[1])
        if intent.holds(seen):
            return intent.carry_on(seen)
        if seen.window is _GROUND:
            choice = self._on_the_ground(seen)
            guesses = self._expects_throw and choice in _PASSIVE and self._could_be_thrown(seen)
            return intent.begin(c.THROW if guesses else choice, seen)
        if seen.window is Window.AIR:
            return intent.begin(self._in_the_air(seen), seen, 3)
        if seen.window is Window.ESCAPE:
            # Few see a throw in time, so its skill mostly shows in guessing the next one.
            self._expects_throw = self._manages(self.style.escapes)
            guessed = intent.choice is c.THROW
            return intent.begin(c.THROW if guessed or self._expects_throw else c.WAIT, seen, c.BLOCK_FRAMES)
        if seen.window is Window.DOWN:
            return intent.begin(
                c.RISE_EARLY if self._manages(self.style.technique / 2) else c.RISE_LATE, seen
            )
        choice = self._on_rising(seen) if seen.window is Window.GET_UP else self._follow_up(seen)
        return intent.begin(choice, seen, c.BLOCK_FRAMES)

    def _manages(self, skill: float) -> bool:
        return self._rng.random() < skill

    def _reaction(self, seen: Observation) -> tuple[Choice, int] | None:
        """What a threat or an opening makes it drop everything for, and for how many frames."""
        foe, style = seen.foe, self.style
        if foe.height and foe.speed >= 0 and seen.distance < JUMP_ALARM and foe.stance < Stance.STUNNED:
            return self._against_jump(seen)
        self._jump_seen = None
        if seen.frame < self._attentive_at:
            return None
        if foe.winding_up and (answer := self._against_wind_up(seen)):
            self._attentive_at = seen.frame + ATTENTION_FRAMES
            return answer, 0
        if seen.fireball_distance is not None and seen.fireball_distance < FIREBALL_ALARM:
            self._attentive_at = seen.frame + ATTENTION_FRAMES
            return (c.BLOCK_LOW, ATTENTION_FRAMES) if self._manages(style.blocks) else None
        if foe.attack and seen.distance < seen.foe_reach.longest + STRIKING_MARGIN:
            self._attentive_at = seen.frame + ATTENTION_FRAMES
            if foe.busy - self.reaction_frames > PUNISH_FRAMES and not foe.winding_up:
                return (self._punisher(seen), 0) if self._manages(style.punishes) else None
            return (c.BLOCK_LOW, 0) if self._manages(style.blocks) else None
        return None

    def _against_wind_up(self, seen: Observation) -> Choice | None:
        """Only a slow strike is seen before it lands."""
        move = next(move for move in seen.foe_moves if move.action is seen.foe.move)
        left = seen.foe.strikes_in - self.reaction_frames
        if left < 1 or move.projectile or move.throw or seen.distance > move.reach:
            return None
        if left <= PARRY_FRAMES and can_pay_for(c.PARRY, seen) and self._manages(self.style.technique):
            return c.PARRY
        return c.BLOCK if move.overhead and self._manages(self.style.blocks) else None

    def _against_jump(self, seen: Observation) -> tuple[Choice, int] | None:
        if self._jump_seen is None:
            if seen.frame < self._attentive_at:
                return None
            if self._manages(self.style.anti_airs):
                self._jump_seen = True
            elif self._manages(self.style.blocks):
                self._jump_seen = False
            else:
                self._attentive_at = seen.frame + 2 * ATTENTION_FRAMES
                return None
        by_now = seen.distance - seen.foe.speed * self.reaction_frames
        in_range = by_now < ANTI_AIR_RANGE and seen.foe.height > STRIKING_HEIGHT - 0.5
        return (c.UPPERCUT if self._jump_seen and in_range else c.BLOCK), 0

    def _on_the_ground(self, seen: Observation) -> Choice:
        style, foe, aftermath = self.style, seen.foe, seen.aftermath
        parried = self._intent.choice is c.PARRY and aftermath is Aftermath.LANDED_A_HIT
        if (parried or aftermath is Aftermath.BLOCKED_AN_UNSAFE_MOVE) and self._manages(style.punishes):
            return self._punisher(seen)
        if foe.airtime > self.reaction_frames and self._manages(style.combos):
            return self._juggle(seen)
        if self._links(seen) and self._manages(style.combos):
            return self._punisher(seen)
        if aftermath >= Aftermath.BLOCKED and self._manages(style.blocks * 0.6):
            return c.BLOCK_LOW
        if foe.stance is Stance.KNOCKED_DOWN and self._manages(style.judges_range):
            return self._over_a_fallen_foe(seen)
        if self._sees_it_coming(seen) and self._manages(2 * style.punishes):
            return c.BLOCK_LOW
        if not foe.height and self._manages(style.spaces) and (spacing := self._spacing(seen)):
            return spacing
        far = seen.distance > seen.reach.longest + STRIKING_MARGIN
        choices, weights = self._habits[far]
        choice = self._rng.choices(choices, cum_weights=weights)[0]
        trapped = seen.trap_distance is not None and 0 < seen.trap_distance < TRAP_ALARM
        if trapped and choice in c.ADVANCES and self._manages(style.judges_range):
            return c.FIREBALL if seen.me.can_fireball else c.JUMP_IN
        if choice not in c.ATTACKS:
            return choice
        if seen.frame < self._ready_at or not can_pay_for(choice, seen):
            return c.BLOCK_LOW if not far and self._manages(style.blocks) else c.WAIT
        if seen.distance > reach_of(choice, seen) and self._manages(style.judges_range):
            return c.APPROACH
        self._ready_at = seen.frame + ATTENTION_FRAMES // 2 + self._rng.randint(0, 2 * style.pause_frames)
        return choice

    def _could_be_thrown(self, seen: Observation) -> bool:
        foe = seen.foe
        by_now = seen.distance - foe.speed * self.reaction_frames
        free = not foe.height and foe.stance < Stance.STUNNED
        return free and by_now < seen.foe_reach.standing[Action.THROW]

    def _sees_it_coming(self, seen: Observation) -> bool:
        """Whether the foe keeps throwing one strong attack, and is near enough to throw it again."""
        predictable = self._repeats >= PREDICTABLE_REPEATS and self._foe_attack in _PUNISHABLE
        lately = seen.frame < self._foe_attack_ends + PATIENCE_FRAMES
        return predictable and lately and seen.distance < JUMP_ALARM

    def _spacing(self, seen: Observation) -> Choice | None:
        """Footsies: strike first at one who comes on, and do not walk into an attack."""
        foe = seen.foe
        by_now = seen.distance - foe.speed * self.reaction_frames
        soon = by_now - foe.speed * POKE_FRAMES
        if foe.speed > 0 and soon < seen.reach.longest + STRIKING_MARGIN * 2:
            if by_now < seen.reach.standing[Action.FAST_KICK] - STRIKING_MARGIN:
                return None
            return c.STRONG_KICK if soon < seen.reach.longest else c.BLOCK_LOW
        if seen.aftermath is Aftermath.NOTHING or seen.distance < reach_of(c.FAST_KICK, seen):
            return None
        if seen.distance < seen.reach.longest and seen.aftermath is not Aftermath.MISSED:
            return self._rng.choice((c.STRONG_KICK, c.SWEEP, c.BLOCK_LOW))
        return c.BLOCK_LOW if seen.distance < seen.foe_reach.longest + STRIKING_MARGIN * 2 else None

    def _over_a_fallen_foe(self, seen: Observation) -> Choice:
        if not self._manages(self.style.pressures):
            return c.WAIT
        if seen.distance > seen.reach.standing[Action.THROW]:
            return c.APPROACH
        if seen.foe.height or seen.foe.busy - self.reaction_frames > MEATY_FRAMES:
            return c.WAIT
        if self._manages(self.style.technique / 3):
            return _hardest([move for move in _ready(seen) if move.grab and not move.mana]) or c.OVERHEAD
        return self._rng.choice((c.LOW_KICK, c.STRONG_PUNCH, c.THROW))

    def _on_rising(self, seen: Observation) -> Choice:
        reversals = [move for move in _ready(seen) if move.invulnerable and seen.distance < move.reach]
        return (self._manages(self.style.technique * REVERSAL_SHARE) and _hardest(reversals)) or c.WAIT

    def _links(self, seen: Observation) -> bool:
        """Whether its last hit has left time for a fast attack."""
        linkable = self._intent.choice is not c.THROW and seen.aftermath is Aftermath.LANDED_A_HIT
        return linkable and seen.foe.stance is Stance.STUNNED and seen.foe.busy > self.reaction_frames

    def _juggle(self, seen: Observation) -> Choice:
        left = seen.foe.airtime - self.reaction_frames
        distance = seen.distance - seen.foe.speed * self.reaction_frames
        strikes = [
            move for move in _ready(seen) if not (move.throw or move.low or move.trap or move.mana > 0.1)
        ]
        in_time = [
            move for move in strikes if left - move.startup in JUGGLE_MARGINS and distance < move.reach
        ]
        starter = next((move for move in in_time if choice_for(move) is c.STRONG_PUNCH), None)
        return c.STRONG_PUNCH if starter else _hardest(in_time) or c.APPROACH

    def _punisher(self, seen: Observation) -> Choice:
        """The quickest attack that reaches the body, or else one for the limb that is still out."""
        for choice in (c.FAST_PUNCH, c.FAST_KICK):
            if seen.distance < reach_of(choice, seen):
                return choice
        if seen.foe.crouching:
            return c.SWEEP
        return c.FAST_PUNCH if seen.foe.attack is Action.STRONG_PUNCH else c.STRONG_PUNCH

    def _in_the_air(self, seen: Observation) -> Choice:
        me = seen.me
        if not me.rising and self._manages(self.style.technique * AIR_MOVE_SHARE):
            far = seen.distance > reach_of(c.AIR_SPECIAL, seen)
            if can_pay_for(choice := c.AIR_DASH if far else c.AIR_SPECIAL, seen):
                return choice
        if me.rising or me.height > STRIKING_HEIGHT:
            return c.WAIT
        in_range = seen.distance < reach_of(c.STRONG_KICK, seen) + 2 * STRIKING_MARGIN
        return (
            self._rng.choice((c.STRONG_KICK, c.STRONG_KICK, c.STRONG_PUNCH, c.FAST_KICK))
            if in_range
            else c.WAIT
        )

    def _follow_up(self, seen: Observation) -> Choice:
        hit, skilful = seen.aftermath is Aftermath.LANDED_A_HIT, self._manages(self.style.technique)
        if follow_ups := [choice for choice in c.FOLLOW_UPS if can_pay_for(choice, seen)]:
            return self._rng.choice(follow_ups if hit or skilful else (*follow_ups, c.WAIT))
        if not hit or not self._manages(self.style.combos):
            return c.WAIT
        distance = seen.distance + PUSH_BACK
        if seen.window is Window.CHAIN:
            finishers = (*[c.UPPERCUT] * skilful, c.STRONG_PUNCH, c.STRONG_KICK)
            return next((choice for choice in finishers if distance < reach_of(choice, seen)), c.WAIT)
        if seen.me.move is Action.STRONG_PUNCH and seen.me.stance is Stance.CROUCH_ATTACKING:
            return c.WAIT  # the foe is going up, and is juggled on the way down
        strikes = [move for move in _ready(seen) if not (move.throw or move.trap) and distance < move.reach]
        strikes = [
            move for move in strikes if move.startup <= CANCEL_STARTUP and not (move.low and seen.foe.height)
        ]
        strikes = [move for move in strikes if skilful or choice_for(move) not in c.EX_SPECIALS]
        rush = [move for move in strikes if move.leads_on and skilful and not seen.me.can_super]
        return _hardest(rush or strikes) or c.WAIT


def _ready(seen: Observation) -> list[MoveData]:
    """The attacks that it could start now."""
    return [move for move in seen.moves if move.action in seen.possible and not (move.airborne or move.parry)]


def _hardest(moves: list[MoveData]) -> Choice | None:
    return choice_for(max(moves, key=lambda move: move.damage)) if moves else None


class Changing(HumanlikeBot):
    """Drifts from one style to another, a little after each round."""

    ROUNDS = 60

    def __init__(self, first: Style, last: Style, rng: Random) -> None:
        super().__init__(first, rng)
        self._ends = first, last
        self._rounds = 0

    def evaluate(self, seen: Observation) -> None:
        """It changes only between rounds."""

    def end_round(self, my_life: float, foe_life: float) -> None:
        self._rounds += 1
        self.take_up(between(*self._ends, min(1, self._rounds / self.ROUNDS)))


class Possum(HumanlikeBot):
    """Plays dead to draw the opponent's rank down, then plays its style."""

    WAKING_LIFE = 65
    WAKING_FRAME = 25 * STEPS_PER_SECOND

    def act(self, seen: Observation) -> Action:
        if seen.me.life > self.WAKING_LIFE and seen.frame < self.WAKING_FRAME:
            return Action.STAND
        return super().act(seen)
