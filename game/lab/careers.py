"""Bots living a player's life in Fight: first matches, belts, Arcade and Survival.

Run it with `python -m game.lab.careers`. It touches no saves.
"""

from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import fmean

from game.content import Content
from game.fight.cpu.bots.catalogue import BY_RISING_SKILL
from game.fight.cpu.difficulty import STARTING_LEVELS
from game.fight.modes import opponents
from game.fight.modes.belts import award, standing
from game.fight.modes.ladders import Arcade, Survival
from game.fight.modes.records import Picks, Rating, StartingLevel
from game.fight.modes.session import Controller, MatchSession
from game.fight.roster import ALL_ROUNDER, kit_named, load_rules
from game.fight.rules.match import Setup
from game.saves import throwaway_saves

FIRST_MATCHES = 100
CAREER_MATCHES = 20
RUNS = 10
CONTENT = Content()


def first_setup() -> Setup:
    first, second = (kit_named(CONTENT, name) for name in Picks().fighters)
    return Setup((first, second), Picks().stage, load_rules(CONTENT))


def fight(bot: str, setup: Setup, foe: Controller, seed: int) -> MatchSession:
    session = MatchSession(setup, (opponents.named(CONTENT, bot, setup, 0, seed + 1), foe), ("", ""), seed)
    while not session.match.decided:
        session.tick()
    return session


def wins_first_match(bot: str, seed: int) -> bool:
    """As a newcomer who goes straight to a match."""
    with throwaway_saves() as saves:
        StartingLevel(STARTING_LEVELS["new"]).store(saves.profile)
        rival = opponents.rival(CONTENT, saves.profile, first_setup(), "gentle", seed)
        return fight(bot, first_setup(), rival, seed).match.winner == 0


def career(bot: str, seed: int, matches: int = CAREER_MATCHES) -> Rating:
    """The rating and belt after that many matches, taking each exam as it opens, but never two running."""
    setup, rng, exam = first_setup(), Random(f"{bot} {seed}"), None
    with throwaway_saves() as saves:
        profile = saves.profile
        for _ in range(matches):
            seed, exam = rng.getrandbits(32), None if exam else standing(CONTENT, Rating.of(profile)).exam
            if exam is None:
                fight(bot, setup, opponents.rival(CONTENT, profile, setup, "even", seed), seed)
                continue
            examiner = opponents.banded(CONTENT, profile, setup, (exam.exam, exam.exam), seed)
            if fight(bot, setup, examiner, seed).match.winner == 0:
                award(CONTENT, profile, exam)
        return Rating.of(profile)


def opponents_beaten(bot: str, run: Arcade | Survival, seeds: Iterator[int]) -> int:
    """Using every continue."""
    with throwaway_saves() as saves:
        while True:
            seed = next(seeds)
            session = fight(
                bot, run.setup, opponents.banded(CONTENT, saves.profile, run.setup, run.band, seed), seed
            )
            run.settle(session)
            lost = session.match.winner != 0
            if isinstance(run, Survival):
                if lost:
                    return run.wins
            elif run.cleared or (lost and not run.continues):
                return run.rung
            elif lost:
                run.use_continue()


def main() -> None:
    seeds, kit = count(0, 2), kit_named(CONTENT, ALL_ROUNDER)
    wins = sum(wins_first_match("novice", next(seeds)) for _ in range(FIRST_MATCHES))
    print(f"The novice won {wins} of {FIRST_MATCHES} first matches.")
    for bot in BY_RISING_SKILL:
        print(bot)
        rating = career(bot, next(seeds))
        print(f"  Matches: rating {rating.rank:.1f}, {standing(CONTENT, rating).belt.name} belt")
        ladders = [Arcade(CONTENT, kit, next(seeds)) for _ in range(RUNS)]
        beaten = fmean(opponents_beaten(bot, ladder, seeds) for ladder in ladders)
        print(f"  Arcade: beat {beaten:.1f}, finished {sum(one.cleared for one in ladders)} of {RUNS}")
        survived = fmean(
            opponents_beaten(bot, Survival(CONTENT, kit, next(seeds)), seeds) for _ in range(RUNS)
        )
        print(f"  Survival: beat {survived:.1f}")


if __name__ == "__main__":
    main()
