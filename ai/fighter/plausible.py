"""Which choices a person might make here. Only these are ranked, so even the worst is an honest mistake."""

from dataclasses import dataclass, field

from . import choices as c
from .actions import Action
from .choices import Choice
from .observation import Aftermath, Observation, Stance, Window

SIGHT_FRAMES = 12  # how late the agent sees its foe
NEARLY = 0.15  # body widths by which an attack may fall short
THREAT_RANGE = 0.9  # body widths beyond the foe's reach
FIREBALL_RANGE = 4.5
PARRY_RANGE = 4.0  # of a fireball
GUESSED_PARRY_REST = 180  # frames since the last parry
TRAP_RANGE = 2.5
SKIRMISH_RANGE = 3.6
JUMP_IN_RANGE = 4.8
AIR_LEAD = 0.45  # body widths that a jump carries an attack before it strikes
HOP_HEIGHT = 0.5  # body widths below which a rising attack still meets a foe on the ground
DIVE_SPREAD = 1.0  # body widths by which a dive from higher up goes further
QUICKEST_STRIKE_FRAMES = 4
WALL_ROOM = 0.5
PATIENCE_FRAMES = 165  # without an attack, after which it must attack or close in
PATIENCE_IN_RANGE_FRAMES = 90
# Frames before a choice may be made again. Standing about looks like giving up, and hopping like a machine.
RESTS = {c.WAIT: 40, c.CROUCH: 90, c.EXPECT_THROW: 150, c.JUMP: 240, c.JUMP_AWAY: 180, c.DASH_BACK: 120}
RESTS |= {c.DASH_IN: 50}

_BOLD = frozenset((*c.ATTACKS, *c.ADVANCES))
_THROWS = (c.THROW, c.BACK_THROW)
_FIREBALLS = (c.FIREBALL, c.CHARGED_FIREBALL)
_IN_A_JUGGLE = (c.APPROACH, c.DASH_IN, c.WAIT)


@dataclass
class RecentChoices:
    """What it has been doing lately, in this round."""

    attacked_at: int = 0
    parried_at: int = -GUESSED_PARRY_REST
    allowed_at: dict[Choice, int] = field(default_factory=dict)

    def note(self, choice: Choice, frame: int) -> None:
        if choice in c.ATTACKS:
            self.attacked_at = frame
        elif choice is c.PARRY:
            self.parried_at = frame
        elif choice in RESTS:
            self.allowed_at[choice] = frame + RESTS[choice]


def expected_distance(seen: Observation) -> float:
    """Where the foe probably is by now. A jump is sure to go on; a walk may have stopped."""
    foe = seen.foe
    return abs(seen.distance - foe.speed * SIGHT_FRAMES * (1.0 if foe.height else 0.4))


def objections(
    seen: Observation,
    distance: float,
    recent: RecentChoices,
    wary: bool = False,
    slack: float = NEARLY,
    basic: bool = False,
) -> dict[Choice, str]:
    """Each choice that the moment allows, with the reason to rule it out, or "" if there is none.

    If `wary`, it may defend itself however far off the foe is. An attack may fall `slack` short.
    If `basic`, it knows only the choices that every fighter has.
    """
    within, possible = distance - slack, frozenset() if basic else seen.possible
    if seen.window is Window.AIR:
        return _in_the_air(seen, within, possible, basic)
    if seen.window is Window.CHAIN:
        return dict.fromkeys((*c.CHAINS, c.WAIT), "")
    if seen.window is Window.DOWN:
        return dict.fromkeys(c.RISES, "")
    if seen.window is Window.CANCEL:
        if follow_ups := [choice for choice in c.FOLLOW_UPS if choice.action in possible]:
            return dict.fromkeys((*follow_ups, c.WAIT), "")
        cancels = (*c.CANCELS, *(choice for choice in c.EXTRA_CANCELS if choice.action in possible))
        return {choice: _against_attack(choice, seen, within) for choice in cancels} | {c.WAIT: ""}
    attacks = (*c.BASIC_ATTACKS, *(choice for choice in c.EXTRA_ATTACKS if choice.action in possible))
    found = {choice: _against_attack(choice, seen, within) for choice in attacks}
    if distance < seen.reach.longest and seen.foe.stance is not Stance.KNOCKED_DOWN:
        found |= {choice: found[choice] or "too close" for choice in _FIREBALLS if choice in found}
    found |= _footwork(seen, distance, wary)
    if Action.PARRY in possible:
        found[c.PARRY] = _against_parry(seen, distance, recent)
    if can_be_juggled(seen):
        return found | {choice: "you are falling" for choice in c.FOOTWORK if choice not in _IN_A_JUGGLE}
    shot_at = seen.fireball_distance is not None
    if not (basic or shot_at) and distance >= SKIRMISH_RANGE:
        found |= {choice: found[choice] or "too far off" for choice in (c.JUMP, c.JUMP_AWAY)}
    for choice, allowed_at in recent.allowed_at.items():
        if shot_at and not basic and choice in c.JUMPS:
            continue
        # With no threat near, waiting may be the only thing left to do.
        if seen.frame < allowed_at and found.get(choice) == "" and not (choice is c.WAIT and found[c.BLOCK]):
            found[choice] = "just did that"
    patience = PATIENCE_IN_RANGE_FRAMES if distance < seen.reach.longest else PATIENCE_FRAMES
    # If it had to attack as it got up, one knock-down would lead to the next for ever.
    restless = seen.frame - recent.attacked_at > patience and seen.aftermath is not Aftermath.GOT_UP
    if restless and any(choice in _BOLD and not reason for choice, reason in found.items()):
        found |= {choice: found[choice] or "held back long enough" for choice in found if choice not in _BOLD}
    return found


