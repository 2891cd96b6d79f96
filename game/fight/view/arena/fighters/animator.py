"""Chooses each frame's drawing from what the rules say a fighter is doing."""

import math

from msgspec.structs import replace

from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp
from game.fight.rules.buttons import FIREBALL
from game.fight.rules.frame_data import HOLDS, Guard, Move
from game.fight.rules.state import PIXEL, Fight, Fighter, State
from game.fight.rules.throws import slam_frame

from .attack_animation import UNCOILING, Cel, attack_cels
from .clips import clip_pose, clip_poses, walk_cycle
from .holds import clinch, hold_pose
from .pose import Pose, blend
from .pose_library import load_poses

EASE_FRAMES = 2  # a change between two settled stances starts with one in-between, held this long
SETTLED = {"idle": "idle", "walk": "idle", "crouch": "crouch", "block": "block", "block_low": "block_low"}
TURNS = {"idle": "turn", "crouch": "turn_low", "block": "turn", "block_low": "turn_low"}
LOOKS_BACK_FRAMES = 3  # of a turn are drawn facing the old way
CELEBRATE_AFTER = {True: 30, False: 60}  # frames from the end of the round, by whether time ran out
BODY_BLOW_PX = 175  # a blow whose box is centred below this doubles a fighter over
STUN_DRAWN = 16  # the frames that a stun clip is drawn for; it is fitted to the real stun
SHORTER_PX = 22  # a blow at close range is drawn shorter in steps of this, so that few more are painted
SHORTEST_STEPS = 2
BRACING = 0.7  # of the way from a move's own drawing
LET_GO_FRAMES = 6  # in which one who is slammed passes from the thrower's clip to its own

BY_STATE = {
    State.WALK: "walk",
    State.ATTACK: "attack",
    State.THROWING: "hold",
    State.THROWN: "held",
    State.PREJUMP: "prejump",
    State.ESCAPE: "escape",
    State.KNOCKED_DOWN: "down",
}


