"""A number that changes when anything that the network depends on does."""

import zlib
from itertools import pairwise
from random import Random

import msgspec

from ai.fighter import Action, Observation
from ai.fighter import choices as c
from ai.fighter.paper import paper_state
from ai.fighter.plausible import RecentChoices, expected_distance, objections
from ai.fighter.situation import situation_of
from game.content import Content
from game.fight.cpu.bots.catalogue import generated
from game.fight.cpu.headless_round import play_round
from game.fight.roster import load_rules, roster


class _Witness:
    """Plays a generated style, and notes how the learners would have read each moment."""

    def __init__(self, seed: int, readings: list[object]) -> None:
        self._bot, self._readings = generated(-seed, Random(seed)), readings

    def act(self, seen: Observation) -> Action:
        distance = expected_distance(seen)
        ruled_out = [
            bool(reason)
            for reason in objections(seen, distance, RecentChoices(seen.frame // 300 * 300)).values()
        ]
        self._readings.append((situation_of(seen, distance), paper_state(seen), ruled_out, seen.me.life))
        return self._bot.act(seen)


def rules_fingerprint(content: Content) -> str:
    """From the frame data's numbers and how sample rounds go, so renaming or tidying leaves it alone."""
    kits = list(roster(content).values())
    readings: list[object] = [(choice.action, choice.low, choice.frames) for choice in c.CHOICES]
    for kit in kits:
        for part in (kit, *kit.moves.values()):
            readings += [
                value
                for value in msgspec.structs.astuple(part)
                if not isinstance(value, dict) and type(value) is not str
            ]
    for seed, pair in enumerate(pairwise([*kits, kits[0]]), 1):
        readings.append(
            play_round(
                (_Witness(seed, readings), _Witness(seed + len(kits), readings)), pair, load_rules(content)
            ).frame
        )
    return f"{zlib.crc32(msgspec.json.encode(readings)):08x}"
