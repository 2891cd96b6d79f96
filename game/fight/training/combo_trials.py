"""Combo trials: a list of moves to land as one combo, and a demonstration worked out from the frame data."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from game.content import Content

from ..roster import ALL_ROUNDER
from ..rules import buttons as b
from ..rules.buttons import Buttons
from ..rules.events import Event, Kind
from ..rules.frame_data import Kit, Name
from ..rules.ruleset import Rules
from ..rules.state import BLOCK, LAND, PIXEL, Fight
from ..rules.step import step
from .input_script import parse, script_for
from .room import Room, Spot

LONGEST_WAIT = 64  # frames from one hit to the next press
LONGEST_FLIGHT = 70  # frames from a press to its hit
LEAD_IN = 30  # frames before a demonstration begins


class ComboTrial(Struct, frozen=True, forbid_unknown_fields=True):
    title: Name
    moves: Annotated[tuple[str, ...], Meta(min_length=2, max_length=7)]  # their keys
    tip: Annotated[str, Meta(max_length=90)] = ""
    corner: bool = False
    gap: Annotated[int, Meta(ge=0, le=600)] = 0  # pixels between the two bodies at the start


class _Trials(Struct, forbid_unknown_fields=True):
    trials: list[ComboTrial]


class TrialAttempt:
    """The room that a trial is set in, and how far through its moves the present combo is."""

    def __init__(self, trial: ComboTrial, kits: tuple[Kit, Kit], rules: Rules) -> None:
        self.trial, self.room, self.landed = trial, Room(kits, rules), 0
        self.room.spot = Spot.THEIR_CORNER if trial.corner else Spot.MIDDLE
        self.room.reset()
        fight = self.room.fight
        fight.p1.x = fight.p2.x - ((kits[0].width + kits[1].width) // 2 + trial.gap) * PIXEL

    @property
    def passed(self) -> bool:
        return self.landed == len(self.trial.moves)

    def step(self, held: Buttons) -> list[Event]:
        events = self.room.step(held)
        if not (self.passed or self.room.fight.p2.combo):
            self.landed = 0
        for event in events:
            if not self.passed and _is_hit_by(event, self.trial.moves[self.landed]):
                self.landed += 1
        return events


def written_trials(content: Content) -> dict[str, list[ComboTrial]]:
    return {key: each.trials for key, each in content.merged("fight/combo_trials.toml", _Trials).items()}


def trials_for(content: Content, kits: tuple[Kit, Kit], rules: Rules) -> dict[ComboTrial, list[Buttons]]:
    """The first fighter's trials that can be done, each with its demonstration.

    A fighter who has none borrows the all-rounder's.
    """
    written = written_trials(content)
    trials = written.get(kits[0].key, written[ALL_ROUNDER])
    shown = {trial: demonstration(trial, kits, rules) for trial in trials}
    return {trial: buttons for trial, buttons in shown.items() if buttons}


def demonstration(trial: ComboTrial, kits: tuple[Kit, Kit], rules: Rules) -> list[Buttons] | None:
    """Buttons that pass the trial from its start, or None if none are found."""
    if not kits[0].moves.keys() >= set(trial.moves):
        return None
    fight = TrialAttempt(trial, kits, rules).room.fight
    buttons = _buttons_for(fight, trial.moves)
    return buttons and [0] * LEAD_IN + buttons


def _buttons_for(fight: Fight, keys: Sequence[str]) -> list[Buttons] | None:
    if not keys:
        return []
    in_the_air = keys[0].startswith("air")
    for approach in (b.UP | b.RIGHT,) if in_the_air else (0, b.RIGHT):
        found = list(timings(fight, keys[0], approach))
        # The middle timing is the one to copy. A later or earlier one may be all that lets the rest follow.
        for place in (
            dict.fromkeys((len(found) // 2, len(found) * 4 // 5, len(found) - 1, 0)) if found else ()
        ):
            buttons, after = found[place]
            if (rest := _buttons_for(after, keys[1:])) is not None:
                return buttons + rest
    return None


def timings(fight: Fight, key: str, approach: Buttons) -> Iterator[tuple[list[Buttons], Fight]]:
    """Each way to land that move as the combo's next hit, after holding `approach`, and the fight then."""
    fight, waited = fight.copy(), list[Buttons]()
    press, opening = parse(script_for(key, fight.p1.kit)), not fight.p2.combo
    for _ in range(LONGEST_WAIT if approach or not opening else 1):
        tried, buttons = fight.copy(), waited + press + [0] * LONGEST_FLIGHT
        for frame in range(len(waited), len(buttons)):
            tried.p1.mana = tried.rules.full_mana
            if any(_is_hit_by(event, key) for event in step(tried, (buttons[frame], 0))):
                yield buttons[: frame + 1], tried
                break
            idle = tried.p1.state <= BLOCK and not (tried.p1.buffered or tried.projectiles)
            if idle or not (opening or tried.p2.combo):
                break
        waited.append(approach if fight.p1.state <= BLOCK else 0)
        step(fight, (waited[-1], 0))
        if not (opening or fight.p2.combo) or (approach & b.UP and fight.p1.state is LAND):
            return


def _is_hit_by(event: Event, key: str) -> bool:
    return event.kind is Kind.HIT and event.side == 0 and event.move is not None and event.move.key == key
