"""Gambit's `.nfg` format, in its payoff-list form."""

import re
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from .payoffs import checked_table


def to_nfg(payoffs: ArrayLike, title: str, players: Sequence[str], actions: Sequence[Sequence[str]]) -> str:
    table = checked_table(payoffs)
    if (len(players), *map(len, actions)) != table.shape:
        raise ValueError(f"the names of the players and actions do not fit a table of shape {table.shape}")
    # Gambit reads no exponents. Most payoffs repeat, so each is spelled out once.
    values, places = np.unique(table.ravel(order="F") + 0.0, return_inverse=True)
    decimals = np.array([np.format_float_positional(value, trim="-") for value in values], dtype=object)
    profiles = "\n".join(map(" ".join, decimals[places].reshape(-1, len(players)).tolist()))
    strategies = " ".join(map(_listed, actions))
    return f'NFG 1 R {_quoted(title)} {_listed(players)}\n{{ {strategies} }}\n""\n\n{profiles}\n'


def _listed(names: Sequence[str]) -> str:
    return "{ " + " ".join(map(_quoted, names)) + " }"


def _quoted(text: str) -> str:
    """Gambit unescapes only a quote. It keeps any other backslash, which still escapes what follows."""
    if re.search(r'\\(\\|"|\Z)', text):
        raise ValueError(
            f"Gambit cannot read back {text!r}: a backslash is last, or before a quote or another"
        )
    return '"' + text.replace('"', '\\"') + '"'
