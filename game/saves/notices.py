"""What the player must be told about their saves."""

import threading


class Notices:
    """One-line messages from any thread, each handed to the screen once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._topics: set[str] = set()
        self._waiting: list[str] = []

    def say(self, text: str, topic: str = "") -> None:
        """Queue `text`, unless it or another message on the same `topic` has been said."""
        with self._lock:
            if (topic or text) not in self._topics:
                self._topics.add(topic or text)
                self._waiting.append(text)

    def cannot_save(self, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or error
        self.say(f"Cannot save ({cause}). You can play on; your last save is safe.", "cannot save")

    def take(self) -> list[str]:
        """The messages that have not been shown yet. Cheap enough for every frame."""
        with self._lock:
            waiting, self._waiting = self._waiting, []
        return waiting
