"""Scripted players, for sparring, training and benchmarks."""
