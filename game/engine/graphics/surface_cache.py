"""Keeps pictures that are slow to make, within a bound on their memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import pygame

P = ParamSpec("P")
T = TypeVar("T")

OVERHEAD_BYTES = 500  # for each item, so that tiny ones cannot pile up either


class SurfaceCache:
    """Drops the least recently used. Unlike `lru_cache`, it can tell a spark from a full-screen panel."""

    def __init__(self, megabytes: float) -> None:
        self._items: OrderedDict[Hashable, tuple[Any, int]] = OrderedDict()
        self._room = megabytes * 1e6

    def keeps(self, make: Callable[P, T], /, *args: P.args, **named: P.kwargs) -> bool:
        return (make, args, *named.items()) in self._items

    def get(self, make: Callable[P, T], /, *args: P.args, **named: P.kwargs) -> T:
        """`make(...)`, called only if its result is not kept."""
        key = (make, args, *named.items())
        if (found := self._items.get(key)) is not None:
            self._items.move_to_end(key)
            return found[0]  # type: ignore[no-any-return]
        item = make(*args, **named)
        self._items[key] = item, (size := weight(item))
        self._room -= size
        while self._room < 0 and len(self._items) > 1:
            self._room += self._items.popitem(last=False)[1][1]
        return item


def cached(megabytes: float) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """For the text and shapes that every screen shares. A mode's pictures belong to its `Art`."""

    def decorate(make: Callable[P, T]) -> Callable[P, T]:
        cache = SurfaceCache(megabytes)
        return wraps(make)(lambda *args, **named: cache.get(make, *args, **named))

    return decorate


def weight(item: object) -> int:
    """The bytes of a surface, or of those in a tuple or list."""
    if isinstance(item, pygame.Surface):
        return item.get_pitch() * item.height + OVERHEAD_BYTES
    if isinstance(item, tuple | list):
        return OVERHEAD_BYTES + sum(
            weight(part) for part in item if isinstance(part, pygame.Surface | tuple | list)
        )
    return OVERHEAD_BYTES
