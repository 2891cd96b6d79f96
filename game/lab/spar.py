"""A series of single rounds between two computer players."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import count
from pathlib import Path
from statistics import fmean, pstdev

from msgspec.structs import replace

from ai.adaptive import FairController
from ai.fighter import RankedFighter
from game.content import Content
from game.errors import BadInput
from game.fight.cpu.difficulty import Adapting
from game.fight.cpu.headless_round import Player, Watcher, play_round
from game.fight.cpu.players import make_player, player_tag
from game.fight.ghosts.learning import ghost_named, kit_of
from game.fight.modes.ladders import story
from game.fight.replay import MatchReplay, verdict
from game.fight.roster import ALL_ROUNDER, kit_named, load_rules
from game.fight.rules.buttons import Buttons
from game.fight.rules.events import Event
from game.fight.rules.frame_data import Kit
from game.fight.rules.match import Phase, Setup
from game.fight.rules.ruleset import Rules
from game.fight.rules.state import LIFE_POINT, Fight
from game.frame_rate import STEPS_PER_SECOND
from game.saves import write_replay
from game.saves.replay_file import SUFFIX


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
    content: Content,
    names: tuple[str, str],
    fighters: tuple[str | None, str | None],
    fights: int,
    seed: int,
    table: Path | None,
    as_json: bool,
    adapting: Adapting = "fair",
    replays: Path | None = None,
) -> None:
    kits = _kit(content, names[0], fighters[0]), _kit(content, names[1], fighters[1])
    agent, opponent = (
        make_player(content, names[side], kits[side], 2 * seed + side, table, adapting) for side in (0, 1)
    )
    rules, rounds = load_rules(content), []
    watch = _ReplayWriter(content, replays, names, kits, fights, seed).watch if replays else None
    for played in series((agent, opponent), kits, rules, fights, watch):
        rounds.append(played)
        print(json.dumps(asdict(played)) if as_json else _line(played), flush=True)
    if not as_json:
        print(_summary(names, rounds))


def _kit(content: Content, player: str, fighter: str | None) -> Kit:
    if fighter is None and (ghost := ghost_named(player)):
        return kit_of(content, ghost)
    return kit_named(content, ALL_ROUNDER if fighter is None else fighter)


class _ReplayWriter:
    """Writes each round that it watches as a match of one round."""

    def __init__(
        self,
        content: Content,
        folder: Path,
        names: tuple[str, str],
        kits: tuple[Kit, Kit],
        fights: int,
        seed: int,
    ) -> None:
        digits = max(3, len(str(fights)))
        self._paths = (folder / f"round-{number:0{digits}}{SUFFIX}" for number in count(1))
        rules = replace(load_rules(content), most_rounds=1)  # so that a draw ends it too
        setup = Setup(kits, story(content, kits[1]).home, rules, rounds_to_win=1)
        self._blank = partial(MatchReplay, setup, str(seed), (player_tag(names[0]), player_tag(names[1])))
        self._buttons: list[tuple[Buttons, Buttons]] = []

    def watch(self, fight: Fight, events: list[Event]) -> None:
        self._buttons.append((fight.p1.held, fight.p2.held))
        if fight.outcome:
            self._write(next(self._paths), iter(self._buttons))
            self._buttons = []

    def _write(self, path: Path, buttons: Iterator[tuple[Buttons, Buttons]]) -> None:
        replay = self._blank()
        timeline = replay.timeline()
        while (phase := timeline.state.phase) is not Phase.OVER:
            timeline.record(next(buttons) if phase is Phase.FIGHT else (0, 0))
        try:
            write_replay(path, replay.header(f"Spar: {verdict(timeline.state)}"), replay)
        except OSError as error:
            raise BadInput(f"cannot write {path}: {error.strerror}") from error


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
