"""Finds and reads level files."""

from dataclasses import replace
from pathlib import Path

import assets
from game.errors import BadInput

from .model import Level
from .parse_settings import MAX_TEXT
from .text_format import parse
from .validation import problems

MAX_FILE_BYTES = 128 * 1024
_SHIPPED = assets.ROOT / "levels"


def shipped_levels() -> list[str]:
    return sorted(path.stem for path in _SHIPPED.glob("*.txt"))


def printable(path: str | Path) -> str:
    """A path as text that can be drawn and stored, even if its bytes are not UTF-8."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(path))


def with_default_name(level: Level, path: Path) -> Level:
    """`level`, named after its file if it has no name."""
    return level if level.name else replace(level, name=printable(path.stem)[:MAX_TEXT])


def read_level_text(path: Path) -> str:
    """The text of a level file. Raises BadInput."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES:
            raise BadInput(f"{printable(path)}: a level file is at most {MAX_FILE_BYTES // 1024} KB")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise BadInput(f"cannot read level {printable(path)}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadInput(f"{printable(path)}: it is not UTF-8 text; save it as UTF-8") from None


def read_level(path: Path) -> Level:
    """Read a file that may hold an unplayable draft."""
    text = read_level_text(path)
    try:
        return parse(text)
    except BadInput as error:
        raise BadInput(f"{printable(path)}: {error}") from None


def load_level(name: str | Path, *, mission: bool = True) -> Level:
    """A playable level, by shipped name or from a file. `mission` is as for `problems`."""
    path = _locate(name)
    level = read_level(path)
    for problem in problems(level, mission=mission):
        raise BadInput(f"{printable(path)}: {level.place(problem.tile or (0, 0))}: {problem.text}")
    return with_default_name(level, path)


def _locate(name: str | Path) -> Path:
    path, shipped = Path(name), shipped_levels()
    if isinstance(name, str) and name in shipped:
        return _SHIPPED / f"{name}.txt"
    try:
        if path.exists():
            return path
    except OSError as error:
        raise BadInput(f"cannot read level {printable(path)}: {error.strerror}") from None
    if (stem := str(name).lower().removesuffix(".txt")) in shipped:
        return _SHIPPED / f"{stem}.txt"
    raise BadInput(f"no level file or shipped level {str(name)!r}; shipped: {', '.join(shipped)}")
