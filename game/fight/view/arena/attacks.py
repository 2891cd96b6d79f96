"""An attack's drawings, timed from its frame data: anticipation, snap, contact and follow-through."""

from functools import lru_cache
from typing import NamedTuple

from game.fight.rules.kit import Box, Move
from game.fight.rules.state import PIXEL
from game.shell.easing import ease_in_out, ease_out

from .aim import aim
from .clips import tween
from .look import load_look
from .pose import PLANTED, Pose, blend
from .posebook import Key, load_book
from .skeleton import pose_unit

SNAP = 0.55  # of the way from wind-up to contact, on the last frame of the start-up
CONTACT_HELD = 0.2  # of the recovery
FOLLOW_THROUGH = 0.35  # of the recovery
LONG_RECOVERY = 12  # frames; from this long, each drawing of it is held for three frames and not two
FASTEST_STEP = 400  # a move that advances faster than this leaps or runs, and does not plant its feet
RESTING = {"crouch": "crouch", "air": "air"}


class Cel(NamedTuple):
    """One frame's drawing. `strike` is set on the active frames."""

    pose: Pose
    strike: Key | None = None


def attack_cels(fighter: str, move: Move) -> tuple[Cel, ...]:
    steps = move.advance if move.advance <= FASTEST_STEP and not move.leap else 0
    return _cels(
        fighter, move.key, (move.startup, move.active, move.recovery), move.box, steps, bool(move.leap)
    )


@lru_cache(maxsize=128)
def _cels(
    fighter: str, key: str, frames: tuple[int, int, int], box: Box, advance: int, leaps: bool
) -> tuple[Cel, ...]:
    book, build = load_book(fighter), load_look(fighter).build
    startup, active, recovery = frames
    posture, attack = RESTING.get(key.partition("_")[0], "stance"), book.moves[key]
    rest, wind = book.named(posture), book.pose(attack.wind, posture)
    strikes = attack.hit if isinstance(attack.hit, tuple) else (attack.hit,)
    pace = advance / PIXEL / pose_unit(build)

    def contact(strike: Key, clock: int) -> Cel:
        pose = _stepping(book.pose(strike, posture), pace * (clock + 1), lift=0)
        pose = pose._replace(lead_foot=pose.lead_foot._replace(x=pose.lead_foot.x - pace * (clock - startup)))
        return Cel(aim(pose, strike.limb, box, build), strike)

    during = [
        (strikes[frame * len(strikes) // active], startup + frame * bool(pace)) for frame in range(active)
    ]
    contacts = {moment: contact(*moment) for moment in set(during)}
    # The rules carry the body forward for one frame after the last active one.
    first, last = contacts[during[0]].pose, contact(during[-1][0], startup + active).pose

    # A super freezes on its first frame, which therefore shows the whole wind-up.
    lead_up = tween(wind if key == "super" else rest, wind, startup - 1, ease_out)
    lead_up.append(
        blend(wind, first, SNAP)._replace(rear_foot=first.rear_foot) if pace else blend(wind, first, SNAP)
    )
    if pace:
        behind = rest.rear_foot.x
        lead_up = [
            _stepping(
                pose._replace(rear_foot=pose.rear_foot._replace(x=behind, y=0)), pace * (clock + 1), lift=3
            )
            for clock, pose in enumerate(lead_up)
        ]

    follow = (
        book.pose(attack.follow, posture)
        if attack.follow
        else blend(last, rest, 0.3)._replace(lead_foot=last.lead_foot, rear_foot=last.rear_foot)
    )
    held, through = round(recovery * CONTACT_HELD), round(recovery * FOLLOW_THROUGH)
    hold = 2 if recovery < LONG_RECOVERY else 3
    after = [last] * held + tween(last, follow, through, ease_out, hold)
    after += tween(
        follow, book.named("falling") if leaps else rest, recovery - held - through, ease_in_out, hold
    )
    return (*map(Cel, lead_up), *(contacts[moment] for moment in during), *map(Cel, after))


def _stepping(pose: Pose, travelled: float, lift: float) -> Pose:
    """While the body advances, the rear foot stays where it was on the floor and the lead foot steps."""
    if not travelled or pose.rear_foot.y >= PLANTED:
        return pose
    return pose._replace(
        lead_foot=pose.lead_foot._replace(y=max(pose.lead_foot.y, lift)),
        rear_foot=pose.rear_foot._replace(x=pose.rear_foot.x - travelled),
    )
