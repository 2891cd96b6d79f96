"""Keeps the memory that cached pictures take within bounds."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec, Protocol, TypeVar
from weakref import WeakSet

import pygame

from game.engine.loading import breathe

P = ParamSpec("P")
OVERHEAD_BYTES = 500  # for each picture, so that tiny ones cannot pile up either


class Cache(Protocol):
    def cache_clear(self) -> None: ...


AnyCache = TypeVar("AnyCache", bound=Cache)
_MODE_CACHES: list[Cache] = []
_SCENE_CACHES: WeakSet[Cache] = WeakSet()


def while_in_mode(cache: AnyCache) -> AnyCache:
    """Mark a large `lru_cache` that the other mode has no use for."""
    _MODE_CACHES.append(cache)
    return cache


def forget_pictures_outside(package: str) -> None:
    """Empty each marked cache that is not in `package`."""
    for cache in _MODE_CACHES:
        if not cache.__module__.startswith(package):
            breathe()
            cache.cache_clear()


def while_on_screen(cache: Cache) -> None:
    """Mark a scene's own cache as one to empty when that scene gives way to another."""
    _SCENE_CACHES.add(cache)


def make_room() -> None:
    """A scene is still held while the next is made, in case that fails."""
    for cache in _SCENE_CACHES:
        cache.cache_clear()


def kept(megabytes: float) -> Callable[[Callable[P, pygame.Surface]], Callable[P, pygame.Surface]]:
    """Like `lru_cache`, whose count of entries cannot tell a spark from a full-screen panel."""

    def keep(make: Callable[P, pygame.Surface]) -> Callable[P, pygame.Surface]:
        pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        room = megabytes * 1e6

        @wraps(make)
        def find(*args: P.args, **named: P.kwargs) -> pygame.Surface:
            nonlocal room
            key = (args, *named.items()) if named else args
            if (picture := pictures.get(key)) is not None:
                pictures.move_to_end(key)
                return picture
            breathe()
            picture = pictures[key] = make(*args, **named)
            room -= weight(picture)
            while room < 0 and len(pictures) > 1:
                room += weight(pictures.popitem(last=False)[1])
            return picture

        return find

    return keep


def weight(picture: pygame.Surface) -> int:
    """In bytes."""
    return picture.get_pitch() * picture.height + OVERHEAD_BYTES
