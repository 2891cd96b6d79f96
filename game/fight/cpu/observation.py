"""From the rules' state to what a bot may know of it. Nothing here looks at anybody's buttons."""

from ai.fighter import Action, Aftermath, FighterView, Reach, Stance, Window
from ai.fighter.actions import NORMALS
from game.fight.rules import buttons as b
from game.fight.rules import state as s
from game.fight.rules.commands import COMMANDS
from game.fight.rules.frame_data import EXTRA_KEYS, POSTURES, Kit, Move
from game.fight.rules.moves import can_air_dash, has_shot_out, open_moves, openings
from game.fight.rules.physics import airtime
from game.fight.rules.state import LIFE_POINT, PIXEL, Fight, Fighter, Projectile
from game.fight.rules.throws import can_escape

BODY_WIDTH = 100 * PIXEL
PROJECTILE_REACH = 10.0  # body widths: the whole of the widest gap
UNSAFE_FRAMES = 7  # a blocked move that leaves its owner this far behind can be punished
DIVE_FRAMES = 12  # that a dive from the middle of a jump lasts

_BUTTON_OF = {key: Action[command.button.upper()] for key, command in COMMANDS.items() if key != "parry"}
ACTION_OF = _BUTTON_OF | {key: Action[key.upper()] for key in EXTRA_KEYS}

_STANCES = {
    s.STAND: Stance.STANDING,
    s.WALK: Stance.STANDING,
    s.DASH: Stance.STANDING,
    s.LAND: Stance.STANDING,
    s.CROUCH: Stance.CROUCHING,
    s.BLOCK: Stance.BLOCKING,
    s.BLOCK_STUN: Stance.BLOCKING,
    s.PREJUMP: Stance.JUMPING,
    s.JUMP: Stance.JUMPING,
    s.ATTACK: Stance.ATTACKING,
    s.THROWING: Stance.ATTACKING,
    s.ESCAPE: Stance.STUNNED,
    s.HIT_STUN: Stance.STUNNED,
    s.THROWN: Stance.THROWN,
    s.LAUNCHED: Stance.KNOCKED_DOWN,
    s.KNOCKED_DOWN: Stance.KNOCKED_DOWN,
    s.GET_UP: Stance.KNOCKED_DOWN,
}
# Looking a member up on its enum is slow, and these are needed in most frames.
_GROUND, _AIR = Window.GROUND, Window.AIR
_JUMP_ATTACKING, _CROUCH_ATTACKING = Stance.JUMP_ATTACKING, Stance.CROUCH_ATTACKING


def view_of(fight: Fight, fighter: Fighter) -> FighterView:
    state, move, moves, mana = fighter.state, fighter.move, fighter.kit.moves, fighter.mana
    shot_out = has_shot_out(fight, fighter) if fight.projectiles else False
    winding_up = move is not None and fighter.clock < move.startup
    stance = _STANCES[state]
    busy = fighter.duration - fighter.clock - 1 if fighter.duration else 0
    if move:
        if fighter.y:
            stance = _JUMP_ATTACKING
        elif move.parry:
            stance = Stance.BLOCKING
        elif fighter.crouching:
            stance = _CROUCH_ATTACKING
    elif state is s.KNOCKED_DOWN:
        busy += fighter.rules.get_up_frames
    elif state is s.LAND and fighter.duration > fighter.rules.landing_frames:
        stance = Stance.ATTACKING  # the recovery of a leaping move
    return FighterView(
        fighter.life / LIFE_POINT,
        stance,
        mana >= moves["fireball"].mana and not shot_out,
        mana >= moves["special"].mana,
        mana >= moves["super"].mana,
        fighter.crouching,
        fighter.y / BODY_WIDTH,
        fighter.vy > 0,
        fighter.vx * (-fight.order if fighter.side else fight.order) / BODY_WIDTH,
        busy,
        _BUTTON_OF.get(move.key) if move else None,
        winding_up,
        shot_out,
        mana / fight.rules.full_mana,
        ACTION_OF[move.key] if move else None,
        move.startup - fighter.clock if move and winding_up else 0,
        fighter.combo,
        airtime(fighter) if fighter.juggles else 0,
    )


