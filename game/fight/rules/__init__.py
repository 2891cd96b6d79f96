"""The rules of Fight: a deterministic integer simulation, 60 steps a second, with no clock, chance or I/O."""
