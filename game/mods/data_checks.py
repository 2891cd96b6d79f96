"""Reads a mod's data as the game will, so that a mistake is met at the start and not in play."""

from collections.abc import Callable, Collection
from pathlib import PurePosixPath

from game.assault.cpu.weights import SquadWeights
from game.assault.modes.campaign import campaigns
from game.assault.modes.level_generator import load_recipe
from game.assault.modes.run.boards import check_shapes
from game.assault.modes.run.gear import upgrades, weapons
from game.assault.rules.level import load_level
from game.assault.rules.ruleset import load_ruleset
from game.content import Content, DataFile, Folder
from game.errors import BadInput, did_you_mean
from game.fight.cpu.bots.catalogue import styles
from game.fight.cpu.players import character
from game.fight.modes.ladders import stories
from game.fight.roster import drawing_fault, kit_named, roster
from game.fight.rules.frame_data import EXTRA_KEYS, MOVE_KEYS
from game.fight.training.combo_trials import written_trials
from game.toml_places import Keys, dotted, walk

from .layout import content_files

Reader = Callable[[Content, str], object]  # is given a file's stem, and raises BadInput
ALL_KEYS = (*MOVE_KEYS, *EXTRA_KEYS)


def check_name(file: DataFile, keys: Keys, what: str, name: str, known: Collection[str]) -> None:
    """For a name that the game would pass over in silence."""
    if name not in known:
        raise file.fault(f"{dotted(keys)}: there is no {what} {name!r}{did_you_mean(name, known)}", keys)


def _fighter(content: Content, key: str) -> None:
    file, kit = content.file(f"fighters/{key}.toml"), kit_named(content, key)
    for keys, value in walk(file.toml):
        if isinstance(value, str) and not value.isprintable():
            odd = next(letter for letter in value if not letter.isprintable())
            raise file.fault(f"the {keys[-1]} must be one line of plain text, without U+{ord(odd):04X}", keys)
    for move in kit.moves.values():
        if fault := drawing_fault(move):
            raise file.fault(f"moves.{move.key}: {fault}", ("moves", move.key))


def _characters(content: Content, stem: str) -> None:
    file = content.files(f"fight/{stem}.toml")[-1]
    for fighter in file.toml:
        check_name(file, (fighter,), "fighter", fighter, roster(content))
        character(content, fighter)


def _trials(content: Content, stem: str) -> None:
    """A trial with a move that its fighter lacks is only left out: the move may have been taken away."""
    file, trials = content.files(f"fight/{stem}.toml")[-1], written_trials(content)
    for fighter in file.toml:
        check_name(file, (fighter,), "fighter", fighter, roster(content))
        for number, trial in enumerate(trials[fighter]):
            for key in trial.moves:
                check_name(file, (fighter, "trials", number, "moves"), "move", key, ALL_KEYS)


def _gear(content: Content, stem: str) -> None:
    file, icons = content.files(f"assault/{stem}.toml")[-1], content.merged("assault/icons.toml", object)
    gear = (weapons if stem == "weapons" else upgrades)(content)
    for name, table in file.toml.items():
        check_name(file, (name, "icon"), "icon", gear[name].icon, icons)
        for other in table.get("synergies", ()):
            check_name(file, (name, "synergies"), "upgrade", other, gear)


def _bots(content: Content, stem: str) -> None:
    for name, style in styles(content).items():
        if not (sum(style.near.values()) > 0 and sum(style.far.values()) > 0):
            raise content.fault(f"{stem}.toml", f"{name} needs a habit in both near and far", name)


# By how a file's name starts. What others depend on comes first.
READERS: dict[str, Reader] = {
    "fighters/": _fighter,
    "fight/characters": _characters,
    "fight/combo_trials": _trials,
    "ladders": lambda content, _: stories(content),
    "bot": _bots,
    "assault/classes": lambda content, _: load_ruleset(content),
    "assault/weights": lambda content, _: SquadWeights(content),
    "assault/endless": lambda content, _: load_recipe(content),
    "assault/weapons": _gear,
    "assault/upgrades": _gear,
    "assault/shapes": lambda content, _: check_shapes(content),
    "levels/": load_level,
    "campaigns/": lambda content, _: campaigns(content),
}


def check_data(content: Content, mod: Folder) -> None:
    read_files(READERS, content, mod)


def read_files(readers: dict[str, Reader], content: Content, mod: Folder) -> None:
    files = content_files(mod)
    for start, read in readers.items():
        for name in (name for name in files if name.startswith(start)):
            try:
                read(content, PurePosixPath(name).stem)
            except BadInput:
                raise
            except Exception as error:  # no mod may stop the game, whatever its reader did not foresee
                file, unknown = files[name], error.args[0] if isinstance(error, KeyError) else None
                if isinstance(unknown, str) and name.endswith(".toml"):
                    uses = (
                        keys for keys, value in walk(file.toml) if unknown in (value, *str(value).split("."))
                    )
                    raise file.fault(f"nothing is called {unknown!r}", next(uses, ())) from error
                raise BadInput(f"{file.path}: the game cannot use it: {error}") from error
