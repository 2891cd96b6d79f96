"""Headless tools: sparring, simulation, training, benchmarks and pictures."""
