"""The owner of one mode's pictures."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from game.content import Content
from game.engine.graphics.surface_cache import SurfaceCache

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTES = 96


class Art:
    """The content that a mode draws, and the pictures made from it. They are freed with this object."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self.pictures = SurfaceCache(MEGABYTES)


def baked(make: Callable[Concatenate[Art, P], T]) -> Callable[Concatenate[Art, P], T]:
    """The result of `make(art, ...)` is kept by `art`. It is shared: copy it before changing it."""

    @wraps(make)
    def find(art: Art, /, *args: P.args, **named: P.kwargs) -> T:
        return art.pictures.get(make, art, *args, **named)

    return find
