"""The benchmarks. Each module has a `run` that yields tables."""