def nearest_fireball(fight: Fight, target: Fighter) -> int | None:
    """The x of the nearest projectile that is coming at `target`."""
    coming = [
        _middle(shot)
        for shot in fight.projectiles
        if shot.side != target.side and (target.x - shot.x) * shot.facing > 0 and not shot.move.trap_frames
    ]
    return min(coming, key=lambda x: abs(x - target.x), default=None)


def trap_of(fight: Fight, owner: Fighter) -> int | None:
    """The x of its trap."""
    traps = (shot for shot in fight.projectiles if shot.side == owner.side and shot.move.trap_frames)
    return next(map(_middle, traps), None)


def _middle(shot: Projectile) -> int:
    return shot.x + (shot.move.box.near + shot.move.box.far) * PIXEL // 2 * shot.facing


def possible_in(window: Window, fight: Fight, fighter: Fighter) -> frozenset[Action]:
    """What would work now, other than footwork on the ground."""
    if window is Window.DOWN or window is Window.ESCAPE:
        return frozenset([Action.RISE_EARLY if window is Window.DOWN else Action.THROW])
    keys = open_moves(fight, fighter, b.ATTACKS if window is Window.GET_UP else openings(fighter))
    return frozenset([*map(ACTION_OF.__getitem__, keys), *[Action.AIR_DASH] * can_air_dash(fighter)])


def window_of(fighter: Fighter) -> Window | None:
    """The chance to act that the next frame gives, if any."""
    state = fighter.state
    if state <= s.BLOCK:
        return _GROUND
    if buttons := openings(fighter):
        return _AIR if state is s.JUMP else Window.CANCEL if buttons & b.SPECIAL else Window.CHAIN
    if state is s.GET_UP:
        return Window.GET_UP if fighter.duration - fighter.clock <= fighter.rules.buffer_frames else None
    return Window.ESCAPE if state is s.THROWN and can_escape(fighter) else None


def aftermath_of(fighter: Fighter) -> Aftermath | None:
    """What the fighter is going through, if it is something to remember."""
    state = fighter.state
    if state is s.ATTACK:
        if fighter.connected and not fighter.scored and fighter.move and fighter.move.parry:
            return Aftermath.BLOCKED
        return _ATTACK_RESULTS[fighter.connected + fighter.scored]
    if state is s.BLOCK_STUN and fighter.struck_by:
        return Aftermath.BLOCKED_AN_UNSAFE_MOVE if is_unsafe(fighter.struck_by) else Aftermath.BLOCKED
    return _AFTERMATHS.get(state)


_ATTACK_RESULTS = (Aftermath.MISSED, Aftermath.WAS_BLOCKED, Aftermath.LANDED_A_HIT)
_AFTERMATHS = {s.HIT_STUN: Aftermath.WAS_HIT, s.GET_UP: Aftermath.GOT_UP, s.THROWING: Aftermath.LANDED_A_HIT}


def is_unsafe(move: Move) -> bool:
    on_the_spot = not move.shot_speed and not move.key.startswith("air")
    return on_the_spot and move.active - 1 + move.recovery - move.block_stun >= UNSAFE_FRAMES


def reach_of_move(move: Move, foe: Kit) -> float:
    """In body widths, centre to centre, against a foe who stays put."""
    if move.shot_speed:
        return PROJECTILE_REACH
    # A leap carries its box over a standing foe's head before it has travelled far.
    travel = move.advance * (move.startup + (2 if move.leap else move.active))
    travel += move.dive[0] * DIVE_FRAMES if move.dive else 0
    return ((move.box.far + foe.width / 2) * PIXEL + travel) / BODY_WIDTH


def reach_of(kit: Kit, foe: Kit) -> Reach:
    def reaches(posture: str) -> dict[Action, float]:
        usable = [
            move for key, move in kit.moves.items() if key.startswith(posture) or not key.startswith(POSTURES)
        ]
        return {ACTION_OF[move.key]: reach_of_move(move, foe) for move in usable}

    standing, crouching = reaches("stand"), reaches("crouch")
    longest = max(ranges[action] for ranges in (standing, crouching) for action in NORMALS)
    return Reach(
        standing, crouching, reaches("air"), (kit.width + foe.width) * PIXEL / 2 / BODY_WIDTH, longest
    )
