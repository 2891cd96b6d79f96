"""Starts a mod from a copy of a fighter."""

import colorsys
import re
import zlib
from pathlib import Path
from typing import Any

import tomlkit

from game.content import Content
from game.errors import BadInput
from game.fight.roster import kit_named, roster
from game.saves import write_atomically

from .layout import NAME, NAME_RULE

KEPT_PAINTS = ("skin", "fingers", "hair", "iris", "white", "dark")  # the rest are clothes


def start_mod(content: Content, root: Path, name: str, source: str) -> list[Path]:
    """Write the fighter `name` into a new mod of that name, and return its files."""
    key, original = name.lower(), kit_named(content, source).key
    if not NAME.fullmatch(name) or name != name.strip():
        raise BadInput(f"{name!r} cannot be a fighter's name: {NAME_RULE}")
    if (root / key).exists():
        raise BadInput(f"{root / key} is there already; choose another name, or delete it")
    if any(content.find(f"{folder}/{key}.toml") for folder in ("fighters", "looks", "poses")):
        raise BadInput(f"the name {key!r} is taken; choose another")

    def copy(folder: str) -> tomlkit.TOMLDocument:
        text = content.file(f"{folder}/{original}.toml").text
        return tomlkit.parse(re.sub(rf"\A# {original}\b.*\n+", "", text, flags=re.IGNORECASE))

    documents = {
        f"{each}/{key}.toml": copy(each)
        for each in ("fighters", "looks", "poses")
        if content.find(f"{each}/{original}.toml")
    }
    fighter = documents[f"fighters/{key}.toml"]
    fighter["key"], fighter["name"] = key, name if name != key else re.sub("[-_]", " ", name).title()
    fighter["order"] = max(kit.order for kit in roster(content).values()) + 1
    if look := documents.get(f"looks/{key}.toml"):
        _recolour(look["palettes"], 0.2 + 0.6 * zlib.crc32(key.encode()) / 2**32)
    for file in ("fight/characters.toml", "fight/combo_trials.toml"):
        if table := content.merged(file, dict[str, Any]).get(original):
            explanation = content.file(file).text.partition("\n\n")[0]
            documents[file] = tomlkit.parse(f"{explanation}\n\n{tomlkit.dumps({key: table})}")
    for file, document in documents.items():
        write_atomically(root / key / file, document.as_string().encode())
    return [root / key / file for file in documents]


def _recolour(palettes: Any, turn: float) -> None:
    """Turn the clothes' hues, so that the copy can be told from its original."""
    for palette in palettes:
        for paint, colour in list(palette.items()):
            if paint not in KEPT_PAINTS and re.fullmatch("#[0-9a-fA-F]{6}", colour):
                hue, saturation, value = colorsys.rgb_to_hsv(*bytes.fromhex(colour[1:]))
                palette[paint] = (
                    "#" + bytes(map(round, colorsys.hsv_to_rgb((hue + turn) % 1, saturation, value))).hex()
                )
