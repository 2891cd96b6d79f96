"""The game's content, as data files."""

from pathlib import Path
from typing import TypeVar

import msgspec

ROOT = Path(__file__).parent

T = TypeVar("T")


def load(name: str, kind: type[T]) -> T:
    """Decode the shipped TOML file `name` (such as "fighters/sola.toml") into `kind`."""
    return msgspec.toml.decode((ROOT / name).read_text(encoding="utf-8-sig"), type=kind)
