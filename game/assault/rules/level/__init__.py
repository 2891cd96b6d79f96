"""Levels: what one is, its text form, what makes one unplayable, and where to find one."""

from .files import load_level, printable, read_level, read_level_text, shipped_levels, with_default_name
from .model import MAX_ENEMIES, MAX_SIDE, MAX_WAVES, Level, Objective, Setting, Sign, Spawn, enemy_signs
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
    "enemy_signs",
    "load_level",
    "parse",
    "parse_wave",
    "printable",
    "problems",
    "read_level",
    "read_level_text",
    "shipped_levels",
    "to_text",
    "update_text",
    "wave_text",
    "with_default_name",
]
