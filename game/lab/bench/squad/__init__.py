"""The squad's benchmarks."""
