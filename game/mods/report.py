"""What `evenodds mod check` prints."""

from pathlib import Path

from game.content import SHIPPED, Content, Folder
from game.errors import BadInput
from game.fight.roster import ALL_ROUNDER, kit_named, load_rules
from game.fight.training.combo_trials import trials_for, written_trials

from .art_checks import check_art
from .balance import check_combos, strength
from .layout import content_files, unused_files
from .loader import Mods, mods_folder


def report(name: str | None, rounds: int, seed: int) -> list[str]:
    """Print how that mod fares, or each one, and return their faults."""
    mods = Mods(mods_folder(), check_art)
    mods.load()
    chosen = [path for path in mods.stamps if name is None or path.name.lower() == Path(name).name.lower()]
    if name is not None and not chosen:
        others = ", ".join(path.name for path in mods.stamps) or "none"
        raise BadInput(f"there is no mod called {name!r} in {mods.root}, which has {others}")
    print(f"The game's own files: {SHIPPED.path}\nYour mods: {mods.root}" + ("" if chosen else " (none yet)"))
    faults = []
    for path in chosen:
        print(f"\n{path.name}")
        try:
            if path in mods.faults:
                raise BadInput(mods.faults[path])
            _report_mod(mods.content, mods.loaded[path], rounds, seed)
            print("  It passes.")
        except BadInput as fault:
            print("  It fails.")
            faults.append(str(fault))
    return faults


def _report_mod(content: Content, mod: Folder, rounds: int, seed: int) -> None:
    files = content_files(mod)
    for name in files:
        print(f"  {name}")
    for notice in unused_files(mod):
        raise BadInput(notice)
    for key in (Path(name).stem for name in files if name.startswith("fighters/")):
        kit = kit_named(content, key)
        print(f"  {kit.name}", flush=True)
        if lacking := [each for each in ("looks", "poses") if not content.find(f"{each}/{key}.toml")]:
            print(f"    It borrows {kit_named(content, ALL_ROUNDER).name}'s {' and '.join(lacking)}.")
        possible = trials_for(content, (kit, kit_named(content, ALL_ROUNDER)), load_rules(content))
        for trial in written_trials(content).get(key, ()):
            if trial not in possible:
                print(f"    Its combo trial {trial.title!r} cannot be done, and is left out.")
        print(f"    {check_combos(content, kit)}", flush=True)
        for line in strength(content, kit, rounds, seed) if rounds else ():
            print(f"    {line}", flush=True)
