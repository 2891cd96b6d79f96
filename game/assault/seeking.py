"""Getting to any frame of a replay. Copies are kept along the way, so no stretch is run from afar twice."""

from collections.abc import Iterator

from .replay import MissionPlayback

LEAST_GAP = 120  # frames
MOST_KEPT = 400
# A long seek is cut into slices of under half a frame's time. Work is counted in enemies moved by a frame.
SLICE_WORK = 5000
PLAYER_WORK = 8  # what the rest of a frame of the rules costs


class Bookmarks:
    def __init__(self, playback: MissionPlayback) -> None:
        self._gap = max(LEAST_GAP, playback.frames // MOST_KEPT)
        self._kept = [playback.copy()]

    def keep(self, playback: MissionPlayback) -> None:
        if playback.mission.frame == len(self._kept) * self._gap:
            self._kept.append(playback.copy())

    def nearest(self, frame: int, playback: MissionPlayback) -> MissionPlayback:
        """`playback` itself, or a copy of a bookmark if that is a shorter run from `frame`."""
        kept = self._kept[min(frame // self._gap, len(self._kept) - 1)]
        return playback if kept.mission.frame <= playback.mission.frame <= frame else kept.copy()

    def slice_towards(self, frame: int, playback: MissionPlayback) -> Iterator[None]:
        """Step `playback` on, once for each item."""
        work = 0
        while playback.mission.frame < frame and work < SLICE_WORK:
            work += PLAYER_WORK + len(playback.mission.enemies)
            playback.step()
            self.keep(playback)
            yield
