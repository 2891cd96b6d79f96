"""Checks that the free text above a drawing is a title or a note, and not a mistyped setting or row."""

import re
from difflib import get_close_matches

from game.assault.rules.ruleset import Ruleset

from .parse_map import Line, all_signs
from .parse_settings import KEYS, TEXT_KEYS, accepts, normal_key

# What people write in place of a key.
_SYNONYMS = {
    **dict.fromkeys(["goal", "aim", "mode", "type", "task"], "objective"),
    **dict.fromkeys(["theme", "biome", "tileset"], "setting"),
    **dict.fromkeys(["enemies", "spawn"], "wave"),
    **dict.fromkeys(["time", "par", "par time"], "par seconds"),
    **dict.fromkeys(["hold", "hold time"], "hold seconds"),
    **dict.fromkeys(["description", "briefing"], "brief"),
    "damage": "par damage",
    "title": "name",
    "tip": "hint",
}
_GAP = re.compile(r"[\s:=;,>\"'–—-]+")
# Three of a letter, a pair three times, or five signs with no vowel.
_NOT_A_WORD = re.compile(r"([A-Z])\1\1|(..)\2\2|[^EO]{5}")
_LONGEST_KEY = 40  # characters


def check_not_a_row(line: Line, width: int, ruleset: Ruleset) -> None:
    """Raise BadInput if `line` is more likely a faulty row of a drawing `width` tiles wide."""
    text, signs = line.text, all_signs(ruleset)
    unknown = [index for index, sign in enumerate(text) if sign.upper() not in signs]
    nearly_fits = not unknown and abs(len(text) - width) <= 1 and not text.istitle()
    only_signs = "".join(sign for sign in text.upper() if sign in signs)
    few_unknown = len(unknown) <= max(1, len(text) // 4) or set(text.upper()) <= {*signs, " "}
    in_words = any(word.istitle() and len(word) > 2 for word in text.split())
    if not (nearly_fits or (few_unknown and not in_words and _NOT_A_WORD.search(only_signs))):
        return
    if unknown:
        fault, index = f"has the unknown sign {text[unknown[0]]!r}", unknown[0]
    else:
        fault, index = f"has {len(text)} tiles and the others have {width}", min(width, len(text))
    raise line.error(f"this looks like a row, but it {fault}; if it is a title, put 'name:' before it", index)


def check_not_a_setting(line: Line, is_title: bool, ruleset: Ruleset) -> None:
    """Raise BadInput if `line` is more likely a setting with a wrong key or no colon."""
    if line.text.startswith(("#", ";")) and not is_title:
        return
    text = line.text.lstrip("-*•\"' ").rstrip(".,;\"'")
    otherwise = "if it is a title, put 'name:' before it" if is_title else "if it is a note, begin with '# '"
    for gap in _GAP.finditer(text[:_LONGEST_KEY]):
        written, value = text[: gap.start()], text[gap.end() :]
        if key := _intended_key(written, gap[0].strip(" ,'\""), value, is_title, ruleset):
            if normal_key(written) == key:
                raise line.error(f"put a colon after {key!r}; {otherwise}", len(written))
            raise line.error(
                f"unknown setting {written!r}: did you mean '{key}: {value[:40]}'? Or, {otherwise}"
            )
    if not is_title and not text.isdigit() and (key := _key_accepting(text, ruleset)):
        raise line.error(f"did you mean '{key}: {text[:40]}'? Or, {otherwise}")


def _intended_key(written: str, separator: str, value: str, is_title: bool, ruleset: Ruleset) -> str | None:
    """The setting that was probably meant. Capitals, as in "Operation: Glacier", suggest a title."""
    word = normal_key(written)
    close = get_close_matches(word, KEYS, n=1, cutoff=0.8)
    key = _SYNONYMS.get(word) or next(iter(close), None)
    if key is None:
        numbered = written[-1:].isdigit()  # as in "level 3: temple"
        return _key_accepting(value, ruleset) if separator and not numbered and not value.isdigit() else None
    if key in TEXT_KEYS:
        likely = bool(separator) or (written.islower() and not (is_title and value.islower()))
    else:
        unreadable = bool(separator or (close and written.islower() and not is_title))
        likely = accepts(key, value, ruleset) or (unreadable and not value[:1].isupper())
    return key if likely else None


def _key_accepting(value: str, ruleset: Ruleset) -> str | None:
    keys = ("objective", "setting", "wave") if value.islower() and len(value) > 1 else ()
    return next((key for key in keys if accepts(key, value, ruleset)), None)
