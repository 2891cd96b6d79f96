"""A match against a friend on another machine. Only `iroh_link` touches the network."""
