"""How a person plays: what they like to do, and how often they get the hard things right."""

from random import Random

import msgspec
from msgspec import Struct

from ai.fighter import choices as c

BY_HABIT = {choice.label.lower().replace(" ", "_"): choice for choice in c.CHOICES}
ATTACK_HABITS = tuple(name for name, choice in BY_HABIT.items() if choice in c.ATTACKS)
SKILLS = (
    *("blocks", "anti_airs", "punishes", "combos", "escapes"),
    *("pressures", "spaces", "judges_range", "technique"),
)


class Style(Struct, frozen=True, forbid_unknown_fields=True):
    """Each skill is the chance, from 0 to 1, of doing the right thing when the moment comes."""

    near: dict[str, float]  # how often it picks each choice within striking range
    far: dict[str, float]  # and beyond it
    reaction_frames: int
    pause_frames: int  # the mean hesitation after an attack
    blocks: float = 0
    anti_airs: float = 0
    punishes: float = 0
    combos: float = 0
    escapes: float = 0  # once thrown, it expects another throw, and meets it with its own
    pressures: float = 0  # meets a foe who is getting up with an attack
    spaces: float = 0  # meets a foe who walks in with its longest attack, and guards at the edge of range
    judges_range: float = 1  # holds back an attack that cannot reach
    technique: float = 0  # parries, launches, stronger specials, air moves and getting up in different ways


def between(first: Style, second: Style, share: float) -> Style:
    """The style that share of the way from `first` to `second`."""

    def mix(a: float, b: float) -> float:
        return a + share * (b - a)

    def habits(a: dict[str, float], b: dict[str, float]) -> dict[str, float]:
        return {name: mix(a.get(name, 0), b.get(name, 0)) for name in a | b}

    return Style(
        habits(first.near, second.near),
        habits(first.far, second.far),
        round(mix(first.reaction_frames, second.reaction_frames)),
        round(mix(first.pause_frames, second.pause_frames)),
        *(mix(getattr(first, skill), getattr(second, skill)) for skill in SKILLS),
    )


def random_style(seed: int) -> Style:
    """A few favourite moves, some footwork, and skills scattered round one level of talent."""
    rng = Random(f"style {seed}")
    names = {choice: name for name, choice in BY_HABIT.items()}
    talent = rng.random()
    near = {names[choice]: rng.uniform(1, 4) for choice in rng.sample(c.BASIC_ATTACKS, rng.randint(2, 8))}
    near.setdefault(names[rng.choice(c.STANDING_NORMALS)], 2)
    footwork = rng.sample(c.FOOTWORK, rng.randint(2, 5))
    near |= {names[choice]: rng.uniform(0.5, 3) for choice in footwork}
    extras = rng.sample((*c.EXTRA_ATTACKS, c.PARRY), rng.randint(0, 4))
    near |= {names[choice]: rng.uniform(0.5, 2.5) for choice in extras}
    far = {name: 3 * rng.random() ** 2 for name in ("jump_in", "dash_in", "fireball", "retreat", "wait")}
    far["approach"] = rng.uniform(2, 8)
    style = Style(near, far, round(28 - 13 * talent * rng.uniform(0.5, 1)), rng.randint(2, 24))
    skills = {skill: max(0, min(0.9, rng.gauss(0.75 * talent, 0.2))) for skill in SKILLS}
    return msgspec.structs.replace(style, **skills | {"judges_range": rng.uniform(0.5 + 0.5 * talent, 1)})
