"""Fights that are only watched: a replay, and the one behind an idle title screen."""

from functools import partial

import pygame

from game.engine.context import Context
from game.engine.graphics import shapes, text
from game.engine.graphics.theme import EMBER, GOLD, PAPER, WIDTH
from game.engine.input.controls import Control, Input
from game.engine.scene import Back, Loading, Scene, behind_wipe
from game.engine.widgets.overlay import meter
from game.engine.widgets.prompts import Row
from game.engine.widgets.replay_controls import ReplayControls
from game.fight.modes.review import Review, players_side, review_of_mistakes
from game.fight.modes.session import MatchSession
from game.fight.replay import MatchPlayback, MatchReplay
from game.fight.rules.match import Phase
from game.fight.view.arena import Arena
from game.fight.view.drawable import drawable
from game.fight.view.match_view import MatchView

from .practice import Practice, PracticeScreen
from .takeover_menu import TakeoverMenu

MOST_TICKS_PLAYED = 8  # in one step; anything further is a cut
MOST_TICKS_HEARD = 2
BEFORE_MARK, AFTER_MARK = 75, 70  # the frames that show a marked moment
NEXT_MARK = Control.SPECIAL
CAPTION = pygame.Rect(WIDTH // 2 - 330, 126, 660, 88)
CONTROLS_TICKS = 180  # that the controls stay up after a touch


@behind_wipe
def rerun(context: Context, replay: MatchReplay, back: Back) -> Scene:
    return MatchReplayViewer(context, MatchPlayback(replay), back)


class MatchReplayViewer(Scene):
    def __init__(
        self,
        context: Context,
        playback: MatchPlayback,
        back: Back,
        review: Review | None = None,
        paused_at: int | None = None,
    ) -> None:
        """The bar has the marks of `review`, which by default are the player's costliest mistakes."""
        replay = playback.replay
        self.review = review = review or review_of_mistakes(context.content, playback, players_side(replay))
        opening = max(0, review.marks[0].frame - BEFORE_MARK) if review.skips and review.marks else 0
        playback.timeline.seek(paused_at or opening)
        self._context, self.playback, self._back = context, playback, back
        self._view = MatchView(context, drawable(context, replay.setup), replay.tags, replay.logs, players=0)
        self._view.cut_to_match(playback.timeline.state)
        playback.timeline.listeners = [self._view.on_events, self._view.on_confirmed]
        more: list[Row] = [(NEXT_MARK, f"Next {review.noun.lower()}")] if review.marks else []
        more += [(Control.OPTION, "Take over")] if playback.rounds else []
        self._controls = ReplayControls(context, playback.length, [mark.frame for mark in review.marks], more)
        self._controls.seek(playback.timeline.frame)
        self._controls.paused = paused_at is not None
        self._menu = TakeoverMenu(context, playback, review, self._practise)
        self._untouched = 0

    def _practise(self, practice: Practice) -> Scene:
        """This screen is built anew afterwards, so that its pictures are not kept meanwhile."""
        context, playback = self._context, self.playback
        back = partial(
            Loading, MatchReplayViewer, context, playback, self._back, self.review, playback.timeline.frame
        )
        return Loading(PracticeScreen, context, playback, practice, back)

    def _follow_marks(self, inputs: Input) -> None:
        frame, controls = self.playback.timeline.frame, self._controls
        starts = [max(0, mark.frame - BEFORE_MARK) for mark in self.review.marks]
        following = next((start for start in starts if start > frame), None)
        if starts and NEXT_MARK in inputs.pressed:
            controls.seek(starts[0] if following is None else following)
            controls.paused = False
        elif self.review.skips and not controls.paused and self._mark_at(frame) is None:
            controls.seek(starts[0] if following is None else following)

    def _mark_at(self, frame: int) -> int | None:
        """The place of the nearest mark, if that frame is part of what it shows."""
        gaps = {place: frame - mark.frame for place, mark in enumerate(self.review.marks)}
        near = [place for place, gap in gaps.items() if -BEFORE_MARK <= gap < AFTER_MARK]
        return min(near, key=lambda place: abs(gaps[place]), default=None)

    def step(self, inputs: Input) -> Scene:
        if self._menu.open:
            return self._menu.step(inputs) or self
        if inputs.cancelled:
            self._context.audio.play("back")
            return self._back()
        if Control.OPTION in inputs.pressed and self.playback.rounds:
            self._context.audio.play("pause")
            self._context.audio.crowd(0)
            self._controls.paused = True
            self._menu.show(self.playback.timeline.frame)
            return self
        self._follow_marks(inputs)
        if Control.OVERLAY in inputs.pressed:
            self._view.toggle_overlay()
        timeline, paused = self.playback.timeline, self._controls.paused
        self._untouched = 0 if inputs.active or paused else self._untouched + 1
        ticks = (wanted := self._controls.step(inputs)) - timeline.frame
        if 0 <= ticks <= MOST_TICKS_PLAYED:
            self._view.muted = ticks > MOST_TICKS_HEARD
            for left in reversed(range(ticks)):
                timeline.play()
                match = timeline.state
                slow = match.phase is Phase.FINISH and left < match.rules.slowdown
                self._view.step(match, seen=not left or slow)
        else:
            timeline.seek(wanted)
            self._view.cut_to_match(timeline.state)
        if paused:
            self._context.audio.crowd(0)
        self._view.step_overlays(timeline.state.moment, self._controls.paused)
        return self

    def draw(self, canvas: pygame.Surface) -> None:
        self._view.draw(canvas)
        if self._menu.open:
            self._menu.draw(canvas)
            return
        if (place := self._mark_at(self.playback.timeline.frame)) is not None:
            self._draw_caption(canvas, place)
        if self._untouched < CONTROLS_TICKS or self.review.skips:
            self._controls.draw(canvas)

    def _draw_caption(self, canvas: pygame.Surface, place: int) -> None:
        marks, x, room = self.review.marks, CAPTION.centerx, CAPTION.width - 32
        mark = marks[place]
        until = mark.frame - self.playback.timeline.frame
        shapes.panel(canvas, CAPTION, 215)
        heading = f"{self.review.noun} {place + 1} of {len(marks)}{' · now' if until <= 0 else ''}".upper()
        text.write(canvas, heading, (x, CAPTION.y + 6), 17, EMBER, "Bold", "midtop")
        text.write(
            canvas,
            text.fit(mark.fact, room, 22, "SemiBold"),
            (x, CAPTION.y + 25),
            22,
            PAPER,
            "SemiBold",
            "midtop",
        )
        text.write(canvas, text.fit(mark.advice, room, 19), (x, CAPTION.y + 52), 19, GOLD, anchor="midtop")
        if until > 0:
            meter(canvas, (x - 60, CAPTION.bottom - 8, 120, 4), until / BEFORE_MARK, EMBER)

    def interrupt(self) -> None:
        self._controls.paused = True

    def leave(self) -> None:
        self.playback.timeline.listeners = []  # the playback may outlast this screen
        self._context.audio.crowd(0)

    @property
    def resting(self) -> bool:
        return self._controls.paused


class Attract(Scene):
    """A silent match, with no HUD."""

    def __init__(self, context: Context, session: MatchSession, after: Back) -> None:
        self._session, self._after = session, after
        setup = session.match.setup
        self._arena = Arena(
            context.art("fight"), setup.stage, (setup.kits[0].key, setup.kits[1].key), context.settings
        )
        self._arena.step(session.match.fight, [])

    def step(self, inputs: Input) -> Scene:
        events = self._session.tick()
        if not self._session.match.stood_still:
            self._arena.step(self._session.match.fight, events)
        return self._after() if self._session.over else self

    def draw(self, canvas: pygame.Surface) -> None:
        self._arena.draw(canvas, self._session.match.between)
