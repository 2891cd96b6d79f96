# Builds dist/evenodds/, a folder that plays with no Python installed. See docs/installing.md.
# A folder and not one file, which would unpack itself at every start.

from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, copy_metadata

ROOT = Path(SPECPATH).parents[1]

# Some modules are imported by name, and a player's own bot may import any part of `ai`.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for package in ("ai", "game")
    for path in (ROOT / package).rglob("*.py")
    if path.parent != Path(SPECPATH)
]
content = [
    (str(path), str(path.parent.relative_to(ROOT)))
    for path in (ROOT / "assets").rglob("*")
    if path.is_file() and path.suffix not in (".py", ".pyc")
]

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(ROOT)],
    hiddenimports=[*modules, "_cffi_backend"],  # tcod's C library imports that one
    binaries=collect_dynamic_libs("iroh"),  # it loads its library by path
    datas=[
        *content,
        *collect_data_files("fontpkg_barlow_condensed"),
        *copy_metadata("evenodds", recursive=True),  # for --version, and everyone's licences
    ],
    excludes=["matplotlib", "pettingzoo", "gymnasium", "readline", "tkinter", "setuptools", "pkg_resources"],
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    name="evenodds",
    exclude_binaries=True,
    hide_console="hide-early",  # on Windows: no console from a double click, yet commands can print
)
COLLECT(program, analysis.binaries, analysis.datas, name="evenodds")
