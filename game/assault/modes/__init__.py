"""The campaign, Endless, and how a mission is scored."""
