"""What sets a boss apart: guarding its squad, being one of a pair, or hiding among doubles."""

from .events import Blinked, Event
from .grid import squared_distance
from .level import Spawn
from .state import Enemy, Mission
from .waves import add_enemy, free_tile_near


def living_boss(mission: Mission) -> Enemy | None:
    return next((enemy for enemy in mission.enemies if mission.class_of(enemy).boss), None)


def guard_on_duty(mission: Mission) -> Enemy | None:
    """The enemy that takes its squadmates' wounds. It must be on its feet, and in the player's sight."""
    guards = (enemy for enemy in mission.enemies if mission.class_of(enemy).guards)
    return next(
        (each for each in guards if mission.frame >= each.stunned_until and mission.sees(each.tile)), None
    )


def twins_of(mission: Mission, enemy: Enemy) -> list[Enemy]:
    """The others with whom it shares its health and its attacks."""
    if not mission.class_of(enemy).twinned:
        return []
    return [other for other in mission.enemies if other.kind == enemy.kind and other is not enemy]


def blink(mission: Mission) -> list[Event]:
    """One that has been hurt enough makes up its doubles, and changes places with the furthest."""
    events: list[Event] = []
    for enemy in [enemy for enemy in mission.enemies if enemy.unanswered]:
        rules = mission.class_of(enemy).doubles
        if (
            rules
            and enemy.unanswered >= rules.wounds
            and mission.frame >= max(enemy.rooted_until, enemy.stunned_until)
        ):
            enemy.unanswered = 0
            doubles = [other for other in mission.enemies if other.kind == rules.kind]
            while len(doubles) < rules.count and len(mission.enemies) < mission.ruleset.squad.most_enemies:
                if not (tile := free_tile_near(mission, enemy.tile)):
                    break
                doubles.append(add_enemy(mission, Spawn(tile, rules.kind)))
            if doubles:
                other = max(doubles, key=lambda each: squared_distance(each.tile, mission.player.tile))
                for unit, place in ((enemy, other.tile), (other, enemy.tile)):
                    unit.move(place, mission.frame, 1)
                for unit in (enemy, *doubles):
                    unit.order = None
                events.append(Blinked(tuple(unit.tile for unit in (enemy, *doubles))))
    return events
