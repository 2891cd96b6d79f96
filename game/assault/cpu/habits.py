"""Forecasts where the player will be, from what they did at the most similar moments of this mission.

It knows only what shows on the board: steps, shots and dashes, and how long ago they were.
"""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.assault.rules.grid import Tile, neighbours, offset, squared_distance, within
from game.assault.rules.state import Mission

SAMPLE_FRAMES = 2
HORIZON_SAMPLES = 56  # a shot's wind-up, and the first second of its flames
SOON_SAMPLES = 18  # within which a path that meets a wall counts as blocked
MEMORY_SAMPLES = 1800
SIMILAR_MOMENTS = 32
STANDING_FRAMES = 45  # after so long on one tile, the last step no longer counts

# A past moment weighs e to the minus its unlikeness. These are the unlikeness of a difference of 1.
FEATURE_SCALES = {
    "last step x": 1.0,
    "last step y": 1.0,
    "frames since that step": 0.1,
    "frames until it can step": 0.5,
    "frames until it can fire": 0.04,
    "frames until it can dash": 0.05,
    "has an enemy in range": 1.0,
    "enemies close by": 0.5,
    "stands on a mark": 0.5,
}
SHARPNESS = 0.5  # multiplies every unlikeness; below 1, so that no one moment decides the forecast
OTHER_TILE = 2.0
PER_SAMPLE_OF_AGE = 0.0005
INTO_A_WALL = 2.0
STAYING_PUT = 2.0  # the unlikeness at which a past moment counts as much as "it will not move"

# Two rules of thumb guess the way itself: straight away from the squad, and the way taken last time.
LEARNING_RATE = 0.12  # how far each step moves the estimate of how often a rule is right
FIRST_ACCURACY = 0.3
TRUSTED_ACCURACY = (0.35, 0.85)  # at which a rule begins to count, and counts in full
WAY_STEPS = 5

_SCALES = np.array(list(FEATURE_SCALES.values()), np.float32)
_PACE = slice(2, None)  # the features that bear on when it steps, and not on which way
_AHEAD = np.arange(HORIZON_SAMPLES + 1)


@dataclass(frozen=True)
class Forecast:
    """Some ways in which the player may go on, each with its chance."""

    paths: NDArray[np.int_]  # [path, sample, (x, y)]
    chances: NDArray[np.float64]

    def tiles(self, frames: int) -> list[Tile]:
        """Where each path is after so many frames."""
        return [(x, y) for x, y in self.paths[:, _sample(frames)].tolist()]

    def meets(self, area: NDArray[np.bool_], first: int, last: int) -> NDArray[np.bool_]:
        """Which paths are in a `[y, x]` area at some time from `first` to `last` frames ahead."""
        part = self.paths[:, _sample(first) : _sample(last) + 1]
        return np.asarray(area[part[..., 1], part[..., 0]].any(axis=1))

    def likeliest(self, frames: int) -> dict[Tile, float]:
        """The chance of each tile after so many frames, the likeliest first."""
        chances: dict[Tile, float] = defaultdict(float)
        for tile, chance in zip(self.tiles(frames), self.chances.tolist(), strict=True):
            chances[tile] += chance
        return dict(sorted(chances.items(), key=lambda pair: -pair[1]))


