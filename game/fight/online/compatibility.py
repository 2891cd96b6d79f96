"""Whether two games would play a match alike, and if not, what differs."""

import zlib
from collections.abc import Collection
from importlib.metadata import version

import msgspec

from game.content import Content
from game.fight.roster import load_rules, roster

from .messages import PROTOCOL, Hello

LONGEST_NAME = 24  # characters


def greeting(content: Content, name: str) -> Hello:
    fighters = {key: _checksum(kit) for key, kit in roster(content).items()}
    rules = _checksum(load_rules(content))
    return Hello(PROTOCOL, version("evenodds"), plain(name), rules, fighters, content.names("stages"))


def plain(words: str) -> str:
    """Another game's text, made short and safe for a screen or a terminal."""
    return "".join(filter(str.isprintable, words)).strip()[:LONGEST_NAME] or "?"


def difference(mine: Hello, theirs: Hello) -> str:
    """Why the two games cannot play at all, or nothing if they can."""
    name = plain(theirs.name)
    if (mine.version, mine.protocol) != (theirs.version, theirs.protocol):
        yours, other = (
            plain(one.version) + f" (protocol {one.protocol})" * (mine.version == theirs.version)
            for one in (mine, theirs)
        )
        return f"You have version {yours} and {name} has {other}. You both need the same version."
    if mine.rules != theirs.rules:
        return f"Your rules differ from {name}’s. One of you has changed fight/rules.toml."
    return ""


def why_not_fighter(mine: Hello, theirs: Hello, key: str) -> str:
    """Why the two games cannot use this fighter, or nothing if they can."""
    if missing := _missing("fighter", key, mine.fighters, theirs.fighters, theirs.name):
        return missing
    if mine.fighters[key] != theirs.fighters[key]:
        name = plain(theirs.name)
        return f"Your fighter “{key}” differs from {name}’s. You both need the same fighters/{key}.toml."
    return ""


def why_not_stage(mine: Hello, theirs: Hello, key: str) -> str:
    """A stage is only scenery, so its name is all that must agree."""
    return _missing("stage", key, mine.stages, theirs.stages, theirs.name)


def unshared(mine: Hello, theirs: Hello) -> list[str]:
    """Why each fighter or stage that either game has cannot be used. The rest still can."""
    fighters = (why_not_fighter(mine, theirs, key) for key in mine.fighters | theirs.fighters)
    stages = (why_not_stage(mine, theirs, key) for key in dict.fromkeys(mine.stages + theirs.stages))
    return [*filter(None, (*fighters, *stages))]


def _missing(kind: str, key: str, mine: Collection[str], theirs: Collection[str], name: str) -> str:
    if key in mine and key in theirs:
        return ""
    owner = "you have" if key in mine else f"{plain(name)} has"
    return f"Only {owner} the {kind} “{plain(key)}”. To use it, you both need its mod."


def _checksum(data: object) -> int:
    return zlib.crc32(msgspec.msgpack.encode(data, order="deterministic"))
