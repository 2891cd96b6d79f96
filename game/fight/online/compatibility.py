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
    """A sentence or two, or nothing if the games agree."""
    name = plain(theirs.name)
    if (mine.version, mine.protocol) != (theirs.version, theirs.protocol):
        yours, other = (
            plain(one.version) + f" (protocol {one.protocol})" * (mine.version == theirs.version)
            for one in (mine, theirs)
        )
        return f"You have version {yours} and {name} has {other}. You both need the same version."
    if mine.rules != theirs.rules:
        return f"Your rules differ from {name}’s. One of you has changed fight/rules.toml."
    if odd := (
        _only_one_has("fighter", mine.fighters, theirs.fighters, name)
        or _only_one_has("stage", mine.stages, theirs.stages, name)
    ):
        return f"{odd} You both need the same mods."
    for key, checksum in mine.fighters.items():
        if theirs.fighters[key] != checksum:
            return f"Your fighter “{key}” differs from {name}’s. You both need the same fighters/{key}.toml."
    return ""


def _only_one_has(kind: str, mine: Collection[str], theirs: Collection[str], name: str) -> str:
    if (odd := min({*mine} ^ {*theirs}, default=None)) is None:
        return ""
    return f"Only {'you have' if odd in mine else f'{name} has'} the {kind} “{plain(odd)}”."


def _checksum(data: object) -> int:
    return zlib.crc32(msgspec.msgpack.encode(data, order="deterministic"))
