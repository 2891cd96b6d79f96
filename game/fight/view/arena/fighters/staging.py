"""Where the two fighters are drawn: in each other's grip, clear of each other's bodies, and on the screen.

The rules know only boxes. A drawing may stand a little off its box, and then drifts back to it.
"""

from typing import NamedTuple

from game.engine.graphics.art import Art
from game.engine.graphics.easing import clamp
from game.fight.rules.state import PIXEL, Fight, Fighter, State
from game.fight.view.arena.camera import EDGE_PX

from .animator import Animator
from .attack_animation import Cel
from .costume import load_look
from .skeleton import Skeleton, discs, overlap, solve, tip

KEPT = 0.86  # of a drawing's distance from its box, after a frame
GIVE_PX = 76  # the most that two bodies are drawn further apart than they are
GIVE_EACH_FRAME = 0.4  # of their overlap; a blow parts them at once
REELING_GIVES = 0.8  # of it
CROSSING_PX = 60  # bodies closer than this are changing sides, and pass through each other
NEAR_PX = 400  # from further than this, nothing can touch
MARGIN_PX = 10
CROWN = 52j  # of a head, with its hair or hat


class Figure(NamedTuple):
    cel: Cel
    facing: int
    at: complex
    bones: Skeleton

    def world(self, point: complex) -> complex:
        return self.at + complex(point.real * self.facing, point.imag)


class Staging:
    def __init__(self, art: Art, fighters: tuple[str, str]) -> None:
        self._animators = [Animator(art, fighter) for fighter in fighters]
        self._builds = [load_look(art, fighter).build for fighter in fighters]
        self._strays = [0j, 0j]

    def step(self, fight: Fight) -> list[Figure]:
        figures = []
        for body, animator, build in zip(fight.fighters, self._animators, self._builds, strict=True):
            cel = animator.step(body, fight)
            at = _place(body) + self._strays[body.side] * (1 if fight.hitstop else KEPT)
            figures.append(Figure(cel, animator.facing, at, solve(cel.pose, build)))
        shifts = self._carried(figures) or self._parted(fight, figures)
        figures = [one._replace(at=one.at + shift) for one, shift in zip(figures, shifts, strict=True)]
        self._strays = [one.at - _place(body) for one, body in zip(figures, fight.fighters, strict=True)]
        return figures

    def _carried(self, figures: list[Figure]) -> list[complex]:
        """How far each moves to put a victim in the thrower's hands, with its head on the screen."""
        for side, victim in enumerate(figures):
            if (held_at := self._animators[side].held_at) is not None:
                shift = figures[1 - side].world(held_at) - victim.at
                inwards = _into_view(victim._replace(at=victim.at + shift))
                return [inwards + shift * (other == side) for other in (0, 1)]
        return []

    def _parted(self, fight: Fight, figures: list[Figure]) -> list[complex]:
        """How far each moves so that neither is inside the other, and no head is off the screen."""
        first, second = fight.fighters
        apart = abs(second.x - first.x) / PIXEL
        drawn_apart = (figures[1].at - figures[0].at).real * fight.order
        room = GIVE_PX * clamp(apart / CROSSING_PX) - (drawn_apart - apart)
        push = clamp(self._overlap(fight, figures), 0, room) if apart < NEAR_PX else 0
        push *= fight.order * (1 if fight.hitstop else GIVE_EACH_FRAME)
        share = 0.5 + (REELING_GIVES - 0.5) * (_reels(first) - _reels(second))
        shifts = (-push * share, push * (1 - share))
        return [
            complex(shift + _into_view(one._replace(at=one.at + shift)))
            for one, shift in zip(figures, shifts, strict=True)
        ]

    def _overlap(self, fight: Fight, figures: list[Figure]) -> float:
        """How much further apart they must be for no trunk, guard or blow to be inside the other's trunk."""
        trunks, limbs = [], []
        for one, build, body in zip(figures, self._builds, fight.fighters, strict=True):
            trunks.append([(one.world(centre), radius) for centre, radius in discs(one.bones, build)])
            ends = [one.bones["lead_shin" if _reels(body) else "lead_hand"].origin]
            ends += [tip(one.bones, one.cel.strike.limb)] if one.cel.strike and body.connected else []
            limbs.append([(one.world(end), 0.0) for end in ends])
        left, right = (0, 1)[:: fight.order]
        return max(overlap(trunks[left] + limbs[left], trunks[right]), overlap(trunks[left], limbs[right]))


def _place(body: Fighter) -> complex:
    return complex(body.x, body.y) / PIXEL


def _reels(body: Fighter) -> bool:
    return body.state in (State.BLOCK_STUN, State.HIT_STUN, State.LAUNCHED)


def _into_view(figure: Figure) -> float:
    ends = figure.bones["head"].place(CROWN), figure.bones["pelvis"].origin
    furthest = max((figure.world(end).real for end in ends), key=abs)
    return clamp(furthest, -EDGE_PX + MARGIN_PX, EDGE_PX - MARGIN_PX) - furthest
