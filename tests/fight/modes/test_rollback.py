"""A sync test: rolling back on every frame of a whole match changes nothing that is kept, seen or heard."""

from collections import Counter
from random import Random

import msgspec
import pytest

from game.engine.context import offscreen_context
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import SIZE
from game.fight.modes import opponents
from game.fight.modes.session import MatchSession
from game.fight.rules import buttons as b
from game.fight.rules.match import Phase
from game.fight.view.match_view import MatchView
from tests.fight.modes.sessions import SHORT, against, finish
from tests.fight.shipped import CONTENT, ROSTER, RULES

DEEPEST = 16  # frames


def whole_match(first, second):
    """Its setup, and both sides' buttons on every tick. Mana comes quickly, so that bars fill."""
    rules = msgspec.structs.replace(RULES, mana_per_frame=6)
    setup = msgspec.structs.replace(
        SHORT, kits=(ROSTER[first], ROSTER[second]), rules=rules, life=(2500, 2500)
    )
    session = finish(against(opponents.named(CONTENT, "masher", setup, 1, 2), setup))
    timeline, ticks = session.replay.timeline(), []
    while timeline.state.phase is not Phase.OVER:
        fighting = timeline.state.phase is Phase.FIGHT
        ticks.append(session.replay.buttons[timeline.state.fought] if fighting else (0, 0))
        timeline.play()
    return setup, ticks


class Observed:
    """A match between two people, with all that its listeners were told."""

    def __init__(self, setup, rollback_frames):
        self.session = MatchSession(setup, (None, None), ("", ""), 0, rollback_frames)
        self.timeline, context = self.session.timeline, offscreen_context()
        self.view = MatchView(context, setup, ("", ""))
        self.events, self.states, self.sounds = [], [], Counter()
        context.audio.play = lambda name, *_: self.sounds.update([name])
        context.audio.stop = lambda name: self.sounds.subtract([name])
        self.timeline.listeners += [self.view.on_events, self._heard]
        self.timeline.confirmed_listeners += [
            self.view.on_confirmed,
            lambda frame: self.states.append(frame.state.copy()),
        ]

    def _heard(self, frame):
        self.events += [(frame.number, event) for event in frame.events]

    def outcome(self):
        self.timeline.confirm(self.timeline.frame)
        events = sorted(self.events, key=lambda heard: (heard[0], heard[1].kind.value, heard[1].side))
        session = self.session
        return self.states, events, +self.sounds, session.replay, session.stats, session.life_gaps


@pytest.mark.parametrize(
    ("fighters", "guesses_wrong"), [(("sola", "toro"), False), (("chispa", "bruma"), True)]
)
def test_rolling_back_on_every_frame_leaves_what_a_straight_run_does(fighters, guesses_wrong):
    setup, ticks = whole_match(*fighters)
    straight, rolled, chance, mistakes = Observed(setup, 0), Observed(setup, DEEPEST), Random(0), 0
    for done, buttons in enumerate(ticks, 1):
        straight.session.tick(buttons)
        depth = min(done, 1 + done % DEEPEST)
        right = ticks[done - depth : done]
        rolled.session.tick(buttons)
        wrong = [(first, chance.randrange(2 * b.SUPER)) for first, _ in right]
        for inputs in (wrong, right) if guesses_wrong else (right,):
            for frame, event in rolled.timeline.roll_back(inputs):
                rolled.events.remove((frame, event))
                rolled.view.cancel([event])
                mistakes += 1
        assert rolled.session.match == straight.session.match
    assert straight.session.over and {"round", "ko", "step", "mana_full"} <= straight.sounds.keys()
    assert bool(mistakes) == guesses_wrong
    assert rolled.outcome() == straight.outcome()


def test_the_picture_and_the_bots_do_not_depend_on_which_object_holds_the_state():
    def run(rollback_frames):
        bots = tuple(opponents.named(CONTENT, "masher", SHORT, side, side) for side in (0, 1))
        session = MatchSession(SHORT, bots, ("", ""), 0, rollback_frames)
        view = MatchView(offscreen_context(), SHORT, ("", ""))
        session.timeline.listeners.append(view.on_events)
        while session.match.fought < 150:
            session.tick()
            if rollback_frames and session.match.fought:
                session.timeline.roll_back(session.replay.buttons[-1:])
            view.step(session.match, seen=session.match.fought > 140)
        canvas = opaque(SIZE)
        view.draw(canvas)
        return session.match, canvas.get_buffer().raw

    assert run(1) == run(0)
