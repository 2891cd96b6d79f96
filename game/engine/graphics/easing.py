"""Easing curves from 0 to 1. Each clamps its input, so a timer may run past the ends."""

import math

OVERSHOOT = 1.7


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def lerp(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_in(t: float) -> float:
    return clamp(t) ** 3


def ease_out(t: float) -> float:
    return 1 - (1 - clamp(t)) ** 3


def ease_in_out(t: float) -> float:
    t = clamp(t)
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Goes a little past 1 and settles."""
    left = clamp(t) - 1
    return 1 + (OVERSHOOT + 1) * left**3 + OVERSHOOT * left**2


def pulse(frame: float, period: float) -> float:
    """Swings from 0 to 1 and back every `period` frames."""
    return 0.5 - 0.5 * math.cos(math.tau * frame / period)
