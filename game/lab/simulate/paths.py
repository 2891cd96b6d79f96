"""The paths that a squad took, as text like the paper's figures and as a picture."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ai.squad import Tile
from game.assault.rules.level import Level, Sign
from game.errors import BadInput
from game.lab.bench import plots

if TYPE_CHECKING:
    from matplotlib.axes import Axes

Trail = Sequence[Sequence[Tile]]
"""Every NPC's tile at the start, and after each turn."""

PICTURE_TYPES = (".png", ".svg", ".pdf")
PICTURE_INCHES = 9.0
SHADOW, LIT, WALL, PIT = "#14122A", "#1F4552", "#6A6490", "#05040A"


def drawing(level: Level, trail: Trail) -> list[str]:
    """`+` marks where an NPC has been."""
    kept = (Sign.WALL, Sign.PIT, Sign.PLAYER)
    rows = [[sign if sign in kept else "." for sign in row] for row in level.rows]
    for tiles in trail:
        for x, y in tiles:
            rows[y][x] = "+"
    for number, (x, y) in enumerate(trail[-1], start=1):
        rows[y][x] = str(number) if number < 10 else "E"
    return ["".join(row) for row in rows]


def check_target(path: Path) -> None:
    if path.suffix.lower() not in PICTURE_TYPES:
        raise BadInput(f"the picture's name must end in {', '.join(PICTURE_TYPES)}, unlike {path}")
    plots.require()


def save_picture(path: Path, level: Level, trail: Trail, title: str) -> None:
    scale = PICTURE_INCHES / max(level.width, level.height)
    with plots.figure(path, size=(max(level.width * scale, 4), level.height * scale + 0.5)) as (axes,):
        draw_paths(axes, level, trail, title, tile_points=72 * scale)


def draw_paths(axes: "Axes", level: Level, trail: Trail, title: str, tile_points: float) -> None:
    """What the player sees is lit. A ring is a start, and a dot a tile where an NPC waited."""
    from matplotlib.colors import ListedColormap

    kinds = np.select([~level.clear, ~level.walkable, level.board.sight(level.player)], [2, 3, 1])
    colours = ListedColormap([SHADOW, LIT, WALL, PIT])
    axes.pcolormesh(kinds, cmap=colours, vmin=0, vmax=3, edgecolors=plots.INK, linewidth=tile_points / 60)
    axes.set_title(title, parse_math=False)  # a level's name may hold dollar signs
    axes.set(aspect="equal", ylim=(level.height, 0))
    axes.set_axis_off()

    def token(tile: Tile, colour: str, label: str) -> None:
        x, y = tile[0] + 0.5, tile[1] + 0.5
        axes.plot(x, y, "o", color=colour, markersize=0.85 * tile_points, zorder=3)
        axes.text(
            x,
            y + 0.04,
            label,
            color=plots.INK,
            size=0.55 * tile_points,
            weight="bold",
            ha="center",
            va="center",
            zorder=4,
        )

    token(level.player, plots.TEAL, "P")
    palette = [colour for colour in plots.SERIES if colour != plots.TEAL]
    for index, tiles in enumerate(np.array(trail).swapaxes(0, 1)):
        colour = palette[index % len(palette)]
        # Each path keeps to a lane of its own, so that shared tiles hide none.
        points = tiles + 0.5 + 0.1 * ((index + 2) % 5 - 2) * (len(trail[0]) > 1)
        waits = points[1:][(tiles[1:] == tiles[:-1]).all(axis=1)]
        axes.plot(*points.T, color=colour, linewidth=tile_points / 9, solid_joinstyle="round")
        axes.plot(*waits.T, "o", color=colour, markersize=0.4 * tile_points)
        axes.plot(*points[0], "o", color=colour, markerfacecolor=SHADOW, markersize=0.5 * tile_points)
        token(trail[-1][index], colour, str(index + 1))
