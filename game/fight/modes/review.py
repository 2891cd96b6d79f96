"""The moments of a replay that are worth a second look: those of a tip, or the costliest mistakes."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.content import Content
from game.fight.cpu.players import shipped_network
from game.fight.ghosts.description import choice_words
from game.fight.replay import MatchPlayback, MatchReplay

from .coach import Tip
from .mistakes import costliest_mistakes


class Mark(NamedTuple):
    frame: int
    fact: str
    advice: str


@dataclass(frozen=True)
class Review:
    side: int
    noun: str  # for one of its marks
    marks: Sequence[Mark]  # in order
    skips: bool = False  # whether playing goes from each mark straight to the next


def players_side(replay: MatchReplay) -> int:
    """The side that a person most likely played."""
    return int(bool(replay.profiles[1] or (replay.logs[0] and not replay.logs[1])))


def review_of_tip(playback: MatchPlayback, side: int, tip: Tip) -> Review:
    marks = [Mark(playback.frame_of(moment), tip.fact, tip.advice) for moment in sorted(tip.moments)]
    return Review(side, "Moment", marks, skips=True)


def review_of_mistakes(content: Content, playback: MatchPlayback, side: int, skips: bool = False) -> Review:
    kit, marks = playback.replay.setup.kits[side], []
    for mistake in costliest_mistakes(shipped_network(content), playback, side):
        made, better = (choice_words(choice.label, kit) for choice in (mistake.made, mistake.better))
        if better != mistake.better.label:
            better += f" ({mistake.better.label.lower()})"
        fact = f"{kit.name}’s choice, {made}, cost about {max(1, mistake.cost):.0f} life."
        marks.append(Mark(mistake.frame, fact, f"Better: {better}."))
    return Review(side, "Mistake", marks, skips)
