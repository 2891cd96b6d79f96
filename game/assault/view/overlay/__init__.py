"""The difficulty overlay: what the squad is thinking."""