class Habits:
    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self._tiles = np.zeros((2 * MEMORY_SAMPLES, 2), int)
        self._features = np.zeros((len(_SCALES), 2 * MEMORY_SAMPLES), np.float32)
        self._count = 0
        self._last_step = mission.player.tile, mission.player.tile
        self._step_after: dict[tuple[Tile, Tile], Tile] = {}
        self._fleeing = self._retracing = FIRST_ACCURACY

    def observe(self) -> None:
        """Call on every frame."""
        mission = self._mission
        if mission.frame % SAMPLE_FRAMES:
            return
        tile, threats = mission.player.tile, _threats(mission)
        if tile != self._last_step[1]:
            self._note_step(tile, threats)
        if self._count == 2 * MEMORY_SAMPLES:
            self._count = MEMORY_SAMPLES
            self._tiles, self._features = (
                np.roll(self._tiles, self._count, 0),
                np.roll(self._features, self._count, 1),
            )
        self._tiles[self._count], self._features[:, self._count] = tile, _features(mission, threats)
        self._count += 1

    def forecast(self, foresight: float = 1.0) -> Forecast:
        """With no `foresight` the player is expected to stay put, and with 1 to keep to their habits."""
        mission, known = self._mission, self._count - len(_AHEAD)
        here, threats = np.array(mission.player.tile), _threats(mission)
        staying = np.tile(here, (1, len(_AHEAD), 1))
        if known <= SIMILAR_MOMENTS or foresight <= 0:
            return Forecast(staying, np.ones(1))

        now = np.array(_features(mission, threats), np.float32)[:, None]
        differences = np.abs(self._features[:, :known] - now)
        unlike_pace = _SCALES[_PACE] @ differences[_PACE] + PER_SAMPLE_OF_AGE * np.arange(known, 0, -1)
        elsewhere = (self._tiles[:known, 0] != here[0]) | (self._tiles[:known, 1] != here[1])
        unlike = unlike_pace + _SCALES[: _PACE.start] @ differences[: _PACE.start] + OTHER_TILE * elsewhere
        past, weights = self._most_alike(unlike)
        paths, blocked = _stopped_at_walls(mission, past - past[:, :1] + here)
        weights *= np.exp(-INTO_A_WALL * blocked)

        if way := self._likely_way(threats):
            trust = float(np.interp(max(self._fleeing, self._retracing), TRUSTED_ACCURACY, (0, 1)))
            past, by_pace = self._most_alike(unlike_pace)
            paths = np.concatenate([paths, _walked_at_pace(way, past)])
            weights = np.concatenate([(1 - trust) * weights, trust * by_pace])
        chances = min(foresight, 1) * weights / (weights.sum() + np.exp(-STAYING_PUT))
        return Forecast(np.concatenate([paths, staying]), np.append(chances, 1 - chances.sum()))

    def _note_step(self, tile: Tile, threats: list[Tile]) -> None:
        left = self._last_step[1]
        if threats:
            self._fleeing += LEARNING_RATE * (
                (tile == _step_away(self._mission, left, threats)) - self._fleeing
            )
        self._retracing += LEARNING_RATE * ((tile == self._step_after.get(self._last_step)) - self._retracing)
        self._step_after[self._last_step] = tile
        self._last_step = left, tile

    def _most_alike(self, unlike: NDArray[np.float64]) -> tuple[NDArray[np.int_], NDArray[np.float64]]:
        """What followed each of the most similar moments, and its weight."""
        moments = np.sort(np.argpartition(unlike, SIMILAR_MOMENTS)[:SIMILAR_MOMENTS])
        return self._tiles[moments[:, None] + _AHEAD], np.exp(-SHARPNESS * unlike[moments])

    def _likely_way(self, threats: list[Tile]) -> list[Tile]:
        """The next steps by the better rule of thumb; none if it is not trusted, or says nothing here."""
        here, flees = self._mission.player.tile, self._fleeing > self._retracing
        step = self._last_step if self._last_step[1] == here else (self._last_step[1], here)
        if max(self._fleeing, self._retracing) <= TRUSTED_ACCURACY[0]:
            return []
        if not (threats if flees else step in self._step_after):
            return []
        way = [here]
        for _ in range(WAY_STEPS):
            way.append(
                _step_away(self._mission, way[-1], threats) if flees else self._step_after.get(step, way[-1])
            )
            step = way[-2], way[-1]
        return way


def _sample(frames: int) -> int:
    return min(-(-frames // SAMPLE_FRAMES), HORIZON_SAMPLES)


def _threats(mission: Mission) -> list[Tile]:
    """Where the enemies that the player could shoot stand."""
    here, reach = mission.player.tile, mission.ruleset.player.fire_range
    return [
        enemy.tile
        for enemy in mission.enemies
        if within(here, enemy.tile, reach) and mission.sees(enemy.tile)
    ]


def _features(mission: Mission, threats: list[Tile]) -> tuple[float, ...]:
    """In the order of FEATURE_SCALES."""
    player, frame, horizon = mission.player, mission.frame, 2 * SOON_SAMPLES * SAMPLE_FRAMES
    standing = min(frame - player.moved_at, STANDING_FRAMES)
    return (
        *(offset(player.came_from, player.tile) if standing < STANDING_FRAMES else (0, 0)),
        standing,
        max(player.busy_until - frame, 0),
        min(max(player.fire_at - frame, 0), horizon),
        min(max(player.dash_at - frame, 0), horizon),
        bool(threats),
        min(sum(within(tile, player.tile, 2) for tile in threats), 2),
        mission.is_marked(player.tile),
    )


def _stopped_at_walls(
    mission: Mission, paths: NDArray[np.int_]
) -> tuple[NDArray[np.int_], NDArray[np.bool_]]:
    """The paths, each staying where it first meets a wall, and which do so early on."""
    grid = mission.level.board.grid
    x, y = paths[..., 0].clip(-1, grid.width), paths[..., 1].clip(-1, grid.height)
    going = np.logical_and.accumulate(mission.level.board.floor.take((y + 1) * grid.stride + x + 1), axis=1)
    return paths[np.arange(len(paths))[:, None], going.cumsum(axis=1) - 1], ~going[:, SOON_SAMPLES]


def _walked_at_pace(way: list[Tile], past: NDArray[np.int_]) -> NDArray[np.int_]:
    """For each past path, `way` with its steps taken at the same times."""
    steps = np.diff(past, axis=1, prepend=past[:, :1]).any(axis=-1).cumsum(axis=1)
    paths: NDArray[np.int_] = np.array(way)[np.minimum(steps, len(way) - 1)]
    return paths


def _step_away(mission: Mission, tile: Tile, threats: list[Tile]) -> Tile:
    steps = [step for step in neighbours(tile) if step in mission.level.floor and step not in threats]
    return max(
        steps, key=lambda step: min(squared_distance(step, threat) for threat in threats), default=tile
    )
