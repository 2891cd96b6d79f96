"""Andrade, Ramalho, Santana and Corruble's results, on these rules, beside the published ones."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from random import Random

from ai.adaptive import RANKS, RankController, ValueTable
from ai.fighter import Bot, Decision, PaperFighter, RankedFighter
from game.content import Content
from game.fight.cpu.headless_round import play_round
from game.fight.cpu.players import make_player
from game.fight.cpu.table_file import PAPER, read_table, shipped_tables
from game.fight.roster import ALL_ROUNDER, load_rules, roster
from game.fight.rules.events import Event
from game.fight.rules.state import Fight
from game.lab.bench import plots
from game.lab.bench.report import Table
from game.lab.spar import series

from .life_gaps import LifeGaps

CONTENT = Content()
FIGHTS = 30
SIGNIFICANCE = 0.05
PARTNER_FRAMES = 1_000_000
TRAINING_EXPLORATION = 0.1
PLAIN_EXPLORATION = 0.01  # with none, two copies mirror each other to a double knock-out
PLAIN = "q-learner"
OPPONENTS = ("state-machine", "random", PLAIN)
# For each agent, against each of the opponents: mean, standard deviation and p-value.
PUBLISHED = {
    "state-machine": ((1.20, 18.32, 0.72), (9.23, 37.13, 0.18), (-52.73, 10.92, 0.00)),
    PLAIN: ((52.47, 11.54, 0.00), (55.47, 23.35, 0.00), (-2.17, 27.12, 0.66)),
    "paper": ((0.37, 20.67, 0.92), (4.47, 23.47, 0.30), (-7.33, 21.98, 0.07)),
}
UNPUBLISHED = ("softmax", "adaptive")


class Places:
    """Counts how far down its list an agent's chosen actions were."""

    def __init__(self, agent: Bot) -> None:
        self.counts: Counter[int] = Counter()
        self._agent = agent
        self._last: Decision | None = None

    def __call__(self, fight: Fight, events: list[Event]) -> None:
        agent = self._agent
        if isinstance(agent, RankedFighter) and agent.decision and agent.decision is not self._last:
            self._last = agent.decision
            self.counts[agent.decision.place + 1] += 1


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    fights = 4 if quick else FIGHTS
    leads, places = {}, {}
    for agent in (*PUBLISHED, *UNPUBLISHED):
        for opponent in OPPONENTS:
            bots = _player(agent, 2 * seed), _player(opponent, 2 * seed + 1)
            places[agent, opponent] = Places(bots[0])
            leads[agent, opponent] = _leads(bots, fights, places[agent, opponent])
    for number, (agent, figures) in enumerate(PUBLISHED.items(), 1):
        rows = [
            _row(opponent, leads[agent, opponent])
            | {
                "published": f"{mean:+.1f} ± {sd:.1f}",
                "published_p": p,
                "published_verdict": _verdict(mean, p),
            }
            for opponent, (mean, sd, p) in zip(OPPONENTS, figures, strict=True)
        ]
        yield Table(f"Fighter paper, table {number}: {agent}", rows)
    yield Table(
        "The softmax variant, and the adaptive fighter",
        [{"agent": agent} | _row(foe, leads[agent, foe]) for agent in UNPUBLISHED for foe in OPPONENTS],
    )
    counts = {opponent: places["paper", opponent].counts for opponent in OPPONENTS}
    shares = {
        foe: [round(100 * n[k] / n.total(), 1) for k in range(1, RANKS + 1)] for foe, n in counts.items()
    }
    yield Table(
        "Fighter paper, figure 5: percent of the paper agent's actions at each rank",
        [{"rank": k + 1} | {opponent: shares[opponent][k] for opponent in OPPONENTS} for k in range(RANKS)],
    )
    yield partners(seed, fights, PARTNER_FRAMES // (100 if quick else 1))
    if out:
        _plot(leads, shares, out / "paper-fighter.png")


def partners(seed: int, fights: int, frames: int) -> Table:
    blank = ValueTable(len(PaperFighter.choices))
    trainers = {name: _player(name, seed) for name in OPPONENTS[:2]} | {"itself": plain_learner(blank, seed)}
    tables = {
        name: train_paper(blank, trainer, frames, f"{seed} {name}") for name, trainer in trainers.items()
    }
    rows = [
        {"trained_against": first}
        | _row(
            f"trained against {second}",
            _leads((plain_learner(tables[first], seed), plain_learner(tables[second], seed + 1)), fights),
        )
        for first, second in combinations(tables, 2)
    ]
    published = (
        "Published: random and itself were the best partners, with no significant difference between them."
    )
    return Table("Fighter paper, training partners", rows, published)


def train_paper(table: ValueTable, partner: Bot, frames: int, seed: str) -> ValueTable:
    """The paper's plain Q-learner, trained against one partner."""
    learner = plain_learner(table, Random(seed).getrandbits(32))
    learner.exploration = TRAINING_EXPLORATION
    kit = roster(CONTENT)[ALL_ROUNDER]
    while frames > 0:
        frames -= play_round((learner, partner), (kit, kit), load_rules(CONTENT)).frame
    return learner.learner.table


def plain_learner(table: ValueTable, seed: int) -> PaperFighter:
    """The paper's agent without its adapting: its best action, and still learning."""
    learner = PaperFighter(table.copy(), RankController(band=(1, 1)), seed)
    learner.exploration = PLAIN_EXPLORATION
    return learner


def _player(name: str, seed: int) -> Bot:
    if name == PLAIN:
        return plain_learner(read_table(shipped_tables(CONTENT), PAPER, len(PaperFighter.choices)), seed)
    return make_player(CONTENT, name, roster(CONTENT)[ALL_ROUNDER], seed)


def _leads(bots: tuple[Bot, Bot], fights: int, places: Places | None = None) -> LifeGaps:
    kit = roster(CONTENT)[ALL_ROUNDER]
    return LifeGaps(series(bots, (kit, kit), load_rules(CONTENT), fights, places))


def _row(opponent: str, leads: LifeGaps) -> dict[str, object]:
    return {
        "opponent": opponent,
        "mean": round(leads.mean, 2),
        "sd": round(leads.sd, 2),
        "p": round(leads.p_value, 2),
        "verdict": _verdict(leads.mean, leads.p_value),
    }


def _verdict(mean: float, p_value: float) -> str:
    return "even" if p_value >= SIGNIFICANCE else "wins" if mean > 0 else "loses"


def _plot(leads: dict[tuple[str, str], LifeGaps], shares: dict[str, list[float]], path: Path) -> None:
    with plots.figure(path, columns=3, rows=2, size=(4.6, 3.3)) as panels:
        for panel, agent in zip(panels, (*PUBLISHED, *UNPUBLISHED), strict=False):
            for opponent in OPPONENTS:
                values = leads[agent, opponent].values
                panel.plot(range(1, len(values) + 1), values, label=opponent)
            panel.set(title=agent, xlabel="fight", ylabel="final life difference", ylim=(-100, 100))
        for number, (opponent, heights) in enumerate(shares.items()):
            panels[-1].bar([k + 0.72 + 0.28 * number for k in range(RANKS)], heights, 0.28, label=opponent)
        panels[-1].set(title="ranks that the paper agent played", xlabel="rank", ylabel="% of actions")
        panels[-1].legend(title="against")
