"""A fighter's poses, clips and moves, as `assets/poses` describes them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.graphics.art import Art, baked
from game.fight.roster import ALL_ROUNDER
from game.fight.rules.frame_data import EXTRA_KEYS, MOVE_KEYS

from .costume import Face, Hand, art_file
from .pose import Arm, Foot, Hip, Pose, Spine

Numbers = tuple[float, ...]
Grip = Literal["collar", "belt", "wrist"]
Limb = Literal[
    "", "head", "lead_hand", "lead_foot", "lead_upper", "lead_fore", "lead_shin",
    "rear_hand", "rear_foot", "rear_upper", "rear_fore", "rear_shin",
]  # fmt: skip
EffectName = Literal[
    "comet", "beam", "rings", "whirl", "spiral", "horns", "halo", "shards", "column", "crash", "wake"
]


class Key(Struct, frozen=True, forbid_unknown_fields=True):
    """A pose, told as its differences from the one that it is `like`."""

    like: str = ""
    hip: tuple[float, float] | None = None
    shift: tuple[float, float] = (0, 0)
    spin: float | None = None
    spine: Numbers = ()
    lead_arm: Numbers = ()
    rear_arm: Numbers = ()
    lead_foot: Numbers = ()
    rear_foot: Numbers = ()
    heels: tuple[float, float] | None = None
    face: Face | None = None
    hands: tuple[Hand, ...] = ()
    turned: bool = False
    # In a clip: how long it takes to get here from the key before.
    frames: int = 0
    ease: Literal["smooth", "in", "out", "linear", "snap"] = "smooth"
    # In a move: what strikes, and the degrees that its smear sweeps (from below if positive, 0 is straight).
    limb: Limb = ""
    arc: float | None = None
    effects: tuple[EffectName, ...] = ()


class Clip(Struct, frozen=True, forbid_unknown_fields=True):
    keys: tuple[Key, ...]
    hold: int = 2  # frames for which each drawing stays
    loop: bool = False
    breathes: bool = False  # in its last pose, once it has ended
    # Of a victim's clip: what the thrower's rear hand holds, and perhaps then its lead hand.
    grips: Annotated[tuple[Grip, ...], Meta(min_length=1, max_length=2)] = ("collar", "belt")


class AttackPoses(Struct, frozen=True, forbid_unknown_fields=True):
    wind: Key | tuple[Key, ...]
    hit: Key | tuple[Key, ...]
    follow: Key | tuple[Key, ...] | None = None

    def __post_init__(self) -> None:
        if not (self.wind and self.hit and all(key.limb for key in listed(self.hit))):
            raise ValueError("an attack needs a wind, and a hit that names its limb")


def listed(keys: Key | tuple[Key, ...] | None) -> tuple[Key, ...]:
    return keys if isinstance(keys, tuple) else (keys,) if keys else ()


def resting_pose(key: str) -> str:
    """The pose that a move starts from."""
    posture = key.partition("_")[0]
    return posture if posture in ("crouch", "air") else "stance"


BLANK = Pose(Hip(0, 100), Spine(0, 0, 0), Arm(-90, -90), Arm(-90, -90), Foot(0), Foot(0))


class PoseLibrary(Struct, frozen=True, forbid_unknown_fields=True):
    poses: dict[str, Key] = {}
    clips: dict[str, Clip] = {}
    moves: dict[str, AttackPoses] = {}

    def named(self, name: str) -> Pose:
        return self.pose(self.poses[name], "" if name == "stance" else "stance")

    def pose(self, key: Key, like: str = "stance") -> Pose:
        base = self.named(key.like or like) if key.like or like else BLANK
        x, y = key.hip or base.hip[:2]
        lead_foot = Foot(*key.lead_foot) if key.lead_foot else base.lead_foot
        rear_foot = Foot(*key.rear_foot) if key.rear_foot else base.rear_foot
        if key.heels:
            lead_foot = lead_foot._replace(slope=-key.heels[0])
            rear_foot = rear_foot._replace(slope=-key.heels[1])
        return Pose(
            Hip(x + key.shift[0], y + key.shift[1], base.hip.spin if key.spin is None else key.spin),
            Spine(*key.spine) if key.spine else base.spine,
            Arm(*key.lead_arm) if key.lead_arm else base.lead_arm,
            Arm(*key.rear_arm) if key.rear_arm else base.rear_arm,
            lead_foot,
            rear_foot,
            key.face or base.face,
            (key.hands[0], key.hands[-1]) if key.hands else base.hands,
            key.turned,
        )


@baked
def load_poses(art: Art, fighter: str) -> PoseLibrary:
    """The fighter's own poses, laid over the common ones, over the all-rounder's.

    A stronger grab is drawn as the plain one is, and any other grab with no clips as the throw is.
    """
    spare = art.content.load(f"poses/{ALL_ROUNDER}.toml", PoseLibrary)
    common = art.content.load("poses/common.toml", PoseLibrary)
    own = art.content.load(art_file(art.content, "poses", fighter), PoseLibrary)
    clips = spare.clips | common.clips | own.clips
    grabs = {
        f"{role}_{key}": clips.get(f"{role}_{key.removesuffix('_ex')}", clips[f"{role}_throw"])
        for role in ("hold", "held")
        for key in (*MOVE_KEYS, *EXTRA_KEYS)
    }
    return PoseLibrary(spare.poses | common.poses | own.poses, grabs | clips, spare.moves | own.moves)
