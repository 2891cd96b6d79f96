"""The fighter's benchmarks."""
