"""A series of single rounds between two computer players."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import fmean, pstdev

from ai.adaptive import FairController
from ai.fighter import RankedFighter
from game.content import Content
from game.fight.cpu.difficulty import Adapting
from game.fight.cpu.headless_round import Player, Watcher, play_round
from game.fight.cpu.players import make_player
from game.fight.roster import kit_named, load_rules
from game.fight.rules.frame_data import Kit
from game.fight.rules.rule_set import Rules
from game.fight.rules.state import LIFE_POINT
from game.frame_rate import STEPS_PER_SECOND


@dataclass(frozen=True)
class Round:
    fight: int
    life: tuple[float, float]  # the agent's, then the opponent's
    frames: int
    ranks: list[float]
    level: float | None
    rating: float | None = None

    @property
    def lead(self) -> float:
        return self.life[0] - self.life[1]

    @property
    def timed_out(self) -> bool:
        return all(self.life)


def series(
    bots: tuple[Player, Player],
    kits: tuple[Kit, Kit],
    rules: Rules,
    fights: int,
    watch: Watcher | None = None,
) -> Iterator[Round]:
    """Both sides keep their memory from round to round."""
    agent = bots[0]
    for number in range(1, fights + 1):
        fight = play_round(bots, kits, rules, watch)
        life = fight.p1.life / LIFE_POINT, fight.p2.life / LIFE_POINT
        if isinstance(agent, RankedFighter):
            ranks = [round(rank, 2) for rank in agent.ranks]
            controller = agent.controller
            rating = controller.rating if isinstance(controller, FairController) else controller.level
            yield Round(number, life, fight.frame, ranks, round(controller.level, 2), round(rating, 2))
        else:
            yield Round(number, life, fight.frame, [], None)


def run(
    names: tuple[str, str],
    fighters: tuple[str, str],
    fights: int,
    seed: int,
    table: Path | None,
    as_json: bool,
    adapting: Adapting = "fair",
) -> None:
    content = Content()
    kits = kit_named(content, fighters[0]), kit_named(content, fighters[1])
    agent, opponent = (
        make_player(content, names[side], kits[side], 2 * seed + side, table, adapting) for side in (0, 1)
    )
    rounds = []
    for played in series((agent, opponent), kits, load_rules(content), fights):
        rounds.append(played)
        print(json.dumps(asdict(played)) if as_json else _line(played), flush=True)
    if not as_json:
        print(_summary(names, rounds))


def _line(played: Round) -> str:
    level = "" if played.level is None else f"   level {played.level:4.1f}"
    life = f"{played.life[0]:5.1f} to {played.life[1]:5.1f}"
    return f"Round {played.fight:3}   life {life}   {played.frames / STEPS_PER_SECOND:3.0f} s{level}"


def _summary(names: tuple[str, str], rounds: Sequence[Round]) -> str:
    leads = [played.lead for played in rounds]
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return (
        f"\n{names[0]} against {names[1]}: won {won}, lost {lost}, drew {len(leads) - won - lost}."
        f"\nFinal life difference: {fmean(leads):+.1f} on average, standard deviation {pstdev(leads):.1f}."
    )
