"""Tips after a match. Each states only what was counted, then what to do about it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean

from ai.fighter import habits
from game.fight.cpu.decision_log import DecisionLog
from game.fight.ghosts.demonstrations import CHOICE_OF
from game.fight.rules.frame_data import Guard, Kit
from game.fight.rules.state import LIFE_POINT
from game.frame_rate import STEPS_PER_SECOND

from .match_stats import FighterStats

MOST_TIPS = 3
FEWEST_DECISIONS = 12  # in a situation, before its values are quoted
TELLING_VALUE = 0.5  # life points between the opponent's best and worst situations
IDLE_MANA_SECONDS = 10
JUMP_FRAMES = 25  # from taking off to where an anti-air meets it


@dataclass(frozen=True)
class Tip:
    title: str
    fact: str
    advice: str
    weight: float  # roughly the life points at stake
    moments: Sequence[int] = ()  # what it counted, as `Match.moment`s


@dataclass(frozen=True)
class Notes:
    """One match, from the side of the player being coached."""

    mine: FighterStats
    theirs: FighterStats
    kit: Kit
    their_kit: Kit
    log: DecisionLog | None  # the opponent's


def tips(notes: Notes) -> list[Tip]:
    """The weightiest faults, then what the opponent has noticed or values, then what went well."""
    faults = [tip for find in (_jumping, _guarding, _swinging, _finishing) for tip in find(notes)]
    faults.sort(key=lambda tip: -tip.weight)
    insight = [*_habit(notes)] or [*_values(notes)]
    return (faults[: MOST_TIPS - len(insight)] + insight + list(_summary(notes)))[:MOST_TIPS]


def _habit(notes: Notes) -> Iterator[Tip]:
    if notes.log and (habit := notes.log.last_habit):
        yield Tip(
            "A habit",
            f"It noticed a habit. {habit}.",
            "It answers a habit whatever its rank, and remembers it. Mix in something else, and it stops.",
            0,
            _moments_of_habit(notes.mine, habit),
        )


def _moments_of_habit(stats: FighterStats, habit: str) -> list[int]:
    """Each time in this match that the player did a deed that the habit's words name."""
    deeds = {f"{key} used": choice.label for key, choice in CHOICE_OF.items() if not key.startswith("air")}
    deeds |= {"jumped": habits.JUMP, "dashed": habits.DASH, "blocked": habits.BLOCK}
    named = [what for what, deed in deeds.items() if f" or {deed} " in f" or {habit}"]
    return [at for what in named for at in stats.moments[what]]


def _starts_of(doing: str, log: DecisionLog | None) -> list[int]:
    """When the opponent saw the player begin each spell of that."""
    spells = groupby(log.decisions if log else (), key=lambda decision: decision.foe)
    return [next(decisions).frame for seen, decisions in spells if seen == doing]


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _life(damage: int) -> int:
    return round(damage / LIFE_POINT)


def _jumping(notes: Notes) -> Iterator[Tip]:
    mine, theirs = notes.mine, notes.theirs
    if mine.jump_ins_stopped >= max(3, mine.jump_ins / 3):
        yield Tip(
            "Jumping in",
            f"You jumped in {mine.jump_ins} times and were hit out of {mine.jump_ins_stopped}.",
            "You cannot block in the air. Walk in, and jump when you see a fireball.",
            4 * mine.jump_ins_stopped,
            mine.moments["jump stopped"],
        )
    if theirs.jump_ins >= 5 and theirs.jump_ins_stopped <= theirs.jump_ins / 4:
        yield Tip(
            "Meeting jumps",
            f"{notes.their_kit.name} jumped in {theirs.jump_ins} times"
            f" and you stopped {theirs.jump_ins_stopped or 'none'}.",
            f"Meet a jump with your {notes.kit.moves['crouch_strong_punch'].name}: down and strong punch.",
            1.5 * (theirs.jump_ins - theirs.jump_ins_stopped),
            [moment + JUMP_FRAMES for moment in theirs.moments["jumped in freely"]],
        )


def _guarding(notes: Notes) -> Iterator[Tip]:
    mine = notes.mine
    reached = mine.blocks + mine.openings
    if reached >= 10 and mine.blocks <= reached / 5:
        yield Tip(
            "Blocking",
            f"Strikes opened you up {mine.openings} times and you blocked {mine.blocks or 'none'}.",
            "Hold block at close range, then hit back during the recovery.",
            mine.openings,
            mine.moments["opened"],
        )
    if (lows := mine.wrong_blocks[Guard.LOW]) >= 2:
        fact = f"Low attacks went under your standing block {_times(lows)}."
        yield Tip(
            "Low attacks",
            fact,
            "Hold down as you block, and stand up only against a jump.",
            5 * lows,
            mine.moments["low through a block"],
        )
    if (highs := mine.wrong_blocks[Guard.HIGH]) >= 2:
        fact = f"Jumping attacks came over your crouching block {_times(highs)}."
        yield Tip(
            "Attacks from above",
            fact,
            "Stand up to block anything that comes from the air.",
            5 * highs,
            mine.moments["high through a block"],
        )
    if mine.grabbed >= 3 and mine.escapes <= mine.grabbed / 3:
        yield Tip(
            "Throws",
            f"Throws caught you {mine.grabbed} times and you escaped {mine.escapes or 'none'}.",
            "No block stops a throw. Press throw as you are grabbed, or jab first.",
            5 * (mine.grabbed - mine.escapes),
            mine.moments["thrown"],
        )
    if mine.wake_ups_stopped >= max(2, mine.wake_ups / 2):
        yield Tip(
            "Getting up",
            f"You got up attacking {mine.wake_ups} times and were hit out of {mine.wake_ups_stopped}.",
            "After a knock-down your opponent moves first. Get up blocking.",
            5 * mine.wake_ups_stopped,
            mine.moments["wake-up stopped"],
        )
    if mine.corner_damage >= max(25 * LIFE_POINT, notes.theirs.damage * 0.4):
        yield Tip(
            "The corner",
            f"Of the {_life(notes.theirs.damage)} life you lost,"
            f" {_life(mine.corner_damage)} went in the corner.",
            "Hold your ground sooner, and jump or throw your way out.",
            _life(mine.corner_damage) / 4,
            mine.moments["hurt in the corner"],
        )


