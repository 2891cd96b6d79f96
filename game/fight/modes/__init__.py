"""A match being played, the ladders, and what a profile keeps of them."""
