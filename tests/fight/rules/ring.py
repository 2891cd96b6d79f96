"""A fight set up for a test, and played from input scripts."""

from itertools import zip_longest
from random import Random

from game.fight.rules import buttons as b
from game.fight.rules.events import Kind
from game.fight.rules.frame_data import MOVE_KEYS
from game.fight.rules.state import PIXEL, State, new_fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse
from game.fight.training.input_script import script_for as script_for
from tests.fight.shipped import ROSTER, RULES

KITS = list(ROSTER.values())
GROUND_NORMALS = [key for key in MOVE_KEYS if key.startswith(("stand", "crouch"))]

_WAYS = [b.LEFT, b.RIGHT, b.DOWN, b.UP, b.SIDEWAYS, b.UP | b.DOWN, 0, 0]
_WAYS += [side | rise for side in (b.LEFT, b.RIGHT) for rise in (b.UP, b.DOWN)]
_PRESSES = [button for button in b.BY_NAME.values() if not button & b.DIRECTIONS]


def touching(first, second):
    return (first.width + second.width) * PIXEL // 2


class Ring:
    """`me` is on the left and `foe` on the right, with full mana, touching unless `gap` (pixels) is given."""

    def __init__(self, kit, foe_kit=None, gap=None, cornered=False, time_limit=0):
        foe_kit = foe_kit or kit
        self.fight = new_fight(
            kit, foe_kit, RULES, gap * PIXEL if gap else touching(kit, foe_kit), time_limit
        )
        self.me, self.foe = self.fight.fighters
        self.log = []  # (frame, event)
        shift = RULES.wall - self.foe.x if cornered else 0
        for fighter in self.fight.fighters:
            fighter.mana = RULES.full_mana
            fighter.x += shift

    @property
    def gap(self):
        return abs(self.foe.x - self.me.x)

    def play(self, mine="", theirs=""):
        for buttons in zip_longest(parse(mine, 1), parse(theirs, -1), fillvalue=0):
            self.step(buttons)
        return self

    def step(self, buttons):
        events = step(self.fight, buttons)
        self.log += [(self.fight.frame, event) for event in events]

    def until(self, done, mine="wait", theirs="wait", limit=400):
        """Hold one chord each until `done()`, and return the number of frames that took."""
        for frames in range(limit):
            if done():
                return frames
            self.play(mine, theirs)
        raise AssertionError(f"still waiting after {limit} frames")

    def until_event(self, *kinds, mine="wait", theirs="wait"):
        before = len(self.log)
        return self.until(lambda: any(event.kind in kinds for _, event in self.log[before:]), mine, theirs)

    def until_free(self, fighter, mine="wait", theirs="wait"):
        return self.until(lambda: fighter.state <= State.BLOCK, mine, theirs)

    def thaw(self, mine="wait", theirs="wait"):
        return self.until(lambda: not self.fight.hitstop, mine, theirs)

    def events(self, kind, side=None):
        return [event for _, event in self.log if event.kind is kind and side in (None, event.side)]

    def frames(self, kind, side=None):
        return [frame for frame, event in self.log if event.kind is kind and side in (None, event.side)]

    def moves(self, kind=Kind.ATTACK, side=0):
        return [event.move.key for event in self.events(kind, side)]


def jump_in(kit, name, theirs, foe_kit=None):
    """A jump that would land on the foe, with a deep attack. The foe holds the last word of its script."""
    ring = Ring(kit, foe_kit, gap=touching(kit, foe_kit or kit) // PIXEL + kit.jump_speed * 36 // PIXEL)
    wait = 36 - kit.moves[f"air_{name}"].startup
    return ring.play(f"up+forward forward*2 wait*{wait} {name} wait*40", f"{theirs}*60")


def mashing(seed, frames):
    """Both sides' buttons, held for a few frames each. Sometimes one copies the other, to force trades."""
    rng, held = Random(seed), [0, 0]
    for _ in range(frames):
        for side in (0, 1):
            if rng.random() < 0.25:
                held[side] = rng.choice(_WAYS) | (rng.choice(_PRESSES) if rng.random() < 0.4 else 0)
                if rng.random() < 0.2:
                    held[1 - side] = b.mirrored(held[side])
        yield tuple(held)
