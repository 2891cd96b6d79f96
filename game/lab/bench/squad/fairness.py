"""Searches the rules for a way out of each marked attack, for a player who reacts in 250 ms."""

from dataclasses import dataclass, field

from game.assault.rules.events import AttackLanded, AttackMarked, Event
from game.assault.rules.inputs import STEPS, Button, Controls
from game.assault.rules.state import Attack, Mission
from game.assault.rules.step import step

REACTION_FRAMES = 15
DECISION_FRAMES = 4  # between the search's presses
PRESSES = (Button.NONE, *STEPS, Button.SHOVE, *(way | Button.DASH for way in STEPS), Button.FIRE)


@dataclass
class Fairness:
    """Each attack is searched twice, which differ in what the player did while it was still unseen."""

    marked: int = 0
    trapped_if_idle: int = 0
    """No way out for a player who pressed nothing in that time."""
    trapped_as_played: int = 0
    """No way out after the steps and shots that the bot really made in that time."""
    _unseen: list[Attack] = field(default_factory=list)

    def watch(self, mission: Mission, events: list[Event]) -> None:
        for attack in (event.attack for event in events if isinstance(event, AttackMarked)):
            self.marked += 1
            self.trapped_if_idle += not has_way_out(_after_idling(mission), attack)
            self._unseen.append(attack)
        while self._unseen and mission.frame >= self._unseen[0].marked_at + REACTION_FRAMES:
            self.trapped_as_played += not has_way_out(mission, self._unseen.pop(0))


def has_way_out(mission: Mission, attack: Attack) -> bool:
    """Whether some presses avoid `attack`, and all that were marked before it, until it has landed."""
    mission = mission.copy()
    mission.attacks = [each for each in mission.attacks if each.marked_at <= attack.marked_at]
    return _search(mission, attack, set())


def _after_idling(mission: Mission) -> Mission:
    """Attacks that would land meanwhile are left out, since being hurt makes the player safe."""
    mission, seen_at = mission.copy(), mission.frame - 1 + REACTION_FRAMES
    mission.attacks = [attack for attack in mission.attacks if attack.lands_at >= seen_at]
    mission.player.buffered = {}
    while mission.frame < seen_at:
        step(mission, Controls(), {}, ())
    return mission


def _search(mission: Mission, attack: Attack, tried: set[object]) -> bool:
    if attack not in mission.attacks or mission.outcome:
        return True
    player = mission.player
    key = mission.frame, player.tile, player.busy_until, player.dash_at, player.shove_at, player.fire_at
    if key in tried:
        return False
    tried.add(key)
    on_a_mark = any(player.tile in each.tiles for each in mission.attacks)
    for press in PRESSES[::-1] if on_a_mark else PRESSES:
        future = mission.copy()
        future.player.held, future.player.buffered = Button.NONE, {}
        frames = min(DECISION_FRAMES, attack.lands_at + 1 - mission.frame)
        events = [event for _ in range(frames) for event in step(future, Controls(press), {}, ())]
        if not any(isinstance(event, AttackLanded) and event.hit for event in events) and _search(
            future, attack, tried
        ):
            return True
    return False
