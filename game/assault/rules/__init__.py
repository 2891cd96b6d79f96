"""The simulation: integers only, with no clock, no random numbers and no planner."""
