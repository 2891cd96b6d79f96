"""The one rate of both modes' rules and of every screen."""

STEPS_PER_SECOND = 60
