"""Draws a mod's art once, unseen, and makes its sounds, so that a mistake is met at the start."""

from collections.abc import Callable
from functools import partial

import numpy as np
from msgspec.structs import replace

from game.assault.view.board import unit_sprites
from game.content import Content, DataFile, Folder
from game.engine.audio.definitions import Effect, SoundLibrary, Tune, load_sounds
from game.engine.audio.mastering import effect_takes
from game.engine.audio.notation import notes
from game.engine.graphics.art import Art
from game.engine.graphics.surfaces import opaque
from game.engine.graphics.theme import SIZE
from game.fight.roster import ALL_ROUNDER, roster
from game.fight.view.arena import StageView, portrait
from game.fight.view.arena.fighters.attack_animation import attack_cels
from game.fight.view.arena.fighters.clips import clip_poses
from game.fight.view.arena.fighters.costume import Look, Part, rgb, unpack_kits
from game.fight.view.arena.fighters.mesh import compile_mesh
from game.fight.view.arena.fighters.pose_library import load_poses
from game.fight.view.arena.shape_parser import outline
from game.fight.view.arena.stage.layers import load_scenery
from game.toml_places import Keys, dotted, walk

from .data_checks import ALL_KEYS, Reader, check_name, read_files

LARGEST_NUMBER = 5000
MOST_STAMPS = 20_000  # copies of shapes in one stage
THUMBNAIL = (32, 32)


def _try(file: DataFile, keys: Keys, what: str, attempt: Callable[[], object]) -> None:
    try:
        attempt()
    except (ValueError, LookupError, ArithmeticError, TypeError) as error:
        cause = f"nothing is called {error}" if isinstance(error, KeyError) else f"this is not {what}"
        raise file.fault(f"{dotted(keys)}: {cause}", keys) from error


def _check_drawing(file: DataFile, stage: bool = False) -> None:
    """The numbers, colours and shapes of any art file."""
    for keys, value in walk(file.toml):
        if isinstance(value, int | float) and abs(value) > LARGEST_NUMBER:
            raise file.fault(f"{dotted(keys)}: a number in art is at most {LARGEST_NUMBER:,}", keys)
        if "build" in keys and isinstance(value, int | float) and value <= 0:
            raise file.fault(f"{dotted(keys)} must be above 0", keys)
        if not isinstance(value, str):
            continue
        if "shapes" in keys or (stage and "parts" in keys and keys[-1] == 1):
            shape = value if stage else value.partition(" ")[2]  # a costume's start with a bone
            _try(file, keys, "a shape", partial(outline, shape, 1))
        elif "palettes" in keys or (stage and keys[-1] not in ("title", "motion")):
            _try(file, keys, "a colour, such as #ff8800", partial(rgb, value))


def _look(content: Content, fighter: str) -> None:
    file = content.files(f"looks/{fighter}.toml")[-1]
    _check_drawing(file)
    if fighter == "kits":
        file.decode(dict[str, tuple[Part, ...]])
        return
    look, art = file.decode(Look), Art(content)
    if len(look.palettes) < 2:
        raise file.fault("it needs two palettes: the second is for a mirror match", ("palettes",))
    for paint in ("accent", "energy"):
        if paint not in look.palettes[0]:
            raise file.fault(f"the first palette needs the paint {paint!r}", ("palettes", 0))
    for limb in ("arm", "leg", "torso", "head"):
        for number, part in enumerate(getattr(look, limb)):
            _try(file, (limb, number), "a part", partial(_paints, content, look, part))
    compile_mesh(art, fighter, 1)
    portrait(art, fighter, THUMBNAIL)


def _paints(content: Content, look: Look, part: Part) -> None:
    for piece in unpack_kits(content, (part,)):
        look.colour(piece.paint, 0)


