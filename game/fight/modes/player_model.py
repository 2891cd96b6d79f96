"""Keeps in a profile what each fighter has learned of its player."""

from typing import Annotated

from msgspec import Meta, Struct

from ai.adaptive import Corrections
from ai.fighter import PlayerModel
from ai.fighter.habits import REMEMBERED, HabitMemory, Moment
from game.content import Content
from game.fight.cpu.decision_log import Points
from game.saves import Profile

from . import version_1

MOST_CORRECTIONS = 1500  # the largest are kept, so that saving at a round's end stays well within a frame

Deed = Annotated[str, Meta(max_length=20, pattern=r"^[A-Za-z ]*\Z")]


class _Stored(Struct):
    corrections: dict[int, dict[int, Points]] = {}
    deeds: dict[Moment, list[Deed]] = {}
    rounds: int = 0


class StoredPlayerModel:
    """`save` adds what `model` has learned since the last, so two copies of the game lose nothing."""

    def __init__(self, content: Content, profile: Profile, fighter: str) -> None:
        self._profile, self._key = profile, f"learned.fight.player.{fighter}"
        stored = profile.get(self._key, _Stored)
        known = (
            Corrections(stored.corrections)
            if stored.rounds
            else version_1.corrections(content, profile, fighter)
        )
        self._saved = known.largest(MOST_CORRECTIONS)
        self.model = PlayerModel(self._saved.copy(), HabitMemory(stored.deeds))

    def save(self) -> None:
        habits, before = self.model.habits, self._saved
        now = self._saved = self.model.corrections.copy()
        new_deeds = {moment: habits.deeds[moment][-count:] for moment, count in habits.noted.items()}
        habits.noted.clear()

        def merged(old: _Stored) -> _Stored:
            total = now.copy()
            if old.rounds:
                total.add(Corrections(old.corrections))
                total.add(before, -1)
            deeds = {
                moment: [*old.deeds.get(moment, ()), *new_deeds.get(moment, ())][-REMEMBERED:]
                for moment in Moment
            }
            return _Stored(total.largest(MOST_CORRECTIONS).rows, deeds, old.rounds + 1)

        self._profile.update(self._key, _Stored, merged)
