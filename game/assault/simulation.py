"""Assault's rules in the form that a timeline records, verifies, seeks and rolls back."""

from typing import NamedTuple

from game.timeline import Frame, Simulation, Timeline

from .rules.events import Event
from .rules.grid import Tile
from .rules.inputs import Controls, Orders, Strikes
from .rules.state import Mission
from .rules.step import checksum, step

CHECKSUM_FRAMES = 60

_SIGNS: dict[Tile | None, str] = {(-1, 0): "<", (1, 0): ">", (0, -1): "^", (0, 1): "v", None: "."}
_STEPS = {sign: direction for direction, sign in _SIGNS.items() if direction}


class MissionInput(NamedTuple):
    controls: Controls = Controls()
    orders: str = ""  # on a turn's first frame, one of < > ^ v . for each living enemy
    strikes: Strikes = None


def order_signs(mission: Mission, orders: Orders) -> str:
    return "".join(_SIGNS[orders.get(enemy.id)] for enemy in mission.enemies)


def _step(mission: Mission, inputs: MissionInput) -> list[Event]:
    pairs = zip(inputs.orders, mission.enemies, strict=False)
    orders = {enemy.id: _STEPS[sign] for sign, enemy in pairs if sign in _STEPS}
    return step(mission, inputs.controls, orders, inputs.strikes)


def _is_checkpoint(mission: Mission) -> bool:
    return mission.frame == mission.frames_played and mission.frame % CHECKSUM_FRAMES == 0


SIMULATION = Simulation(_step, checksum, _is_checkpoint, lambda mission: not mission.outcome, MissionInput())

MissionTimeline = Timeline[Mission, MissionInput, Event]
MissionFrame = Frame[Mission, Event]
