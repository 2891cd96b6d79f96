"""The colours of a setting."""

import msgspec

from game.assault.rules.level import Setting
from game.engine.graphics.art import Art, baked
from game.engine.graphics.theme import Color


class Palette(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    floor: Color
    cover: Color  # what lies over the floor in patches: grime, moss or snow
    cover_share: float
    cover_alpha: int
    cover_softness: float  # of a patch's edge, in standard deviations of the noise
    wall_top: Color
    wall_side: Color
    lamp: Color
    pit: Color
    sky: tuple[Color, Color]  # top, bottom
    haze: tuple[Color, Color]
    near_light: Color  # these three multiply the floor
    far_light: Color
    shadow: Color
    mote: Color
    mote_drift: tuple[float, float]  # px a frame


@baked
def palette(art: Art, setting: Setting) -> Palette:
    return art.content.load(f"settings/{setting}.toml", Palette)
