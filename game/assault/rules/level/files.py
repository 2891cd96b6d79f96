"""Finds and reads level files."""

from dataclasses import replace
from pathlib import Path

from game.assault.rules.ruleset import Ruleset, load_ruleset
from game.content import Content
from game.errors import BadInput, did_you_mean

from .model import Level
from .parse_settings import MAX_TEXT
from .text_format import parse
from .validation import problems

MAX_FILE_BYTES = 128 * 1024


def level_names(content: Content) -> list[str]:
    return content.names("levels", ".txt")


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


def read_level(path: Path, ruleset: Ruleset) -> Level:
    """Read a file that may hold an unplayable draft."""
    text = read_level_text(path)
    try:
        return parse(text, ruleset)
    except BadInput as error:
        raise BadInput(f"{printable(path)}: {error}") from None


def load_level(content: Content, name: str | Path, *, mission: bool = True) -> Level:
    """A playable level, by shipped name or from a file. `mission` is as for `problems`."""
    path = _locate(content, name)
    level = read_level(path, load_ruleset(content))
    for problem in problems(level, mission=mission):
        raise BadInput(f"{printable(path)}: {level.place(problem.tile or (0, 0))}: {problem.text}")
    return with_default_name(level, path)


def _locate(content: Content, name: str | Path) -> Path:
    path, names = Path(name), level_names(content)
    if isinstance(name, str) and name in names and (found := content.find(f"levels/{name}.txt")):
        return found
    try:
        if path.exists():
            return path
    except OSError as error:
        raise BadInput(f"cannot read level {printable(path)}: {error.strerror}") from None
    stem = str(name).lower().removesuffix(".txt")
    if stem in names and (found := content.find(f"levels/{stem}.txt")):
        return found
    advice = did_you_mean(stem, names) or f"; shipped: {', '.join(names)}"
    raise BadInput(f"no level file or shipped level {str(name)!r}{advice}")
