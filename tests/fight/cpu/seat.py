"""A bot in one seat of a test's ring, against an input script."""

from game.fight.cpu.bot_controller import BotController
from game.fight.training.input_script import parse
from tests.fight.rules.ring import Ring


class Seat(Ring):
    """The bot is `me`. Its `plan` is a function of the observation, or actions whose last is repeated."""

    def __init__(self, kit, plan, reaction_frames=0, **ring):
        super().__init__(kit, **ring)
        if reaction_frames is not None:
            self.reaction_frames = reaction_frames
        self.seen = []
        self._plan = plan if callable(plan) else lambda _: plan[min(len(self.seen), len(plan)) - 1]
        self._controller = BotController(self, self.fight, 0)

    def act(self, seen):
        self.seen.append(seen)
        return self._plan(seen)

    def run(self, theirs):
        for buttons in parse(theirs, -1):
            self.advance(buttons)
        return self

    def advance(self, theirs):
        self.step((self._controller.buttons(), theirs))

    def asked(self, window):
        return [seen.frame for seen in self.seen if seen.window is window]