def _swinging(notes: Notes) -> Iterator[Tip]:
    moves = notes.mine.moves
    if not moves:
        return
    key = max(moves, key=lambda key: moves[key].punished)
    if (move := moves[key]).punished >= max(3, move.used / 5):
        yield Tip(
            "An unsafe move",
            f"You used {notes.kit.moves[key].name} {move.used} times"
            f" and were hit while recovering {_times(move.punished)}.",
            "It leaves you open unless it lands. Save it for when you are sure.",
            4 * move.punished,
            notes.mine.moments[f"{key} punished"],
        )
    strikes = [move for key, move in moves.items() if key.startswith(("stand", "crouch"))]
    used, touched = sum(move.used for move in strikes), sum(move.hit + move.blocked for move in strikes)
    if used >= 15 and touched <= used * 0.4:
        yield Tip(
            "Missing",
            f"{used - touched} of your {used} punches and kicks on the ground touched nothing.",
            "Step closer first, and wait for an opening.",
            (used - touched) / 4,
            notes.mine.moments["missed"],
        )


def _finishing(notes: Notes) -> Iterator[Tip]:
    mine = notes.mine
    if mine.fast_openers >= 5 and mine.chains <= mine.fast_openers / 4:
        yield Tip(
            "Following up",
            f"You opened with a fast hit on the ground {mine.fast_openers} times"
            f" and followed up {mine.chains or 'none'}.",
            "Press a strong attack the moment that a fast one lands.",
            2 * (mine.fast_openers - mine.chains),
            mine.moments["not followed up"],
        )
    seconds = mine.full_mana_frames // STEPS_PER_SECOND
    if seconds >= IDLE_MANA_SECONDS and "super" not in mine.moves:
        yield Tip(
            "Your super",
            f"Your mana stood full for {seconds} seconds and you never used {notes.kit.moves['super'].name}.",
            "A full bar is a free super. Spend it, and it fills again.",
            min(20, seconds / 2),
            mine.moments["mana full"],
        )


def _values(notes: Notes) -> Iterator[Tip]:
    """Where the opponent's table promised it most, and least."""
    hopes = defaultdict(list)
    for decision in notes.log.decisions if notes.log else ():
        hopes[decision.foe].append(decision.options[0][1])
    hopes.pop("", None)
    means = {doing: fmean(values) for doing, values in hopes.items() if len(values) >= FEWEST_DECISIONS}
    if len(means) < 2:
        return
    most, least = max(means, key=means.__getitem__), min(means, key=means.__getitem__)
    if means[most] - means[least] >= TELLING_VALUE:
        yield Tip(
            "What it likes",
            f"By its own values, it would rather see you {most} than {least}.",
            f"It expected {means[most]:+z.1f} life from the first and {means[least]:+z.1f} from the second,"
            " on average. Give it less of what it likes.",
            0,
            _starts_of(most, notes.log),
        )


def _summary(notes: Notes) -> Iterator[Tip]:
    """True of any match, so that there is always something to say."""
    mine, theirs, foe = notes.mine, notes.theirs, notes.their_kit.name
    if mine.damage:
        key = max(mine.moves, key=lambda key: mine.moves[key].damage)
        fact = f"{notes.kit.moves[key].name} was your best move: {_life(mine.moves[key].damage)} damage."
        yield Tip(
            "Your best move",
            fact,
            "Keep it, but mix it with others, or it will be read.",
            0,
            mine.moments[f"{key} hit"],
        )
    else:
        yield Tip(
            "Hitting back",
            "You did no damage.",
            "Walk up close and press fast punch. The lesson shows how.",
            0,
        )
    if theirs.damage:
        key = max(theirs.moves, key=lambda key: theirs.moves[key].damage)
        move = notes.their_kit.moves[key]
        yield Tip(
            "Their best move",
            f"{foe}’s {move.name} hurt you most: {_life(theirs.moves[key].damage)} damage.",
            _ANSWERS[move.guard],
            0,
            theirs.moments[f"{key} hit"],
        )
    else:
        yield Tip("Untouched", f"{foe} did you no damage at all.", "Time for a stronger opponent.", 0)


_ANSWERS = {
    Guard.MID: "Either block stops it. Have one up whenever you are in its range.",
    Guard.LOW: "Block it crouching.",
    Guard.HIGH: "Block it standing, or meet the jump with an anti-air.",
    Guard.THROW: "Press throw as you are grabbed, to escape.",
    Guard.GRAB: "No block or escape stops it: jump, or keep away.",
}
