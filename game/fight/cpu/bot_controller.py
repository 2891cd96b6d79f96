"""Lets a bot or agent play one side: it sees the foe late, and presses the same buttons as a person."""

from collections import deque

from ai.adaptive import EVALUATION_FRAMES
from ai.fighter import Aftermath, Bot, FighterView, Observation, Window
from ai.fighter.observation import Adapts
from game.fight.rules.buttons import Buttons
from game.fight.rules.state import BLOCK, LIFE_POINT, WALL, Fight

from .input_mapping import ActionMapper
from .observation import BODY_WIDTH, aftermath_of, nearest_fireball, reach_of, view_of, window_of

DEFAULT_REACTION_FRAMES = 15
AFTERMATH_FRAMES = 8  # how long what just happened still counts as such

_NOTHING = Aftermath.NOTHING


class BotController:
    """One side of one round. Call `buttons` before every step, and `finish` after the step that ends it."""

    def __init__(self, bot: Bot, fight: Fight, side: int) -> None:
        self.bot = bot
        self._fight = fight
        self._me, self._foe = fight.fighters[side], fight.fighters[1 - side]
        self._adapts = bot if isinstance(bot, Adapts) else None
        self._hands = ActionMapper()
        self._reach = reach_of(self._me.kit, self._foe.kit)
        self._foe_reach = reach_of(self._foe.kit, self._me.kit)
        delay = getattr(bot, "reaction_frames", DEFAULT_REACTION_FRAMES)
        self._sightings: deque[tuple[FighterView, int, int | None]] = deque(maxlen=delay + 1)
        self._aftermath, self._felt_at = _NOTHING, 0
        self._frozen = False  # hit-stop: nothing will have moved by the next look

    def buttons(self) -> Buttons:
        if self._fight.outcome:
            return 0
        self.look()
        return self.press()

    def window(self) -> Window | None:
        """After `look`: the kind of chance for which `press` will ask the bot, or None if it will not ask."""
        return None if self._frozen or self._hands.queued else window_of(self._me)

    def press(self) -> Buttons:
        window = self.window()
        if window is None:
            return self._hands.idle(self._frozen)
        return self._hands.press(self.bot.act(self.observe(window)), window, self._fight, self._me)

    def finish(self) -> None:
        self.look()
        if self._adapts:
            self._adapts.end_round(self._me.life / LIFE_POINT, self._foe.life / LIFE_POINT)

    def look(self) -> None:
        """Take in the present frame. Once a frame; `buttons` is this and then `press`."""
        fight, me, foe = self._fight, self._me, self._foe
        if self._frozen:
            self._sightings.append(self._sightings[-1])
        else:
            fireball_x = nearest_fireball(fight, me) if fight.projectiles else None
            self._sightings.append((view_of(fight, foe), foe.x, fireball_x))
        self._frozen = fight.hitstop > 0
        if me.state > BLOCK and (aftermath := aftermath_of(me)):
            self._aftermath, self._felt_at = aftermath, fight.frame
        if self._adapts and not fight.frame % EVALUATION_FRAMES and fight.frame:
            self._adapts.evaluate(self.observe(window_of(me) or Window.GROUND))

    def observe(self, window: Window) -> Observation:
        fight, me = self._fight, self._me
        foe, foe_x, fireball_x = self._sightings[0]
        return Observation(
            fight.frame,
            view_of(fight, me),
            foe,
            abs(foe_x - me.x) / BODY_WIDTH,
            None if fireball_x is None else abs(fireball_x - me.x) / BODY_WIDTH,
            window,
            self._aftermath if fight.frame - self._felt_at < AFTERMATH_FRAMES else _NOTHING,
            (WALL + me.x * me.facing) / BODY_WIDTH,
            self._reach,
            self._foe_reach,
        )
