"""What holds an attack back, however well it is aimed: fairness, friendly fire, and the squad's rank."""

from collections.abc import Sequence

from game.assault.rules.grid import DIRECTIONS, ahead, neighbours, squared_distance
from game.assault.rules.player import dash_end
from game.assault.rules.ruleset import Weapon
from game.assault.rules.state import Attack, Mission
from game.frame_rate import STEPS_PER_SECOND

from .carelessness import Carelessness
from .weights import Tactics

DECISION_FRAMES = 4


class Rationing:
    """A weak squad gives breathers and rations its crossfire, so long as the player tries to dodge."""

    def __init__(self, mission: Mission) -> None:
        self._mission = mission
        self.carelessness = Carelessness(mission)
        self.landed_at: dict[Weapon, int] = {}
        self._last_crossfire = 0

    def observe(self) -> None:
        """Call on every frame."""
        self.carelessness.observe()
        for attack in self._mission.attacks:
            if attack.crossfire:
                self._last_crossfire = max(self._last_crossfire, attack.marked_at)

    def may_cross(self, tactics: Tactics) -> bool:
        minutes = (self._mission.frame + DECISION_FRAMES - self._last_crossfire) / STEPS_PER_SECOND / 60
        return minutes * (tactics.crossfires_per_minute + self.carelessness.share * tactics.reprisals) >= 1

    def is_resting(self, weapon: Weapon, tactics: Tactics) -> bool:
        if weapon not in self.landed_at:
            return False
        breather = tactics.blow_breather if weapon is Weapon.BLOW else tactics.shot_breather
        return self._mission.frame < self.landed_at[weapon] + (1 - self.carelessness.share) * breather


def leaves_a_way_out(mission: Mission, attacks: Sequence[Attack]) -> bool:
    """Whether a dash, a shove or a step would still save the player from all of these."""
    player = mission.player
    threats = [a for a in attacks if player.tile in a.tiles and a.lands_at >= player.safe_until]
    if not threats:
        return True
    first = min(attack.lands_at for attack in threats)
    if player.dash_at <= first and any(dash_end(mission, direction) for direction in DIRECTIONS):
        return True
    beside = (a.weapon is Weapon.BLOW and squared_distance(a.origin, player.tile) == 1 for a in threats)
    if player.shove_at <= first and all(beside):
        return True
    barred = {tile for attack in attacks for tile in attack.tiles} | mission.burning
    barred |= {ahead(enemy.tile, enemy.order) for enemy in mission.enemies if enemy.order}
    can_step = any(tile not in barred and mission.is_free(tile) for tile in neighbours(player.tile))
    return can_step and player.busy_until <= first


def spares_squadmates(mission: Mission, attack: Attack) -> bool:
    """Under friendly fire, whether none is on its tiles or stepping there. One that is jammed cannot tell."""
    if not mission.level.has_friendly_fire or mission.is_jammed(mission.enemies_on([attack.origin])[0]):
        return True
    others = (enemy for enemy in mission.enemies if enemy.id != attack.owner)
    return not any(ahead(enemy.tile, enemy.order or (0, 0)) in attack.tiles for enemy in others)
