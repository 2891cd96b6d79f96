"""A mission's first state, and each frame after it."""

from zlib import crc32

from .bosses import blink
from .breakables import hit_breakables
from .doors import work_doors
from .enemy_attacks import burn, hit_squadmates, land_attacks, mark_attacks
from .enemy_movement import give_orders, step_together
from .events import Event
from .gadgets import run_gadgets
from .guns import land_shells
from .inputs import Controls, Orders, Strikes
from .level import Level
from .objectives import end_if_over, work_on_objective
from .player import act, buffer_buttons, recharge
from .shooting import take_aim
from .state import Door, Mission, PlayerUnit
from .triggers import run_triggers
from .waves import add_enemy, send_waves


def start(level: Level, health: int | None = None) -> Mission:
    ruleset = level.ruleset
    player = PlayerUnit(level.player, level.player, health or ruleset.player.health)
    mission = Mission(level, level, ruleset, player, level.board.sight(player.tile), cores=list(level.cores))
    mission.doors = tuple(map(Door, level.doors))
    for spawn in level.enemies:
        add_enemy(mission, spawn)
    return mission


def step(mission: Mission, controls: Controls, orders: Orders, strikes: Strikes = None) -> list[Event]:
    """Advance one frame. `orders` count only on a turn's first frame. After the end only time passes."""
    events: list[Event] = []
    if mission.outcome is None:
        turn_ends = mission.turn_frame == mission.ruleset.squad.turn_frames - 1
        if mission.turn_frame == 0:
            give_orders(mission, orders)
        buffer_buttons(mission, controls.buttons)
        take_aim(mission, controls.aim)
        events += act(mission) + recharge(mission) + land_shells(mission)
        events += work_doors(mission, events)
        look_around(mission)
        if turn_ends:
            events += step_together(mission) + send_waves(mission) + blink(mission)
        events += burn(mission) + land_attacks(mission) + mark_attacks(mission, strikes, turn_ends)
        events += hit_squadmates(mission, events) + run_gadgets(mission, events)
        events += hit_breakables(mission, events)
        events += run_triggers(mission, events)
        events += work_on_objective(mission) + end_if_over(mission)
        mission.frames_played += 1
    mission.frame += 1
    return events


def look_around(mission: Mission) -> None:
    if mission.smokes:
        mission.smokes = [smoke for smoke in mission.smokes if smoke.clears_at > mission.frame]
    view = (mission.player.tile, mission.smoke)
    if view != mission.viewpoint:
        mission.viewpoint = view
        mission.visible = mission.level.board.sight(*view)


def checksum(mission: Mission) -> int:
    """Replays store this, so its fields are named one by one and must never change."""
    player = mission.player
    numbers = [mission.frames_played, *player.tile, player.health, player.busy_until, player.fire_at]
    numbers += [mission.upload, len(mission.cores), mission.waves_called, mission.stats.points]
    for enemy in mission.enemies:
        numbers += [enemy.id, *enemy.tile, enemy.health, enemy.stunned_until, enemy.attack_at]
    for attack in mission.attacks:
        numbers += [attack.owner, attack.lands_at, len(attack.tiles)]
    for gadget in mission.gadgets:
        numbers += [*gadget.tile, gadget.ends_at]
    return crc32(" ".join(map(str, numbers)).encode())