def can_be_juggled(seen: Observation) -> bool:
    """Whether the foe, who was launched, should still be in the air by now."""
    return seen.foe.airtime > SIGHT_FRAMES + QUICKEST_STRIKE_FRAMES


def _out_cold(seen: Observation) -> bool:
    foe = seen.foe
    return foe.stance is Stance.KNOCKED_DOWN and (foe.busy > SIGHT_FRAMES + 10 or foe.height > 0)


def _against_attack(choice: Choice, seen: Observation, distance: float) -> str:
    if distance > c.reach_of(choice, seen):
        return "out of reach"
    if not c.can_pay_for(choice, seen):
        return "no mana"
    if not _out_cold(seen):
        return ""
    if can_be_juggled(seen):
        return "you are falling" if choice in _THROWS else ""
    # A trap, or a move that is slow enough, is ready as the foe gets up.
    move = next(move for move in seen.moves if move.action is choice.action)
    in_time = not seen.foe.height and seen.foe.busy - SIGHT_FRAMES <= move.startup + move.active
    return "" if move.trap or (in_time and choice in c.EXTRA_ATTACKS) else "you are down"


def _against_parry(seen: Observation, distance: float, recent: RecentChoices) -> str:
    """It may parry what it sees coming. It may guess only now and then, and in reach of the foe."""
    foe, fireball = seen.foe, seen.fireball_distance
    if fireball is not None and fireball < PARRY_RANGE:
        return ""
    jumping_in = foe.height and foe.speed > 0 and not foe.rising and distance < seen.foe_reach.longest
    if jumping_in or (foe.strikes_in > SIGHT_FRAMES and distance < SKIRMISH_RANGE):
        return ""
    if distance > seen.foe_reach.longest or foe.stance >= Stance.STUNNED:
        return "no threat"
    return "just did that" if seen.frame < recent.parried_at + GUESSED_PARRY_REST else ""


def _in_the_air(
    seen: Observation, distance: float, possible: frozenset[Action], basic: bool
) -> dict[Choice, str]:
    me = seen.me
    ahead = distance - (AIR_LEAD if me.speed > 0 else -AIR_LEAD if me.speed < 0 else 0)
    too_soon = "too high" if me.rising and not seen.foe.height and (basic or me.height > HOP_HEIGHT) else ""
    found = {choice: _against_attack(choice, seen, ahead) or too_soon for choice in c.STANDING_NORMALS}
    if Action.AIR_SPECIAL in possible:
        found[c.AIR_SPECIAL] = _against_attack(c.AIR_SPECIAL, seen, distance - DIVE_SPREAD)
    if Action.AIR_DASH in possible:
        found[c.AIR_DASH] = "" if distance > seen.reach.touching else "already there"
    return found | {c.WAIT: ""}


def _footwork(seen: Observation, distance: float, wary: bool) -> dict[Choice, str]:
    foe, reach = seen.foe, seen.reach
    fireball = seen.fireball_distance is not None and seen.fireball_distance < FIREBALL_RANGE
    near = wary or distance < seen.foe_reach.longest + THREAT_RANGE * (2 if foe.height else 1)
    trap = seen.trap_distance is not None and 0 < seen.trap_distance < TRAP_RANGE
    no_threat = "" if fireball or (near and not _out_cold(seen)) else "no threat"
    far_off = "" if distance < SKIRMISH_RANGE or fireball else "too far off"
    no_way_back = "back to the wall" if seen.room_behind < WALL_ROOM else ""
    return {
        c.APPROACH: "" if distance > reach.touching + 0.35 else "already there",
        c.DASH_IN: "" if distance > reach.touching + 1 else "already there",
        c.JUMP_IN: ""
        if fireball or trap or reach.touching + 0.4 < distance < JUMP_IN_RANGE
        else "wrong range",
        c.RETREAT: no_way_back or ("" if distance < JUMP_IN_RANGE else "too far off"),
        c.DASH_BACK: no_way_back or far_off,
        c.JUMP_AWAY: no_way_back or no_threat,
        c.JUMP: no_threat,
        c.BLOCK: no_threat,
        c.BLOCK_LOW: no_threat,
        c.CROUCH: no_threat,
        c.WAIT: "",
        c.EXPECT_THROW: no_threat or ("" if distance < reach.touching + 0.8 else "too far off"),
    }
