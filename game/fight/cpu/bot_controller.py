"""Lets a bot or agent play one side: it sees the foe late, and presses the same buttons as a person."""

from bisect import bisect

from ai.adaptive import EVALUATION_FRAMES
from ai.fighter import Action, Aftermath, Bot, FighterView, Observation, Window
from ai.fighter.observation import Adapts
from game.bot_files import DEFAULT_REACTION_FRAMES
from game.fight.rules.buttons import Buttons
from game.fight.rules.moves import can_rise_early, has_shot_out
from game.fight.rules.state import BLOCK, BLOCK_STUN, KNOCKED_DOWN, LIFE_POINT, Fight

from .input_mapping import ActionMapper
from .move_data import move_data
from .observation import BODY_WIDTH, aftermath_of, possible_in, reach_of, view_of, window_of
from .reaction_delay import ReactionDelay

AFTERMATH_FRAMES = 8  # how long what just happened still counts as such
GUESS_FRAMES = 10  # a THROW asked for no longer than this before a grab has guessed it

_NOTHING, _UNSAFE = Aftermath.NOTHING, Aftermath.BLOCKED_AN_UNSAFE_MOVE
_THROW = Action.THROW


class BotController:
    """One side of one round. Call `buttons` before every step, and `finish` after the step that ends it."""

    def __init__(self, bot: Bot, fight: Fight, side: int) -> None:
        self.bot, self._side = bot, side
        self.follow(fight)
        self._adapts = bot if isinstance(bot, Adapts) else None
        self._mapper = ActionMapper()
        self._reach = reach_of(self._me.kit, self._foe.kit)
        self._foe_reach = reach_of(self._foe.kit, self._me.kit)
        self._delay = getattr(bot, "reaction_frames", DEFAULT_REACTION_FRAMES)
        self._chooses_get_up = getattr(bot, "chooses_get_up", False)
        self._costs = sorted({move.mana for move in self._me.kit.moves.values()})
        self._on_the_ground: dict[tuple[int, bool], frozenset[Action]] = {}  # what is possible there
        foe_moves = move_data(self._foe.kit, self._me.kit, fight.rules)
        self._moves = tuple(move_data(self._me.kit, self._foe.kit, fight.rules).values())
        self._foe_moves = tuple(foe_moves.values())
        self._view = ReactionDelay(self._delay, foe_moves)
        self._aftermath, self._felt_at = _NOTHING, 0
        self._frozen = False  # hit-stop: nothing will have moved by the next look
        self._struck_by_at = 0  # the frame in which the last attack that it blocked or was grabbed by began
        self._threw_at = -GUESS_FRAMES - 1

    def follow(self, fight: Fight) -> None:
        """Play on in `fight`, which a rollback has put in place of the last."""
        self._fight = fight
        self._me, self._foe = fight.fighters[self._side], fight.fighters[1 - self._side]

    @property
    def foe_as_seen(self) -> FighterView:
        return self._view.glance.foe

    def buttons(self) -> Buttons:
        if self._fight.outcome:
            return 0
        self.look()
        return self.press()

    def window(self) -> Window | None:
        """After `look`: the kind of chance for which `press` will ask the bot, or None if it will not ask."""
        if self._frozen or self._mapper.queued:
            return None
        if self._me.state is KNOCKED_DOWN and self._chooses_get_up and can_rise_early(self._me):
            return Window.DOWN
        return window_of(self._me)

    def press(self) -> Buttons:
        window = self.window()
        if window is None:
            return self._mapper.idle(self._me, self._frozen)
        seen = self.observe(window)
        possible, action = seen.possible, self.bot.act(seen)
        if action is _THROW:
            if window is not Window.ESCAPE:
                self._threw_at = self._fight.frame
            elif not (self._has_seen_the_attack() or self._guessed_the_throw()):
                return self._mapper.idle(self._me, frozen=False)
        return self._mapper.press(action, window, possible, self._me)

    def finish(self) -> None:
        self.look()
        if self._adapts:
            self._adapts.end_round(self._me.life / LIFE_POINT, self._foe.life / LIFE_POINT)

    def look(self) -> None:
        """Take in the present frame. Once a frame; `buttons` is this and then `press`."""
        fight, me, foe = self._fight, self._me, self._foe
        self._view.look(fight, me, foe, self._frozen)
        self._frozen = fight.hitstop > 0
        if me.state > BLOCK:
            if me.state >= BLOCK_STUN and not me.clock:
                self._struck_by_at = self._view.foe_attacked_at
            if aftermath := aftermath_of(me):
                self._aftermath, self._felt_at = aftermath, fight.frame
        if self._adapts and not fight.frame % EVALUATION_FRAMES and fight.frame:
            self._adapts.evaluate(self.observe(window_of(me) or Window.GROUND))

    def observe(self, window: Window) -> Observation:
        fight, me = self._fight, self._me
        foe, foe_x, fireball_x, foes_trap_x, own_trap_x = self._view.glance
        aftermath = self._aftermath if fight.frame - self._felt_at < AFTERMATH_FRAMES else _NOTHING
        if aftermath is _UNSAFE and not self._has_seen_the_attack():
            aftermath = Aftermath.BLOCKED  # a block is felt at once, but which move it stopped must be seen
        return Observation(
            fight.frame,
            view_of(fight, me),
            foe,
            abs(foe_x - me.x) / BODY_WIDTH,
            None if fireball_x is None else abs(fireball_x - me.x) / BODY_WIDTH,
            window,
            aftermath,
            (fight.rules.wall + me.x * me.facing) / BODY_WIDTH,
            self._reach,
            self._foe_reach,
            (fight.rules.wall - foe_x * me.facing) / BODY_WIDTH,
            self._moves,
            self._foe_moves,
            self._view.sightings,
            self._possible(window),
            None if foes_trap_x is None else (foes_trap_x - me.x) * me.facing / BODY_WIDTH,
            None if own_trap_x is None else (foe_x - own_trap_x) * me.facing / BODY_WIDTH,
        )

    def _possible(self, window: Window) -> frozenset[Action]:
        fight, me = self._fight, self._me
        if me.state > BLOCK:
            return possible_in(window, fight, me)
        # Most frames are of this kind, and working it out in each would double the time that a round takes.
        case = bisect(self._costs, me.mana), bool(fight.projectiles) and has_shot_out(fight, me)
        if case not in self._on_the_ground:
            self._on_the_ground[case] = possible_in(window, fight, me)
        return self._on_the_ground[case]

    def _has_seen_the_attack(self) -> bool:
        return self._fight.frame - self._delay >= self._struck_by_at

    def _guessed_the_throw(self) -> bool:
        grabbed_at = self._fight.frame - self._me.clock
        return grabbed_at - self._threw_at <= GUESS_FRAMES
