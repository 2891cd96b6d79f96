"""Parses the notation of tunes into notes.

A line is bars between `|`, and repeats to fill its section. Each word takes one step, or `:N` steps:

    E4 G#4 Bb3   a note                 x     a drum stroke
    1 to 6       a string of the chord  v ^   the chord, strummed down or up
    .            a rest                 ! ?   after any of them: accented, soft

The line called `chords` sets the length of the section. The chords in a bar share it equally.
"""

import re
from collections.abc import Iterator
from itertools import cycle, islice
from typing import NamedTuple

from game.engine.audio.definitions import Tune, TunePart

A4 = 69  # notes are numbered as in MIDI
LOWEST_ROOT = 38  # D2
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
FORCES = {"!": 1.0, "": 0.7, "?": 0.4}
SHAPES = {  # semitones above the root, from the lowest string
    "": (0, 7, 12, 16, 19, 24),
    "m": (0, 7, 12, 15, 19, 24),
    "7": (0, 7, 12, 16, 22, 24),
    "(b9)": (0, 7, 13, 16, 19, 24),  # the flamenco tonic
    "(#11)": (0, 7, 12, 16, 18, 23),  # and the chord above it, with the top strings left open
}

_WORD = re.compile(r"([A-G][#b]?\d|[1-6xv^.])([!?]?)(?::(\d+))?")
_NAME = re.compile(r"([A-G])([#b]?)(.*)")

Chord = tuple[int, ...]


class Note(NamedTuple):
    step: int
    steps: int
    pitch: int
    force: float
    strummed: int  # how many strings are struck before it


def length_in_steps(tune: Tune) -> int:
    return sum(len(tune.sections[name]["chords"].split("|")) for name in tune.form) * tune.bar


def notes(tune: Tune, part: str) -> Iterator[Note]:
    """All that `part` plays. ValueError if a bar is miswritten."""
    start = 0
    for name in tune.form:
        section = tune.sections[name]
        harmony = [[_chord(word) for word in bar.split()] for bar in section["chords"].split("|")]
        bars = section.get(part, f".:{tune.bar}").split("|")
        for chords, bar in zip(harmony, islice(cycle(bars), len(harmony)), strict=True):
            for note in _bar(bar, tune.bar, chords, tune.parts[part]):
                yield note._replace(step=start + note.step)
            start += tune.bar


def _bar(bar: str, length: int, chords: list[Chord], part: TunePart) -> Iterator[Note]:
    step = 0
    for word in bar.split():
        if not (match := _WORD.fullmatch(word)):
            raise ValueError(f"{word!r} is not a note, in the bar {bar!r}")
        sign, force, steps = match[1], FORCES[match[2]], int(match[3] or 1)
        chord = chords[step * len(chords) // length % len(chords)]
        for order, pitch in enumerate(_pitches(sign, chord, part)):
            yield Note(step, steps + part.ring, pitch + part.transpose, force, order)
        step += steps
    if step != length:
        raise ValueError(f"the bar {bar!r} has {step} steps, not {length}")


def _pitches(sign: str, chord: Chord, part: TunePart) -> list[int]:
    strings = [chord[string - 1] for string in part.strings]
    if sign.isdigit():
        return [chord[int(sign) - 1]]
    if sign[0] in LETTERS:
        pitch_class, octave = _split(sign)
        return [pitch_class + 12 * (int(octave) + 1)]
    return {".": [], "x": [A4], "v": strings, "^": strings[:-5:-1]}[sign]  # going up catches only four


def _chord(name: str) -> Chord:
    pitch_class, shape = _split(name)
    root = LOWEST_ROOT + (pitch_class - LOWEST_ROOT) % 12
    return tuple(root + interval for interval in SHAPES[shape])


def _split(name: str) -> tuple[int, str]:
    """The semitones above C of a note or chord, and the rest of its name."""
    if not (match := _NAME.fullmatch(name)):
        raise ValueError(f"{name!r} is not a note or a chord")
    return LETTERS[match[1]] + ACCIDENTALS[match[2]], match[3]
