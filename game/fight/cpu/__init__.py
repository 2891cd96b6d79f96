"""Computer players: what they see of the rules, and how their actions become buttons."""
