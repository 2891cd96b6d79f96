"""Reads the files in `sounds/` and `tunes/`. Times are in seconds, pitches in hertz."""

from dataclasses import dataclass
from typing import Annotated, Literal

import msgspec

from game.content import Content

RATE = 44100  # samples a second
PEAK_SECONDS = 0.02  # how finely the fall of a sound's peaks is followed

Curve = tuple[float, ...]  # values evenly spaced in time, and glided between
Seconds = Annotated[float, msgspec.Meta(ge=0, le=20)]
Few = Annotated[int, msgspec.Meta(ge=1, le=32)]
Source = Literal["sine", "saw", "square", "string", "noise"]


class Recipe(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a sound file. A misspelt field is an error."""


class SoundLayer(Recipe, frozen=True):
    """A source, filtered, then shaped in loudness."""

    source: Source
    seconds: Seconds
    gain: float = 1.0  # its peak, against the other layers'
    starts: tuple[Seconds, ...] = (0.0,)
    # The source
    pitch: Curve = (440.0,)
    partials: tuple[float, ...] = (1.0,)  # multiples of the pitch that sound together: a bell, a chord
    voices: Few = 1
    spread: float = 0.0  # semitones between the lowest voice and the highest
    wander: float = 0.0  # semitones by which each voice drifts
    chatter: float = 0.0  # syllables a second into which each voice is broken
    vibrato: float = 0.0  # semitones
    grains: float = 0.0  # bursts a second into which noise is broken: claps, crackle, rubble
    # The filter
    lowpass: Curve = ()
    highpass: Curve = ()
    band: Curve = ()
    resonances: tuple[float, ...] = ()  # of a body, so they stay put when the pitch changes
    vowels: str = ""
    damping: float = 0.0  # how fast 1 kHz dies away, per second; higher partials die faster
    sweep: float = 0.0  # how long the pitch and filter curves take, if not the whole layer
    # The loudness
    attack: float = 0.001
    decay: float = 0.0  # time in which it falls to 1/e, if it does
    swell: Curve = (1.0,)
    drive: float = 0.0  # saturation, which gives a thump the overtones that small speakers need


class Instrument(Recipe, frozen=True):
    """Layers whose pitches are written for the note A4."""

    layers: tuple[SoundLayer, ...]
    release: float = 0.0  # how long it takes to stop after a note; a drum, with none, rings on


class TunePart(Recipe, frozen=True):
    instrument: str
    gain: float = 1.0
    pan: float = 0.0
    room: float = 0.15  # share sent to the reverberation
    transpose: int = 0  # semitones
    ring: int = 0  # steps for which a note sounds on under the next
    strum: float = 0.0  # time from one string of a chord to the next
    strings: tuple[int, ...] = (1, 2, 3, 4, 5, 6)  # those that a chord sounds


class Tune(Recipe, frozen=True):
    tempo: float  # beats a minute
    parts: dict[str, TunePart]
    sections: dict[str, dict[str, str]]  # each has "chords", and a line for each part that plays
    form: tuple[str, ...]  # the order of the sections
    beat: int = 4  # steps
    bar: int = 16  # steps


class Effect(Recipe, frozen=True):
    peak: Annotated[float, msgspec.Meta(gt=0, le=1)]  # of full scale: its place in the mix
    layers: tuple[SoundLayer, ...] = ()
    phrase: Tune | None = None
    takes: Few = 1
    vary: float = 0.0  # semitones between the lowest take and the highest
    drive: float = 0.0  # saturation of the whole, which blends the layers into one sound
    room: float = 0.0  # share sent to the reverberation
    wide: bool = False  # made afresh for each ear, as a crowd is
    loop: bool = False


@dataclass(frozen=True)
class SoundLibrary:
    """Every effect, instrument and tune, by name."""

    effects: dict[str, Effect]
    instruments: dict[str, Instrument]
    tunes: dict[str, Tune]


def load_sounds(content: Content) -> SoundLibrary:
    # The shipped files come first, so that another folder cannot replace an effect.
    effects: dict[str, Effect] = {}
    for file in Content().names("sounds") + content.names("sounds"):
        if file != "instruments":
            effects = content.merged(f"sounds/{file}.toml", Effect) | effects
    return SoundLibrary(
        effects,
        content.merged("sounds/instruments.toml", Instrument),
        {name: content.load(f"tunes/{name}.toml", Tune) for name in content.names("tunes")},
    )
