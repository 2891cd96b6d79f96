"""The picture of a fight: stages, fighters and effects. See docs/art.md."""

from .arena import Arena
from .fighters.costume import accent
from .fighters.portraits import MenuFighter, portrait
from .stage.stage_view import StageView, stage_names, stage_title, stage_tune

__all__ = [
    "Arena",
    "MenuFighter",
    "StageView",
    "accent",
    "portrait",
    "stage_names",
    "stage_title",
    "stage_tune",
]
