"""Turns a side's recorded buttons into the choices that they came to.

The rules are run again, and asked what came out. So a motion, an early press and mashing each count as
the one move that they made.
"""

from collections.abc import Iterator

from ai.fighter import Action, Observation, Window
from ai.fighter import choices as c
from ai.fighter.choices import Choice
from ai.fighter.ghost import Demonstration
from ai.fighter.ghost.inputs import ASKED_ONCE, HELD, SIGHT_FRAMES
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.observation import ACTION_OF
from game.fight.replay import MatchReplay
from game.fight.rules import buttons as b
from game.fight.rules.events import Event, Kind
from game.fight.rules.input_buffer import holds_down
from game.fight.rules.state import Fighter
from game.fight.rules.step import step

CHOICE_OF = {
    key: next(
        choice
        for choice in c.MOVES
        if choice.action is ACTION_OF[key] and choice.low in (None, key.startswith("crouch"))
    )
    for key in ACTION_OF
}
_JUMPS = {1: c.JUMP_IN, 0: c.JUMP, -1: c.JUMP_AWAY}
_WALKS = {1: c.APPROACH, 0: c.WAIT, -1: c.RETREAT}


class Onlooker:
    """A bot that is never asked to act. Its controller tells what a player could have seen."""

    def __init__(self, reaction_frames: int, chooses_get_up: bool = False) -> None:
        self.reaction_frames, self.chooses_get_up = reaction_frames, chooses_get_up

    def act(self, seen: Observation) -> Action:
        return Action.STAND


def demonstrations(
    replay: MatchReplay, side: int, sight_frames: int = SIGHT_FRAMES
) -> Iterator[list[Demonstration]]:
    """A list for each round."""
    buttons = iter(replay.buttons)
    while True:
        fight, shown = replay.setup.new_round(), list[Demonstration]()
        controller = BotController(Onlooker(sight_frames, chooses_get_up=True), fight, side)
        me = fight.fighters[side]
        for held in buttons:
            controller.look()
            window, facing = controller.window(), me.facing
            seen = controller.observe(window) if window and window is not Window.ESCAPE else None
            events = [event for event in step(fight, held) if event.side == side]
            if seen:
                _add(shown, seen, _choice(me, facing, seen.window, events), me)
            elif events and events[-1].kind is Kind.JUMP and shown and shown[-1].choice in _JUMPS.values():
                way = (me.vx * facing > 0) - (me.vx * facing < 0)  # which can change until it takes off
                shown[-1] = shown[-1]._replace(choice=_JUMPS[way])
            elif me.charge and shown and me.charge + 1 == me.kit.moves["fireball"].charge:
                shown[-1] = shown[-1]._replace(choice=c.CHARGED_FIREBALL)
            if fight.outcome:
                break
        if not fight.frame:
            return
        yield shown


def _choice(me: Fighter, facing: int, window: Window, events: list[Event]) -> Choice:
    for event in events:
        if event.kind is Kind.ATTACK and event.move:
            return CHOICE_OF[event.move.key]
        if event.kind is Kind.AIR_DASH:
            return c.AIR_DASH
        if event.kind is Kind.RISE:
            return c.RISE_EARLY
        if event.kind is Kind.DASH:
            return c.DASH_IN if me.heading * facing > 0 or me.vx * facing > 0 else c.DASH_BACK
    if window is not Window.GROUND:
        return c.WAIT
    way = me.heading * facing
    if me.held & b.UP:
        return _JUMPS[way]
    if holds_down(me):
        return c.BLOCK_LOW if me.held & b.BLOCK or way < 0 else c.CROUCH
    return c.BLOCK if me.held & b.BLOCK else _WALKS[way]


def _add(shown: list[Demonstration], seen: Observation, choice: Choice, me: Fighter) -> None:
    """Frames that only led up to this choice are replaced by it, since a ghost will take them again."""
    last = shown[-1] if shown else None
    if last and last.seen.window is Window.GET_UP and last.seen.frame == seen.frame - 1:
        shown[-1] = Demonstration(seen if seen.window is Window.GET_UP else last.seen, choice)
        return
    if last and seen.window in ASKED_ONCE and (last.seen.window, last.choice) == (seen.window, c.WAIT):
        shown[-1] = last._replace(choice=choice)
        return
    began = seen.frame
    if choice in (c.DASH_IN, c.DASH_BACK) and len(me.stick) >= 3:
        began = max(me.stick[-3][1] - 1, seen.frame - me.rules.double_tap_frames)
    elif last and choice.low is not None and last.choice is (c.CROUCH if choice.low else c.WAIT):
        began -= last.seen.me.crouching != choice.low
    while shown and _leads_to(shown[-1], seen) and seen.frame > began:
        seen = shown.pop().seen
    shown.append(Demonstration(seen, choice))


def _leads_to(earlier: Demonstration, seen: Observation) -> bool:
    on_the_ground = earlier.seen.window is seen.window is Window.GROUND
    return on_the_ground and earlier.choice in HELD and earlier.seen.frame == seen.frame - 1