def _poses(content: Content, fighter: str) -> None:
    file, art = content.file(f"poses/{fighter}.toml"), Art(content)
    _check_drawing(file)
    library = load_poses(art, fighter)
    for name in library.poses:
        try:
            _try(file, ("poses", name), "a pose", partial(library.named, name))
        except RecursionError:
            raise file.fault(f"the pose {name} ends up `like` itself", ("poses", name)) from None
    for key in file.toml.get("moves", ()):
        check_name(file, ("moves", key), "move", key, ALL_KEYS)
    for name in file.toml.get("clips", ()):
        check_name(file, ("clips", name), "clip", name, load_poses(art, ALL_ROUNDER).clips)
        _try(file, ("clips", name), "a clip", partial(clip_poses, art, fighter, name))
    kit = roster(content).get(fighter) or roster(content)[ALL_ROUNDER]
    for key, move in kit.moves.items():
        _try(file, ("moves", key), "an attack", partial(attack_cels, art, fighter, move))


def _stage(content: Content, name: str) -> None:
    file, copies = content.file(f"stages/{name}.toml"), 0
    layers = load_scenery(content, name).layers
    _check_drawing(file, stage=True)
    for number, layer in enumerate(layers):
        if layer.crowd and any(layer.crowd.spacing * size < 2 for _, size, _ in layer.crowd.rows):
            raise file.fault("a crowd's spacing, or a row's size, is too small", ("layers", number, "crowd"))
        copies += sum(
            len(each.at) * len(each.shapes) * each.row[0] * each.scatter[0] for each in layer.stamps
        )
        if copies > MOST_STAMPS:
            raise file.fault(f"a stage has at most {MOST_STAMPS:,} shapes", ("layers", number))
        if not (
            layer.stamps and layer.rows[0] < layer.rows[1] and 0 <= max(layer.depth, layer.near_depth) <= 3
        ):
            cause = "a layer needs daubs, a depth from 0 to 3, and rows from its top to its bottom"
            raise file.fault(cause, ("layers", number))
    StageView(Art(content), name).draw(opaque(SIZE))


def _unit(content: Content, name: str) -> None:
    _check_drawing(content.file(f"units/{name}.toml"))
    unit_sprites.sprite(Art(content), name, unit_sprites.UnitPose.STAND, 0, THUMBNAIL[0])


def _icons(content: Content, stem: str) -> None:
    file = content.files(f"assault/{stem}.toml")[-1]
    _check_drawing(file)
    for name in file.toml:
        _try(file, (name,), "a picture", partial(unit_sprites.gear_icon, Art(content), name, THUMBNAIL))


def _sounds(content: Content, stem: str) -> None:
    """One that failed on the thread that synthesises would silence all those after it."""
    file, library = content.files(f"sounds/{stem}.toml")[-1], load_sounds(content)
    if stem == "instruments":
        as_effects = {name: Effect(1, library.instruments[name].layers) for name in file.toml}
        library = SoundLibrary(as_effects, {}, {})
    with np.errstate(divide="raise", invalid="raise"):
        for name in file.toml:
            _try(file, (name,), "a sound that can be made", partial(effect_takes, library, name))


def _tune(content: Content, name: str) -> None:
    file, instruments = content.file(f"tunes/{name}.toml"), load_sounds(content).instruments
    tune = file.decode(Tune)
    if not 20 <= tune.tempo <= 400:
        raise file.fault("the tempo is from 20 to 400", ("tempo",))
    for key, part in tune.parts.items():
        if part.instrument not in instruments:
            raise file.fault(f"there is no instrument {part.instrument!r}", ("parts", key, "instrument"))
        for section in tune.sections:
            played = notes(replace(tune, form=(section,)), key)
            _try(
                file, ("sections", section, key), "a line of bars that fits its chords", partial(list, played)
            )
    for section in set(tune.form) - set(tune.sections):
        raise file.fault(f"there is no section {section!r}", ("form",))


READERS: dict[str, Reader] = {
    "poses/": _poses,
    "looks/": _look,
    "stages/": _stage,
    "units/": _unit,
    "assault/icons": _icons,
    "sounds/": _sounds,
    "tunes/": _tune,
}


def check_art(content: Content, mod: Folder) -> None:
    read_files(READERS, content, mod)
