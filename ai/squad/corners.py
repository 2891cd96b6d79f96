"""Stops sight between two walls that touch only at a corner, which shadow casting lets through."""

import numpy as np
from numpy.typing import NDArray

Segments = NDArray[np.int32]
"""[segment, end, (x, y)]"""


def corner_seals(clear: NDArray[np.bool_]) -> Segments:
    """For each pair of opaque tiles that touch only at a corner, the line between their centres."""
    top_left, top_right, low_left, low_right = clear[:-1, :-1], clear[:-1, 1:], clear[1:, :-1], clear[1:, 1:]
    falling = np.argwhere((~top_left & ~low_right & top_right & low_left).T)
    rising = np.argwhere((top_left & low_right & ~top_right & ~low_left).T)
    seals = [falling[:, None] + [(0, 0), (1, 1)], rising[:, None] + [(0, 1), (1, 0)]]
    return np.concatenate(seals).astype(np.int32)


def hide_behind(seals: Segments, viewer: tuple[int, int], seen: NDArray[np.bool_]) -> None:
    """Clear each tile of `seen`, [y, x], whose line to `viewer` crosses a seal."""
    if not len(seals):
        return
    rows, columns = seen.nonzero()
    x, y = (columns - viewer[0]).astype(np.int32), (rows - viewer[1]).astype(np.int32)
    reach = max(np.abs(x).max(initial=0), np.abs(y).max(initial=0)) + 1
    ends = seals - np.array(viewer, np.int32)
    (ax, ay), (bx, by) = ends[np.abs(ends).max(axis=(1, 2)) <= reach].transpose(1, 2, 0)[..., None]
    area = ax * by - ay * bx
    # A tile is `a * left + b * right`, over `area`. Behind the seal both are positive, and add up to over 1.
    left, right = (
        np.sign(area) * by * x - np.sign(area) * bx * y,
        np.sign(area) * ax * y - np.sign(area) * ay * x,
    )
    hidden = ((left > 0) & (right > 0) & (left + right > np.abs(area))).any(axis=0)
    seen[rows[hidden], columns[hidden]] = False
