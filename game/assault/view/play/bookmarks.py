"""Copies of a replay along its length, so that seeking back never starts from the beginning."""

from game.assault.replay import Playback

LEAST_GAP = 120  # frames
MOST_KEPT = 400


class Bookmarks:
    def __init__(self, playback: Playback) -> None:
        self._gap = max(LEAST_GAP, playback.frames // MOST_KEPT)
        self._kept = [playback.copy()]

    def keep(self, playback: Playback) -> None:
        if playback.mission.frame == len(self._kept) * self._gap:
            self._kept.append(playback.copy())

    def nearest(self, frame: int, playback: Playback) -> Playback:
        """`playback` itself, or a copy of a bookmark if that is a shorter run from `frame`."""
        kept = self._kept[min(frame // self._gap, len(self._kept) - 1)]
        return playback if kept.mission.frame <= playback.mission.frame <= frame else kept.copy()
