"""Reruns each marked mistake with the choice made and the one advised, with both sides playing on afresh."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from ai.fighter import Bot
from ai.fighter.choices import Choice
from game.content import Content
from game.fight.cpu.bot_controller import BotController
from game.fight.cpu.bots.catalogue import generated
from game.fight.cpu.difficulty import controller_for
from game.fight.cpu.players import adaptive_fighter, shipped_network
from game.fight.modes import opponents
from game.fight.modes.mistakes import (
    MOST_MISTAKES,
    Mistake,
    begin_choice,
    costliest_mistakes,
    costly_decisions,
)
from game.fight.modes.session import MatchSession
from game.fight.modes.takeover import lead_of
from game.fight.replay import MatchPlayback
from game.fight.roster import load_rules, roster
from game.fight.rules.match import Setup
from game.fight.rules.state import Fight
from game.fight.rules.step import step
from game.lab.bench.report import Table

from .styles import unseen_styles

RERUNS = 10
RERUN_FRAMES = 120
SEEN_FRAMES = 30  # before the mistake, which fill both sides' late views

Gains = list[list[float]]  # for each mistake and each rerun, the life by which the advice did better


def run(seed: int, out: Path | None, quick: bool) -> Iterator[Table]:
    content, styles = Content(), unseen_styles(seed, quick)
    network = shipped_network(content)
    marked: Gains = []
    unchecked: Gains = []
    for style in styles:
        playback = match_of(content, style)
        marked += [gains(content, playback, style, one) for one in costliest_mistakes(network, playback, 0)]
        costliest = costly_decisions(network, playback, 0)[:MOST_MISTAKES]
        unchecked += [gains(content, playback, style, one) for one in costliest]
    rows = [_row("marked", marked), _row("the network's costliest, unchecked", unchecked)]
    yield Table(
        "Marked mistakes", rows, f"{len(styles)} matches, {RERUNS} reruns of {RERUN_FRAMES} frames each way."
    )


def match_of(content: Content, style: int) -> MatchPlayback:
    """That style against the adaptive fighter, each as any fighter."""
    first, second = Random(style).choices([*roster(content).values()], k=2)
    setup = Setup((first, second), "", load_rules(content))
    sides = (
        opponents.named(content, f"style:{style}", setup, 0, style),
        opponents.named(content, opponents.ADAPTIVE, setup, 1, style),
    )
    session = MatchSession(setup, sides, ("", ""), style)
    while not session.over:
        session.tick()
    return MatchPlayback(session.replay)


def gains(content: Content, playback: MatchPlayback, style: int, mistake: Mistake) -> list[float]:
    first = max(playback.round_at(mistake.frame).start, mistake.frame - SEEN_FRAMES)
    before = [playback.match_at(frame).fight for frame in range(first, mistake.frame + 1)]
    log, kit = playback.replay.logs[1], playback.replay.setup.kits[1]
    assert log
    rank = log.samples_by(playback.timeline.state.moment, 1)[0].rank

    def lead(choice: Choice, seed: int) -> float:
        foe = adaptive_fighter(content, kit, controller_for(level=rank, band=(rank, rank)), seed)
        return _lead_after(choice, (generated(style, Random(seed)), foe), before)

    return [lead(mistake.better, seed) - lead(mistake.made, seed) for seed in range(RERUNS)]


def _lead_after(choice: Choice, bots: tuple[Bot, Bot], before: Sequence[Fight]) -> float:
    fight = before[-1].copy()
    mine, theirs = (BotController(bot, fight, side) for side, bot in enumerate(bots))
    for controller in (mine, theirs):
        for earlier in before[:-1]:
            controller.follow(earlier)
            controller.look()
        controller.follow(fight)
    for held in (script := begin_choice(choice, fight, 0)):
        mine.look()
        step(fight, (held, theirs.buttons()))
    for _ in range(RERUN_FRAMES - len(script)):
        step(fight, (mine.buttons(), theirs.buttons()))
    return lead_of(fight, 0)


def _row(name: str, mistakes: Gains) -> dict[str, object]:
    every = [gain for each in mistakes for gain in each] or [0.0]
    return {
        "mistakes": name,
        "better_on_average": f"{sum(fmean(each) > 0 for each in mistakes)} of {len(mistakes)}",
        "reruns_better": f"{fmean(gain > 0 for gain in every):.0%}",
        "reruns_worse": f"{fmean(gain < 0 for gain in every):.0%}",
        "life_gained": round(fmean(every), 1),
    }