class Animator:
    def __init__(self, art: Art, fighter: str) -> None:
        self._art, self.fighter = art, fighter
        self.clip = "intro"
        self._age = 0  # frames in this clip, on the view's clock: the rules' stops during the round call
        self._between: Pose | None = None
        self.facing = 0  # as drawn, which in a turn lags behind the rules
        self._faced = 0  # by the rules, in the step before
        self._turned: int | None = None  # frames into a turn
        self._rises_early = False
        self._absorbed, self._braced = 0, False  # armour is drawn taking each blow, through its hit-stop
        self._short = 0  # px by which this attack is drawn short
        self._let_go: Pose | None = None  # the last drawing in a thrower's hands
        self.held_at: complex | None = None  # on the thrower's figure, while in its hands

    def step(self, body: Fighter, fight: Fight) -> Cel:
        clip = self._choose(body, fight)
        changed = clip != self.clip
        self._age = 0 if changed else self._age + (not fight.hitstop)
        if body.state is State.ATTACK and body.move and body.clock <= body.move.startup and not fight.hitstop:
            self._short = _shortening(body, body.move, fight.fighters[1 - body.side])
        turning = self._turn(clip, body, fight)
        cel = self._in_hold(body, fight) or self._cel(clip, body)
        self._braced = body.absorbed > self._absorbed or (self._braced and fight.hitstop > 0)
        self._absorbed = body.absorbed
        if self._braced and not cel.strike:
            cel = Cel(blend(cel.pose, load_poses(self._art, self.fighter).named("braced"), BRACING))
        if changed:
            self._between = self._in_between(clip)
        if self._between and self._age < EASE_FRAMES:
            cel = Cel(self._between)
        self.clip, self.facing = clip, cel.pose.facing(self.facing)
        return Cel(turning) if turning else cel

    def _in_hold(self, body: Fighter, fight: Fight) -> Cel | None:
        """The drawing of either party to a hold, which lasts through the hit-stop of its slam."""
        self.held_at = None
        foe = fight.fighters[1 - body.side]
        thrower, victim = (body, foe) if body.state is State.THROWING else (foe, body)
        if thrower.state is not State.THROWING or not thrower.move:
            return None
        key, clock, slam = thrower.move.key, thrower.clock, slam_frame(thrower.move, fight.rules)
        if clock > slam or victim.state not in (State.THROWN, State.LAUNCHED):
            if body is victim:
                return None
            return Cel(hold_pose(self._art, self.fighter, key, max(clock, slam), slam, body.duration))
        both = clinch(self._art, thrower.kit.key, victim.kit.key, key, clock, slam)
        if body is thrower:
            return Cel(both.thrower)
        self.held_at, self.facing = both.at, -both.thrower.facing(thrower.facing)
        # One who is put down behind a thrower that has not turned is about to be drawn the other way round.
        spin = math.remainder(both.victim.hip.spin * self.facing * body.facing + 90, 360) - 90
        self._let_go = both.victim._replace(hip=both.victim.hip._replace(spin=spin))
        return Cel(both.victim)

    def _turn(self, clip: str, body: Fighter, fight: Fight) -> Pose | None:
        """The rules turn a fighter at once. It is drawn hopping round, unless it does anything else."""
        stance, flipped = SETTLED.get(clip), body.facing == -self._faced == -self.facing
        self.facing = self._faced = body.facing
        if stance and flipped:
            self._turned = 0
        elif stance and stance == SETTLED.get(self.clip) and self._turned is not None:
            self._turned += not fight.hitstop
        else:
            self._turned = None
            return None
        poses = clip_poses(self._art, self.fighter, TURNS[stance])
        if self._turned < LOOKS_BACK_FRAMES:
            self.facing = -body.facing
        return poses[self._turned] if self._turned < len(poses) else None

    def _in_between(self, clip: str) -> Pose | None:
        """A drawing to soften sinking, rising, or raising or dropping the guard."""
        if clip not in SETTLED or self.clip not in SETTLED or SETTLED[clip] == SETTLED[self.clip]:
            return None
        return blend(
            clip_pose(self._art, self.fighter, SETTLED[self.clip], 0),
            clip_pose(self._art, self.fighter, SETTLED[clip], 0),
            0.6,
        )

    def _choose(self, body: Fighter, fight: Fight) -> str:
        low = "_low" if body.crouching else ""
        match body.state:
            case State.STAND | State.CROUCH:
                return self._idle_clip(body, fight)
            case State.BLOCK:
                return f"block{low}"
            case State.BLOCK_STUN:
                return f"blocked{low}"
            case State.HIT_STUN if body.struck_by and body.struck_by.parry:
                return "staggered"
            case State.HIT_STUN:
                flurry = body.struck_by and body.struck_by.hits > 1  # which knocks it to and fro
                high = body.combo % 2 == 0 if flurry else _to_the_head(body.struck_by)
                return f"hit{low}" if low or high else "hit_body"
            case State.JUMP if body.hover:
                return "air_dash"
            case State.JUMP if body.hits_spent or body.air_dashed:
                return "fall"
            case State.JUMP:
                heading = body.vx * body.facing
                return "jump_in" if heading > 0 else "jump_away" if heading else "jump"
            case State.LAND:
                return "land" if body.duration < 8 else "land_heavy"
            case State.DASH:
                return self.clip if not body.vx else "dash" if body.vx * body.facing > 0 else "dash_back"
            case State.LAUNCHED if body.struck_by and body.struck_by.guard in HOLDS:
                return "slammed"
            case State.LAUNCHED if not body.y and body.struck_by and body.struck_by.box.bottom > 0:
                # It is still on its feet through the hit-stop, so that the blow is seen to land.
                return "rocked" if body.juggles or _to_the_head(body.struck_by) else "winded"
            case State.LAUNCHED:
                return "juggled" if body.juggles else "launched"
            case State.KNOCKED_DOWN:
                self._rises_early = 0 < body.duration < body.rules.knocked_down_frames
            case State.GET_UP:
                return "spring_up" if self._rises_early else "get_up"
        return BY_STATE[body.state]

    def _idle_clip(self, body: Fighter, fight: Fight) -> str:
        if (outcome := fight.outcome) and fight.frame - outcome.frame > CELEBRATE_AFTER[outcome.timed_out]:
            return "win" if outcome.winner == body.side else "lose"
        if (
            self.clip == "intro"
            and fight.frame == 0
            and self._age < len(clip_poses(self._art, self.fighter, "intro"))
        ):
            return "intro"
        return "crouch" if body.crouching else "idle"

    def _attack_cel(self, body: Fighter, move: Move) -> Cel:
        clock = body.clock
        if move.leap:  # its follow-through lasts for as long as it is in the air
            move = replace(move, recovery=max(1, 2 * move.leap // body.rules.gravity - move.active))
        if move.charge and clock < move.startup and body.held & FIREBALL:
            clock = max(0, min(clock, move.startup - len(UNCOILING) - 1))
        cels = attack_cels(self._art, self.fighter, move, self._short)
        return cels[min(clock, len(cels) - 1)]

    def _cel(self, clip: str, body: Fighter) -> Cel:
        clock = body.clock
        if body.state is State.ATTACK and body.move:
            return self._attack_cel(body, body.move)
        if body.state is State.WALK:
            cycle = walk_cycle(
                self._art, self.fighter, body.vx * body.facing / PIXEL or body.kit.walk_speed / PIXEL
            )
            return Cel(cycle[clock % len(cycle)])
        frame = self._age if body.state <= State.BLOCK else clock
        if body.state in (State.HIT_STUN, State.BLOCK_STUN):
            frame = clock * STUN_DRAWN // body.duration
        pose = clip_pose(self._art, self.fighter, "escape" if clip == "held" else clip, frame)
        if clip == "slammed" and self._let_go and clock < LET_GO_FRAMES:
            pose = blend(self._let_go, pose, (clock // 2 * 2 + 1) / LET_GO_FRAMES)
        return Cel(pose)


def _shortening(body: Fighter, move: Move, foe: Fighter) -> int:
    """How far a limb at full stretch would go through the middle of the foe."""
    box = move.box
    height = foe.kit.crouch_height if foe.crouching else foe.kit.height
    in_the_way = not foe.y and foe.state < State.LAUNCHED and body.y / PIXEL + box.bottom < height
    if (
        not in_the_way
        or move.shot_speed
        or move.parry
        or move.advance
        or body.y
        or box.top - box.bottom > box.far
    ):
        return 0
    through = box.far - abs(foe.x - body.x) / PIXEL
    steps = min(SHORTEST_STEPS, (box.far - box.near) // SHORTER_PX - 1)
    return SHORTER_PX * int(clamp(through / SHORTER_PX, 0, steps))


def _to_the_head(move: Move | None) -> bool:
    return not move or move.guard is Guard.HIGH or move.box.bottom + move.box.top >= 2 * BODY_BLOW_PX
