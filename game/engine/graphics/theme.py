"""The canvas and the palette that every screen shares."""

Color = tuple[int, int, int]
Point = tuple[float, float]

WIDTH, HEIGHT = SIZE = (1280, 720)

INK: Color = (14, 12, 26)
PAPER: Color = (246, 238, 224)
TEAL: Color = (54, 214, 212)  # the player
EMBER: Color = (255, 112, 67)  # the opponent
GOLD: Color = (255, 205, 92)  # whatever deserves a look
VIOLET: Color = (150, 132, 255)
RED: Color = (255, 82, 82)

MUTED: Color = (166, 160, 190)  # labels
FAINT: Color = (116, 109, 148)  # what is ruled out
EDGE: Color = (74, 66, 112)  # outlines
SLOT: Color = (50, 44, 82)  # empty pips, tracks and key caps
WELL: Color = (29, 25, 52)  # behind charts
WHITE: Color = (255, 255, 255)
BLACK: Color = (0, 0, 0)


def mix(start: Color, end: Color, share: float) -> Color:
    """The colour `share` of the way from `start` to `end`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
