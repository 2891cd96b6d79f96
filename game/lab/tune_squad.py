"""The `tune` command: an evolution strategy finds the squad's weights against a league of bots.

Each step plays one mission twice, with the weights nudged one random way and then the opposite way, and
moves them towards whichever did more damage.
"""

import sys
from collections.abc import Iterator
from itertools import count, islice
from math import inf, log
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import numpy as np
import tomlkit

from game.assault.cpu.weights import WEIGHTS_FILE, SquadWeights
from game.assault.modes.campaign import campaigns
from game.assault.modes.level_generator import generate
from game.assault.rules.level import Level, load_level
from game.assault.session import MissionSession
from game.content import Content
from game.errors import BadInput
from game.lab.trial import UNCAPPED, play_out

# Safety and together are left alone: they set how much the squad depends on moving as one.
TUNED = {
    "weights": (
        *("balance", "ambition", "inertia", "cut_off", "circling", "footing"),
        *("surround", "flank", "crossfire", "exits", "bait"),
    ),
    "tactics": (
        *("running_turns", "joining_hunters", "least_chance", "lone_shot_worth", "target_worth"),
        *("crossfire_trust", "guessing", "patience_frames"),
    ),
}
LEAGUE = (
    "regular",
    "dash",
    "veteran",
    "regular",
    "backpedal",
    "novice",
    "regular",
    "peek",
    "veteran",
    "circle",
    "dash",
)
TUNING_BOARDS = 1000  # generated boards from this seed on are kept for measuring
TUNING_STAGES = (2, 3, 4)
NUDGE = 0.6  # of each weight's logarithm
LEARNING_RATE = 0.07
REPORT_PAIRS = 50

_NAMES = [name for names in TUNED.values() for name in names]


def search(content: Content, seed: int) -> Iterator[tuple[dict[str, float], float]]:
    """After each pair of missions: the factors on the present weights, and that pair's damage plus 1."""
    rng, logs = np.random.default_rng(seed), np.zeros(len(_NAMES))
    campaign = [load_level(content, name) for name in campaigns(content)[0].missions]

    def factors(logs: np.ndarray) -> dict[str, float]:
        return dict(zip(_NAMES, np.exp(logs).tolist(), strict=True))

    for pair in count():
        board = int(rng.integers(TUNING_BOARDS))
        stage = TUNING_STAGES[board % len(TUNING_STAGES)]
        level = campaign[board % len(campaign)] if pair % 2 else generate(content, board, stage)
        bot, nudge = LEAGUE[pair % len(LEAGUE)], NUDGE * rng.choice([-1, 1], len(_NAMES))
        one, other = (1 + _damage(content, level, bot, board, factors(logs + way)) for way in (nudge, -nudge))
        logs += LEARNING_RATE * nudge * log(one / other) / 2
        yield factors(logs), geometric_mean([one, other])


def run(content: Content, pairs: int, seed: int, out: Path) -> None:
    """`out` is written at the start and at each report, so that stopping early loses little."""
    _write(content, {}, out)
    damages = []
    for number, (factors, damage) in enumerate(islice(search(content, seed), pairs), start=1):
        damages.append(damage)
        if number % REPORT_PAIRS == 0 or number == pairs:
            _write(content, factors, out)
            recent = geometric_mean(damages[-REPORT_PAIRS:]) - 1
            print(f"pair {number} of {pairs}: typical damage {recent:.1f}", file=sys.stderr, flush=True)
    print(f"Wrote {out}. To play with it, copy it over assets/{WEIGHTS_FILE}.", file=sys.stderr)


def _damage(content: Content, level: Level, bot: str, seed: int, factors: dict[str, float]) -> int:
    weights = SquadWeights(content, factors)
    session = MissionSession(
        content,
        level,
        seed=seed,
        rank=1,
        locked=True,
        bot=bot,
        budget_ms=inf,
        health=UNCAPPED,
        explain=False,
        weights=weights,
    )
    return play_out(session).damage


def _write(content: Content, factors: dict[str, float], out: Path) -> None:
    """The weights file, comments and all, with each tuned list scaled for every rank."""
    source = content.folders[0] / WEIGHTS_FILE
    if out.resolve() == source.resolve():
        raise BadInput(f"the search starts from {out}, so write to another file and copy that over it")
    document: Any = tomlkit.parse(source.read_text(encoding="utf-8"))
    for table, names in TUNED.items():
        for name in names:
            values = document[table][name]
            for rank, value in enumerate(values):
                values[rank] = round(float(value) * factors.get(name, 1), 2)
    try:
        out.write_text(tomlkit.dumps(document), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"cannot write {out}: {error.strerror}") from error
