"""Plots in the game's palette. matplotlib is an extra, and slow to import, so it is loaded on use."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.graphics import theme
from game.errors import BadInput

if TYPE_CHECKING:
    from matplotlib.axes import Axes

INK, PAPER, TEAL, EMBER, GOLD = (
    f"#{bytes(color).hex()}" for color in (theme.INK, theme.PAPER, theme.TEAL, theme.EMBER, theme.GOLD)
)
MUTED = "#8E88A8"
PANEL = "#191630"
RULE = "#2E2A4A"
SERIES = (TEAL, EMBER, GOLD, "#B48CFF", "#8FE06A", "#FF8FC0", PAPER, MUTED)

_STYLE: dict[Any, Any] = {
    "figure.facecolor": INK,
    "axes.facecolor": PANEL,
    "axes.edgecolor": RULE,
    "axes.labelcolor": PAPER,
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.titlelocation": "left",
    "axes.titleweight": "bold",
    "axes.prop_cycle": f"cycler(color={list(SERIES)})",
    "grid.color": RULE,
    "text.color": PAPER,
    "xtick.color": MUTED,
    "ytick.color": MUTED,
    "legend.frameon": False,
    "lines.linewidth": 2,
    "savefig.dpi": 110,
}


def require() -> None:
    """Call before long work that ends in a plot."""
    if find_spec("matplotlib") is None:
        raise BadInput("plots need matplotlib: install the plots extra, as in pip install '.[plots]'")


@contextmanager
def figure(
    path: Path, columns: int = 1, rows: int = 1, size: tuple[float, float] = (5.6, 3.8)
) -> Iterator[list["Axes"]]:
    """Give the panels, each `size` inches, in reading order, and then save them to `path`."""
    require()
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    with rc_context(_STYLE):
        sheet = Figure(figsize=(size[0] * columns, size[1] * rows), layout="constrained")
        yield list(sheet.subplots(rows, columns, squeeze=False).flat)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            sheet.savefig(path)
        except OSError as error:
            raise BadInput(f"cannot write {path}: {error.strerror}") from error
