"""What the tests of the saves store, and how they damage it."""

from contextlib import contextmanager

import msgspec
import pytest
from hypothesis import strategies as st

from game.saves import Result


class Counter(msgspec.Struct):
    count: int = 0


class Learning(msgspec.Struct):
    data: bytes = b""


def learn(profile, change):
    profile.update("learned.sola", Learning, lambda old: Learning(change(old.data)))


def learned(profile):
    return profile.get("learned.sola", Learning).data


def play_a_round(profile, level=7.0):
    profile.update("counter", Counter, lambda old: Counter(old.count + 1))
    profile.history("fight").add(Result("won", level))


@contextmanager
def full_disk():
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (16, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def damaged(data, edits):
    data = bytearray(data)
    for share, length, new in edits:
        at = int(share * len(data))
        data[at : at + length] = new
    return bytes(data)


_SHARES = st.integers(0, 9999).map(lambda number: number / 10_000)
EDITS = st.lists(
    st.tuples(_SHARES, st.just(1), st.binary(min_size=1, max_size=1))
    | st.tuples(_SHARES, st.sampled_from([0, 8, 10**9]), st.binary(max_size=8)),
    min_size=1,
    max_size=6,
)
