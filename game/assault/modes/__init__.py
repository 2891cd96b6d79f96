"""The campaign, the run, and how a mission is scored."""
