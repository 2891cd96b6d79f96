"""A match against the adaptive fighter, for a host who is waiting. It leaves the belt as it is."""

from ai.adaptive import RANKS
from game.engine.context import Context
from game.engine.input.controls import Input
from game.engine.scene import Back, Scene
from game.engine.widgets.menu import Item
from game.fight.modes import opponents
from game.fight.view.flow.main_menu import usual_setup
from game.fight.view.flow.single_match import fresh_seed, new_session
from game.fight.view.screens.match import MatchScreen

from .pages import Follow


class Sparring(MatchScreen):
    def __init__(self, context: Context, follow: Follow, again: Back, back: Back) -> None:
        setup, seed = usual_setup(context), fresh_seed()
        foe = opponents.banded(context.content, context.profile, setup, (1, RANKS), seed)
        session = new_session(context, setup, (None, foe), ("Waiting for your friend", "Adaptive"), seed)
        super().__init__(context, session, lambda _: again(), [Item("Stop sparring", back)], "Sparring")
        self._follow = follow

    @property
    def pace(self) -> float | None:
        """While paused it still watches for the friend."""
        return None if self.playing else 1.0

    def step(self, inputs: Input) -> Scene:
        return self._follow() or super().step(inputs)
