"""The ways of those who have broken cover: in the open, to a free tile within reach. NPCs go by index."""

from .ways import Ways


def charge(ways: Ways, by_reach: dict[tuple[int, int], list[int]], lurkers: list[int]) -> bool:
    """True if some charger is already within its reach."""
    survey = ways.survey
    goals = {reach: survey.visible & survey.within(*reach) for reach in by_reach}
    for reach in goals:
        if reach[1] > 1:  # one who stops short must not plug a doorway
            goals[reach] &= ~survey.board.narrow_bits
    seekers = {reach: ways.not_yet_in(goals[reach], chargers) for reach, chargers in by_reach.items()}
    # Those who stop further off go first, and can then be pushed on by those who must get past.
    in_the_way = set(lurkers)
    for reach in sorted(by_reach, key=lambda reach: -reach[1]):
        holders = in_the_way | set(by_reach[reach]).difference(seekers[reach])
        lost = _close_in(ways, seekers[reach], holders, goals[reach])
        _queue(ways, [npc for npc in lost if survey.steps[npc] > reach[1] or not survey.is_seen[npc]])
        in_the_way.update(by_reach[reach])
    return seekers != by_reach


def _close_in(ways: Ways, seekers: list[int], holders: set[int], goals: int) -> list[int]:
    """Returns those who are left without a goal."""
    survey = ways.survey
    if not seekers or ways.late or not (free := goals & ~survey.grid.bits_of(survey.here[ways.still])):
        return seekers
    # One that has just made room does not step back, even if the next is slow to follow.
    came_from = ways.came_from()
    if vacated := {npc: 1 << came_from[npc] for npc in seekers if free >> came_from[npc] & 1}:
        no_further = _fill(ways, list(vacated), holders, free - sum(set(vacated.values())))
        seekers = [npc for npc in seekers if npc not in vacated] + no_further
    return _fill(ways, seekers, holders, free)


def _fill(ways: Ways, seekers: list[int], holders: set[int], free: int) -> list[int]:
    """In the open if that is a way. Nobody goes back into hiding for a goal that others will fill."""
    survey = ways.survey
    seen = [npc for npc in seekers if survey.is_seen[npc]]
    lost = ways.push_through(ways.lead(seen, free, barred=survey.hidden), holders, free, survey.visible)
    spare = lost if len(seen) - len(lost) >= free.bit_count() else []
    hiding = [npc for npc in seekers if not survey.is_seen[npc]] + ([] if spare else lost)
    return spare + ways.push_through(ways.lead(hiding, free, slow=survey.hidden), holders, free, survey.floor)


def _queue(ways: Ways, chargers: list[int]) -> None:
    """Press on towards the player, in the open if that is a way."""
    if chargers and not ways.late:
        chargers = ways.follow(chargers, ways.survey.open_steps)
    if chargers:
        ways.follow(chargers, ways.survey.steps_to_player)
