"""The player's part of a frame: buttons become steps, dashes, shoves, smoke, gadgets and shots."""

from itertools import islice

from .damage import interrupt, kill, stun
from .doors import push_door
from .events import Dashed, Event, Recharged, Shoved, SmokeThrown, Stepped
from .gadgets import throw_gadget
from .grid import DIRECTIONS, Tile, ahead, main_direction, ray, within
from .inputs import STEPS, Button
from .obstacles import round_walls, until_wall
from .shooting import fire
from .state import Enemy, Mission, PlayerUnit, Smoke


def buffer_buttons(mission: Mission, buttons: Button) -> None:
    """Keep each new press for a moment, so that one made a little early still counts."""
    player, rules = mission.player, mission.ruleset.player
    if player.buffered:
        player.buffered = {key: end for key, end in player.buffered.items() if end >= mission.frame}
    if buttons == player.held:
        return
    pressed = buttons & ~player.held
    player.held = buttons
    for button in pressed:
        if button in STEPS:
            player.newest = button
            player.buffered = {key: end for key, end in player.buffered.items() if key not in STEPS}
            player.buffered[button] = mission.frame + rules.step_frames
        else:
            player.buffered[button] = mission.frame + rules.buffer_frames


def act(mission: Mission) -> list[Event]:
    player, frame = mission.player, mission.frame
    events: list[Event] = []
    if not player.held and not player.buffered:
        return events
    if frame >= player.dash_at and Button.DASH in player.buffered:
        events += _dash(mission)
    if frame >= player.shove_at and player.take(Button.SHOVE):
        events += _shove(mission)
    if frame >= player.smoke_at and player.take(Button.SMOKE):
        events += _throw_smoke(mission)
    if frame >= player.gadget_at and player.take(Button.GADGET):
        events += throw_gadget(mission, next(iter(_wanted_directions(player)), None))
    if frame >= player.busy_until:
        events += _walk(mission)
    if frame >= player.fire_at and (
        player.take(Button.FIRE) or (Button.FIRE in player.held and player.target)
    ):
        events += fire(mission)
    return events


def recharge(mission: Mission) -> list[Event]:
    """Announce that a dash, smoke or a gun that was empty can be used again from the next frame."""
    player, following = mission.player, mission.frame + 1
    reloaded = following == player.reloaded_at == player.fire_at
    return (
        [Recharged()] if reloaded or following in (player.dash_at, player.smoke_at, player.gadget_at) else []
    )


def _wanted_directions(player: PlayerUnit) -> list[Tile]:
    """The newest first. With two held, the player turns at the first opening, and so never snags."""
    wanted = [button for button in STEPS if button in player.buffered or button in player.held]
    return [STEPS[button] for button in sorted(wanted, key=lambda button: button != player.newest)]


def _forget_taps(player: PlayerUnit) -> None:
    for button in STEPS:
        player.take(button)


def _walk(mission: Mission) -> list[Event]:
    player, frames = mission.player, mission.ruleset.player.step_frames
    directions = _wanted_directions(player)
    if directions and (opened := push_door(mission, ahead(player.tile, directions[0]))):
        return opened + _walk(mission)
    for direction in directions:
        if mission.is_free(tile := ahead(player.tile, direction)):
            _forget_taps(player)
            player.move(tile, mission.frame, frames)
            player.facing, player.busy_until = direction, mission.frame + frames
            return [Stepped(tile)]
    if directions:
        player.facing = directions[0]
    return []


def _dash(mission: Mission) -> list[Event]:
    """It passes through enemies, and breaks off a step or the root of a shot."""
    player, rules = mission.player, mission.ruleset.player
    for direction in _wanted_directions(player) or [main_direction(player.facing)]:
        if end := dash_end(mission, direction):
            player.take(Button.DASH)
            _forget_taps(player)
            player.move(end, mission.frame, rules.dash_frames)
            player.facing, player.busy_until = direction, mission.frame + rules.dash_frames
            player.safe_until = max(player.safe_until, mission.frame + rules.dash_safe_frames)
            player.dash_at = mission.frame + rules.dash_cooldown
            return [Dashed(player.came_from, end)]
    return []


def dash_end(mission: Mission, direction: Tile) -> Tile | None:
    end = None
    for steps in range(1, mission.ruleset.player.dash_tiles + 1):
        tile = ahead(mission.player.tile, direction, steps)
        if tile not in mission.level.floor:
            break
        if mission.is_free(tile):
            end = tile
    return end


def _shove(mission: Mission) -> list[Event]:
    """Every enemy beside the player is pushed away, so it needs no aiming."""
    player, rules = mission.player, mission.ruleset.player
    events: list[Event] = []
    for direction in DIRECTIONS:
        if enemy := mission.enemy_on(ahead(player.tile, direction)):
            player.facing = direction
            events += _push(mission, enemy, direction)
    player.shove_at = mission.frame + (rules.shove_cooldown if events else rules.shove_miss_cooldown)
    if not events and rules.shove_miss_root:
        player.busy_until = max(player.busy_until, mission.frame + rules.shove_miss_root)
    return events or [Shoved(0, player.tile, player.tile, main_direction(player.facing))]


def _push(mission: Mission, enemy: Enemy, direction: Tile) -> list[Event]:
    rules, squad = mission.ruleset.player, mission.ruleset.squad
    start = end = enemy.tile
    obstacle = None
    for _ in range(rules.shove_tiles):
        if not mission.is_free(tile := ahead(end, direction)):
            obstacle = tile
            break
        end = tile
    if obstacle in mission.level.pits and not mission.class_of(enemy).boss:
        assert obstacle
        enemy.move(obstacle, mission.frame, rules.shove_frames)
        return [Shoved(enemy.id, start, obstacle, direction), *kill(mission, enemy)]
    enemy.move(end, mission.frame, rules.shove_frames)
    events: list[Event] = [Shoved(enemy.id, start, end, direction)]
    if obstacle is None:
        return events + interrupt(mission, enemy, squad.stagger_frames)
    for struck in filter(None, (enemy, mission.enemy_on(obstacle))):
        events += stun(mission, struck)
    return events


def _throw_smoke(mission: Mission) -> list[Event]:
    """The cloud lands between the player and the target, or else ahead."""
    player, rules = mission.player, mission.ruleset.player
    target = mission.enemy(player.target)
    line = ray(player.tile, target.tile if target else ahead(player.tile, player.facing))
    *_, centre = player.tile, *until_wall(mission.level, player.tile, islice(line, rules.smoke_throw))
    player.smoke_at = mission.frame + rules.smoke_cooldown
    return make_smoke(mission, centre)


def make_smoke(mission: Mission, centre: Tile) -> list[Event]:
    rules = mission.ruleset.player
    near = round_walls(mission.level, centre, rules.smoke_steps_per_tile * rules.smoke_radius)
    tiles = tuple(tile for tile in near if within(tile, centre, rules.smoke_radius))
    smoke = Smoke(centre, tiles, mission.frame, mission.frame + rules.smoke_frames)
    mission.smokes.append(smoke)
    return [SmokeThrown(smoke)]
