"""Levels: what one is, its text form, what makes one unplayable, and where to find one."""

from ..ruleset import MAX_ENEMIES
from .files import level_names, load_level, printable, read_level, read_level_text, with_default_name
from .model import MAX_SIDE, MAX_WAVES, Level, Objective, Setting, Sign, Spawn
from .parse_settings import parse_wave, wave_text
from .text_format import parse, to_text, update_text
from .validation import Problem, problems

__all__ = [
    "MAX_ENEMIES",
    "MAX_SIDE",
    "MAX_WAVES",
    "Level",
    "Objective",
    "Problem",
    "Setting",
    "Sign",
    "Spawn",
    "level_names",
    "load_level",
    "parse",
    "parse_wave",
    "printable",
    "problems",
    "read_level",
    "read_level_text",
    "to_text",
    "update_text",
    "wave_text",
    "with_default_name",
]
