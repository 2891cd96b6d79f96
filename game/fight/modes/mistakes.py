"""Finds the decisions in a replay that cost one side most, by the values of the fighter's network."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, repeat

from ai.adaptive import ValueNetwork
from ai.fighter import Action, Observation, Window
from ai.fighter import choices as c
from ai.fighter.adaptive import VALUE_SCALE
from ai.fighter.choices import Choice
from ai.fighter.features import Features
from ai.fighter.habits import HabitMemory
from ai.fighter.plausible import SIGHT_FRAMES, RecentChoices, expected_distance, objections
from ai.fighter.situation import phase_of
from game.fight.cpu.input_mapping import ActionMapper
from game.fight.cpu.observation import possible_in, window_of
from game.fight.ghosts.demonstrations import demonstrations
from game.fight.replay import MatchPlayback
from game.fight.rules import buttons as b
from game.fight.rules.buttons import Buttons
from game.fight.rules.input_buffer import clear_buffer
from game.fight.rules.state import Fight
from game.fight.rules.step import step
from game.fight.training.input_script import parse, script_for

from .takeover import lead_of

MOST_MISTAKES = 3
MOST_CHECKED = 40  # of the costliest decisions
APART_FRAMES = 150  # so that one exchange is not marked twice
WEAKNESS = 0.15  # the values are those of a good player who goes on from there, not of a perfect one
CHECK_FRAMES = 50
LEAST_GAIN = 3.0  # life points, in the check

_UNJUDGED = (Window.AIR, Window.DOWN)


@dataclass(frozen=True)
class Mistake:
    frame: int  # of the replay's timeline, just before the choice
    made: Choice
    better: Choice
    cost: float  # life points, by the network's values


def costliest_mistakes(network: ValueNetwork, playback: MatchPlayback, side: int) -> list[Mistake]:
    """In the order of the match. Only advice that proves better when it is tried is given."""
    found: list[Mistake] = []
    for mistake in costly_decisions(network, playback, side)[:MOST_CHECKED]:
        apart = all(abs(mistake.frame - other.frame) > APART_FRAMES for other in found)
        if len(found) < MOST_MISTAKES and apart and _holds_up(mistake, playback, side):
            found.append(mistake)
    return sorted(found, key=lambda mistake: mistake.frame)


def costly_decisions(network: ValueNetwork, playback: MatchPlayback, side: int) -> list[Mistake]:
    """Every decision for which the network knows a better choice, the costliest first."""
    mistakes = []
    rounds = demonstrations(playback.replay, side, SIGHT_FRAMES)
    for frames, shown in zip(playback.rounds, rounds, strict=False):
        features = Features(shown[0].seen, HabitMemory()) if shown else None
        last, due = c.WAIT, 0
        for seen, made in shown:
            if not features or seen.window in _UNJUDGED or (made is last and seen.frame < due):
                continue
            last, due = made, seen.frame + made.frames
            values = _values(network, features, seen, made)
            features.chose(made, seen)
            better = max(values, key=values.__getitem__)
            if better is not made and seen.window is not Window.GET_UP:
                mistakes.append(
                    Mistake(frames.start + seen.frame, made, better, values[better] - values[made])
                )
    return sorted(mistakes, key=lambda mistake: -mistake.cost)


def _values(
    network: ValueNetwork, features: Features, seen: Observation, made: Choice
) -> dict[Choice, float]:
    distance = expected_distance(seen)
    against = objections(seen, distance, RecentChoices(seen.frame), wary=True)
    choices = [made, *(one for one, why in against.items() if not why and one not in (made, c.EXPECT_THROW))]
    state = features.state(seen, distance, phase_of(seen.foe), WEAKNESS)
    options = features.options(seen, distance, [c.CHOICES.index(choice) for choice in choices])
    return dict(zip(choices, (VALUE_SCALE * network.values(state, options)).tolist(), strict=True))


def begin_choice(choice: Choice, fight: Fight, side: int) -> list[Buttons]:
    """Forget what that side had pressed already, and return the buttons that make `choice` instead."""
    me = fight.fighters[side]
    clear_buffer(me)
    me.held, me.heading, me.stick = 0, 0, ()
    mapper, window = ActionMapper(), window_of(me) or Window.GROUND
    possible = possible_in(window, fight, me)
    mapper.press(Action.CROUCH if choice.low else Action.STAND, window, possible, me)
    script = [mapper.press(choice.action, window, possible, me) for _ in range(choice.frames)]
    if choice is c.CHARGED_FIREBALL and choice.action in possible:
        return parse(script_for("charged_fireball", me.kit))
    return script + mapper.queued[::-1]


def _holds_up(mistake: Mistake, playback: MatchPlayback, side: int) -> bool:
    """Whether the advice gains against what the foe really did, and would not have needed that luck."""
    match = playback.match_at(mistake.frame)
    end = min(CHECK_FRAMES, playback.round_at(mistake.frame).stop - mistake.frame)
    recorded = [both[1 - side] for both in playback.replay.buttons[match.fought : match.fought + end]]

    def gain(theirs: list[Buttons]) -> float:
        better, made = (_lead_after(one, match.fight, side, theirs) for one in (mistake.better, mistake.made))
        return better - made

    return gain(recorded) >= LEAST_GAIN and gain([b.DOWN | b.BLOCK] * CHECK_FRAMES) >= LEAST_GAIN


def _lead_after(choice: Choice, start: Fight, side: int, theirs: list[Buttons]) -> float:
    fight = start.copy()
    mine: Iterator[Buttons] = chain(
        begin_choice(choice, fight, side), repeat(b.BLOCK | b.DOWN * bool(choice.low))
    )
    for own, other in zip(mine, theirs, strict=False):
        step(fight, (other, own) if side else (own, other))
    return lead_of(fight, side)
