"""The picture of a fight: stages, fighters and effects. See docs/art.md."""

from .arena import Arena
from .fighters.costume import accent
from .fighters.portraits import MenuFighter, portrait, step_together
from .stage.stage_view import STAGES, StageView, stage_title

__all__ = [
    "STAGES",
    "Arena",
    "MenuFighter",
    "StageView",
    "accent",
    "portrait",
    "stage_title",
    "step_together",
]
