"""The content loader: finds and decodes the game's data files along a search path."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec

import assets
from game.errors import BadInput

T = TypeVar("T")


@dataclass(frozen=True)
class Content:
    """The shipped `assets` folder, then `extra` folders laid out like it. A later folder can only add."""

    extra: tuple[Path, ...] = ()

    @property
    def folders(self) -> tuple[Path, ...]:
        return (assets.ROOT, *self.extra)

    def find(self, name: str) -> Path | None:
        """The first file with this name, such as "fighters/sola.toml"."""
        return next(iter(self._all(name)), None)

    def names(self, folder: str, suffix: str = ".toml") -> list[str]:
        """The stems of the files in `folder`, in order."""
        paths = (path for root in self.folders for path in (root / folder).glob(f"[!.]*{suffix}"))
        return sorted({path.stem for path in paths})

    def load(self, name: str, kind: type[T]) -> T:
        """A TOML file, as `kind`. The result is shared, so never change it."""
        return _decode(self.find(name) or assets.ROOT / name, kind)  # type: ignore[arg-type, no-any-return]

    def load_all(self, name: str, kind: type[T]) -> list[T]:
        """Every TOML file with this name, as `kind`, the shipped one first."""
        return [_decode(path, kind) for path in self._all(name)]  # type: ignore[arg-type]

    def merged(self, name: str, kind: type[T]) -> dict[str, T]:
        """The tables of every TOML file with this name, each as `kind`, in the order first met."""
        tables: dict[str, T] = {}
        for file in self.load_all(name, dict[str, kind]):  # type: ignore[valid-type]
            for key, table in file.items():
                tables.setdefault(key, table)
        return tables

    def is_shipped(self, name: str) -> bool:
        return (self.folders[0] / name).is_file()

    def _all(self, name: str) -> list[Path]:
        return [root / name for root in self.folders if (root / name).is_file()]


@cache
def _decode(path: Path, kind: Any) -> Any:
    try:
        return msgspec.toml.decode(path.read_text(encoding="utf-8-sig"), type=kind)
    except UnicodeDecodeError as error:
        raise BadInput(f"{path} is not UTF-8 text; save it as UTF-8") from error
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from error
    except msgspec.MsgspecError as error:
        raise BadInput(f"{path}: {str(error).replace('`$.', '`')}") from error
