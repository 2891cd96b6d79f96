"""The small language in which costumes and scenery are drawn. A point is the complex number x + iy."""

import cmath
import math
from itertools import pairwise

STRAY_PX = 0.7  # a curve is cut into straight pieces that stray from it by about this much on the canvas


def heading(degrees: float) -> complex:
    """The unit vector `degrees` anticlockwise from +x."""
    return cmath.rect(1.0, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 1 + 0j


def outline(words: str, zoom: float, length: float = 1.0) -> list[complex]:
    """The polygon that `words` describes, fine enough to draw at `zoom`, on a bone `length` long."""
    kind, *rest = words.split()
    match kind:
        case "path":
            return _curve([_point(word) for word in rest], [word.endswith("!") for word in rest], zoom)
        case "poly":
            return [_point(word) for word in rest]
        case "rect":
            at, size = map(_point, rest)
            return [at, at + size.real, at + size, at + size.imag * 1j]
        case "oval":
            return _oval(_point(rest[0]), _point(rest[1]), zoom)
        case "line":
            return _stroke(float(rest[0]), [_point(word) for word in rest[1:]], zoom)
        case "tube" | "band":
            return _sleeve(rest, length, zoom, rounded=kind == "tube")
    raise ValueError(f"unknown kind of shape {kind!r} in {words!r}")


def normals(polygon: list[complex]) -> list[complex]:
    """The outward direction at each corner, longer at sharp ones so that an offset edge stays parallel."""
    after = polygon[1:] + polygon[:1]
    area = sum((a.conjugate() * b).imag for a, b in zip(polygon, after, strict=True))
    edges = [unit(b - a) * (-1j if area > 0 else 1j) for a, b in zip(polygon, after, strict=True)]
    means = [(a + b) / 2 for a, b in zip(edges[-1:] + edges[:-1], edges, strict=True)]
    return [unit(mean) / max(abs(mean), 0.6) for mean in means]


def _point(word: str) -> complex:
    x, y = word.rstrip("!").split(",")
    return complex(float(x), float(y))


def _curve(knots: list[complex], sharp: list[bool], zoom: float) -> list[complex]:
    """A closed Hermite spline through `knots`, with a corner at each sharp one."""
    points = []
    for i, start in enumerate(knots):
        j = (i + 1) % len(knots)
        end = knots[j]
        chord = end - start
        leave = chord if sharp[i] else unit(unit(start - knots[i - 1]) + unit(chord)) * abs(chord)
        arrive = (
            chord if sharp[j] else unit(unit(knots[(j + 1) % len(knots)] - end) + unit(chord)) * abs(chord)
        )
        bulge = (abs(leave - chord) + abs(arrive - chord)) * zoom
        pieces = max(1, round(math.sqrt(bulge / 8 / STRAY_PX)))
        for piece in range(pieces):
            t = piece / pieces
            points.append(start + chord * t * t * (3 - 2 * t) + (leave * (1 - t) - arrive * t) * t * (1 - t))
    return points


def _oval(centre: complex, radii: complex, zoom: float) -> list[complex]:
    count = max(7, round(2.4 * math.sqrt(abs(radii) * zoom / STRAY_PX)))
    around = (heading(360 * i / count) for i in range(count))
    return [centre + complex(way.real * radii.real, way.imag * radii.imag) for way in around]


def _stroke(width: float, knots: list[complex], zoom: float) -> list[complex]:
    """A brush stroke: `width` across in the middle and pointed at both ends."""
    if len(knots) == 2:
        knots = [knots[0], (knots[0] + knots[1]) / 2, knots[1]]
    across = [unit(b - a) * 0.5j * width for a, b in zip(knots, knots[2:], strict=False)]
    left = [knot + side for knot, side in zip(knots[1:-1], across, strict=True)]
    right = [knot - side for knot, side in zip(knots[1:-1], across, strict=True)]
    sharp = [True] + [False] * len(left)
    return _curve([knots[0], *left, knots[-1], *reversed(right)], sharp * 2, zoom)


def _sleeve(rows: list[str], length: float, zoom: float, rounded: bool) -> list[complex]:
    """A limb hanging from the origin. Each row is `fraction of its length:back radius,front radius`."""
    back, front = [], []
    for row in rows:
        along, radii = row.split(":")
        down, reach = -1j * float(along) * length, _point(radii)
        back.append(down - reach.real)
        front.append(down + reach.imag)
    knots: list[complex] = []
    sharp: list[bool] = []
    for side, other in pairwise([back, front[::-1], back]):
        middle, half = (side[-1] + other[0]) / 2, (side[-1] - other[0]) / 2
        knots += [*side, middle + half * (1j if rounded else 0.2j)]
        sharp += [not rounded, *[False] * (len(side) - 2), not rounded, False]
    return _curve(knots, sharp, zoom)
