"""What the player must be told about their saves."""

from collections import deque


class Notices:
    """One-line messages from any thread, each handed to the screen once."""

    def __init__(self) -> None:
        self._topics: set[str] = set()
        self._waiting: deque[str] = deque()

    def say(self, text: str, topic: str = "") -> None:
        """Queue `text`, unless it or another message on the same `topic` has been said."""
        if (topic or text) not in self._topics:
            self._topics.add(topic or text)
            self._waiting.append(text)

    def take(self) -> list[str]:
        """The messages that have not been shown yet."""
        return [self._waiting.popleft() for _ in range(len(self._waiting))]
