"""The picture of a fight: stages, fighters and effects. See docs/art.md."""

from .arena import Arena
from .figure import Figure, portrait, step_together
from .look import accent
from .stage import STAGES, Stage, stage_title

__all__ = ["STAGES", "Arena", "Figure", "Stage", "accent", "portrait", "stage_title", "step_together"]
