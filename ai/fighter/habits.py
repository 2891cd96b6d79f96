"""Counts what the player does in a few kinds of moment, so that a repeated trick can be noticed."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from . import choices as c
from .observation import Deed, Observation, Sighting, Stance, Window

REMEMBERED = 160  # deeds, for each kind of moment
RECENT = 8  # of those, which must also show a habit, so that one which is dropped is soon forgotten
LEAST_COUNT = 5
PLAIN_SHARE, PLAIN_RECENT_SHARE = 0.6, 0.75
PAIR_RECENT, PAIR_SHARE = 24, 0.95  # two deeds are a habit only if there is hardly any other
NEAR_MARGIN = 0.6  # body widths beyond the foe's longest reach
MEATY_FRAMES = (-14, 10)  # from the start of its own get-up window, in which an attack is meant to meet it
REVERSAL_FRAMES = 6  # after the foe is up

NOTHING, JUMP, DASH, BLOCK = "Nothing", "Jump", "Dash", "Block"  # the other deeds are attacks' labels


class Moment(StrEnum):
    """Each value completes a phrase such as "Sweep ...", in which "it" is the fighter."""

    NEAR = "up close"
    FAR = "from afar"
    MY_GET_UP = "as it gets up"
    YOUR_GET_UP = "as you get up"
    MY_ATTACK = "when it attacks"


@dataclass(frozen=True, slots=True)
class Habit:
    """The player did `deed`, or one of the two that it names, in `count` of the last `total` such moments."""

    moment: Moment
    deed: str
    count: int
    total: int

    def __str__(self) -> str:
        return f"{self.deed} {self.moment}: {self.count} of {self.total}"

    def applies(self, seen: Observation) -> bool:
        """Whether this is such a moment, or is about to be."""
        if self.moment is Moment.MY_GET_UP:
            return seen.window is Window.GET_UP
        if self.moment is Moment.YOUR_GET_UP:
            return seen.foe.stance is Stance.KNOCKED_DOWN
        near = seen.distance < seen.foe_reach.longest + 2 * NEAR_MARGIN
        return self.deed == JUMP or near != (self.moment is Moment.FAR)


@dataclass
class HabitMemory:
    deeds: dict[Moment, list[str]] = field(default_factory=dict)  # the oldest first
    noted: Counter[Moment] = field(default_factory=Counter)  # since this object was made

    def note(self, moment: Moment, deed: str) -> None:
        deeds = self.deeds.setdefault(moment, [])
        deeds.append(deed)
        del deeds[:-REMEMBERED]
        self.noted[moment] += 1

    def recent(self, moment: Moment) -> list[str]:
        return self.deeds.get(moment, [])[-RECENT:]

    def habit(self, moment: Moment) -> Habit | None:
        """What the player plainly tends to do then, counted over the longest stretch in which it is plain."""
        found = (self._single(moment), self._pair(moment) if moment is Moment.NEAR else None)
        return max(filter(None, found), key=lambda habit: habit.count, default=None)

    def _single(self, moment: Moment) -> Habit | None:
        recent = self.recent(moment)
        deed = max(recent, key=recent.count, default=NOTHING)
        if deed == NOTHING or recent.count(deed) < max(LEAST_COUNT, PLAIN_RECENT_SHARE * len(recent)):
            return None
        return self._counted(moment, [deed], PLAIN_SHARE)

    def _pair(self, moment: Moment) -> Habit | None:
        """Two deeds in turn are as much a trick as one."""
        pair = dict(Counter(self.deeds.get(moment, [])[-PAIR_RECENT:]).most_common(2))
        if (
            sum(pair.values()) < PAIR_SHARE * PAIR_RECENT
            or min(pair.values()) < LEAST_COUNT
            or NOTHING in pair
        ):
            return None
        return self._counted(moment, sorted(pair), PAIR_SHARE)

    def _counted(self, moment: Moment, deeds: list[str], share: float) -> Habit:
        count, longest = 0, (0, 0)
        for total, earlier in enumerate(reversed(self.deeds[moment]), 1):
            count += earlier in deeds
            if earlier in deeds and count >= share * total:
                longest = count, total
        return Habit(moment, " or ".join(deeds), *longest)


class HabitWatcher:
    """Sorts one round's sightings into moments."""

    def __init__(self, memory: HabitMemory) -> None:
        self._memory = memory
        self._read = 0
        self._waiting: dict[Moment, range] = {}  # get-ups, with the frames in which a deed belongs to each

    def watch(self, seen: Observation, delay: int) -> list[tuple[Moment, Sighting | None]]:
        """Note what is new, and return it. `delay` is how late it sees."""
        noted: list[tuple[Moment, Sighting | None]] = []
        if seen.window is Window.GET_UP:
            self._waiting.setdefault(Moment.MY_GET_UP, range(*(seen.frame + at for at in MEATY_FRAMES)))
        for sighting in seen.sightings[self._read :]:
            noted += [(moment, sighting) for moment in self._moments(sighting, seen)]
        self._read = len(seen.sightings)
        if self._waiting:
            lapsed = [moment for moment, frames in self._waiting.items() if seen.frame > frames.stop + delay]
            for moment in lapsed:
                del self._waiting[moment]
                noted.append((moment, None))
        for moment, deed in noted:
            self._memory.note(moment, label_of(deed))
        return noted

    def _moments(self, sighting: Sighting, seen: Observation) -> list[Moment]:
        if sighting.deed is Deed.GET_UP:
            self._waiting[Moment.YOUR_GET_UP] = range(sighting.frame, sighting.frame + REVERSAL_FRAMES)
            return []
        if sighting.deed in (Deed.BLOCK, Deed.TAKE_A_HIT):
            return [Moment.MY_ATTACK]
        if sighting.move and sighting.move.airborne:  # part of a jump that has been counted
            return []
        moments = [moment for moment, frames in self._waiting.items() if sighting.frame in frames]
        for moment in moments:
            del self._waiting[moment]
        near = sighting.distance < seen.foe_reach.longest + NEAR_MARGIN
        return [*moments, Moment.NEAR if near else Moment.FAR]


def label_of(sighting: Sighting | None) -> str:
    if sighting is None:
        return NOTHING
    if sighting.move:
        return c.choice_for(sighting.move).label
    return {Deed.JUMP: JUMP, Deed.DASH: DASH, Deed.BLOCK: BLOCK}.get(sighting.deed, NOTHING)
