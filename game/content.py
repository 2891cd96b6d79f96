"""The content loader: finds and decodes the game's data files along a search path."""

import os
import tomllib
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec

import assets
from game.errors import BadInput
from game.toml_places import Keys, explain, explain_syntax, line_of

T = TypeVar("T")


class DataFile:
    """A file, read once: saving it again changes nothing in a running game until it is reloaded."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._decoded: dict[Any, Any] = {}

    @cached_property
    def text(self) -> str:
        try:
            return self.path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            raise BadInput(f"{self.path} is not UTF-8 text; save it as UTF-8") from error
        except OSError as error:
            raise BadInput(f"cannot read {self.path}: {error.strerror}") from error

    @cached_property
    def toml(self) -> dict[str, Any]:
        try:
            return tomllib.loads(self.text)
        except RecursionError:
            raise self.fault("its lists or tables are nested too deeply") from None
        except ValueError as error:
            raise BadInput(f"{self.path}: {explain_syntax(self.text, error)}") from error

    def decode(self, kind: type[T]) -> T:
        if kind not in self._decoded:
            try:
                self._decoded[kind] = msgspec.convert(self.toml, kind)
            except msgspec.ValidationError as error:
                raise self.fault(*explain(self.toml, kind, error)) from error
        return self._decoded[kind]  # type: ignore[no-any-return]

    def fault(self, cause: str, keys: Keys = ()) -> BadInput:
        """An error that names this file, and the line of the value that `keys` lead to."""
        return BadInput(f"{self.path}: line {line_of(self.text, keys)}: {cause}")


class Folder:
    """A folder laid out as `assets` is, listed once."""

    def __init__(self, path: Path) -> None:
        self.path = path

    @cached_property
    def files(self) -> dict[str, DataFile]:
        """By name, in lower case so that every system finds the same files."""
        return {
            path.relative_to(self.path).as_posix().lower(): DataFile(path) for path in files_in(self.path)
        }


def files_in(folder: Path) -> Iterator[Path]:
    """Every file in it and below, but for what editors and archivers hide there."""
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(is_visible, folders))
        yield from (Path(parent, name) for name in sorted(filter(is_visible, names)))


def is_visible(name: str) -> bool:
    return not (name.startswith((".", "__", "#")) or name.endswith("~"))


SHIPPED = Folder(assets.ROOT)


class Content:
    """The shipped `assets` folder, then `extra` folders laid out like it. A later folder can only add."""

    def __init__(self, extra: Iterable[Folder | Path] = ()) -> None:
        self.extra = tuple(Folder(folder) if isinstance(folder, Path) else folder for folder in extra)
        self._folders = (SHIPPED, *self.extra)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Content) and self._folders == other._folders

    def __hash__(self) -> int:
        return hash(self._folders)

    def __reduce__(self) -> tuple[Any, ...]:
        """Another process reads the folders for itself."""
        return Content, (self.folders[1:],)

    @property
    def folders(self) -> tuple[Path, ...]:
        return tuple(folder.path for folder in self._folders)

    def files(self, name: str) -> list[DataFile]:
        """Every file with this name, such as "fighters/sola.toml", the shipped one first."""
        return [file for folder in self._folders if (file := folder.files.get(name.lower()))]

    def file(self, name: str) -> DataFile:
        return next(iter(self.files(name)), None) or DataFile(SHIPPED.path / name)

    def find(self, name: str) -> Path | None:
        return next((file.path for file in self.files(name)), None)

    def names(self, folder: str, suffix: str = ".toml") -> list[str]:
        """The stems of the files in `folder`, in order."""
        parts = (
            name.rpartition("/") for each in self._folders for name in each.files if name.endswith(suffix)
        )
        return sorted({name.removesuffix(suffix) for parent, _, name in parts if parent == folder})

    def load(self, name: str, kind: type[T]) -> T:
        """A TOML file, as `kind`. The result is shared, so never change it."""
        return self.file(name).decode(kind)

    def load_all(self, name: str, kind: type[T]) -> list[T]:
        """Every TOML file with this name, as `kind`, the shipped one first."""
        return [file.decode(kind) for file in self.files(name)]

    def merged(self, name: str, kind: type[T]) -> dict[str, T]:
        """The tables of every TOML file with this name, each as `kind`, in the order first met."""
        return first_of_each(self.load_all(name, dict[str, kind]))  # type: ignore[valid-type]

    def is_shipped(self, name: str) -> bool:
        return name.lower() in SHIPPED.files

    def fault(self, name: str, cause: str, *keys: str | int) -> BadInput:
        """An error at `keys`, in the last file with this name: those before it have been found sound."""
        return self.files(name)[-1].fault(cause, keys)


def first_of_each(tables: Iterable[dict[str, T]]) -> dict[str, T]:
    found: dict[str, T] = {}
    for table in tables:
        found |= {key: value for key, value in table.items() if key not in found}
    return found
