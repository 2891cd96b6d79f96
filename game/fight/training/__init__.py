"""Practice with no opponent: the training room and the lesson."""
