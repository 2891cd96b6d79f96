"""What lies over the arena: bars, calls, key hints and the difficulty overlay."""
