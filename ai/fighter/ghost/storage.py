"""Policies and examples as bytes: two lines of names, and then numbers.

They are read by name, so what was stored before the game gained a move or an input still opens.
"""

from collections.abc import Iterable, Sequence

import numpy as np

from .examples import ROW, Examples, row_type
from .inputs import COLUMNS, INPUT_NAMES, OPTIONS
from .policy import HIDDEN, Policy, layers_of

LARGEST_WEIGHT = 100
NEVER = -60  # the log odds of an option that a policy was stored without

_LABELS = [option.label for option in OPTIONS]


def policy_to_bytes(policy: Policy) -> bytes:
    return _names(INPUT_NAMES) + policy.weights.astype("<f2").tobytes()


def policy_from_bytes(data: bytes) -> Policy:
    """ValueError if it is damaged. It ignores any input that it was stored without."""
    inputs, options, numbers = _split(data)
    weights = np.frombuffer(numbers, "<f2").astype(np.float32)
    first, *middle, common, personal = layers_of(weights, len(inputs), len(options))
    if not (np.abs(weights) <= LARGEST_WEIGHT).all():
        raise ValueError("its network holds impossible weights")
    rows, columns = _places(INPUT_NAMES, inputs), _places(_LABELS, options)
    features = [*rows, *range(len(inputs), len(inputs) + HIDDEN[1])]
    first = np.pad(first, ((0, 1), (0, 0)))[rows]
    common, personal = (np.pad(head, (0, 1))[np.ix_(features, columns)] for head in (common, personal))
    windows = len(COLUMNS["window"].knots)  # the first inputs, of which one is always on
    common[:windows, np.less(columns, 0)] = NEVER
    return Policy(np.concatenate([part.ravel() for part in (first, *middle, common, personal)]))


def examples_to_bytes(examples: Examples) -> bytes:
    return _names(COLUMNS) + examples.tobytes()


def examples_from_bytes(data: bytes) -> Examples:
    """ValueError if they are damaged. Those of an option that no longer exists are left out."""
    columns, options, numbers = _split(data)
    stored = np.frombuffer(numbers, row_type(len(columns)))
    if not (stored["possible"] >> stored["option"] & 1).all() or (stored["option"] >= len(options)).any():
        raise ValueError("it holds an impossible example")
    examples, renumbered = np.zeros(len(stored), ROW), np.array(_places(options, _LABELS))
    examples["option"], examples["weight"] = renumbered[stored["option"]], stored["weight"]
    padded = np.pad(stored["numbers"], ((0, 0), (0, 1)), constant_values=np.nan)
    examples["numbers"] = before = padded[:, _places(COLUMNS, columns)]
    of_options = [column.of_options for column in COLUMNS.values()]
    for old, new in enumerate(renumbered.tolist()):
        examples["numbers"][(before == old) & of_options] = new
        if new >= 0:
            examples["possible"] |= (stored["possible"] >> old & 1) << new
    kept: Examples = examples[renumbered[stored["option"]] >= 0]
    return kept


def _names(inputs: Iterable[str]) -> bytes:
    return "".join("\t".join(names) + "\n" for names in (inputs, _LABELS)).encode()


def _split(data: bytes) -> tuple[list[str], list[str], bytes]:
    inputs, options, numbers = data.split(b"\n", 2)
    return inputs.decode().split("\t"), options.decode().split("\t"), numbers


def _places(names: Iterable[str], among: Sequence[str]) -> list[int]:
    """-1 for a name that is missing, which finds the row or column of padding."""
    places = {name: place for place, name in enumerate(among)}
    return [places.get(name, -1) for name in names]
