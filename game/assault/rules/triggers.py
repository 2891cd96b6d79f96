"""The rules that upgrades add: when something happens, something else follows."""

from collections.abc import Iterator

from . import events as ev
from .damage import stun, wound_all
from .enemy_attacks import flankers
from .gadgets import place_gadget
from .grid import Tile, squared_distance, within
from .obstacles import blast_tiles
from .player import make_smoke
from .ruleset import Cause, GadgetKind, Trigger, TriggerEffect
from .shooting import shots_left
from .state import Enemy, Mission

MOST_EVENTS = 400  # in a frame, after which a chain of triggers is cut off


def run_triggers(mission: Mission, events: list[ev.Event]) -> list[ev.Event]:
    """What follows from this frame's `events`, and from that in turn."""
    triggers = mission.ruleset.triggers
    if not (triggers and events):
        return []
    chain = list(events)
    for number, event in enumerate(chain):  # it grows as it is read
        if number == MOST_EVENTS:
            break
        for cause, tile in _causes(mission, event):
            for index, trigger in enumerate(triggers):
                if trigger.when is cause:
                    chain += _pull(mission, index, trigger, tile)
    return chain[len(events) :]


def _causes(mission: Mission, event: ev.Event) -> Iterator[tuple[Cause, Tile]]:
    """What `event` counts as, and where."""
    player = mission.player
    match event:
        case ev.Dashed(start, end):
            yield Cause.DASH, start
            yield Cause.DASH_END, end
        case ev.Shoved(enemy, _, end) if enemy:
            yield Cause.SHOVE, end
        case ev.Stunned(_, tile):
            yield Cause.STUN, tile
        case ev.SmokeThrown(smoke):
            yield Cause.SMOKE, smoke.centre
        case ev.Fired(_, end, enemy) if enemy and player.fire_at == player.reloaded_at > mission.frame:
            yield Cause.LAST_SHOT, end
        case ev.EnemyKilled(id, kind, tile):
            yield Cause.KILL, tile
            if flankers(mission, Enemy(tile, tile, 0, id=id, kind=kind)):
                yield Cause.CROSSFIRE_KILL, tile
        case ev.AttackLanded(attack, hit=False) if (
            player.moved_at >= attack.marked_at and player.came_from in attack.tiles
        ):
            owner = mission.enemy(attack.owner)
            yield Cause.DODGE, owner.tile if owner else attack.origin
        case ev.PlayerHurt(tile):
            yield Cause.HURT, tile
            if player.health == 1:
                yield Cause.LAST_HEALTH, tile
        case ev.EnemyArrived(_, tile):
            yield Cause.ARRIVAL, tile
        case ev.GadgetPlaced(gadget):
            yield Cause.GADGET, gadget.tile
        case ev.GadgetEnded(gadget):
            yield Cause.GADGET_END, gadget.tile


def _pull(mission: Mission, index: int, trigger: Trigger, tile: Tile) -> list[ev.Event]:
    """A trigger counts only the times at which it could have done something."""
    player = mission.player
    tile = player.tile if trigger.at_player else tile
    if trigger.then is TriggerEffect.HEAL and not 0 < player.health < mission.ruleset.player.health:
        return []
    mission.trigger_counts[index] = count = mission.trigger_counts.get(index, 0) + 1
    if count % trigger.every or 0 < trigger.limit < count // trigger.every:
        return []
    followed = _apply(mission, trigger, tile)
    return [] if followed is None else [ev.Triggered(trigger, tile), *followed]


def _apply(mission: Mission, trigger: Trigger, tile: Tile) -> list[ev.Event] | None:
    """None if it changed nothing."""
    player, frame = mission.player, mission.frame
    match trigger.then:
        case TriggerEffect.WOUND | TriggerEffect.STUN:
            struck = mission.enemies_on(blast_tiles(mission.level, tile, trigger.radius))
            if trigger.then is TriggerEffect.WOUND:
                return wound_all(mission, [(enemy, trigger.amount) for enemy in struck]) or None
            # Those who were stunned this frame are left out, so that a chain of stuns ends.
            fresh = [enemy for enemy in struck if not enemy.stunned_until > enemy.rooted_until == frame]
            return [event for enemy in fresh for event in stun(mission, enemy)] or None
        case TriggerEffect.RICOCHET:
            near = [enemy for enemy in mission.enemies if within(tile, enemy.tile, trigger.radius)]
            near.sort(key=lambda enemy: squared_distance(tile, enemy.tile))
            if not near:
                return None
            return [ev.Ricocheted(tile, near[0].tile), *wound_all(mission, [(near[0], trigger.amount)])]
        case TriggerEffect.SMOKE:
            return make_smoke(mission, tile)
        case TriggerEffect.MINE | TriggerEffect.DECOY:
            kind = GadgetKind.MINES if trigger.then is TriggerEffect.MINE else GadgetKind.DECOY
            return place_gadget(mission, kind, tile) or None
        case TriggerEffect.RELOAD:
            if shots_left(mission) == mission.ruleset.player.magazine:
                return None
            player.shots_spent = max(0, player.shots_spent - trigger.amount)
            if player.fire_at == player.reloaded_at:
                player.fire_at = min(player.fire_at, frame + mission.ruleset.player.fire_cooldown)
        case TriggerEffect.HEAL:
            player.health = min(mission.ruleset.player.health, player.health + trigger.amount)
        case TriggerEffect.PROTECT:
            player.safe_until = max(player.safe_until, frame + trigger.amount)
        case TriggerEffect.EMPOWER:
            player.empowered = trigger.amount
        case (
            TriggerEffect.READY_DASH
            | TriggerEffect.READY_SHOVE
            | TriggerEffect.READY_SMOKE
            | TriggerEffect.READY_GADGET
        ):
            timer = f"{trigger.then.removeprefix('ready_')}_at"
            if getattr(player, timer) <= frame:
                return None
            setattr(player, timer, frame)
    return []
